#pragma once

#include "diagnostics/fold_problems.h"
#include "runtime/fold_machine.h"

#include <array>

namespace pw::fold {

/// Its argument, if it has one, is the machine's `detail`.
inline const Problem& problemOf(pw_fault fault) {
    static constexpr std::array<const Problem*, PW_FAULT_COUNT - 1> problems{
        &folding::raised,      &folding::overflow,      &folding::divisionByZero, &folding::textIsNoNumber,
        &folding::outOfRange,  &folding::notInMap,      &folding::noScope,        &folding::didNotMatch,
        &folding::tooMuchWork, &folding::tooMuchMemory, &folding::tooDeep};
    return *problems[fault - 1];
}

} // namespace pw::fold
