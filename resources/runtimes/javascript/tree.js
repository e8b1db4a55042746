// The tree, its nodes and errors, as the caller sees them. The declarations document them.
import { Status } from './failure.js';
import { NAMES } from './grammar.js';
import { messageOf, problemsOf } from './print_failure.js';
import { printJson, printTerm } from './print_tree.js';
import { run } from './run.js';
import { Shaper } from './shaper.js';
import { NODE, NULL_TERM, TEXT } from './terms.js';
import { Walk } from './walk.js';
import { written } from './writer.js';
/** @typedef {import('./failure.js').Failure} Failure */
/** @typedef {import('./source.js').Source} Source */
/** @typedef {import('./terms.js').Terms} Terms */

/** @type {readonly ('token' | 'node' | 'list' | 'text' | 'null')[]} By the kind of a term. */
const KIND_NAMES = ['token', 'node', 'list', 'text', 'null'];

export class Token {
  #source;
  #begin;
  #end;

  /**
   * @param {Source} source
   * @param {string} name
   * @param {number} begin
   * @param {number} end
   */
  constructor(source, name, begin, end) {
    this.name = name;
    this.begin = source.indexAt(begin);
    this.end = source.indexAt(end);
    this.#source = source;
    this.#begin = begin;
    this.#end = end;
  }

  get text() {
    return this.#source.slice(this.#begin, this.#end);
  }

  get line() {
    return this.#source.placeAt(this.#begin).line;
  }

  get column() {
    return this.#source.placeAt(this.#begin).column;
  }
}

/** A view of a term. */
export class Node {
  #source;
  #terms;
  #term;

  /**
   * @param {Source} source
   * @param {Terms} terms
   * @param {number} term
   */
  constructor(source, terms, term) {
    this.#source = source;
    this.#terms = terms;
    this.#term = term;
  }

  get kind() {
    return KIND_NAMES[this.#terms.kind(this.#term)];
  }

  get name() {
    return this.#terms.kind(this.#term) <= NODE ? NAMES[this.#terms.name(this.#term)] : '';
  }

  get text() {
    const terms = this.#terms;
    const term = this.#term;
    return terms.kind(term) === TEXT ? NAMES[terms.name(term)] : this.#source.slice(terms.begin(term), terms.end(term));
  }

  get begin() {
    return this.#source.indexAt(this.#terms.begin(this.#term));
  }

  get end() {
    return this.#source.indexAt(this.#terms.end(this.#term));
  }

  get line() {
    return this.#source.placeAt(this.#terms.begin(this.#term)).line;
  }

  get column() {
    return this.#source.placeAt(this.#terms.begin(this.#term)).column;
  }

  get childCount() {
    return this.#terms.childCount(this.#term);
  }

  get children() {
    /** @type {Node[]} */
    const children = [];
    for (let position = 0, count = this.childCount; position < count; ++position) {
      children.push(this.child(position));
    }
    return children;
  }

  get labels() {
    return Array.from({ length: this.childCount }, (_, position) => {
      const label = this.#terms.label(this.#term, position);
      return label === 0 ? null : NAMES[label];
    });
  }

  /**
   * @param {number | string} which
   * @returns {Node}
   */
  child(which) {
    const position = typeof which === 'string' ? this.labels.indexOf(which) : which;
    if (!(Number.isInteger(position) && position >= 0 && position < this.childCount)) {
      throw new RangeError(`${this.name || this.kind} has no child ${which}`);
    }
    return new Node(this.#source, this.#terms, this.#terms.child(this.#term, position));
  }

  toString() {
    return written((writer) => printTerm(writer, new Walk(this.#terms, this.#term), this.#source.text));
  }

  toJsonText() {
    return written((writer) => printJson(writer, new Walk(this.#terms, this.#term), this.#source.text));
  }
}

/** @typedef {{root: Node, warnings: ParseError[]}} Tree */

export class ParseError extends Error {
  name = 'ParseError';
  /** @type {ParseError[]} */
  later = [];
  /** @type {Node | null} */
  root = null;

  /**
   * @param {Source} source
   * @param {Failure} failure
   */
  constructor(source, failure) {
    const { line, column } = source.placeAt(failure.begin);
    const reason = messageOf(failure, source.text);
    super(`${line}:${column}: ${reason}`);
    this.reason = reason;
    this.line = line;
    this.column = column;
    this.begin = source.indexAt(failure.begin);
    this.end = source.indexAt(failure.end);
    this.found = failure.status === Status.UNEXPECTED_TOKEN ? NAMES[failure.subject] : null;
    this.expected = failure.expected.map((token) => NAMES[token]);
  }
}

/**
 * @param {Source} source
 * @param {Terms} terms
 */
export function rootOf(source, terms) {
  return new Node(source, terms, terms.childCount(terms.top) > 0 ? terms.child(terms.top, 0) : NULL_TERM);
}

/**
 * Returns a run's warnings, or throws its first error.
 * @param {Source} source
 * @param {Failure} outcome
 * @param {Terms | null} terms
 */
export function warningsOf(source, outcome, terms) {
  const problems = problemsOf(outcome, source.text).map((failure) => new ParseError(source, failure));
  if (outcome.status === Status.OK) {
    return problems;
  }
  problems[0].later = problems.slice(1);
  problems[0].root = terms && rootOf(source, terms);
  throw problems[0];
}

/**
 * The terms are null unless the input was accepted, or the parser recovered from all its errors.
 * @param {Source} source
 * @param {ArrayLike<number> | null} concreteFlags
 */
export function runAndShape(source, concreteFlags) {
  const shaper = new Shaper(concreteFlags, source.text.length);
  const outcome = run(source, shaper.builder());
  return { outcome, terms: outcome.hasTree() ? shaper.finish() : null };
}

/**
 * Throws the first error.
 * @param {Source} source
 * @param {ArrayLike<number> | null} concreteFlags
 */
export function shapeOrThrow(source, concreteFlags) {
  const { outcome, terms } = runAndShape(source, concreteFlags);
  return { warnings: warningsOf(source, outcome, terms), terms: /** @type {Terms} */ (terms) };
}
