// Characters in UTF-8 text.

export const NEWLINE = 10;
export const utf8Encoder = new TextEncoder();
export const utf8Decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/**
 * The length of the well-formed character at `at`, or 0. `at` must be before `size`.
 * @param {Uint8Array} text
 * @param {number} at
 * @param {number} size
 */
export function characterLength(text, at, size) {
  const lead = text[at];
  if (lead < 0x80) {
    return 1;
  }
  const length = 2 + (lead >= 0xe0 ? 1 : 0) + (lead >= 0xf0 ? 1 : 0);
  if (lead < 0xc2 || lead > 0xf4 || size - at < length) {
    return 0;
  }
  for (let i = 1; i < length; ++i) {
    if ((text[at + i] & 0xc0) !== 0x80) {
      return 0;
    }
  }
  const second = text[at + 1];
  const isOverlong = (lead === 0xe0 && second < 0xa0) || (lead === 0xf0 && second < 0x90);
  const isNoCharacter = (lead === 0xed && second > 0x9f) || (lead === 0xf4 && second > 0x8f);
  return isOverlong || isNoCharacter ? 0 : length;
}

/**
 * Where the character at `at` ends. A stray byte counts as one character.
 * @param {Uint8Array} text
 * @param {number} at
 * @param {number} size
 */
export function nextCharacter(text, at, size) {
  return at + (characterLength(text, at, size) || 1);
}

/**
 * @param {Uint8Array} text
 * @param {number} at
 * @param {number} end
 * @param {number} count
 */
export function skipCharacters(text, at, end, count) {
  for (; count > 0 && at < end; --count) {
    at = nextCharacter(text, at, end);
  }
  return at;
}

/**
 * Where the character that holds the byte at `at` starts.
 * @param {Uint8Array} text
 * @param {number} at
 */
export function characterStart(text, at) {
  for (let back = 1; back < 4 && back <= at; ++back) {
    if (characterLength(text, at - back, text.length) > back) {
      return at - back;
    }
  }
  return at;
}
