/* Opens and closes the machine. */
#ifndef PW_FOLD_SETUP_H
#define PW_FOLD_SETUP_H

#include "fold_pass.h"

/* What lowered rules need besides their code. */
typedef struct pw_fold_data {
    uint32_t variable_count;
    uint32_t map_count;
    uint32_t key_count;
    uint32_t constant_count;
    /* The keys and then the constants, as offsets in `text`, with one for the end. */
    const uint32_t* offsets;
    const char* text;
} pw_fold_data;

/* The machine must be all zeros, but for `terms` and `input` if there is a tree. `names` has an offset in
   `name_text` for each of the grammar's `name_count` names, and one for the end. Can fault. */
static inline void pw_open_fold(pw_fold* fold, const pw_fold_data* data, const uint32_t* names,
                                uint32_t name_count, const char* name_text) {
    fold->work = INT64_MAX;
    fold->input = fold->input ? fold->input : "";
    fold->maps = (pw_scoped_map*)calloc(data->map_count + 1, sizeof(pw_scoped_map));
    if (!fold->maps) {
        pw_halt(fold, PW_TOO_MUCH_MEMORY);
    }
    fold->map_count = data->map_count + 1;
    if (fold->terms.count == 0) {
        const pw_term null = {PW_NULL, 0, 0, 0, 0, 0};
        pw_new_term(fold, null);
    }
    pw_add_number(fold, &fold->names, 0);
    for (uint32_t name = 0; name < name_count; ++name) {
        pw_add_name(fold, pw_bytes_at(name_text + names[name], names[name + 1] - names[name]), 0);
    }
    fold->name_before_keys = pw_add_name(fold, pw_bytes_at("", 0), 0);
    for (uint32_t i = 0; i < data->key_count + data->constant_count; ++i) {
        const pw_view bytes =
            pw_bytes_at(data->text + data->offsets[i], data->offsets[i + 1] - data->offsets[i]);
        if (i < data->key_count) {
            pw_add_entry(fold, fold->maps, pw_new_text(fold, bytes), pw_add_name(fold, bytes, i + 1));
        } else {
            pw_add_word(fold, &fold->constants, pw_new_text(fold, bytes));
        }
    }
    for (uint32_t name = 0; name < name_count; ++name) {
        fold->keys.items[name] = pw_find_entry(fold, fold->maps, pw_name_bytes(fold, name));
    }
    while (fold->variables.count < data->variable_count) {
        pw_add_word(fold, &fold->variables, PW_EMPTY);
    }
    fold->work = PW_FOLD_STEPS + ((int64_t)fold->terms.count * PW_FOLD_STEPS_PER_NODE);
}

/* The tree that the machine was opened on, as a pass takes it. */
static inline pw_bits pw_first_roots(pw_fold* fold) {
    const pw_numbers* roots = &fold->terms.roots;
    const pw_bits mark = pw_mark(fold);
    for (uint32_t i = 0; i < roots->count; ++i) {
        pw_add_tree(fold, roots->items[i], 0);
    }
    fold->here = roots->count > 0 ? roots->items[0] : 0;
    return pw_close_as(fold, mark, PW_SPLICE);
}

/* Faults if the terms from `first` on, which may share their children, are too many to print or show. */
static inline void pw_check_size(pw_fold* fold, pw_bits roots, uint32_t first) {
    const uint32_t most = 1U << 28;
    pw_numbers* sizes = &fold->scratch;
    sizes->count = 0;
    for (uint32_t term = first; term <= (uint32_t)roots; ++term) {
        pw_bits size = 1;
        for (uint32_t i = 0; i < pw_child_count(fold, term); ++i) {
            const pw_bits child = pw_child(fold, term, i);
            size += child < first ? 1 : sizes->items[child - first];
        }
        pw_add_number(fold, sizes, size < most ? (uint32_t)size : most);
    }
    if (sizes->count > 0 && sizes->items[sizes->count - 1] == most) {
        pw_halt(fold, PW_TOO_MUCH_MEMORY);
    }
}

static inline void pw_close_fold(pw_fold* fold) {
    while (fold->chunks) {
        void* chunk = fold->chunks;
        fold->chunks = *(void**)chunk;
        free(chunk);
    }
    for (uint32_t map = 0; map < fold->map_count; ++map) {
        free(fold->maps[map].items);
        free(fold->maps[map].buckets.items);
        free(fold->maps[map].scopes.items);
    }
    void* const arrays[] = {fold->maps,
                            fold->constants.items,
                            fold->variables.items,
                            fold->stack.items,
                            fold->terms.items,
                            fold->terms.children.items,
                            fold->terms.labels.items,
                            fold->terms.roots.items,
                            fold->names.items,
                            fold->name_text.items,
                            fold->keys.items,
                            fold->scratch.items,
                            fold->traversal.visits,
                            fold->traversal.results.items,
                            fold->traversal.settled.items};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; ++i) {
        free(arrays[i]);
    }
}

#endif
