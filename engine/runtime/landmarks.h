/* Where any offset of a text lies, without counting from the start each time. */
#ifndef PW_LANDMARKS_H
#define PW_LANDMARKS_H

#include "utf8.h"

typedef struct pw_landmark {
    uint32_t offset;
    uint32_t line;
    uint32_t column;
    /* The name of the file. */
    uint32_t resource_size;
    const char* resource;
} pw_landmark;

/* A text with landmarks in rising order, the first at offset 0. */
typedef struct pw_marked_text {
    const char* text;
    const pw_landmark* landmarks;
    uint32_t landmark_count;
} pw_marked_text;

/* Counts on to the first character that starts at `offset` or later. The text ends at `size`. */
static inline pw_landmark pw_count_on(pw_landmark mark, const char* text, uint32_t offset, uint32_t size) {
    for (; mark.offset < offset; mark.offset = pw_next_character(text, mark.offset, size)) {
        mark.line += text[mark.offset] == '\n' ? 1 : 0;
        mark.column = text[mark.offset] == '\n' ? 1 : mark.column + 1;
    }
    return mark;
}

static inline pw_landmark pw_landmark_at(const pw_marked_text* input, uint32_t offset) {
    const pw_landmark* last = input->landmarks;
    for (uint32_t count = input->landmark_count; count > 1; count -= count / 2) {
        last += last[count / 2].offset <= offset ? count / 2 : 0;
    }
    return pw_count_on(*last, input->text, offset, offset);
}

#endif
