package parsewright;

import static parsewright.Grammar.*;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;

/** The program's inputs. */
final class InputFiles {
    private InputFiles() { }

    /** A byte order mark tells UTF-16 from UTF-8. The path may be `-`. Throws an UncheckedIOException. */
    static Source read(String path, String name) {
        try (InputStream stream = "-".equals(path) ? System.in : new FileInputStream(path)) {
            Source.checkSize(new File(path).length());
            byte[] bytes = stream.readNBytes(INPUT_LIMIT + 1);
            int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
            if (mark == 0xFFFE || mark == 0xFEFF) {
                bytes = Utf8.encode(StandardCharsets.UTF_16.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
            }
            return new Source(bytes, name);
        } catch (IOException | IllegalArgumentException error) {
            String cause = error instanceof CharacterCodingException ? "it is not valid UTF-16"
                : error.getMessage().replaceFirst("(?s).* \\((.*)\\)$", "$1");
            throw new UncheckedIOException("cannot read " + path + ": " + cause, new IOException(error));
        }
    }

    /** What is wrong with an input, other than its syntax. */
    static final class Fault extends RuntimeException {
        private static final long serialVersionUID = 1;

        final transient Source source;
        final int begin;
        final int end;

        Fault(String message, Source source, int begin, int end) {
            super(message);
            this.source = source;
            this.begin = begin;
            this.end = end;
        }
    }
}
