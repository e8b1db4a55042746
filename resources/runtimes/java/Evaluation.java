package parsewright;

import static parsewright.Grammar.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** Runs actions that have values. Each open node has slots, of which the first is its own value. */
final class Evaluation {
    // ACTION_STEPS holds triples of a kind, a slot, and what that slot starts as.
    private static final int STEP_CODE = 0, STEP_CLEAR = 1;
    private static final int STARTS_AS_LIST = 1;
    private static final Object[] FIRST_VALUES = {null, null, false, 0, 0L, 0.0, 0.0F, (short) 0, (byte) 0, '\0'};

    private final ObjIntConsumer<Object[]> code;
    /** The value of the token or node that has just ended. */
    private Object last;

    Evaluation(ObjIntConsumer<Object[]> code) {
        this.code = code;
    }

    private static Object firstValue(int start) {
        return start == STARTS_AS_LIST ? new ArrayList<>() : FIRST_VALUES[start];
    }

    @SuppressWarnings("unchecked")
    private void takeStep(int action, Object[] slots) {
        int kind = ACTION_STEPS[action * 3];
        int slot = ACTION_STEPS[action * 3 + 1];
        int start = ACTION_STEPS[action * 3 + 2];
        if (kind == STEP_CODE) {
            code.accept(slots, action);
        } else if (kind == STEP_CLEAR) {
            slots[slot] = firstValue(start);
        } else if (start == STARTS_AS_LIST) {
            ((List<Object>) slots[slot]).add(last);
        } else {
            slots[slot] = last;
        }
    }

    /** The terms are those of a concrete tree, shaped with ACTION_SYMBOL_FLAGS. */
    Object evaluate(Source source, Terms terms) {
        Deque<Object[]> frames = new ArrayDeque<>();
        for (Cues cues = new Cues(terms); cues.next();) {
            switch (cues.cue) {
                case Cues.TOKEN -> last = source.slice(terms.begin(cues.subject), terms.end(cues.subject));
                case Cues.ENTER -> {
                    int first = FIRST_SLOTS[terms.name(cues.subject)];
                    frames.push(new Object[FIRST_SLOTS[terms.name(cues.subject) + 1] - first]);
                    Arrays.setAll(frames.peek(), slot -> firstValue(SLOT_STARTS[first + slot]));
                }
                case Cues.LEAVE -> last = frames.pop()[0];
                default -> takeStep(cues.subject, frames.peek());
            }
        }
        return last;
    }
}
