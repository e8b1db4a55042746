package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

import java.util.ArrayList;
import java.util.List;

/** Yacc's recovery from a syntax error, by way of the `error` token. */
final class LrRecovery {
    /** An error is reported only once so many tokens have been shifted since the last. */
    private static final int QUIET_SHIFTS = 3;
    private static final int MOST_ERRORS = 1000;

    /** The offset of the stack's top entry once `error` can be shifted. */
    int top;
    /** The span of that `error`. */
    final Lexeme span = new Lexeme();
    private final TokenScanner scanner;
    private final Builder nodes;
    private final List<Failure> errors = new ArrayList<>();
    /** The shift count at the last error. */
    private int recoveredAt = -QUIET_SHIFTS;

    LrRecovery(TokenScanner scanner, Builder nodes) {
        this.scanner = scanner;
        this.nodes = nodes;
    }

    private void report(int shiftCount) {
        Failure error = new Failure().assign(scanner.failure);
        error.shiftCount = shiftCount;
        if (!errors.isEmpty()) {
            errors.get(errors.size() - 1).later = error;
        }
        errors.add(error);
    }

    /** For the error in the scanner's failure. Returns the state that `error` is shifted into, or 0 to stop. */
    int recover(int[] stack, int oldTop, Lexeme found, int shiftCount, int lastEnd) {
        int shifted = shiftCount - recoveredAt;
        if (shifted >= QUIET_SHIFTS) {
            if (errors.size() == MOST_ERRORS) {
                scanner.failAt(Failure.TOO_MANY_ERRORS, found);
                return 0;
            }
            report(shiftCount);
        }
        int state = LR_ERROR;
        for (top = oldTop; top >= 0; top -= LrStack.SIZE) {
            state = LrStack.actionOf(stack[top + LrStack.STATE], ERROR_TOKEN);
            if (state != LR_ERROR && state < STATE_COUNT) {
                break;
            }
        }
        // An empty token would be there again after it was thrown away.
        boolean stays = found.kind == END_TOKEN || found.begin == found.end && scanner.tokens == null;
        if (top < 0 || shifted == 0 && stays) {
            scanner.failure.status = Failure.GAVE_UP;
            return 0;
        }
        scanner.failure.status = Failure.OK;
        boolean pops = top < oldTop;
        span.begin = pops ? stack[top + LrStack.SIZE + LrStack.BEGIN] : found.begin;
        span.end = pops ? Math.max(lastEnd, stack[oldTop + LrStack.BEGIN]) : found.begin;
        span.end = Math.max(span.begin, shifted == 0 && found.begin < found.end ? found.end : span.end);
        found.kind = shifted == 0 ? TOKEN_COUNT : found.kind;
        if (nodes != null) {
            if (pops) {
                nodes.add(Builder.GIVEN_UP, stack[top + LrStack.NODE_COUNT], 0, 0);
            }
            nodes.add(ERROR_TOKEN, nodes.count, span.begin, span.end);
        }
        // if TRACE
        if (scanner.tracer instanceof LrTracer tracer) {
            if (shifted >= QUIET_SHIFTS || shifted == 0) {
                tracer.failed(found.kind);
            }
            tracer.shifted(state, (oldTop - top) / LrStack.SIZE, found.kind);
        }
        // end if
        recoveredAt = shiftCount;
        return state;
    }

    /** Makes the scanner's failure the first error, with the later ones. */
    void finish() {
        Failure last = scanner.failure;
        if (!errors.isEmpty()) {
            if (!last.isOk() && last.status != Failure.GAVE_UP) {
                report(last.shiftCount);
            }
            scanner.failure = errors.get(0);
            scanner.failure.isRecovered = last.isOk();
        }
    }
}
