/* FOLD's `int`, which faults where it would overflow, and its `word`, which wraps. */
#ifndef PW_FOLD_INTEGERS_H
#define PW_FOLD_INTEGERS_H

#include "fold_machine.h"

#define PW_SIGN ((pw_bits)1 << 63)

PW_HOT pw_bits pw_word_add(pw_bits a, pw_bits b) {
    return a + b;
}
PW_HOT pw_bits pw_word_subtract(pw_bits a, pw_bits b) {
    return a - b;
}
PW_HOT pw_bits pw_word_multiply(pw_bits a, pw_bits b) {
    return a * b;
}
PW_HOT pw_bits pw_word_negate(pw_bits a) {
    return 0 - a;
}
PW_HOT pw_bits pw_word_and(pw_bits a, pw_bits b) {
    return a & b;
}
PW_HOT pw_bits pw_word_or(pw_bits a, pw_bits b) {
    return a | b;
}
PW_HOT pw_bits pw_word_xor(pw_bits a, pw_bits b) {
    return a ^ b;
}
PW_HOT pw_bits pw_word_invert(pw_bits a) {
    return ~a;
}
PW_HOT pw_bits pw_word_left(pw_bits a, pw_bits bits) {
    return bits < 64 ? a << bits : 0;
}
PW_HOT pw_bits pw_word_right(pw_bits a, pw_bits bits) {
    return bits < 64 ? a >> bits : 0;
}
PW_HOT pw_bits pw_word_equal(pw_bits a, pw_bits b) {
    return a == b;
}
PW_HOT pw_bits pw_word_less(pw_bits a, pw_bits b) {
    return a < b;
}
PW_HOT pw_bits pw_word_at_most(pw_bits a, pw_bits b) {
    return a <= b;
}
PW_HOT pw_bits pw_negation(pw_bits a) {
    return !a;
}

PW_HOT pw_bits pw_word_divide(pw_fold* fold, pw_bits a, pw_bits b) {
    if (PW_RARELY(b == 0)) {
        pw_halt(fold, PW_DIVIDED_BY_ZERO);
    }
    return a / b;
}

PW_HOT pw_bits pw_word_remainder(pw_fold* fold, pw_bits a, pw_bits b) {
    return a - (pw_word_divide(fold, a, b) * b);
}

PW_HOT pw_bits pw_unless_overflowed(pw_fold* fold, pw_bits result, bool has_overflowed) {
    if (PW_RARELY(has_overflowed)) {
        pw_halt(fold, PW_OVERFLOWED);
    }
    return result;
}

PW_HOT pw_bits pw_magnitude(pw_bits a) {
    return a & PW_SIGN ? 0 - a : a;
}

PW_HOT pw_bits pw_signed(pw_fold* fold, pw_bits magnitude, bool is_negative) {
    return pw_unless_overflowed(fold, is_negative ? 0 - magnitude : magnitude,
                                magnitude > PW_SIGN - 1 + is_negative);
}

PW_HOT pw_bits pw_int_less(pw_bits a, pw_bits b) {
    return (a ^ PW_SIGN) < (b ^ PW_SIGN);
}
PW_HOT pw_bits pw_int_at_most(pw_bits a, pw_bits b) {
    return (a ^ PW_SIGN) <= (b ^ PW_SIGN);
}
PW_HOT pw_bits pw_int_negate(pw_fold* fold, pw_bits a) {
    return pw_unless_overflowed(fold, 0 - a, a == PW_SIGN);
}
PW_HOT pw_bits pw_int_abs(pw_fold* fold, pw_bits a) {
    return pw_signed(fold, pw_magnitude(a), false);
}
PW_HOT pw_bits pw_int_of_word(pw_fold* fold, pw_bits a) {
    return pw_signed(fold, a, false);
}

PW_HOT pw_bits pw_int_add(pw_fold* fold, pw_bits a, pw_bits b) {
    return pw_unless_overflowed(fold, a + b, (~(a ^ b) & (a ^ (a + b)) & PW_SIGN) != 0);
}

PW_HOT pw_bits pw_int_subtract(pw_fold* fold, pw_bits a, pw_bits b) {
    return pw_unless_overflowed(fold, a - b, ((a ^ b) & (a ^ (a - b)) & PW_SIGN) != 0);
}

PW_HOT pw_bits pw_int_multiply(pw_fold* fold, pw_bits a, pw_bits b) {
    const pw_bits x = pw_magnitude(a);
    const pw_bits y = pw_magnitude(b);
    /* By halves, as a wider product would need a library in WebAssembly. */
    const pw_bits middle =
        ((x >> 32) * (uint32_t)y) + ((uint32_t)x * (y >> 32)) + (((pw_bits)(uint32_t)x * (uint32_t)y) >> 32);
    const pw_bits product = pw_unless_overflowed(fold, x * y, (x >> 32 && y >> 32) || middle >> 32);
    return pw_signed(fold, product, ((a ^ b) & PW_SIGN) != 0);
}

/* Towards zero. */
PW_HOT pw_bits pw_int_divide(pw_fold* fold, pw_bits a, pw_bits b) {
    return pw_signed(fold, pw_word_divide(fold, pw_magnitude(a), pw_magnitude(b)), ((a ^ b) & PW_SIGN) != 0);
}

PW_HOT pw_bits pw_int_remainder(pw_fold* fold, pw_bits a, pw_bits b) {
    return pw_signed(fold, pw_word_remainder(fold, pw_magnitude(a), pw_magnitude(b)), (a & PW_SIGN) != 0);
}

static inline pw_bits pw_int_right(pw_fold* fold, pw_bits a, pw_bits bits) {
    if (bits & PW_SIGN) {
        pw_halt(fold, PW_OUT_OF_RANGE);
    }
    return a & PW_SIGN ? ~pw_word_right(~a, bits) : pw_word_right(a, bits);
}

static inline pw_bits pw_int_left(pw_fold* fold, pw_bits a, pw_bits bits) {
    const pw_bits result = pw_word_left(a, bits);
    return pw_unless_overflowed(fold, result, pw_int_right(fold, result, bits) != a);
}

static inline pw_bits pw_int_power(pw_fold* fold, pw_bits base, pw_bits exponent) {
    if (exponent & PW_SIGN) {
        pw_halt(fold, PW_OUT_OF_RANGE);
    }
    pw_bits result = exponent & 1 ? base : 1;
    while ((exponent >>= 1) != 0) {
        base = pw_int_multiply(fold, base, base);
        result = exponent & 1 ? pw_int_multiply(fold, result, base) : result;
    }
    return result;
}

#endif
