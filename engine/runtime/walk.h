/* Walks a shaped tree of any depth. */
#ifndef PW_WALK_H
#define PW_WALK_H

#include "memory.h"

typedef struct pw_walk {
    const pw_terms* terms;
    /* For each open term, itself and the number of its children entered so far. */
    pw_numbers path;
    uint32_t roots_entered;
    bool has_memory;

    /* Where the walk stands: each term is entered, and after its children left. */
    uint32_t term;
    uint32_t depth;
    bool is_entering;
    /* On entering, how many siblings came before, and its label or 0. */
    uint32_t position;
    uint32_t label;
} pw_walk;

static inline pw_walk pw_start_walk(const pw_terms* terms) {
    const pw_walk walk = {terms, pw_no_numbers(), 0, true, 0, 0, false, 0, 0};
    return walk;
}

/* Returns false at the end, or when memory has run out. */
PW_HOT bool pw_walk_on(pw_walk* walk) {
    const pw_terms* terms = walk->terms;
    pw_numbers* path = &walk->path;
    if (path->count == 0) {
        if (walk->roots_entered == terms->roots.count) {
            return false;
        }
        walk->label = 0;
        walk->position = walk->roots_entered++;
        walk->term = terms->roots.items[walk->position];
    } else {
        uint32_t* open = &path->items[path->count - 2];
        const pw_term* parent = &terms->items[open[0]];
        if (open[1] == parent->child_count) {
            path->count -= 2;
            walk->term = open[0];
            walk->depth = path->count / 2;
            walk->is_entering = false;
            return true;
        }
        walk->position = open[1]++;
        walk->label = pw_label_at(terms, parent->first_child + walk->position);
        walk->term = terms->children.items[parent->first_child + walk->position];
    }
    walk->depth = path->count / 2;
    walk->is_entering = true;
    walk->has_memory = pw_push_number(path, walk->term) && pw_push_number(path, 0);
    return walk->has_memory;
}

/* Returns whether memory sufficed. */
static inline bool pw_end_walk(pw_walk* walk) {
    free(walk->path.items);
    return walk->has_memory;
}

#endif
