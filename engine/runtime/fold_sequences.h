/* Lists and texts. Each is a view of part of a buffer, so taking the rest of one copies nothing.

   A view never changes, but its buffer may grow at either end into room that no view covers. So building a
   sequence from either end takes linear time. */
#ifndef PW_FOLD_SEQUENCES_H
#define PW_FOLD_SEQUENCES_H

#include "fold_heap.h"

#include <string.h>

/* A buffer's tag. The last is of members that can hold such a list, which must never come to hold itself. */
enum { PW_OF_BYTES, PW_OF_PLAIN, PW_OF_COUNTED, PW_OF_NESTING };
enum { PW_VIEW_BUFFER, PW_VIEW_BEGIN, PW_VIEW_COUNT, PW_VIEW_SLOTS };
/* A buffer's first slots say what views may cover. They are odd, so as not to pass for counted values. */
enum { PW_BUFFER_LOW, PW_BUFFER_HIGH, PW_BUFFER_ITEMS };

PW_HOT pw_bits pw_length(pw_bits sequence) {
    return sequence == PW_EMPTY ? 0 : pw_slots_of(sequence)[PW_VIEW_COUNT];
}

PW_HOT pw_bits pw_buffer_of(pw_bits view) {
    return pw_slots_of(view)[PW_VIEW_BUFFER];
}
PW_HOT pw_bits pw_kind_of(pw_bits view) {
    return pw_object_of(pw_buffer_of(view))->tag;
}

PW_HOT pw_bits* pw_members(pw_bits view) {
    return pw_slots_of(pw_buffer_of(view)) + PW_BUFFER_ITEMS + pw_slots_of(view)[PW_VIEW_BEGIN];
}

PW_HOT char* pw_characters(pw_bits view) {
    return (char*)(pw_slots_of(pw_buffer_of(view)) + PW_BUFFER_ITEMS) + pw_slots_of(view)[PW_VIEW_BEGIN];
}

PW_HOT pw_bits pw_room_in(pw_bits buffer) {
    const pw_bits room = pw_slot_count(pw_object_of(buffer)->size) - PW_BUFFER_ITEMS;
    return pw_object_of(buffer)->tag == PW_OF_BYTES ? room * 8 : room;
}

static inline pw_bits pw_new_view(pw_fold* fold, pw_bits buffer, pw_bits begin, pw_bits count) {
    const pw_bits view = pw_new_object(fold, 0, PW_VIEW_SLOTS, 1);
    pw_retain(buffer);
    pw_slots_of(view)[PW_VIEW_BUFFER] = buffer;
    pw_slots_of(view)[PW_VIEW_BEGIN] = begin;
    pw_slots_of(view)[PW_VIEW_COUNT] = count;
    return view;
}

/* The caller fills it. `count` is not 0. */
static inline pw_bits pw_new_sequence(pw_fold* fold, pw_bits kind, pw_bits count, pw_bits spare) {
    if (count > (kind == PW_OF_BYTES ? PW_FOLD_HEAP_BYTES / 4 : PW_FOLD_HEAP_BYTES / 32)) {
        pw_halt(fold, PW_TOO_MUCH_MEMORY);
    }
    const pw_bits wanted = PW_BUFFER_ITEMS + (kind == PW_OF_BYTES ? (count + spare + 7) / 8 : count + spare);
    uint32_t size = wanted < PW_EXACT_SLOTS ? (uint32_t)wanted : (uint32_t)PW_EXACT_SLOTS;
    while (pw_slot_count(size) < wanted) {
        ++size;
    }
    pw_spend_steps(fold, 1 + (wanted / 2));
    const pw_bits buffer = pw_new_object(fold, kind, size, kind >= PW_OF_COUNTED ? PW_ALL_SLOTS : 0);
    for (uint32_t slot = 0; kind >= PW_OF_COUNTED && slot < pw_slot_count(size); ++slot) {
        pw_slots_of(buffer)[slot] = PW_EMPTY;
    }
    const pw_bits begin = (pw_room_in(buffer) - count) / 2;
    pw_slots_of(buffer)[PW_BUFFER_LOW] = (begin * 2) + 1;
    pw_slots_of(buffer)[PW_BUFFER_HIGH] = ((begin + count) * 2) + 1;
    pw_object_of(buffer)->references = 0;
    return pw_new_view(fold, buffer, begin, count);
}

PW_HOT void pw_put_member(pw_fold* fold, pw_bits view, pw_bits position, pw_bits member) {
    const pw_bits stale = pw_kind_of(view) >= PW_OF_COUNTED ? pw_members(view)[position] : (pw_bits)PW_EMPTY;
    pw_members(view)[position] = member;
    pw_let_go(fold, stale);
}

