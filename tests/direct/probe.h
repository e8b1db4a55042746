#pragma once

#include "support/grammars.h"

#include <set>

namespace pw::test {

enum class Toolchain : uint8_t { C, Cpp, WithoutVectors };

/// What came of compiling a grammar's direct code, under ASan and UBSan, and running it beside the runtime.
struct Probe {
    /// See `DirectCode`.
    std::set<std::string> parts;
    /// The first difference or complaint, if any.
    QString fault;
    /// The inputs that the runtime accepts.
    size_t acceptedCount = 0;
};

/// Direct code must accept just what the runtime accepts, by itself and with the same trees.
Probe probe(const Parser& parser, const std::vector<std::string>& inputs, Toolchain toolchain = Toolchain::C);

/// The direct code's parts alone.
std::set<std::string> directParts(const Parser& parser);

} // namespace pw::test
