/* Between floats and their texts. The C library sees only digits and an exponent, since its decimal point
   depends on the locale. */
#ifndef PW_FOLD_DECIMALS_H
#define PW_FOLD_DECIMALS_H

#include "fold_floats.h"
#include "fold_numerals.h"

#include <stdio.h>
#include <stdlib.h>

/* No digit past so many can change which float is nearest, except by not being 0. */
enum { PW_MOST_DIGITS = 770 };

typedef struct pw_decimal {
    char digits[PW_MOST_DIGITS + 32];
    size_t count;
    /* The power of ten of the last digit. */
    int64_t exponent;
} pw_decimal;

static inline double pw_real_of_decimal(pw_decimal* decimal) {
    char buffer[PW_LONGEST_NUMERAL];
    const pw_view exponent =
        pw_spell(buffer, pw_magnitude((pw_bits)decimal->exponent), decimal->exponent < 0);
    char* end = decimal->digits + decimal->count;
    *end++ = 'e';
    memcpy(end, exponent.data, exponent.size);
    end[exponent.size] = '\0';
    return decimal->count == 0 ? 0 : strtod(decimal->digits, NULL);
}

PW_HOT bool pw_has_digit_at(pw_view numeral, size_t at) {
    return at < numeral.size && numeral.data[at] >= '0' && numeral.data[at] <= '9';
}

/* Returns where the digits end. */
static inline size_t pw_read_digits(pw_decimal* decimal, pw_view numeral, size_t at, bool is_fraction) {
    for (; pw_has_digit_at(numeral, at); ++at) {
        decimal->exponent -= is_fraction;
        if (decimal->count == PW_MOST_DIGITS) {
            ++decimal->exponent;
            decimal->digits[PW_MOST_DIGITS - 1] |= numeral.data[at] != '0';
        } else if (decimal->count > 0 || numeral.data[at] != '0') {
            decimal->digits[decimal->count++] = numeral.data[at];
        }
    }
    return at;
}

/* At the place of an exponent. Returns where that ends. */
static inline size_t pw_read_exponent(pw_decimal* decimal, pw_view numeral, size_t at) {
    if (at == numeral.size || (numeral.data[at] | 0x20) != 'e') {
        return at;
    }
    const pw_view rest = pw_bytes_at(numeral.data + at + 1, numeral.size - at - 1);
    size_t end = pw_sign_length(rest);
    int64_t exponent = 0;
    for (; pw_has_digit_at(rest, end); ++end) {
        exponent = exponent < INT32_MAX ? (exponent * 10) + (rest.data[end] - '0') : exponent;
    }
    decimal->exponent += pw_is_negative(rest) ? -exponent : exponent;
    return end > pw_sign_length(rest) ? at + 1 + end : at;
}

static inline pw_bits pw_float_of_text(pw_fold* fold, pw_bits text) {
    const pw_view numeral = pw_bytes_of(text);
    const pw_bits sign = pw_is_negative(numeral) ? PW_SIGN : 0;
    if (pw_radix_of(numeral) != 10) {
        return pw_float_of_word(fold, pw_read_magnitude(fold, numeral)) | sign;
    }
    pw_decimal decimal;
    decimal.count = 0;
    decimal.exponent = 0;
    pw_spend_steps(fold, 8 + (numeral.size / 8));
    size_t at = pw_read_digits(&decimal, numeral, pw_sign_length(numeral), false);
    const bool has_point = at < numeral.size && numeral.data[at] == '.';
    at = has_point ? pw_read_digits(&decimal, numeral, at + 1, true) : at;
    if (at == pw_sign_length(numeral) + has_point ||
        pw_read_exponent(&decimal, numeral, at) != numeral.size) {
        pw_halt_about(fold, PW_NOT_A_NUMBER, numeral);
    }
    return pw_float(fold, pw_real_of_decimal(&decimal)) | sign;
}

/* The fewest of 15, 16 and 17 digits that read back the same, without the zeros at their end. */
static inline void pw_decimal_of_real(pw_decimal* decimal, double real) {
    for (int places = 14; places <= 16; ++places) {
        char printed[48];
        const pw_view numeral =
            pw_bytes_at(printed, (size_t)snprintf(printed, sizeof printed, "%.*e", places, real));
        decimal->count = 0;
        decimal->exponent = 0;
        size_t at = pw_read_digits(decimal, numeral, 0, false);
        while (!pw_has_digit_at(numeral, at)) {
            ++at;
        }
        pw_read_exponent(decimal, numeral, pw_read_digits(decimal, numeral, at, true));
        const double again = pw_real_of_decimal(decimal);
        if (again >= real && again <= real) {
            break;
        }
    }
    for (; decimal->digits[decimal->count - 1] == '0'; --decimal->count) {
        ++decimal->exponent;
    }
}

/* A whole number has no point. Very large and very small ones have an exponent. */
static inline pw_bits pw_text_of_float(pw_fold* fold, pw_bits number) {
    const double size = pw_real(pw_float_abs(number));
    if (size < 1e15 && (double)(pw_bits)size >= size) {
        return pw_text_of_int(fold, pw_int_of_float(fold, number));
    }
    pw_decimal decimal;
    pw_spend_steps(fold, 64);
    pw_decimal_of_real(&decimal, size);
    const int64_t count = (int64_t)decimal.count;
    const int64_t power = count - 1 + decimal.exponent;
    const bool has_exponent = power < -6 || power >= 21;
    const int64_t units = has_exponent ? 0 : power;
    char printed[48] = "-";
    size_t used = (number & PW_SIGN) != 0;
    for (int64_t place = units < 0 ? units : 0; place < count || place <= units; ++place) {
        if (place == units + 1) {
            printed[used++] = '.';
        }
        printed[used++] = place >= 0 && place < count ? decimal.digits[place] : '0';
    }
    printed[used] = 'e';
    const pw_bits text = pw_new_text(fold, pw_bytes_at(printed, used + has_exponent));
    return has_exponent
               ? pw_extend_text(fold, text, pw_spell(printed, pw_magnitude((pw_bits)power), power < 0))
               : text;
}

#endif