static inline void pw_copy_into(pw_fold* fold, pw_bits view, pw_bits position, pw_bits source) {
    const pw_bits count = pw_length(source);
    pw_spend_steps(fold, pw_kind_of(view) == PW_OF_BYTES ? count / 16 : count / 2);
    if (pw_kind_of(view) == PW_OF_BYTES) {
        memcpy(pw_characters(view) + position, pw_characters(source), (size_t)count);
        return;
    }
    for (pw_bits i = 0; i < count; ++i) {
        if (pw_kind_of(view) >= PW_OF_COUNTED) {
            pw_retain(pw_members(source)[i]);
        }
        pw_put_member(fold, view, position + i, pw_members(source)[i]);
    }
}

/* The same members, with places on one side for the caller to fill. */
static inline pw_bits pw_widen(pw_fold* fold, pw_bits view, pw_bits before, pw_bits after) {
    const pw_bits buffer = pw_buffer_of(view);
    const pw_bits begin = pw_slots_of(view)[PW_VIEW_BEGIN];
    const pw_bits end = begin + pw_length(view);
    const pw_bits count = before + pw_length(view) + after;
    pw_bits* mark = &pw_slots_of(buffer)[after ? PW_BUFFER_HIGH : PW_BUFFER_LOW];
    const bool is_only_view = pw_object_of(buffer)->references == 1;
    const bool may_grow = pw_kind_of(view) == PW_OF_NESTING
                              ? is_only_view && pw_object_of(view)->references == 1
                              : is_only_view || *mark / 2 == (after ? end : begin);
    if (may_grow && before <= begin && after <= pw_room_in(buffer) - end) {
        *mark = ((after ? end + after : begin - before) * 2) + 1;
        return pw_new_view(fold, buffer, begin - before, count);
    }
    const pw_bits wider = pw_new_sequence(fold, pw_kind_of(view), count, (count / 2) + 4);
    pw_copy_into(fold, wider, before, view);
    return wider;
}

static inline pw_bits pw_concatenate(pw_fold* fold, pw_bits a, pw_bits b) {
    if (a == PW_EMPTY || b == PW_EMPTY) {
        pw_retain(a == PW_EMPTY ? b : a);
        return a == PW_EMPTY ? b : a;
    }
    const bool extends_first = pw_length(a) >= pw_length(b);
    const pw_bits both =
        extends_first ? pw_widen(fold, a, 0, pw_length(b)) : pw_widen(fold, b, pw_length(a), 0);
    pw_copy_into(fold, both, extends_first ? pw_length(a) : 0, extends_first ? b : a);
    return both;
}

/* Takes over the member. */
static inline pw_bits pw_append_member(pw_fold* fold, pw_bits list, pw_bits member, pw_bits kind) {
    const pw_bits longer = list == PW_EMPTY ? pw_new_sequence(fold, kind, 1, 4) : pw_widen(fold, list, 0, 1);
    pw_put_member(fold, longer, pw_length(list), member);
    return longer;
}

PW_HOT pw_bits pw_member(pw_fold* fold, pw_bits list, pw_bits position) {
    if (PW_RARELY(position >= pw_length(list))) {
        pw_halt(fold, PW_OUT_OF_RANGE);
    }
    return pw_members(list)[position];
}

static inline pw_bits pw_slice(pw_fold* fold, pw_bits sequence, pw_bits begin, pw_bits end) {
    if (begin > end || end > pw_length(sequence)) {
        pw_halt(fold, PW_OUT_OF_RANGE);
    }
    return begin == end ? (pw_bits)PW_EMPTY
                        : pw_new_view(fold, pw_buffer_of(sequence),
                                      pw_slots_of(sequence)[PW_VIEW_BEGIN] + begin, end - begin);
}

static inline pw_bits pw_reverse(pw_fold* fold, pw_bits list) {
    const pw_bits count = pw_length(list);
    if (count == 0) {
        return PW_EMPTY;
    }
    const pw_bits reversed = pw_new_sequence(fold, pw_kind_of(list), count, 0);
    pw_copy_into(fold, reversed, 0, list);
    for (pw_bits i = 0; i < count; ++i) {
        pw_members(reversed)[i] = pw_members(list)[count - 1 - i];
    }
    return reversed;
}

static inline pw_bits pw_range(pw_fold* fold, pw_bits begin, pw_bits end) {
    if ((int64_t)end <= (int64_t)begin) {
        return PW_EMPTY;
    }
    const pw_bits list = pw_new_sequence(fold, PW_OF_PLAIN, end - begin, 0);
    for (pw_bits i = 0; i < end - begin; ++i) {
        pw_members(list)[i] = begin + i;
    }
    return list;
}

#endif
