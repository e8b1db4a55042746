package parsewright;

import static parsewright.Grammar.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Says why an input is wrong. Its message is {@code line:column: reason}. */
public final class ParseException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;
    private final int begin;
    private final int end;
    private final int line;
    private final int column;
    private final int found;
    private final int[] expected;
    private ParseException[] later = {};
    private transient Node root;

    private ParseException(Source source, Failure failure) {
        Landmark place = source.placeAt(failure.begin);
        reason = PrintFailure.messageOf(failure, source.text);
        begin = source.indexAt(failure.begin);
        end = source.indexAt(failure.end);
        line = place.line();
        column = place.column();
        found = failure.status == Failure.UNEXPECTED_TOKEN ? failure.subject : -1;
        expected = failure.expected.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Returns a run's warnings, or throws its first error. The terms may be null. */
    static List<ParseException> warningsOf(Source source, Failure outcome, Terms terms) {
        List<ParseException> problems = new ArrayList<>();
        for (Failure failure : PrintFailure.problemsOf(outcome, source.text)) {
            problems.add(new ParseException(source, failure));
        }
        if (outcome.isOk()) {
            return List.copyOf(problems);
        }
        ParseException first = problems.remove(0);
        first.later = problems.toArray(ParseException[]::new);
        first.root = terms == null ? null : Node.rootOf(source, terms);
        throw first;
    }

    @Override
    public String getMessage() {
        return line + ":" + column + ": " + reason;
    }

    public String getReason() {
        return reason;
    }

    public int getBegin() {
        return begin;
    }

    public int getEnd() {
        return end;
    }

    public int getLine() {
        return line;
    }

    public int getColumn() {
        return column;
    }

    /** The name of the token that did not fit, if there was a token. */
    public Optional<String> getFound() {
        return found < 0 ? Optional.empty() : Optional.of(NAMES[found]);
    }

    /** The names of exactly the tokens that could have come instead. */
    public List<String> getExpectedTokens() {
        return PrintFailure.namesOf(Arrays.stream(expected).boxed().toList());
    }

    /** The errors after it, if the grammar's {@code error} rules recovered. */
    public List<ParseException> getLater() {
        return List.of(later);
    }

    /** The tree, if they recovered from all errors. */
    public Optional<Node> getRoot() {
        return Optional.ofNullable(root);
    }
    // if REX

    /** The number of the token that did not fit, or -1. */
    public int getOffending() {
        return found;
    }

    /** The number of the token that was expected, or -1 if there were several. */
    public int getExpected() {
        return expected.length == 1 ? expected[0] : -1;
    }

    public int getState() {
        return -1;
    }

    public boolean isAmbiguousInput() {
        return false;
    }
    // end if
}
