package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

import java.util.Arrays;

/**
 * Finds the match that Perl would find, by backtracking, within a budget of steps. Its steps move `at`, and return
 * the next instruction, or 0 after a failure.
 */
final class PatternMatcher {
    // The registers of a capture.
    static final int CAPTURE_MARK = 0, CAPTURE_BEGIN = 1, CAPTURE_END = 2;
    private static final int REGISTER_COUNT = PATTERN_CODE[0];
    private static final long FIRST_STEPS = PATTERN_CODE[1] * 1_000_000L;
    private static final long STEPS_PER_BYTE = PATTERN_CODE[2];
    private static final int FOLDINGS = PATTERN_CODE[3];
    // A set has a bit for each byte and one for the end of the input, 16 to a cell. Then come a count and that
    // many sorted pairs of a first and a last character, all beyond ASCII.
    private static final int SET_END_BIT = 256, SET_RANGES = 17;
    // An instruction. It cannot lead to a match unless the next byte is in the set OPENERS.
    private static final int OP = 0, NEXT = 1, OPENERS = 2, A = 3, B = 4, C = 5;
    private static final int ONE = 0, GREEDY = 1, LAZY = 2, FORK = 3, MARK = 4, IF_MOVED = 5, CAPTURE = 6;
    private static final int AGAIN = 7, BACK = 8, ENTER = 9, COMMIT = 10, REWIND = 11, MATCH = 13;

    /** Those of a capture that has not matched hold NOWHERE. */
    final int[] registers = new int[REGISTER_COUNT + 1];
    /** The steps left. Each byte earns some when it is first reached, so all matching together is linear. */
    long credit = FIRST_STEPS;
    int reached;
    boolean hasGivenUp;
    private final byte[] text;
    /** Where to go on after a failure: an instruction, a position and an extra; or 0, a value and its register. */
    private final Numbers stack = new Numbers();
    /** Of the match. Nothing before it can be seen. */
    private int begin;
    private int at;

    PatternMatcher(byte[] text) {
        this.text = text;
    }

    private static boolean hasBit(int set, int bit) {
        return (PATTERN_CODE[set + (bit >> 4)] >> (bit & 15) & 1) != 0;
    }

    /** At `pairs` are a count and that many sorted pairs. Gives the last that starts at or below `key`, or 0. */
    private static int findPair(int pairs, int key) {
        int count = Landmark.lastThat(PATTERN_CODE[pairs] + 1, pair -> PATTERN_CODE[pairs + pair * 2 - 1] <= key);
        return count == 0 ? 0 : pairs + count * 2 - 1;
    }

    private static int limitOf(int pc) {
        return PATTERN_CODE[pc + C] == 0 ? NOWHERE : PATTERN_CODE[pc + C];
    }

    void reach(int offset) {
        if (offset > reached) {
            credit += (offset - reached) * STEPS_PER_BYTE;
            reached = offset;
        }
    }

    /** The length of the member of `set` that comes next, or 0. */
    private int memberLength(int set) {
        if (at == text.length) {
            return 0;
        }
        if (hasBit(set, text[at] & 0xFF)) {
            return 1;
        }
        int length = text[at] >= 0 ? 0 : Utf8.length(text, at, text.length);
        if (length == 0) {
            return 0;
        }
        int character = Utf8.codePoint(text, at, length);
        int range = findPair(set + SET_RANGES, character);
        return range != 0 && character <= PATTERN_CODE[range + 1] ? length : 0;
    }

    private boolean mayOpen(int pc) {
        return hasBit(PATTERN_CODE[pc + OPENERS], at < text.length ? text[at] & 0xFF : SET_END_BIT);
    }

    private void pushRetreat(int pc, int position, int extra) {
        stack.push(pc);
        stack.push(position);
        stack.push(extra);
    }

    private void setRegister(int number, int value) {
        if (stack.count > 0) {
            pushRetreat(0, registers[number], number);
        }
        registers[number] = value;
    }

    /** Drops the choices above `height`, but keeps what undoes the registers. */
    private void dropChoices(int height) {
        int kept = height;
        for (int row = height; height > 0 && row < stack.count; row += 3) {
            if (stack.items[row] == 0) {
                System.arraycopy(stack.items, row, stack.items, kept, 3);
                kept += 3;
            }
        }
        stack.count = kept;
    }

    private void stepBeforeMember(int set) {
        do {
            --at;
        } while (Utf8.continues(text[at]) && !hasBit(set, text[at] & 0xFF));
    }

    /** Leaves the greedy repeat at `pc` at the last place, down to `least`, where what follows may match. */
    private int giveBack(int pc, int least) {
        int next = PATTERN_CODE[pc + NEXT];
        while (!mayOpen(next)) {
            if (at == least) {
                return 0;
            }
            stepBeforeMember(PATTERN_CODE[pc + A]);
        }
        if (at > least) {
            pushRetreat(pc, at, least);
        }
        return next;
    }

    private int takeMost(int pc) {
        int fewest = PATTERN_CODE[pc + B];
        int least = at;
        int count = 0;
        for (int most = limitOf(pc), length; count < most && (length = memberLength(PATTERN_CODE[pc + A])) != 0;) {
            at += length;
            least = ++count <= fewest ? at : least;
        }
        credit -= count;
        reach(at);
        return count < fewest ? 0 : giveBack(pc, least);
    }

