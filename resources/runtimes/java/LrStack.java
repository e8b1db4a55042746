package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

/** Looks up LR actions, and finds out what a stack would do with a token. */
final class LrStack {
    // An entry: a state, the number of nodes when it was pushed, and where its symbol begins.
    static final int STATE = 0, NODE_COUNT = 1, BEGIN = 2, SIZE = 3;

    private LrStack() { }

    /** For an action from FIRST_PEEK on. */
    static int furtherRow(int action) {
        return (action - FIRST_PEEK + STATE_COUNT) * LR_SIZE;
    }

    /**
     * One of the actions that further tokens choose between. Where those fit none, taking it lets the parser go on
     * to the token that is wrong, and mend the input there.
     */
    static int anyAction(int peek) {
        int action = peek;
        while (action >= FIRST_PEEK) {
            int row = LR_STATES[furtherRow(action) + LR_ACTIONS];
            action = LR_ERROR;
            for (int token = 0; token < TOKEN_COUNT && action == LR_ERROR; ++token) {
                action = lookUp(row, token, LR_ERROR);
            }
        }
        return action;
    }

    static int actionOf(int state, int token) {
        return lookUp(LR_STATES[state * LR_SIZE + LR_ACTIONS], token, LR_STATES[state * LR_SIZE + LR_DEFAULT]);
    }

    /** The production is an offset in PRODUCTIONS. */
    static int gotoOf(int state, int production) {
        int row = LR_STATES[state * LR_SIZE + LR_GOTOS];
        return lookUp(row, PRODUCTIONS[production + PRODUCTION_LEFT], PRODUCTIONS[production + PRODUCTION_GOTO]);
    }

    /** Makes the reductions that `token` calls for, on the side. OK means that the token is then taken. */
    static int tryToken(int[] stack, int topEntry, int token) {
        Numbers pushed = new Numbers();
        int top = topEntry;
        int state = stack[top + STATE];
        // The reductions never end if they return to a marked goto without having popped beneath it. The mark
        // moves on at doubling intervals (Brent's method).
        int markedHeight = NOWHERE;
        int markedFrom = 0;
        int markedTo = 0;
        for (long step = 1;; ++step) {
            int action = actionOf(state, token);
            if (action <= STATE_COUNT || action >= FIRST_PEEK) {
                return action == LR_ERROR ? Failure.UNEXPECTED_TOKEN : Failure.OK;
            }
            int production = (action - STATE_COUNT) * PRODUCTION_SIZE;
            int length = PRODUCTIONS[production + PRODUCTION_LENGTH];
            int own = Math.min(length, pushed.count);
            pushed.count -= own;
            top -= (length - own) * SIZE;
            int from = pushed.count > 0 ? pushed.items[pushed.count - 1] : stack[top + STATE];
            int height = top / SIZE + pushed.count;
            state = gotoOf(from, production);
            if (height >= markedHeight && from == markedFrom && state == markedTo) {
                return Failure.ENDLESS;
            }
            if (height < markedHeight || Long.bitCount(step) == 1) {
                markedHeight = height;
                markedFrom = from;
                markedTo = state;
            }
            pushed.push(state);
        }
    }
}
