package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** Writes the scans of a run to standard error, as REx's XML trace. Its subclass for the machine writes the steps. */
abstract class ScanTracer {
    private static final int DFA_ROW = DFA_TARGETS + 1 + Arrays.stream(BYTE_CLASSES).max().orElse(0);

    /** Tokens that are read but not yet taken. */
    final Deque<Integer> held = new ArrayDeque<>();
    /** Until the parser goes back. */
    boolean isMute;
    private final Utf8Output output = new Utf8Output(System.err, 65536);
    private final byte[] text;
    // REx counts code points: so many stand before this byte.
    private int counted;
    private int offset;
    /** The lexer's, as the last scan left it. */
    private int mode;
    // The last step of a scan.
    private int lastState;
    private int lastAt;

    ScanTracer(byte[] text) {
        this.text = text;
        output.text(Xml.DECLARATION + "\n<trace>\n");
    }

    static String nameOf(int symbol) {
        return symbol == END_TOKEN ? TRACE_NAMES[0] : NAMES[symbol];
    }

    private static String resultOf(int rule) {
        int outcome = LEXER_RULES[rule * RULE_SIZE + RULE_OUTCOME];
        int token = LEXER_RULES[rule * RULE_SIZE + RULE_TOKEN];
        return outcome == GIVES_TOKEN || token != END_TOKEN ? nameOf(token) : outcome == SKIPS ? "%SKIP" : "%ERROR";
    }

    /** The attributes are names and values in turn. An empty one is left out. */
    final void tag(String opening, Object... attributes) {
        output.text(opening);
        for (int i = 0; i < attributes.length; i += 2) {
            byte[] value = Utf8.encode(attributes[i + 1].toString());
            if (value.length > 0) {
                Xml.writeText(output.text(" " + attributes[i] + "=\""), value, 0, value.length, true);
                output.text("\"");
            }
        }
        output.text("/>\n");
    }

    private int offsetOf(int at) {
        while (counted < at) {
            offset += Utf8.continues(text[counted++]) ? 0 : 1;
        }
        while (counted > at) {
            offset -= Utf8.continues(text[--counted]) ? 0 : 1;
        }
        return offset;
    }

    /** Writes the step over the character from `at` to `end`, or over the end, and returns the state after it. */
    private int writeCharacter(Dfa scanner, int from, int at, int end) {
        int state = Dfa.nextState(from, scanner.symbolAt(at));
        for (int i = at + 1; i < end; ++i) {
            state = Dfa.nextState(state, scanner.symbolAt(i));
        }
        int code = at == end ? 0 : Utf8.decode(text, at, end).codePointAt(0);
        tag("    <next", "state", from / DFA_ROW, "offset", offsetOf(at),
            "char", code >= ' ' && code <= '~' ? Character.toString(code) : "", "codepoint", code,
            "class", BYTE_CLASSES[scanner.symbolAt(at)],
            "result", DFA[state + DFA_RESULT] == NO_MATCH ? "" : resultOf(DFA[state + DFA_RULE]));
        return state;
    }

    /** Opens a `tokenize` element and scans again. */
    private void writeCharacters(int tokenSet, int begin) {
        Dfa scanner = new Dfa(text, null);
        int state = scanner.startState(tokenSet, begin);
        lastState = 0;
        lastAt = begin;
        output.text("  <tokenize tokenset=\"" + tokenSet / MODE_SIZE + "\">\n");
        // Where tokens are listed before parsing, the events do not know their modes.
        boolean goesOn = !LISTS_TOKENS;
        for (int at = begin, ends = 0; goesOn;) {
            lastState = state;
            lastAt = at;
            ends += at == text.length ? 1 : 0;
            at = at < text.length ? Utf8.next(text, at, text.length) : at;
            state = writeCharacter(scanner, state, lastAt, at);
            goesOn = ends < Dfa.MOST_ENDS
                && Arrays.stream(DFA, state + DFA_TARGETS, state + DFA_ROW).anyMatch(next -> next != 0);
        }
    }

    /** Writes what waits for the next step. */
    void settle() { }

    /** The rule is one that skipped, or NOWHERE for a token or a failure. */
    final void scanned(ScannerState scanner, int tokenSet, Lexeme token, int rule) {
        int row = mode + tokenSet;
        mode = scanner.mode;
        if (isMute) {
            return;
        }
        // Our lexer gives the end of the input in any set of tokens, and the parser then fails. REx's fails itself.
        isMute = rule == NOWHERE && token.kind == END_TOKEN && IS_CONTEXTUAL && ACCEPTS_PREFIX
            && MODES[row + MODE_MAY_END] == 0;
        settle();
        writeCharacters(row, token.begin);
        if (isMute || token.kind == Lexeme.FAILED) {
            tag("    <fail", "begin", offsetOf(token.begin), "end", offsetOf(lastAt), "state", lastState / DFA_ROW);
        } else {
            String result = rule == NOWHERE ? nameOf(token.kind)
                : LEXER_RULES[rule * RULE_SIZE + RULE_OUTCOME] == SKIPS_BY_RULE ? TRACE_NAMES[1] : resultOf(rule);
            tag("    <done", "result", result, "begin", offsetOf(token.begin), "end", offsetOf(token.end));
            if (rule == NOWHERE) {
                held.add(token.kind);
            }
        }
        output.text("  </tokenize>\n");
    }

    final String lookahead() {
        return String.join(" ", held.stream().map(ScanTracer::nameOf).toList());
    }

    /** For the token that the parser holds after a step, if it holds one. */
    final void hold(int kind) {
        if (kind < TOKEN_COUNT && held.isEmpty()) {
            held.add(kind);
        }
    }

    /** After an error the closing tag is missing, as in REx. */
    void close(Failure outcome) {
        output.text(outcome.isOk() ? "</trace>\n" : "").flush();
    }
}
