package parsewright;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Where an offset of a text lies. Lines and columns count from 1. A column is one character, a tab too. */
record Landmark(int offset, int line, int column, String resource) {
    private static final int SPACING = 128;

    /** Enough to find any offset without counting from the start. */
    static List<Landmark> allOf(byte[] text, String resource) {
        Landmark mark = new Landmark(0, 1, 1, resource);
        List<Landmark> marks = new ArrayList<>(List.of(mark));
        while (text.length - mark.offset > SPACING) {
            mark = mark.countOn(text, mark.offset + SPACING, text.length);
            marks.add(mark);
        }
        return List.copyOf(marks);
    }

    /** Of the numbers below `size`, the last that passes. 0 counts as passing, and none after one that fails. */
    static int lastThat(int size, IntPredicate passes) {
        int last = 0;
        for (int count = size; count > 1; count -= count / 2) {
            last += passes.test(last + count / 2) ? count / 2 : 0;
        }
        return last;
    }

    /** Counts on to the first character that starts at `until` or later. The text ends at `size`. */
    Landmark countOn(byte[] text, int until, int size) {
        int at = offset;
        int newLine = line;
        int newColumn = column;
        for (; at < until; at = Utf8.next(text, at, size)) {
            newLine += text[at] == '\n' ? 1 : 0;
            newColumn = text[at] == '\n' ? 1 : newColumn + 1;
        }
        return new Landmark(at, newLine, newColumn, resource);
    }
}
