/* Turns the concrete tree into the one that the grammar's shapes describe.

   A list that is built up one member at a time would be copied at each. So a splice only refers to its list,
   and the members are gathered once, when the list is put to any other use. */
#ifndef PW_SHAPER_H
#define PW_SHAPER_H

#include "memory.h"
#include "tables.h"

#include <string.h>

typedef struct pw_shaper {
    const pw_tables* tables;
    pw_terms* terms;
    /* Those of the nodes that have no parent yet, then those that the current shape has pushed. */
    pw_numbers values;
    /* The node that each of the former came from. */
    pw_numbers origins;
    pw_numbers work;
    bool has_memory;
} pw_shaper;

static inline void pw_free_terms(pw_terms* terms) {
    free(terms->items);
    free(terms->children.items);
    free(terms->roots.items);
}

PW_HOT void pw_shaper_push(pw_shaper* shaper, pw_numbers* numbers, uint32_t number) {
    if (!pw_push_number(numbers, number)) {
        shaper->has_memory = false;
    }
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

/* Replaces the splices among a term's children by their members. */
static inline void pw_flatten(pw_shaper* shaper, uint32_t index) {
    pw_terms* terms = shaper->terms;
    pw_numbers* work = &shaper->work;
    const uint32_t first = terms->children.count;
    work->count = 0;
    pw_shaper_push(shaper, work, index);
    while (work->count > 0 && shaper->has_memory) {
        const uint32_t next = work->items[--work->count];
        const pw_term* term = &terms->items[next];
        if (next != index && term->kind != PW_SPLICE) {
            pw_shaper_push(shaper, &terms->children, next);
            continue;
        }
        for (uint32_t i = term->child_count; i-- > 0;) {
            pw_shaper_push(shaper, work, terms->children.items[term->first_child + i]);
        }
    }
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
        pw_shaper_push(shaper, &terms->children, shaper->values.items[first + i]);
    }
    pw_add_term(shaper, term);
    if (kind == PW_NODE && has_splice && shaper->has_memory) {
        pw_flatten(shaper, terms->count - 1);
    }
}

static inline void pw_splice(pw_shaper* shaper) {
    pw_term term = shaper->terms->items[shaper->values.items[shaper->values.count - 1]];
    if (term.kind == PW_LIST || term.kind == PW_PENDING_LIST || term.kind == PW_NULL) {
        term.kind = PW_SPLICE;
        --shaper->values.count;
        pw_add_term(shaper, term);
    }
}

static inline void pw_take_member(pw_shaper* shaper, uint32_t member) {
    uint32_t* top = &shaper->values.items[shaper->values.count - 1];
    *top = shaper->terms->children.items[shaper->terms->items[*top].first_child + member];
}

/* Pushes the value of a node whose children's values start at `base`. */
PW_HOT void pw_run_shape(pw_shaper* shaper, const pw_cell* step, uint32_t base, const pw_node* node) {
    for (; step[0] != PW_SHAPE_DONE && shaper->has_memory; step += 3) {
        switch (step[0]) {
        case PW_SHAPE_CHILD:
            pw_shaper_push(shaper, &shaper->values, shaper->values.items[base + step[1]]);
            break;
        case PW_SHAPE_MEMBER:
            pw_take_member(shaper, step[1]);
            break;
        case PW_SHAPE_SPLICE:
            pw_splice(shaper);
            break;
        default: {
            static const uint32_t kinds[] = {0, 0, PW_NODE, PW_LIST, 0, PW_TEXT, PW_NULL};
            pw_gather(shaper, kinds[step[0]], step[1], step[2], node);
        }
        }
    }
}

static inline void pw_shape_node(pw_shaper* shaper, const pw_node* node, bool is_concrete) {
    const pw_tables* tables = shaper->tables;
    if (node->kind < tables->token_count) {
        const pw_term term = {PW_TOKEN, node->kind, node->begin, node->end, 0, 0};
        pw_add_term(shaper, term);
        return;
    }
    uint32_t base = shaper->origins.count;
    while (base > 0 && shaper->origins.items[base - 1] >= node->first) {
        --base;
    }
    const pw_cell* production =
        tables->productions + ((size_t)(node->kind - tables->token_count) * PW_PRODUCTION_SIZE);
    const uint32_t left = production[PW_PRODUCTION_LEFT];
    if (is_concrete || production[PW_PRODUCTION_SHAPE] == 0) {
        const uint32_t kind = tables->symbol_flags[left] & PW_IS_HIDDEN ? PW_SPLICE : PW_NODE;
        pw_gather(shaper, kind, left, shaper->origins.count - base, node);
    } else {
        pw_run_shape(shaper, tables->shapes + production[PW_PRODUCTION_SHAPE], base, node);
        shaper->values.items[base] = shaper->values.items[shaper->values.count - 1];
        shaper->values.count = base + 1;
    }
    shaper->origins.count = base;
}

/* Fills `terms`, which the caller frees in any case. Returns false if memory ran out. */
static inline bool pw_shape(const pw_tables* tables, const pw_node* nodes, uint32_t count, bool is_concrete,
                            pw_terms* terms) {
    pw_shaper shaper = {tables, terms, pw_no_numbers(), pw_no_numbers(), pw_no_numbers(), true};
    memset(terms, 0, sizeof *terms);
    shaper.has_memory = pw_push_number(&shaper.values, 0);
    shaper.values.count = 0;
    for (uint32_t i = 0; i < count && shaper.has_memory; ++i) {
        pw_shape_node(&shaper, &nodes[i], is_concrete);
        pw_shaper_push(&shaper, &shaper.origins, i);
    }
    /* The roots are what a node over all that is left would hold. */
    if (shaper.has_memory) {
        const pw_node nowhere = {0, 0, 0, 0};
        pw_gather(&shaper, PW_NODE, 0, shaper.values.count, &nowhere);
    }
    for (uint32_t i = 0; shaper.has_memory && i < terms->items[terms->count - 1].child_count; ++i) {
        pw_shaper_push(&shaper, &terms->roots,
                       terms->children.items[terms->items[terms->count - 1].first_child + i]);
    }
    free(shaper.values.items);
    free(shaper.origins.items);
    free(shaper.work.items);
    return shaper.has_memory;
}

#endif
