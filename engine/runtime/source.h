/* What an exported parser reads: a text, perhaps with its tokens. */
#ifndef PW_SOURCE_H
#define PW_SOURCE_H

#include "bytes.h"
#include "landmarks.h"
#include "tables.h"

enum { PW_LANDMARK_SPACING = 64 };

typedef struct pw_source {
    const char* text;
    uint32_t size;
    /* Where the text begins in what the caller gave: past a byte order mark. */
    uint32_t first_offset;
    /* The name that tokens give as their file's. */
    const char* resource;
    /* If there are any, the lexer does not run. The last is the end. */
    pw_tokens tokens;
    /* Whether the text is only the tokens' texts between blanks. Then the landmarks alone tell places. */
    bool is_list;
    pw_bytes own_text;
    pw_landmark* landmarks;
    uint32_t landmark_count;
    uint32_t landmark_capacity;
    bool lacks_memory;
} pw_source;

static inline pw_source pw_source_of(const char* text, uint32_t size) {
    pw_source source;
    memset(&source, 0, sizeof source);
    source.text = text ? text : "";
    source.size = size;
    source.resource = "";
    return source;
}

/* For a file's bytes, or a caller's. */
static inline pw_source pw_source_of_input(const char* bytes, uint32_t size) {
    const uint32_t mark = size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    pw_source source = pw_source_of(mark > 0 ? bytes + mark : bytes, size - mark);
    source.first_offset = mark;
    return source;
}

static inline void pw_free_source(pw_source* source) {
    free(source->tokens.items);
    free(source->own_text.items);
    free(source->landmarks);
}

static inline void pw_give_token(pw_source* source, uint32_t kind, uint32_t begin, uint32_t end) {
    const pw_token token = {kind, begin, end, 0};
    source->lacks_memory |= !pw_push_token(&source->tokens, token);
}

static inline void pw_end_given_tokens(pw_source* source) {
    pw_give_token(source, PW_END_TOKEN, source->size, source->size);
}

/* For a token from a user's own lexer. Returns false if it cannot be one of this text. */
static inline bool pw_give_checked_token(pw_source* source, const pw_tables* tables, uint32_t kind,
                                         size_t begin, size_t end) {
    const size_t first = source->first_offset;
    if (kind == PW_END_TOKEN || kind >= tables->token_count || begin > end || end > first + source->size) {
        return false;
    }
    pw_give_token(source, kind, (uint32_t)(begin > first ? begin - first : 0),
                  (uint32_t)(end > first ? end - first : 0));
    return true;
}

static inline void pw_extend_source(pw_source* source, const char* text, uint32_t size) {
    pw_append_bytes(&source->own_text, text, size);
    source->lacks_memory |= source->own_text.lacks_memory;
    source->text = source->own_text.items ? source->own_text.items : "";
    source->size = source->own_text.count;
}

static inline void pw_add_landmark(pw_source* source, pw_landmark mark) {
    if (source->landmark_count == source->landmark_capacity) {
        pw_landmark* grown =
            (pw_landmark*)pw_grow(source->landmarks, &source->landmark_capacity, sizeof mark);
        if (!grown) {
            source->lacks_memory = true;
            return;
        }
        source->landmarks = grown;
    }
    source->landmarks[source->landmark_count++] = mark;
}

static inline pw_landmark pw_first_landmark(const char* resource) {
    const pw_landmark mark = {0, 1, 1, (uint32_t)strlen(resource), resource};
    return mark;
}

/* Marks the text from `mark` up to `end`. */
static inline void pw_add_landmarks(pw_source* source, pw_landmark mark, uint32_t end) {
    pw_add_landmark(source, mark);
    while (mark.offset + PW_LANDMARK_SPACING + 4 < end) {
        mark = pw_count_on(mark, source->text, mark.offset + PW_LANDMARK_SPACING, end);
        pw_add_landmark(source, mark);
    }
}

/* It has no landmark only if memory ran out. */
static inline pw_marked_text pw_marked_source(pw_source* source) {
    if (source->landmark_count == 0) {
        pw_add_landmarks(source, pw_first_landmark(source->resource), source->size);
    }
    const pw_marked_text marked = {source->text, source->landmarks, source->landmark_count};
    return marked;
}

static inline pw_source pw_start_token_list(const char* resource) {
    pw_source list = pw_source_of(NULL, 0);
    list.resource = resource;
    list.is_list = true;
    pw_add_landmark(&list, pw_first_landmark(resource));
    return list;
}

static inline void pw_list_given_token(pw_source* list, uint32_t kind, const char* text, uint32_t size,
                                       pw_landmark place) {
    /* The blank gives even an empty token an offset of its own. */
    pw_extend_source(list, " ", list->tokens.count > 0);
    place.offset = list->size;
    pw_extend_source(list, text, size);
    pw_give_token(list, kind, place.offset, list->size);
    pw_add_landmark(list, place);
}

#endif
