package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Text, or its bytes in UTF-8. Each beginning and end is an index into it. A byte order mark is passed over.
 */
public final class Input {
    private static final Map<String, Integer> KINDS = new HashMap<>();

    static {
        for (int kind = TOKEN_COUNT - 1; kind > END_TOKEN; --kind) {
            KINDS.put(NAMES[kind], kind);
        }
    }

    private final Supplier<Source> opener;
    private final int length;

    private Input(Supplier<Source> opener, int length) {
        this.opener = opener;
        this.length = length;
    }

    public static Input of(CharSequence text) {
        String string = text.toString();
        return new Input(() -> new Source(string), string.length());
    }

    /** A tree refers to the bytes, and does not copy them. */
    public static Input of(byte[] bytes) {
        return new Input(() -> new Source(bytes, "<text>"), bytes.length);
    }

    /** Throws an {@code IllegalArgumentException} if the grammar has none of that name. */
    static int kindOf(String token) {
        Integer kind = KINDS.get(token);
        if (kind == null || kind == ERROR_TOKEN) {
            throw new IllegalArgumentException("the grammar has no token named " + token);
        }
        return kind;
    }

    /** The same text with your own lexer, which gives each token to the sink, in place of the grammar's. */
    public Input withLexer(Consumer<TokenSink> lexer) {
        return new Input(() -> {
            Source source = open();
            source.tokens = new Lexeme.Row();
            lexer.accept((name, begin, end) -> {
                Objects.checkFromToIndex(begin, end, length);
                source.tokens.add(kindOf(name), source.offsetAt(begin), source.offsetAt(end));
            });
            source.tokens.add(END_TOKEN, source.text.length, source.text.length);
            return source;
        }, length);
    }

    Source open() {
        return opener.get();
    }

    List<Token> tokenize() {
        Source source = open();
        List<Token> tokens = new ArrayList<>();
        if (IS_CONTEXTUAL && source.tokens == null) {
            // Only the parser knows which tokens may come.
            EventStream.give(source, new Handler() {
                @Override
                public void token(String name, int begin, int end) {
                    tokens.add(source.tokenAt(KINDS.getOrDefault(name, END_TOKEN), source.offsetAt(begin),
                        source.offsetAt(end)));
                }
            });
            return tokens;
        }
        Failure lexical = Run.listTokens(source);
        if (!lexical.isOk()) {
            ParseException.warningsOf(source, lexical, null);
        }
        source.tokens.forEach(token -> tokens.add(source.tokenAt(token.kind, token.begin, token.end)));
        return tokens;
    }
}
