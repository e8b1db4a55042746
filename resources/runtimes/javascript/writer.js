// Buffered output of UTF-8.
import { NAMES } from './grammar.js';
import { characterLength, utf8Encoder } from './utf8.js';

const ESCAPES = new Map([[0x22, '"'], [0x5c, '\\'], [10, 'n'], [13, 'r'], [9, 't'], [8, 'b'], [12, 'f']]);
/** @type {Uint8Array[]} */
const encodedNames = [];

export class Writer {
  used = 0;

  /**
   * @param {(bytes: Uint8Array) => void} sink It must not keep the bytes.
   * @param {number} size
   */
  constructor(sink, size = 65536) {
    this.sink = sink;
    this.buffer = new Uint8Array(size);
  }

  flush() {
    const used = this.used;
    this.used = 0;
    this.sink(this.buffer.subarray(0, used));
  }

  /** @param {number} byte */
  byte(byte) {
    if (this.used === this.buffer.length) {
      this.flush();
    }
    this.buffer[this.used++] = byte;
  }

  /** @param {Uint8Array} text */
  bytes(text, begin = 0, end = text.length) {
    for (let at = begin; at < end; ++at) {
      this.byte(text[at]);
    }
  }

  /** @param {string} text */
  text(text) {
    for (let at = 0; at < text.length; ++at) {
      if (text.charCodeAt(at) >= 0x80) {
        this.bytes(utf8Encoder.encode(text.slice(at)));
        return;
      }
      this.byte(text.charCodeAt(at));
    }
  }

  /**
   * As a JSON string. A byte that is no part of a character becomes U+FFFD.
   * @param {Uint8Array} text
   */
  quoted(text, begin = 0, end = text.length) {
    this.text('"');
    for (let at = begin; at < end; ) {
      const byte = text[at];
      const length = characterLength(text, at, end);
      if (length !== 0 && byte >= 0x20 && byte !== 0x22 && byte !== 0x5c && byte !== 0x7f) {
        this.bytes(text, at, (at += length));
      } else {
        this.text(`\\${ESCAPES.get(byte) ?? (byte < 0x80 ? `u${byte.toString(16).padStart(4, '0')}` : 'ufffd')}`);
        ++at;
      }
    }
    this.text('"');
  }

  /** @param {number} name */
  quotedName(name) {
    this.quoted((encodedNames[name] ??= utf8Encoder.encode(NAMES[name])));
  }
}

/** @param {(writer: Writer) => void} print */
export function written(print) {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let text = '';
  const writer = new Writer((bytes) => (text += decoder.decode(bytes, { stream: true })), 1024);
  print(writer);
  writer.flush();
  return text + decoder.decode();
}
