package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The top-down machine: LL(k), backtracking, Pratt and ordered choice. Its steps return the next instruction. */
final class TopDown {
    // A row of CODE. Instructions are the offsets of their rows, and 0 fails. QUICK is the next one that does more
    // than build the tree.
    private static final int OP = 0, OP_A = 1, OP_B = 2, OP_TOKEN_SET = 3, OP_NEXT = 4, OP_QUICK = 5;
    // Those before CALL read a token first, unless one is held.
    private static final int MATCH = 0, REQUIRE = 1, DECIDE = 2, REFUSE = 3, PEEK = 4, CALL_AT_GAP = 5;
    private static final int EXPECT_END = 6, CALL = 7, BUILD = 8, BUILD_AND_RETURN = 9, RETURN = 10, BIND = 11;
    private static final int OPEN = 12, CLOSE = 13, TRY = 14, COMMIT = 15, REPEAT = 16, MARK = 17, CUT = 18;
    private static final int COUNT = 19, HIDE = 20, UNHIDE = 21, ACCEPT = 22;
    // In place of an instruction.
    private static final int FAILED = -1, STOPPED = -2;
    // A routine that has been entered, or a hidden node that is open, or a count that is set aside. BACK is the
    // instruction to return to, or 0 if it is no routine.
    private static final int FRAME_BACK = 0, FRAME_LEVEL = 1, FRAME_FIRST_NODE = 2, FRAME_BEGIN = 3, FRAME_SIZE = 4;

    private final TokenScanner scanner;
    /** Null if no tree is built. */
    private final Builder nodes;
    private final Numbers frames = new Numbers();
    private final Trials trials = new Trials();
    private final Failure furthest = new Failure();
    /** Tokens without text, taken at one place. */
    private final ScannerState.Idling idling = new ScannerState.Idling();
    private final Trials.Reading reading = new Trials.Reading();
    private final Lexeme token = reading.token;
    /** Those from `choiceCount` on wait to be used again. */
    private final List<Trials.Choice> choices = new ArrayList<>();
    private int choiceCount;
    /** Calls, not counting those inside remembered ones. */
    private int work;

    private TopDown(TokenScanner scanner, Lexeme first, Builder nodes) {
        this.scanner = scanner;
        this.nodes = nodes;
        token.assign(first);
        reading.cursor = first.begin;
        reading.lastEnd = first.begin;
        reading.edge = first.begin;
    }

    /** After success, the failure begins at the cursor after all that was taken. */
    static void parse(TokenScanner scanner, Builder nodes) {
        new TopDown(scanner, new Lexeme().set(TOKEN_COUNT, 0, 0, 0), nodes).run(START);
    }

    /** Makes a token span the stretch of whitespace that it begins. */
    static void parseWhitespace(TokenScanner scanner, Lexeme first) {
        // if TRACE
        ScanTracer tracer = scanner.tracer;
        scanner.tracer = null;
        // end if
        new TopDown(scanner, first, null).run(WHITESPACE_START);
        // if TRACE
        scanner.tracer = tracer;
        // end if
        scanner.setQueue(ScannerState.NO_QUEUE);
        Failure failure = scanner.failure;
        if (failure.isOk()) {
            first.set(first.kind, first.begin, failure.begin, failure.begin);
            return;
        }
        first.set(Lexeme.FAILED, failure.begin, failure.end, failure.end);
        // At an error inside whitespace, nothing that the parser outside looks for could have come.
        for (int kind = 0; failure.begin == scanner.collectAt && kind < TOKEN_COUNT; ++kind) {
            scanner.collect(kind, ScannerState.REFUSED);
        }
    }

    private int nodeCount() {
        return nodes == null ? 0 : nodes.count;
    }

    private Trials.Choice topChoice() {
        return choices.get(choiceCount - 1);
    }

    // if TRACE
    private boolean isOnTrial() {
        return choiceCount > 0 && topChoice().isOnTrial;
    }

    // end if
    private Trials.Choice pushChoice(int kind, int target) {
        if (choiceCount == choices.size()) {
            choices.add(new Trials.Choice());
        }
        Trials.Choice choice = choices.get(choiceCount);
        // if TRACE
        choice.isOnTrial = kind == Trials.Choice.TRIAL && target != 0 || isOnTrial();
        // end if
        ++choiceCount;
        choice.kind = kind;
        choice.target = target;
        choice.height = frames.count;
        choice.nodeCount = nodeCount();
        choice.reading.assign(reading);
        choice.queue = scanner.queue;
        return choice;
    }

    private void pushFrame(int back, int level, int begin) {
        int frame = frames.addRow(FRAME_SIZE);
        frames.items[frame + FRAME_BACK] = back;
        frames.items[frame + FRAME_LEVEL] = level;
        frames.items[frame + FRAME_FIRST_NODE] = nodeCount();
        frames.items[frame + FRAME_BEGIN] = begin;
    }

    private int topFrame(int field) {
        return frames.items[frames.count - FRAME_SIZE + field];
    }

