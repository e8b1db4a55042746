package parsewright;

import static parsewright.Grammar.*;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Hermes's JSON list of tokens. */
final class TokenListReader {
    // Each is the index of its wording.
    private static final int LACKS_EITHER_MARK = 0, LACKS_MARK = 1, LACKS_STRING = 2, LACKS_NUMBER = 3;
    private static final int LACKS_TERMINAL = 4, HAS_OPEN_STRING = 5, HAS_BAD_ESCAPE = 6, HAS_BAD_BASE64 = 7;
    private static final int GOES_ON = 8, UNKNOWN_TERMINAL = 9;
    private static final Pattern BLANKS = Pattern.compile("[ \\n\\r\\t]*+");
    private static final Pattern PLAIN = Pattern.compile("[^\"\\\\\\n]*+");
    private static final Pattern NUMBER = Pattern.compile("0*\\d{1,10}(?![\\d.eE])");
    private static final Pattern BASE64 = Pattern.compile("[A-Za-z0-9+/]*+={0,2}");
    private static final Pattern ESCAPE = Pattern.compile(
        "\\\\(?:[\"\\\\/bfnrt]|u(?i:d[89ab][\\da-f]{2}(?-i:\\\\u)d[c-f]|(?!d[89a-f])[\\da-f]{2})\\p{XDigit}{2})");

    private final Source source;
    /** A character for each byte. */
    private final String json;
    private final Map<String, Integer> kinds = new HashMap<>();
    private int at;

    TokenListReader(Source source) {
        this.source = source;
        json = new String(source.text, StandardCharsets.ISO_8859_1);
        for (int i = 0; i < TERMINALS.length; ++i) {
            kinds.put(TERMINALS[i], TERMINAL_TOKENS[i]);
        }
    }

    private InputFiles.Fault fault(int fault, int place) {
        return new InputFiles.Fault(LIST_MESSAGES[fault], source, place, place);
    }

    private String take(Pattern pattern) {
        Matcher matcher = pattern.matcher(json).region(at, json.length());
        int begin = at;
        at = matcher.lookingAt() ? matcher.end() : at;
        return source.slice(begin, at);
    }

    private int skipBlanks() {
        take(BLANKS);
        return at;
    }

    private boolean accept(String mark) {
        boolean isThere = json.startsWith(mark, skipBlanks());
        at += isThere ? 1 : 0;
        return isThere;
    }

    /** One mark is wanted, or either of two. */
    private void expect(String mark, String wanted) {
        if (!accept(mark)) {
            String wording = LIST_MESSAGES[wanted.length() == 1 ? LACKS_MARK : LACKS_EITHER_MARK];
            String message = PrintFailure.worded(wording, "'" + wanted.charAt(0) + "'", "'" + wanted.substring(1) + "'");
            throw new InputFiles.Fault(message, source, at, at);
        }
    }

    private String readString() {
        int begin = skipBlanks();
        if (!accept("\"")) {
            throw fault(LACKS_STRING, begin);
        }
        StringBuilder string = new StringBuilder(take(PLAIN));
        for (; json.startsWith("\\", at); string.append(take(PLAIN))) {
            String escape = take(ESCAPE);
            if (escape.isEmpty()) {
                throw fault(HAS_BAD_ESCAPE, at);
            }
            if (escape.length() == 2) {
                string.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(escape.charAt(1))));
            }
            for (int digits = 2; digits < escape.length(); digits += 6) {
                string.append((char) Integer.parseInt(escape, digits, digits + 4, 16));
            }
        }
        if (!json.startsWith("\"", at++)) {
            throw fault(HAS_OPEN_STRING, begin);
        }
        return string.toString();
    }

    private int readNumber() {
        int begin = skipBlanks();
        String digits = take(NUMBER);
        if (digits.isEmpty() || Long.parseLong(digits) > Integer.MAX_VALUE) {
            throw fault(LACKS_NUMBER, begin);
        }
        return Integer.parseInt(digits);
    }

    private byte[] readText() {
        int begin = skipBlanks();
        String digits = readString();
        if (digits.length() % 4 != 0 || !BASE64.matcher(digits).matches()) {
            throw fault(HAS_BAD_BASE64, begin);
        }
        return Base64.getDecoder().decode(digits);
    }

    private int kindOf(String terminal, Lexeme span) {
        if (!kinds.containsKey(terminal)) {
            String quote = terminal.replaceFirst("(?s)^([^\\n]{0," + PrintFailure.LONGEST_QUOTE + "}+).+", "$1\u2026");
            String message = PrintFailure.worded(LIST_MESSAGES[UNKNOWN_TERMINAL], quote, "");
            throw new InputFiles.Fault(message, source, span.begin, span.end);
        }
        return kinds.get(terminal);
    }

    private Source.Listed readToken() {
        int begin = skipBlanks();
        Lexeme span = new Lexeme();
        String terminal = null;
        String resource = source.resource;
        byte[] text = {};
        int line = 0;
        int column = 0;
        expect("{", "{");
        do {
            String key = readString();
            expect(":", ":");
            switch (key) {
                case "terminal" -> {
                    span.begin = skipBlanks();
                    terminal = readString();
                    span.end = at;
                }
                case "source_string" -> text = readText();
                case "resource" -> resource = readString();
                case "line" -> line = readNumber();
                case "col" -> column = readNumber();
                default -> skipValue();
            }
        } while (accept(","));
        expect("}", ",}");
        if (terminal == null) {
            throw fault(LACKS_TERMINAL, begin);
        }
        if (line == 0) {
            var place = source.placeAt(span.begin);
            return new Source.Listed(kindOf(terminal, span), text, place.line(), place.column(), source.resource);
        }
        return new Source.Listed(kindOf(terminal, span), text, line, column, resource);
    }

    private void skipValue() {
        if (json.startsWith("\"", skipBlanks())) {
            readString();
        } else {
            readNumber();
        }
    }

    /** Replaces the source's text by the tokens that it lists. Throws a fault. */
    Source read() {
        List<Source.Listed> tokens = new ArrayList<>();
        expect("[", "[");
        while (!accept("]")) {
            if (!tokens.isEmpty()) {
                expect(",", ",]");
            }
            tokens.add(readToken());
        }
        if (skipBlanks() < json.length()) {
            throw fault(GOES_ON, at);
        }
        source.makeUp(tokens);
        return source;
    }
}
