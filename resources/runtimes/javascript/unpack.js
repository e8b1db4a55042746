// Reads the grammar's arrays out of text.

/**
 * Numbers are in base 32. A last digit counts from '0', and those before it from ']'. A number that ends in '!'
 * says how many times to append the number that stands last but one.
 * @param {Uint16Array | Int32Array} numbers
 * @param {string[]} lines
 */
export function unpack(numbers, lines) {
  const packed = lines.join('');
  for (let at = 0, count = 0, value = 0; at < packed.length; ++at) {
    const code = packed.charCodeAt(at);
    if (code >= 0x5d) {
      value = value * 32 + code - 0x5d;
    } else if (code >= 0x30) {
      numbers[count++] = value * 32 + code - 0x30;
      value = 0;
    } else {
      for (; value > 0; --value, ++count) {
        numbers[count] = numbers[count - 2];
      }
    }
  }
  return numbers;
}
