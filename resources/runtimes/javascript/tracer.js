// Writes the events of a run as REx's XML trace.
import { END_SYMBOL, MOST_ENDS, nextState, startState } from './dfa.js';
import { Status } from './failure.js';
// if MAIN
import { STANDARD_ERROR, writerTo } from './files.js';
// end if
import { BYTE_CLASSES, DFA, LEXER_RULES, MODES, NAMES, TOKEN_COUNT, TRACE_NAMES } from './grammar.js';
import { GIVES_TOKEN, SKIPS_BY_RULE } from './scanner.js';
import { SCAN_FAILED, Scanner } from './scanner_state.js';
import {
  ACCEPTS_PREFIX, DFA_RESULT, DFA_RULE, DFA_TARGETS, END_TOKEN, IS_CONTEXTUAL, LISTS_TOKENS, MODE_MAY_END, MODE_SIZE,
  NOWHERE, NO_MATCH, RULE_OUTCOME, RULE_SIZE, RULE_TOKEN,
} from './tables.js';
import { nextCharacter, utf8Decoder, utf8Encoder } from './utf8.js';
import { Writer } from './writer.js';
import { XML_DECLARATION, writeXmlText } from './xml.js';
/** @typedef {import('./failure.js').Failure} Failure */

const DFA_ROW_SIZE = DFA_TARGETS + 1 + Math.max(...BYTE_CLASSES);
const LEXER_SKIPS = 1;

/** @param {number} symbol */
export function tracedName(symbol) {
  return symbol === END_TOKEN ? TRACE_NAMES[0] : NAMES[symbol];
}

/** @param {number} number */
function lexerRuleResult(number) {
  const outcome = LEXER_RULES[number * RULE_SIZE + RULE_OUTCOME];
  const token = LEXER_RULES[number * RULE_SIZE + RULE_TOKEN];
  const isNamed = outcome === GIVES_TOKEN || token !== END_TOKEN;
  return isNamed ? tracedName(token) : outcome === LEXER_SKIPS ? '%SKIP' : '%ERROR';
}

/** To standard error, or in a browser to the console, which ends each piece with a line break. */
export function traceWriter() {
  // if MAIN
  // The console may write later, and so after the program's messages.
  if (typeof process === 'object') {
    return writerTo(STANDARD_ERROR);
  }
  // end if
  let rest = '';
  const decoder = new TextDecoder();
  return new Writer((bytes) => {
    const lines = (rest + decoder.decode(bytes, { stream: true })).split('\n');
    rest = lines.pop() ?? '';
    if (lines.length > 0) {
      console.error(lines.join('\n'));
    }
  });
}

/** Writes the scans. Its subclass for the machine writes the steps. */
export class ScanTracer {
  // REx counts code points: so many stand before this byte.
  byte = 0;
  offset = 0;
  /** The lexer's, as the last scan left it. */
  mode = 0;
  /** @type {number[]} Tokens that are read but not yet taken. */
  held = [];
  /** Until the parser goes back. */
  isMute = false;

  /**
   * @param {Uint8Array} text
   * @param {Writer} writer
   */
  constructor(text, writer) {
    this.text = text;
    this.writer = writer;
    writer.text(`${XML_DECLARATION}\n<trace>\n`);
  }

  /**
   * @param {string} opening
   * @param {Record<string, string | number>} attributes An empty one is left out.
   */
  tag(opening, attributes, closing = '/>\n') {
    this.writer.text(opening);
    for (const [name, value] of Object.entries(attributes).filter((entry) => entry[1] !== '')) {
      const bytes = utf8Encoder.encode(`${value}`);
      this.writer.text(` ${name}="`);
      writeXmlText(this.writer, bytes, 0, bytes.length, true);
      this.writer.text('"');
    }
    this.writer.text(closing);
  }

  /** @param {number} byte */
  offsetOf(byte) {
    while (this.byte < byte) {
      this.offset += (this.text[this.byte++] & 0xc0) === 0x80 ? 0 : 1;
    }
    while (this.byte > byte) {
      this.offset -= (this.text[--this.byte] & 0xc0) === 0x80 ? 0 : 1;
    }
    return this.offset;
  }

