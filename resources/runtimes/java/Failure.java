package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

import java.util.ArrayList;
import java.util.List;

/** Why a run stopped. Each status is the index of its wording. */
final class Failure {
    static final int OK = 0, UNEXPECTED_TOKEN = 1, NO_TOKEN = 2;
    /** As the two before, where no token at all would have fitted. */
    static final int DEAD_END = 3;
    /** As NO_TOKEN, where nothing in particular was expected. */
    static final int STRAY_TEXT = 4;
    static final int INVALID_UTF8 = 5, REJECTED_TEXT = 6, REJECTED_WITH_MESSAGE = 7;
    /** What came after an error point did not fit. */
    static final int INCOMPLETE = 8;
    static final int HOST_CODE = 9, NO_MODE_TO_POP = 10, ENDLESS = 11, TOO_MANY_STEPS = 12, OUT_OF_MEMORY = 13;
    /** A warning: the input is accepted. */
    static final int UNREAD_TEXT = 16;
    static final int TOO_MANY_ERRORS = 18;
    /** Inside the LR parser only: recovery failed, and the errors are already listed. */
    static final int GAVE_UP = -1;

    int status;
    /** The token that was found, or the name of a message. */
    int subject;
    /** After success, where the unread text begins. */
    int begin;
    /** After success, where the tree's text ends. */
    int end;
    /** The tokens that could have come next. */
    final List<Integer> expected = new ArrayList<>();
    /** Before an LR parser's error. */
    int shiftCount;
    /** The error after this one, if the parser went on. */
    Failure later;
    /** In the first error: whether the parser went on to the end, so that there is a tree. */
    boolean isRecovered;

    Failure set(int status, int subject, int begin, int end) {
        this.status = status;
        this.subject = subject;
        this.begin = begin;
        this.end = end;
        return this;
    }

    Failure assign(Failure other) {
        return set(other.status, other.subject, other.begin, other.end);
    }

    /** Whether the input was accepted, or the parser recovered from all its errors. */
    boolean hasTree() {
        return isOk() || isRecovered;
    }

    boolean isOk() {
        return status == OK;
    }

    boolean wantsExpected() {
        return status == UNEXPECTED_TOKEN || status == NO_TOKEN;
    }

    boolean isBadText() {
        return status == NO_TOKEN || status >= INVALID_UTF8 && status <= REJECTED_WITH_MESSAGE;
    }

    void expect(int token) {
        // Lookahead that is merged over a rule's uses can ask for the very token that then does not fit.
        boolean wasFound = status == UNEXPECTED_TOKEN && token == subject;
        if (!wasFound && (SYMBOL_FLAGS[token] & IS_HIDDEN) == 0) {
            expected.add(token);
        }
    }

    /** For a failure of the lexer on its own, to which any token would have done. */
    Failure withoutExpectation() {
        status = status == NO_TOKEN ? STRAY_TEXT : status;
        return this;
    }
}
