/* Looks into FOLD's trees. A tree is the index of a term; in a list, its label is in the upper half. */
#ifndef PW_FOLD_TREES_H
#define PW_FOLD_TREES_H

#include "fold_arrays.h"
#include "fold_numerals.h"

/* A term's form is its kind, unless the rules name its key: then this, twice the key's number, and its kind.
 */
enum { PW_KEYED_FORMS = 4 };
#define PW_ANY_COUNT UINT32_MAX

PW_HOT const pw_term* pw_term_of(const pw_fold* fold, pw_bits tree) {
    return &fold->terms.items[(uint32_t)tree];
}

PW_HOT pw_bits pw_form(pw_fold* fold, pw_bits tree) {
    const pw_term* term = pw_term_of(fold, tree);
    const uint32_t key = term->kind <= PW_NODE ? fold->keys.items[term->name] : 0;
    return key == 0 ? term->kind : PW_KEYED_FORMS + (key * 2) + term->kind;
}

PW_HOT pw_bits pw_child_count(pw_fold* fold, pw_bits tree) {
    return pw_term_of(fold, tree)->child_count;
}

PW_HOT pw_bits pw_has_form(pw_fold* fold, pw_bits tree, pw_bits form, pw_bits count) {
    return pw_form(fold, tree) == form && (count == PW_ANY_COUNT || pw_child_count(fold, tree) == count);
}

PW_HOT pw_bits pw_is_node(pw_fold* fold, pw_bits tree) {
    return pw_term_of(fold, tree)->kind == PW_NODE;
}

PW_HOT pw_bits pw_is_leaf(pw_fold* fold, pw_bits tree) {
    return pw_term_of(fold, tree)->kind == PW_TOKEN || pw_term_of(fold, tree)->kind == PW_TEXT;
}

/* It must be there. */
PW_HOT pw_bits pw_child(pw_fold* fold, pw_bits tree, pw_bits position) {
    return fold->terms.children.items[pw_term_of(fold, tree)->first_child + position];
}

PW_HOT pw_bits pw_child_at(pw_fold* fold, pw_bits tree, pw_bits position) {
    if (PW_RARELY(position >= pw_child_count(fold, tree))) {
        pw_halt(fold, PW_OUT_OF_RANGE);
    }
    return pw_child(fold, tree, position);
}

PW_HOT pw_bits pw_with_label(const pw_fold* fold, pw_bits tree, uint32_t child) {
    return (uint32_t)tree | (pw_bits)pw_label_at(&fold->terms, child) << 32;
}

PW_HOT pw_bits pw_labelled_like(pw_bits tree, pw_bits model) {
    return (uint32_t)tree | model >> 32 << 32;
}

/* Null if there is none. */
static inline pw_bits pw_labelled_child(pw_fold* fold, pw_bits tree, pw_bits key) {
    const pw_term* term = pw_term_of(fold, tree);
    for (uint32_t child = term->first_child; child < term->first_child + term->child_count; ++child) {
        const uint32_t label = pw_label_at(&fold->terms, child);
        if (label != 0 && fold->keys.items[label] == key) {
            return fold->terms.children.items[child];
        }
    }
    pw_spend_steps(fold, term->child_count / 8);
    return 0;
}

/* All but so many at each end. */
static inline pw_bits pw_inner_children(pw_fold* fold, pw_bits tree, pw_bits before, pw_bits after) {
    const uint32_t first = pw_term_of(fold, tree)->first_child + (uint32_t)before;
    const uint32_t count = (uint32_t)(pw_child_count(fold, tree) - before - after);
    const pw_bits list = count == 0 ? (pw_bits)PW_EMPTY : pw_new_sequence(fold, PW_OF_PLAIN, count, 0);
    for (uint32_t i = 0; i < count; ++i) {
        pw_members(list)[i] = pw_with_label(fold, fold->terms.children.items[first + i], first + i);
    }
    return list;
}

static inline pw_bits pw_children(pw_fold* fold, pw_bits tree) {
    return pw_inner_children(fold, tree, 0, 0);
}

PW_HOT pw_view pw_name_bytes(const pw_fold* fold, uint32_t name) {
    return pw_bytes_at(fold->name_text.items + fold->names.items[name],
                       fold->names.items[name + 1] - fold->names.items[name]);
}

static inline pw_bits pw_source_text(pw_fold* fold, pw_bits tree) {
    const pw_term* term = pw_term_of(fold, tree);
    return pw_new_text(fold, pw_bytes_at(fold->input + term->begin, term->end - term->begin));
}

