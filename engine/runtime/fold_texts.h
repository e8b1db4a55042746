/* FOLD's `text`: UTF-8, which rules count in code points. */
#ifndef PW_FOLD_TEXTS_H
#define PW_FOLD_TEXTS_H

#include "fold_integers.h"
#include "fold_sequences.h"

PW_HOT pw_view pw_bytes_at(const char* data, size_t size) {
    const pw_view bytes = {data, size};
    return bytes;
}

PW_HOT pw_view pw_bytes_of(pw_bits text) {
    return pw_bytes_at(text == PW_EMPTY ? "" : pw_characters(text), (size_t)pw_length(text));
}

PW_HOT bool pw_same_bytes(pw_view a, pw_view b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static inline pw_bits pw_new_text(pw_fold* fold, pw_view bytes) {
    if (bytes.size == 0) {
        return PW_EMPTY;
    }
    const pw_bits text = pw_new_sequence(fold, PW_OF_BYTES, bytes.size, 0);
    memcpy(pw_characters(text), bytes.data, bytes.size);
    return text;
}

PW_STOPS void pw_halt_about(pw_fold* fold, pw_fault fault, pw_view detail) {
    fold->detail = pw_new_text(fold, detail);
    pw_halt(fold, fault);
}

/* Takes over the text, and returns it with the bytes added. */
static inline pw_bits pw_extend_text(pw_fold* fold, pw_bits text, pw_view bytes) {
    if (text == PW_EMPTY || bytes.size == 0) {
        return text == PW_EMPTY ? pw_new_text(fold, bytes) : text;
    }
    pw_spend_steps(fold, 1 + (bytes.size / 16));
    const pw_bits longer = pw_widen(fold, text, 0, bytes.size);
    memcpy(pw_characters(longer) + pw_length(text), bytes.data, bytes.size);
    pw_let_go(fold, text);
    return longer;
}

static inline int pw_compare_texts(pw_fold* fold, pw_bits a, pw_bits b) {
    const pw_view x = pw_bytes_of(a);
    const pw_view y = pw_bytes_of(b);
    const size_t common = x.size < y.size ? x.size : y.size;
    pw_spend_steps(fold, common / 64);
    const int order = memcmp(x.data, y.data, common);
    return order != 0 ? order : (x.size > y.size) - (x.size < y.size);
}

static inline pw_bits pw_text_equal(pw_fold* fold, pw_bits a, pw_bits b) {
    return pw_length(a) == pw_length(b) && pw_compare_texts(fold, a, b) == 0;
}
static inline pw_bits pw_text_less(pw_fold* fold, pw_bits a, pw_bits b) {
    return pw_compare_texts(fold, a, b) < 0;
}
static inline pw_bits pw_text_at_most(pw_fold* fold, pw_bits a, pw_bits b) {
    return pw_compare_texts(fold, a, b) <= 0;
}

PW_HOT size_t pw_after_character(pw_view bytes, size_t at) {
    do {
        ++at;
    } while (at < bytes.size && (bytes.data[at] & 0xC0) == 0x80);
    return at;
}

static inline pw_bits pw_characters_in(pw_fold* fold, pw_view bytes) {
    pw_bits count = 0;
    pw_spend_steps(fold, bytes.size / 8);
    for (size_t at = 0; at < bytes.size; at = pw_after_character(bytes, at)) {
        ++count;
    }
    return count;
}

static inline pw_bits pw_text_length(pw_fold* fold, pw_bits text) {
    return pw_characters_in(fold, pw_bytes_of(text));
}

static inline pw_bits pw_offset_of_character(pw_fold* fold, pw_view bytes, pw_bits position) {
    size_t at = 0;
    for (; position > 0; --position) {
        if (at == bytes.size) {
            pw_halt(fold, PW_OUT_OF_RANGE);
        }
        at = pw_after_character(bytes, at);
    }
    pw_spend_steps(fold, at / 8);
    return at;
}

static inline pw_bits pw_text_slice(pw_fold* fold, pw_bits text, pw_bits begin, pw_bits end) {
    return pw_slice(fold, text, pw_offset_of_character(fold, pw_bytes_of(text), begin),
                    pw_offset_of_character(fold, pw_bytes_of(text), end));
}

/* Returns the text's size if the part is not there. */
static inline size_t pw_search(pw_fold* fold, pw_view text, size_t from, pw_view part) {
    for (size_t at = from; at + part.size <= text.size; ++at) {
        pw_spend_steps(fold, (at % 8 == 0) + (part.size / 64));
        if (pw_same_bytes(pw_bytes_at(text.data + at, part.size), part)) {
            return at;
        }
    }
    return text.size;
}

static inline pw_bits pw_find_text(pw_fold* fold, pw_bits text, pw_bits part) {
    const pw_view bytes = pw_bytes_of(text);
    const size_t at = pw_search(fold, bytes, 0, pw_bytes_of(part));
    return at == bytes.size && part != PW_EMPTY ? UINT64_MAX
                                                : pw_characters_in(fold, pw_bytes_at(bytes.data, at));
}

/* An empty separator gives the characters. */
static inline pw_bits pw_split(pw_fold* fold, pw_bits text, pw_bits separator) {
    const pw_view bytes = pw_bytes_of(text);
    const pw_view between = pw_bytes_of(separator);
    pw_bits list = PW_EMPTY;
    for (size_t at = 0; at < bytes.size + (between.size > 0);) {
        const size_t end =
            between.size > 0 ? pw_search(fold, bytes, at, between) : pw_after_character(bytes, at);
        const pw_bits longer = pw_append_member(fold, list, pw_slice(fold, text, at, end), PW_OF_COUNTED);
        pw_let_go(fold, list);
        list = longer;
        at = end + between.size;
    }
    return list;
}

static inline pw_bits pw_join(pw_fold* fold, pw_bits texts, pw_bits separator) {
    pw_bits whole = PW_EMPTY;
    pw_spend_steps(fold, pw_length(texts));
    for (pw_bits i = 0; i < pw_length(texts); ++i) {
        whole = pw_extend_text(fold, whole, pw_bytes_of(i > 0 ? separator : (pw_bits)PW_EMPTY));
        whole = pw_extend_text(fold, whole, pw_bytes_of(pw_members(texts)[i]));
    }
    return whole;
}

static inline pw_bits pw_replace_text(pw_fold* fold, pw_bits text, pw_bits part, pw_bits replacement) {
    const pw_bits pieces = pw_split(fold, text, part);
    const pw_bits whole = pw_join(fold, pieces, replacement);
    pw_let_go(fold, pieces);
    return whole;
}

static inline pw_bits pw_code_point(pw_fold* fold, pw_bits text) {
    const pw_view bytes = pw_bytes_of(text);
    const size_t size = (size_t)pw_offset_of_character(fold, bytes, 1);
    pw_bits code = (unsigned char)bytes.data[0] & (size == 1 ? 0xFFU : 0x7FU >> (size & 7));
    for (size_t at = 1; at < size; ++at) {
        code = code << 6 | ((unsigned char)bytes.data[at] & 0x3FU);
    }
    return code;
}

static inline pw_bits pw_character(pw_fold* fold, pw_bits code) {
    if (code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) {
        pw_halt(fold, PW_OUT_OF_RANGE);
    }
    const size_t size = 1U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    char bytes[4];
    for (size_t at = size - 1; at > 0; --at, code >>= 6) {
        bytes[at] = (char)(0x80 | (code & 0x3F));
    }
    bytes[0] = (char)(size == 1 ? code : ((0xF00U >> size) & 0xFF) | code);
    return pw_new_text(fold, pw_bytes_at(bytes, size));
}

#endif
