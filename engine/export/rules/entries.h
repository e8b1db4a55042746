#pragma once

#include "diagnostics/diagnostic.h"
#include "fold/program.h"

// What the user's own code can call.
namespace pw {

struct RulesEntry {
    /// Not yet an identifier.
    std::string name;
    uint32_t function;
};

/// The functions whose names do not begin with `_`. Those that take or give trees get a note instead.
std::vector<RulesEntry> entriesOf(const fold::Program& program, Diagnostics& notes);

/// The lists and data types that these take or give, with those that they hold.
std::vector<fold::Type> heldTypesOf(const fold::Program& program, const std::vector<RulesEntry>& entries);

/// Whether texts or lists can go in or out.
bool usesSequences(const fold::Program& program, const RulesEntry& entry);

/// `Words`, or `ListOfInt`.
std::string hostNameOf(fold::Type type, const fold::Program& program);

/// FOLD functions that make and take apart values of these types, to stand after the rules. Adds their
/// entries.
std::string accessorsFor(const std::vector<fold::Type>& types, const fold::Program& program,
                         std::vector<RulesEntry>& entries);

} // namespace pw
