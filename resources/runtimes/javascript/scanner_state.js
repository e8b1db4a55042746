// What the scanner keeps between tokens, and how a run fails.
import { Failure, Status } from './failure.js';
import { SYMBOL_FLAGS, TOKEN_COUNT } from './grammar.js';
import { Numbers } from './memory.js';
import { IS_HIDDEN, NOWHERE, POP_MODE, PUSH_MODE, lookUp } from './tables.js';
/** @typedef {import('./tracer.js').ScanTracer} ScanTracer */

/** In place of a token. The scanner's `failure` says more. */
export const SCAN_FAILED = NOWHERE;
export const NOT_EXPECTED = 0, EXPECTED = 1, REFUSED = 2;

export class Lexeme {
  kind = 0;
  begin = 0;
  end = 0;
  /** The cursor of the next: an offset in the text, or an index if the tokens are listed. */
  after = 0;

  /**
   * @param {number} kind
   * @param {number} begin
   * @param {number} end
   * @param {number} after
   */
  set(kind, begin, end, after) {
    this.kind = kind;
    this.begin = begin;
    this.end = end;
    this.after = after;
    return this;
  }

  /** @param {Lexeme} other */
  assign(other) {
    return this.set(other.kind, other.begin, other.end, other.after);
  }
}

/** Tokens, as rows of a kind, a beginning and an end. */
export class Lexemes {
  rows = new Numbers();
  count = 0;

  /**
   * @param {number} kind
   * @param {number} begin
   * @param {number} end
   */
  add(kind, begin, end) {
    const row = this.rows.addRow(3);
    const items = this.rows.items;
    items[row] = kind;
    items[row + 1] = begin;
    items[row + 2] = end;
    ++this.count;
  }

  /**
   * @param {number} index
   * @param {Lexeme} token
   */
  read(index, token) {
    const items = this.rows.items;
    const kind = items[index * 3];
    return token.set(kind, items[index * 3 + 1], items[index * 3 + 2], kind === 0 ? index : index + 1);
  }
}

/** Counts the turns in a row that consume nothing, as a grammar can take an empty match in a loop. */
export class Idling {
  at = -1;
  turnsLeft = 0;

  /**
   * Whether there have been more turns at this cursor than were allowed at the first.
   * @param {number} cursor
   * @param {number} allowance
   */
  isEndless(cursor, allowance) {
    if (this.at !== cursor) {
      this.at = cursor;
      this.turnsLeft = allowance;
    }
    return this.turnsLeft-- === 0;
  }
}

/** @type {readonly Lexeme[]} */
export const NO_QUEUE = [];

export class Scanner {
  /** From this cursor on, the quick way of scanning will do. */
  carefulUntil = 0;
  mode = 0;
  /** @type {number[]} */
  outerModes = [];

  // The last match. If its state is 0, nothing matched, and its end is where scanning died.
  matchState = 0;
  matchEnd = 0;
  /** How many times the end of the input was taken as well. */
  matchEnds = 0;

  /** @type {Map<number, number[]> | null} By offset, the states from which nothing more can match. */
  deadEnds = null;
  deadEndsUntil = 0;
  /** Matches that consumed nothing, at one place. */
  idling = new Idling();
  /** The tokens after the one that the parser holds. A parser may come back to a queue, so none is changed. */
  queue = NO_QUEUE;

  // On a second run after an error: its offset, and for each token whether it was looked for there.
  collectAt = NOWHERE;
  /** @type {number[]} */
  collected = [];

  /** @type {((scanner: Scanner, first: Lexeme) => void) | null} Makes a token span its stretch of whitespace. */
  parseWhitespace = null;
  failure = new Failure();
  // if TRACE
  /** @type {ScanTracer | null} */
  tracer = null;
  // end if

  /**
   * @param {Uint8Array} text
   * @param {Lexemes | null} tokens Taken as they are, in place of the lexer's. The last is the end.
   */
  constructor(text, tokens) {
    this.text = text;
    this.tokens = tokens;
    this.setQueue(NO_QUEUE);
  }

  /** @param {readonly Lexeme[]} queue */
  setQueue(queue) {
    this.queue = queue;
    this.carefulUntil = queue.length > 0 || this.tokens !== null ? NOWHERE : this.deadEndsUntil;
  }

  /**
   * Returns false if there is no mode to pop.
   * @param {number} change
   * @param {number} mode
   */
  changeMode(change, mode) {
    if (change === PUSH_MODE) {
      this.outerModes.push(this.mode);
    }
    const next = change === POP_MODE ? this.outerModes.pop() : mode;
    this.mode = next ?? this.mode;
    return next !== undefined;
  }

  /**
   * Makes `token` the failed one.
   * @param {Lexeme} token
   * @param {number} status
   * @param {number} begin
   * @param {number} end
   */
  fail(token, status, begin, end) {
    token.set(SCAN_FAILED, begin, end, end);
    this.failure.status = status;
    this.failure.begin = begin;
    this.failure.end = end;
  }

  /**
   * @param {number} status
   * @param {Lexeme} token
   */
  failAt(status, token) {
    const failure = this.failure;
    failure.status = status;
    failure.subject = token.kind;
    failure.begin = token.begin;
    failure.end = token.end;
  }

  /**
   * From now on, notes the tokens that are looked for at an offset.
   * @param {number} at
   */
  collectFrom(at) {
    this.collectAt = at;
    this.collected = new Array(TOKEN_COUNT).fill(NOT_EXPECTED);
  }

  /**
   * Notes the tokens that a row of CELLS knows. Those that it sends to 0 are refused.
   * @param {number} row
   */
  collectRow(row) {
    for (let token = 0; token < TOKEN_COUNT; ++token) {
      const target = lookUp(row, token, NOWHERE);
      if (target !== NOWHERE && this.collected[token] === NOT_EXPECTED) {
        this.collected[token] = target === 0 ? REFUSED : EXPECTED;
      }
    }
  }
}

/**
 * @param {Failure} failure
 * @param {number} token
 */
export function addExpected(failure, token) {
  // Lookahead that is merged over a rule's uses can ask for the very token that then does not fit.
  const wasFound = failure.status === Status.UNEXPECTED_TOKEN && token === failure.subject;
  if (!wasFound && (SYMBOL_FLAGS[token] & IS_HIDDEN) === 0) {
    failure.expected.push(token);
  }
}
