package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

/** Traces the steps of the top-down machine. */
final class TopDownTracer extends ScanTracer {
    /** For each routine that has been entered, 1 if that was on trial. */
    private final Numbers trials = new Numbers();

    TopDownTracer(byte[] text) {
        super(text);
        trials.push(0);
    }

    private void write(boolean isOnTrial, String event, int symbol, int heldKind) {
        hold(heldKind);
        if (!isMute && (symbol < TOKEN_COUNT || (SYMBOL_FLAGS[symbol] & IS_HIDDEN) == 0)) {
            tag(isOnTrial ? "  <try" : "  <parse", event, nameOf(symbol), "input", lookahead());
        }
    }

    void matched(int token) {
        held.poll();
        write(trials.items[trials.count - 1] != 0, "terminal", token, NOWHERE);
    }

    void entered(boolean isOnTrial, int at, int heldKind) {
        write(isOnTrial, "startnonterminal", TRACE_RULES[at / TopDown.OP_SIZE], heldKind);
        trials.push(isOnTrial ? 1 : 0);
    }

    void left(boolean isOnTrial, int at, int heldKind) {
        trials.pop();
        write(isOnTrial, "endnonterminal", TRACE_RULES[at / TopDown.OP_SIZE], heldKind);
    }

    void recalled(int heldKind) {
        held.clear();
        hold(heldKind);
    }

    void wentBack(int routinesGivenUp, int heldKind) {
        isMute = false;
        trials.count -= routinesGivenUp;
        recalled(heldKind);
    }
}
