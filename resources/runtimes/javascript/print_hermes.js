// Prints tokens, parse trees and abstract trees as Hermes does.
import { NAMES, PRINTS_OLD_HERMES_TOKENS } from './grammar.js';
import { LIST, NODE, TEXT, TOKEN } from './terms.js';
import { utf8Encoder } from './utf8.js';
/** @typedef {import('./source.js').Source} Source */
/** @typedef {import('./walk.js').Walk} Walk */
/** @typedef {import('./writer.js').Writer} Writer */

/**
 * @param {Source} source
 * @param {number} begin
 * @param {number} end
 */
function base64Of(source, begin, end) {
  return Buffer.from(source.text.subarray(begin, end)).toString('base64');
}

/**
 * @param {Source} source
 * @param {number} kind
 * @param {number} begin
 * @param {number} end
 */
function hermesToken(source, kind, begin, end) {
  const { resource, line, column } = source.placeAt(begin);
  const text = base64Of(source, begin, end);
  return PRINTS_OLD_HERMES_TOKENS ?
    `<${NAMES[kind]} (line ${line} col ${column}) \`${text}\`>` :
    `<${resource}:${line}:${column} ${NAMES[kind]} "${text}">`;
}

/**
 * @param {Writer} writer
 * @param {Source} source
 */
export function printHermesTokens(writer, source) {
  let count = 0;
  for (const { kind, begin, end } of source.eachToken()) {
    if (!PRINTS_OLD_HERMES_TOKENS) {
      writer.text(`${hermesToken(source, kind, begin, end)}\n`);
      continue;
    }
    const { resource, line, column } = source.placeAt(begin);
    writer.text(`${count++ === 0 ? '[' : ','}\n    {"terminal": `);
    writer.quotedName(kind);
    writer.text(', "resource": ');
    writer.quoted(utf8Encoder.encode(resource));
    writer.text(`, "line": ${line}, "col": ${column}, "source_string": "${base64Of(source, begin, end)}"}`);
  }
  if (PRINTS_OLD_HERMES_TOKENS) {
    writer.text(count === 0 ? '[]\n' : '\n]\n');
  }
}

/**
 * @param {Writer} writer
 * @param {Walk} walk
 * @param {Source} source
 * @param {boolean} isConcrete
 */
export function printHermesTree(writer, walk, source, isConcrete) {
  for (const terms = walk.terms; walk.next(); ) {
    const { term, depth, position, label } = walk;
    const kind = terms.kind(term);
    const newLine = `\n${'  '.repeat(depth)}`;
    if (!walk.isEntering) {
      const closer = kind === NODE ? ')' : kind === LIST ? ']' : '';
      const emptyBody = kind !== NODE ? '' : isConcrete ? ' ' : `\n${newLine}`;
      writer.text((terms.childCount(term) > 0 ? newLine : emptyBody) + closer);
      continue;
    }
    writer.text(position > 0 ? `,${newLine}` : depth > 0 ? newLine : '');
    writer.text(label !== 0 ? `${NAMES[label]}=` : '');
    if (kind === TOKEN) {
      writer.text(hermesToken(source, terms.name(term), terms.begin(term), terms.end(term)));
    } else if (kind === TEXT) {
      writer.quotedName(terms.name(term));
    } else {
      writer.text(kind === NODE ? `(${NAMES[terms.name(term)]}:` : kind === LIST ? '[' : 'None');
    }
  }
}
