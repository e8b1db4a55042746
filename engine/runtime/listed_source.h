/* Makes a source of a file that lists tokens, for an exported program. */
#ifndef PW_LISTED_SOURCE_H
#define PW_LISTED_SOURCE_H

#include "console.h"
#include "token_list.h"

/* Gives 0 if there is none. */
static inline uint32_t pw_find_terminal(const pw_program* program, pw_string name) {
    for (uint32_t low = 0, high = program->terminal_count; low < high;) {
        const uint32_t middle = (low + high) / 2;
        const pw_view known = pw_view_of(program->terminals[middle].name);
        const int order = memcmp(known.data, name.bytes, known.size < name.size ? known.size : name.size);
        if (order == 0 && known.size == name.size) {
            return program->terminals[middle].token;
        }
        if (order < 0 || (order == 0 && known.size < name.size)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return 0;
}

static inline bool pw_refuse_list(pw_console* console, const pw_file* file, const pw_list_reader* reader) {
    const char* marks = reader->fault == PW_LIST_LACKS_MARK ? reader->wanted : " ";
    const char first[] = {'\'', marks[0], '\'', '\0'};
    const char last[] = {'\'', marks[strlen(marks) - 1], '\'', '\0'};
    pw_remark remark =
        pw_complaint(console, marks[1] == '\0' ? (uint32_t)reader->fault : 0, pw_view_of(first));
    remark.second = pw_view_of(last);
    return pw_refuse(console, file, reader->at, reader->at, remark);
}

static inline bool pw_refuse_terminal(pw_console* console, const pw_file* file,
                                      const pw_listed_token* token) {
    const pw_string whole = token->terminal;
    char quote[4 * PW_LONGEST_QUOTE + 4];
    uint32_t size = 0;
    while (size < whole.size && size < 4 * PW_LONGEST_QUOTE && whole.bytes[size] != '\n') {
        quote[size] = whole.bytes[size];
        ++size;
    }
    pw_view name = {quote, pw_skip_characters(whole.bytes, 0, size, PW_LONGEST_QUOTE)};
    if (name.size < whole.size) {
        memcpy(quote + name.size, "\xE2\x80\xA6", 4);
        name.size += 3;
    }
    return pw_refuse(console, file, token->terminal_begin, token->terminal_end,
                     pw_complaint(console, PW_SAYS_UNKNOWN_TERMINAL, name));
}

/* The list refers to `strings`, which is as long as the file. Returns false after it has said why. */
static inline bool pw_read_token_list(pw_console* console, const pw_file* file, char* strings,
                                      pw_source* list) {
    pw_list_reader reader = {file->text, file->size, NULL, 0, PW_LIST_IS_FINE, ""};
    pw_listed_token token;
    reader.strings = strings;
    *list = pw_start_token_list(list->resource);
    pw_landmark in_json = pw_first_landmark(list->resource);
    while (pw_next_listed_token(&reader, &token)) {
        const uint32_t kind = pw_find_terminal(console->program, token.terminal);
        pw_landmark place = {0, token.line, token.column, token.resource.size, token.resource.bytes};
        if (kind == 0) {
            return pw_refuse_terminal(console, file, &token);
        }
        if (!place.resource) {
            place.resource = list->resource;
            place.resource_size = (uint32_t)strlen(list->resource);
        }
        if (token.line == 0) {
            place = in_json = pw_count_on(in_json, file->text, token.terminal_begin, file->size);
        }
        pw_list_given_token(list, kind, token.text.bytes, token.text.size, place);
    }
    pw_end_given_tokens(list);
    return reader.fault == PW_LIST_IS_FINE || pw_refuse_list(console, file, &reader);
}

#endif
