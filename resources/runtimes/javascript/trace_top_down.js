// Traces the steps of the top-down machine.
import { SYMBOL_FLAGS, TOKEN_COUNT, TRACE_RULES } from './grammar.js';
import { IS_HIDDEN, NOWHERE } from './tables.js';
import { ScanTracer, tracedName } from './tracer.js';

const OP_SIZE = 6;

export class TopDownTracer extends ScanTracer {
  /** For each routine that has been entered, whether that was on trial. */
  trials = [false];

  /**
   * @param {boolean} isOnTrial
   * @param {string} event
   * @param {number} symbol
   * @param {number} held
   */
  write(isOnTrial, event, symbol, held) {
    this.hold(held);
    if (!this.isMute && (symbol < TOKEN_COUNT || (SYMBOL_FLAGS[symbol] & IS_HIDDEN) === 0)) {
      this.tag(isOnTrial ? '  <try' : '  <parse', { [event]: tracedName(symbol), input: this.lookahead() });
    }
  }

  /** @param {number} token */
  matched(token) {
    this.held.shift();
    this.write(this.trials[this.trials.length - 1], 'terminal', token, NOWHERE);
  }

  /**
   * @param {boolean} isOnTrial
   * @param {number} at
   * @param {number} held
   */
  entered(isOnTrial, at, held) {
    this.write(isOnTrial, 'startnonterminal', TRACE_RULES[at / OP_SIZE], held);
    this.trials.push(isOnTrial);
  }

  /**
   * @param {boolean} isOnTrial
   * @param {number} at
   * @param {number} held
   */
  left(isOnTrial, at, held) {
    this.trials.pop();
    this.write(isOnTrial, 'endnonterminal', TRACE_RULES[at / OP_SIZE], held);
  }

  /** @param {number} held */
  recalled(held) {
    this.held.length = 0;
    this.hold(held);
  }

  /**
   * @param {number} routines Those that are given up.
   * @param {number} held
   */
  wentBack(routines, held) {
    this.isMute = false;
    this.trials.length -= routines;
    this.recalled(held);
  }
}
