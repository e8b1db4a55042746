package parsewright;

import java.util.Arrays;

/** An array that grows. */
final class Numbers {
    private static final int[] NONE = {};

    int[] items = NONE;
    int count;

    /** A copy with about twice the room. */
    static int[] grown(int[] items) {
        return Arrays.copyOf(items, (int) Math.min(items.length * 2L + 16, Integer.MAX_VALUE));
    }

    void push(int number) {
        if (count == items.length) {
            items = grown(items);
        }
        items[count++] = number;
    }

    /** Makes room for so many times the numbers so far. */
    void reserve(int factor) {
        long size = (long) count * factor;
        if (size > items.length && size < Integer.MAX_VALUE) {
            items = Arrays.copyOf(items, (int) size);
        }
    }

    int pop() {
        return items[--count];
    }

    /** Adds a row of at most 16 numbers, for the caller to fill. Returns its offset. */
    int addRow(int size) {
        int row = count;
        if (row > items.length - size) {
            items = grown(items);
        }
        count = row + size;
        return row;
    }
}
