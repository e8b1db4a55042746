/* What directly coded scanners use to look at many bytes at once. */
#ifndef PW_DIRECT_BYTES_H
#define PW_DIRECT_BYTES_H

#include "types.h"

#include <stddef.h>
#include <string.h>

/* Direct code stops at a limit that is this far before the end of the input, so that it may always read a
   block ahead. The tables scan the rest. */
enum { PW_MARGIN = 18 };

PW_HOT size_t pw_limit_of(uint32_t size) {
    return size > PW_MARGIN ? size - PW_MARGIN : 0;
}

/* In place of a token. After the first, the tables scan the same text. */
#define PW_FOUND_NOTHING UINT32_MAX
#define PW_FOUND_SKIP (UINT32_MAX - 1)

typedef struct pw_found {
    size_t end;
    uint32_t kind;
} pw_found;

PW_HOT pw_found pw_find(uint32_t kind, size_t end) {
    const pw_found found = {end, kind};
    return found;
}

/* For what runs for most tokens, so that its speed does not depend on where the linker puts it. */
#if defined(__GNUC__) && !defined(__wasm__)
#define PW_ALIGNED PW_APART __attribute__((aligned(64)))
#else
#define PW_ALIGNED PW_APART
#endif

/* A range may wrap around from 255 to 0. */
PW_HOT int pw_is_in(unsigned char byte, unsigned char low, unsigned char high) {
    return (unsigned char)(byte - low) <= (unsigned char)(high - low);
}

/* A block is 16 bytes with SSE2, and otherwise one. A test sets the lanes whose bytes pass it. */
#if defined(__GNUC__) && defined(__SSE2__)
typedef unsigned char pw_block __attribute__((vector_size(16)));
typedef signed char pw_signed_block __attribute__((vector_size(16)));
typedef char pw_plain_block __attribute__((vector_size(16)));

PW_HOT pw_block pw_lanes_at(pw_block block, unsigned char byte) {
    return (pw_block)(block == byte);
}

PW_HOT pw_block pw_lanes_in(pw_block block, unsigned char low, unsigned char high) {
    /* SSE2 orders only signed bytes, so the range is moved to end at the greatest of those. */
    const unsigned char shift = (unsigned char)(127 - high);
    const signed char below = (signed char)(low + shift - 1);
    if (low == 0x80) {
        return (pw_block)((pw_signed_block)block < (signed char)(high + 1));
    }
    return (pw_block)((pw_signed_block)(block + shift) > below);
}

PW_HOT uint32_t pw_lane_bits(pw_block lanes) {
    return (uint32_t)__builtin_ia32_pmovmskb128((pw_plain_block)lanes);
}

PW_HOT size_t pw_first_lane(uint64_t lanes) {
#if defined(__x86_64__) && !defined(__clang__)
    /* GCC widens the built-in's result in a step of its own, which every token would wait for. */
    __asm__("rep bsf %0, %0" : "+r"(lanes) : : "cc");
    return (size_t)lanes;
#else
    return (size_t)__builtin_ctzll(lanes);
#endif
}
#else
typedef unsigned char pw_block;

PW_HOT pw_block pw_lanes_at(pw_block block, unsigned char byte) {
    return block == byte;
}

PW_HOT pw_block pw_lanes_in(pw_block block, unsigned char low, unsigned char high) {
    return (pw_block)pw_is_in(block, low, high);
}

PW_HOT uint32_t pw_lane_bits(pw_block lanes) {
    return lanes;
}

PW_HOT size_t pw_first_lane(uint64_t lanes) {
    return (size_t)lanes - 1;
}
#endif

PW_HOT pw_block pw_block_at(const unsigned char* bytes) {
    pw_block block;
    memcpy(&block, bytes, sizeof block);
    return block;
}

PW_HOT uint32_t pw_other_lanes(uint32_t lanes) {
    return lanes ^ ((UINT32_C(1) << sizeof(pw_block)) - 1);
}

/* Gives a bit for each byte of the block that ends a run. */
typedef uint32_t pw_stop_test(const unsigned char* block);

