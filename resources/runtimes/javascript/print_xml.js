// Prints a concrete tree as XML, with all of the input as its text.
import { NAMES, SYMBOL_FLAGS } from './grammar.js';
import { IS_LITERAL } from './tables.js';
import { XML_DECLARATION, writeXmlText } from './xml.js';
/** @typedef {import('./walk.js').Walk} Walk */
/** @typedef {import('./writer.js').Writer} Writer */

/**
 * What a name cannot hold becomes `_`, as do the signs of Latin-1 and the arrows and signs of U+2000 to U+2FFF.
 * @param {number} name
 */
function xmlTagOf(name) {
  const misfits = /^[\d.-]|[^\w.\-\u00c0-\u1fff\u3000-\u{10ffff}]/gu;
  return (SYMBOL_FLAGS[name] & IS_LITERAL) !== 0 ? 'TOKEN' : NAMES[name].replace(misfits, '_');
}

/**
 * Skipped text goes as far out as it can. The root holds the input up to `end`.
 * @param {Writer} writer
 * @param {Walk} walk
 * @param {Uint8Array} text
 * @param {number} end
 * @param {boolean} indents
 */
export function printXml(writer, walk, text, end, indents) {
  /** @type {string[]} */
  const tags = [];
  let done = 0;
  writer.text(XML_DECLARATION);
  for (const terms = walk.terms; walk.next(); ) {
    const { term, isEntering, depth } = walk;
    const from = depth === 0 ? 0 : terms.begin(term);
    const to = depth === 0 ? end : terms.end(term);
    const isEmpty = terms.childCount(term) === 0 && from === to;
    const tag = (tags[terms.name(term)] ??= xmlTagOf(terms.name(term)));
    writeXmlText(writer, text, done, isEntering ? from : to, false);
    done = Math.max(done, isEntering ? from : to);
    if (indents && (isEntering || terms.childCount(term) > 0)) {
      writer.text(`\n${'  '.repeat(depth)}`);
    }
    if (isEntering) {
      writer.text(isEmpty ? `<${tag}/>` : `<${tag}>`);
    } else if (!isEmpty) {
      writer.text(`</${tag}>`);
    }
  }
}
