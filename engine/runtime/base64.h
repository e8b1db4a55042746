/* Base64, in which Hermes shows the text of a token. */
#ifndef PW_BASE64_H
#define PW_BASE64_H

#include "writer.h"

#include <stdbool.h>

static const char pw_base64_digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static inline void pw_write_base64(pw_writer* writer, const char* text, uint32_t begin, uint32_t end) {
    for (uint32_t at = begin; at < end; at += 3) {
        const uint32_t count = end - at < 3 ? end - at : 3;
        char digits[] = "====";
        uint32_t bits = 0;
        for (uint32_t i = 0; i < count; ++i) {
            bits |= (uint32_t)(unsigned char)text[at + i] << (16 - (8 * i));
        }
        for (uint32_t i = 0; i <= count; ++i) {
            digits[i] = pw_base64_digits[(bits >> (18 - (6 * i))) & 63];
        }
        pw_write(writer, digits, 4);
    }
}

/* Decodes in place, and updates `size`. Returns false if the text is not Base64. */
static inline bool pw_decode_base64(char* text, uint32_t* size) {
    uint32_t end = *size;
    uint32_t bits = 0;
    while (end > 0 && *size - end < 2 && text[end - 1] == '=') {
        --end;
    }
    if (*size % 4 != 0) {
        return false;
    }
    *size = 0;
    for (uint32_t at = 0; at < end; ++at) {
        const char* digit = text[at] == 0 ? NULL : strchr(pw_base64_digits, text[at]);
        if (!digit) {
            return false;
        }
        bits = (bits << 6) | (uint32_t)(digit - pw_base64_digits);
        if (at % 4 != 0) {
            text[(*size)++] = (char)(bits >> (6 - (2 * (at % 4))));
        }
    }
    return true;
}

#endif