/* Goes on to the end of a run, or else to the limit or beyond. */
PW_HOT size_t pw_pass(pw_stop_test* stops, const unsigned char* text, size_t at, size_t limit) {
    do {
        const uint32_t lanes = stops(text + at);
        if (!PW_RARELY(lanes == 0)) {
            return at + pw_first_lane(lanes);
        }
        at += sizeof(pw_block);
    } while (at < limit);
    return at;
}

/* The next token cannot be read before the end of a run is known, and testing a block takes long. So where
   runs tend to be alike, as indentation is, the last length is tried first, and the processor goes ahead with
   it. */
PW_HOT int pw_is_run_of(uint32_t length, pw_stop_test* stops, const unsigned char* bytes) {
    return sizeof(pw_block) > 1 && length < sizeof(pw_block) &&
           stops(bytes) << (31 - length) == UINT32_C(1) << 31;
}

PW_HOT uint64_t pw_eight_bytes(const unsigned char* bytes) {
    return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

/* And the commonest kind of run is tested ahead, for a stretch of text at a time. Then it ends at the next
   bit of a map. So many bits are left of eight bytes, wherever the first is. */
enum { PW_MAPPED_BYTES = 4096, PW_MAP_STEP = 56 };

typedef struct pw_map {
    /* An eighth of the offset where the stretch begins. */
    size_t first;
    /* All are set past its end. */
    unsigned char stops[(PW_MAPPED_BYTES / 8) + 16];
} pw_map;

/* `begin` is a multiple of 8, and `end` at most the limit. */
PW_HOT void pw_fill_map(pw_stop_test* stops, pw_map* map, const unsigned char* text, size_t begin,
                        size_t end) {
    unsigned char* next = map->stops;
    for (size_t at = begin; sizeof(pw_block) == 16 && at < end; at += 16, next += 2) {
        const uint16_t lanes = (uint16_t)stops(text + at);
        memcpy(next, &lanes, 2);
    }
    memset(next, 255, 16);
    map->first = begin / 8;
}

/* As `pw_pass`. If there is a map, it reaches from before `at` to the limit. */
PW_HOT size_t pw_pass_by_map(pw_stop_test* stops, const pw_map* map, const unsigned char* text, size_t at,
                             size_t limit) {
    for (; sizeof(pw_block) == 16 && map; at += PW_MAP_STEP) {
        const uint64_t bits = pw_eight_bytes(map->stops + ((at / 8) - map->first)) >> (at % 8);
        if (!PW_RARELY(bits == 0)) {
            return at + pw_first_lane(bits);
        }
    }
    return pw_pass(stops, text, at, limit);
}

/* The first 16 bytes of a word, each half with its first byte lowest, and with zeros past the word's end. */
typedef struct pw_word {
    uint64_t head;
    uint64_t tail;
} pw_word;

typedef struct pw_keyword {
    pw_word word;
    uint32_t kind;
} pw_keyword;

/* The bits of `fold` are set in each byte. */
PW_HOT pw_word pw_read_word(const unsigned char* bytes, size_t length, unsigned char fold) {
    /* It has more ones than a word needs, so that the test of the length is seldom true. */
    static const uint64_t masks[10] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX,
                                       UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    const unsigned char* mask = (const unsigned char*)masks + (PW_RARELY(length > 64) ? 0 : 64 - length);
    const uint64_t folds = fold * UINT64_C(0x0101010101010101);
    const pw_word word = {(pw_eight_bytes(bytes) | folds) & pw_eight_bytes(mask),
                          (pw_eight_bytes(bytes + 8) | folds) & pw_eight_bytes(mask + 8)};
    return word;
}

PW_HOT size_t pw_hash_word(pw_word word, uint64_t factor, unsigned bits) {
    return (size_t)(((word.head + word.tail) * factor) >> (64 - bits));
}

PW_HOT uint32_t pw_kind_of_word(pw_word word, const pw_keyword* candidate, uint32_t otherwise) {
    const uint64_t difference = (word.head ^ candidate->word.head) | (word.tail ^ candidate->word.tail);
    /* A branch here would be mispredicted, and the parser's own after it. G++ makes one of a comparison. */
    const uint32_t is_same = (uint32_t)((difference | (0 - difference)) >> 63) - 1;
    return otherwise ^ ((candidate->kind ^ otherwise) & is_same);
}

#endif
