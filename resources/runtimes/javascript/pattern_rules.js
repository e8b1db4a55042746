// Lets the rules that need backtracking compete with those of the automaton.
import { END_SYMBOL, MOST_ENDS, nextState, setMatch, startState } from './dfa.js';
import { DFA, LEXER_RULES, LISTING } from './grammar.js';
import { DFA_RESULT, DFA_RULE, MODE_SIZE, NOWHERE, NO_MATCH, RULE_EMISSIONS, RULE_SIZE } from './tables.js';
import { NEWLINE } from './utf8.js';
/** @typedef {import('./matcher.js').Matcher} Matcher */
/** @typedef {import('./scanner_state.js').Scanner} Scanner */

// Where the first rule that matches wins, EARLIEST is the offset of the earliest rule that each state of the
// automaton can lead to. Then come two offsets for each mode: its candidates within a line and at the start of one.
export const EARLIEST = LISTING[0], DFA_ROW = LISTING[1];
const LISTING_MODES = 2;
// A rule that needs backtracking. ENTRY is an offset in PATTERN_CODE, and 0 ends the list.
export const CANDIDATE_ENTRY = 0, CANDIDATE_RULE = 1, CANDIDATE_SIZE = 2;

/**
 * The rules that may begin with the byte at `at`.
 * @param {Scanner} scanner
 * @param {number} at
 */
export function candidatesAt(scanner, at) {
  const isLineStart = at === 0 || scanner.text[at - 1] === NEWLINE;
  const row = LISTING[LISTING_MODES + (scanner.mode / MODE_SIZE) * 2 + (isLineStart ? 1 : 0)];
  return LISTING[row + scanner.text[at]];
}

/**
 * Whether the automaton has a rule before `rule` that matches. It reads no further than such a rule could.
 * @param {Scanner} scanner
 * @param {Matcher} matcher
 * @param {number} rule
 * @param {number} begin
 */
function isForestalled(scanner, matcher, rule, begin) {
  const text = scanner.text;
  let state = startState(scanner, 0, begin);
  let at = begin;
  do {
    state = nextState(state, at < text.length ? text[at] : END_SYMBOL);
    if (DFA[state + DFA_RESULT] !== NO_MATCH && DFA[state + DFA_RULE] < rule) {
      return true;
    }
  } while (++at < text.length + MOST_ENDS && LISTING[EARLIEST + state / DFA_ROW] < rule);
  matcher.reach(at);
  matcher.credit -= at - begin;
  return false;
}

/**
 * The first candidate that matches, unless the automaton has an earlier rule that does.
 * @param {Scanner} scanner
 * @param {Matcher} matcher
 * @param {number} candidate
 * @param {number} at
 */
export function firstCandidate(scanner, matcher, candidate, at) {
  for (; LISTING[candidate + CANDIDATE_ENTRY] !== 0 && !matcher.hasGivenUp; candidate += CANDIDATE_SIZE) {
    if (isForestalled(scanner, matcher, LISTING[candidate + CANDIDATE_RULE], at)) {
      break;
    }
    const end = matcher.match(LISTING[candidate + CANDIDATE_ENTRY], at);
    if (end !== NOWHERE) {
      setMatch(scanner, 0, end, 0);
      return LISTING[candidate + CANDIDATE_RULE];
    }
  }
  return NOWHERE;
}

/**
 * The rule with the longest match, of the candidates and of `winner`, which is the automaton's.
 * @param {Scanner} scanner
 * @param {Matcher} matcher
 * @param {number} candidate
 * @param {number} at
 * @param {number} winner
 */
export function longestCandidate(scanner, matcher, candidate, at, winner) {
  let longest = scanner.matchEnd + scanner.matchEnds;
  if (winner === NOWHERE) {
    // The automaton keeps no note of text that it read in vain here.
    matcher.reach(longest);
    matcher.credit -= longest - at;
    longest = at;
  }
  let best = 0;
  for (; LISTING[candidate + CANDIDATE_ENTRY] !== 0 && !matcher.hasGivenUp; candidate += CANDIDATE_SIZE) {
    const end = matcher.match(LISTING[candidate + CANDIDATE_ENTRY], at);
    const rule = LISTING[candidate + CANDIDATE_RULE];
    if (end !== NOWHERE && end > at && (end > longest || (end === longest && rule < winner))) {
      setMatch(scanner, 0, end, 0);
      winner = rule;
      longest = end;
      best = candidate;
    }
  }
  if (best !== 0 && best + CANDIDATE_SIZE !== candidate && LEXER_RULES[winner * RULE_SIZE + RULE_EMISSIONS] !== 0) {
    // Later candidates have overwritten its captures.
    matcher.match(LISTING[best + CANDIDATE_ENTRY], at);
  }
  return winner;
}
