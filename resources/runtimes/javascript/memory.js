// Arrays that grow.

/**
 * A copy with more room.
 * @param {Int32Array} items
 */
export function grown(items, size = items.length * 2 + 16) {
  const larger = new Int32Array(size);
  larger.set(items);
  return larger;
}

const NO_ITEMS = new Int32Array(0);

export class Numbers {
  /** @type {Int32Array} */
  items = NO_ITEMS;
  count = 0;

  /** @param {number} number */
  push(number) {
    if (this.count === this.items.length) {
      this.items = grown(this.items);
    }
    this.items[this.count++] = number;
  }

  /** @param {number} factor How many times the numbers so far are expected. */
  reserve(factor) {
    if (this.count * factor > this.items.length) {
      this.items = grown(this.items, this.count * factor);
    }
  }

  pop() {
    return this.items[--this.count];
  }

  /**
   * Adds a row of at most 16 numbers, for the caller to fill. Returns its offset.
   * @param {number} size
   */
  addRow(size) {
    const row = this.count;
    if (row + size > this.items.length) {
      this.items = grown(this.items);
    }
    this.count = row + size;
    return row;
  }
}
