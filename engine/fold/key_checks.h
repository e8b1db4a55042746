#pragma once

#include "fold/vocabulary.h"
#include "readers/common/reporter.h"

namespace pw::fold {

/// A place where rules match or build something that has a key.
struct KeyUse {
    /// `Splice` builds something that changes how many children its parent has.
    enum class Kind : uint8_t { Node, Token, Label, OwnLabel, Splice };
    enum class Role : uint8_t {
        Matches,
        Builds,
        /// Under a key that is taken from another tree.
        BuildsAnyKnown,
        BuildsAnything
    };

    Kind kind;
    Role role;
    std::string name;
    Span span;
    Arity arity;
    /// The pass, counted from 1; or 0 in a function, which any pass may call.
    uint32_t stage = 0;
    /// Of an `OwnLabel`: the key of its node.
    std::string owner;
};

/// Reports what is matched although neither the grammar nor the rules so far build it, and likely slips in
/// what is built.
void checkKeys(const std::vector<KeyUse>& uses, const Vocabulary& vocabulary, Reporter& reporter);

} // namespace pw::fold
