#pragma once

#include "readers/flex/flex_file.h"
#include "readers/flex/returned_value.h"

namespace pw::flex {

struct Meaning {
    Result result;
    std::vector<ModeChange> modeChanges;
};

/// Finds what an action does, by following every path through its statements. It has a meaning only if the
/// paths agree, apart from those that fail where the others return a token.
class ActionReader {
public:
    ActionReader(Cursor text, const File& file, const Grammar& grammar, const TokenCodes& codes,
                 Reporter& reporter);

    /// Gives nothing, and warns, if the meaning cannot be read.
    std::optional<Meaning> read(Span action);

private:
    Cursor m_text;
    const File& m_file;
    Reporter& m_reporter;
    ReturnedValues m_values;
    HostLibrary m_library;
};

} // namespace pw::flex
