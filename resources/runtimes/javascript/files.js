// The program's files and streams.
import * as nodeFs from 'node:fs';
import * as nodeUtil from 'node:util';
import { INPUT_LIMIT } from './grammar.js';
import { Source } from './source.js';
import { Writer } from './writer.js';

export const STANDARD_OUTPUT = 1, STANDARD_ERROR = 2;

/** A file that cannot be read or written. */
export class FileError extends Error {}

/** @param {unknown} error */
function causeOf(error) {
  const { errno, message } = /** @type {NodeJS.ErrnoException} */ (error);
  return nodeUtil.getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/**
 * A byte order mark tells UTF-16 from UTF-8.
 * @param {string} path Or `-` for standard input.
 */
export function readSource(path) {
  try {
    if (path !== '-' && nodeFs.statSync(path).size > INPUT_LIMIT) {
      throw new RangeError(`it is larger than the limit of ${INPUT_LIMIT >> 20} MiB`);
    }
    const bytes = nodeFs.readFileSync(path === '-' ? 0 : path);
    const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
    const input = encoding === undefined ? bytes : new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return new Source(input, path === '-' ? '<stdin>' : path);
  } catch (error) {
    throw new FileError(`cannot read ${path}: ${causeOf(error)}`);
  }
}

/** @param {number} descriptor */
export function writerTo(descriptor) {
  return new Writer((bytes) => {
    for (let done = 0; done < bytes.length; ) {
      try {
        done += nodeFs.writeSync(descriptor, bytes, done);
      } catch (error) {
        if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EAGAIN') {
          throw new FileError(`cannot write the output: ${causeOf(error)}`);
        }
        // The pipe is full, and does not block.
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      }
    }
  });
}
