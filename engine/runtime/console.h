/* What an exported program knows of its grammar and its surroundings, and how it words its complaints. */
#ifndef PW_CONSOLE_H
#define PW_CONSOLE_H

#include "result.h"

typedef enum pw_exit { PW_FINE, PW_WRONG_INPUT, PW_WRONG_USE } pw_exit;

typedef enum pw_access { PW_IS_READ, PW_IS_MISSING, PW_IS_NO_FILE, PW_IS_UNREADABLE } pw_access;

typedef struct pw_host {
    void (*out)(void* context, const char* bytes, size_t size);
    void (*error)(void* context, const char* bytes, size_t size);
    /* The path `-` is standard input. It may stop past `limit` bytes. On failure it sets `cause`. */
    pw_access (*read)(const char* path, uint32_t limit, pw_bytes* text, const char** cause);
} pw_host;

typedef struct pw_named_token {
    const char* name;
    uint32_t token;
} pw_named_token;

/* After those of `pw_list_fault`. 0 is the wording for a choice of two marks. */
enum {
    PW_SAYS_UNKNOWN_TERMINAL = 9,
    PW_SAYS_ONE_READING,
    PW_SAYS_NO_PATH,
    PW_SAYS_MISSING,
    PW_SAYS_NO_FILE,
    PW_SAYS_UNREADABLE,
    PW_SAYS_CYCLE,
    PW_SAYS_TOO_DEEP,
    PW_SAYS_TOO_LARGE
};

typedef struct pw_program {
    const pw_language* language;
    /* Between bars, the default first. */
    const char* formats;
    const char* const* wordings;
    /* What a list may call the tokens, sorted. */
    const pw_named_token* terminals;
    uint32_t terminal_count;
    /* For each token, what stands around the path of a file that it includes. */
    const char* const* include_delimiters;
    bool includes_once;
    bool prints_old_hermes_tokens;
    uint32_t input_limit;
    uint32_t nesting_limit;
    /* Runs the user's actions, if there are any. Returns false if memory ran out. */
    bool (*act)(const pw_result* result);
} pw_program;

typedef struct pw_file {
    pw_bytes name;
    pw_bytes bytes;
    /* Without a byte order mark. */
    const char* text;
    uint32_t size;
} pw_file;

typedef struct pw_console {
    const pw_program* program;
    const pw_host* host;
    /* Set by whatever finds that memory has run out. */
    bool lacks_memory;
    pw_writer out;
    pw_writer error;
} pw_console;

static inline void pw_free_file(pw_file* file) {
    free(file->name.items);
    free(file->bytes.items);
}

/* The file starts as all zeros, and must be freed in any case. */
static inline pw_access pw_read_file(pw_console* console, const char* path, pw_file* file,
                                     const char** cause) {
    const char* name = strcmp(path, "-") == 0 ? "<stdin>" : path;
    pw_append_bytes(&file->name, name, strlen(name));
    pw_access access = console->host->read(path, console->program->input_limit, &file->bytes, cause);
    pw_append_bytes(&file->bytes, "", 0);
    if (file->name.lacks_memory || file->bytes.lacks_memory) {
        *cause = console->program->language->messages[PW_OUT_OF_MEMORY];
        access = PW_IS_UNREADABLE;
    } else if (file->bytes.count > console->program->input_limit) {
        *cause = "it is larger than the limit for an input";
        access = PW_IS_UNREADABLE;
    } else if (access == PW_IS_READ) {
        const pw_source source = pw_source_of_input(file->bytes.items, file->bytes.count);
        file->text = source.text;
        file->size = source.size;
    }
    return access;
}

/* Where the last part of a path begins. */
static inline const char* pw_base_name(const char* path) {
    const char* base = path;
    for (; *path != '\0'; ++path) {
        base = *path == '/' ? path + 1 : base;
    }
    return base;
}

static inline pw_view pw_view_of(const char* text) {
    const pw_view view = {text, strlen(text)};
    return view;
}

/* A message quotes the user's text, whose control characters would steer a terminal. */
static inline void pw_write_printable(pw_writer* writer, pw_view text) {
    const uint32_t size = (uint32_t)text.size;
    for (uint32_t at = 0; at < size; at = pw_next_character(text.data, at, size)) {
        const unsigned char* bytes = (const unsigned char*)text.data + at;
        const uint32_t length = pw_character_length(text.data, at, size);
        if (length == 0 || bytes[0] < ' ' || bytes[0] == 0x7F || (bytes[0] == 0xC2 && bytes[1] < 0xA0)) {
            pw_write_text(writer, "\xEF\xBF\xBD");
        } else {
            pw_write(writer, text.data + at, length);
        }
    }
}

/* A wording, and what stands for its %1 and %2. */
typedef struct pw_remark {
    const char* severity;
    const char* wording;
    pw_view first;
    pw_view second;
} pw_remark;

static inline pw_remark pw_remark_of(const char* severity, const char* wording, pw_view first) {
    const pw_remark remark = {severity, wording, first, pw_view_of("")};
    return remark;
}

static inline void pw_print_headline(pw_console* console, pw_landmark place, pw_remark remark) {
    pw_writer* writer = &console->error;
    const pw_view file = {place.resource, place.resource_size};
    pw_write_printable(writer, file);
    pw_write_text(writer, ":");
    pw_write_number(writer, place.line);
    pw_write_text(writer, ":");
    pw_write_number(writer, place.column);
    pw_write_text(writer, ": ");
    pw_write_text(writer, remark.severity);
    pw_write_text(writer, ": ");
    for (const char* at = remark.wording; *at != '\0'; ++at) {
        if (*at == '%') {
            pw_write_printable(writer, *++at == '1' ? remark.first : remark.second);
        } else {
            pw_write(writer, at, 1);
        }
    }
    pw_write_text(writer, "\n");
}

/* `place` is the last one found in any file, from which counting may go on. */
static inline void pw_print_remark(pw_console* console, const pw_file* file, pw_landmark* place,
                                   uint32_t begin, uint32_t end, pw_remark remark) {
    if (place->resource != file->name.items || place->offset > begin) {
        *place = pw_first_landmark(file->name.items);
    }
    *place = pw_count_on(*place, file->text, begin, begin);
    pw_place line = {place->line, place->column, begin};
    while (line.line_begin > 0 && file->text[line.line_begin - 1] != '\n') {
        --line.line_begin;
    }
    pw_print_headline(console, *place, remark);
    pw_print_excerpt(&console->error, file->text, file->size, line, begin,
                     end < file->size ? end : file->size);
}

/* Returns false. */
static inline bool pw_refuse(pw_console* console, const pw_file* file, uint32_t begin, uint32_t end,
                             pw_remark remark) {
    pw_landmark place = pw_first_landmark("");
    pw_print_remark(console, file, &place, begin, end, remark);
    return false;
}

static inline pw_remark pw_complaint(const pw_console* console, uint32_t wording, pw_view argument) {
    return pw_remark_of("error", console->program->wordings[wording], argument);
}

#endif
