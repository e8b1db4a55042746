// Puts the tokens of other files in the place of the tokens that name them.
import * as nodeFs from 'node:fs';
import * as nodePath from 'node:path';
import { Status } from './failure.js';
import { FileError, readSource } from './files.js';
import { INCLUDES_ONCE, INCLUDE_DELIMITERS, INCLUSION_MESSAGES, INPUT_LIMIT, NESTING_LIMIT } from './grammar.js';
import { lastThat } from './landmarks.js';
import { messageOf, problemsOf, worded } from './print_failure.js';
import { listTokens } from './run.js';
import { Lexemes } from './scanner_state.js';
import { InputFault, Source } from './source.js';
import { END_TOKEN } from './tables.js';
/** @typedef {import('./landmarks.js').Landmark} Landmark */

// Each is the index of its wording.
const NAMES_NO_FILE = 0, IS_MISSING = 1, IS_NOT_REGULAR = 2, IS_UNREADABLE = 3, IS_CYCLE = 4, IS_TOO_DEEP = 5;
const IS_TOO_LARGE = 6;

/**
 * @typedef {object} IncludedFile
 * @property {Source} source
 * @property {(IncludedFile | null)[]} included For each including token. Null where the file is skipped.
 * @property {number} bytes This and `height` count what it includes, as often as it does.
 * @property {number} height
 * @property {boolean} isOpen
 * @typedef {(fault: number, argument: string | number) => InputFault} Refusal
 */

/**
 * What stands between the first two delimiters.
 * @param {string} text
 * @param {string} delimiters
 */
function pathIn(text, delimiters) {
  const characters = [...text];
  const [first, second] = characters.flatMap((character, at) => (delimiters.includes(character) ? [at] : []));
  return second === undefined ? '' : characters.slice(first + 1, second).join('');
}

/**
 * @param {number} bytes
 * @param {number} depth
 * @param {Refusal} refusal
 */
function checkLimits(bytes, depth, refusal) {
  if (depth > NESTING_LIMIT) {
    throw refusal(IS_TOO_DEEP, NESTING_LIMIT);
  }
  if (bytes > INPUT_LIMIT) {
    throw refusal(IS_TOO_LARGE, INPUT_LIMIT >> 20);
  }
}

/** Loads all the files before it splices any, so that repeated inclusion is measured before it is paid for. */
export class SplicedSource extends Source {
  /** @type {Map<string, IncludedFile>} */
  files = new Map();
  loadedBytes = 0;
  /** @type {{begin: number, source: Source, origin: number}[]} */
  pieces = [];
  size = 0;

  /**
   * Throws an InputFault.
   * @param {Source} main
   */
  constructor(main) {
    super(new Uint8Array(0), main.name);
    const file = this.load(main, nodeFs.existsSync(main.name) ? nodeFs.realpathSync(main.name) : '', 1);
    this.resource = main.name;
    this.text = new Uint8Array(file.bytes);
    this.tokens = new Lexemes();
    this.splice(file, this.tokens);
    this.text = this.text.subarray(0, this.size);
    this.tokens.add(END_TOKEN, this.size, this.size);
  }

  /**
   * @param {Source} source
   * @param {string} identity
   * @param {number} depth
   */
  load(source, identity, depth) {
    /** @type {IncludedFile} */
    const file = { source, included: [], bytes: source.text.length, height: 1, isOpen: true };
    this.files.set(identity, file);
    this.loadedBytes += file.bytes;
    source.resource = source.name;
    const lexical = listTokens(source);
    for (const { kind, begin, end } of source.eachToken()) {
      if (INCLUDE_DELIMITERS[kind] === '') {
        continue;
      }
      /** @type {Refusal} */
      const refusal = (fault, what) => new InputFault(worded(INCLUSION_MESSAGES[fault], `${what}`), source, begin, end);
      const path = pathIn(source.slice(begin, end), INCLUDE_DELIMITERS[kind]);
      if (path === '') {
        throw refusal(NAMES_NO_FILE, INCLUDE_DELIMITERS[kind]);
      }
      const folder = nodePath.dirname(source.name);
      const inner = this.find(folder === '.' || nodePath.isAbsolute(path) ? path : `${folder}/${path}`, depth, refusal);
      file.included.push(inner);
      if (inner !== null) {
        file.bytes += inner.bytes;
        file.height = Math.max(file.height, inner.height + 1);
        checkLimits(file.bytes, depth + inner.height, refusal);
      }
    }
    if (lexical.status !== Status.OK) {
      const [error] = problemsOf(lexical, source.text);
      throw new InputFault(messageOf(error, source.text), source, error.begin, error.end);
    }
    file.isOpen = false;
    return file;
  }

  /**
   * @param {string} path
   * @param {number} depth
   * @param {Refusal} refusal
   * @returns {IncludedFile | null}
   */
  find(path, depth, refusal) {
    if (!nodeFs.existsSync(path)) {
      throw refusal(IS_MISSING, path);
    }
    const status = nodeFs.statSync(path);
    if (!status.isFile()) {
      throw refusal(IS_NOT_REGULAR, path);
    }
    const identity = nodeFs.realpathSync(path);
    const known = this.files.get(identity);
    if (known !== undefined) {
      if (known.isOpen && !INCLUDES_ONCE) {
        throw refusal(IS_CYCLE, path);
      }
      return INCLUDES_ONCE ? null : known;
    }
    checkLimits(this.loadedBytes + status.size, depth + 1, refusal);
    try {
      return this.load(Object.assign(readSource(identity), { name: path }), identity, depth + 1);
    } catch (error) {
      throw error instanceof FileError ? refusal(IS_UNREADABLE, error.message) : error;
    }
  }

  /**
   * @param {IncludedFile} file
   * @param {Lexemes} tokens
   */
  splice({ source, included }, tokens) {
    let origin = 0;
    let count = 0;
    const endPiece = (/** @type {number} */ end) => {
      this.pieces.push({ begin: this.size, source, origin });
      this.text.set(source.text.subarray(origin, end), this.size);
      this.size += end - origin;
    };
    for (const { kind, begin, end } of source.eachToken()) {
      if (INCLUDE_DELIMITERS[kind] === '') {
        tokens.add(kind, this.size + begin - origin, this.size + end - origin);
        continue;
      }
      endPiece(begin);
      const inner = included[count++];
      if (inner !== null) {
        this.splice(inner, tokens);
      }
      origin = end;
    }
    endPiece(source.text.length);
  }

  /**
   * @param {number} offset
   * @returns {[Source, number]}
   */
  originOf(offset) {
    const pieces = this.pieces;
    const { begin, source, origin } = pieces[lastThat(pieces.length, (piece) => pieces[piece].begin <= offset)];
    return [source, origin + offset - begin];
  }

  /**
   * @param {number} offset
   * @returns {Landmark}
   */
  placeAt(offset) {
    const [source, origin] = this.originOf(offset);
    return source.placeAt(origin);
  }
}
