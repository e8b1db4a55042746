/* Runs exported passes on an exported parser's result. */
#ifndef PW_FOLD_RESULT_H
#define PW_FOLD_RESULT_H

#include "fold_guard.h"
#include "fold_setup.h"
#include "result.h"

/* A key that the grammar has too gets the grammar's number, by which its users tell nodes apart. */
static inline void pw_share_names(pw_fold* fold, uint32_t first_term) {
    pw_numbers* shared = &fold->scratch;
    for (shared->count = 0; shared->count < fold->keys.count;) {
        pw_add_number(fold, shared, shared->count);
    }
    for (uint32_t name = 0; name < fold->name_before_keys; ++name) {
        const uint32_t entry = pw_find_entry(fold, fold->maps, pw_name_bytes(fold, name));
        if (entry != 0) {
            shared->items[fold->maps->items[entry - 1].value] = name;
        }
    }
    for (pw_term* term = fold->terms.items + first_term; term < fold->terms.items + fold->terms.count;
         ++term) {
        term->name = pw_is_named(term) ? shared->items[term->name] : term->name;
    }
}

/* The end of the job that `pw_run_passes` is given. */
static inline void pw_end_passes(pw_fold* fold, pw_bits first_roots, pw_bits roots) {
    fold->terms.roots.count = 0;
    for (uint32_t i = 0; i < pw_child_count(fold, roots); ++i) {
        pw_add_number(fold, &fold->terms.roots, (uint32_t)pw_child(fold, roots, i));
    }
    fold->work = INT64_MAX;
    pw_share_names(fold, (uint32_t)first_roots);
}

static inline bool pw_report_fault(const pw_fold* fold, const char* const* wordings, pw_result* result) {
    const pw_term* here = pw_term_of(fold, fold->here);
    const pw_landmark place = pw_place_in_source(&result->source, pw_first_landmark(""), here->begin);
    const pw_report report = {here->begin, here->end, place.line, place.column, 0, PW_NOWHERE, 0, NULL};
    result->is_accepted = result->has_tree = false;
    result->messages.count = 0;
    pw_word_fault(fold, wordings, &result->messages);
    pw_append_bytes(&result->messages, "", 1);
    free(result->reports);
    result->reports = (pw_report*)malloc(sizeof report);
    result->report_count = result->reports ? 1 : 0;
    if (result->reports) {
        *result->reports = report;
    }
    return result->reports && !result->messages.lacks_memory;
}

static inline bool pw_take_tree(pw_fold* fold, pw_result* result) {
    result->rewritten = (pw_tables*)malloc(sizeof(pw_tables));
    if (!result->rewritten) {
        result->has_tree = false;
        return false;
    }
    *result->rewritten = *result->tables;
    result->rewritten->names = fold->names.items;
    result->rewritten->name_text = fold->name_text.items;
    result->tables = result->rewritten;
    result->terms = fold->terms;
    fold->names.items = NULL;
    fold->name_text.items = NULL;
    memset(&fold->terms, 0, sizeof fold->terms);
    return true;
}

/* The job is given `count`, the number of passes to run. Returns false if memory ran out. */
static inline bool pw_run_passes(pw_result* result, pw_fold_job job, pw_bits count,
                                 const char* const* wordings) {
    if (!result->has_tree || !result->is_accepted || result->rewritten) {
        result->has_tree = result->rewritten != NULL;
        return true;
    }
    pw_fold fold;
    memset(&fold, 0, sizeof fold);
    fold.terms = result->terms;
    fold.input = result->source.text;
    memset(&result->terms, 0, sizeof result->terms);
    const bool has_memory =
        pw_guard(&fold, job, &count) ? pw_take_tree(&fold, result) : pw_report_fault(&fold, wordings, result);
    pw_close_fold(&fold);
    return has_memory;
}

#endif
