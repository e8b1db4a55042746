/* Puts the tokens of an included file in place of the token that names it, as TMeta does. */
#ifndef PW_INCLUSION_H
#define PW_INCLUSION_H

#include "console.h"

typedef struct pw_included {
    pw_file file;
    /* The path, without the steps that lead nowhere. */
    pw_bytes identity;
    /* In an including token, `after` is the file's number, or PW_NOWHERE where it is skipped. */
    pw_tokens tokens;
    /* These two count what it includes, as often as it does. */
    uint64_t bytes;
    uint32_t height;
    bool is_open;
} pw_included;

/* All the files are loaded before any is spliced, so that repeated inclusion is measured before it is paid
   for. Recursion goes no deeper than the nesting limit. */
typedef struct pw_inclusion {
    pw_console* console;
    pw_included** files;
    uint32_t count;
    uint32_t capacity;
    /* For each piece of the spliced text: where it begins, its file, and where it lies in that. */
    pw_numbers pieces;
} pw_inclusion;

static inline void pw_free_inclusion(pw_inclusion* inclusion) {
    for (uint32_t i = 0; i < inclusion->count; ++i) {
        pw_free_file(&inclusion->files[i]->file);
        free(inclusion->files[i]->identity.items);
        free(inclusion->files[i]->tokens.items);
        free(inclusion->files[i]);
    }
    free(inclusion->files);
    free(inclusion->pieces.items);
}

static inline pw_bytes pw_identity_of(const char* path) {
    pw_bytes identity = pw_no_bytes();
    pw_append_bytes(&identity, "/", *path == '/');
    for (size_t length = 0; *path != '\0' && !identity.lacks_memory; path += length + (path[length] == '/')) {
        for (length = 0; path[length] != '\0' && path[length] != '/';) {
            ++length;
        }
        const char* last = pw_base_name(identity.items);
        if (length == 2 && memcmp(path, "..", 2) == 0 && *last != '\0' && strcmp(last, "..") != 0) {
            identity.count = (uint32_t)(last - identity.items) - (last > identity.items + 1);
            identity.items[identity.count] = '\0';
        } else if (length > 1 || (length == 1 && *path != '.')) {
            pw_append_bytes(&identity, "/", *last != '\0');
            pw_append_bytes(&identity, path, length);
        }
    }
    return identity;
}

/* Takes the file in any case. Returns NULL if memory ran out. */
static inline pw_included* pw_add_included(pw_inclusion* inclusion, pw_file file) {
    pw_included** files = inclusion->files;
    if (inclusion->count == inclusion->capacity) {
        files = (pw_included**)pw_grow(files, &inclusion->capacity, sizeof(pw_included*));
        inclusion->files = files ? files : inclusion->files;
    }
    pw_included* added = files ? (pw_included*)calloc(1, sizeof(pw_included)) : NULL;
    if (added) {
        files[inclusion->count++] = added;
        added->file = file;
        added->identity = pw_identity_of(file.name.items);
    } else {
        pw_free_file(&file);
    }
    inclusion->console->lacks_memory |= !added || added->identity.lacks_memory;
    return inclusion->console->lacks_memory ? NULL : added;
}

/* What stands between the first two delimiters. */
static inline pw_view pw_path_in(const char* text, pw_token token, const char* delimiters) {
    pw_view path = {NULL, 0};
    for (uint32_t at = token.begin, next = 0; at < token.end; at = next) {
        next = pw_next_character(text, at, token.end);
        bool is_delimiter = false;
        for (size_t i = 0; i + (next - at) <= strlen(delimiters); ++i) {
            is_delimiter |= memcmp(delimiters + i, text + at, next - at) == 0;
        }
        if (is_delimiter && path.data) {
            path.size = (size_t)(text + at - path.data);
            break;
        }
        path.data = is_delimiter ? text + next : path.data;
    }
    return path;
}

