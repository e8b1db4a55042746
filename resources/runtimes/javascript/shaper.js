// Turns the concrete tree into the one that the grammar's shapes describe.
import { AS_BEFORE, GIVEN_UP, NODE_BEGIN, NODE_END, NODE_FIRST, NODE_KIND, Nodes } from './builder.js';
import { PRODUCTIONS, SHAPES, SYMBOL_FLAGS, TOKEN_COUNT } from './grammar.js';
import { Numbers, grown } from './memory.js';
import {
  BACKTRACKS, HAS_LABELS, IS_HIDDEN, NOWHERE, PRODUCTION_LEFT, PRODUCTION_SHAPE, PRODUCTION_SIZE, SHAPES_INNER,
} from './tables.js';
import { FIELD, LIST, NODE, NULL, NULL_TERM, PENDING_LIST, SPLICE, TEXT, TOKEN, TermStack } from './terms.js';

// SHAPES holds triples of one of these, an operand and a count, up to SHAPE_DONE.
const SHAPE_CHILD = 0, SHAPE_MEMBER = 1, SHAPE_NODE = 2, SHAPE_LIST = 3, SHAPE_SPLICE = 4, SHAPE_TEXT = 5;
const SHAPE_FIELD = 7, SHAPE_PRESENT = 8, SHAPE_SOLE = 9, SHAPE_NAMED = 10, SHAPE_OTHERWISE = 11;
const SHAPE_APPENDED = 12, SHAPE_CHILDREN = 13, SHAPE_INNER = 14, SHAPE_DONE = 15;
/** Otherwise each node is shaped as the parser gives it, and none is kept. */
const KEEPS_NODES = BACKTRACKS || SHAPES_INNER;
/** Once one part in so many of the input is read, room is made for the whole tree, which saves copying it. */
const SAMPLE = 16;

// The commonest shapes are not run step by step: `Name(a, b)`, `[a]` and `[...first, b]`, all of plain children.
const OTHER_FORM = 0, MAKES_NODE = 1, STARTS_LIST = 2, EXTENDS_LIST = 3;

/** @param {number} first An offset in SHAPES. */
function formOf(first) {
  const extendsFirst = SHAPES[first] === SHAPE_CHILD && SHAPES[first + 1] === 0 && SHAPES[first + 3] === SHAPE_SPLICE;
  let last = extendsFirst ? first + 6 : first;
  let count = 0;
  for (; SHAPES[last] === SHAPE_CHILD; last += 3) {
    ++count;
  }
  if (first === 0 || SHAPES[last + 2] !== count + (extendsFirst ? 1 : 0) || SHAPES[last + 3] !== SHAPE_DONE) {
    return OTHER_FORM;
  }
  if (SHAPES[last] !== SHAPE_LIST || count !== 1 || KEEPS_NODES) {
    return SHAPES[last] === SHAPE_NODE && !extendsFirst ? MAKES_NODE : OTHER_FORM;
  }
  return !extendsFirst ? STARTS_LIST : SHAPES[first + 7] !== 0 ? EXTENDS_LIST : OTHER_FORM;
}

const FORMS = Uint8Array.from({ length: PRODUCTIONS.length / PRODUCTION_SIZE }, (_, production) =>
  formOf(PRODUCTIONS[production * PRODUCTION_SIZE + PRODUCTION_SHAPE]));

/**
 * A builder. Most tokens are in no tree, and most lists will grow, so they get no term until they are used. Till then
 * the value is the complement of a token's kind, or of the number of tokens plus a list's offset in `growing`.
 */
export class Shaper extends TermStack {
  /** Of the nodes so far. */
  count = 0;
  /** The node that each value without a parent came from. */
  origins = new Numbers();
  nodes = new Nodes();
  /** The value of each node so far, if nodes are kept. */
  earlier = new Numbers();
  /** @type {Int32Array} Beside each value that has no term, its beginning and end. */
  spans = new Int32Array(0);
  /** For each list that has no term, the number of its members and then those. Only the last can grow. */
  growing = new Numbers();
  /** Of the input. A token that ends past this has `makeRoom` called. */
  roomUntil = 0;

