#pragma once

#include "run/timeline.h"

#include <vector>

namespace pw {

struct Compilation;
struct Instruction;
struct LrAnalysis;

/// Wherever the symbol that leads to a state may be written. The state must not be the first.
std::vector<Span> spansShiftedInto(const LrAnalysis& lr, StateId state);
/// The text that a step acts by, as spans of the compilation's sources. The chief one is first.
std::vector<Span> grammarSpansOf(const Compilation& compilation, const Step& step);

/// The states of a top-down program are its matches, calls and decisions.
bool isState(const Instruction& instruction);
/// The state that a step goes to under LR, or acts in top-down.
std::optional<uint32_t> stateOf(const Compilation& compilation, const Step& step);
bool hasState(const Compilation& compilation, uint32_t number);

/// The rule that a step reduces, enters or recalls.
std::optional<SymbolId> ruleOf(const Compilation& compilation, const Step& step);

/// The name of the symbol or rule that a step pushes. Empty for the bottom of the stack.
std::string_view pushedName(const Compilation& compilation, const Step& push);

} // namespace pw
