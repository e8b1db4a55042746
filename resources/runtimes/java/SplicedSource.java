package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Puts the tokens of other files in the place of the tokens that name them. It loads all the files before it
 * splices any, so that repeated inclusion is measured before it is paid for.
 */
final class SplicedSource extends Source {
    // Each is the index of its wording.
    private static final int NAMES_NO_FILE = 0, IS_MISSING = 1, IS_NOT_REGULAR = 2, IS_UNREADABLE = 3, IS_CYCLE = 4;
    private static final int IS_TOO_DEEP = 5, IS_TOO_LARGE = 6;

    private final Map<String, Included> files = new HashMap<>();
    private final List<Piece> pieces = new ArrayList<>();
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private long loadedBytes;

    /** Throws a fault. */
    SplicedSource(Source main) {
        super(new byte[0], main.name);
        resource = name;
        tokens = new Lexeme.Row();
        splice(load(main, 1));
        text = bytes.toByteArray();
        tokens.add(END_TOKEN, text.length, text.length);
    }

    private static String identityOf(String path) {
        try {
            return new File(path).getCanonicalPath();
        } catch (IOException error) {
            return path;
        }
    }

    /** What stands between the first two delimiters. */
    private static String pathIn(String text, String delimiters) {
        int[] characters = text.codePoints().toArray();
        int[] places = IntStream.range(0, characters.length).filter(at -> delimiters.indexOf(characters[at]) >= 0)
            .limit(2).toArray();
        return places.length < 2 ? "" : new String(characters, places[0] + 1, places[1] - places[0] - 1);
    }

    private Included load(Source source, int depth) {
        Included file = new Included(source);
        files.put(identityOf(source.name), file);
        loadedBytes += file.size;
        source.resource = source.name;
        Failure lexical = Run.listTokens(source);
        source.tokens.forEach(token -> {
            if (!INCLUDE_DELIMITERS[token.kind].isEmpty()) {
                Mention mention = new Mention(source, token);
                Included inner = find(mention, depth);
                file.included.add(inner);
                if (inner != null) {
                    file.size += inner.size;
                    file.height = Math.max(file.height, inner.height + 1);
                    mention.checkLimits(file.size, depth + inner.height);
                }
            }
        });
        if (!lexical.isOk()) {
            Failure error = PrintFailure.problemsOf(lexical, source.text).get(0);
            throw new InputFiles.Fault(PrintFailure.messageOf(error, source.text), source, error.begin, error.end);
        }
        file.isOpen = false;
        return file;
    }

    private Included find(Mention mention, int depth) {
        String delimiters = INCLUDE_DELIMITERS[mention.token().kind];
        String written = pathIn(mention.source().slice(mention.token().begin, mention.token().end), delimiters);
        if (written.isEmpty()) {
            throw mention.refusal(NAMES_NO_FILE, delimiters);
        }
        String folder = new File(mention.source().name).getParent();
        boolean isWhole = folder == null || ".".equals(folder) || new File(written).isAbsolute();
        String path = isWhole ? written : folder + "/" + written;
        File file = new File(path);
        if (!file.isFile()) {
            throw mention.refusal(file.exists() ? IS_NOT_REGULAR : IS_MISSING, path);
        }
        Included known = files.get(identityOf(path));
        if (known != null) {
            if (known.isOpen && INCLUDES_ONCE == 0) {
                throw mention.refusal(IS_CYCLE, path);
            }
            return INCLUDES_ONCE == 0 ? known : null;
        }
        mention.checkLimits(loadedBytes + file.length(), depth + 1);
        try {
            return load(InputFiles.read(identityOf(path), path), depth + 1);
        } catch (UncheckedIOException error) {
            throw mention.refusal(IS_UNREADABLE, error.getMessage());
        }
    }

    private Piece lastPiece() {
        return pieces.get(pieces.size() - 1);
    }

    private void endPiece(int end) {
        Origin origin = lastPiece().origin();
        bytes.write(origin.source().text, origin.offset(), end - origin.offset());
    }

    private void splice(Included file) {
        Iterator<Included> included = file.included.iterator();
        pieces.add(new Piece(bytes.size(), new Origin(file.source, 0)));
        file.source.tokens.forEach(token -> {
            if (INCLUDE_DELIMITERS[token.kind].isEmpty()) {
                int shift = lastPiece().begin() - lastPiece().origin().offset();
                tokens.add(token.kind, token.begin + shift, token.end + shift);
                return;
            }
            endPiece(token.begin);
            Included inner = included.next();
            if (inner != null) {
                splice(inner);
            }
            pieces.add(new Piece(bytes.size(), new Origin(file.source, token.end)));
        });
        endPiece(file.source.text.length);
    }

    @Override
    Origin originOf(int offset) {
        Piece piece = pieces.get(Landmark.lastThat(pieces.size(), number -> pieces.get(number).begin() <= offset));
        return new Origin(piece.origin().source(), piece.origin().offset() + offset - piece.begin());
    }

    @Override
    Landmark placeAt(int offset) {
        Origin origin = originOf(offset);
        return origin.source().placeAt(origin.offset());
    }

    private record Piece(int begin, Origin origin) { }

    /** A token that names a file. */
    private record Mention(Source source, Lexeme token) {
        InputFiles.Fault refusal(int fault, Object argument) {
            String message = PrintFailure.worded(INCLUSION_MESSAGES[fault], argument, "");
            return new InputFiles.Fault(message, source, token.begin, token.end);
        }

        void checkLimits(long size, int depth) {
            if (depth > NESTING_LIMIT) {
                throw refusal(IS_TOO_DEEP, NESTING_LIMIT);
            }
            if (size > INPUT_LIMIT) {
                throw refusal(IS_TOO_LARGE, INPUT_LIMIT >> 20);
            }
        }
    }

    /** A file. Its size and height count what it includes, as often as it does. */
    private static final class Included {
        final Source source;
        /** For each including token. Null where the file is skipped. */
        final List<Included> included = new ArrayList<>();
        long size;
        int height = 1;
        boolean isOpen = true;

        Included(Source source) {
            this.source = source;
            size = source.text.length;
        }
    }
}
