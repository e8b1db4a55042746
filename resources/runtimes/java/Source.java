package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** An input. The runtime counts bytes of UTF-8, while the caller's indices are those of what it gave. */
class Source {
    /** The UTF-16 index of every so many bytes is kept. */
    private static final int INDEX_STRIDE = 32;

    /** Of its file. */
    final String name;
    /** What tokens say that they come from. */
    String resource;
    /** Without the byte order mark. */
    byte[] text;
    /** If there are any, they are taken in place of the lexer's. */
    Lexeme.Row tokens;
    /** Why the lexer stopped short of the end. Null unless it did. */
    Failure lexicalError;
    /** Whether the text was put together from tokens, so that its lines are not worth showing. */
    boolean isMadeUp;
    /** If the export has a trace. */
    boolean isTraced = true;
    /** The caller's index of the text's first byte. */
    private int firstIndex;
    private boolean countsBytes = true;
    // These are found when they are first needed, perhaps by several threads that share a tree.
    private volatile List<Landmark> landmarks;
    private volatile int[] indices;

    Source(byte[] bytes, String name) {
        checkSize(bytes.length);
        boolean hasMark = bytes.length >= 3 && Utf8.length(bytes, 0, 3) == 3 && Utf8.codePoint(bytes, 0, 3) == 0xFEFF;
        this.name = name;
        resource = name.substring(name.lastIndexOf('/') + 1);
        firstIndex = hasMark ? 3 : 0;
        text = hasMark ? Arrays.copyOfRange(bytes, 3, bytes.length) : bytes;
    }

    Source(String string) {
        this(Utf8.encode(wellFormed(string)), "<text>");
        firstIndex /= 3;
        countsBytes = text.length + firstIndex == string.length();
    }

    static void checkSize(long size) {
        if (size > INPUT_LIMIT) {
            throw new IllegalArgumentException("it is larger than the limit of " + (INPUT_LIMIT >> 20) + " MiB");
        }
    }

    /** Encoding would turn half of a surrogate pair into a question mark. */
    private static String wellFormed(String string) {
        for (int at = 0; at < string.length(); ++at) {
            if (Character.isSurrogate(string.charAt(at))
                && !Character.isSupplementaryCodePoint(string.codePointAt(at++))) {
                return string.replaceAll("\\p{Cs}", "\uFFFD");
            }
        }
        return string;
    }

    /** The UTF-16 units of the character that begins at this offset. */
    private int unitsAt(int offset) {
        return Utf8.continues(text[offset]) ? 0 : (text[offset] & 0xF0) == 0xF0 ? 2 : 1;
    }

    private int[] findIndices() {
        int[] found = new int[text.length / INDEX_STRIDE + 1];
        found[0] = firstIndex;
        for (int at = 0, index = firstIndex; at < text.length;) {
            index += unitsAt(at++);
            if (at % INDEX_STRIDE == 0) {
                found[at / INDEX_STRIDE] = index;
            }
        }
        return found;
    }

    final int indexAt(int offset) {
        if (countsBytes) {
            return offset + firstIndex;
        }
        if (indices == null) {
            indices = findIndices();
        }
        int index = indices[offset / INDEX_STRIDE];
        for (int at = offset - offset % INDEX_STRIDE; at < offset; ++at) {
            index += unitsAt(at);
        }
        return index;
    }

    final int offsetAt(int index) {
        return countsBytes ? Math.max(index - firstIndex, 0)
            : Utf8.start(text, Landmark.lastThat(text.length + 1, offset -> indexAt(offset) <= index));
    }

    final String slice(int begin, int end) {
        return Utf8.decode(text, begin, end);
    }

    Landmark placeAt(int offset) {
        if (landmarks == null) {
            landmarks = Landmark.allOf(text, resource);
        }
        List<Landmark> marks = landmarks;
        int last = Landmark.lastThat(marks.size(), mark -> marks.get(mark).offset() <= offset);
        return marks.get(last).countOn(text, offset, offset);
    }

    final Token tokenAt(int kind, int begin, int end) {
        Landmark place = placeAt(begin);
        return new Token(NAMES[kind], slice(begin, end), indexAt(begin), indexAt(end), place.line(), place.column());
    }

    /** Replaces the text by that of these tokens. */
    final void makeUp(List<Listed> listed) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        List<Landmark> marks = new ArrayList<>(List.of(new Landmark(0, 1, 1, resource)));
        tokens = new Lexeme.Row();
        for (Listed token : listed) {
            // A blank between two tokens gives even an empty one an offset of its own.
            if (marks.size() > 1) {
                bytes.write(' ');
            }
            marks.add(new Landmark(bytes.size(), token.line(), token.column(), token.resource()));
            tokens.add(token.kind(), bytes.size(), bytes.size() + token.text().length);
            bytes.writeBytes(token.text());
        }
        text = bytes.toByteArray();
        tokens.add(END_TOKEN, text.length, text.length);
        landmarks = marks;
        firstIndex = 0;
        countsBytes = true;
        isMadeUp = true;
    }

    /** The file that an offset came from, and the offset there. */
    Origin originOf(int offset) {
        return new Origin(this, offset);
    }

    record Listed(int kind, byte[] text, int line, int column, String resource) { }

    record Origin(Source source, int offset) { }
}