static inline bool pw_refuse_inclusion(pw_inclusion* inclusion, const pw_included* outer, pw_token token,
                                       uint32_t wording, const char* argument) {
    pw_console* console = inclusion->console;
    return pw_refuse(console, &outer->file, token.begin, token.end,
                     pw_complaint(console, wording, pw_view_of(argument)));
}

static inline bool pw_check_inclusion(pw_inclusion* inclusion, const pw_included* outer, pw_token token,
                                      uint32_t depth) {
    const pw_program* program = inclusion->console->program;
    if (depth > program->nesting_limit) {
        return pw_refuse_inclusion(inclusion, outer, token, PW_SAYS_TOO_DEEP, "");
    }
    return outer->bytes <= program->input_limit ||
           pw_refuse_inclusion(inclusion, outer, token, PW_SAYS_TOO_LARGE, "");
}

static inline bool pw_load_included(pw_inclusion* inclusion, pw_included* outer, uint32_t depth);

static inline bool pw_load_new_file(pw_inclusion* inclusion, const pw_included* outer, pw_token token,
                                    const char* path, uint32_t depth) {
    pw_file file;
    const char* cause = "";
    memset(&file, 0, sizeof file);
    const pw_access access = pw_read_file(inclusion->console, path, &file, &cause);
    if (access != PW_IS_READ) {
        pw_free_file(&file);
        return pw_refuse_inclusion(inclusion, outer, token,
                                   PW_SAYS_MISSING + (uint32_t)access - PW_IS_MISSING,
                                   access == PW_IS_UNREADABLE ? cause : path);
    }
    pw_included* inner = pw_add_included(inclusion, file);
    return inner && pw_load_included(inclusion, inner, depth);
}

/* Sets the token's `after`. */
static inline bool pw_find_included(pw_inclusion* inclusion, const pw_included* outer, pw_token* token,
                                    const char* path, uint32_t depth) {
    pw_bytes identity = pw_identity_of(path);
    uint32_t known = 0;
    while (!identity.lacks_memory && known < inclusion->count &&
           strcmp(inclusion->files[known]->identity.items, identity.items) != 0) {
        ++known;
    }
    free(identity.items);
    inclusion->console->lacks_memory |= identity.lacks_memory;
    token->after = known;
    if (identity.lacks_memory) {
        return false;
    }
    if (known == inclusion->count) {
        return pw_check_inclusion(inclusion, outer, *token, depth + 1) &&
               pw_load_new_file(inclusion, outer, *token, path, depth + 1);
    }
    if (inclusion->console->program->includes_once) {
        token->after = PW_NOWHERE;
        return true;
    }
    return !inclusion->files[known]->is_open ||
           pw_refuse_inclusion(inclusion, outer, *token, PW_SAYS_CYCLE, path);
}

static inline bool pw_include(pw_inclusion* inclusion, pw_included* outer, pw_token* token, uint32_t depth) {
    const char* delimiters = inclusion->console->program->include_delimiters[token->kind];
    const pw_view written = pw_path_in(outer->file.text, *token, delimiters);
    if (written.size == 0) {
        return pw_refuse_inclusion(inclusion, outer, *token, PW_SAYS_NO_PATH, delimiters);
    }
    const char* name = outer->file.name.items;
    const size_t folder = written.data[0] == '/' ? 0 : (size_t)(pw_base_name(name) - name);
    pw_bytes path = pw_no_bytes();
    pw_append_bytes(&path, name, folder == 2 && name[0] == '.' ? 0 : folder);
    /* A file of that name is not standard input. */
    pw_append_bytes(&path, "./", path.count == 0 && written.size == 1 && written.data[0] == '-' ? 2 : 0);
    pw_append_bytes(&path, written.data, written.size);
    inclusion->console->lacks_memory |= path.lacks_memory;
    const bool is_found = !path.lacks_memory && pw_find_included(inclusion, outer, token, path.items, depth);
    free(path.items);
    if (!is_found || token->after == PW_NOWHERE) {
        return is_found;
    }
    const pw_included* inner = inclusion->files[token->after];
    outer->bytes += inner->bytes;
    outer->height = inner->height >= outer->height ? inner->height + 1 : outer->height;
    return pw_check_inclusion(inclusion, outer, *token, depth + inner->height);
}

