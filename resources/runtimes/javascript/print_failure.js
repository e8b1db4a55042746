// The parts of an error message: what was found, what was expected, and where.
import { Failure, Status } from './failure.js';
import { MESSAGES, NAMES, SYMBOL_FLAGS } from './grammar.js';
import { END_TOKEN, IS_LITERAL } from './tables.js';
import { NEWLINE, characterStart, nextCharacter, skipCharacters, utf8Decoder } from './utf8.js';
import { written } from './writer.js';

// In characters. Longer text is cut.
export const LONGEST_QUOTE = 40;
// if MAIN
const LONGEST_LEAD = 100, LONGEST_EXCERPT = 200;
// end if

/**
 * The errors of a run, or its warning about what it left unread. A lexer that works on bytes may stop inside a
 * character, so they are widened to whole ones.
 * @param {Failure} outcome
 * @param {Uint8Array} text
 */
export function problemsOf(outcome, text) {
  if (outcome.status === Status.OK) {
    return outcome.begin < text.length ? [new Failure(Status.UNREAD_TEXT, 0, outcome.begin, text.length)] : [];
  }
  const errors = outcome.withLater();
  for (const error of errors.filter(({ begin, end }) => begin < end)) {
    error.begin = characterStart(text, error.begin);
    error.end = nextCharacter(text, characterStart(text, error.end - 1), text.length);
  }
  return errors;
}

/**
 * @param {Failure} failure
 * @param {Uint8Array} text
 */
function describeFound({ status, subject, begin, end }, text) {
  if (status === Status.INVALID_UTF8) {
    return `0x${text[begin].toString(16)}`;
  }
  const isToken = status === Status.UNEXPECTED_TOKEN || status === Status.INCOMPLETE;
  if (begin === end || (isToken && (SYMBOL_FLAGS[subject] & IS_LITERAL) !== 0)) {
    return NAMES[isToken ? subject : END_TOKEN];
  }
  const cut = skipCharacters(text, begin, end, LONGEST_QUOTE);
  const quote = written((writer) => writer.quoted(text, begin, cut));
  return `${isToken ? `${NAMES[subject]} ` : ''}${quote}${cut < end ? '...' : ''}`;
}

/**
 * @param {string} wording With %1 and %2.
 * @param {string} first
 */
export function worded(wording, first, second = '') {
  return wording.replace(/%[12]/g, (mark) => (mark === '%1' ? first : second));
}

/**
 * @param {Failure} failure
 * @param {Uint8Array} text
 */
export function messageOf(failure, text) {
  const names = failure.status === Status.REJECTED_WITH_MESSAGE ? [failure.subject] : failure.expected;
  return worded(MESSAGES[failure.status], describeFound(failure, text), names.map((name) => NAMES[name]).join(', '));
}

// if MAIN
/**
 * Control characters would steer a terminal, so they show as U+FFFD.
 * @param {string} text
 */
export function printable(text) {
  return text.replace(/\p{Cc}/gu, '\ufffd');
}

/**
 * The line of `begin`, and under it a caret and tildes up to `end`.
 * @param {Uint8Array} text
 * @param {number} column
 * @param {number} begin
 * @param {number} end
 */
export function excerptOf(text, column, begin, end) {
  const size = text.length;
  const hidden = Math.max(column - LONGEST_LEAD, 0);
  const first = skipCharacters(text, text.subarray(0, begin).lastIndexOf(NEWLINE) + 1, size, hidden);
  const limit = skipCharacters(text, first, size, LONGEST_EXCERPT);
  let line = hidden > 0 ? ' ...' : '    ';
  let last = first;
  while (last < limit && text[last] !== NEWLINE && !(text[last] === 13 && text[last + 1] === NEWLINE)) {
    const character = utf8Decoder.decode(text.subarray(last, (last = nextCharacter(text, last, size))));
    line += character === '\t' ? character : printable(character);
  }
  line += last === limit && last < size && text[last] !== NEWLINE ? '...\n    ' : '\n    ';
  let at = first;
  for (; at < begin; at = nextCharacter(text, at, size)) {
    line += text[at] === 9 ? '\t' : ' ';
  }
  line += '^';
  while (at < last && (at = nextCharacter(text, at, size)) < end && at < last) {
    line += '~';
  }
  return `${line}\n`;
}
// end if
