// The LR parser.
import { Status } from './failure.js';
import { ERROR_TOKEN, FIRST_PEEK, LR_STATES, PRODUCTIONS, STATE_COUNT, TOKEN_COUNT } from './grammar.js';
// if RECOVERY
import { Recovery } from './lr_recovery.js';
// end if
import {
  ENTRY_BEGIN, ENTRY_NODE_COUNT, ENTRY_SIZE, ENTRY_STATE, LR_ACTIONS, LR_DEFAULT, LR_ERROR, LR_SIZE, LR_TOKEN_SET,
  PRODUCTION_LENGTH, anyAction, furtherRow, gotoOf, tryToken,
} from './lr_stack.js';
import { grown } from './memory.js';
import { decideDeeper, scan } from './scanner.js';
import { EXPECTED, Idling, Lexeme, SCAN_FAILED, addExpected } from './scanner_state.js';
import { END_TOKEN, IS_CONTEXTUAL, MAY_END_AT_ANY_TOKEN, PRODUCTION_SIZE, lookUp } from './tables.js';
/** @typedef {import('./builder.js').Builder} Builder */
/** @typedef {import('./failure.js').Failure} Failure */
/** @typedef {import('./trace_lr.js').LrTracer} LrTracer */
/** @typedef {import('./scanner_state.js').Scanner} Scanner */

/** After this many reductions on one token, the parser looks whether they will ever end. */
const LR_PATIENCE = 256;

/**
 * Reads further tokens until they decide. Gives an error, and says why in `failure`, if they fit nothing.
 * @param {Scanner} scanner
 * @param {Lexeme} held
 * @param {number} action
 */
function lookFurther(scanner, held, action) {
  for (let depth = 1; action >= FIRST_PEEK; ++depth) {
    const row = furtherRow(action);
    const fitting = decideDeeper(scanner, held, depth, LR_STATES[row + LR_TOKEN_SET], LR_STATES[row + LR_ACTIONS]);
    if (fitting === LR_ERROR && ERROR_TOKEN !== 0) {
      scanner.failure.status = Status.OK;
      return anyAction(action);
    }
    action = fitting;
  }
  return action;
}

/**
 * On a second run, the parser has made the last shift before the error `wanted`. Reductions made on the wrong
 * token hid some of the right ones, so each token is tried from here.
 * @param {Scanner} scanner
 * @param {Int32Array} stack
 * @param {number} top
 * @param {Failure} wanted
 */
function listExpected(scanner, stack, top, wanted) {
  for (let i = 1; wanted.wantsExpected() && i <= TOKEN_COUNT; ++i) {
    if (scanner.collected[i % TOKEN_COUNT] === EXPECTED || tryToken(stack, top, i % TOKEN_COUNT) === Status.OK) {
      addExpected(wanted, i % TOKEN_COUNT);
    }
  }
}

/**
 * Parses until the input is accepted or wrong. With `wanted`, the errors of an earlier run, it only goes as far as
 * it must to find their expected tokens.
 * @param {Scanner} scanner
 * @param {Builder | null} nodes
 * @param {Failure | null} wanted
 */
export function parseLr(scanner, nodes, wanted) {
  const token = new Lexeme().set(TOKEN_COUNT, 0, 0, 0);
  const idling = new Idling();
  // if TRACE
  const tracer = /** @type {LrTracer | null} */ (scanner.tracer);
  // end if
  // if RECOVERY
  const recovery = new Recovery(scanner, nodes);
  // end if
  /** @type {Int32Array} */
  let stack = new Int32Array(16);
  let top = -ENTRY_SIZE;
  let state = 0;
  let begin = 0;
  let lastEnd = 0;
  let shiftCount = 0;
  let patience = LR_PATIENCE;
  for (;;) {
    top += ENTRY_SIZE;
    if (top + ENTRY_SIZE > stack.length) {
      stack = grown(stack);
    }
    stack[top + ENTRY_STATE] = state;
    if (nodes !== null) {
      stack[top + ENTRY_NODE_COUNT] = nodes.count;
      stack[top + ENTRY_BEGIN] = begin;
    } else if (wanted !== null && shiftCount === wanted.shiftCount) {
      listExpected(scanner, stack, top, wanted);
      if ((wanted = wanted.later) === null) {
        break;
      }
      scanner.collectFrom(wanted.begin);
    }

    const row = state * LR_SIZE;
    let action = LR_STATES[row + LR_DEFAULT];
    if (LR_STATES[row + LR_ACTIONS] !== 0) {
      if (token.kind === TOKEN_COUNT) {
        scan(scanner, token, IS_CONTEXTUAL ? LR_STATES[row + LR_TOKEN_SET] : 0);
        if (token.kind === SCAN_FAILED) {
          if (ERROR_TOKEN === 0 || !scanner.failure.isBadText()) {
            break;
          }
          // To recovery it is a token that fits nothing.
          token.kind = TOKEN_COUNT + 1;
        }
      }
      action = lookUp(LR_STATES[row + LR_ACTIONS], token.kind, action);
      if (action >= FIRST_PEEK && (action = lookFurther(scanner, token, action)) === LR_ERROR) {
        break;
      }
    }

    if (action > STATE_COUNT) {
      if (token.kind !== TOKEN_COUNT && --patience === 0 && tryToken(stack, top, token.kind) === Status.ENDLESS) {
        scanner.failAt(Status.ENDLESS, token);
        break;
      }
      const production = (action - STATE_COUNT) * PRODUCTION_SIZE;
      const length = PRODUCTIONS[production + PRODUCTION_LENGTH];
      top -= length * ENTRY_SIZE;
      state = gotoOf(stack[top + ENTRY_STATE], production);
      // if TRACE
      tracer?.reduced(production, state, token.kind);
      // end if
      if (nodes !== null) {
        begin = length > 0 ? stack[top + ENTRY_SIZE + ENTRY_BEGIN] : token.begin;
        nodes.add(TOKEN_COUNT + action - STATE_COUNT, stack[top + ENTRY_NODE_COUNT], begin, Math.max(begin, lastEnd));
      }
    } else if (action === STATE_COUNT) {
      scanner.failure.begin = scanner.failure.end = token.begin;
      break;
    } else if (action !== LR_ERROR) {
      if (token.begin === token.end && idling.isEndless(token.after, top / ENTRY_SIZE + 1 + LR_PATIENCE)) {
        scanner.failAt(Status.ENDLESS, token);
        break;
      }
      state = action;
      begin = token.begin;
      lastEnd = token.end;
      nodes?.add(token.kind, nodes.count, begin, lastEnd);
      token.kind = TOKEN_COUNT;
      patience = LR_PATIENCE;
      ++shiftCount;
      // if TRACE
      tracer?.shifted(state, 0, token.kind);
      // end if
    } else if (MAY_END_AT_ANY_TOKEN && token.kind !== END_TOKEN && tryToken(stack, top, END_TOKEN) === Status.OK) {
      token.kind = END_TOKEN;
      top -= ENTRY_SIZE;
    } else {
      if (token.kind < TOKEN_COUNT || ERROR_TOKEN === 0) {
        scanner.failAt(Status.UNEXPECTED_TOKEN, token);
      }
      // if RECOVERY
      if ((state = recovery.recover(stack, top, token, shiftCount, lastEnd)) !== 0) {
        top = recovery.top;
        ({ begin, end: lastEnd } = recovery.span);
        continue;
      }
      // end if
      break;
    }
  }
  scanner.failure.shiftCount = shiftCount;
  // if RECOVERY
  recovery.finish();
  // end if
}
