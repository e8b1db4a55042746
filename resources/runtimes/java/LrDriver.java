package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

/** The LR parser. */
final class LrDriver {
    /** After this many reductions on one token, the parser looks whether they will ever end. */
    private static final int PATIENCE = 256;

    private final TokenScanner scanner;
    /** Null if no tree is built. */
    private final Builder nodes;
    private final Lexeme token = new Lexeme().set(TOKEN_COUNT, 0, 0, 0);
    private final ScannerState.Idling idling = new ScannerState.Idling();
    // if RECOVERY
    private final LrRecovery recovery;
    // end if
    private int[] stack = new int[16];
    private int top;
    private int lastEnd;
    private int shiftCount;
    private int patience = PATIENCE;

    LrDriver(TokenScanner scanner, Builder nodes) {
        this.scanner = scanner;
        this.nodes = nodes;
        // if RECOVERY
        recovery = new LrRecovery(scanner, nodes);
        // end if
    }

    private void push(int state, int begin) {
        top += LrStack.SIZE;
        if (top + LrStack.SIZE > stack.length) {
            stack = Numbers.grown(stack);
        }
        stack[top + LrStack.STATE] = state;
        stack[top + LrStack.NODE_COUNT] = nodes == null ? 0 : nodes.count;
        stack[top + LrStack.BEGIN] = begin;
    }

    /** Reads further tokens until they decide. Gives an error, and says why in the failure, if they fit nothing. */
    private int lookFurther(int peek) {
        int action = peek;
        for (int depth = 1; action >= FIRST_PEEK; ++depth) {
            int row = LrStack.furtherRow(action);
            int fitting = scanner.decideDeeper(token, depth, LR_STATES[row + LR_TOKEN_SET], LR_STATES[row + LR_ACTIONS]);
            if (fitting == LR_ERROR && ERROR_TOKEN != 0) {
                scanner.failure.status = Failure.OK;
                return LrStack.anyAction(action);
            }
            action = fitting;
        }
        return action;
    }

    /**
     * On a second run, the parser has made the last shift before the error `wanted`. Reductions made on the wrong
     * token hid some of the right ones, so each token is tried from here.
     */
    private void listExpected(Failure wanted) {
        for (int i = 1; wanted.wantsExpected() && i <= TOKEN_COUNT; ++i) {
            boolean wasLookedFor = scanner.collected[i % TOKEN_COUNT] == ScannerState.EXPECTED;
            if (wasLookedFor || LrStack.tryToken(stack, top, i % TOKEN_COUNT) == Failure.OK) {
                wanted.expect(i % TOKEN_COUNT);
            }
        }
    }

    private boolean stop(int status) {
        scanner.failAt(status, token);
        return false;
    }

    private boolean reduce(int number) {
        if (token.kind != TOKEN_COUNT && --patience == 0 && LrStack.tryToken(stack, top, token.kind) == Failure.ENDLESS) {
            return stop(Failure.ENDLESS);
        }
        int production = number * PRODUCTION_SIZE;
        int length = PRODUCTIONS[production + PRODUCTION_LENGTH];
        top -= length * LrStack.SIZE;
        int state = LrStack.gotoOf(stack[top + LrStack.STATE], production);
        int begin = length > 0 ? stack[top + LrStack.SIZE + LrStack.BEGIN] : token.begin;
        if (nodes != null) {
            nodes.add(TOKEN_COUNT + number, stack[top + LrStack.NODE_COUNT], begin, Math.max(begin, lastEnd));
        }
        push(state, begin);
        // if TRACE
        if (scanner.tracer instanceof LrTracer tracer) {
            tracer.reduced(production, state, token.kind);
        }
        // end if
        return true;
    }

    private boolean shift(int state) {
        if (token.begin == token.end && idling.isEndless(token.after, top / LrStack.SIZE + 1 + PATIENCE)) {
            return stop(Failure.ENDLESS);
        }
        if (nodes != null) {
            nodes.add(token.kind, nodes.count, token.begin, token.end);
        }
        push(state, token.begin);
        lastEnd = token.end;
        token.kind = TOKEN_COUNT;
        patience = PATIENCE;
        ++shiftCount;
        // if TRACE
        if (scanner.tracer instanceof LrTracer tracer) {
            tracer.shifted(state, 0, token.kind);
        }
        // end if
        return true;
    }

    private boolean meetError() {
        if (MAY_END_AT_ANY_TOKEN && token.kind != END_TOKEN && LrStack.tryToken(stack, top, END_TOKEN) == Failure.OK) {
            token.kind = END_TOKEN;
            return true;
        }
        if (token.kind < TOKEN_COUNT || ERROR_TOKEN == 0) {
            scanner.failAt(Failure.UNEXPECTED_TOKEN, token);
        }
        // if RECOVERY
        int state = recovery.recover(stack, top, token, shiftCount, lastEnd);
        if (state != 0) {
            top = recovery.top;
            lastEnd = recovery.span.end;
            push(state, recovery.span.begin);
            return true;
        }
        // end if
        return false;
    }

    /** Returns whether the parse goes on. */
    private boolean step() {
        int row = stack[top + LrStack.STATE] * LR_SIZE;
        int action = LR_STATES[row + LR_DEFAULT];
        if (LR_STATES[row + LR_ACTIONS] != 0) {
            if (token.kind == TOKEN_COUNT) {
                scanner.scan(token, IS_CONTEXTUAL ? LR_STATES[row + LR_TOKEN_SET] : 0);
                if (token.kind == Lexeme.FAILED) {
                    if (ERROR_TOKEN == 0 || !scanner.failure.isBadText()) {
                        return false;
                    }
                    // To recovery it is a token that fits nothing.
                    token.kind = TOKEN_COUNT + 1;
                }
            }
            action = lookUp(LR_STATES[row + LR_ACTIONS], token.kind, action);
            if (action >= FIRST_PEEK && (action = lookFurther(action)) == LR_ERROR) {
                return false;
            }
        }
        if (action > STATE_COUNT) {
            return reduce(action - STATE_COUNT);
        }
        if (action == STATE_COUNT) {
            scanner.failure.set(Failure.OK, 0, token.begin, token.begin);
            return false;
        }
        return action == LR_ERROR ? meetError() : shift(action);
    }

    /** Parses until the input is accepted or wrong. */
    void parse() {
        boolean goesOn = true;
        while (goesOn) {
            goesOn = step();
        }
        scanner.failure.shiftCount = shiftCount;
        // if RECOVERY
        recovery.finish();
        // end if
    }

    /** Goes only as far as it must to find the expected tokens of an earlier run's errors. */
    void findExpected(Failure first) {
        Failure wanted = first;
        scanner.collectFrom(wanted.begin);
        do {
            if (shiftCount == wanted.shiftCount) {
                listExpected(wanted);
                wanted = wanted.later;
                scanner.collectFrom(wanted == null ? NOWHERE : wanted.begin);
            }
        } while (wanted != null && step());
    }
}
