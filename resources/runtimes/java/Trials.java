package parsewright;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** What the top-down machine needs in order to go back: its saved states, and a memo of what rules gave. */
final class Trials {
    /** Only a call that took this many others is remembered. Doing less again costs a constant factor. */
    static final int MEMO_WORTH = 32;

    /** Not until going back has wasted too much. */
    boolean remembers;
    /** Nodes below this are referred to, and must stay. */
    int pinned;
    /** The newest at each cursor. */
    private final Map<Integer, Memory> memo = new HashMap<>();
    private long waste;

    void noteWaste(int from, int backTo) {
        waste += from - backTo + 1;
        remembers |= waste > from * 4L + 256;
    }

    Memory recall(Choice call) {
        Memory memory = memo.get(call.reading.cursor);
        while (memory != null && !memory.call().isSameCall(call)) {
            memory = memory.earlier();
        }
        return memory;
    }

    void remember(Choice call, Reading reading, Lexeme[] queue, int node) {
        memo.compute(call.reading.cursor, (cursor, earlier) -> new Memory(call, reading, queue, node, earlier));
        pinned = reading == null ? pinned : node + 1;
    }

    /** How far the machine has read. */
    static final class Reading {
        /** The one that is held. If none is, its kind is the number of tokens, and only `after` counts. */
        final Lexeme token = new Lexeme();
        /** After the last token taken. */
        int cursor;
        int lastEnd;
        /** Where a node begins that is not entered at a gap. */
        int edge;
        /** Of values that are not null. */
        int count;

        Reading assign(Reading other) {
            token.assign(other.token);
            cursor = other.cursor;
            lastEnd = other.lastEnd;
            edge = other.edge;
            count = other.count;
            return this;
        }
    }

    /** A state that the machine may come back to. */
    static final class Choice {
        static final int TRIAL = 0, MARK = 1, CUT = 2, CALL = 3;

        int kind;
        /** For a trial, the instruction to go on at. For a call, the routine. */
        int target;
        int level;
        int height;
        int nodeCount;
        int work;
        final Reading reading = new Reading();
        Lexeme[] queue;
        // if TRACE
        boolean isOnTrial;
        // end if

        /** A contextual lexer may have cut the same text differently, so the tokens held are part of the key. */
        boolean isSameCall(Choice other) {
            Lexeme token = other.reading.token;
            return target == other.target && level == other.level && reading.edge == other.reading.edge
                && reading.token.kind == token.kind && reading.token.after == token.after
                && Arrays.equals(queue, other.queue, (a, b) -> a.kind ^ b.kind | a.begin ^ b.begin | a.end ^ b.end);
        }
    }

    /** The reading is null if the call failed. The earlier one is at the same cursor. */
    record Memory(Choice call, Reading reading, Lexeme[] queue, int node, Memory earlier) { }
}
