/* Finds the match that Perl would find, by backtracking, within a budget of steps. */
#ifndef PW_MATCHER_H
#define PW_MATCHER_H

#include "pattern_code.h"
#include "scanner_state.h"
#include "utf8.h"

/* Where to go on after a failure. With 0 as `pc`, it says that register `extra` held `at`. */
typedef struct pw_retreat {
    uint32_t pc;
    uint32_t at;
    uint32_t extra;
} pw_retreat;

typedef struct pw_matcher {
    const pw_cell* code;
    const unsigned char* text;
    uint32_t size;
    /* Of the match. Nothing before it can be seen. */
    uint32_t begin;
    /* Those of a capture that has not matched hold PW_NOWHERE. */
    uint32_t* registers;
    pw_retreat* stack;
    uint32_t height;
    uint32_t capacity;
    /* The steps left. Each byte earns some when it is first reached, so all matching together is linear. */
    int64_t credit;
    uint32_t reached;
    pw_status status;
} pw_matcher;

/* The next instruction, or 0 after a failure, and the position. */
typedef struct pw_thread {
    uint32_t pc;
    uint32_t at;
} pw_thread;

/* Returns false if there is no memory. */
static inline bool pw_open_matcher(pw_matcher* matcher, const pw_cell* code, const char* text,
                                   uint32_t size) {
    memset(matcher, 0, sizeof *matcher);
    matcher->code = code;
    matcher->text = (const unsigned char*)text;
    matcher->size = size;
    matcher->registers = (uint32_t*)calloc((size_t)code[PW_PATTERNS_REGISTERS] + 1, sizeof(uint32_t));
    matcher->credit = (int64_t)code[PW_PATTERNS_MILLION_STEPS] * 1000000;
    return matcher->registers != NULL;
}

static inline void pw_close_matcher(pw_matcher* matcher) {
    free(matcher->registers);
    free(matcher->stack);
}

PW_HOT void pw_reach(pw_matcher* matcher, uint32_t at) {
    if (at > matcher->reached) {
        matcher->credit += (int64_t)(at - matcher->reached) * matcher->code[PW_PATTERNS_STEPS_PER_BYTE];
        matcher->reached = at;
    }
}

PW_HOT bool pw_has_bit(const pw_cell* set, uint32_t bit) {
    return ((set[bit / 16] >> (bit % 16)) & 1U) != 0;
}

