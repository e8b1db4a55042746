// Names and text in XML.
import { NAMES, SYMBOL_FLAGS } from './grammar.js';
import { IS_LITERAL } from './tables.js';
import { characterLength, nextCharacter } from './utf8.js';
/** @typedef {import('./writer.js').Writer} Writer */

const XML_TEXT_ESCAPES = new Map([[0x26, '&amp;'], [0x3c, '&lt;'], [0x3e, '&gt;']]);
const XML_ATTRIBUTE_ESCAPES = new Map([
  [0x26, '&amp;'], [0x3c, '&lt;'], [0x22, '&quot;'], [9, '&#9;'], [10, '&#10;'], [13, '&#13;'],
]);
export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';

/**
 * What XML cannot hold becomes U+FFFD.
 * @param {Writer} writer
 * @param {Uint8Array} text
 * @param {number} begin
 * @param {number} end
 * @param {boolean} isAttribute
 */
export function writeXmlText(writer, text, begin, end, isAttribute) {
  const escapes = isAttribute ? XML_ATTRIBUTE_ESCAPES : XML_TEXT_ESCAPES;
  for (let at = begin; at < end; at = nextCharacter(text, at, end)) {
    const byte = text[at];
    const length = characterLength(text, at, end);
    const isControl = byte < 0x20 && byte !== 9 && byte !== 10 && byte !== 13;
    const isBanned = length === 0 || isControl || (byte === 0xef && text[at + 1] === 0xbf && text[at + 2] >= 0xbe);
    const escape = isBanned ? '\ufffd' : escapes.get(byte);
    if (escape === undefined) {
      writer.bytes(text, at, at + length);
    } else {
      writer.text(escape);
    }
  }
}
// if XML

/**
 * What a name cannot hold becomes `_`, as do the signs of Latin-1 and the arrows and signs of U+2000 to U+2FFF.
 * @param {number} name
 */
export function xmlTagOf(name) {
  const misfits = /^[\d.-]|[^\w.\-\u00c0-\u1fff\u3000-\u{10ffff}]/gu;
  return (SYMBOL_FLAGS[name] & IS_LITERAL) !== 0 ? 'TOKEN' : NAMES[name].replace(misfits, '_');
}
// end if