    /** For the call on top of the choices, which has ended. */
    private void endCall(boolean hasFailed) {
        Trials.Choice call = choices.get(--choiceCount);
        if (work - call.work >= Trials.MEMO_WORTH) {
            trials.remember(call, hasFailed ? null : new Trials.Reading().assign(reading), scanner.queue, nodeCount() - 1);
            choices.set(choiceCount, new Trials.Choice());
            work = call.work;
        }
    }

    private int goBackTo(Trials.Choice trial) {
        trials.noteWaste(reading.cursor, trial.reading.cursor);
        if (nodes != null) {
            // Nodes that the memo refers to stay, under one that says to pass them over.
            nodes.count = Math.max(trial.nodeCount, trials.pinned);
            if (nodes.count != trial.nodeCount) {
                nodes.add(Builder.GIVEN_UP, trial.nodeCount, 0, 0);
            }
        }
        // if TRACE
        if (scanner.tracer instanceof TopDownTracer tracer) {
            int routines = 0;
            for (int frame = trial.height; frame < frames.count; frame += FRAME_SIZE) {
                routines += frames.items[frame + FRAME_BACK] != 0 ? 1 : 0;
            }
            tracer.wentBack(routines, trial.reading.token.kind);
        }
        // end if
        reading.assign(trial.reading);
        scanner.setQueue(trial.queue);
        frames.count = trial.height;
        return trial.target;
    }

    /** Fails at the token that is held, or else at the next, unless that cannot be read. */
    private void failAtToken(int status) {
        if (token.kind == TOKEN_COUNT) {
            scanner.scan(token, 0);
        }
        if (token.kind != Lexeme.FAILED) {
            scanner.failAt(status, token);
        }
    }

    /** Pops the choices up to the trial that goes on after a failure, if one does. */
    private int unwind() {
        Failure failure = scanner.failure;
        if (failure.status == Failure.ENDLESS) {
            return STOPPED;
        }
        if (!failure.isOk() && failure.begin >= furthest.begin) {
            furthest.assign(failure);
        }
        failure.status = Failure.OK;
        while (choiceCount > 0) {
            Trials.Choice choice = topChoice();
            if (choice.kind == Trials.Choice.CALL) {
                endCall(true);
                continue;
            }
            --choiceCount;
            if (choice.kind == Trials.Choice.CUT) {
                scanner.setQueue(choice.queue);
                token.assign(choice.reading.token);
                failAtToken(Failure.INCOMPLETE);
                return STOPPED;
            }
            if (choice.kind == Trials.Choice.TRIAL && choice.target != 0) {
                return goBackTo(choice);
            }
        }
        failure.assign(furthest);
        return STOPPED;
    }

    private int unexpected() {
        failAtToken(Failure.UNEXPECTED_TOKEN);
        return FAILED;
    }

    private int mismatch(int at) {
        boolean isRequired = CODE[at + OP] == REQUIRE;
        if (token.begin == scanner.collectAt) {
            if (isRequired) {
                Arrays.fill(scanner.collected, ScannerState.NOT_EXPECTED);
            }
            scanner.collect(CODE[at + OP_A], ScannerState.EXPECTED);
        }
        failAtToken(Failure.UNEXPECTED_TOKEN);
        return isRequired ? STOPPED : FAILED;
    }

    private int match(int next) {
        if (token.begin == token.end && idling.isEndless(token.after, frames.count / FRAME_SIZE + 100_000)) {
            failAtToken(Failure.ENDLESS);
            return STOPPED;
        }
        if (nodes != null) {
            nodes.add(token.kind, nodes.count, token.begin, token.end);
        }
        // if TRACE
        if (scanner.tracer instanceof TopDownTracer tracer) {
            tracer.matched(token.kind);
        }
        // end if
        reading.cursor = token.after;
        reading.lastEnd = token.end;
        reading.edge = token.end;
        token.kind = TOKEN_COUNT;
        return next;
    }

    private int decide(int row, int next) {
        if (token.begin == scanner.collectAt) {
            scanner.collectRow(row);
            if (token.kind < TOKEN_COUNT && scanner.collected[token.kind] == ScannerState.REFUSED) {
                token.kind = TOKEN_COUNT + 1;
            }
        }
        return lookUp(row, token.kind, next);
    }

    private int takeFromMemo(Trials.Memory known, int next) {
        --choiceCount;
        if (known.reading() == null) {
            return FAILED;
        }
        int count = reading.count + known.reading().count - known.call().reading.count;
        reading.assign(known.reading()).count = count;
        scanner.setQueue(known.queue());
        if (nodes != null) {
            nodes.add(Builder.AS_BEFORE, nodes.count, known.node(), 0);
        }
        // if TRACE
        if (scanner.tracer instanceof TopDownTracer tracer) {
            tracer.recalled(token.kind);
        }
        // end if
        return next;
    }

