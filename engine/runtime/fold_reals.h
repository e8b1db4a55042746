/* Between C's doubles and FOLD's floats, which are always finite: what would not be is a fault. */
#ifndef PW_FOLD_REALS_H
#define PW_FOLD_REALS_H

#include "fold_machine.h"

#include <float.h>
#include <string.h>

PW_HOT double pw_real(pw_bits bits) {
    double real;
    memcpy(&real, &bits, sizeof real);
    return real;
}

PW_HOT pw_bits pw_bits_of_real(double real) {
    pw_bits bits;
    memcpy(&bits, &real, sizeof bits);
    return bits;
}

PW_HOT pw_bits pw_float(pw_fold* fold, double real) {
    if (PW_RARELY(!(real >= -DBL_MAX && real <= DBL_MAX))) {
        pw_halt(fold, real > 0 || real < 0 ? PW_OVERFLOWED : PW_OUT_OF_RANGE);
    }
    return pw_bits_of_real(real);
}

#endif
