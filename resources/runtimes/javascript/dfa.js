// Finds the longest match with the lexer's automaton, whatever the rules and the text.
import { BYTE_CLASSES, DFA, LEXER_RULES, MODES } from './grammar.js';
import {
  DFA_RESULT, DFA_RULE, DFA_TARGETS, MODE_AT_END, MODE_LINE_START, MODE_START, NOWHERE, NO_MATCH, RULE_CUT,
  RULE_LENGTH,
} from './tables.js';
import { NEWLINE, characterStart, skipCharacters } from './utf8.js';
/** @typedef {import('./scanner_state.js').Scanner} Scanner */

/** The entry of BYTE_CLASSES for the end of the input. */
export const END_SYMBOL = 256;
/** A pattern can take the end of the input in a loop. */
export const MOST_ENDS = 16;
// A scan that runs far past its last match leaves its states at every so many bytes as dead ends, and a later
// scan that meets one stops. That keeps rules such as `a` and `a*b` linear (Reps, 1998).
const DEAD_END_STRIDE = 32;
const DROP_BYTES = 0, KEEP_BYTES = 1, KEEP_CHARACTERS = 3;

/**
 * @param {Scanner} scanner
 * @param {number} tokenSet
 * @param {number} at
 */
export function startState(scanner, tokenSet, at) {
  const mode = scanner.mode + tokenSet;
  const usual = MODES[mode + MODE_START];
  const atLineStart = MODES[mode + MODE_LINE_START];
  return usual !== atLineStart && (at === 0 || scanner.text[at - 1] === NEWLINE) ? atLineStart : usual;
}

/**
 * @param {number} state
 * @param {number} symbol
 */
export function nextState(state, symbol) {
  return DFA[state + DFA_TARGETS + BYTE_CLASSES[symbol]];
}

/**
 * @param {Scanner} scanner
 * @param {number} state
 * @param {number} at
 */
function isDeadEnd(scanner, state, at) {
  return at < scanner.deadEndsUntil && at % DEAD_END_STRIDE === 0 && !!scanner.deadEnds?.get(at)?.includes(state);
}

/**
 * Nothing is matched on the way from the last match to `end`.
 * @param {Scanner} scanner
 * @param {number} end
 */
function noteDeadEnds(scanner, end) {
  const deadEnds = (scanner.deadEnds ??= new Map());
  for (let state = scanner.matchState, at = scanner.matchEnd; at + 1 < end; ) {
    state = nextState(state, scanner.text[at++]);
    if (at % DEAD_END_STRIDE === 0) {
      deadEnds.set(at, [state, ...(deadEnds.get(at) ?? [])]);
      scanner.deadEndsUntil = Math.max(scanner.deadEndsUntil, at + 1);
    }
  }
  scanner.setQueue(scanner.queue);
}

/**
 * @param {Scanner} scanner
 * @param {number} state
 * @param {number} end
 * @param {number} ends
 */
export function setMatch(scanner, state, end, ends) {
  scanner.matchState = state;
  scanner.matchEnd = end;
  scanner.matchEnds = ends;
}

/**
 * @param {Scanner} scanner
 * @param {number} state
 * @param {number} at
 */
function longestMatch(scanner, state, at) {
  const text = scanner.text;
  // Only in a contextual lexer can a start state have a match.
  setMatch(scanner, DFA[state + DFA_RESULT] === NO_MATCH ? 0 : state, at, 0);
  while (at < text.length && (state = nextState(state, text[at])) !== 0) {
    ++at;
    if (DFA[state + DFA_RESULT] !== NO_MATCH) {
      setMatch(scanner, state, at, 0);
    } else if (scanner.matchState !== 0 && isDeadEnd(scanner, state, at)) {
      state = 0;
      break;
    }
  }
  for (let ends = 1; state !== 0 && ends <= MOST_ENDS; ++ends) {
    state = nextState(state, END_SYMBOL);
    if (DFA[state + DFA_RESULT] !== NO_MATCH) {
      setMatch(scanner, state, at, ends);
    }
  }
  if (scanner.matchState === 0) {
    scanner.matchEnd = at;
  } else if (at - scanner.matchEnd > DEAD_END_STRIDE) {
    noteDeadEnds(scanner, at);
  }
}

/**
 * The state in which the automaton dies, at `matchEnd`. That is the longest match if the state has a result.
 * @param {Scanner} scanner
 * @param {number} tokenSet
 * @param {number} at
 */
export function quickMatch(scanner, tokenSet, at) {
  if (at < scanner.carefulUntil) {
    return 0;
  }
  const text = scanner.text;
  const size = text.length;
  const begin = at;
  // Most tokens end just where the automaton dies, so this loop keeps no earlier match.
  for (let state = startState(scanner, tokenSet, at); at < size; ++at) {
    const next = nextState(state, text[at]);
    if (next !== state) {
      if (next === 0) {
        scanner.matchEnd = at;
        return at === begin ? 0 : state;
      }
      state = next;
    }
  }
  return 0;
}

/**
 * The lexer rule that wins, or NOWHERE. The scanner holds its match.
 * @param {Scanner} scanner
 * @param {number} tokenSet
 * @param {number} at
 */
export function carefulWinner(scanner, tokenSet, at) {
  longestMatch(scanner, startState(scanner, tokenSet, at), at);
  if (scanner.matchState !== 0) {
    return DFA[scanner.matchState + DFA_RULE];
  }
  const ruleAtEnd = MODES[scanner.mode + tokenSet + MODE_AT_END];
  return at === scanner.text.length && ruleAtEnd !== 0 ? ruleAtEnd - 1 : NOWHERE;
}

/**
 * Where the token of the last match ends, once its rule's trailing context is left out.
 * @param {Scanner} scanner
 * @param {number} rule An offset in LEXER_RULES.
 * @param {number} begin
 */
export function tokenEnd(scanner, rule, begin) {
  let length = LEXER_RULES[rule + RULE_LENGTH];
  let end = scanner.matchEnd;
  switch (LEXER_RULES[rule + RULE_CUT]) {
    case DROP_BYTES:
      return end - length;
    case KEEP_BYTES:
      return begin + length;
    case KEEP_CHARACTERS:
      return skipCharacters(scanner.text, begin, end, length);
    default:
      for (; length > scanner.matchEnds; --length) {
        end = characterStart(scanner.text, end - 1);
      }
      return end;
  }
}
