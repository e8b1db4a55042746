// What REx's parsers offer: a handler, and actions that see the last token.
import { CUE_ACTION, CUE_ENTER, CUE_LEAVE, CUE_TOKEN, Cues } from './actions.js';
import { ACTION_SYMBOL_FLAGS, NAMES } from './grammar.js';
import { problemsOf } from './print_failure.js';
import { Source } from './source.js';
import { ParseError, runAndShape } from './tree.js';
/** @typedef {import('./scanner_state.js').Lexemes} Lexemes */

/**
 * Those of REx's LL and LR handlers. Each that is there is called.
 * @typedef {object} RexHandler
 * @property {(input: string) => void} [reset]
 * @property {(name: string, begin: number) => void} [startNonterminal]
 * @property {(name: string, end: number) => void} [endNonterminal]
 * @property {(name: string, begin: number, end: number, count: number) => void} [nonterminal]
 * @property {(name: string, begin: number, end: number) => void} [terminal]
 * @property {(begin: number, end: number) => void} [whitespace]
 */

export class ParseException extends ParseError {
  getBegin() {
    return this.begin;
  }

  getEnd() {
    return this.end;
  }

  getOffending() {
    return this.found === null ? -1 : NAMES.indexOf(this.found);
  }

  getExpected() {
    return this.expected.length === 1 ? NAMES.indexOf(this.expected[0]) : -1;
  }

  getState() {
    return -1;
  }

  isAmbiguousInput() {
    return false;
  }
}

/**
 * @param {string} input
 * @param {Lexemes | null} tokens
 * @param {RexHandler} handler
 * @param {(begin: number, end: number) => void} noteToken
 * @param {Record<number, () => void>} actions
 * @param {typeof ParseException} Exception That of the first start rule's parser.
 */
export function parseAsRex(input, tokens, handler, noteToken, actions, Exception) {
  const source = Object.assign(new Source(input), { tokens });
  const { outcome, terms } = runAndShape(source, ACTION_SYMBOL_FLAGS);
  if (terms === null) {
    throw new Exception(source, problemsOf(outcome, source.text)[0]);
  }
  let done = 0;
  let depth = 0;
  const skipTo = (/** @type {number} */ index) => {
    if (index > done) {
      handler.whitespace?.(done, index);
      done = index;
    }
  };
  handler.reset?.(input);
  for (const cues = new Cues(terms); cues.next(); ) {
    if (cues.cue === CUE_ACTION) {
      actions[cues.subject]();
      continue;
    }
    const term = cues.subject;
    const name = NAMES[terms.name(term)];
    // The root holds the whitespace around it.
    const isRoot = (cues.cue === CUE_ENTER ? depth++ : cues.cue === CUE_LEAVE ? --depth : 1) === 0;
    const begin = isRoot ? 0 : source.indexAt(terms.begin(term));
    const end = source.indexAt(isRoot ? outcome.end : terms.end(term));
    skipTo(cues.cue === CUE_LEAVE ? end : begin);
    if (cues.cue === CUE_TOKEN) {
      noteToken(begin, (done = end));
      handler.terminal?.(name, begin, end);
    } else if (cues.cue === CUE_ENTER) {
      handler.startNonterminal?.(name, begin);
    } else {
      handler.endNonterminal?.(name, end);
      handler.nonterminal?.(name, begin, end, terms.childCount(term));
    }
  }
}
