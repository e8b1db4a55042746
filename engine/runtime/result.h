/* The work of an exported parser's library. Its C, C++ and JavaScript interfaces are thin over this. */
#ifndef PW_RESULT_H
#define PW_RESULT_H

#if PW_USES_TRACE
#include "trace_hooks.h"
#endif

#include "listener.h"
#include "listing.h"
#include "print_failure.h"
#include "print_tree.h"
#include "run.h"
#include "shaper.h"
#include "source.h"
#include "walk.h"

typedef struct pw_language {
    const pw_tables* tables;
    /* By status. */
    const char* const* messages;
    /* If present, it makes the source a list of tokens, or says why not. */
    pw_failure (*lex)(pw_source* source);
    /* Present if the trace is compiled in. */
    const struct pw_trace_setup* trace;
} pw_language;

typedef enum pw_job {
    PW_RECOGNIZES,
    PW_TOKENIZES,
    PW_BUILDS_NODES,
    PW_BUILDS_CONCRETE,
    PW_BUILDS_SHAPED
} pw_job;

/* An error, or if the input is accepted a warning. */
typedef struct pw_report {
    uint32_t begin;
    uint32_t end;
    uint32_t line;
    uint32_t column;
    /* An offset in the result's `messages`, of a text that ends with a NUL. */
    uint32_t message;
    /* The token that came, or PW_NOWHERE. */
    uint32_t found;
    uint32_t expected_count;
    const uint32_t* expected;
} pw_report;

typedef struct pw_result {
    /* The grammar's, or after FOLD a copy with more names. */
    const pw_tables* tables;
    pw_tables* rewritten;
    pw_source source;
    bool is_accepted;
    bool has_tree;
    /* Of the text that the tree covers. */
    uint32_t end;
    pw_failure outcome;
    pw_report* reports;
    uint32_t report_count;
    pw_bytes messages;
    pw_tokens tokens;
    pw_nodes nodes;
    /* Of an ambiguous stretch. */
    pw_nodes readings;
    pw_terms terms;
} pw_result;

static inline void pw_free_result(pw_result* result) {
    pw_free_source(&result->source);
    pw_free_failure(&result->outcome);
    free(result->reports);
    free(result->messages.items);
    free(result->tokens.items);
    free(result->nodes.items);
    free(result->readings.items);
    pw_free_terms(&result->terms);
#if PW_USES_RULES
    if (result->rewritten) {
        free((void*)result->rewritten->names);
        free((void*)result->rewritten->name_text);
        free(result->rewritten);
    }
#endif
}

/* The caller frees `terms` in any case. */
static inline bool pw_concrete_tree(const pw_tables* tables, const pw_result* result, pw_terms* terms) {
    return pw_shape(tables, result->nodes.items, result->nodes.count, true, terms);
}

static inline pw_input pw_input_of(const pw_source* source) {
    const pw_input input = {source->text, source->size, source->tokens.items, NULL};
    return input;
}

static inline pw_failure pw_run_parser(const pw_language* language, pw_result* result, bool builds) {
    pw_input input = pw_input_of(&result->source);
    input.readings = builds ? &result->readings : NULL;
#if PW_USES_TRACE
    if (language->trace) {
        pw_tracer tracer;
        pw_open_tracer(&tracer, language->tables, language->trace, input.text, input.size);
        const pw_failure outcome = pw_run(language->tables, input, &result->nodes, &tracer);
        pw_close_tracer(&tracer, pw_is_accepted(&outcome), outcome.is_recovered);
        return outcome;
    }
#endif
    return pw_run(language->tables, input, builds ? &result->nodes : NULL, NULL);
}

static inline void pw_parse_source(const pw_language* language, pw_result* result, bool builds) {
    pw_failure* outcome = &result->outcome;
    *outcome = pw_run_parser(language, result, builds);
    result->end = outcome->status == PW_OK ? outcome->end : result->source.size;
    result->has_tree = builds && (pw_is_accepted(outcome) || outcome->is_recovered);
    pw_mark_unread(outcome, result->source.size);
}

