// Yacc's recovery from a syntax error, by way of the `error` token.
import { GIVEN_UP } from './builder.js';
import { Failure, Status } from './failure.js';
import { ERROR_TOKEN, STATE_COUNT, TOKEN_COUNT } from './grammar.js';
import { ENTRY_BEGIN, ENTRY_NODE_COUNT, ENTRY_SIZE, ENTRY_STATE, LR_ERROR, actionOf } from './lr_stack.js';
import { Lexeme } from './scanner_state.js';
import { END_TOKEN, NOWHERE } from './tables.js';
/** @typedef {import('./builder.js').Builder} Builder */
/** @typedef {import('./trace_lr.js').LrTracer} LrTracer */
/** @typedef {import('./scanner_state.js').Scanner} Scanner */

// An error is reported only once so many tokens have been shifted since the last.
const QUIET_SHIFTS = 3, MOST_ERRORS = 1000;

export class Recovery {
  /** @type {Failure[]} Those that were reported. */
  errors = [];
  /** The shift count at the last error. */
  recoveredAt = -QUIET_SHIFTS;
  /** The offset of the stack's top entry once `error` can be shifted. */
  top = 0;
  /** The span of that `error`. */
  span = new Lexeme();

  /**
   * @param {Scanner} scanner
   * @param {Builder | null} nodes
   */
  constructor(scanner, nodes) {
    this.scanner = scanner;
    this.nodes = nodes;
  }

  /** @param {number} shiftCount */
  report(shiftCount) {
    const error = new Failure().assign(this.scanner.failure);
    error.shiftCount = shiftCount;
    if (this.errors.length > 0) {
      this.errors[this.errors.length - 1].later = error;
    }
    this.errors.push(error);
  }

  /**
   * For the error in the scanner's `failure`. Returns the state that `error` is shifted into, or 0 if the parse
   * ends here.
   * @param {Int32Array} stack
   * @param {number} top
   * @param {Lexeme} found
   * @param {number} shiftCount
   * @param {number} lastEnd
   */
  recover(stack, top, found, shiftCount, lastEnd) {
    const { scanner, nodes, span } = this;
    const shifted = shiftCount - this.recoveredAt;
    if (shifted >= QUIET_SHIFTS) {
      if (this.errors.length === MOST_ERRORS) {
        scanner.failAt(Status.TOO_MANY_ERRORS, found);
        return 0;
      }
      this.report(shiftCount);
    }
    let state = LR_ERROR;
    for (this.top = top; this.top >= 0; this.top -= ENTRY_SIZE) {
      state = actionOf(stack[this.top + ENTRY_STATE], ERROR_TOKEN);
      if (state !== LR_ERROR && state < STATE_COUNT) {
        break;
      }
    }
    // An empty token would be there again after it was thrown away.
    const stays = found.kind === END_TOKEN || (found.begin === found.end && scanner.tokens === null);
    if (this.top < 0 || (shifted === 0 && stays)) {
      scanner.failure.status = Status.GAVE_UP;
      return 0;
    }
    scanner.failure.status = Status.OK;
    span.begin = span.end = found.begin;
    if (this.top < top) {
      span.begin = stack[this.top + ENTRY_SIZE + ENTRY_BEGIN];
      span.end = Math.max(lastEnd, stack[top + ENTRY_BEGIN]);
      nodes?.add(GIVEN_UP, stack[this.top + ENTRY_NODE_COUNT], 0, 0);
    }
    // if TRACE
    const tracer = /** @type {LrTracer | null} */ (scanner.tracer);
    if (shifted >= QUIET_SHIFTS || shifted === 0) {
      tracer?.failed(shifted === 0 ? NOWHERE : found.kind);
    }
    // end if
    if (shifted === 0) {
      span.end = found.begin < found.end ? found.end : span.end;
      found.kind = TOKEN_COUNT;
    }
    span.end = Math.max(span.begin, span.end);
    nodes?.add(ERROR_TOKEN, nodes.count, span.begin, span.end);
    // if TRACE
    tracer?.shifted(state, (top - this.top) / ENTRY_SIZE, found.kind);
    // end if
    this.recoveredAt = shiftCount;
    return state;
  }

  /** Makes the scanner's `failure` the first error, with the later ones. */
  finish() {
    const { status, shiftCount } = this.scanner.failure;
    if (this.errors.length > 0) {
      if (status !== Status.OK && status !== Status.GAVE_UP) {
        this.report(shiftCount);
      }
      this.scanner.failure = this.errors[0];
      this.scanner.failure.isRecovered = status === Status.OK;
    }
  }
}
