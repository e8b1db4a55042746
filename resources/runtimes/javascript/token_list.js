// Reads Hermes's JSON list of tokens.
import { LIST_MESSAGES, TERMINALS, TERMINAL_TOKENS } from './grammar.js';
import { LONGEST_QUOTE, worded } from './print_failure.js';
import { InputFault } from './source.js';
import { NOWHERE } from './tables.js';
/** @typedef {import('./source.js').Source} Source */

// Each is the index of its wording.
const LACKS_EITHER_MARK = 0, LACKS_MARK = 1, LACKS_STRING = 2, LACKS_NUMBER = 3, LACKS_TERMINAL = 4;
const HAS_OPEN_STRING = 5, HAS_BAD_ESCAPE = 6, HAS_BAD_BASE64 = 7, GOES_ON = 8, UNKNOWN_TERMINAL = 9;

/** The host's own reader of JSON does not say where a token is wrong. */
class ListReader {
  at = 0;
  kinds = new Map(TERMINALS.map((name, index) => [name, TERMINAL_TOKENS[index]]));

  /** @param {Source} source */
  constructor(source) {
    this.source = source;
    /** A character for each byte. */
    this.json = Buffer.from(source.text).toString('latin1');
  }

  /**
   * @param {number} fault
   * @param {number} at
   */
  fault(fault, at, first = '', second = '') {
    return new InputFault(worded(LIST_MESSAGES[fault], first, second), this.source, at);
  }

  /** @param {RegExp} pattern A sticky one. */
  take(pattern) {
    pattern.lastIndex = this.at;
    const taken = pattern.exec(this.json)?.[0] ?? '';
    this.at += taken.length;
    return taken;
  }

  skipBlanks() {
    this.take(/[ \n\r\t]*/y);
    return this.at;
  }

  /** @param {string} mark */
  accept(mark) {
    const isThere = this.json[this.skipBlanks()] === mark;
    this.at += isThere ? 1 : 0;
    return isThere;
  }

  /**
   * @param {string} mark
   * @param {string} wanted One mark, or two.
   */
  expect(mark, wanted = mark) {
    if (!this.accept(mark)) {
      throw this.fault(wanted === mark ? LACKS_MARK : LACKS_EITHER_MARK, this.at, `'${wanted[0]}'`, `'${wanted[1]}'`);
    }
  }

  readString() {
    const begin = this.skipBlanks();
    if (!this.accept('"')) {
      throw this.fault(LACKS_STRING, begin);
    }
    for (let string = ''; ; ) {
      string += this.source.slice(this.at, this.at + this.take(/[^"\\\n]*/y).length);
      if (this.json[this.at] !== '\\') {
        if (this.take(/"/y) === '') {
          throw this.fault(HAS_OPEN_STRING, begin);
        }
        return string;
      }
      const escape = this.take(/\\(?:["\\/bfnrt]|u(?:[dD][89abAB]\w\w\\u[dD][c-fC-F]|(?![dD][89a-fA-F])\w\w)\w\w)/y);
      try {
        string += JSON.parse(`"${escape || '\\'}"`);
      } catch {
        throw this.fault(HAS_BAD_ESCAPE, this.at - escape.length);
      }
    }
  }

  readNumber() {
    const begin = this.skipBlanks();
    const digits = this.take(/\d+(?![\d.eE])/y);
    if (digits === '' || Number(digits) > NOWHERE) {
      throw this.fault(LACKS_NUMBER, begin);
    }
    return Number(digits);
  }

  readText() {
    const begin = this.skipBlanks();
    const digits = this.readString();
    if (digits.length % 4 !== 0 || !/^[A-Za-z0-9+/]*={0,2}$/.test(digits)) {
      throw this.fault(HAS_BAD_BASE64, begin);
    }
    return Buffer.from(digits, 'base64');
  }

  readToken() {
    const begin = this.skipBlanks();
    /** @type {Uint8Array} */
    const text = Buffer.alloc(0);
    const token = { kind: 0, text, line: 0, column: 0, resource: this.source.resource };
    let terminal = null;
    this.expect('{');
    do {
      const key = this.readString();
      this.expect(':');
      const at = this.skipBlanks();
      if (key === 'terminal') {
        terminal = { begin: at, name: this.readString(), end: this.at };
      } else if (key === 'source_string') {
        token.text = this.readText();
      } else if (key === 'resource') {
        token.resource = this.readString();
      } else if (key === 'line' || key === 'col') {
        token[key === 'line' ? key : 'column'] = this.readNumber();
      } else if (this.json[at] === '"') {
        this.readString();
      } else {
        this.readNumber();
      }
    } while (this.accept(','));
    this.expect('}', ',}');
    if (terminal === null) {
      throw this.fault(LACKS_TERMINAL, begin);
    }
    if ((token.kind = this.kinds.get(terminal.name) ?? NOWHERE) === NOWHERE) {
      const quote = [...terminal.name.split('\n')[0]].slice(0, LONGEST_QUOTE).join('');
      const fault = this.fault(UNKNOWN_TERMINAL, terminal.begin, quote === terminal.name ? quote : `${quote}\u2026`);
      throw Object.assign(fault, { end: terminal.end });
    }
    if (token.line === 0) {
      const { line, column } = this.source.placeAt(terminal.begin);
      Object.assign(token, { line, column, resource: this.source.resource });
    }
    return token;
  }
}

/**
 * Replaces the source's text by the tokens that it lists. Throws an InputFault.
 * @param {Source} source
 */
export function readTokenList(source) {
  const reader = new ListReader(source);
  const tokens = [];
  reader.expect('[');
  while (!reader.accept(']')) {
    if (tokens.length > 0) {
      reader.expect(',', ',]');
    }
    tokens.push(reader.readToken());
  }
  if (reader.skipBlanks() < source.text.length) {
    throw reader.fault(GOES_ON, reader.at);
  }
  source.makeUp(tokens);
}
