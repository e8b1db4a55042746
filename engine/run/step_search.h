#pragma once

#include "run/run_reader.h"

#include <string>

// Steps are given by their numbers in the whole run. Each search throws `Cancelled`.
namespace pw {

struct Compilation;

enum class Stride : uint8_t {
    /// To the next token that is read.
    Token,
    /// To the next step of the parser itself.
    Action,
    /// Past a whole rule: the one that is called next, or under LR, the symbol after the dot.
    Over,
    /// To the end of the rule under way, or back to its start.
    Out,
    /// To where GLR forks, merges or drops a stack.
    Fork,
    Error,
};

/// Absent if there is no such step.
std::optional<uint32_t> findStride(RunReader& run, bool isTopDown, uint32_t from, Stride move,
                                   Direction direction);

/// The first step at which the lexer reads the text at an offset. Absent if it never gets there.
std::optional<uint32_t> findOffset(RunReader& run, uint32_t offset);

/// It names its subject, and so outlasts edits to the grammar.
struct Breakpoint {
    enum class Kind : uint8_t {
        /// When it is entered or reduced.
        Rule,
        /// When it is read.
        Token,
        /// When the parser comes to it.
        State,
        /// When the text at an offset is read.
        Position,
        /// When a FOLD rule fires.
        Rewrite,
    };

    Kind kind;
    std::string name;
    uint32_t number = 0;

    bool operator==(const Breakpoint&) const = default;
};

/// Breakpoints, looked up in one grammar.
class BreakpointSet {
public:
    BreakpointSet(const Compilation& compilation, const std::vector<Breakpoint>& breakpoints);

    bool isHitBy(const Step& step) const;
    /// The nearest hit after `from`, looking no further than `until`.
    std::optional<uint32_t> find(RunReader& run, uint32_t from, uint32_t until) const;

private:
    const Compilation& m_compilation;
    std::vector<bool> m_symbols;
    std::vector<uint32_t> m_states;
    std::vector<uint32_t> m_offsets;
};

} // namespace pw
