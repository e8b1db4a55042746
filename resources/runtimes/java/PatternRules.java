package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

/** Lets the rules that need backtracking compete with those of the automaton. */
final class PatternRules {
    /** Where the first rule that matches wins, the offset of the earliest rule that each state can lead to. */
    private static final int EARLIEST = LISTING[0];
    private static final int DFA_ROW = LISTING[1];
    /** Two offsets for each mode: of its candidates within a line, and at the start of one. */
    private static final int LISTING_MODES = 2;
    // A rule that needs backtracking. ENTRY is an offset in PATTERN_CODE, and 0 ends the list.
    private static final int ENTRY = 0, RULE = 1, SIZE = 2;

    final PatternMatcher matcher;
    private final Dfa scanner;

    PatternRules(Dfa scanner) {
        this.scanner = scanner;
        matcher = new PatternMatcher(scanner.text);
    }

    /** The rules that may begin with the byte at `at`, or 0 if there are none. */
    int candidatesAt(int at) {
        if (at == scanner.text.length) {
            return 0;
        }
        int row = LISTING[LISTING_MODES + scanner.mode / MODE_SIZE * 2 + (scanner.isLineStart(at) ? 1 : 0)];
        int candidates = LISTING[row + scanner.symbolAt(at)];
        return LISTING[candidates + ENTRY] == 0 ? 0 : candidates;
    }

    /** Whether the automaton has a rule before `rule` that matches. It reads no further than such a rule could. */
    private boolean isForestalled(int rule, int begin) {
        int state = scanner.startState(0, begin);
        int at = begin;
        do {
            state = Dfa.nextState(state, scanner.symbolAt(at));
            if (DFA[state + DFA_RESULT] != NO_MATCH && DFA[state + DFA_RULE] < rule) {
                return true;
            }
        } while (++at < scanner.text.length + Dfa.MOST_ENDS && LISTING[EARLIEST + state / DFA_ROW] < rule);
        matcher.reach(at);
        matcher.credit -= at - begin;
        return false;
    }

    /** The first candidate that matches, unless the automaton has an earlier rule that does. */
    private int firstCandidate(int first, int at) {
        for (int candidate = first; LISTING[candidate + ENTRY] != 0 && !matcher.hasGivenUp; candidate += SIZE) {
            if (isForestalled(LISTING[candidate + RULE], at)) {
                break;
            }
            int end = matcher.match(LISTING[candidate + ENTRY], at);
            if (end != NOWHERE) {
                scanner.setMatch(0, end, 0);
                return LISTING[candidate + RULE];
            }
        }
        return NOWHERE;
    }

    /** The rule with the longest match, of the candidates and the automaton's. */
    private int longestCandidate(int first, int at, int automatonWinner) {
        int winner = automatonWinner;
        int longest = scanner.matchEnd + scanner.matchEnds;
        if (winner == NOWHERE) {
            // The automaton keeps no note of text that it read in vain here.
            matcher.reach(longest);
            matcher.credit -= longest - at;
            longest = at;
        }
        int best = 0;
        int candidate = first;
        for (; LISTING[candidate + ENTRY] != 0 && !matcher.hasGivenUp; candidate += SIZE) {
            int end = matcher.match(LISTING[candidate + ENTRY], at);
            if (end != NOWHERE && end > at && (end > longest || end == longest && LISTING[candidate + RULE] < winner)) {
                scanner.setMatch(0, end, 0);
                winner = LISTING[candidate + RULE];
                longest = end;
                best = candidate;
            }
        }
        if (best != 0 && best + SIZE != candidate && LEXER_RULES[winner * RULE_SIZE + RULE_EMISSIONS] != 0) {
            // Later candidates have overwritten its captures.
            matcher.match(LISTING[best + ENTRY], at);
        }
        return winner;
    }

    int contestedWinner(Lister lister, int candidates, int at) {
        int reached = Math.max(matcher.reached, at);
        int winner = EARLIEST != 0 ? firstCandidate(candidates, at) : NOWHERE;
        if (winner == NOWHERE) {
            winner = lister.automatonWinner(at);
        } else if (scanner.matchEnd == at) {
            return NOWHERE;
        }
        if (EARLIEST == 0) {
            winner = longestCandidate(candidates, at, winner);
        }
        if (winner == NOWHERE && matcher.reached > reached && matcher.reached > scanner.matchEnd) {
            scanner.matchEnd = matcher.reached;
        }
        return winner;
    }
}
