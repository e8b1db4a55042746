/* Turns the concrete tree into the one that the grammar's shapes describe. */
#ifndef PW_SHAPER_H
#define PW_SHAPER_H

#include "terms.h"

#include <string.h>

/* A field only labels its value, which it holds as `first_child`, until a node or a list takes it. */
static inline void pw_make_field(pw_shaper* shaper, uint32_t label) {
    const uint32_t value = shaper->values.items[--shaper->values.count];
    const pw_term field = {PW_FIELD, label, 0, 0, value, 0};
    pw_settle(shaper, value);
    pw_add_term(shaper, field);
}

static inline bool pw_is_present(const pw_terms* terms, uint32_t value) {
    const pw_term* term = &terms->items[value];
    term = term->kind == PW_FIELD ? &terms->items[term->first_child] : term;
    return term->kind != PW_NULL && (term->kind != PW_SPLICE || term->child_count > 0);
}

static inline void pw_gather_present(pw_shaper* shaper, uint32_t count, const pw_node* node) {
    uint32_t* values = shaper->values.items + shaper->values.count - count;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; ++i) {
        if (pw_is_present(shaper->terms, values[i])) {
            values[kept++] = values[i];
        }
    }
    shaper->values.count -= count - kept;
    pw_gather_once(shaper, kept == 0 ? PW_NULL : PW_LIST, 0, kept, node);
}

static inline void pw_append(pw_shaper* shaper, const pw_node* node) {
    const uint32_t last = shaper->values.items[--shaper->values.count];
    if (!pw_is_present(shaper->terms, last)) {
        return;
    }
    const pw_term whole = *pw_value(shaper, 0);
    if (whole.kind != PW_TOKEN && whole.kind != PW_TEXT) {
        pw_recast(shaper, PW_SPLICE, 0);
    }
    pw_shaper_push(shaper, &shaper->values, last);
    if (shaper->has_memory) {
        pw_gather_once(shaper, whole.kind == PW_NODE ? PW_NODE : PW_LIST, whole.name, 2, node);
    }
}

/* The steps that look into the list on top. */
static inline void pw_open_list(pw_shaper* shaper, const pw_cell* step) {
    uint32_t* top = &shaper->values.items[shaper->values.count - 1];
    pw_settle(shaper, *top);
    const pw_term* list = pw_value(shaper, 0);
    if (list->kind != PW_LIST || !shaper->has_memory) {
        return;
    }
    if (step[0] == PW_SHAPE_NAMED) {
        pw_recast(shaper, PW_NODE, step[1]);
    } else if (step[0] == PW_SHAPE_MEMBER || list->child_count == 1) {
        *top = shaper->terms->children.items[list->first_child + step[1]];
    }
}

/* Pushes the value of a child of the node `index`, or null. */
PW_COLD void pw_push_inner(pw_shaper* shaper, uint32_t index, uint32_t position, const pw_node* node) {
    const pw_node* nodes = shaper->nodes;
    pw_numbers* backwards = &shaper->work;
    while (nodes[index].kind == PW_AS_BEFORE) {
        index = nodes[index].begin;
    }
    backwards->count = 0;
    for (uint32_t end = index; end > nodes[index].first; end = nodes[end - 1].first) {
        if (nodes[end - 1].kind != PW_GIVEN_UP) {
            pw_shaper_push(shaper, backwards, shaper->earlier.items[end - 1]);
        }
    }
    if (position < backwards->count) {
        pw_shaper_push(shaper, &shaper->values, backwards->items[backwards->count - 1 - position]);
    } else {
        pw_gather_once(shaper, PW_NULL, 0, 0, node);
    }
}

/* The values of the node's children are those from `base` to `end`. */
PW_HOT void pw_run_step(pw_shaper* shaper, const pw_cell* step, uint32_t base, uint32_t end,
                        const pw_node* node) {
    pw_numbers* values = &shaper->values;
    switch (step[0]) {
    case PW_SHAPE_CHILD:
        pw_shaper_push(shaper, values, values->items[base + step[1]]);
        break;
    case PW_SHAPE_CHILDREN:
        for (uint32_t child = base; child < end; child += step[1]) {
            pw_shaper_push(shaper, values, values->items[child]);
        }
        pw_gather(shaper, PW_LIST, 0, values->count - end, node);
        break;
    case PW_SHAPE_MEMBER:
    case PW_SHAPE_SOLE:
    case PW_SHAPE_NAMED:
        pw_open_list(shaper, step);
        break;
    case PW_SHAPE_SPLICE: {
        const uint32_t kind = pw_value(shaper, 0)->kind;
        if (kind == PW_LIST || kind == PW_PENDING_LIST || kind == PW_NULL) {
            pw_recast(shaper, PW_SPLICE, 0);
        }
        break;
    }
    case PW_SHAPE_FIELD:
        pw_make_field(shaper, step[1]);
        break;
    case PW_SHAPE_PRESENT:
        pw_gather_present(shaper, step[2], node);
        break;
    case PW_SHAPE_OTHERWISE:
        if (pw_value(shaper, 1)->kind == PW_NULL) {
            values->items[values->count - 2] = values->items[values->count - 1];
        }
        --values->count;
        break;
    case PW_SHAPE_INNER:
        pw_push_inner(shaper, base < end ? shaper->origins.items[base] : (uint32_t)(node - shaper->nodes),
                      step[1], node);
        break;
    case PW_SHAPE_APPENDED:
        pw_append(shaper, node);
        break;
    default: {
        static const uint32_t kinds[] = {0, 0, PW_NODE, PW_LIST, 0, PW_TEXT, PW_NULL};
        pw_gather(shaper, kinds[step[0]], step[1], step[2], node);
    }
    }
}

