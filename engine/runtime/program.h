/* An exported parser's main program. It prints and exits as `parsewright-cli parse` does. */
#ifndef PW_PROGRAM_H
#define PW_PROGRAM_H

#include "listed_source.h"
#include "options.h"
#if PW_USES_XML
#include "print_xml.h"
#endif
#if PW_USES_HERMES
#include "print_hermes.h"
#endif
#if PW_USES_TMETA
#include "print_tmeta.h"
#endif
#if PW_USES_INCLUSION
#include "inclusion.h"
#endif

#if PW_USES_RULES
static bool pw_rewrite(pw_result* result, const char* until);
#endif

#if PW_USES_HERMES
static inline bool pw_print_as_hermes(pw_console* console, pw_view format, pw_result* result) {
    const pw_hermes_printer printer = {&console->out, result->tables, pw_marked_source(&result->source),
                                       console->program->prints_old_hermes_tokens};
    if (result->source.lacks_memory) {
        return false;
    }
    if (result->has_tree) {
        return pw_print_hermes_tree(&printer, &result->terms, pw_view_is(format, "hermes-tree"));
    }
    /* Part of a list would pass for the whole. */
    if (result->is_accepted) {
        for (uint32_t i = 0; i < result->tokens.count; ++i) {
            const pw_token* token = &result->tokens.items[i];
            pw_list_hermes_token(&printer, i, token->kind, token->begin, token->end);
        }
        pw_end_hermes_tokens(&printer, result->tokens.count);
    }
    return true;
}
#endif

/* Returns false if memory ran out. */
static inline bool pw_print_result(pw_console* console, const pw_options* options, pw_result* result) {
    const pw_tables* tables = result->tables;
    const char* text = result->source.text;
    pw_writer* out = &console->out;
#if PW_USES_XML
    if (pw_view_is(options->format, "xml")) {
        return pw_print_xml(out, tables, &result->terms, text, result->end, options->indents);
    }
#endif
#if PW_USES_HERMES
    if (options->format.data[0] == 'h') {
        return pw_print_as_hermes(console, options->format, result);
    }
#endif
#if PW_USES_TMETA
    if (pw_view_is(options->format, "tmeta")) {
        return pw_print_tmeta(out, tables, &result->terms, text, !result->rewritten);
    }
    if (pw_view_is(options->format, "tokens")) {
        const pw_marked_text marked = pw_marked_source(&result->source);
        for (uint32_t i = 0; i < result->tokens.count && !result->source.lacks_memory; ++i) {
            const pw_token* token = &result->tokens.items[i];
            pw_print_token_line(out, tables, &marked, token->kind, token->begin, token->end);
        }
        return !result->source.lacks_memory;
    }
#endif
#if PW_USES_RULES
    if (pw_view_is(options->format, "text")) {
        return pw_print_leaves(out, tables, &result->terms, text);
    }
#endif
    return (pw_view_is(options->format, "json") ? pw_print_json : pw_print_term)(out, tables, &result->terms,
                                                                                 text);
}

#if PW_USES_GLR
static inline void pw_note_readings(pw_console* console, const pw_result* result, pw_landmark place) {
    const pw_tables* tables = console->program->language->tables;
    const uint32_t production = result->readings.items[result->readings.count - 1].kind - tables->token_count;
    /* The readings of a hidden rule have no terms of their own. */
    if (tables->symbol_flags[pw_production(tables, production)[PW_PRODUCTION_LEFT]] & PW_IS_HIDDEN) {
        return;
    }
    pw_terms terms;
    bool has_memory = pw_shape(tables, result->readings.items, result->readings.count, true, &terms);
    for (uint32_t i = 0; has_memory && i < terms.roots.count; ++i) {
        pw_terms one = terms;
        pw_bytes term = pw_no_bytes();
        pw_writer writer;
        one.roots.items += i;
        one.roots.count = 1;
        pw_open_writer(&writer, pw_append_bytes, &term);
        has_memory = pw_print_term(&writer, tables, &one, result->source.text);
        pw_flush(&writer);
        const uint32_t size = term.count;
        term.count = pw_skip_characters(term.items, 0, size, PW_LONGEST_READING);
        pw_append_bytes(&term, "\xE2\x80\xA6", term.count < size ? 3 : 0);
        has_memory = has_memory && !term.lacks_memory;
        if (has_memory) {
            pw_print_headline(console, place,
                              pw_remark_of("note", console->program->wordings[PW_SAYS_ONE_READING],
                                           pw_view_of(term.items)));
        }
        free(term.items);
    }
    pw_free_terms(&terms);
    console->lacks_memory |= !has_memory;
}
#endif

/* One input, from its file to its source. */
typedef struct pw_task {
    pw_file file;
    char* list_strings;
#if PW_USES_INCLUSION
    pw_inclusion inclusion;
#endif
} pw_task;

static inline void pw_print_reports(pw_console* console, const pw_task* task, pw_result* result) {
    pw_landmark place = pw_first_landmark("");
    for (uint32_t i = 0; i < result->report_count; ++i) {
        const pw_report* report = &result->reports[i];
        const bool is_ambiguity = i + 1 == result->report_count && result->readings.count > 0;
        const pw_remark remark =
            pw_remark_of(result->is_accepted || (is_ambiguity && result->has_tree) ? "warning" : "error",
                         "%1", pw_view_of(result->messages.items + report->message));
        const pw_file* file = &task->file;
        uint32_t begin = report->begin;
        if (result->source.is_list) {
            const pw_marked_text marked = pw_marked_source(&result->source);
            pw_print_headline(console, pw_landmark_at(&marked, begin), remark);
            continue;
        }
#if PW_USES_INCLUSION
        file = pw_origin_of(&task->inclusion, &begin);
#endif
        pw_print_remark(console, file, &place, begin, begin + (report->end - report->begin), remark);
#if PW_USES_GLR
        if (is_ambiguity) {
            pw_note_readings(console, result, place);
        }
#endif
    }
}

