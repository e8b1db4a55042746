// What the top-down machine needs in order to go back: its saved states, and a memo of what rules gave.
import { Lexeme, NO_QUEUE } from './scanner_state.js';

/** How far the machine has read. */
export class Reading {
  /** The one that is held. If none is, its kind is the number of tokens, and only `after` counts. */
  token = new Lexeme();
  /** After the last token taken. */
  cursor = 0;
  lastEnd = 0;
  /** Where a node begins that is not entered at a gap. */
  edge = 0;
  /** Of values that are not null. */
  count = 0;

  /** @param {Reading} other */
  assign(other) {
    this.token.assign(other.token);
    this.cursor = other.cursor;
    this.lastEnd = other.lastEnd;
    this.edge = other.edge;
    this.count = other.count;
    return this;
  }
}

export const IS_TRIAL = 0, IS_MARK = 1, IS_CUT = 2, IS_CALL = 3;

export class Choice {
  kind = IS_TRIAL;
  /** For a trial, the instruction to go on at. For a call, the routine. */
  target = 0;
  level = 0;
  height = 0;
  nodeCount = 0;
  work = 0;
  reading = new Reading();
  queue = NO_QUEUE;
  // if TRACE
  isOnTrial = false;
  // end if

  /**
   * A contextual lexer may have cut the same text differently, so the tokens held are part of the key.
   * @param {Choice} other At the same cursor.
   */
  isSameCall(other) {
    const { token, edge } = other.reading;
    return this.target === other.target && this.level === other.level && this.reading.edge === edge &&
      this.reading.token.kind === token.kind && this.reading.token.after === token.after &&
      this.queue.length === other.queue.length &&
      this.queue.every(({ kind, begin, end }, i) =>
        kind === other.queue[i].kind && begin === other.queue[i].begin && end === other.queue[i].end);
  }
}

/**
 * @typedef {object} MemoEntry
 * @property {Choice} call
 * @property {Reading | null} reading Null if the call failed.
 * @property {readonly Lexeme[]} queue
 * @property {number} node
 * @property {MemoEntry | undefined} earlier At the same cursor.
 */

/** Only a call that took this many others is remembered. Doing less again costs a constant factor. */
export const MEMO_WORTH = 32;

export class Memo {
  /** Not until going back has wasted too much. */
  isOn = false;
  /** @type {Map<number, MemoEntry>} The newest at each cursor. */
  entries = new Map();
  /** Nodes below this are referred to, and must stay. */
  pinned = 0;
  waste = 0;

  /**
   * @param {number} from
   * @param {number} backTo
   */
  noteWaste(from, backTo) {
    this.waste += from - backTo + 1;
    this.isOn ||= this.waste > from * 4 + 256;
  }

  /** @param {Choice} call */
  recall(call) {
    let entry = this.entries.get(call.reading.cursor);
    while (entry !== undefined && !entry.call.isSameCall(call)) {
      entry = entry.earlier;
    }
    return entry;
  }

  /**
   * @param {Choice} call
   * @param {Reading | null} reading
   * @param {readonly Lexeme[]} queue
   * @param {number} node
   */
  remember(call, reading, queue, node) {
    const cursor = call.reading.cursor;
    this.entries.set(cursor, { call, reading, queue, node, earlier: this.entries.get(cursor) });
    this.pinned = reading === null ? this.pinned : node + 1;
  }
}
