package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

/** Finds the longest match with the lexer's automaton, whatever the rules and the text. */
class Dfa extends ScannerState {
    /** The entry of BYTE_CLASSES for the end of the input. */
    static final int END_SYMBOL = 256;
    /** A pattern can take the end of the input in a loop. */
    static final int MOST_ENDS = 16;
    // A scan that runs far past its last match leaves its states at every so many bytes as dead ends, and a later
    // scan that meets one stops. That keeps rules such as `a` and `a*b` linear (Reps, 1998).
    private static final int DEAD_END_STRIDE = 32;
    private static final int DROP_BYTES = 0, KEEP_BYTES = 1, KEEP_CHARACTERS = 3;

    Dfa(byte[] text, Lexeme.Row tokens) {
        super(text, tokens);
    }

    static int nextState(int state, int symbol) {
        return DFA[state + DFA_TARGETS + BYTE_CLASSES[symbol]];
    }

    final int symbolAt(int at) {
        return at < text.length ? text[at] & 0xFF : END_SYMBOL;
    }

    final boolean isLineStart(int at) {
        return at == 0 || text[at - 1] == '\n';
    }

    final int startState(int tokenSet, int at) {
        int usual = MODES[mode + tokenSet + MODE_START];
        int atLineStart = MODES[mode + tokenSet + MODE_LINE_START];
        return usual != atLineStart && isLineStart(at) ? atLineStart : usual;
    }

    private static long deadEndOf(int state, int at) {
        return (long) at * DFA.length + state;
    }

    private boolean isDeadEnd(int state, int at) {
        return at < deadEndsUntil && at % DEAD_END_STRIDE == 0 && deadEnds.contains(deadEndOf(state, at));
    }

    /** Nothing is matched on the way from the last match to `end`. */
    private void noteDeadEnds(int end) {
        for (int state = matchState, at = matchEnd; at + 1 < end;) {
            state = nextState(state, symbolAt(at++));
            if (at % DEAD_END_STRIDE == 0) {
                deadEnds.add(deadEndOf(state, at));
                deadEndsUntil = Math.max(deadEndsUntil, at + 1);
            }
        }
        setQueue(queue);
    }

    private void longestMatch(int start, int begin) {
        int state = start;
        int at = begin;
        // Only in a contextual lexer can a start state have a match.
        setMatch(DFA[state + DFA_RESULT] == NO_MATCH ? 0 : state, at, 0);
        while (at < text.length && (state = nextState(state, symbolAt(at))) != 0) {
            ++at;
            if (DFA[state + DFA_RESULT] != NO_MATCH) {
                setMatch(state, at, 0);
            } else if (matchState != 0 && isDeadEnd(state, at)) {
                state = 0;
                break;
            }
        }
        for (int ends = 1; state != 0 && ends <= MOST_ENDS; ++ends) {
            state = nextState(state, END_SYMBOL);
            if (DFA[state + DFA_RESULT] != NO_MATCH) {
                setMatch(state, at, ends);
            }
        }
        if (matchState == 0) {
            matchEnd = at;
        } else if (at - matchEnd > DEAD_END_STRIDE) {
            noteDeadEnds(at);
        }
    }

    /** The state in which the automaton dies, at `matchEnd`. That is the longest match if it has a result. */
    final int quickMatch(int tokenSet, int begin) {
        if (begin < carefulUntil) {
            return 0;
        }
        byte[] bytes = text;
        // Most tokens end just where the automaton dies, so this loop keeps no earlier match.
        for (int state = startState(tokenSet, begin), at = begin; at < bytes.length; ++at) {
            int next = nextState(state, bytes[at] & 0xFF);
            if (next != state) {
                if (next == 0) {
                    matchEnd = at;
                    return at == begin ? 0 : state;
                }
                state = next;
            }
        }
        return 0;
    }

    /** The lexer rule that wins, or NOWHERE. The scanner holds its match. */
    final int carefulWinner(int tokenSet, int at) {
        longestMatch(startState(tokenSet, at), at);
        if (matchState != 0) {
            return DFA[matchState + DFA_RULE];
        }
        int ruleAtEnd = MODES[mode + tokenSet + MODE_AT_END];
        return at == text.length && ruleAtEnd != 0 ? ruleAtEnd - 1 : NOWHERE;
    }

    /** Where the token of the last match ends, once its rule's trailing context is left out. */
    final int tokenEnd(int rule, int begin) {
        int length = LEXER_RULES[rule + RULE_LENGTH];
        int end = matchEnd;
        switch (LEXER_RULES[rule + RULE_CUT]) {
            case DROP_BYTES:
                return end - length;
            case KEEP_BYTES:
                return begin + length;
            case KEEP_CHARACTERS:
                return Utf8.skip(text, begin, end, length);
            default:
                for (; length > matchEnds; --length) {
                    end = Utf8.start(text, end - 1);
                }
                return end;
        }
    }
}