/* A contextual lexer depends on the parser, so its tokens are the leaves of the tree. */
static inline bool pw_list_leaves(const pw_tables* tables, pw_result* result) {
    pw_terms terms;
    bool has_memory = pw_concrete_tree(tables, result, &terms);
    pw_walk walk = pw_start_walk(&terms);
    while (has_memory && pw_walk_on(&walk)) {
        const pw_term* term = &terms.items[walk.term];
        const pw_token token = {term->name, term->begin, term->end, 0};
        has_memory = !walk.is_entering || term->kind != PW_TOKEN || pw_push_token(&result->tokens, token);
    }
    pw_free_terms(&terms);
    return pw_end_walk(&walk) && has_memory;
}

static inline bool pw_tokenize_source(const pw_language* language, pw_result* result) {
    pw_tokens* tokens = &result->tokens;
    if (result->source.tokens.count > 0) {
        *tokens = result->source.tokens;
        memset(&result->source.tokens, 0, sizeof *tokens);
    } else if (language->tables->features & PW_IS_CONTEXTUAL) {
        pw_parse_source(language, result, true);
        result->has_tree = false;
        return pw_list_leaves(language->tables, result);
    } else {
        pw_scanner scanner = pw_open_scanner(language->tables, pw_input_of(&result->source), NULL);
        pw_list_tokens(&scanner, tokens);
        pw_close_scanner(&scanner);
        result->outcome = pw_without_expectation(scanner.failure);
    }
    tokens->count -= tokens->count > 0 && tokens->items[tokens->count - 1].kind == PW_END_TOKEN;
    return true;
}

/* Counts on from an earlier place where it can. */
static inline pw_landmark pw_place_in_source(pw_source* source, pw_landmark earlier, uint32_t offset) {
    if (source->is_list) {
        const pw_marked_text marked = pw_marked_source(source);
        return pw_landmark_at(&marked, offset);
    }
    return pw_count_on(earlier.offset <= offset ? earlier : pw_first_landmark(""), source->text, offset,
                       offset);
}

PW_COLD bool pw_word_reports(const pw_language* language, pw_result* result) {
    pw_source* source = &result->source;
    size_t count = 0;
    for (const pw_failure* failure = &result->outcome; failure; failure = failure->later) {
        ++count;
    }
    result->reports = (pw_report*)calloc(count, sizeof(pw_report));
    pw_landmark place = pw_first_landmark("");
    pw_writer writer;
    pw_open_writer(&writer, pw_append_bytes, &result->messages);
    for (pw_failure* failure = &result->outcome; failure && result->reports; failure = failure->later) {
        pw_widen_to_characters(failure, source->text, source->size);
        place = pw_place_in_source(source, place, failure->begin);
        const pw_report report = {failure->begin,
                                  failure->end,
                                  place.line,
                                  place.column,
                                  result->messages.count,
                                  failure->status == PW_UNEXPECTED_TOKEN ? failure->subject : PW_NOWHERE,
                                  failure->expected.count,
                                  failure->expected.items};
        result->reports[result->report_count++] = report;
        pw_print_message(&writer, language->messages[failure->status], language->tables, failure,
                         source->text);
        pw_write(&writer, "", 1);
        pw_flush(&writer);
    }
    return result->reports && !result->messages.lacks_memory;
}

PW_APART bool pw_do_heard_job(const pw_language* language, pw_source source, pw_job job,
                              pw_listener* listener, pw_result* result) {
    memset(result, 0, sizeof *result);
    result->nodes.listener = listener;
    result->tables = language->tables;
    result->source = source;
    if (language->lex && source.tokens.count == 0 && !source.lacks_memory) {
        result->outcome = language->lex(&result->source);
    }
    if (listener) {
        listener->first_offset = result->source.first_offset;
    }
    bool has_memory = !result->source.lacks_memory;
#if PW_USES_DIRECT_SHAPES
    if (job == PW_BUILDS_SHAPED && !language->lex && source.tokens.count == 0 && has_memory) {
        pw_scanner scanner = pw_open_for_parser(language->tables, pw_input_of(&source), NULL);
        if (pw_shape_directly(&scanner, &result->terms)) {
            result->is_accepted = result->has_tree = true;
            result->end = result->outcome.begin = result->outcome.end = source.size;
            return true;
        }
    }
#endif
    if (has_memory && result->outcome.status == PW_OK) {
        if (job == PW_TOKENIZES) {
            has_memory = pw_tokenize_source(language, result);
        } else {
            pw_parse_source(language, result, job != PW_RECOGNIZES);
        }
    }
    result->is_accepted = pw_is_accepted(&result->outcome);
    if (result->has_tree && job >= PW_BUILDS_CONCRETE) {
        has_memory = pw_shape(language->tables, result->nodes.items, result->nodes.count,
                              job == PW_BUILDS_CONCRETE, &result->terms);
    }
    return has_memory && result->outcome.status != PW_OUT_OF_MEMORY &&
           (result->outcome.status == PW_OK || pw_word_reports(language, result));
}