/* `pairs` is a count and that many sorted pairs. Gives the last that starts at or below `key`, or NULL. */
static inline const pw_cell* pw_find_pair(const pw_cell* pairs, uint32_t key) {
    size_t low = 0;
    size_t high = pairs[0];
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (pairs[1 + (middle * 2)] <= key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low == 0 ? NULL : pairs + (low * 2) - 1;
}

/* The well-formed character of this length. */
static inline uint32_t pw_decode(const unsigned char* bytes, uint32_t length) {
    uint32_t character = length == 1 ? bytes[0] : bytes[0] & (0x7FU >> length);
    for (uint32_t i = 1; i < length; ++i) {
        character = (character << 6) | (bytes[i] & 0x3FU);
    }
    return character;
}

PW_COLD uint32_t pw_wide_member_length(const pw_matcher* matcher, const pw_cell* set, uint32_t at) {
    const uint32_t length = pw_character_length((const char*)matcher->text, at, matcher->size);
    if (length == 0) {
        return 0;
    }
    const uint32_t character = pw_decode(matcher->text + at, length);
    const pw_cell* range = pw_find_pair(set + PW_SET_RANGES, character);
    return range && character <= range[1] ? length : 0;
}

/* The length of the member of `set` at `at`, or 0. */
PW_HOT uint32_t pw_member_length(const pw_matcher* matcher, const pw_cell* set, uint32_t at) {
    if (at == matcher->size) {
        return 0;
    }
    if (pw_has_bit(set, matcher->text[at])) {
        return 1;
    }
    return matcher->text[at] < 0x80 ? 0 : pw_wide_member_length(matcher, set, at);
}

PW_HOT bool pw_may_open(const pw_matcher* matcher, uint32_t pc, uint32_t at) {
    return pw_has_bit(matcher->code + matcher->code[pc + PW_RE_OPENERS],
                      at < matcher->size ? matcher->text[at] : (uint32_t)PW_SET_END_BIT);
}

PW_HOT void pw_push_retreat(pw_matcher* matcher, uint32_t pc, uint32_t at, uint32_t extra) {
    if (PW_RARELY(matcher->height == matcher->capacity)) {
        pw_retreat* stack = (pw_retreat*)pw_grow(matcher->stack, &matcher->capacity, sizeof(pw_retreat));
        if (!stack) {
            /* The next step finds no credit, and stops. */
            matcher->status = PW_OUT_OF_MEMORY;
            matcher->credit = INT64_MIN / 2;
            return;
        }
        matcher->stack = stack;
    }
    const pw_retreat retreat = {pc, at, extra};
    matcher->stack[matcher->height++] = retreat;
}

PW_HOT void pw_set_register(pw_matcher* matcher, uint32_t number, uint32_t value) {
    if (matcher->height > 0) {
        pw_push_retreat(matcher, 0, matcher->registers[number], number);
    }
    matcher->registers[number] = value;
}

/* Drops the choices above `height`, but keeps what undoes the registers. */
static inline void pw_drop_choices(pw_matcher* matcher, uint32_t height) {
    uint32_t kept = height;
    for (uint32_t i = height; height > 0 && i < matcher->height; ++i) {
        if (matcher->stack[i].pc == 0) {
            matcher->stack[kept++] = matcher->stack[i];
        }
    }
    matcher->height = kept;
}

/* Where the member of `set` that ends at `at` starts. */
PW_HOT uint32_t pw_member_before(const pw_matcher* matcher, const pw_cell* set, uint32_t at) {
    do {
        --at;
    } while ((matcher->text[at] & 0xC0) == 0x80 && !pw_has_bit(set, matcher->text[at]));
    return at;
}

/* Leaves the greedy repeat at `pc` at the last place from `at` down to `least` where what follows may match.
 */
PW_HOT pw_thread pw_give_back(pw_matcher* matcher, uint32_t pc, uint32_t at, uint32_t least) {
    const pw_cell* op = matcher->code + pc;
    pw_thread thread = {op[PW_RE_NEXT], at};
    while (!pw_may_open(matcher, thread.pc, thread.at)) {
        if (thread.at == least) {
            thread.pc = 0;
            return thread;
        }
        thread.at = pw_member_before(matcher, matcher->code + op[PW_RE_A], thread.at);
    }
    if (thread.at > least) {
        pw_push_retreat(matcher, pc, thread.at, least);
    }
    return thread;
}

PW_HOT pw_thread pw_take_most(pw_matcher* matcher, pw_thread thread) {
    const pw_cell* op = matcher->code + thread.pc;
    const pw_cell* set = matcher->code + op[PW_RE_A];
    const uint32_t most = op[PW_RE_C] == 0 ? UINT32_MAX : op[PW_RE_C];
    uint32_t least = thread.at;
    uint32_t count = 0;
    for (uint32_t length = 0; count < most && (length = pw_member_length(matcher, set, thread.at)) != 0;) {
        thread.at += length;
        least = ++count <= op[PW_RE_B] ? thread.at : least;
    }
    matcher->credit -= count;
    pw_reach(matcher, thread.at);
    if (count < op[PW_RE_B]) {
        thread.pc = 0;
        return thread;
    }
    return pw_give_back(matcher, thread.pc, thread.at, least);
}

/* Leaves a lazy repeat at the first place where what follows may match. It can take `room` more members. */
PW_HOT pw_thread pw_take_fewest(pw_matcher* matcher, pw_thread thread, uint32_t room, bool must_take) {
    const uint32_t pc = thread.pc;
    const pw_cell* set = matcher->code + matcher->code[pc + PW_RE_A];
    const uint32_t from = thread.at;
    thread.pc = matcher->code[pc + PW_RE_NEXT];
    for (; must_take || !pw_may_open(matcher, thread.pc, thread.at); must_take = false) {
        const uint32_t length = room == 0 ? 0 : pw_member_length(matcher, set, thread.at);
        if (length == 0) {
            thread.pc = 0;
            break;
        }
        thread.at += length;
        --room;
    }
    matcher->credit -= thread.at - from;
    if (thread.pc != 0) {
        pw_push_retreat(matcher, pc, thread.at, room);
    }
    return thread;
}

/* The case folding of the character at `*at`, which moves past it. A stray byte folds to no character. */
static inline uint32_t pw_take_folded(const pw_matcher* matcher, uint32_t* at) {
    const uint32_t length = pw_character_length((const char*)matcher->text, *at, matcher->size);
    if (length == 0) {
        return UINT32_MAX - matcher->text[(*at)++];
    }
    const uint32_t character = pw_decode(matcher->text + *at, length);
    *at += length;
    if (length == 1) {
        return character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character;
    }
    const pw_cell* pair = pw_find_pair(matcher->code + matcher->code[PW_PATTERNS_FOLDINGS], character);
    return pair && pair[0] == character ? pair[1] : character;
}

/* Where the text of a capture ends if it comes again at `at`, or PW_NOWHERE. */
static inline uint32_t pw_match_again(pw_matcher* matcher, const pw_cell* op, uint32_t at) {
    uint32_t from = matcher->registers[op[PW_RE_A] + PW_CAPTURE_BEGIN];
    const uint32_t end = matcher->registers[op[PW_RE_A] + PW_CAPTURE_END];
    for (; from < end && at < matcher->size; --matcher->credit) {
        if (op[PW_RE_B] ? pw_take_folded(matcher, &from) != pw_take_folded(matcher, &at)
                        : matcher->text[from++] != matcher->text[at++]) {
            return PW_NOWHERE;
        }
    }
    return from >= end && end != PW_NOWHERE ? at : PW_NOWHERE;
}

static inline uint32_t pw_step_back(pw_matcher* matcher, const pw_cell* op, uint32_t at) {
    for (uint32_t count = op[PW_RE_B]; count > 0; --count, --matcher->credit) {
        if (at <= matcher->begin) {
            return PW_NOWHERE;
        }
        at = pw_character_start((const char*)matcher->text, at - 1, matcher->size);
    }
    return at >= matcher->begin && at - matcher->begin >= op[PW_RE_A] ? at - op[PW_RE_A] : PW_NOWHERE;
}

/* Goes on to `next` at `at`, or fails if that is PW_NOWHERE. */
PW_HOT pw_thread pw_move(pw_thread thread, uint32_t next, uint32_t at) {
    const pw_thread moved = {at == PW_NOWHERE ? 0 : next, at == PW_NOWHERE ? thread.at : at};
    return moved;
}

PW_HOT pw_thread pw_step_pattern(pw_matcher* matcher, pw_thread thread) {
    const pw_cell* op = matcher->code + thread.pc;
    const uint32_t a = op[PW_RE_A];
    uint32_t next = op[PW_RE_NEXT];
    switch (op[PW_RE_OP]) {
    case PW_RE_ONE: {
        const uint32_t length = pw_member_length(matcher, matcher->code + a, thread.at);
        return pw_move(thread, next, length == 0 ? PW_NOWHERE : thread.at + length);
    }
    case PW_RE_GREEDY:
        return pw_take_most(matcher, thread);
    case PW_RE_LAZY:
        return pw_take_fewest(matcher, thread, op[PW_RE_C] == 0 ? UINT32_MAX : op[PW_RE_C], false);
    case PW_RE_FORK:
        if (!pw_may_open(matcher, next, thread.at)) {
            next = a;
        } else if (pw_may_open(matcher, a, thread.at)) {
            pw_push_retreat(matcher, thread.pc, thread.at, 0);
        }
        break;
    case PW_RE_MARK:
        pw_set_register(matcher, a, thread.at);
        break;
    case PW_RE_IF_MOVED:
        next = matcher->registers[a] == thread.at ? op[PW_RE_B] : next;
        break;
    case PW_RE_CAPTURE:
        pw_set_register(matcher, a + PW_CAPTURE_BEGIN, matcher->registers[a + PW_CAPTURE_MARK]);
        pw_set_register(matcher, a + PW_CAPTURE_END, thread.at);
        break;
    case PW_RE_AGAIN:
        return pw_move(thread, next, pw_match_again(matcher, op, thread.at));
    case PW_RE_BACK:
        return pw_move(thread, next, pw_step_back(matcher, op, thread.at));
    case PW_RE_ENTER:
        /* No failure leads back into the group once it is left, so these need no undoing. */
        matcher->registers[a] = matcher->height;
        matcher->registers[a + 1] = thread.at;
        break;
    case PW_RE_REWIND:
        pw_reach(matcher, thread.at);
        pw_drop_choices(matcher, matcher->registers[a]);
        thread.at = matcher->registers[a + 1];
        break;
    case PW_RE_COMMIT:
        pw_drop_choices(matcher, matcher->registers[a]);
        break;
    default:
        for (uint32_t i = 0; i < a; ++i) {
            matcher->registers[i] = PW_NOWHERE;
        }
        matcher->credit -= a;
    }
    thread.pc = next;
    return thread;
}

/* Takes the top of the stack. It may fail again. */
PW_HOT pw_thread pw_retreat_once(pw_matcher* matcher) {
    const pw_retreat retreat = matcher->stack[--matcher->height];
    const pw_cell* op = matcher->code + retreat.pc;
    pw_thread thread = {retreat.pc, retreat.at};
    if (retreat.pc == 0) {
        matcher->registers[retreat.extra] = retreat.at;
        thread.at = matcher->begin;
    } else if (op[PW_RE_OP] == PW_RE_GREEDY) {
        return pw_give_back(matcher, retreat.pc,
                            pw_member_before(matcher, matcher->code + op[PW_RE_A], retreat.at),
                            retreat.extra);
    } else if (op[PW_RE_OP] == PW_RE_LAZY) {
        return pw_take_fewest(matcher, thread, retreat.extra, true);
    } else {
        thread.pc = op[PW_RE_A];
    }
    return thread;
}

/* Where the match of the pattern at `entry` ends, or PW_NOWHERE. Then `status` says whether it gave up. */
static inline uint32_t pw_match_pattern(pw_matcher* matcher, uint32_t entry, uint32_t begin) {
    const pw_cell* code = matcher->code;
    pw_reach(matcher, begin);
    /* What earlier text has saved up must not keep a runaway match going. */
    const int64_t most = ((int64_t)code[PW_PATTERNS_MILLION_STEPS] * 1000000) +
                         ((int64_t)(matcher->reached - begin) * code[PW_PATTERNS_STEPS_PER_BYTE]);
    matcher->credit = matcher->credit < most ? matcher->credit : most;
    matcher->begin = begin;
    matcher->height = 0;
    pw_thread thread = {entry, begin};
    for (;;) {
        if (PW_RARELY(--matcher->credit < 0)) {
            pw_reach(matcher, thread.at);
            if (matcher->credit < 0) {
                matcher->status = matcher->status == PW_OK ? PW_TOO_MANY_STEPS : matcher->status;
                return PW_NOWHERE;
            }
        }
        if (thread.pc == 0) {
            pw_reach(matcher, thread.at);
            if (matcher->height == 0) {
                return PW_NOWHERE;
            }
            thread = pw_retreat_once(matcher);
        } else if (code[thread.pc + PW_RE_OP] == PW_RE_MATCH) {
            return thread.at;
        } else {
            thread = pw_step_pattern(matcher, thread);
        }
    }
}

#endif