    private int call(int at, int next) {
        reading.edge = CODE[at + OP] == CALL_AT_GAP ? token.begin : reading.edge;
        if (BACKTRACKS && trials.remembers) {
            Trials.Choice call = pushChoice(Trials.Choice.CALL, CODE[at + OP_A]);
            call.level = CODE[at + OP_B];
            call.work = ++work;
            Trials.Memory known = trials.recall(call);
            if (known != null) {
                return takeFromMemo(known, next);
            }
        }
        pushFrame(next, CODE[at + OP_B], reading.edge);
        // if TRACE
        if (scanner.tracer instanceof TopDownTracer tracer) {
            tracer.entered(isOnTrial(), CODE[at + OP_A], token.kind);
        }
        // end if
        return CODE[at + OP_A];
    }

    private void build(int production) {
        if (nodes != null) {
            int begin = topFrame(FRAME_BEGIN);
            nodes.add(TOKEN_COUNT + production, topFrame(FRAME_FIRST_NODE), begin, Math.max(begin, reading.lastEnd));
        }
    }

    private int leave(int at) {
        if (CODE[at + OP] == BUILD_AND_RETURN) {
            build(CODE[at + OP_A]);
        }
        int back = topFrame(FRAME_BACK);
        frames.count -= FRAME_SIZE;
        if (BACKTRACKS && trials.remembers && choiceCount > 0 && topChoice().kind == Trials.Choice.CALL
            && topChoice().height == frames.count) {
            endCall(false);
        }
        // if TRACE
        if (scanner.tracer instanceof TopDownTracer tracer) {
            tracer.left(isOnTrial(), token.kind);
        }
        // end if
        return back;
    }

    private int repeat(boolean endsAtNull, int next) {
        Trials.Reading before = topChoice().reading;
        boolean isNull = endsAtNull && before.count == reading.count;
        if (topChoice().target != 0 && (isNull || before.cursor == reading.cursor)) {
            return FAILED;
        }
        if (isNull) {
            return unexpected();
        }
        --choiceCount;
        return next;
    }

    private void cut() {
        Trials.Choice mark = topChoice();
        if (mark.reading.cursor != reading.cursor) {
            mark.kind = Trials.Choice.CUT;
            mark.reading.assign(reading);
            mark.queue = scanner.queue;
        }
    }

    /** For an instruction that always leads to the next. Returns false for any other. */
    private boolean perform(int operation, int a) {
        switch (operation) {
            case BUILD -> build(a);
            case OPEN, HIDE -> {
                if (nodes != null || operation == HIDE) {
                    pushFrame(0, reading.count, token.kind == TOKEN_COUNT ? reading.edge : token.begin);
                }
            }
            case CLOSE -> {
                build(a);
                frames.count -= nodes == null ? 0 : FRAME_SIZE;
            }
            case TRY -> pushChoice(Trials.Choice.TRIAL, a);
            case COMMIT -> --choiceCount;
            case MARK -> pushChoice(Trials.Choice.MARK, a);
            case CUT -> cut();
            case COUNT -> ++reading.count;
            case UNHIDE -> {
                reading.count = topFrame(FRAME_LEVEL);
                frames.count -= FRAME_SIZE;
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private int step(int at, int next) {
        int a = CODE[at + OP_A];
        return switch (CODE[at + OP]) {
            case MATCH, REQUIRE -> token.kind == a ? match(next) : mismatch(at);
            case DECIDE, REFUSE -> {
                if (nodes instanceof EventStream events && frames.count > 0) {
                    events.joinSiblings(topFrame(FRAME_FIRST_NODE));
                }
                yield decide(a, next);
            }
            case PEEK -> {
                int target = scanner.decideDeeper(token, CODE[at + OP_B], CODE[at + OP_TOKEN_SET], a);
                yield target == 0 ? FAILED : target;
            }
            case EXPECT_END -> token.kind == END_TOKEN ? next : mismatch(at);
            case CALL_AT_GAP, CALL -> call(at, next);
            case BUILD_AND_RETURN, RETURN -> leave(at);
            case BIND -> CODE[at + OP_B] > topFrame(FRAME_LEVEL) ? next : a;
            case REPEAT -> repeat(a != 0, next);
            case ACCEPT -> {
                scanner.failure.set(Failure.OK, 0, reading.cursor, reading.edge);
                yield STOPPED;
            }
            default -> perform(CODE[at + OP], a) ? next : unexpected();
        };
    }

    private void run(int start) {
        int next = nodes == null ? OP_QUICK : OP_NEXT;
        for (int at = start; at != STOPPED;) {
            if (token.kind == TOKEN_COUNT && CODE[at + OP] < CALL) {
                scanner.scan(token, IS_CONTEXTUAL ? CODE[at + OP_TOKEN_SET] : 0);
                if (token.kind == Lexeme.FAILED && token.begin == scanner.collectAt) {
                    // Going on, with a token that fits nothing, shows all that would have fitted.
                    token.kind = TOKEN_COUNT + 1;
                }
            }
            at = token.kind == Lexeme.FAILED ? FAILED : step(at, CODE[at + next]);
            if (at == FAILED) {
                at = unwind();
            }
        }
    }
}
