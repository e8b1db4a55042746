// An input. The runtime counts bytes of UTF-8, while the caller's indices are those of what it gave.
import { INPUT_LIMIT } from './grammar.js';
import { countOn, landmarksOf, lastThat } from './landmarks.js';
import { Lexeme, Lexemes } from './scanner_state.js';
import { END_TOKEN } from './tables.js';
import { characterStart, utf8Decoder, utf8Encoder } from './utf8.js';
/** @typedef {import('./failure.js').Failure} Failure */
/** @typedef {import('./landmarks.js').Landmark} Landmark */

/** The UTF-16 index of every so many bytes is kept. */
const INDEX_STRIDE = 32;

/**
 * The UTF-16 units of the character that begins with this byte.
 * @param {number} byte
 */
function unitsOf(byte) {
  return (byte & 0xc0) === 0x80 ? 0 : byte >= 0xf0 ? 2 : 1;
}

export class Source {
  /** @type {Lexemes | null} Taken in place of the lexer's. */
  tokens = null;
  /** @type {Failure | null} Why the lexer stopped short of the end, if it did. */
  lexicalError = null;
  /** @type {Landmark[] | null} */
  landmarks = null;
  /** @type {Int32Array | null} */
  indices = null;
  /** Whether the text was put together from tokens, so that its lines are not worth showing. */
  isMadeUp = false;
  /** If the export has a trace. */
  isTraced = true;

  /**
   * @param {string | Uint8Array} input
   * @param {string} name Of its file.
   */
  constructor(input, name = '<text>') {
    if (typeof input !== 'string' && !(input instanceof Uint8Array)) {
      throw new TypeError('the input must be a string or a Uint8Array');
    }
    const bytes = typeof input === 'string' ? utf8Encoder.encode(input) : input;
    if (bytes.length > INPUT_LIMIT) {
      throw new RangeError(`it is larger than the limit of ${INPUT_LIMIT >> 20} MiB`);
    }
    const markSize = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
    this.name = name;
    /** What tokens say that they come from. */
    this.resource = name.slice(name.lastIndexOf('/') + 1);
    /** Without the byte order mark. */
    this.text = new Uint8Array(bytes.buffer, bytes.byteOffset + markSize, bytes.length - markSize);
    this.string = typeof input === 'string' ? input : null;
    /** The caller's index of the text's first byte. */
    this.firstIndex = this.string === null ? markSize : markSize / 3;
    this.countsBytes = this.text.length + this.firstIndex === input.length;
  }

  findIndices() {
    const text = this.text;
    const indices = new Int32Array(Math.floor(text.length / INDEX_STRIDE) + 1);
    for (let at = 0, index = this.firstIndex; at <= text.length; index += unitsOf(text[at++])) {
      if (at % INDEX_STRIDE === 0) {
        indices[at / INDEX_STRIDE] = index;
      }
    }
    return indices;
  }

  /** @param {number} offset */
  indexAt(offset) {
    if (this.countsBytes) {
      return offset + this.firstIndex;
    }
    let at = offset - (offset % INDEX_STRIDE);
    let index = (this.indices ??= this.findIndices())[at / INDEX_STRIDE];
    for (; at < offset; ++at) {
      index += unitsOf(this.text[at]);
    }
    return index;
  }

  /** @param {number} index */
  offsetAt(index) {
    if (this.countsBytes) {
      return Math.max(index - this.firstIndex, 0);
    }
    const offset = lastThat(this.text.length + 1, (at) => this.indexAt(at) <= index);
    return characterStart(this.text, offset);
  }

  /**
   * @param {number} begin
   * @param {number} end
   */
  slice(begin, end) {
    return this.string?.slice(this.indexAt(begin), this.indexAt(end)) ??
      utf8Decoder.decode(this.text.subarray(begin, end));
  }

  /** @param {number} offset */
  placeAt(offset) {
    const marks = (this.landmarks ??= landmarksOf(this.text, this.resource));
    return countOn(marks[lastThat(marks.length, (mark) => marks[mark].offset <= offset)], this.text, offset, offset);
  }

  /** Without the end. Each takes the place of the one before. */
  *eachToken() {
    const token = new Lexeme();
    for (let i = 0; this.tokens !== null && i < this.tokens.count; ++i) {
      if (this.tokens.read(i, token).kind !== END_TOKEN) {
        yield token;
      }
    }
  }

  // if MAIN or LEXER_CODE
  /**
   * Replaces the text by that of these tokens.
   * @param {{kind: number, text: Uint8Array, line: number, column: number, resource: string}[]} listed
   */
  makeUp(listed) {
    // A blank between two tokens gives even an empty one an offset of its own.
    const size = Math.max(listed.reduce((sum, { text }) => sum + text.length + 1, -1), 0);
    this.text = new Uint8Array(size).fill(0x20);
    this.tokens = new Lexemes();
    this.landmarks = [{ offset: 0, line: 1, column: 1, resource: this.resource }];
    let offset = 0;
    for (const { kind, text, line, column, resource } of listed) {
      this.text.set(text, offset);
      this.tokens.add(kind, offset, offset + text.length);
      this.landmarks.push({ offset, line, column, resource });
      offset += text.length + 1;
    }
    this.tokens.add(END_TOKEN, size, size);
    this.string = null;
    this.firstIndex = 0;
    this.countsBytes = this.isMadeUp = true;
  }
  // end if
  // if MAIN

  /**
   * The file that an offset came from, and the offset there.
   * @param {number} offset
   * @returns {[Source, number]}
   */
  originOf(offset) {
    return [this, offset];
  }
  // end if
}
// if MAIN

/** What is wrong with an input, other than its syntax. */
export class InputFault extends Error {
  /**
   * @param {string} message
   * @param {Source} source
   * @param {number} begin
   */
  constructor(message, source, begin, end = begin) {
    super(message);
    this.source = source;
    this.begin = begin;
    this.end = end;
  }
}
// end if
