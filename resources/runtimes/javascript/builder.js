// Builds the concrete tree.
import { Numbers } from './memory.js';

// Kinds of node that come of going back: one over nodes that do not count, and one that stands for the earlier
// node whose index is its BEGIN.
export const GIVEN_UP = -1, AS_BEFORE = -2;
// KIND is a token, or the number of tokens plus a production. FIRST is the first node of the subtree.
export const NODE_KIND = 0, NODE_FIRST = 1, NODE_BEGIN = 2, NODE_END = 3, NODE_SIZE = 4;

/**
 * What a parser gives its nodes to, in post-order.
 * @typedef {object} Builder
 * @property {number} count
 * @property {(kind: number, first: number, begin: number, end: number) => void} add
 * @property {(first: number) => void} [joinSiblings] The nodes from `first` on that have no parent will have the same.
 */

/** Keeps the nodes, so a subtree is a range of them. */
export class Nodes {
  rows = new Numbers();
  count = 0;

  /**
   * @param {number} kind
   * @param {number} first
   * @param {number} begin
   * @param {number} end
   */
  add(kind, first, begin, end) {
    // A parser that goes back lowers the count.
    this.rows.count = this.count++ * NODE_SIZE;
    const row = this.rows.addRow(NODE_SIZE);
    const items = this.rows.items;
    items[row + NODE_KIND] = kind;
    items[row + NODE_FIRST] = first;
    items[row + NODE_BEGIN] = begin;
    items[row + NODE_END] = end;
  }

  /**
   * @param {number} node
   * @param {number} field
   */
  get(node, field) {
    return this.rows.items[node * NODE_SIZE + field];
  }
}
