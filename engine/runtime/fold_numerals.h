/* Between integers and their texts. */
#ifndef PW_FOLD_NUMERALS_H
#define PW_FOLD_NUMERALS_H

#include "fold_texts.h"

enum { PW_LONGEST_NUMERAL = 21 };

/* Writes at the end of the buffer. */
PW_HOT pw_view pw_spell(char buffer[PW_LONGEST_NUMERAL], pw_bits magnitude, bool is_negative) {
    size_t first = PW_LONGEST_NUMERAL;
    do {
        buffer[--first] = (char)('0' + (magnitude % 10));
        magnitude /= 10;
    } while (magnitude != 0);
    if (is_negative) {
        buffer[--first] = '-';
    }
    return pw_bytes_at(buffer + first, PW_LONGEST_NUMERAL - first);
}

static inline pw_bits pw_text_of_int(pw_fold* fold, pw_bits number) {
    char buffer[PW_LONGEST_NUMERAL];
    return pw_new_text(fold, pw_spell(buffer, pw_magnitude(number), (number & PW_SIGN) != 0));
}

static inline pw_bits pw_text_of_word(pw_fold* fold, pw_bits number) {
    char buffer[PW_LONGEST_NUMERAL];
    return pw_new_text(fold, pw_spell(buffer, number, false));
}

static inline pw_bits pw_text_of_bool(pw_fold* fold, pw_bits truth) {
    return pw_new_text(fold, truth ? pw_bytes_at("true", 4) : pw_bytes_at("false", 5));
}

PW_HOT bool pw_is_negative(pw_view numeral) {
    return numeral.size > 0 && numeral.data[0] == '-';
}

PW_HOT size_t pw_sign_length(pw_view numeral) {
    return pw_is_negative(numeral) || (numeral.size > 0 && numeral.data[0] == '+');
}

/* As 0x, 0o or 0b says. */
PW_HOT uint32_t pw_radix_of(pw_view numeral) {
    const size_t at = pw_sign_length(numeral);
    const int letter = numeral.size > at + 2 && numeral.data[at] == '0' ? numeral.data[at + 1] | 0x20 : 0;
    return letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 10;
}

PW_HOT pw_bits pw_read_magnitude(pw_fold* fold, pw_view numeral) {
    const uint32_t radix = pw_radix_of(numeral);
    size_t at = pw_sign_length(numeral) + (radix == 10 ? 0 : 2);
    pw_bits magnitude = 0;
    bool is_number = at < numeral.size;
    bool has_overflowed = false;
    pw_spend_steps(fold, numeral.size / 8);
    for (; at < numeral.size; ++at) {
        const uint32_t byte = (unsigned char)numeral.data[at];
        const uint32_t digit = byte <= '9' ? byte - '0' : byte >= 'A' ? (byte | 0x20) - 'a' + 10 : radix;
        is_number &= digit < radix;
        has_overflowed |= magnitude >> 59 && magnitude > (UINT64_MAX - digit) / radix;
        magnitude = (magnitude * radix) + digit;
    }
    if (PW_RARELY(!is_number)) {
        pw_halt_about(fold, PW_NOT_A_NUMBER, numeral);
    }
    return pw_unless_overflowed(fold, magnitude, has_overflowed);
}

static inline pw_bits pw_read_int(pw_fold* fold, pw_view numeral) {
    return pw_signed(fold, pw_read_magnitude(fold, numeral), pw_is_negative(numeral));
}

static inline pw_bits pw_int_of_text(pw_fold* fold, pw_bits text) {
    return pw_read_int(fold, pw_bytes_of(text));
}

static inline pw_bits pw_word_of_text(pw_fold* fold, pw_bits text) {
    const pw_bits magnitude = pw_read_magnitude(fold, pw_bytes_of(text));
    return pw_is_negative(pw_bytes_of(text)) ? 0 - magnitude : magnitude;
}

#endif
