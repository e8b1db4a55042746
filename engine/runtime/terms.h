/* Makes the terms of a shaped tree, on a stack of values.

   A list that is built up one member at a time would be copied at each. So a splice only refers to its list,
   and the members are gathered once, when the list is put to any other use. */
#ifndef PW_TERMS_H
#define PW_TERMS_H

#include "memory.h"
#include "tables.h"

typedef struct pw_shaper {
    const pw_tables* tables;
    pw_terms* terms;
    /* Those of the nodes that have no parent yet, then those that the current shape has pushed. */
    pw_numbers values;
    /* The node that each of the former came from. */
    pw_numbers origins;
    pw_numbers work;
    const pw_node* nodes;
    /* The value of each node so far, if anything needs it again. */
    pw_numbers earlier;
    /* The lowest term that the current shape has flattened. */
    uint32_t lowest_flattened;
    bool has_memory;
} pw_shaper;

/* All nulls are this one term. */
enum { PW_NULL_TERM };

static inline void pw_free_terms(pw_terms* terms) {
    free(terms->items);
    free(terms->children.items);
    free(terms->labels.items);
    free(terms->roots.items);
}

PW_HOT void pw_shaper_push(pw_shaper* shaper, pw_numbers* numbers, uint32_t number) {
    if (!pw_push_number(numbers, number)) {
        shaper->has_memory = false;
    }
}

/* The term of a value, counted from the top. */
PW_HOT pw_term* pw_value(const pw_shaper* shaper, uint32_t depth) {
    return &shaper->terms->items[shaper->values.items[shaper->values.count - 1 - depth]];
}

/* Pushes it as a value. */
PW_HOT void pw_add_term(pw_shaper* shaper, pw_term term) {
    pw_terms* terms = shaper->terms;
    if (PW_RARELY(terms->count == terms->capacity)) {
        pw_term* items = (pw_term*)pw_grow(terms->items, &terms->capacity, sizeof(pw_term));
        if (!items) {
            shaper->has_memory = false;
            return;
        }
        terms->items = items;
    }
    terms->items[terms->count] = term;
    pw_shaper_push(shaper, &shaper->values, terms->count++);
}

PW_HOT void pw_add_child(pw_shaper* shaper, uint32_t child, uint32_t label) {
    pw_shaper_push(shaper, &shaper->terms->children, child);
    if (shaper->tables->features & PW_HAS_LABELS) {
        pw_shaper_push(shaper, &shaper->terms->labels, label);
    }
}

/* Replaces the splices among a term's children by their members. */
static inline void pw_flatten(pw_shaper* shaper, uint32_t index) {
    pw_terms* terms = shaper->terms;
    pw_numbers* work = &shaper->work;
    const uint32_t first = terms->children.count;
    const pw_term* open = &terms->items[index];
    work->count = 0;
    for (uint32_t at = open->first_child, end = at + open->child_count; shaper->has_memory;) {
        if (at == end && work->count == 0) {
            break;
        }
        if (at == end) {
            end = work->items[--work->count];
            at = work->items[--work->count];
            continue;
        }
        const uint32_t child = terms->children.items[at++];
        open = &terms->items[child];
        if (open->kind != PW_SPLICE) {
            pw_add_child(shaper, child, pw_label_at(terms, at - 1));
            continue;
        }
        pw_shaper_push(shaper, work, at);
        pw_shaper_push(shaper, work, end);
        at = open->first_child;
        end = at + open->child_count;
    }
    shaper->lowest_flattened = index < shaper->lowest_flattened ? index : shaper->lowest_flattened;
    terms->items[index].first_child = first;
    terms->items[index].child_count = terms->children.count - first;
}

PW_HOT void pw_settle(pw_shaper* shaper, uint32_t index) {
    if (shaper->terms->items[index].kind == PW_PENDING_LIST) {
        pw_flatten(shaper, index);
        shaper->terms->items[index].kind = PW_LIST;
    }
}

/* Replaces the top `count` values by a term that holds them. */
PW_HOT void pw_gather(pw_shaper* shaper, uint32_t kind, uint32_t name, uint32_t count, const pw_node* node) {
    pw_terms* terms = shaper->terms;
    if (kind == PW_NULL) {
        pw_shaper_push(shaper, &shaper->values, PW_NULL_TERM);
        return;
    }
    const uint32_t first = shaper->values.count -= count;
    bool has_splice = false;
    for (uint32_t i = 0; i < count; ++i) {
        pw_settle(shaper, shaper->values.items[first + i]);
        has_splice |= terms->items[shaper->values.items[first + i]].kind == PW_SPLICE;
    }
    const pw_term term = {kind == PW_LIST && has_splice ? (uint32_t)PW_PENDING_LIST : kind,
                          name,
                          node->begin,
                          node->end,
                          terms->children.count,
                          count};
    for (uint32_t i = 0; i < count; ++i) {
        const uint32_t value = shaper->values.items[first + i];
        const bool is_field = terms->items[value].kind == PW_FIELD;
        pw_add_child(shaper, is_field ? terms->items[value].first_child : value,
                     is_field ? terms->items[value].name : 0);
    }
    pw_add_term(shaper, term);
    if (kind == PW_NODE && has_splice && shaper->has_memory) {
        pw_flatten(shaper, terms->count - 1);
    }
}

/* The same, for where speed matters less than size. */
PW_COLD void pw_gather_once(pw_shaper* shaper, uint32_t kind, uint32_t name, uint32_t count,
                            const pw_node* node) {
    pw_gather(shaper, kind, name, count, node);
}

/* Replaces the top value by a term like it, of another kind. */
static inline void pw_recast(pw_shaper* shaper, uint32_t kind, uint32_t name) {
    pw_term term = *pw_value(shaper, 0);
    term.kind = kind;
    term.name = name;
    --shaper->values.count;
    pw_add_term(shaper, term);
}

#endif