  /**
   * @param {ArrayLike<number> | null} concreteFlags For a concrete tree, the flags that say which symbols to hide.
   * @param {number} size Of the input.
   */
  constructor(concreteFlags, size) {
    super();
    this.sampleEnd = Math.floor(size / SAMPLE);
    this.isConcrete = concreteFlags !== null;
    this.symbolFlags = concreteFlags ?? SYMBOL_FLAGS;
  }

  /** @param {number} place Among the values. */
  termAt(place) {
    const value = this.values.items[place];
    if (value >= 0) {
      return value;
    }
    const begin = this.spans[place * 2];
    const end = this.spans[place * 2 + 1];
    return (this.values.items[place] = ~value < TOKEN_COUNT ?
      this.terms.add(TOKEN, ~value, begin, end, 0, 0) : this.finishList(~value - TOKEN_COUNT, begin, end));
  }

  /**
   * @param {number} list An offset in `growing`.
   * @param {number} begin
   * @param {number} end
   */
  finishList(list, begin, end) {
    const { terms, growing } = this;
    const count = growing.items[list];
    for (let i = 1; i <= count; ++i) {
      terms.addChild(growing.items[list + i], 0);
    }
    if (list + count + 1 === growing.count) {
      growing.count = list;
    }
    return terms.add(LIST, 0, begin, end, terms.children.count - count, count);
  }

  /**
   * @param {number} place
   * @param {number} begin
   * @param {number} end
   */
  setSpan(place, begin, end) {
    while (place * 2 + 2 > this.spans.length) {
      this.spans = grown(this.spans);
    }
    this.spans[place * 2] = begin;
    this.spans[place * 2 + 1] = end;
  }

  /**
   * It is called a few times before the sample ends too, since a call that is new to compiled code discards that.
   * @param {number} end
   */
  makeRoom(end) {
    if (end <= this.sampleEnd) {
      this.roomUntil = Math.min(end * 2, this.sampleEnd);
      return;
    }
    this.roomUntil = NOWHERE;
    [this.terms.rows, this.terms.children, this.terms.labels].forEach((numbers) => numbers.reserve(SAMPLE + 3));
  }

  /**
   * @param {number} kind
   * @param {number} name
   * @param {number} base
   */
  gatherFrom(kind, name, base) {
    for (let place = base; place < this.values.count; ++place) {
      this.termAt(place);
    }
    this.gather(kind, name, this.values.count - base);
  }

  /**
   * @param {number} kind
   * @param {number} begin
   * @param {number} end
   */
  pushToken(kind, begin, end) {
    const { values, terms } = this;
    this.setSpan(values.count, begin, end);
    values.push(KEEPS_NODES ? terms.add(TOKEN, kind, begin, end, 0, 0) : ~kind);
    if (end > this.roomUntil) {
      this.makeRoom(end);
    }
  }

  /**
   * A field only labels its value, which it holds in place of a first child, until a node or a list takes it.
   * @param {number} label
   */
  makeField(label) {
    const value = this.values.pop();
    this.settle(value);
    this.values.push(this.terms.add(FIELD, label, 0, 0, value, 0));
  }

  /** @param {number} value */
  isPresent(value) {
    const terms = this.terms;
    const term = terms.kind(value) === FIELD ? terms.firstChild(value) : value;
    return terms.kind(term) !== NULL && (terms.kind(term) !== SPLICE || terms.childCount(term) > 0);
  }

  /** @param {number} count */
  gatherPresent(count) {
    const values = this.values;
    const first = (values.count -= count);
    for (let i = first; i < first + count; ++i) {
      if (this.isPresent(values.items[i])) {
        values.push(values.items[i]);
      }
    }
    if (values.count === first) {
      values.push(NULL_TERM);
    } else {
      this.gather(LIST, 0, values.count - first);
    }
  }

