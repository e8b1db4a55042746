#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace pw::fold {

/// The values that a pattern matches.
struct Space {
    enum class Kind : uint8_t { Any, Either, Constructor, Sequence };

    struct Sibling {
        std::string name;
        size_t arity;
    };
    using Family = std::shared_ptr<const std::vector<Sibling>>;

    Kind kind = Kind::Any;
    std::string name;
    /// All constructors of its type. Null for a constant, of which there are too many to list.
    Family family;
    std::vector<Space> parts;
    /// Where a sequence has any number of other members.
    std::optional<size_t> rest;
    std::map<std::string, Space> labelled;
};

Space constantSpace(std::string name);
Space boolSpace(bool value);
Space nodeSpace(Space key, Space children);
Space leafSpace(Space type, Space text);
Space treeListSpace(Space members);
Space nullSpace();

struct Coverage {
    enum class Answer : uint8_t { Covered, Missing, TooHard };

    Answer answer;
    /// A pattern for something that is missing.
    std::string example;
};

/// Whether the `earlier` match all that `wanted` does: Maranget, "Warnings for pattern matching", 2007.
/// `work` is what may be spent, and is lowered.
Coverage covers(const std::vector<const Space*>& earlier, const Space& wanted, int64_t& work);

} // namespace pw::fold
