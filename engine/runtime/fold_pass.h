/* Walks a tree for a pass, and stops only at the nodes that the pass has rules for. */
#ifndef PW_FOLD_PASS_H
#define PW_FOLD_PASS_H

#include "fold_building.h"

/* Why the walk has stopped; and, as bits, where a form has rules. */
enum { PW_PASS_ENDS, PW_GOES_DOWN, PW_GOES_UP };
/* Bits of a pass's options, beside PW_GOES_DOWN. */
enum { PW_REPEATS = 4 };
enum { PW_ARRIVES, PW_DESCENDS, PW_LEAVES, PW_RETURNS };
#define PW_UNCHANGED UINT32_MAX

typedef struct pw_visit {
    uint32_t node;
    uint32_t arrived;
    /* The child that is being visited, and the end of them, in `terms.children`. */
    uint32_t at;
    uint32_t end;
    /* Where its new children start in `results`. */
    uint32_t results;
} pw_visit;

static inline void pw_begin_pass(pw_fold* fold, pw_bits roots, pw_bits options) {
    pw_traversal* walk = &fold->traversal;
    walk->node = (uint32_t)roots;
    walk->phase = PW_ARRIVES;
    walk->options = (uint32_t)options;
    walk->depth = walk->results.count = walk->settled.count = 0;
}

PW_HOT pw_bits pw_current(pw_fold* fold) {
    return fold->traversal.node;
}

/* A pass that repeats must not take an equal tree for a change. */
PW_HOT void pw_replace(pw_fold* fold, pw_bits tree) {
    if (!(fold->traversal.options & PW_REPEATS) || !pw_tree_equal(fold, tree, fold->traversal.node)) {
        fold->traversal.node = (uint32_t)tree;
    }
}

static inline void pw_settle_node(pw_fold* fold, uint32_t node) {
    pw_chars* settled = &fold->traversal.settled;
    if (node >= settled->count) {
        const uint32_t more = fold->terms.count - settled->count;
        PW_RESERVE(fold, *settled, char, more);
        memset(settled->items + settled->count, 0, more);
        settled->count += more;
    }
    settled->items[node] = 1;
}

/* A parser lays each term after its children, so a walk that looks at the parent first jumps about, and the
   processor cannot see that it moves through the array. */
PW_HOT void pw_read_ahead(const pw_fold* fold, uint32_t node, uint32_t child) {
#if defined(__GNUC__)
    enum { PW_DISTANCE = 256 };
    if (node + PW_DISTANCE < fold->terms.count && child + PW_DISTANCE < fold->terms.children.count) {
        __builtin_prefetch(&fold->terms.items[node + PW_DISTANCE]);
        __builtin_prefetch(&fold->terms.children.items[child + PW_DISTANCE]);
    }
#else
    (void)fold, (void)node, (void)child;
#endif
}

/* Returns the first child. */
PW_HOT uint32_t pw_open_visit(pw_fold* fold, uint32_t node, uint32_t arrived) {
    pw_traversal* walk = &fold->traversal;
    const pw_term* term = pw_term_of(fold, node);
    const pw_visit visit = {node, arrived, term->first_child, term->first_child + term->child_count,
                            PW_UNCHANGED};
    pw_spend_steps(fold, term->child_count);
    pw_read_ahead(fold, node, visit.at);
    if (PW_RARELY(walk->depth == walk->capacity)) {
        walk->visits =
            (pw_visit*)pw_enlarge(fold, walk->visits, &walk->capacity, sizeof visit, walk->depth + 1);
    }
    walk->visits[walk->depth++] = visit;
    return fold->terms.children.items[visit.at];
}

