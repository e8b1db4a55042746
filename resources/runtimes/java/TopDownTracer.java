package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** Traces the steps of the top-down machine. */
final class TopDownTracer extends ScanTracer {
    /** Those that have been entered. */
    private final Deque<Routine> routines = new ArrayDeque<>();

    TopDownTracer(byte[] text) {
        super(text);
        routines.push(new Routine("", false));
    }

    private void write(boolean isOnTrial, String event, String name, int heldKind) {
        hold(heldKind);
        if (!isMute && !name.isEmpty()) {
            tag(isOnTrial ? "  <try" : "  <parse", event, name, "input", lookahead());
        }
    }

    void matched(int token) {
        held.poll();
        write(routines.peek().isOnTrial(), "terminal", nameOf(token), NOWHERE);
    }

    void entered(boolean isOnTrial, int address, int heldKind) {
        int index = Arrays.binarySearch(ROUTINE_ADDRESSES, address);
        routines.push(new Routine(index < 0 ? "" : ROUTINE_NAMES[index], isOnTrial));
        write(isOnTrial, "startnonterminal", routines.peek().name(), heldKind);
    }

    void left(boolean isOnTrial, int heldKind) {
        write(isOnTrial, "endnonterminal", routines.pop().name(), heldKind);
    }

    void recalled(int heldKind) {
        held.clear();
        hold(heldKind);
    }

    void wentBack(int routinesGivenUp, int heldKind) {
        isMute = false;
        for (int i = 0; i < routinesGivenUp; ++i) {
            routines.pop();
        }
        recalled(heldKind);
    }

    /** That of a hidden rule has no name. */
    private record Routine(String name, boolean isOnTrial) { }
}
