#pragma once

#include "fold/program.h"
#include "runtime/fold_machine.h"

namespace pw::fold {

/// As rules write it, and trees as terms. It is cut short at about `longest` bytes. Can fault.
std::string textOf(pw_bits value, Type type, const Program& program, pw_fold& machine, size_t longest);

/// A variable's value, or the entries of a map with its scopes.
std::string textOf(const Variable& variable, const Program& program, pw_fold& machine, size_t longest);

} // namespace pw::fold
