package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** The parts of an error message: what was found, what was expected, and where. */
final class PrintFailure {
    // In characters. Longer text is cut.
    static final int LONGEST_QUOTE = 40, LONGEST_LEAD = 100, LONGEST_EXCERPT = 200;

    private PrintFailure() { }

    /**
     * The errors of a run, or its warning about what it left unread. A lexer that works on bytes may stop inside a
     * character, so they are widened to whole ones.
     */
    static List<Failure> problemsOf(Failure outcome, byte[] text) {
        if (outcome.isOk()) {
            Failure unread = new Failure().set(Failure.UNREAD_TEXT, 0, outcome.begin, text.length);
            return outcome.begin < text.length ? List.of(unread) : List.of();
        }
        List<Failure> errors = new ArrayList<>();
        for (Failure error = outcome; error != null; error = error.later) {
            if (error.begin < error.end) {
                error.begin = Utf8.start(text, error.begin);
                error.end = Utf8.next(text, Utf8.start(text, error.end - 1), text.length);
            }
            errors.add(error);
        }
        return errors;
    }

    private static String describeFound(Failure failure, byte[] text) {
        if (failure.status == Failure.INVALID_UTF8) {
            return "0x" + HexFormat.of().toHexDigits(text[failure.begin]);
        }
        boolean isToken = failure.status == Failure.UNEXPECTED_TOKEN || failure.status == Failure.INCOMPLETE;
        if (failure.begin == failure.end || isToken && (SYMBOL_FLAGS[failure.subject] & IS_LITERAL) != 0) {
            return NAMES[isToken ? failure.subject : END_TOKEN];
        }
        int cut = Utf8.skip(text, failure.begin, failure.end, LONGEST_QUOTE);
        String quote = Utf8Output.written(output -> output.quoted(text, failure.begin, cut));
        return (isToken ? NAMES[failure.subject] + " " : "") + quote + (cut < failure.end ? "..." : "");
    }

    /** The wording has %1 and %2. */
    static String worded(String wording, Object first, Object second) {
        return String.format(wording.replaceAll("%([12])", "%$1\\$s"), first, second);
    }

    static List<String> namesOf(List<Integer> numbers) {
        return numbers.stream().map(number -> NAMES[number]).toList();
    }

    static String messageOf(Failure failure, byte[] text) {
        List<Integer> names = failure.status == Failure.REJECTED_WITH_MESSAGE ? List.of(failure.subject) : failure.expected;
        return worded(MESSAGES[failure.status], describeFound(failure, text), String.join(", ", namesOf(names)));
    }
    // if MAIN

    /** Control characters would steer a terminal, so they show as U+FFFD. */
    static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "\uFFFD");
    }

    private static boolean isLineEnd(byte[] text, int at) {
        return text[at] == '\n' || text[at] == '\r' && at + 1 < text.length && text[at + 1] == '\n';
    }

    /** The line of `begin`, and under it a caret and tildes up to `end`. */
    static String excerptOf(byte[] text, int column, int begin, int end) {
        int size = text.length;
        int lineBegin = begin;
        while (lineBegin > 0 && text[lineBegin - 1] != '\n') {
            --lineBegin;
        }
        int first = Utf8.skip(text, lineBegin, size, column - LONGEST_LEAD);
        int limit = Utf8.skip(text, first, size, LONGEST_EXCERPT);
        StringBuilder lines = new StringBuilder(column > LONGEST_LEAD ? " ..." : "    ");
        int last = first;
        for (; last < limit && !isLineEnd(text, last); last = Utf8.next(text, last, size)) {
            String character = Utf8.decode(text, last, Utf8.next(text, last, size));
            lines.append(text[last] == '\t' ? character : printable(character));
        }
        lines.append(last == limit && last < size && text[last] != '\n' ? "...\n    " : "\n    ");
        int at = first;
        for (; at < begin; at = Utf8.next(text, at, size)) {
            lines.append(text[at] == '\t' ? '\t' : ' ');
        }
        lines.append('^');
        while (at < last && (at = Utf8.next(text, at, size)) < end && at < last) {
            lines.append('~');
        }
        return lines.append('\n').toString();
    }
    // end if
}
