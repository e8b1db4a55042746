#pragma once

#include "diagram/graph.h"
#include "diagram/linked_diagram.h"

#include <optional>

namespace pw {

struct Compilation;
struct Program;

/// Where a picture of one rule of a top-down program starts.
struct ProgramFocus {
    uint32_t routine = 0;
    /// An instruction. Absent for the rule's start.
    std::optional<uint32_t> from;
    /// If that is a decision, how many of its branches are passed over.
    uint32_t skipped = 0;
    /// Calls whose rules are drawn too.
    std::vector<uint32_t> expanded;

    bool operator==(const ProgramFocus&) const = default;
};

/// As much of a rule's flow of matches, calls and decisions as lays out in a moment.
struct ProgramGraph {
    struct Place {
        /// As `shownInstruction` gives it. Absent for the rule's start, and for what is folded.
        std::optional<uint32_t> instruction;
        /// For a call or a folded node, where a click leads.
        std::optional<ProgramFocus> opened;
    };

    Graph graph;
    /// One for each node of the graph.
    std::vector<Place> places;
};

/// Stands for every instruction that leaves a rule.
inline constexpr uint32_t ruleEnd = UINT32_MAX;

/// The match, call, decision or `ruleEnd` that an instruction belongs or leads to.
uint32_t shownInstruction(const Program& program, uint32_t instruction);

/// Node 0 is the focus. The compilation must be top-down.
ProgramGraph programGraph(const Compilation& compilation, const ProgramFocus& focus);

/// Each match, call and decision, numbered by its instruction.
std::vector<Waypoint> programIndex(const Compilation& compilation);

} // namespace pw