/* The result takes the source, and must be freed in any case. Returns false if memory ran out. */
static inline bool pw_do_job(const pw_language* language, pw_source source, pw_job job, pw_result* result) {
    return pw_do_heard_job(language, source, job, NULL, result);
}

static inline bool pw_replay(pw_listener* listener, const pw_result* result) {
    pw_walk walk = pw_start_walk(&result->terms);
    listener->first_offset = result->source.first_offset;
    while (!listener->has_stopped && pw_walk_on(&walk)) {
        const pw_term* term = &result->terms.items[walk.term];
        const pw_event event = {term->kind == PW_TOKEN ? (uint32_t)PW_HEARS_TOKEN : (uint32_t)PW_HEARS_NODE,
                                term->name, term->begin, term->end, term->child_count};
        if (!walk.is_entering) {
            pw_tell(listener, event);
        }
    }
    return pw_end_walk(&walk);
}

/* As `pw_do_job`, but `hear` is told of the concrete tree, and the result has none. Returns false too if
   `hear` does. */
static inline bool pw_stream_source(const pw_language* language, pw_source source, pw_hearer hear,
                                    const void* context, pw_result* result) {
    pw_listener listener = {hear, context, language->tables, 0, 0, false, 0, pw_no_numbers()};
    /* Where a parser goes back or forks, no node is certain before the end. */
    const bool is_done =
        language->tables->features & (PW_BACKTRACKS | PW_FORKS)
            ? pw_do_job(language, source, PW_BUILDS_CONCRETE, result) && pw_replay(&listener, result)
            : pw_do_heard_job(language, source, PW_BUILDS_NODES, &listener, result);
    result->nodes.listener = NULL;
    result->has_tree = false;
    return is_done && !listener.has_stopped;
}

/* The result must have a tree. */
static inline uint32_t pw_root_of(const pw_result* result) {
    return result->terms.roots.count > 0 ? result->terms.roots.items[0] : (uint32_t)PW_NULL_TERM;
}

typedef bool (*pw_printer)(pw_writer* writer, const pw_tables* tables, const pw_terms* terms,
                           const char* input);

/* The caller frees the text. It is NULL if memory ran out. */
static inline pw_bytes pw_printed(pw_printer print, const pw_tables* tables, const pw_result* result) {
    pw_bytes text = pw_no_bytes();
    pw_writer writer;
    pw_open_writer(&writer, pw_append_bytes, &text);
    text.lacks_memory = !print(&writer, tables, &result->terms, result->source.text) || text.lacks_memory;
    pw_flush(&writer);
    if (text.lacks_memory) {
        free(text.items);
        text.items = NULL;
    }
    return text;
}

static inline pw_view pw_name_view(const pw_tables* tables, uint32_t name) {
    const pw_view view = {tables->name_text + tables->names[name],
                          (size_t)(tables->names[name + 1] - tables->names[name])};
    return view;
}

static inline bool pw_is_named(const pw_term* term) {
    return term->kind == PW_TOKEN || term->kind == PW_NODE;
}

static inline pw_view pw_term_name(const pw_tables* tables, const pw_term* term) {
    const pw_view none = {"", 0};
    return pw_is_named(term) ? pw_name_view(tables, term->name) : none;
}

static inline pw_view pw_term_text(const pw_tables* tables, const pw_result* result, const pw_term* term) {
    const pw_view covered = {result->source.text + term->begin, term->end - term->begin};
    if (term->kind == PW_TOKEN && term->first_child != 0) {
        return pw_name_view(tables, term->first_child);
    }
    return term->kind == PW_TEXT ? pw_name_view(tables, term->name) : covered;
}

static inline pw_view pw_child_label(const pw_tables* tables, const pw_terms* terms, const pw_term* term,
                                     size_t position) {
    const pw_view none = {"", 0};
    const uint32_t label =
        position < term->child_count ? pw_label_at(terms, term->first_child + (uint32_t)position) : 0;
    return label != 0 ? pw_name_view(tables, label) : none;
}

#endif
