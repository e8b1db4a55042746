/* Makes the terms of a shaped tree while a directly coded parser reduces.

   A list that grows at its end stays open: its members wait on a stack, and its value is where they begin.
   They are copied once, when the list is put to any other use. */
#ifndef PW_DIRECT_TERMS_H
#define PW_DIRECT_TERMS_H

#include "pages.h"
#include "terms.h"

#include <string.h>

/* So many members are copied whatever their number, which spares a branch. Arrays keep room for that. */
enum { PW_FEW_MEMBERS = 8 };
/* A list that grows at its front is copied at each member. Past so many children for each byte of the input,
   the shaper takes over, which stays linear. */
enum { PW_MOST_CHILDREN_PER_BYTE = 16 };

/* The counts are not of the terms' own type, so that no store to a term can change them. */
typedef struct pw_maker {
    pw_term* terms;
    uint32_t* children;
    uint32_t* labels;
    uint32_t* members;
    size_t term_count, term_room;
    size_t child_count, child_room;
    size_t member_count, member_room;
    size_t input_size;
    bool has_labels;
} pw_maker;

/* Returns the array with so much room. Returns NULL, and frees it, if there is no memory. */
static inline void* pw_resize(void* items, size_t count, size_t room, size_t item_size) {
    const bool fits = room < UINT32_MAX - PW_FEW_MEMBERS && room < (SIZE_MAX / item_size) - PW_FEW_MEMBERS;
    void* resized =
        fits ? pw_reallocate(items, count * item_size, (room + PW_FEW_MEMBERS) * item_size) : NULL;
    if (!resized) {
        free(items);
    }
    return resized;
}

/* Guesses the need of the whole input from that of the text before `at`, so that little is copied or wasted.
 */
static inline size_t pw_room_for(const pw_maker* maker, size_t needed, size_t at) {
    const uint64_t guess = (uint64_t)needed * maker->input_size / (at + 1);
    const uint64_t most = needed < 4096 ? 4096 : (uint64_t)needed * (needed < 65536 ? 256 : 32);
    const uint64_t room = (guess < most ? guess : most) + (needed / 4) + 16;
    return room < UINT32_MAX ? (size_t)room : UINT32_MAX;
}

PW_COLD bool pw_make_room(pw_maker* maker, size_t terms, size_t children, size_t at) {
    if (terms > maker->term_room) {
        maker->term_room = pw_room_for(maker, terms, at);
        maker->terms =
            (pw_term*)pw_resize(maker->terms, maker->term_count, maker->term_room, sizeof(pw_term));
    }
    if (children > maker->child_room) {
        maker->child_room = pw_room_for(maker, children, at);
        maker->children =
            (uint32_t*)pw_resize(maker->children, maker->child_count, maker->child_room, sizeof(uint32_t));
        if (maker->has_labels) {
            maker->labels =
                (uint32_t*)pw_resize(maker->labels, maker->child_count, maker->child_room, sizeof(uint32_t));
        }
    }
    return maker->terms && maker->children && (maker->labels || !maker->has_labels) &&
           children / PW_MOST_CHILDREN_PER_BYTE < at + 256;
}

/* Makes room for so many more. The parser has got as far as `at`. */
PW_HOT bool pw_reserve(pw_maker* maker, size_t terms, size_t children, size_t at) {
    terms += maker->term_count;
    children += maker->child_count;
    return !PW_RARELY(terms > maker->term_room || children > maker->child_room) ||
           pw_make_room(maker, terms, children, at);
}

/* Its children are the last `count` that were put. */
PW_HOT uint32_t pw_make(pw_maker* maker, uint32_t kind, uint32_t name, uint32_t begin, uint32_t end,
                        size_t count) {
    const uint32_t first_child = kind == PW_TOKEN ? 0 : (uint32_t)(maker->child_count - count);
    const pw_term term = {kind, name, begin, end, first_child, (uint32_t)count};
    maker->terms[maker->term_count] = term;
    return (uint32_t)maker->term_count++;
}