    /** Leaves a lazy repeat at the first place where what follows may match. It can take `most` more members. */
    private int takeFewest(int pc, int most, boolean mustTake) {
        int from = at;
        int room = most;
        int next = PATTERN_CODE[pc + NEXT];
        for (; mustTake && at == from || !mayOpen(next); --room) {
            int length = room == 0 ? 0 : memberLength(PATTERN_CODE[pc + A]);
            if (length == 0) {
                next = 0;
                break;
            }
            at += length;
        }
        credit -= at - from;
        if (next != 0) {
            pushRetreat(pc, at, room);
        }
        return next;
    }

    /** The case folding of a character of this length. A stray byte folds to no character. */
    private int foldCase(int offset, int length) {
        if (length == 0) {
            return -(text[offset] & 0xFF);
        }
        int character = Utf8.codePoint(text, offset, length);
        if (length == 1) {
            return character >= 'A' && character <= 'Z' ? character + 'a' - 'A' : character;
        }
        int pair = findPair(FOLDINGS, character);
        return pair != 0 && PATTERN_CODE[pair] == character ? PATTERN_CODE[pair + 1] : character;
    }

    /** Where the text of a capture ends if it comes again here, or NOWHERE. */
    private int matchAgain(int capture, boolean inAnyCase) {
        int end = registers[capture + CAPTURE_END];
        int from = registers[capture + CAPTURE_BEGIN];
        int again = at;
        for (; from < end && again < text.length; --credit) {
            int firstLength = inAnyCase ? Utf8.length(text, from, text.length) : 0;
            int secondLength = inAnyCase ? Utf8.length(text, again, text.length) : 0;
            if (foldCase(from, firstLength) != foldCase(again, secondLength)) {
                return NOWHERE;
            }
            from += Math.max(firstLength, 1);
            again += Math.max(secondLength, 1);
        }
        return from >= end && end != NOWHERE ? again : NOWHERE;
    }

    private int placeBefore(int bytes, int characters) {
        int place = at;
        for (int i = 0; i < characters; ++i, --credit) {
            if (place <= begin) {
                return NOWHERE;
            }
            place = Utf8.start(text, place - 1);
        }
        return place - begin >= bytes ? place - bytes : NOWHERE;
    }

    /** Goes on to `next` at `place`, or fails if that is NOWHERE. */
    private int move(int next, int place) {
        at = place == NOWHERE ? at : place;
        return place == NOWHERE ? 0 : next;
    }

    private int fork(int pc) {
        if (!mayOpen(PATTERN_CODE[pc + NEXT])) {
            return PATTERN_CODE[pc + A];
        }
        if (mayOpen(PATTERN_CODE[pc + A])) {
            pushRetreat(pc, at, 0);
        }
        return PATTERN_CODE[pc + NEXT];
    }

    private int step(int pc) {
        int a = PATTERN_CODE[pc + A];
        int next = PATTERN_CODE[pc + NEXT];
        switch (PATTERN_CODE[pc + OP]) {
            case ONE:
                int length = memberLength(a);
                return move(next, length == 0 ? NOWHERE : at + length);
            case GREEDY:
                return takeMost(pc);
            case LAZY:
                return takeFewest(pc, limitOf(pc), false);
            case FORK:
                return fork(pc);
            case MARK:
                setRegister(a, at);
                return next;
            case IF_MOVED:
                return registers[a] == at ? PATTERN_CODE[pc + B] : next;
            case CAPTURE:
                setRegister(a + CAPTURE_BEGIN, registers[a + CAPTURE_MARK]);
                setRegister(a + CAPTURE_END, at);
                return next;
            case AGAIN:
                return move(next, matchAgain(a, PATTERN_CODE[pc + B] != 0));
            case BACK:
                return move(next, placeBefore(a, PATTERN_CODE[pc + B]));
            case ENTER:
                // No failure leads back into the group once it is left, so these need no undoing.
                registers[a] = stack.count;
                registers[a + 1] = at;
                return next;
            case REWIND:
                reach(at);
                dropChoices(registers[a]);
                return move(next, registers[a + 1]);
            case COMMIT:
                dropChoices(registers[a]);
                return next;
            default:
                Arrays.fill(registers, 0, a, NOWHERE);
                credit -= a;
                return next;
        }
    }

    /** Takes the top of the stack. It may fail again. */
    private int retreat() {
        int extra = stack.pop();
        at = stack.pop();
        int pc = stack.pop();
        if (pc == 0) {
            registers[extra] = at;
            return move(0, begin);
        }
        if (PATTERN_CODE[pc + OP] == GREEDY) {
            stepBeforeMember(PATTERN_CODE[pc + A]);
            return giveBack(pc, extra);
        }
        return PATTERN_CODE[pc + OP] == LAZY ? takeFewest(pc, extra, true) : PATTERN_CODE[pc + A];
    }

    /** Where the match of the pattern at `entry` ends, or NOWHERE. */
    int match(int entry, int from) {
        reach(from);
        // What earlier text has saved up must not keep a runaway match going.
        credit = Math.min(credit, FIRST_STEPS + (reached - from) * STEPS_PER_BYTE);
        begin = from;
        at = from;
        stack.count = 0;
        for (int pc = entry;;) {
            if (--credit < 0) {
                reach(at);
                if (credit < 0) {
                    hasGivenUp = true;
                    return NOWHERE;
                }
            }
            if (pc == 0) {
                reach(at);
                if (stack.count == 0) {
                    return NOWHERE;
                }
                pc = retreat();
            } else if (PATTERN_CODE[pc + OP] == MATCH) {
                return at;
            } else {
                pc = step(pc);
            }
        }
    }
}
