#pragma once

#include "readers/flex/answers_file.h"
#include "readers/flex/flex_file.h"
#include "readers/flex/host_library.h"

namespace pw::flex {

/// Changes with the code of an action and of the definitions that decide it, but not with its layout.
std::string fingerprintOf(Cursor action, const HostLibrary& library);

/// The answer that belongs to an action.
struct Match {
    enum class Kind : uint8_t {
        None,
        Current,
        /// It names the rule, whose code has changed.
        Outdated,
        /// It names no rule, and only this action has its code.
        Moved,
    };

    Kind kind = Kind::None;
    const Answer* answer = nullptr;
};

/// One for each action of the file. Warns of every answer that is not current.
std::vector<Match> matchAnswers(Cursor text, const File& file, const HostLibrary& library,
                                const std::vector<Answer>& answers, Reporter& reporter);

} // namespace pw::flex
