package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

/** Cuts a whole input into tokens before it is parsed. */
final class Lister {
    // An emission in LISTING. The first source ends the list. To the last is added the capture's first register.
    private static final int SOURCE = 0, TOKEN = 1, SIZE = 2;
    private static final int NO_EMISSION = 0, EMITS_MATCH = 1, EMITS_CAPTURE = 3;

    /** After a lexical error they stop short of the end. */
    final Lexeme.Row tokens = new Lexeme.Row();
    /** The rule that won last, or NOWHERE, and its match. */
    int rule = NOWHERE;
    final Lexeme match = new Lexeme();
    private final TokenScanner scanner;
    // if MATCHER
    private final PatternRules patterns;
    // end if

    Lister(TokenScanner scanner) {
        this.scanner = scanner;
        // if MATCHER
        patterns = new PatternRules(scanner);
        // end if
    }

    int automatonWinner(int at) {
        int state = scanner.quickMatch(0, at);
        if (DFA[state + DFA_RESULT] == NO_MATCH) {
            return scanner.carefulWinner(0, at);
        }
        scanner.setMatch(state, scanner.matchEnd, 0);
        return DFA[state + DFA_RULE];
    }

    /**
     * A token with no text, or with a capture that has not matched, stands at the start of the match. Returns
     * whether the input goes on.
     */
    private boolean listEmissions(int first) {
        for (int emission = first; LISTING[emission + SOURCE] != NO_EMISSION; emission += SIZE) {
            int source = LISTING[emission + SOURCE];
            int begin = match.begin;
            int end = source == EMITS_MATCH ? match.end : begin;
            // if MATCHER
            int[] registers = patterns.matcher.registers;
            int capture = source - EMITS_CAPTURE;
            if (capture >= 0 && registers[capture + PatternMatcher.CAPTURE_END] != NOWHERE) {
                begin = registers[capture + PatternMatcher.CAPTURE_BEGIN];
                end = registers[capture + PatternMatcher.CAPTURE_END];
            }
            // end if
            tokens.add(LISTING[emission + TOKEN], begin, end);
            if (LISTING[emission + TOKEN] == END_TOKEN) {
                return false;
            }
        }
        return true;
    }

    private int listWinner(int winner, int at) {
        int result = DFA[scanner.matchState + DFA_RESULT];
        rule = winner;
        if (result >= PLAIN_TOKEN || result == PLAIN_SKIP) {
            match.set(result == PLAIN_SKIP ? TOKEN_COUNT : result - PLAIN_TOKEN, at, scanner.matchEnd, scanner.matchEnd);
        } else if (rule == NOWHERE) {
            scanner.endOrFail(match, 0, at);
        } else {
            scanner.applyRule(match, rule, at);
        }
        if (match.kind >= TOKEN_COUNT) {
            return match.kind == Lexeme.FAILED ? NOWHERE : match.after;
        }
        int emissions = rule == NOWHERE ? 0 : LEXER_RULES[rule * RULE_SIZE + RULE_EMISSIONS];
        if (emissions != 0) {
            return listEmissions(emissions) ? match.after : NOWHERE;
        }
        tokens.add(match.kind, match.begin, match.end);
        return match.kind == END_TOKEN ? NOWHERE : match.after;
    }

    /** Returns where the next match begins, or NOWHERE after the end or a failure. */
    int listMatch(int at) {
        // if MATCHER
        int candidates = patterns.candidatesAt(at);
        if (candidates != 0) {
            int winner = patterns.contestedWinner(this, candidates, at);
            if (patterns.matcher.hasGivenUp) {
                scanner.fail(match, Failure.TOO_MANY_STEPS, at, at + 1);
                return NOWHERE;
            }
            return listWinner(winner, at);
        }
        // end if
        return listWinner(automatonWinner(at), at);
    }

    Lexeme.Row listAll() {
        for (int at = 0; at != NOWHERE;) {
            at = listMatch(at);
        }
        return tokens;
    }
}
