// Traces the steps of the top-down machine.
import { ROUTINE_ADDRESSES, ROUTINE_NAMES } from './grammar.js';
import { NOWHERE } from './tables.js';
import { ScanTracer, tracedName } from './tracer.js';

/** Hidden rules have none. */
const ROUTINE_NAME_AT = new Map(ROUTINE_NAMES.map((name, index) => [ROUTINE_ADDRESSES[index], name]));

export class TopDownTracer extends ScanTracer {
  /** The routines that have been entered. */
  routines = [{ name: '', isOnTrial: false }];

  /**
   * @param {boolean} isOnTrial
   * @param {string} event
   * @param {string} name
   * @param {number} held
   */
  write(isOnTrial, event, name, held) {
    this.hold(held);
    if (!this.isMute && name !== '') {
      this.tag(isOnTrial ? '  <try' : '  <parse', { [event]: name, input: this.lookahead() });
    }
  }

  /** @param {number} token */
  matched(token) {
    this.held.shift();
    this.write(this.routines[this.routines.length - 1].isOnTrial, 'terminal', tracedName(token), NOWHERE);
  }

  /**
   * @param {boolean} isOnTrial
   * @param {number} address
   * @param {number} held
   */
  entered(isOnTrial, address, held) {
    const name = ROUTINE_NAME_AT.get(address) ?? '';
    this.write(isOnTrial, 'startnonterminal', name, held);
    this.routines.push({ name, isOnTrial });
  }

  /**
   * @param {boolean} isOnTrial
   * @param {number} held
   */
  left(isOnTrial, held) {
    this.write(isOnTrial, 'endnonterminal', this.routines.pop()?.name ?? '', held);
  }

  /** @param {number} held */
  recalled(held) {
    this.held.length = 0;
    this.hold(held);
  }

  /**
   * @param {number} routinesGivenUp
   * @param {number} held
   */
  wentBack(routinesGivenUp, held) {
    this.isMute = false;
    this.routines.length -= routinesGivenUp;
    this.recalled(held);
  }
}
