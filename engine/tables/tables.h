#pragma once

#include "base/cancellation.h"
#include "runtime/tables.h"

#include <set>
#include <string>
#include <vector>

namespace pw {

struct Compilation;

using Cells = std::vector<uint32_t>;

/// Owns what a `pw_tables` points to. runtime/tables.h gives the layout of each array.
struct TableArrays {
    Cells byteClasses;
    Cells dfa;
    Cells modes;
    Cells lexerRules;
    Cells modeChanges;
    Cells listing;
    Cells patternCode;
    Cells cells;
    Cells lrStates;
    Cells code;
    Cells productions;
    Cells shapes;
    Cells symbolFlags;
    Cells names{0};
    std::string nameText;

    /// Returns its number.
    uint32_t addName(std::string_view name);
};

/// Everything that the runtime needs to know of a grammar.
class Tables {
public:
    /// The compilation must have something to run. Throws `Cancelled`.
    Tables(const Compilation& compilation, const Cancellation& cancellation);
    Tables(const Tables&) = delete;
    Tables& operator=(const Tables&) = delete;

    const pw_tables& view() const { return m_view; }
    std::string_view name(uint32_t number) const;
    uint32_t nameCount() const { return static_cast<uint32_t>(m_arrays.names.size()) - 1; }
    const std::string& nameText() const { return m_arrays.nameText; }

    struct Array {
        std::string_view name;
        const Cells& cells;
    };
    /// In the order, and with the names, of the fields of `pw_tables`.
    std::vector<Array> arrays() const;
    /// The fields before those.
    std::vector<uint32_t> scalars() const;
    /// Each X for which the runtime must be compiled with PW_USES_X.
    std::set<std::string> runtimeParts() const;

private:
    TableArrays m_arrays;
    pw_tables m_view;
};

} // namespace pw