/* A parent is copied only once a child has changed. */
PW_HOT void pw_take_result(pw_fold* fold, pw_visit* visit, uint32_t node) {
    pw_words* results = &fold->traversal.results;
    if (visit->results == PW_UNCHANGED) {
        if (node == fold->terms.children.items[visit->at]) {
            return;
        }
        visit->results = results->count;
        for (uint32_t child = pw_term_of(fold, visit->node)->first_child; child < visit->at; ++child) {
            pw_add_word(fold, results, pw_with_label(fold, fold->terms.children.items[child], child));
        }
    }
    pw_add_word(fold, results, pw_with_label(fold, node, visit->at));
}

PW_HOT uint32_t pw_close_visit(pw_fold* fold, const pw_visit* visit) {
    pw_words* results = &fold->traversal.results;
    --fold->traversal.depth;
    if (visit->results == PW_UNCHANGED) {
        return visit->node;
    }
    const pw_bits mark = pw_mark(fold);
    for (uint32_t i = visit->results; i < results->count; ++i) {
        pw_add_labelled(fold, results->items[i]);
    }
    results->count = visit->results;
    return (uint32_t)pw_close_like(fold, mark, visit->node);
}

PW_HOT pw_bits pw_offer(pw_fold* fold, uint32_t node, uint32_t arrived, uint32_t direction) {
    pw_traversal* walk = &fold->traversal;
    walk->node = walk->offered = node;
    walk->arrived = arrived;
    walk->phase = direction == PW_GOES_DOWN ? PW_DESCENDS : PW_RETURNS;
    fold->here = node != 0 ? node : walk->visits[walk->depth - 1].node;
    return direction;
}

/* `directions` is a text with a byte for each form. */
static inline pw_bits pw_next_stop(pw_fold* fold, pw_bits directions) {
    pw_traversal* walk = &fold->traversal;
    const char* stops = pw_characters(directions);
    const bool repeats = (walk->options & PW_REPEATS) != 0;
    uint32_t node = walk->node;
    uint32_t arrived = walk->arrived;
    uint32_t phase = repeats && node != walk->offered ? (uint32_t)PW_ARRIVES : walk->phase;
    for (;;) {
        if (phase == PW_ARRIVES) {
            arrived = node;
            if (repeats && node < walk->settled.count && walk->settled.items[node]) {
                phase = PW_RETURNS;
            } else if (walk->options & PW_GOES_DOWN && stops[pw_form(fold, node)] & PW_GOES_DOWN) {
                return pw_offer(fold, node, arrived, PW_GOES_DOWN);
            }
        }
        if (phase <= PW_DESCENDS && pw_child_count(fold, node) > 0) {
            node = pw_open_visit(fold, node, arrived);
            phase = PW_ARRIVES;
            continue;
        }
        if (phase <= PW_LEAVES && stops[pw_form(fold, node)] & PW_GOES_UP) {
            return pw_offer(fold, node, arrived, PW_GOES_UP);
        }
        phase = PW_ARRIVES;
        if (repeats) {
            /* The rules on the way down have not seen it with its new children. */
            if (node != arrived && walk->options & PW_GOES_DOWN) {
                continue;
            }
            pw_settle_node(fold, node);
        }
        if (walk->depth == 0) {
            fold->here = walk->node = node;
            return PW_PASS_ENDS;
        }
        pw_visit* visit = &walk->visits[walk->depth - 1];
        pw_take_result(fold, visit, node);
        if (++visit->at < visit->end) {
            node = fold->terms.children.items[visit->at];
        } else {
            arrived = visit->arrived;
            node = pw_close_visit(fold, visit);
            phase = PW_LEAVES;
        }
    }
}

/* A splice of one tree stands for that tree. */
static inline pw_bits pw_whole_tree(pw_fold* fold, pw_bits roots) {
    return pw_child_count(fold, roots) == 1 ? pw_child(fold, roots, 0) : roots;
}

static inline pw_bits pw_as_roots(pw_fold* fold, pw_bits tree) {
    const pw_bits mark = pw_mark(fold);
    pw_add_tree(fold, tree, 0);
    return pw_close_as(fold, mark, PW_SPLICE);
}

#endif
