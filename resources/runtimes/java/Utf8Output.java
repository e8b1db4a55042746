package parsewright;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.function.Consumer;

/** Buffered output of UTF-8. */
final class Utf8Output {
    private static final String ESCAPED = "\"\\\n\r\t\b\f";

    private final OutputStream sink;
    private final byte[] buffer;
    private int used;

    Utf8Output(OutputStream sink, int size) {
        this.sink = sink;
        buffer = new byte[size];
    }

    static String written(Consumer<Utf8Output> print) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Utf8Output output = new Utf8Output(bytes, 256);
        print.accept(output);
        output.flush();
        return bytes.toString(StandardCharsets.UTF_8);
    }

    void flush() {
        int size = used;
        used = 0;
        try {
            sink.write(buffer, 0, size);
            sink.flush();
        } catch (IOException error) {
            throw new UncheckedIOException("cannot write the output: " + error.getMessage(), error);
        }
    }

    Utf8Output bytes(byte[] text, int begin, int end) {
        for (int at = begin; at < end; ++at) {
            if (used == buffer.length) {
                flush();
            }
            buffer[used++] = text[at];
        }
        return this;
    }

    Utf8Output text(String text) {
        byte[] bytes = Utf8.encode(text);
        return bytes(bytes, 0, bytes.length);
    }

    /** As a JSON string. A byte that is no part of a character becomes U+FFFD. */
    Utf8Output quoted(byte[] text, int begin, int end) {
        text("\"");
        for (int at = begin; at < end; at = Utf8.next(text, at, end)) {
            int first = text[at] & 0xFF;
            int length = Utf8.length(text, at, end);
            if (length != 0 && first >= ' ' && first != '"' && first != '\\' && first != 0x7F) {
                bytes(text, at, at + length);
            } else if (ESCAPED.indexOf(first) >= 0) {
                text("\\" + "\"\\nrtbf".charAt(ESCAPED.indexOf(first)));
            } else {
                text("\\u" + HexFormat.of().toHexDigits(first < 0x80 ? first : 0xFFFD, 4));
            }
        }
        return text("\"");
    }

    Utf8Output quoted(String text) {
        byte[] bytes = Utf8.encode(text);
        return quoted(bytes, 0, bytes.length);
    }
}
