/* Characters in UTF-8 text. */
#ifndef PW_UTF8_H
#define PW_UTF8_H

#include <stdint.h>

/* The length of the well-formed character at `at`, or 0. `at` must be before `size`. */
static inline uint32_t pw_character_length(const char* text, uint32_t at, uint32_t size) {
    const unsigned char* bytes = (const unsigned char*)text + at;
    const unsigned lead = bytes[0];
    if (lead < 0x80) {
        return 1;
    }
    const uint32_t length = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    if (lead < 0xC2 || lead > 0xF4 || size - at < length) {
        return 0;
    }
    for (uint32_t i = 1; i < length; ++i) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
    }
    const unsigned second = bytes[1];
    if ((lead == 0xE0 && second < 0xA0) || (lead == 0xED && second > 0x9F) ||
        (lead == 0xF0 && second < 0x90) || (lead == 0xF4 && second > 0x8F)) {
        return 0;
    }
    return length;
}

/* Where the character at `at` ends. A stray byte counts as one character. */
static inline uint32_t pw_next_character(const char* text, uint32_t at, uint32_t size) {
    const uint32_t length = pw_character_length(text, at, size);
    return at + (length == 0 ? 1 : length);
}

static inline uint32_t pw_count_characters(const char* text, uint32_t begin, uint32_t end) {
    uint32_t count = 0;
    for (uint32_t at = begin; at < end; at = pw_next_character(text, at, end)) {
        ++count;
    }
    return count;
}

static inline uint32_t pw_skip_characters(const char* text, uint32_t at, uint32_t end, uint32_t count) {
    for (; count > 0 && at < end; --count) {
        at = pw_next_character(text, at, end);
    }
    return at;
}

/* Where the character that holds the byte at `at` starts. */
static inline uint32_t pw_character_start(const char* text, uint32_t at, uint32_t size) {
    for (uint32_t back = 1; back < 4 && back <= at; ++back) {
        if (pw_character_length(text, at - back, size) > back) {
            return at - back;
        }
    }
    return at;
}

#endif
