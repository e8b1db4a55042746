package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

import java.util.HashSet;
import java.util.Set;

/** What the scanner keeps between tokens, and how a run fails. */
class ScannerState {
    static final byte NOT_EXPECTED = 0, EXPECTED = 1, REFUSED = 2;
    static final Lexeme[] NO_QUEUE = {};

    final byte[] text;
    /** If there are any, they are taken in place of the lexer's. The last is the end. */
    final Lexeme.Row tokens;
    /** From this cursor on, the quick way of scanning will do. */
    int carefulUntil;
    int mode;
    final Numbers outerModes = new Numbers();

    // The last match. If its state is 0, nothing matched, and its end is where scanning died.
    int matchState;
    int matchEnd;
    /** How many times the end of the input was taken as well. */
    int matchEnds;

    /** Offsets, each with a state from which nothing more can match. */
    final Set<Long> deadEnds = new HashSet<>();
    int deadEndsUntil;
    /** Matches that consumed nothing, at one place. */
    final Idling idling = new Idling();
    /** The tokens after the one that the parser holds. A parser may come back to a queue, so none is changed. */
    Lexeme[] queue = NO_QUEUE;

    // On a second run after an error: its offset, and for each token whether it was looked for there.
    int collectAt = NOWHERE;
    byte[] collected;

    Failure failure = new Failure();
    // if TRACE
    ScanTracer tracer;
    // end if

    ScannerState(byte[] text, Lexeme.Row tokens) {
        this.text = text;
        this.tokens = tokens;
        setQueue(NO_QUEUE);
    }

    final void setQueue(Lexeme[] newQueue) {
        queue = newQueue;
        carefulUntil = queue.length > 0 || tokens != null ? NOWHERE : deadEndsUntil;
    }

    final void setMatch(int state, int end, int ends) {
        matchState = state;
        matchEnd = end;
        matchEnds = ends;
    }

    /** Returns false if there is no mode to pop. */
    boolean changeMode(int change, int target) {
        if (change == POP_MODE && outerModes.count == 0) {
            return false;
        }
        if (change == PUSH_MODE) {
            outerModes.push(mode);
        }
        mode = change == POP_MODE ? outerModes.pop() : target;
        return true;
    }

    /** Makes `token` the failed one. */
    final void fail(Lexeme token, int status, int begin, int end) {
        token.set(Lexeme.FAILED, begin, end, end);
        failure.set(status, failure.subject, begin, end);
    }

    final void failAt(int status, Lexeme token) {
        failure.set(status, token.kind, token.begin, token.end);
    }

    /** From now on, notes the tokens that are looked for at an offset. */
    final void collectFrom(int at) {
        collectAt = at;
        collected = new byte[TOKEN_COUNT];
    }

    /** The first thing said of a token counts. */
    final void collect(int token, byte verdict) {
        collected[token] = collected[token] == NOT_EXPECTED ? verdict : collected[token];
    }

    /** Notes the tokens that a row of CELLS knows. Those that it sends to 0 are refused. */
    final void collectRow(int row) {
        for (int token = 0; token < TOKEN_COUNT; ++token) {
            int target = lookUp(row, token, NOWHERE);
            if (target != NOWHERE) {
                collect(token, target == 0 ? REFUSED : EXPECTED);
            }
        }
    }

    /** Counts the turns in a row that consume nothing, as a grammar can take an empty match in a loop. */
    static final class Idling {
        private int at = -1;
        private int turnsLeft;

        /** Whether there have been more turns at this cursor than were allowed at the first. */
        boolean isEndless(int cursor, int allowance) {
            if (at != cursor) {
                at = cursor;
                turnsLeft = allowance;
            }
            return turnsLeft-- == 0;
        }
    }
}