  append() {
    const last = this.values.pop();
    if (this.isPresent(last)) {
      const whole = this.topValue();
      const kind = this.terms.kind(whole);
      if (kind !== TOKEN && kind !== TEXT) {
        this.recast(SPLICE, 0);
      }
      this.values.push(last);
      this.gather(kind === NODE ? NODE : LIST, this.terms.name(whole), 2);
    }
  }

  /**
   * The steps that look into the list on top.
   * @param {number} operation
   * @param {number} operand
   */
  openList(operation, operand) {
    const list = this.topValue();
    this.settle(list);
    if (this.terms.kind(list) !== LIST) {
      return;
    }
    if (operation === SHAPE_NAMED) {
      this.recast(NODE, operand);
    } else if (operation === SHAPE_MEMBER || this.terms.childCount(list) === 1) {
      this.values.items[this.values.count - 1] = this.terms.child(list, operand);
    }
  }

  /**
   * Pushes the value of a child of `node`, or null.
   * @param {number} node
   * @param {number} position
   */
  pushInner(node, position) {
    const { nodes, work: backwards } = this;
    while (nodes.get(node, NODE_KIND) === AS_BEFORE) {
      node = nodes.get(node, NODE_BEGIN);
    }
    backwards.count = 0;
    for (let end = node; end > nodes.get(node, NODE_FIRST); end = nodes.get(end - 1, NODE_FIRST)) {
      if (nodes.get(end - 1, NODE_KIND) !== GIVEN_UP) {
        backwards.push(this.earlier.items[end - 1]);
      }
    }
    this.values.push(position < backwards.count ? backwards.items[backwards.count - 1 - position] : NULL_TERM);
  }

  /**
   * The values of the node's children are those from `base` to `end`.
   * @param {number} step
   * @param {number} base
   * @param {number} end
   */
  runStep(step, base, end) {
    const { values, terms } = this;
    const operand = SHAPES[step + 1];
    switch (SHAPES[step]) {
      case SHAPE_CHILD:
        return values.push(this.termAt(base + operand));
      case SHAPE_NODE:
        return this.gather(NODE, operand, SHAPES[step + 2]);
      case SHAPE_LIST:
        return this.gather(LIST, operand, SHAPES[step + 2]);
      case SHAPE_TEXT:
        return this.gather(TEXT, operand, SHAPES[step + 2]);
      case SHAPE_SPLICE: {
        const kind = terms.kind(this.topValue());
        return kind === LIST || kind === PENDING_LIST || kind === NULL ? this.recast(SPLICE, 0) : undefined;
      }
      case SHAPE_CHILDREN:
        for (let child = base; child < end; child += operand) {
          values.push(this.termAt(child));
        }
        return this.gather(LIST, 0, values.count - end);
      case SHAPE_MEMBER:
      case SHAPE_SOLE:
      case SHAPE_NAMED:
        return this.openList(SHAPES[step], operand);
      case SHAPE_FIELD:
        return this.makeField(operand);
      case SHAPE_PRESENT:
        return this.gatherPresent(SHAPES[step + 2]);
      case SHAPE_OTHERWISE: {
        const second = values.pop();
        const first = values.pop();
        return values.push(terms.kind(first) === NULL ? second : first);
      }
      case SHAPE_INNER:
        return this.pushInner(base < end ? this.origins.items[base] : this.count, operand);
      case SHAPE_APPENDED:
        return this.append();
      default:
        return values.push(NULL_TERM);
    }
  }

  /**
   * Gives the value at `place` its term. Returns false if that is a splice, or has some to gather.
   * @param {number} place
   */
  isPlain(place) {
    return this.terms.kind(this.termAt(place)) < SPLICE;
  }

  /**
   * As `shapeParent`, for MAKES_NODE. Returns false if the steps must be run after all.
   * @param {number} first
   * @param {number} base
   */
  makeNode(first, base) {
    const { values, terms } = this;
    let last = first;
    for (; SHAPES[last] === SHAPE_CHILD; last += 3) {
      if (!this.isPlain(base + SHAPES[last + 1])) {
        return false;
      }
    }
    const firstChild = terms.children.count;
    for (let step = first; step < last; step += 3) {
      terms.addChild(values.items[base + SHAPES[step + 1]], 0);
    }
    values.count = base;
    values.push(terms.add(NODE, SHAPES[last + 1], this.begin, this.end, firstChild, SHAPES[last + 2]));
    return true;
  }

