#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

// Names for generated code, in any language.
namespace pw {

class Tables;

/// A file's name without its folder and ending, and without what would end an `#include`, a string or a
/// comment, or pass for an option.
std::string stemOf(const std::string& path);

enum class NameStyle : uint8_t {
    /// Letters and underscores stay as they are.
    AsWritten,
    /// `sum_of_terms`
    Snake,
    /// `SUM_OF_TERMS`
    Upper,
    /// `SumOfTerms`
    Pascal,
};

/// An ASCII identifier that begins with a letter and has no two underscores in a row. A name with no letter
/// or digit is spelled out: `'+='` gives `plus_equals`.
std::string identifierOf(std::string_view name, NameStyle style = NameStyle::AsWritten);

/// Gives out identifiers that are no keywords and differ from each other.
class NameScope {
public:
    /// The keywords, and whatever else is taken, stand between blanks.
    explicit NameScope(std::string_view reserved = {});

    /// The identifier itself if it is free, and otherwise with a number: `class_2`.
    std::string claim(const std::string& identifier);

private:
    std::set<std::string, std::less<>> m_taken;
};

/// For each token an identifier in capitals, such as `NUM` or `PLUS`. The first is `END`.
std::vector<std::string> tokenIdentifiers(const Tables& tables);

/// What a fold calls a method for: a name that nodes or tokens of the shaped tree can have.
struct NodeKey {
    std::string text;
    /// All the numbers that it has among the tables' names.
    std::vector<uint32_t> names;
    bool isToken = false;
    /// As written, as far as possible. No two keys share one.
    std::string identifier;
};

/// Those of nodes come first.
std::vector<NodeKey> nodeKeys(const Tables& tables);

} // namespace pw
