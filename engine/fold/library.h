#pragma once

#include "fold/program.h"

namespace pw::fold {

/// An operator or a function that is one built-in.
struct Overload {
    std::string_view name;
    std::vector<Type> parameters;
    Type result;
    /// A move leaves the bits as they are.
    Op op;
};

std::vector<const Overload*> overloadsOf(std::string_view name, size_t argumentCount);
/// Of the functions, without the operators.
std::vector<std::string_view> overloadedNames();

} // namespace pw::fold
