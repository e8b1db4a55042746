// Where any offset of a text lies, without counting from the start each time.
import { NEWLINE, nextCharacter } from './utf8.js';

const LANDMARK_SPACING = 128;

/**
 * Lines and columns count from 1. A column is one character, a tab too.
 * @typedef {{offset: number, line: number, column: number, resource: string}} Landmark
 */

/**
 * Counts on to the first character that starts at `until` or later. The text ends at `size`.
 * @param {Landmark} mark
 * @param {Uint8Array} text
 * @param {number} until
 * @param {number} size
 * @returns {Landmark}
 */
export function countOn({ offset, line, column, resource }, text, until, size) {
  for (; offset < until; offset = nextCharacter(text, offset, size)) {
    line += text[offset] === NEWLINE ? 1 : 0;
    column = text[offset] === NEWLINE ? 1 : column + 1;
  }
  return { offset, line, column, resource };
}

/**
 * @param {Uint8Array} text
 * @param {string} resource
 */
export function landmarksOf(text, resource) {
  const marks = [{ offset: 0, line: 1, column: 1, resource }];
  for (let mark = marks[0]; text.length - mark.offset > LANDMARK_SPACING; marks.push(mark)) {
    mark = countOn(mark, text, mark.offset + LANDMARK_SPACING, text.length);
  }
  return marks;
}

/**
 * Of the numbers below `count`, the last for which `holds`, which it does for 0 and for none after the first miss.
 * @param {number} count
 * @param {(index: number) => boolean} holds
 */
export function lastThat(count, holds) {
  let last = 0;
  for (; count > 1; count -= count >> 1) {
    last += holds(last + (count >> 1)) ? count >> 1 : 0;
  }
  return last;
}
