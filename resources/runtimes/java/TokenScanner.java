package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

import java.util.Arrays;

/** Gives the parser its tokens. They are pulled by cursor, mode and token set, into a token of the caller's. */
class TokenScanner extends Dfa {
    TokenScanner(byte[] text, Lexeme.Row tokens) {
        super(text, tokens);
    }

    private void failToMatch(Lexeme token, int begin) {
        int size = text.length;
        for (int at = Utf8.start(text, begin); at <= matchEnd && at < size; at = Utf8.next(text, at, size)) {
            if (Utf8.length(text, at, size) == 0) {
                fail(token, Failure.INVALID_UTF8, at, at + 1);
                return;
            }
        }
        fail(token, Failure.NO_TOKEN, begin, Math.max(matchEnd, begin + 1));
    }

    private int changeModes(int first) {
        for (int change = first; MODE_CHANGES[change] != MODES_DONE; change += 2) {
            if (!changeMode(MODE_CHANGES[change], MODE_CHANGES[change + 1])) {
                return Failure.NO_MODE_TO_POP;
            }
        }
        return Failure.OK;
    }

    /** Does what a lexer rule says about the last match. A skip gets the number of tokens as its kind. */
    final void applyRule(Lexeme token, int number, int begin) {
        int rule = number * RULE_SIZE;
        int outcome = LEXER_RULES[rule + RULE_OUTCOME];
        int end = tokenEnd(rule, begin);
        token.set(LEXER_RULES[rule + RULE_TOKEN], begin, end, end);
        int status = changeModes(LEXER_RULES[rule + RULE_CHANGES]);
        // A contextual lexer gives an empty token only as often as the parser asks for it.
        boolean mayIdle = outcome != GIVES_TOKEN || token.kind != END_TOKEN && !IS_CONTEXTUAL;
        if (outcome == REJECTS) {
            failure.subject = LEXER_RULES[rule + RULE_MESSAGE];
            status = failure.subject != 0 ? Failure.REJECTED_WITH_MESSAGE : Failure.REJECTED_TEXT;
        } else if (outcome == RUNS_HOST_CODE) {
            status = Failure.HOST_CODE;
        } else if (end == begin && mayIdle && idling.isEndless(begin, outerModes.count + 1000)) {
            status = Failure.ENDLESS;
        }
        if (status != Failure.OK) {
            fail(token, status, begin, end);
            return;
        }
        // if TOP_DOWN
        if (outcome == SKIPS_BY_RULE) {
            TopDown.parseWhitespace(this, token);
        }
        // end if
        if (outcome != GIVES_TOKEN && token.kind != Lexeme.FAILED) {
            token.kind = TOKEN_COUNT;
        }
    }

    /** What comes where no rule matches. */
    final void endOrFail(Lexeme token, int tokenSet, int at) {
        if (at == text.length || MODES[mode + tokenSet + MODE_MAY_END] != 0) {
            token.set(END_TOKEN, at, at, at);
        } else {
            failToMatch(token, at);
        }
    }

    /** As `applyRule`, for a match that is not plain. */
    private void scanCarefully(Lexeme token, int tokenSet, int at, int state) {
        if (tokens != null) {
            tokens.read(at, token);
            return;
        }
        matchEnds = 0;
        int rule = DFA[state + DFA_RESULT] == SEE_RULE ? DFA[state + DFA_RULE] : carefulWinner(tokenSet, at);
        if (rule == NOWHERE) {
            endOrFail(token, tokenSet, at);
        } else {
            applyRule(token, rule, at);
        }
        // if TRACE
        if (tracer != null && token.kind == TOKEN_COUNT) {
            tracer.scanned(this, tokenSet, token, rule);
        }
        // end if
    }

    /** Replaces `token` by the one after it. */
    final void scan(Lexeme token, int tokenSet) {
        for (int at = token.after;;) {
            int state = quickMatch(tokenSet, at);
            int result = DFA[state + DFA_RESULT];
            if (result >= PLAIN_TOKEN) {
                token.set(result - PLAIN_TOKEN, at, matchEnd, matchEnd);
                break;
            }
            if (result == PLAIN_SKIP) {
                // if TRACE
                if (tracer != null) {
                    tracer.scanned(this, tokenSet, token.set(0, at, matchEnd, 0), DFA[state + DFA_RULE]);
                }
                // end if
                at = matchEnd;
                continue;
            }
            if (queue.length > 0) {
                token.assign(queue[0]);
                setQueue(Arrays.copyOfRange(queue, 1, queue.length));
                return;
            }
            scanCarefully(token, tokenSet, at, state);
            if (token.kind != TOKEN_COUNT) {
                break;
            }
            at = token.after;
        }
        // if TRACE
        if (tracer != null) {
            tracer.scanned(this, tokenSet, token, NOWHERE);
        }
        // end if
    }

    /** The token that comes `depth` after the one that the parser holds. Those between must have been read. */
    private Lexeme peek(Lexeme held, int depth, int tokenSet) {
        Lexeme[] before = queue;
        if (depth <= before.length) {
            return before[depth - 1];
        }
        Lexeme token = new Lexeme().assign(before.length > 0 ? before[before.length - 1] : held);
        setQueue(NO_QUEUE);
        scan(token, tokenSet);
        Lexeme[] longer = Arrays.copyOf(before, before.length + 1);
        longer[before.length] = token;
        setQueue(token.kind == Lexeme.FAILED ? before : longer);
        return token;
    }

    /** Looks up the token at `depth` in a row of CELLS. Gives 0, and says why in `failure`, if it is not there. */
    final int decideDeeper(Lexeme held, int depth, int tokenSet, int row) {
        Lexeme token = peek(held, depth, tokenSet);
        if (token.begin == collectAt) {
            collectRow(row);
        }
        if (token.kind == Lexeme.FAILED) {
            return 0;
        }
        int target = lookUp(row, token.kind, MAY_END_AT_ANY_TOKEN ? lookUp(row, END_TOKEN, 0) : 0);
        if (target == 0) {
            failAt(Failure.UNEXPECTED_TOKEN, token);
        }
        return target;
    }
}
