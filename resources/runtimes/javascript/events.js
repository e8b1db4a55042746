// Gives the concrete tree to a handler, each node after its children.
import { GIVEN_UP } from './builder.js';
import { NAMES, PRODUCTIONS, SYMBOL_FLAGS, TOKEN_COUNT } from './grammar.js';
import { Numbers } from './memory.js';
import { run } from './run.js';
import { BACKTRACKS, IS_HIDDEN, PRODUCTION_LEFT, PRODUCTION_SIZE } from './tables.js';
import { shapeOrThrow, warningsOf } from './tree.js';
import { Walk } from './walk.js';
/** @typedef {import('./source.js').Source} Source */

/**
 * @typedef {object} Handler
 * @property {(name: string, begin: number, end: number) => void} [token]
 * @property {(name: string, begin: number, end: number, childCount: number) => void} [node]
 * @property {(count: number) => void} [discard]
 */

/** A builder that keeps no node. */
class EventStream {
  count = 0;
  /** For each node without a parent, its index and how many children it gives that parent. */
  orphans = new Numbers();

  /**
   * @param {Source} source
   * @param {Handler} handler
   */
  constructor(source, handler) {
    this.source = source;
    this.handler = handler;
  }

  /**
   * Returns how many children they give.
   * @param {number} first
   */
  takeFrom(first) {
    const orphans = this.orphans;
    let childCount = 0;
    for (; orphans.count > 0 && orphans.items[orphans.count - 2] >= first; orphans.count -= 2) {
      childCount += orphans.items[orphans.count - 1];
    }
    return childCount;
  }

  /**
   * One entry stands for them all, so a loop takes no memory.
   * @param {number} first
   */
  joinSiblings(first) {
    if (this.count > first) {
      const childCount = this.takeFrom(first);
      this.orphans.push(first);
      this.orphans.push(childCount);
    }
  }

  /**
   * @param {number} kind
   * @param {number} first
   * @param {number} begin
   * @param {number} end
   */
  add(kind, first, begin, end) {
    const orphans = this.orphans;
    const childCount = this.takeFrom(first);
    if (kind === GIVEN_UP) {
      if (childCount > 0) {
        this.handler.discard?.(childCount);
      }
      return;
    }
    const symbol = kind < TOKEN_COUNT ? kind : PRODUCTIONS[(kind - TOKEN_COUNT) * PRODUCTION_SIZE + PRODUCTION_LEFT];
    const isShown = kind < TOKEN_COUNT || (SYMBOL_FLAGS[symbol] & IS_HIDDEN) === 0;
    orphans.push(this.count++);
    orphans.push(isShown ? 1 : childCount);
    if (isShown) {
      this.give(symbol, begin, end, childCount);
    }
  }

  /**
   * @param {number} symbol
   * @param {number} begin
   * @param {number} end
   * @param {number} childCount
   */
  give(symbol, begin, end, childCount) {
    const { source, handler } = this;
    if (symbol < TOKEN_COUNT) {
      handler.token?.(NAMES[symbol], source.indexAt(begin), source.indexAt(end));
    } else {
      handler.node?.(NAMES[symbol], source.indexAt(begin), source.indexAt(end), childCount);
    }
  }
}

/**
 * @param {Source} source
 * @param {Handler} handler
 */
export function giveEvents(source, handler) {
  const events = new EventStream(source, handler);
  if (!BACKTRACKS) {
    return warningsOf(source, run(source, events), null);
  }
  // Such a parser may take nodes back, so none is certain before the end.
  const { terms, warnings } = shapeOrThrow(source, SYMBOL_FLAGS);
  for (const walk = new Walk(terms); walk.next(); ) {
    if (!walk.isEntering) {
      events.give(terms.name(walk.term), terms.begin(walk.term), terms.end(walk.term), terms.childCount(walk.term));
    }
  }
  return warnings;
}
