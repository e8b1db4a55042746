// Prints tokens and a shaped tree as TMeta does.
import { NAMES } from './grammar.js';
import { LIST, NULL, TOKEN } from './terms.js';
/** @typedef {import('./source.js').Source} Source */
/** @typedef {import('./walk.js').Walk} Walk */
/** @typedef {import('./writer.js').Writer} Writer */

/**
 * @param {Writer} writer
 * @param {Walk} walk
 * @param {Uint8Array} text
 */
export function printTmeta(writer, walk, text) {
  for (const terms = walk.terms; walk.next(); ) {
    const { term, depth, position, label } = walk;
    if (!walk.isEntering) {
      continue;
    }
    writer.text(depth > 0 || position > 0 ? '\n' : '');
    writer.text(depth === 0 ? 'root: ' : `${'  '.repeat(depth)}${label !== 0 ? NAMES[label] : `@${position}`}: `);
    if (terms.kind(term) === TOKEN) {
      writer.text("{ '");
      writer.bytes(text, terms.begin(term), terms.end(term));
      writer.text(`' : ${NAMES[terms.name(term)]} }`);
    } else if (terms.kind(term) !== LIST) {
      writer.text(terms.kind(term) === NULL ? '[NIL]' : NAMES[terms.name(term)]);
    }
  }
}

/**
 * @param {Writer} writer
 * @param {Source} source
 */
export function printTmetaTokens(writer, source) {
  for (const { kind, begin, end } of source.eachToken()) {
    const { resource, line, column } = source.placeAt(begin);
    writer.text(`${resource === source.resource ? '' : `${resource}:`}${line}:${column}\t${NAMES[kind]}\t`);
    writer.quoted(source.text, begin, end);
    writer.text('\n');
  }
}
