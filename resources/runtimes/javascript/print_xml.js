// Prints a concrete tree as XML, with all of the input as its text.
import { XML_DECLARATION, writeXmlText, xmlTagOf } from './xml.js';
/** @typedef {import('./walk.js').Walk} Walk */
/** @typedef {import('./writer.js').Writer} Writer */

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
