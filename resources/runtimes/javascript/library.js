// The module's functions. The declarations document them.
import { giveEvents } from './events.js';
import { Status } from './failure.js';
import { ERROR_TOKEN, NAMES, SYMBOL_FLAGS, TOKEN_COUNT } from './grammar.js';
import { listTokens, run } from './run.js';
import { Lexemes } from './scanner_state.js';
import { Source } from './source.js';
import { END_TOKEN, IS_CONTEXTUAL } from './tables.js';
import { Token, rootOf, shapeOrThrow, warningsOf } from './tree.js';
/** @typedef {import('./events.js').Handler} Handler */
/** @typedef {import('./tree.js').Tree} Tree */

/** @typedef {{tokens?: Iterable<{name: string, begin: number, end: number}>, concrete?: boolean}} Options */

export const tokenNames = Object.freeze(NAMES.slice(1, TOKEN_COUNT));
const tokenKinds = new Map(tokenNames.map((name, index) => [name, index + 1]));

/** @param {string} name */
export function tokenKindOf(name) {
  const kind = tokenKinds.get(name);
  if (kind === undefined || kind === ERROR_TOKEN) {
    throw new RangeError(`the grammar has no token named ${name}`);
  }
  return kind;
}

/**
 * @param {string | Uint8Array} input
 * @param {Options} options
 */
export function sourceOf(input, options) {
  const source = new Source(input);
  if (options.tokens !== undefined) {
    source.tokens = new Lexemes();
    for (const { name, begin, end } of options.tokens) {
      if (!(begin >= 0 && begin <= end && end <= input.length)) {
        throw new RangeError(`the span from ${begin} to ${end} of ${name} is not within the input`);
      }
      source.tokens.add(tokenKindOf(name), source.offsetAt(begin), source.offsetAt(end));
    }
    source.tokens.add(END_TOKEN, source.text.length, source.text.length);
  }
  return source;
}

/**
 * @param {string | Uint8Array} input
 * @param {Options} options
 * @returns {Tree}
 */
export function parse(input, options = {}) {
  const source = sourceOf(input, options);
  const { terms, warnings } = shapeOrThrow(source, options.concrete ? SYMBOL_FLAGS : null);
  return { root: rootOf(source, terms), warnings };
}

/**
 * @param {string | Uint8Array} input
 * @param {Options} options
 */
export function recognize(input, options = {}) {
  const source = sourceOf(input, options);
  return warningsOf(source, run(source, null), null);
}

/**
 * @param {string | Uint8Array} input
 * @param {Handler} handler
 * @param {Options} options
 */
export function stream(input, handler, options = {}) {
  return giveEvents(sourceOf(input, options), handler);
}

/** @param {string | Uint8Array} input */
export function tokenize(input) {
  const source = new Source(input);
  /** @type {Token[]} */
  const tokens = [];
  if (IS_CONTEXTUAL) {
    // Only the parser knows which tokens may come.
    const token = (/** @type {string} */ name, /** @type {number} */ begin, /** @type {number} */ end) =>
      tokens.push(new Token(source, name, source.offsetAt(begin), source.offsetAt(end)));
    giveEvents(source, { token });
    return tokens;
  }
  const lexical = listTokens(source);
  if (lexical.status !== Status.OK) {
    warningsOf(source, lexical, null);
  }
  for (const { kind, begin, end } of source.eachToken()) {
    tokens.push(new Token(source, NAMES[kind], begin, end));
  }
  return tokens;
}