PW_HOT pw_view pw_leaf_bytes(const pw_fold* fold, const pw_term* leaf) {
    const uint32_t name = leaf->kind == PW_TEXT ? leaf->name : leaf->first_child;
    return name != 0 ? pw_name_bytes(fold, name)
                     : pw_bytes_at(fold->input + leaf->begin, leaf->end - leaf->begin);
}

static inline pw_bits pw_tree_length(pw_fold* fold, pw_bits tree) {
    return pw_is_leaf(fold, tree) ? pw_characters_in(fold, pw_leaf_bytes(fold, pw_term_of(fold, tree)))
                                  : pw_child_count(fold, tree);
}

static inline pw_bits pw_key(pw_fold* fold, pw_bits tree) {
    const pw_term* term = pw_term_of(fold, tree);
    return term->kind <= PW_NODE ? pw_new_text(fold, pw_name_bytes(fold, term->name)) : (pw_bits)PW_EMPTY;
}

static inline pw_bits pw_leaf_is(pw_fold* fold, pw_bits tree, pw_bits text) {
    return pw_is_leaf(fold, tree) &&
           pw_same_bytes(pw_leaf_bytes(fold, pw_term_of(fold, tree)), pw_bytes_of(text));
}

/* That of its leaves, one after the other. */
static inline pw_bits pw_text_of_tree(pw_fold* fold, pw_bits tree) {
    pw_numbers* waiting = &fold->scratch;
    pw_bits text = PW_EMPTY;
    for (waiting->count = 0;; tree = waiting->items[--waiting->count]) {
        if (pw_is_leaf(fold, tree)) {
            text = pw_extend_text(fold, text, pw_leaf_bytes(fold, pw_term_of(fold, tree)));
        }
        pw_spend_steps(fold, pw_child_count(fold, tree));
        for (pw_bits position = pw_child_count(fold, tree); position > 0; --position) {
            pw_add_number(fold, waiting, (uint32_t)pw_child(fold, tree, position - 1));
        }
        if (waiting->count == 0) {
            return text;
        }
    }
}

static inline pw_bits pw_int_of_tree(pw_fold* fold, pw_bits tree) {
    if (pw_is_leaf(fold, tree)) {
        return pw_read_int(fold, pw_leaf_bytes(fold, pw_term_of(fold, tree)));
    }
    const pw_bits text = pw_text_of_tree(fold, tree);
    const pw_bits number = pw_int_of_text(fold, text);
    pw_let_go(fold, text);
    return number;
}

/* Without their children. A text is like any token that is spelled so. */
static inline bool pw_are_alike(pw_fold* fold, pw_bits a, pw_bits b) {
    const pw_term* x = pw_term_of(fold, a);
    const pw_term* y = pw_term_of(fold, b);
    if (x->kind == y->kind && x->kind <= PW_NODE && x->name != y->name &&
        !pw_same_bytes(pw_name_bytes(fold, x->name), pw_name_bytes(fold, y->name))) {
        return false;
    }
    if (pw_is_leaf(fold, a) && pw_is_leaf(fold, b)) {
        pw_spend_steps(fold, pw_leaf_bytes(fold, x).size / 64);
        return pw_same_bytes(pw_leaf_bytes(fold, x), pw_leaf_bytes(fold, y));
    }
    return x->kind == y->kind && x->child_count == y->child_count;
}

/* Positions and labels do not count. */
static inline pw_bits pw_tree_equal(pw_fold* fold, pw_bits a, pw_bits b) {
    pw_numbers* waiting = &fold->scratch;
    for (waiting->count = 0;;) {
        if ((uint32_t)a != (uint32_t)b) {
            if (!pw_are_alike(fold, a, b)) {
                return false;
            }
            pw_spend_steps(fold, pw_child_count(fold, a));
            for (pw_bits position = 0; position < pw_child_count(fold, a); ++position) {
                pw_add_number(fold, waiting, (uint32_t)pw_child(fold, a, position));
                pw_add_number(fold, waiting, (uint32_t)pw_child(fold, b, position));
            }
        }
        if (waiting->count == 0) {
            return true;
        }
        b = waiting->items[--waiting->count];
        a = waiting->items[--waiting->count];
    }
}

/* Null has no position, so a fault about it is reported where the rule matched. */
static inline void pw_raise(pw_fold* fold, pw_bits tree, pw_bits message) {
    fold->here = (uint32_t)tree != 0 ? (uint32_t)tree : fold->here;
    pw_halt_about(fold, PW_RAISED, pw_bytes_of(message));
}

#endif