/* Replaces the values of a node's children, which start at `base`, by its own. */
PW_HOT void pw_shape_parent(pw_shaper* shaper, const pw_node* node, uint32_t base, bool is_concrete) {
    const pw_tables* tables = shaper->tables;
    const pw_cell* production = pw_production(tables, node->kind - tables->token_count);
    const uint32_t left = production[PW_PRODUCTION_LEFT];
    const uint32_t end = shaper->values.count;
    if (is_concrete || production[PW_PRODUCTION_SHAPE] == 0) {
        pw_gather(shaper, tables->symbol_flags[left] & PW_IS_HIDDEN ? PW_SPLICE : PW_NODE, left, end - base,
                  node);
        return;
    }
    pw_terms* terms = shaper->terms;
    const uint32_t term_count = shaper->lowest_flattened = terms->count;
    const uint32_t child_count = terms->children.count;
    for (const pw_cell* step = tables->shapes + production[PW_PRODUCTION_SHAPE]; step[0] != PW_SHAPE_DONE;
         step += 3) {
        pw_run_step(shaper, step, base, end, node);
        if (!shaper->has_memory) {
            return;
        }
    }
    shaper->values.items[base] = shaper->values.items[shaper->values.count - 1];
    shaper->values.count = base + 1;
    /* A shape that only passes on a value leaves nothing behind of what it made on the way. */
    if (shaper->values.items[base] < term_count && shaper->lowest_flattened == term_count) {
        terms->count = term_count;
        terms->children.count = child_count;
        terms->labels.count = terms->labels.count > 0 ? child_count : 0;
    }
}

static inline void pw_shape_nodes(pw_shaper* shaper, uint32_t count, bool is_concrete) {
    for (uint32_t i = 0; i < count && shaper->has_memory; ++i) {
        const pw_node* node = &shaper->nodes[i];
        uint32_t base = shaper->origins.count;
        while (base > 0 && shaper->origins.items[base - 1] >= node->first) {
            --base;
        }
        if (node->kind < shaper->tables->token_count) {
            const pw_term term = {PW_TOKEN, node->kind, node->begin, node->end, 0, 0};
            pw_add_term(shaper, term);
        } else if (node->kind == PW_AS_BEFORE) {
            pw_shaper_push(shaper, &shaper->values, shaper->earlier.items[node->begin]);
        } else if (node->kind == PW_GIVEN_UP) {
            shaper->values.count = base;
        } else {
            pw_shape_parent(shaper, node, base, is_concrete);
        }
        shaper->origins.count = base;
        if (node->kind != PW_GIVEN_UP) {
            pw_shaper_push(shaper, &shaper->origins, i);
        }
        if (shaper->tables->features & (PW_BACKTRACKS | PW_SHAPES_INNER)) {
            pw_shaper_push(shaper, &shaper->earlier,
                           base < shaper->values.count ? shaper->values.items[base] : 0);
        }
    }
}

/* Fills `terms`, which the caller frees in any case. Returns false if memory ran out. */
static inline bool pw_shape(const pw_tables* tables, const pw_node* nodes, uint32_t count, bool is_concrete,
                            pw_terms* terms) {
    pw_shaper shaper = {
        tables, terms, pw_no_numbers(), pw_no_numbers(), pw_no_numbers(), nodes, pw_no_numbers(), 0, true};
    memset(terms, 0, sizeof *terms);
    const pw_term null_term = {PW_NULL, 0, 0, 0, 0, 0};
    pw_add_term(&shaper, null_term);
    shaper.values.count = 0;
    pw_shape_nodes(&shaper, count, is_concrete);
    /* The roots are what a node over all that is left would hold. */
    if (shaper.has_memory) {
        const pw_node nowhere = {0, 0, 0, 0};
        pw_gather_once(&shaper, PW_NODE, 0, shaper.values.count, &nowhere);
    }
    for (uint32_t i = 0; shaper.has_memory && i < terms->items[terms->count - 1].child_count; ++i) {
        pw_shaper_push(&shaper, &terms->roots,
                       terms->children.items[terms->items[terms->count - 1].first_child + i]);
    }
    free(shaper.values.items);
    free(shaper.origins.items);
    free(shaper.work.items);
    free(shaper.earlier.items);
    return shaper.has_memory;
}

#endif
