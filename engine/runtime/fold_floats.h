/* Arithmetic on FOLD's `float`. */
#ifndef PW_FOLD_FLOATS_H
#define PW_FOLD_FLOATS_H

#include "fold_integers.h"
#include "fold_reals.h"

#include <math.h>

PW_HOT double pw_divisor(pw_fold* fold, pw_bits bits) {
    if (PW_RARELY((bits & ~PW_SIGN) == 0)) {
        pw_halt(fold, PW_DIVIDED_BY_ZERO);
    }
    return pw_real(bits);
}

PW_HOT pw_bits pw_float_add(pw_fold* fold, pw_bits a, pw_bits b) {
    return pw_float(fold, pw_real(a) + pw_real(b));
}
PW_HOT pw_bits pw_float_subtract(pw_fold* fold, pw_bits a, pw_bits b) {
    return pw_float(fold, pw_real(a) - pw_real(b));
}
PW_HOT pw_bits pw_float_multiply(pw_fold* fold, pw_bits a, pw_bits b) {
    return pw_float(fold, pw_real(a) * pw_real(b));
}
PW_HOT pw_bits pw_float_divide(pw_fold* fold, pw_bits a, pw_bits b) {
    return pw_float(fold, pw_real(a) / pw_divisor(fold, b));
}
PW_HOT pw_bits pw_float_negate(pw_bits a) {
    return a ^ PW_SIGN;
}
PW_HOT pw_bits pw_float_abs(pw_bits a) {
    return a & ~PW_SIGN;
}
PW_HOT pw_bits pw_float_equal(pw_bits a, pw_bits b) {
    return a == b || ((a | b) & ~PW_SIGN) == 0;
}
PW_HOT pw_bits pw_float_less(pw_bits a, pw_bits b) {
    return pw_real(a) < pw_real(b);
}
PW_HOT pw_bits pw_float_at_most(pw_bits a, pw_bits b) {
    return pw_real(a) <= pw_real(b);
}
PW_HOT pw_bits pw_float_of_word(pw_fold* fold, pw_bits a) {
    return pw_float(fold, (double)a);
}
PW_HOT pw_bits pw_float_of_int(pw_fold* fold, pw_bits a) {
    return pw_float_of_word(fold, pw_magnitude(a)) | (a & PW_SIGN);
}

/* Towards zero. */
static inline pw_bits pw_int_of_float(pw_fold* fold, pw_bits a) {
    const double size = pw_real(pw_float_abs(a));
    return pw_signed(fold, size < 1e19 ? (pw_bits)size : UINT64_MAX, (a & PW_SIGN) != 0);
}

static inline pw_bits pw_float_remainder(pw_fold* fold, pw_bits a, pw_bits b) {
    return pw_float(fold, fmod(pw_real(a), pw_divisor(fold, b)));
}
static inline pw_bits pw_float_power(pw_fold* fold, pw_bits a, pw_bits b) {
    return pw_float(fold, pow(pw_real(a), pw_real(b)));
}
static inline pw_bits pw_sqrt(pw_fold* fold, pw_bits a) {
    return pw_float(fold, sqrt(pw_real(a)));
}
static inline pw_bits pw_sin(pw_fold* fold, pw_bits a) {
    return pw_float(fold, sin(pw_real(a)));
}
static inline pw_bits pw_cos(pw_fold* fold, pw_bits a) {
    return pw_float(fold, cos(pw_real(a)));
}
static inline pw_bits pw_tan(pw_fold* fold, pw_bits a) {
    return pw_float(fold, tan(pw_real(a)));
}
static inline pw_bits pw_exp(pw_fold* fold, pw_bits a) {
    return pw_float(fold, exp(pw_real(a)));
}
static inline pw_bits pw_log(pw_fold* fold, pw_bits a) {
    return pw_float(fold, log(pw_real(a)));
}
static inline pw_bits pw_floor(pw_fold* fold, pw_bits a) {
    return pw_float(fold, floor(pw_real(a)));
}
static inline pw_bits pw_ceil(pw_fold* fold, pw_bits a) {
    return pw_float(fold, ceil(pw_real(a)));
}
static inline pw_bits pw_round(pw_fold* fold, pw_bits a) {
    return pw_float(fold, round(pw_real(a)));
}

#endif
