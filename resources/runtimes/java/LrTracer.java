package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

/** Traces the steps of the LR parser. */
final class LrTracer extends ScanTracer {
    /** For each entry of the parser's stack, how many children it gives its parent, and its state. */
    private final Numbers stack = new Numbers();
    /** A shift, which is written as one with what may come of it. */
    private Situation waiting;

    LrTracer(byte[] text) {
        super(text);
        push(0, 0);
    }

    private void push(int state, int childCount) {
        stack.push(childCount);
        stack.push(state);
    }

    private Situation situation(String first) {
        return new Situation(stack.items[stack.count - 1], (first + " " + lookahead()).strip());
    }

    private void write(Situation situation, String action) {
        if (situation != null) {
            tag("  <parse", "state", situation.state(), "input", situation.input(), "action", action);
        }
        waiting = null;
    }

    @Override
    void settle() {
        write(waiting, "shift");
    }

    /** Only recovery pops entries. */
    void shifted(int state, int popped, int heldKind) {
        if (!isMute) {
            settle();
            waiting = situation("");
        }
        stack.count -= popped * 2;
        push(state, 1);
        held.poll();
        hold(heldKind);
    }

    /** The rules that lowering made do not show, and their children count for the rule that holds them. */
    void reduced(int production, int state, int heldKind) {
        int left = PRODUCTIONS[production + PRODUCTION_LEFT];
        int length = PRODUCTIONS[production + PRODUCTION_LENGTH];
        boolean isHidden = (SYMBOL_FLAGS[left] & IS_HIDDEN) != 0;
        Situation before = situation("");
        int count = 0;
        for (int i = 0; i < length; ++i) {
            stack.pop();
            count += stack.pop();
        }
        if (isHidden || LR_STATES[before.state() * LR_SIZE + LR_ACTIONS] != 0 || length == 0) {
            settle();
        }
        if (!isHidden && !isMute) {
            Situation shown = waiting == null ? before : waiting;
            tag("  <parse", "state", shown.state(), "input", shown.input(),
                "action", waiting == null ? "reduce" : "shift reduce", "nonterminal", NAMES[left], "count", count);
            waiting = situation(NAMES[left]);
        }
        push(state, isHidden ? count : 1);
        hold(heldKind);
    }

    void failed(int heldKind) {
        settle();
        write(held.isEmpty() || isMute ? null : situation(""), "fail");
        hold(heldKind);
    }

    @Override
    void close(Failure outcome) {
        if (!outcome.isOk() && !outcome.isRecovered) {
            failed(NOWHERE);
        } else if (!isMute) {
            write(waiting == null ? situation("") : waiting, "accept");
        }
        super.close(outcome);
    }

    private record Situation(int state, String input) { }
}
