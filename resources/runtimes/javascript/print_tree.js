// Prints a shaped tree as a term or as JSON.
import { NAMES } from './grammar.js';
import { HAS_LABELS } from './tables.js';
import { LIST, NODE, TEXT, TOKEN } from './terms.js';
/** @typedef {import('./terms.js').Terms} Terms */
/** @typedef {import('./walk.js').Walk} Walk */
/** @typedef {import('./writer.js').Writer} Writer */

// By the kind of a term.
const TERM_CLOSERS = ['', ')', ']', '', ''];
const JSON_CLOSERS = ['}', ']}', ']', '', ''];

/**
 * @param {Writer} writer
 * @param {Terms} terms
 * @param {number} term
 */
function openUnnamed(writer, terms, term) {
  if (terms.kind(term) === TEXT) {
    writer.quotedName(terms.name(term));
  } else {
    writer.text(terms.kind(term) === LIST ? '[' : 'null');
  }
}

/**
 * @param {Writer} writer
 * @param {Walk} walk
 * @param {Uint8Array} text
 */
export function printTerm(writer, walk, text) {
  for (const terms = walk.terms; walk.next(); ) {
    const term = walk.term;
    const kind = terms.kind(term);
    if (!walk.isEntering) {
      writer.text(TERM_CLOSERS[kind]);
      continue;
    }
    writer.text(walk.position > 0 ? ', ' : '');
    writer.text(walk.label !== 0 ? `${NAMES[walk.label]}=` : '');
    if (kind === TOKEN) {
      writer.quoted(text, terms.begin(term), terms.end(term));
    } else if (kind === NODE) {
      writer.text(NAMES[terms.name(term)]);
      writer.text('(');
    } else {
      openUnnamed(writer, terms, term);
    }
  }
}

/**
 * @param {Writer} writer
 * @param {Terms} terms
 * @param {number} term
 */
function openJsonObject(writer, terms, term) {
  const isToken = terms.kind(term) === TOKEN;
  writer.text(isToken ? '{"token":' : '{"node":');
  writer.quotedName(terms.name(term));
  writer.text(`,"begin":${terms.begin(term)},"end":${terms.end(term)}`);
  for (let i = 0, count = HAS_LABELS ? terms.childCount(term) : 0; i < count; ++i) {
    writer.text(i === 0 ? ',"labels":[' : ',');
    if (terms.label(term, i) !== 0) {
      writer.quotedName(terms.label(term, i));
    } else {
      writer.text('null');
    }
    writer.text(i + 1 === count ? ']' : '');
  }
  writer.text(isToken ? ',"text":' : ',"children":[');
}

/**
 * @param {Writer} writer
 * @param {Walk} walk
 * @param {Uint8Array} text
 */
export function printJson(writer, walk, text) {
  for (const terms = walk.terms; walk.next(); ) {
    const term = walk.term;
    const kind = terms.kind(term);
    if (!walk.isEntering) {
      writer.text(JSON_CLOSERS[kind]);
      continue;
    }
    writer.text(walk.position > 0 ? ',' : '');
    if (kind === TOKEN || kind === NODE) {
      openJsonObject(writer, terms, term);
    } else {
      openUnnamed(writer, terms, term);
    }
    if (kind === TOKEN) {
      writer.quoted(text, terms.begin(term), terms.end(term));
    }
  }
}
