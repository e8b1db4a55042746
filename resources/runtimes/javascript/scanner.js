// Gives the parser its tokens. They are pulled by cursor, mode and token set, into a token of the caller's.
import { carefulWinner, quickMatch, tokenEnd } from './dfa.js';
import { Status } from './failure.js';
import { DFA, LEXER_RULES, MODES, MODE_CHANGES, TOKEN_COUNT } from './grammar.js';
import { Lexeme, NO_QUEUE, SCAN_FAILED } from './scanner_state.js';
import {
  DFA_RESULT, DFA_RULE, END_TOKEN, IS_CONTEXTUAL, MAY_END_AT_ANY_TOKEN, MODES_DONE, MODE_MAY_END, NOWHERE, PLAIN_SKIP,
  PLAIN_TOKEN, RULE_CHANGES, RULE_MESSAGE, RULE_OUTCOME, RULE_SIZE, RULE_TOKEN, SEE_RULE, lookUp,
} from './tables.js';
import { characterLength, characterStart, nextCharacter } from './utf8.js';
/** @typedef {import('./scanner_state.js').Scanner} Scanner */

export const GIVES_TOKEN = 0, REJECTS = 2, RUNS_HOST_CODE = 3, SKIPS_BY_RULE = 4;

/**
 * @param {Scanner} scanner
 * @param {Lexeme} token
 * @param {number} begin
 */
function failToMatch(scanner, token, begin) {
  const { text, matchEnd: diedAt } = scanner;
  const size = text.length;
  for (let at = characterStart(text, begin); at <= diedAt && at < size; at = nextCharacter(text, at, size)) {
    if (characterLength(text, at, size) === 0) {
      scanner.fail(token, Status.INVALID_UTF8, at, at + 1);
      return;
    }
  }
  scanner.fail(token, Status.NO_TOKEN, begin, Math.max(diedAt, begin + 1));
}

/**
 * @param {Scanner} scanner
 * @param {number} change
 * @returns {number}
 */
function changeModes(scanner, change) {
  for (; MODE_CHANGES[change] !== MODES_DONE; change += 2) {
    if (!scanner.changeMode(MODE_CHANGES[change], MODE_CHANGES[change + 1])) {
      return Status.NO_MODE_TO_POP;
    }
  }
  return Status.OK;
}

/**
 * Does what a lexer rule says about the last match. A skip gets the number of tokens as its kind.
 * @param {Scanner} scanner
 * @param {Lexeme} token
 * @param {number} number
 * @param {number} begin
 */
export function applyRule(scanner, token, number, begin) {
  const rule = number * RULE_SIZE;
  const outcome = LEXER_RULES[rule + RULE_OUTCOME];
  const end = tokenEnd(scanner, rule, begin);
  token.set(LEXER_RULES[rule + RULE_TOKEN], begin, end, end);
  let status = changeModes(scanner, LEXER_RULES[rule + RULE_CHANGES]);
  // A contextual lexer gives an empty token only as often as the parser asks for it.
  const mayIdle = outcome !== GIVES_TOKEN || (token.kind !== END_TOKEN && !IS_CONTEXTUAL);
  if (outcome === REJECTS) {
    scanner.failure.subject = LEXER_RULES[rule + RULE_MESSAGE];
    status = scanner.failure.subject !== 0 ? Status.REJECTED_WITH_MESSAGE : Status.REJECTED_TEXT;
  } else if (outcome === RUNS_HOST_CODE) {
    status = Status.HOST_CODE;
  } else if (end === begin && mayIdle && scanner.idling.isEndless(begin, scanner.outerModes.length + 1000)) {
    status = Status.ENDLESS;
  }
  if (status !== Status.OK) {
    scanner.fail(token, status, begin, end);
    return;
  }
  if (outcome === SKIPS_BY_RULE) {
    scanner.parseWhitespace?.(scanner, token);
  }
  if (outcome !== GIVES_TOKEN && token.kind !== SCAN_FAILED) {
    token.kind = TOKEN_COUNT;
  }
}

/**
 * What comes where no rule matches.
 * @param {Scanner} scanner
 * @param {Lexeme} token
 * @param {number} tokenSet
 * @param {number} at
 */
export function endOrFail(scanner, token, tokenSet, at) {
  if (at === scanner.text.length || MODES[scanner.mode + tokenSet + MODE_MAY_END] !== 0) {
    token.set(END_TOKEN, at, at, at);
  } else {
    failToMatch(scanner, token, at);
  }
}

/**
 * Replaces `token` by the one after it.
 * @param {Scanner} scanner
 * @param {Lexeme} token
 * @param {number} tokenSet
 */
export function scan(scanner, token, tokenSet) {
  for (let at = token.after; ; ) {
    const state = quickMatch(scanner, tokenSet, at);
    const result = DFA[state + DFA_RESULT];
    if (result >= PLAIN_TOKEN) {
      token.set(result - PLAIN_TOKEN, at, scanner.matchEnd, scanner.matchEnd);
      break;
    }
    if (result === PLAIN_SKIP) {
      // if TRACE
      scanner.tracer?.scanned(scanner, tokenSet, token.set(0, at, scanner.matchEnd, 0), DFA[state + DFA_RULE]);
      // end if
      at = scanner.matchEnd;
      continue;
    }
    if (scanner.queue.length > 0) {
      token.assign(scanner.queue[0]);
      scanner.setQueue(scanner.queue.slice(1));
      return;
    }
    if (scanner.tokens !== null) {
      scanner.tokens.read(at, token);
      break;
    }
    scanner.matchEnds = 0;
    const rule = result === SEE_RULE ? DFA[state + DFA_RULE] : carefulWinner(scanner, tokenSet, at);
    if (rule === NOWHERE) {
      endOrFail(scanner, token, tokenSet, at);
    } else {
      applyRule(scanner, token, rule, at);
    }
    if (token.kind !== TOKEN_COUNT) {
      break;
    }
    // if TRACE
    scanner.tracer?.scanned(scanner, tokenSet, token, rule);
    // end if
    at = token.after;
  }
  // if TRACE
  scanner.tracer?.scanned(scanner, tokenSet, token, NOWHERE);
  // end if
}

/**
 * The token that comes `depth` after the one that the parser holds. Those between must have been read.
 * @param {Scanner} scanner
 * @param {Lexeme} held
 * @param {number} depth
 * @param {number} tokenSet
 */
function peek(scanner, held, depth, tokenSet) {
  const queue = scanner.queue;
  if (depth <= queue.length) {
    return queue[depth - 1];
  }
  const token = new Lexeme().assign(queue.length > 0 ? queue[queue.length - 1] : held);
  scanner.setQueue(NO_QUEUE);
  scan(scanner, token, tokenSet);
  scanner.setQueue(token.kind === SCAN_FAILED ? queue : [...queue, token]);
  return token;
}

/**
 * Looks up the token at `depth` in a row of CELLS. Gives 0, and says why in `failure`, if it is not there.
 * @param {Scanner} scanner
 * @param {Lexeme} held
 * @param {number} depth
 * @param {number} tokenSet
 * @param {number} row
 */
export function decideDeeper(scanner, held, depth, tokenSet, row) {
  const token = peek(scanner, held, depth, tokenSet);
  if (token.begin === scanner.collectAt) {
    scanner.collectRow(row);
  }
  if (token.kind === SCAN_FAILED) {
    return 0;
  }
  const target = lookUp(row, token.kind, MAY_END_AT_ANY_TOKEN ? lookUp(row, END_TOKEN, 0) : 0);
  if (target === 0) {
    scanner.failAt(Status.UNEXPECTED_TOKEN, token);
  }
  return target;
}
