package parsewright;

import java.nio.charset.StandardCharsets;

/** Characters in UTF-8 text. */
final class Utf8 {
    private Utf8() { }

    static byte[] encode(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static String decode(byte[] text, int begin, int end) {
        return new String(text, begin, end - begin, StandardCharsets.UTF_8);
    }

    static boolean continues(byte value) {
        return (value & 0xC0) == 0x80;
    }

    /** The length of the well-formed character at `at`, or 0. `at` must be before `size`. */
    static int length(byte[] text, int at, int size) {
        int lead = text[at] & 0xFF;
        if (lead < 0x80) {
            return 1;
        }
        int length = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
        if (lead < 0xC2 || lead > 0xF4 || size - at < length) {
            return 0;
        }
        for (int i = 1; i < length; ++i) {
            if (!continues(text[at + i])) {
                return 0;
            }
        }
        int second = text[at + 1] & 0xFF;
        boolean isOverlong = lead == 0xE0 && second < 0xA0 || lead == 0xF0 && second < 0x90;
        boolean isNoCharacter = lead == 0xED && second > 0x9F || lead == 0xF4 && second > 0x8F;
        return isOverlong || isNoCharacter ? 0 : length;
    }

    /** The well-formed character of this length. */
    static int codePoint(byte[] text, int at, int length) {
        int character = length == 1 ? text[at] : text[at] & 0x7F >> length;
        for (int i = 1; i < length; ++i) {
            character = character << 6 | text[at + i] & 0x3F;
        }
        return character;
    }

    /** Where the character at `at` ends. A stray byte counts as one character. */
    static int next(byte[] text, int at, int size) {
        return at + Math.max(length(text, at, size), 1);
    }

    static int skip(byte[] text, int from, int end, int count) {
        int at = from;
        for (int i = 0; i < count && at < end; ++i) {
            at = next(text, at, end);
        }
        return at;
    }

    /** Where the character that holds the byte at `at` starts. */
    static int start(byte[] text, int at) {
        for (int back = 1; back < 4 && back <= at; ++back) {
            if (length(text, at - back, text.length) > back) {
                return at - back;
            }
        }
        return at;
    }
}
