// The layout of the grammar's arrays, as far as several parts read them.
import { CELLS, FEATURES } from './grammar.js';

export const NOWHERE = 0x7fffffff;
export const END_TOKEN = 0;

/** The lexer is told which tokens may come. Its modes are then the token sets. */
export const IS_CONTEXTUAL = (FEATURES & 1) !== 0;
export const ACCEPTS_PREFIX = (FEATURES & 2) !== 0;
/** A lexical error anywhere outranks what the parser finds. */
export const LEXES_WHOLE_INPUT = (FEATURES & 4) !== 0;
/** All tokens are listed before the parser runs. */
export const LISTS_TOKENS = (FEATURES & 8) !== 0;
export const BACKTRACKS = (FEATURES & 16) !== 0;
export const HAS_LABELS = (FEATURES & 32) !== 0;
export const SHAPES_INNER = (FEATURES & 128) !== 0;
/** Whether a token that fits nothing may count as the end. A contextual lexer sees to that itself. */
export const MAY_END_AT_ANY_TOKEN = ACCEPTS_PREFIX && !IS_CONTEXTUAL;

// A row of DFA. States are the offsets of their rows, and 0 is dead.
export const DFA_RESULT = 0, DFA_RULE = 1, DFA_TARGETS = 2;
// A state's result: none, a plain skip, a rule that needs its row of LEXER_RULES, or this plus a token.
export const NO_MATCH = 0, PLAIN_SKIP = 1, SEE_RULE = 2, PLAIN_TOKEN = 3;
// A row of LEXER_RULES. CUT and LENGTH leave trailing context out of a match.
export const RULE_OUTCOME = 0, RULE_TOKEN = 1, RULE_CUT = 2, RULE_LENGTH = 3, RULE_CHANGES = 4;
export const RULE_MESSAGE = 5, RULE_EMISSIONS = 6, RULE_SIZE = 7;
// A row of MODES. Modes and token sets are the offsets of their rows.
export const MODE_START = 0, MODE_LINE_START = 1, MODE_AT_END = 2, MODE_MAY_END = 3;
// if MATCHER or LEXER_CODE or TRACE
export const MODE_SIZE = 4;
// end if
// MODE_CHANGES holds pairs of a change and a mode, up to MODES_DONE.
export const PUSH_MODE = 1, POP_MODE = 2, MODES_DONE = 3;
// A row of PRODUCTIONS.
export const PRODUCTION_LEFT = 0, PRODUCTION_SHAPE = 3, PRODUCTION_SIZE = 5;
// Bits of SYMBOL_FLAGS.
export const IS_HIDDEN = 1, IS_LITERAL = 2;

/**
 * CELLS holds sparse rows, each in the gaps of the others.
 * @param {number} row
 * @param {number} symbol
 * @param {number} otherwise
 */
export function lookUp(row, symbol, otherwise) {
  const pair = (row + symbol) * 2;
  return CELLS[pair] === symbol ? CELLS[pair + 1] : otherwise;
}