PW_HOT void pw_put(pw_maker* maker, uint32_t child) {
    maker->children[maker->child_count++] = child;
}

/* For the last `count` children, in a grammar with labels. */
PW_HOT void pw_label(pw_maker* maker, size_t count, uint32_t label) {
    for (size_t i = maker->child_count - count; i < maker->child_count; ++i) {
        maker->labels[i] = label;
    }
}

PW_HOT void pw_put_members(pw_maker* maker, size_t first, size_t count) {
    uint32_t* children = maker->children + maker->child_count;
    memcpy(children, maker->members + first, PW_FEW_MEMBERS * sizeof(uint32_t));
    if (count > PW_FEW_MEMBERS) {
        memcpy(children, maker->members + first, count * sizeof(uint32_t));
    }
    maker->child_count += count;
}

/* A list is spliced in as its members, null as nothing, and any other term as itself. */
PW_HOT size_t pw_spliced_count(const pw_maker* maker, uint32_t value) {
    const pw_term* term = &maker->terms[value];
    return term->kind == PW_LIST || term->kind == PW_NULL ? term->child_count : 1;
}

PW_APART void pw_put_spliced(pw_maker* maker, uint32_t value) {
    const pw_term* term = &maker->terms[value];
    const bool is_list = term->kind == PW_LIST;
    const size_t count = pw_spliced_count(maker, value);
    for (size_t i = 0; i < count; ++i) {
        pw_put(maker, is_list ? maker->children[term->first_child + i] : value);
        if (maker->has_labels) {
            pw_label(maker, 1, is_list ? maker->labels[term->first_child + i] : 0);
        }
    }
}

PW_HOT uint32_t pw_member_of(const pw_maker* maker, uint32_t value, uint32_t position) {
    const pw_term* term = &maker->terms[value];
    return term->kind == PW_LIST ? maker->children[term->first_child + position] : value;
}

PW_COLD bool pw_make_room_for_members(pw_maker* maker) {
    maker->member_room = (maker->member_room * 2) + 64;
    maker->members =
        (uint32_t*)pw_resize(maker->members, maker->member_count, maker->member_room, sizeof(uint32_t));
    return maker->members != NULL;
}

PW_HOT bool pw_add_member(pw_maker* maker, uint32_t member) {
    if (PW_RARELY(maker->member_count == maker->member_room) && !pw_make_room_for_members(maker)) {
        return false;
    }
    maker->members[maker->member_count++] = member;
    return true;
}

/* The maker is to be closed in any case. */
static inline bool pw_open_maker(pw_maker* maker, const pw_tables* tables, uint32_t input_size) {
    memset(maker, 0, sizeof *maker);
    maker->input_size = input_size;
    maker->has_labels = (tables->features & PW_HAS_LABELS) != 0;
    return pw_reserve(maker, 1, 1, 1) && pw_make_room_for_members(maker) &&
           pw_make(maker, PW_NULL, 0, 0, 0, 0) == PW_NULL_TERM;
}

/* Gives the tree under `root` to `terms` if it is wanted. Returns whether it did. */
static inline bool pw_close_maker(pw_maker* maker, bool is_wanted, uint32_t root, pw_terms* terms) {
    const uint32_t child_count = (uint32_t)maker->child_count;
    const uint32_t label_count = maker->has_labels ? child_count : 0;
    pw_terms made = {maker->terms,
                     (uint32_t)maker->term_count,
                     (uint32_t)maker->term_count,
                     {maker->children, child_count, child_count},
                     {maker->labels, label_count, label_count},
                     {NULL, 0, 0}};
    free(maker->members);
    if (is_wanted && pw_push_number(&made.roots, root)) {
        *terms = made;
        return true;
    }
    pw_free_terms(&made);
    return false;
}

#endif
