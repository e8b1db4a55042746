// Traces the steps of the LR parser.
import { Status } from './failure.js';
import { LR_STATES, NAMES, PRODUCTIONS, SYMBOL_FLAGS } from './grammar.js';
import { LR_ACTIONS, LR_SIZE, PRODUCTION_LENGTH } from './lr_stack.js';
import { IS_HIDDEN, NOWHERE, PRODUCTION_LEFT } from './tables.js';
import { ScanTracer } from './tracer.js';
/** @typedef {import('./failure.js').Failure} Failure */

export class LrTracer extends ScanTracer {
  /** For each entry of the parser's stack, its state and how many children it gives its parent. */
  stack = [{ state: 0, count: 0 }];
  /** @type {{state: number, input: string} | null} A shift, which is written as one with what may come of it. */
  waiting = null;

  state() {
    return this.stack[this.stack.length - 1].state;
  }

  /** @param {number[]} first */
  situation(...first) {
    return { state: this.state(), input: this.lookahead(...first) };
  }

  settle(action = 'shift') {
    if (this.waiting !== null) {
      this.tag('  <parse', { ...this.waiting, action });
    }
    this.waiting = null;
  }

  /**
   * @param {number} state
   * @param {number} popped By recovery.
   * @param {number} held
   */
  shifted(state, popped, held) {
    if (!this.isMute) {
      this.settle();
      this.waiting = this.situation();
    }
    this.stack.length -= popped;
    this.stack.push({ state, count: 1 });
    this.held.shift();
    this.hold(held);
  }

  /**
   * The rules that lowering made do not show, and their children count for the rule that holds them.
   * @param {number} production
   * @param {number} state
   * @param {number} held
   */
  reduced(production, state, held) {
    const left = PRODUCTIONS[production + PRODUCTION_LEFT];
    const isHidden = (SYMBOL_FLAGS[left] & IS_HIDDEN) !== 0;
    const before = this.situation();
    const children = this.stack.splice(this.stack.length - PRODUCTIONS[production + PRODUCTION_LENGTH]);
    const count = children.reduce((sum, child) => sum + child.count, 0);
    if (isHidden || LR_STATES[before.state * LR_SIZE + LR_ACTIONS] !== 0 || children.length === 0) {
      this.settle();
    }
    if (!isHidden && !this.isMute) {
      const action = this.waiting === null ? 'reduce' : 'shift reduce';
      this.tag('  <parse', { ...(this.waiting ?? before), action, nonterminal: NAMES[left], count });
      this.waiting = this.situation(left);
    }
    this.stack.push({ state, count: isHidden ? count : 1 });
    this.hold(held);
  }

  /** @param {number} held */
  failed(held) {
    this.settle();
    if (this.held.length > 0 && !this.isMute) {
      this.tag('  <parse', { ...this.situation(), action: 'fail' });
    }
    this.hold(held);
  }

  /** @param {Failure} outcome */
  close(outcome) {
    if (outcome.status !== Status.OK && !outcome.isRecovered) {
      this.failed(NOWHERE);
    } else if (!this.isMute) {
      this.waiting ??= this.situation();
      this.settle('accept');
    }
    super.close(outcome);
  }
}
