// Cuts a whole input into tokens before it is parsed.
import { carefulWinner, quickMatch, setMatch } from './dfa.js';
import { Status } from './failure.js';
import { DFA, LEXER_RULES, LISTING, TOKEN_COUNT } from './grammar.js';
// if MATCHER
import { CAPTURE_BEGIN, CAPTURE_END, Matcher } from './matcher.js';
// end if
// if MATCHER
import { CANDIDATE_ENTRY, EARLIEST, candidatesAt, firstCandidate, longestCandidate } from './pattern_rules.js';
// end if
import { applyRule, endOrFail } from './scanner.js';
import { Lexeme, Lexemes, SCAN_FAILED } from './scanner_state.js';
import {
  DFA_RESULT, DFA_RULE, END_TOKEN, NOWHERE, NO_MATCH, PLAIN_SKIP, PLAIN_TOKEN, RULE_EMISSIONS, RULE_SIZE,
} from './tables.js';
/** @typedef {import('./scanner_state.js').Scanner} Scanner */

// An emission in LISTING. The first source ends the list. To the last is added the capture's first register.
const EMISSION_SOURCE = 0, EMISSION_TOKEN = 1, EMISSION_SIZE = 2;
const NO_EMISSION = 0, EMITS_MATCH = 1;
// if MATCHER
const EMITS_CAPTURE = 3;
// end if

export class Lister {
  /** After a lexical error they stop short of the end. */
  tokens = new Lexemes();
  /** The rule that won last, or NOWHERE, and its match. */
  rule = NOWHERE;
  match = new Lexeme();

  /** @param {Scanner} scanner */
  constructor(scanner) {
    this.scanner = scanner;
    // if MATCHER
    this.matcher = new Matcher(scanner.text);
    // end if
  }

  /** @param {number} at */
  automatonWinner(at) {
    const scanner = this.scanner;
    const state = quickMatch(scanner, 0, at);
    if (DFA[state + DFA_RESULT] === NO_MATCH) {
      return carefulWinner(scanner, 0, at);
    }
    setMatch(scanner, state, scanner.matchEnd, 0);
    return DFA[state + DFA_RULE];
  }

  // if MATCHER
  /**
   * @param {number} candidates
   * @param {number} at
   */
  contestedWinner(candidates, at) {
    const { scanner, matcher } = this;
    const reached = Math.max(matcher.reached, at);
    const takesFirst = EARLIEST !== 0;
    let winner = takesFirst ? firstCandidate(scanner, matcher, candidates, at) : NOWHERE;
    if (winner === NOWHERE) {
      winner = this.automatonWinner(at);
    } else if (scanner.matchEnd === at) {
      return NOWHERE;
    }
    if (!takesFirst) {
      winner = longestCandidate(scanner, matcher, candidates, at, winner);
    }
    if (winner === NOWHERE && matcher.reached > reached && matcher.reached > scanner.matchEnd) {
      scanner.matchEnd = matcher.reached;
    }
    return winner;
  }

  // end if
  /**
   * A token with no text, or with a capture that has not matched, stands at the start of the match. Returns
   * whether the input goes on.
   * @param {number} emission
   */
  listEmissions(emission) {
    for (; LISTING[emission + EMISSION_SOURCE] !== NO_EMISSION; emission += EMISSION_SIZE) {
      const source = LISTING[emission + EMISSION_SOURCE];
      const kind = LISTING[emission + EMISSION_TOKEN];
      // if MATCHER
      const registers = this.matcher.registers;
      const capture = source - EMITS_CAPTURE;
      if (capture >= 0 && registers[capture + CAPTURE_END] !== NOWHERE) {
        this.tokens.add(kind, registers[capture + CAPTURE_BEGIN], registers[capture + CAPTURE_END]);
        continue;
      }
      // end if
      this.tokens.add(kind, this.match.begin, source === EMITS_MATCH ? this.match.end : this.match.begin);
      if (kind === END_TOKEN) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns where the next match begins, or NOWHERE after the end or a failure.
   * @param {number} rule
   * @param {number} at
   */
  listWinner(rule, at) {
    const { scanner, match } = this;
    const result = DFA[scanner.matchState + DFA_RESULT];
    this.rule = rule;
    if (result >= PLAIN_TOKEN || result === PLAIN_SKIP) {
      match.set(result === PLAIN_SKIP ? TOKEN_COUNT : result - PLAIN_TOKEN, at, scanner.matchEnd, scanner.matchEnd);
    } else if (rule === NOWHERE) {
      endOrFail(scanner, match, 0, at);
    } else {
      applyRule(scanner, match, rule, at);
    }
    if (match.kind >= TOKEN_COUNT) {
      return match.kind === SCAN_FAILED ? NOWHERE : match.after;
    }
    const emissions = rule === NOWHERE ? 0 : LEXER_RULES[rule * RULE_SIZE + RULE_EMISSIONS];
    if (emissions !== 0) {
      return this.listEmissions(emissions) ? match.after : NOWHERE;
    }
    this.tokens.add(match.kind, match.begin, match.end);
    return match.kind === END_TOKEN ? NOWHERE : match.after;
  }

  /** @param {number} at */
  listMatch(at) {
    // if MATCHER
    const candidates = at < this.scanner.text.length ? candidatesAt(this.scanner, at) : 0;
    if (candidates !== 0 && LISTING[candidates + CANDIDATE_ENTRY] !== 0) {
      const winner = this.contestedWinner(candidates, at);
      if (this.matcher.hasGivenUp) {
        this.scanner.fail(this.match, Status.TOO_MANY_STEPS, at, at + 1);
        return NOWHERE;
      }
      return this.listWinner(winner, at);
    }
    // end if
    return this.listWinner(this.automatonWinner(at), at);
  }

  listAll() {
    for (let at = 0; at !== NOWHERE; ) {
      at = this.listMatch(at);
    }
    return this.tokens;
  }
}
