// Makes the terms of a shaped tree, on a stack of values.
//
// A list that is built up one member at a time would be copied at each. So a splice only refers to its list, and
// the members are gathered once, when the list is put to any other use.
import { Numbers } from './memory.js';
import { HAS_LABELS } from './tables.js';

// The last three exist only while a tree is being shaped.
export const TOKEN = 0, NODE = 1, LIST = 2, TEXT = 3, NULL = 4, SPLICE = 5, PENDING_LIST = 6, FIELD = 7;
// A term is the offset of its row. Its children are a range of `children`.
const TERM_KIND = 0, TERM_NAME = 1, TERM_BEGIN = 2, TERM_END = 3, TERM_FIRST_CHILD = 4, TERM_CHILD_COUNT = 5;
const TERM_SIZE = 6;
/** All nulls are this one term. */
export const NULL_TERM = 0;

export class Terms {
  rows = new Numbers();
  children = new Numbers();
  /** Beside each child a name, or 0. Empty if the grammar has no labels. */
  labels = new Numbers();
  /** The term whose children are the roots. */
  top = NULL_TERM;

  constructor() {
    this.add(NULL, 0, 0, 0, 0, 0);
  }

  /**
   * @param {number} kind
   * @param {number} name
   * @param {number} begin
   * @param {number} end
   * @param {number} firstChild
   * @param {number} childCount
   */
  add(kind, name, begin, end, firstChild, childCount) {
    const term = this.rows.addRow(TERM_SIZE);
    const items = this.rows.items;
    items[term + TERM_KIND] = kind;
    items[term + TERM_NAME] = name;
    items[term + TERM_BEGIN] = begin;
    items[term + TERM_END] = end;
    items[term + TERM_FIRST_CHILD] = firstChild;
    items[term + TERM_CHILD_COUNT] = childCount;
    return term;
  }

  /**
   * @param {number} child
   * @param {number} label
   */
  addChild(child, label) {
    this.children.push(child);
    if (HAS_LABELS) {
      this.labels.push(label);
    }
  }

  /** @param {number} term */
  kind(term) {
    return this.rows.items[term + TERM_KIND];
  }

  /** @param {number} term */
  name(term) {
    return this.rows.items[term + TERM_NAME];
  }

  /** @param {number} term */
  begin(term) {
    return this.rows.items[term + TERM_BEGIN];
  }

  /** @param {number} term */
  end(term) {
    return this.rows.items[term + TERM_END];
  }

  /** @param {number} term */
  firstChild(term) {
    return this.rows.items[term + TERM_FIRST_CHILD];
  }

  /** @param {number} term */
  childCount(term) {
    return this.rows.items[term + TERM_CHILD_COUNT];
  }

  /**
   * @param {number} term
   * @param {number} position
   */
  child(term, position) {
    return this.children.items[this.firstChild(term) + position];
  }

  /**
   * @param {number} term
   * @param {number} position
   */
  label(term, position) {
    return HAS_LABELS ? this.labels.items[this.firstChild(term) + position] : 0;
  }
}

export class TermStack {
  terms = new Terms();
  /** Those of the nodes that have no parent yet, then those that the current shape has pushed. */
  values = new Numbers();
  work = new Numbers();
  /** The lowest term that the current shape has flattened. */
  lowestFlattened = 0;
  /** The span of the current node. */
  begin = 0;
  end = 0;

  topValue() {
    return this.values.items[this.values.count - 1];
  }

  /**
   * Replaces the splices among a term's children by their members.
   * @param {number} term
   */
  flatten(term) {
    const { terms, work } = this;
    const first = terms.children.count;
    work.count = 0;
    for (let at = terms.firstChild(term), end = at + terms.childCount(term); at < end || work.count > 0; ) {
      if (at === end) {
        end = work.pop();
        at = work.pop();
        continue;
      }
      const child = terms.children.items[at++];
      if (terms.kind(child) !== SPLICE) {
        terms.addChild(child, HAS_LABELS ? terms.labels.items[at - 1] : 0);
        continue;
      }
      work.push(at);
      work.push(end);
      at = terms.firstChild(child);
      end = at + terms.childCount(child);
    }
    this.lowestFlattened = Math.min(this.lowestFlattened, term);
    terms.rows.items[term + TERM_FIRST_CHILD] = first;
    terms.rows.items[term + TERM_CHILD_COUNT] = terms.children.count - first;
  }

  /** @param {number} term */
  settle(term) {
    if (this.terms.kind(term) === PENDING_LIST) {
      this.flatten(term);
      this.terms.rows.items[term + TERM_KIND] = LIST;
    }
  }

  /**
   * Replaces the top `count` values by a term that holds them.
   * @param {number} kind
   * @param {number} name
   * @param {number} count
   */
  gather(kind, name, count) {
    const { terms, values } = this;
    const { items, count: end } = values;
    const base = (values.count -= count);
    let hasSplice = false;
    let hasField = false;
    for (let i = base; i < end; ++i) {
      const kindOfValue = terms.kind(items[i]);
      if (kindOfValue >= SPLICE) {
        this.settle(items[i]);
        hasSplice ||= kindOfValue === SPLICE;
        hasField ||= kindOfValue === FIELD;
      }
    }
    const firstChild = terms.children.count;
    for (let i = base; i < end; ++i) {
      const value = items[i];
      const isField = hasField && terms.kind(value) === FIELD;
      terms.addChild(isField ? terms.firstChild(value) : value, isField ? terms.name(value) : 0);
    }
    const own = kind === LIST && hasSplice ? PENDING_LIST : kind;
    const term = terms.add(own, name, this.begin, this.end, firstChild, count);
    values.push(term);
    if (kind === NODE && hasSplice) {
      this.flatten(term);
    }
  }

  /**
   * Replaces the top value by a term like it, of another kind.
   * @param {number} kind
   * @param {number} name
   */
  recast(kind, name) {
    const { terms, values } = this;
    const old = values.pop();
    values.push(terms.add(kind, name, terms.begin(old), terms.end(old), terms.firstChild(old), terms.childCount(old)));
  }
}