  /**
   * The same, for a list that starts with the value at `place`, or is extended by it.
   * @param {number} place
   * @param {number} base
   * @param {boolean} starts
   */
  growList(place, base, starts) {
    const { values, growing } = this;
    if (!this.isPlain(place)) {
      return false;
    }
    const list = starts ? growing.count : ~values.items[base] - TOKEN_COUNT;
    if (starts) {
      growing.push(0);
    } else if (list < 0 || list + growing.items[list] + 1 !== growing.count) {
      return false;
    }
    growing.push(values.items[place]);
    ++growing.items[list];
    values.items[base] = ~(TOKEN_COUNT + list);
    values.count = base + 1;
    this.setSpan(base, this.begin, this.end);
    return true;
  }

  /**
   * Replaces the values of a node's children, which start at `base`, by its own.
   * @param {number} production
   * @param {number} base
   */
  shapeParent(production, base) {
    const { values, terms } = this;
    const end = values.count;
    let step = PRODUCTIONS[production + PRODUCTION_SHAPE];
    if (this.isConcrete || step === 0) {
      const left = PRODUCTIONS[production + PRODUCTION_LEFT];
      this.gatherFrom((this.symbolFlags[left] & IS_HIDDEN) !== 0 ? SPLICE : NODE, left, base);
      return;
    }
    const form = FORMS[production / PRODUCTION_SIZE];
    const starts = form === STARTS_LIST;
    if (form === MAKES_NODE ? this.makeNode(step, base) :
      form !== OTHER_FORM && this.growList(base + SHAPES[step + (starts ? 1 : 7)], base, starts)) {
      return;
    }
    const firstNew = (this.lowestFlattened = terms.rows.count);
    const childCount = terms.children.count;
    for (; SHAPES[step] !== SHAPE_DONE; step += 3) {
      this.runStep(step, base, end);
    }
    const value = (values.items[base] = this.topValue());
    values.count = base + 1;
    // A shape that only passes on a value leaves nothing behind of what it made on the way.
    if (value < firstNew && this.lowestFlattened === firstNew) {
      terms.rows.count = firstNew;
      terms.children.count = childCount;
      terms.labels.count = HAS_LABELS ? childCount : 0;
    }
  }

  /**
   * @param {number} kind
   * @param {number} first
   * @param {number} begin
   * @param {number} end
   */
  add(kind, first, begin, end) {
    const { values, origins } = this;
    let base = origins.count;
    while (base > 0 && origins.items[base - 1] >= first) {
      --base;
    }
    if (kind >= TOKEN_COUNT) {
      this.begin = begin;
      this.end = end;
      this.shapeParent((kind - TOKEN_COUNT) * PRODUCTION_SIZE, base);
    } else if (kind >= 0) {
      this.pushToken(kind, begin, end);
    } else if (kind === AS_BEFORE) {
      values.push(this.earlier.items[begin]);
    } else {
      values.count = base;
    }
    origins.count = base;
    if (kind !== GIVEN_UP) {
      origins.push(this.count);
    }
    if (KEEPS_NODES) {
      this.earlier.push(base < values.count ? values.items[base] : NULL_TERM);
    }
    ++this.count;
  }

  /** What the parser is to give its nodes to. */
  builder() {
    return KEEPS_NODES ? this.nodes : this;
  }

  finish() {
    const nodes = this.nodes;
    for (let i = 0; i < nodes.count; ++i) {
      this.add(nodes.get(i, NODE_KIND), nodes.get(i, NODE_FIRST), nodes.get(i, NODE_BEGIN), nodes.get(i, NODE_END));
    }
    this.gatherFrom(NODE, 0, 0);
    this.terms.top = this.topValue();
    return this.terms;
  }
}