  /**
   * Writes the step over the character at `at`, or over the end, and returns the state after it.
   * @param {number} from
   * @param {number} at
   */
  writeCharacter(from, at) {
    const text = this.text;
    const bytes = text.subarray(at, at < text.length ? nextCharacter(text, at, text.length) : at);
    const symbols = bytes.length > 0 ? [...bytes] : [END_SYMBOL];
    const state = symbols.reduce((before, symbol) => nextState(before, symbol), from);
    const codepoint = utf8Decoder.decode(bytes).codePointAt(0) ?? 0;
    this.tag('    <next', {
      state: from / DFA_ROW_SIZE,
      offset: this.offsetOf(at),
      char: codepoint >= 0x20 && codepoint <= 0x7e ? String.fromCodePoint(codepoint) : '',
      codepoint,
      class: BYTE_CLASSES[symbols[0]],
      result: DFA[state + DFA_RESULT] === NO_MATCH ? '' : lexerRuleResult(DFA[state + DFA_RULE]),
    });
    return state;
  }

  /**
   * Opens a `tokenize` element and scans again. Gives the last step's state and place.
   * @param {number} mode
   * @param {number} at
   */
  writeCharacters(mode, at) {
    const text = this.text;
    let state = startState(new Scanner(text, null), mode, at);
    let last = { state: 0, at };
    this.tag('  <tokenize', { tokenset: mode / MODE_SIZE }, '>\n');
    // Where tokens are listed before parsing, the events do not know their modes.
    for (let goesOn = !LISTS_TOKENS, ends = 0; goesOn; ) {
      last = { state, at };
      ends += at === text.length ? 1 : 0;
      state = this.writeCharacter(state, at);
      at = at < text.length ? nextCharacter(text, at, text.length) : at;
      goesOn = ends < MOST_ENDS && DFA.subarray(state + DFA_TARGETS, state + DFA_ROW_SIZE).some((next) => next !== 0);
    }
    return last;
  }

  /** Writes what waits for the next step. */
  settle() {
    // Only an LR parser's shifts wait.
  }

  /**
   * @param {Scanner} scanner
   * @param {number} tokenSet
   * @param {{kind: number, begin: number, end: number}} token
   * @param {number} skippingRule NOWHERE for a token or a failure.
   */
  scanned(scanner, tokenSet, { kind, begin, end }, skippingRule) {
    const mode = this.mode + tokenSet;
    const isToken = skippingRule === NOWHERE;
    this.mode = scanner.mode;
    if (this.isMute) {
      return;
    }
    // Our lexer gives the end of the input in any set of tokens, and the parser then fails. REx's fails itself.
    this.isMute = isToken && kind === END_TOKEN && IS_CONTEXTUAL && ACCEPTS_PREFIX && MODES[mode + MODE_MAY_END] === 0;
    this.settle();
    const last = this.writeCharacters(mode, begin);
    const closing = '/>\n  </tokenize>\n';
    if (this.isMute || kind === SCAN_FAILED) {
      const state = last.state / DFA_ROW_SIZE;
      this.tag('    <fail', { begin: this.offsetOf(begin), end: this.offsetOf(last.at), state }, closing);
      return;
    }
    const isByRule = !isToken && LEXER_RULES[skippingRule * RULE_SIZE + RULE_OUTCOME] === SKIPS_BY_RULE;
    const result = isToken ? tracedName(kind) : isByRule ? TRACE_NAMES[1] : lexerRuleResult(skippingRule);
    this.held.push(...(isToken ? [kind] : []));
    this.tag('    <done', { result, begin: this.offsetOf(begin), end: this.offsetOf(end) }, closing);
  }

  /** @param {number[]} first */
  lookahead(...first) {
    return [...first, ...this.held].map(tracedName).join(' ');
  }

  /** @param {number} kind Of the token that the parser holds after a step. */
  hold(kind) {
    if (kind < TOKEN_COUNT && this.held.length === 0) {
      this.held.push(kind);
    }
  }

  /**
   * After an error the closing tag is missing, as in REx.
   * @param {Failure} outcome
   */
  close(outcome) {
    this.writer.text(outcome.status === Status.OK ? '</trace>\n' : '');
    this.writer.flush();
  }
}
