#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>

namespace pw {
struct Compilation;
}

namespace pw::fold {

/// How many children a node can have.
struct Arity {
    static constexpr uint32_t any = UINT32_MAX;

    uint32_t least = 0;
    uint32_t most = any;

    bool overlaps(Arity other) const { return least <= other.most && other.least <= most; }
    auto operator<=>(const Arity&) const = default;
};

/// What can stand in a grammar's shaped trees.
struct Vocabulary {
    /// The compilation must have something to run.
    explicit Vocabulary(const Compilation& compilation);

    std::map<std::string, std::set<Arity>> nodes;
    /// From each name of a token to the one that trees give it.
    std::map<std::string, std::string> tokens;
    std::set<std::string> labels;
    /// Among a node's labels, it says that they are not all known.
    static constexpr const char* anyLabel = "";
    std::map<std::string, std::set<std::string>> labelsOf;
};

} // namespace pw::fold
