/* The command line of an exported program. */
#ifndef PW_OPTIONS_H
#define PW_OPTIONS_H

#include "console.h"

typedef struct pw_options {
    pw_view format;
    bool indents;
    bool is_quiet;
    bool reads_tokens;
} pw_options;

static inline bool pw_view_is(pw_view view, const char* text) {
    return view.size == strlen(text) && memcmp(view.data, text, view.size) == 0;
}

/* The first is taken if nothing is wanted. Empty if there is no such format. */
static inline pw_view pw_find_format(const char* formats, const char* wanted) {
    for (pw_view format = {formats, 0};; format.data += format.size + 1) {
        for (format.size = 0; format.data[format.size] != '\0' && format.data[format.size] != '|';) {
            ++format.size;
        }
        if (!wanted || pw_view_is(format, wanted)) {
            return format;
        }
        if (format.data[format.size] == '\0') {
            return pw_view_of("");
        }
    }
}

static inline bool pw_is_option(const char* word) {
    return word[0] == '-' && word[1] != '\0';
}

/* Returns whether they are understood, and name an input. */
static inline bool pw_read_options(const pw_program* program, int count, char** words, pw_options* options) {
    static const char joined[] = "--format=";
    bool has_input = false;
    memset(options, 0, sizeof *options);
    options->format = pw_find_format(program->formats, NULL);
    for (int i = 1; i < count; ++i) {
        if (strcmp(words[i], "--format") == 0 && i + 1 < count) {
            options->format = pw_find_format(program->formats, words[++i]);
        } else if (strlen(words[i]) >= sizeof joined - 1 &&
                   memcmp(words[i], joined, sizeof joined - 1) == 0) {
            options->format = pw_find_format(program->formats, words[i] + sizeof joined - 1);
        } else if (strcmp(words[i], "-i") == 0 || strcmp(words[i], "--indent") == 0) {
            options->indents = true;
        } else if (strcmp(words[i], "--quiet") == 0) {
            options->is_quiet = true;
        } else if (strcmp(words[i], "--tokens") == 0) {
            options->reads_tokens = true;
        } else if (pw_is_option(words[i])) {
            return false;
        } else {
            has_input = true;
        }
    }
    return has_input && options->format.size > 0;
}

static inline void pw_print_usage(pw_writer* error, const pw_program* program, const char* name) {
    pw_write_text(error, "usage: ");
    pw_write_text(error, name);
    pw_write_text(error, " [-i] [--format ");
    pw_write_text(error, program->formats);
    pw_write_text(error, "] [--quiet] [--tokens] INPUT...\n"
                         "INPUT is a file, - for standard input, or {literal text}.\n"
                         "With --tokens it is a list of tokens, in Hermes's JSON. -i indents XML.\n");
    pw_flush(error);
}

#endif
