#pragma once

#include "readers/flex/flex_file.h"
#include "readers/flex/host_library.h"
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
    ActionReader(Cursor text, const File& file, const ReturnedValues& values, HostLibrary& library,
                 std::string answersName)
        : m_text(text), m_file(file), m_values(values), m_library(library),
          m_answersName(std::move(answersName)) {}

    /// Gives nothing, and warns, if the meaning cannot be read.
    std::optional<Meaning> read(Span action, Reporter& reporter);

private:
    Cursor m_text;
    const File& m_file;
    const ReturnedValues& m_values;
    HostLibrary& m_library;
    std::string m_answersName;
};

} // namespace pw::flex