static inline bool pw_is_including(const pw_inclusion* inclusion, pw_token token) {
    return *inclusion->console->program->include_delimiters[token.kind] != '\0';
}

/* Returns false after it has said why, or if memory ran out. */
static inline bool pw_load_included(pw_inclusion* inclusion, pw_included* outer, uint32_t depth) {
    pw_console* console = inclusion->console;
    pw_result lexed;
    bool is_fine = pw_do_job(console->program->language, pw_source_of(outer->file.text, outer->file.size),
                             PW_TOKENIZES, &lexed);
    console->lacks_memory |= !is_fine;
    outer->tokens = lexed.tokens;
    lexed.tokens.items = NULL;
    outer->bytes = outer->file.size;
    outer->height = 1;
    outer->is_open = true;
    for (uint32_t i = 0; is_fine && i < outer->tokens.count; ++i) {
        pw_token* token = &outer->tokens.items[i];
        is_fine = !pw_is_including(inclusion, *token) || pw_include(inclusion, outer, token, depth);
    }
    if (is_fine && !lexed.is_accepted) {
        is_fine = pw_refuse(console, &outer->file, lexed.reports->begin, lexed.reports->end,
                            pw_remark_of("error", "%1", pw_view_of(lexed.messages.items)));
    }
    pw_free_result(&lexed);
    outer->is_open = false;
    return is_fine;
}

/* Appends a file's text from `place` up to `end`. */
static inline void pw_add_piece(pw_inclusion* inclusion, pw_source* source, uint32_t file, pw_landmark place,
                                uint32_t end) {
    const uint32_t origin = place.offset;
    place.offset = source->size;
    source->lacks_memory |= !pw_push_number(&inclusion->pieces, place.offset) ||
                            !pw_push_number(&inclusion->pieces, file) ||
                            !pw_push_number(&inclusion->pieces, origin);
    pw_extend_source(source, inclusion->files[file]->file.text + origin, end - origin);
    pw_add_landmarks(source, place, source->size);
}

static inline void pw_splice(pw_inclusion* inclusion, pw_source* source, uint32_t number) {
    const pw_included* outer = inclusion->files[number];
    pw_landmark place = pw_first_landmark(outer->file.name.items);
    for (uint32_t i = 0; i < outer->tokens.count && !source->lacks_memory; ++i) {
        const pw_token token = outer->tokens.items[i];
        if (!pw_is_including(inclusion, token)) {
            const uint32_t begin = source->size + (token.begin - place.offset);
            pw_give_token(source, token.kind, begin, begin + (token.end - token.begin));
            continue;
        }
        pw_add_piece(inclusion, source, number, place, token.begin);
        if (token.after != PW_NOWHERE) {
            pw_splice(inclusion, source, token.after);
        }
        place = pw_count_on(place, outer->file.text, token.end, token.end);
    }
    pw_add_piece(inclusion, source, number, place, outer->file.size);
}

/* Takes the file. Returns false after it has said why, or if memory ran out. */
static inline bool pw_include_files(pw_inclusion* inclusion, pw_file* file, pw_source* source) {
    pw_included* first = pw_add_included(inclusion, *file);
    memset(file, 0, sizeof *file);
    if (!first || !pw_load_included(inclusion, first, 1)) {
        return false;
    }
    *source = pw_source_of(NULL, 0);
    pw_splice(inclusion, source, 0);
    pw_end_given_tokens(source);
    return true;
}

/* Makes an offset in the spliced text into one in the file that is returned. */
static inline const pw_file* pw_origin_of(const pw_inclusion* inclusion, uint32_t* offset) {
    const uint32_t* piece = inclusion->pieces.items + inclusion->pieces.count - 3;
    while (piece[0] > *offset) {
        piece -= 3;
    }
    *offset = piece[2] + (*offset - piece[0]);
    return &inclusion->files[piece[1]]->file;
}

#endif
