/* Makes FOLD's trees. A new term takes the position of the node that the rule matched. */
#ifndef PW_FOLD_BUILDING_H
#define PW_FOLD_BUILDING_H

#include "fold_maps.h"
#include "fold_trees.h"

/* Terms are never freed, so they cost enough steps to bound the memory. */
enum { PW_STEPS_PER_TERM = 16 };

PW_HOT uint32_t pw_add_name(pw_fold* fold, pw_view text, uint32_t key) {
    pw_spend_steps(fold, text.size / 4);
    PW_RESERVE(fold, fold->name_text, char, text.size + 1);
    memcpy(fold->name_text.items + fold->name_text.count, text.data, text.size);
    fold->name_text.count += (uint32_t)text.size;
    pw_add_number(fold, &fold->names, fold->name_text.count);
    pw_add_number(fold, &fold->keys, key);
    return fold->keys.count - 1;
}

PW_HOT pw_bits pw_name_of_key(pw_fold* fold, pw_bits key) {
    return fold->name_before_keys + key;
}

/* For a key that is computed. */
static inline pw_bits pw_name_of_text(pw_fold* fold, pw_bits text) {
    if (!pw_map_has(fold, 0, text)) {
        pw_add_entry(fold, fold->maps, text, pw_add_name(fold, pw_bytes_of(text), 0));
    }
    return pw_map_get(fold, 0, text);
}

PW_HOT pw_bits pw_new_term(pw_fold* fold, pw_term term) {
    pw_spend_steps(fold, PW_STEPS_PER_TERM + ((pw_bits)term.child_count * 2));
    PW_RESERVE(fold, fold->terms, pw_term, 1);
    fold->terms.items[fold->terms.count] = term;
    return fold->terms.count++;
}

PW_HOT pw_bits pw_term_here(pw_fold* fold, uint32_t kind, pw_bits name, pw_bits first_child, pw_bits count) {
    const pw_term* here = pw_term_of(fold, fold->here);
    const pw_term term = {kind,      (uint32_t)name,        here->begin,
                          here->end, (uint32_t)first_child, (uint32_t)count};
    return pw_new_term(fold, term);
}

static inline pw_bits pw_leaf(pw_fold* fold, pw_bits text) {
    return pw_term_here(fold, PW_TEXT, pw_add_name(fold, pw_bytes_of(text), 0), 0, 0);
}

static inline pw_bits pw_leaf_of_int(pw_fold* fold, pw_bits number) {
    char buffer[PW_LONGEST_NUMERAL];
    const pw_view numeral = pw_spell(buffer, pw_magnitude(number), (number & PW_SIGN) != 0);
    return pw_term_here(fold, PW_TEXT, pw_add_name(fold, numeral, 0), 0, 0);
}

static inline pw_bits pw_new_token(pw_fold* fold, pw_bits name, pw_bits text) {
    return pw_term_here(fold, PW_TOKEN, name, pw_add_name(fold, pw_bytes_of(text), 0), 0);
}

/* A parent is made by a mark, its children, and a close, with nothing else made in between. */
PW_HOT pw_bits pw_mark(pw_fold* fold) {
    return fold->terms.children.count;
}

PW_HOT void pw_add_one_child(pw_fold* fold, pw_bits labelled) {
    pw_terms* terms = &fold->terms;
    pw_add_number(fold, &terms->children, (uint32_t)labelled);
    while (labelled >> 32 && terms->labels.count < terms->children.count) {
        pw_add_number(fold, &terms->labels,
                      terms->labels.count + 1 == terms->children.count ? (uint32_t)(labelled >> 32) : 0);
    }
}

/* The members of a splice stand in its place. An only one takes its label. */
PW_HOT void pw_add_labelled(pw_fold* fold, pw_bits labelled) {
    const pw_term* term = pw_term_of(fold, labelled);
    if (term->kind != PW_SPLICE) {
        pw_add_one_child(fold, labelled);
        return;
    }
    if (term->child_count == 1 && labelled >> 32) {
        pw_add_one_child(fold, pw_labelled_like(pw_child(fold, labelled, 0), labelled));
        return;
    }
    pw_spend_steps(fold, term->child_count);
    for (uint32_t child = term->first_child; child < term->first_child + term->child_count; ++child) {
        pw_add_one_child(fold, pw_with_label(fold, fold->terms.children.items[child], child));
    }
}

/* The label is a key, or 0. */
PW_HOT void pw_add_tree(pw_fold* fold, pw_bits tree, pw_bits label) {
    pw_add_labelled(fold, (uint32_t)tree | (label == 0 ? 0 : pw_name_of_key(fold, label) << 32));
}

static inline void pw_add_trees(pw_fold* fold, pw_bits list) {
    for (pw_bits i = 0; i < pw_length(list); ++i) {
        pw_add_labelled(fold, pw_members(list)[i]);
    }
}

PW_HOT pw_bits pw_close_as(pw_fold* fold, pw_bits mark, pw_bits kind) {
    return pw_term_here(fold, (uint32_t)kind, 0, mark, pw_mark(fold) - mark);
}

PW_HOT pw_bits pw_close_named(pw_fold* fold, pw_bits mark, pw_bits name) {
    return pw_term_here(fold, PW_NODE, name, mark, pw_mark(fold) - mark);
}

PW_HOT pw_bits pw_close_keyed(pw_fold* fold, pw_bits mark, pw_bits key) {
    return pw_close_named(fold, mark, pw_name_of_key(fold, key));
}

/* With the kind, the key and the position of `model`, which is no leaf. */
PW_HOT pw_bits pw_close_like(pw_fold* fold, pw_bits mark, pw_bits model) {
    pw_term term = *pw_term_of(fold, model);
    term.first_child = (uint32_t)mark;
    term.child_count = (uint32_t)(pw_mark(fold) - mark);
    return pw_new_term(fold, term);
}

/* Leaves and null stay as they are. */
static inline pw_bits pw_rebuild(pw_fold* fold, pw_bits model, pw_bits children) {
    if (pw_is_leaf(fold, model) || (uint32_t)model == 0) {
        return model;
    }
    const pw_bits mark = pw_mark(fold);
    pw_add_trees(fold, children);
    return pw_close_like(fold, mark, model);
}

static inline pw_bits pw_placed_at(pw_fold* fold, pw_bits place, pw_bits tree) {
    pw_term term = *pw_term_of(fold, tree);
    if (term.kind == PW_NULL || (uint32_t)place == 0) {
        return tree;
    }
    if (term.kind == PW_TOKEN && term.first_child == 0) {
        term.first_child = pw_add_name(fold, pw_leaf_bytes(fold, &term), 0);
    }
    term.begin = pw_term_of(fold, place)->begin;
    term.end = pw_term_of(fold, place)->end;
    return pw_new_term(fold, term);
}

#endif