static inline pw_job pw_job_for(const pw_program* program, const pw_options* options) {
    const pw_view format = options->format;
    if (options->is_quiet) {
        return program->act ? PW_BUILDS_NODES : PW_RECOGNIZES;
    }
    if (pw_view_is(format, "tokens") || pw_view_is(format, "hermes-tokens")) {
        return PW_TOKENIZES;
    }
    return pw_view_is(format, "xml") || pw_view_is(format, "hermes-tree") ? PW_BUILDS_CONCRETE
                                                                          : PW_BUILDS_SHAPED;
}

/* Returns false after it has said why, or if memory ran out. The source must be freed in any case. */
static inline bool pw_prepare_source(pw_console* console, const pw_options* options, pw_task* task,
                                     pw_source* source) {
    *source = pw_source_of(task->file.text, task->file.size);
    source->resource = pw_base_name(task->file.name.items);
    if (options->reads_tokens) {
        task->list_strings = (char*)malloc((size_t)task->file.size + 1);
        console->lacks_memory |= !task->list_strings;
        return task->list_strings && pw_read_token_list(console, &task->file, task->list_strings, source);
    }
#if PW_USES_INCLUSION
    task->inclusion.console = console;
    if (!pw_include_files(&task->inclusion, &task->file, source)) {
        return false;
    }
#endif
    return true;
}

static inline pw_exit pw_run_task(pw_console* console, const pw_options* options, pw_task* task) {
    const pw_program* program = console->program;
    pw_job job = pw_job_for(program, options);
#if PW_USES_RULES
    job = PW_BUILDS_SHAPED;
#endif
    pw_source source;
    pw_result result;
    if (!pw_prepare_source(console, options, task, &source)) {
        pw_free_source(&source);
        return PW_WRONG_INPUT;
    }
    bool has_memory = pw_do_job(program->language, source, job, &result);
    has_memory = has_memory && (!result.has_tree || !program->act || program->act(&result));
#if PW_USES_RULES
    has_memory = has_memory && pw_rewrite(&result, NULL);
#endif
    if (has_memory && !options->is_quiet && (result.has_tree || job == PW_TOKENIZES)) {
        has_memory = pw_print_result(console, options, &result);
        pw_write(&console->out, "\n", result.has_tree && !pw_view_is(options->format, "xml"));
        pw_flush(&console->out);
    }
    if (has_memory) {
        pw_print_reports(console, task, &result);
    }
    console->lacks_memory |= !has_memory;
    pw_free_result(&result);
    return result.is_accepted ? PW_FINE : PW_WRONG_INPUT;
}

static inline pw_exit pw_run_on_argument(pw_console* console, const pw_options* options,
                                         const char* argument) {
    const size_t length = strlen(argument);
    const char* cause = "";
    pw_exit status = PW_WRONG_USE;
    pw_task task;
    memset(&task, 0, sizeof task);
    console->lacks_memory = false;
    if (length >= 2 && argument[0] == '{' && argument[length - 1] == '}') {
        pw_append_bytes(&task.file.name, "<text>", strlen("<text>"));
        task.file.text = argument + 1;
        task.file.size = (uint32_t)length - 2;
        console->lacks_memory = task.file.name.lacks_memory;
    } else if (pw_read_file(console, argument, &task.file, &cause) != PW_IS_READ) {
        pw_write_text(&console->error, "error: cannot read ");
        pw_write_printable(&console->error, pw_view_of(argument));
        pw_write_text(&console->error, ": ");
        pw_write_text(&console->error, cause);
        pw_write_text(&console->error, "\n");
    }
    if (task.file.text && !console->lacks_memory) {
        status = pw_run_task(console, options, &task);
    }
    if (console->lacks_memory) {
        pw_write_text(&console->error, "error: ");
        pw_write_text(&console->error, console->program->language->messages[PW_OUT_OF_MEMORY]);
        pw_write_text(&console->error, "\n");
        status = PW_WRONG_INPUT;
    }
    pw_flush(&console->error);
    pw_free_file(&task.file);
    free(task.list_strings);
#if PW_USES_INCLUSION
    pw_free_inclusion(&task.inclusion);
#endif
    return status;
}

static inline pw_exit pw_main(const pw_program* program, const pw_host* host, int count, char** words) {
    pw_console console;
    pw_options options;
    pw_exit worst = PW_FINE;
    console.program = program;
    console.host = host;
    pw_open_writer(&console.out, host->out, NULL);
    pw_open_writer(&console.error, host->error, NULL);
    if (!pw_read_options(program, count, words, &options)) {
        pw_print_usage(&console.error, program, count > 0 ? words[0] : "parser");
        return PW_WRONG_USE;
    }
    for (int i = 1; i < count; ++i) {
        if (strcmp(words[i], "--format") == 0) {
            ++i;
        } else if (!pw_is_option(words[i])) {
            const pw_exit status = pw_run_on_argument(&console, &options, words[i]);
            worst = status > worst ? status : worst;
        }
    }
    return worst;
}

#endif
