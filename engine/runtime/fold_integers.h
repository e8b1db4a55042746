/* FOLD's `int`, which faults where it would overflow, and its `word`, which wraps. */
#ifndef PW_FOLD_INTEGERS_H
#define PW_FOLD_INTEGERS_H

#include "fold_machine.h"

#define PW_SIGN ((pw_word)1 << 63)

PW_HOT pw_word pw_word_add(pw_word a, pw_word b) {
    return a + b;
}
PW_HOT pw_word pw_word_subtract(pw_word a, pw_word b) {
    return a - b;
}
PW_HOT pw_word pw_word_multiply(pw_word a, pw_word b) {
    return a * b;
}
PW_HOT pw_word pw_word_negate(pw_word a) {
    return 0 - a;
}
PW_HOT pw_word pw_word_and(pw_word a, pw_word b) {
    return a & b;
}
PW_HOT pw_word pw_word_or(pw_word a, pw_word b) {
    return a | b;
}
PW_HOT pw_word pw_word_xor(pw_word a, pw_word b) {
    return a ^ b;
}
PW_HOT pw_word pw_word_invert(pw_word a) {
    return ~a;
}
PW_HOT pw_word pw_word_left(pw_word a, pw_word bits) {
    return bits < 64 ? a << bits : 0;
}
PW_HOT pw_word pw_word_right(pw_word a, pw_word bits) {
    return bits < 64 ? a >> bits : 0;
}
PW_HOT pw_word pw_word_equal(pw_word a, pw_word b) {
    return a == b;
}
PW_HOT pw_word pw_word_less(pw_word a, pw_word b) {
    return a < b;
}
PW_HOT pw_word pw_word_at_most(pw_word a, pw_word b) {
    return a <= b;
}
PW_HOT pw_word pw_negation(pw_word a) {
    return !a;
}

PW_HOT pw_word pw_word_divide(pw_fold* fold, pw_word a, pw_word b) {
    if (PW_RARELY(b == 0)) {
        pw_fail(fold, PW_DIVIDED_BY_ZERO);
    }
    return a / b;
}

PW_HOT pw_word pw_word_remainder(pw_fold* fold, pw_word a, pw_word b) {
    return a - (pw_word_divide(fold, a, b) * b);
}

PW_HOT pw_word pw_unless_overflowed(pw_fold* fold, pw_word result, bool has_overflowed) {
    if (PW_RARELY(has_overflowed)) {
        pw_fail(fold, PW_OVERFLOWED);
    }
    return result;
}

PW_HOT pw_word pw_magnitude(pw_word a) {
    return a & PW_SIGN ? 0 - a : a;
}

PW_HOT pw_word pw_signed(pw_fold* fold, pw_word magnitude, bool is_negative) {
    return pw_unless_overflowed(fold, is_negative ? 0 - magnitude : magnitude,
                                magnitude > PW_SIGN - 1 + is_negative);
}

PW_HOT pw_word pw_int_less(pw_word a, pw_word b) {
    return (a ^ PW_SIGN) < (b ^ PW_SIGN);
}
PW_HOT pw_word pw_int_at_most(pw_word a, pw_word b) {
    return (a ^ PW_SIGN) <= (b ^ PW_SIGN);
}
PW_HOT pw_word pw_int_negate(pw_fold* fold, pw_word a) {
    return pw_unless_overflowed(fold, 0 - a, a == PW_SIGN);
}
PW_HOT pw_word pw_int_abs(pw_fold* fold, pw_word a) {
    return pw_signed(fold, pw_magnitude(a), false);
}
PW_HOT pw_word pw_int_of_word(pw_fold* fold, pw_word a) {
    return pw_signed(fold, a, false);
}

PW_HOT pw_word pw_int_add(pw_fold* fold, pw_word a, pw_word b) {
    return pw_unless_overflowed(fold, a + b, (~(a ^ b) & (a ^ (a + b)) & PW_SIGN) != 0);
}

PW_HOT pw_word pw_int_subtract(pw_fold* fold, pw_word a, pw_word b) {
    return pw_unless_overflowed(fold, a - b, ((a ^ b) & (a ^ (a - b)) & PW_SIGN) != 0);
}

PW_HOT pw_word pw_int_multiply(pw_fold* fold, pw_word a, pw_word b) {
    const pw_word x = pw_magnitude(a);
    const pw_word y = pw_magnitude(b);
    const pw_word product = pw_unless_overflowed(fold, x * y, (x | y) >> 32 && y != 0 && x > UINT64_MAX / y);
    return pw_signed(fold, product, ((a ^ b) & PW_SIGN) != 0);
}

/* Towards zero. */
PW_HOT pw_word pw_int_divide(pw_fold* fold, pw_word a, pw_word b) {
    return pw_signed(fold, pw_word_divide(fold, pw_magnitude(a), pw_magnitude(b)), ((a ^ b) & PW_SIGN) != 0);
}

PW_HOT pw_word pw_int_remainder(pw_fold* fold, pw_word a, pw_word b) {
    return pw_signed(fold, pw_word_remainder(fold, pw_magnitude(a), pw_magnitude(b)), (a & PW_SIGN) != 0);
}

static inline pw_word pw_int_right(pw_fold* fold, pw_word a, pw_word bits) {
    if (bits & PW_SIGN) {
        pw_fail(fold, PW_OUT_OF_RANGE);
    }
    return a & PW_SIGN ? ~pw_word_right(~a, bits) : pw_word_right(a, bits);
}

static inline pw_word pw_int_left(pw_fold* fold, pw_word a, pw_word bits) {
    const pw_word result = pw_word_left(a, bits);
    return pw_unless_overflowed(fold, result, pw_int_right(fold, result, bits) != a);
}

static inline pw_word pw_int_power(pw_fold* fold, pw_word base, pw_word exponent) {
    if (exponent & PW_SIGN) {
        pw_fail(fold, PW_OUT_OF_RANGE);
    }
    pw_word result = exponent & 1 ? base : 1;
    while ((exponent >>= 1) != 0) {
        base = pw_int_multiply(fold, base, base);
        result = exponent & 1 ? pw_int_multiply(fold, result, base) : result;
    }
    return result;
}

#endif
