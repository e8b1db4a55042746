#include "readers/regex/character_classes.h"

#include "readers/common/characters.h"
#include "readers/regex/script_names.h"
#include "text/case_folding.h"
#include "text/utf8.h"

#include <QChar>

#include <array>
#include <map>

namespace pw {
namespace {

using namespace std::string_view_literals;

struct PosixClass {
    std::string_view name;
    /// The first and the last character of each range.
    std::string_view ranges;
};

constexpr std::array posixClasses{
    PosixClass{"alnum", "09AZaz"},
    PosixClass{"alpha", "AZaz"},
    PosixClass{"ascii", "\0\x7F"sv},
    PosixClass{"blank", "\t\t  "},
    PosixClass{"cntrl", "\0\x1F\x7F\x7F"sv},
    PosixClass{"digit", "09"},
    PosixClass{"graph", "!~"},
    PosixClass{"lower", "az"},
    PosixClass{"print", " ~"},
    PosixClass{"punct", "!/:@[`{~"},
    PosixClass{"space", "\t\r  "},
    PosixClass{"upper", "AZ"},
    PosixClass{"word", "09AZ__az"},
    PosixClass{"xdigit", "09AFaf"},
};

/// In the order of QChar::Category.
constexpr std::string_view categoryNames =
    "mn mc me nd nl no zs zl zp cc cf cs co cn lu ll lt lm lo pc pd ps pe pi pf po sm sc sk so ";

/// Each is a long name, then the start of the short names that it covers.
constexpr std::array<std::pair<std::string_view, std::string_view>, 9> longCategoryNames{{
    {"letter", "l"},
    {"mark", "m"},
    {"number", "n"},
    {"punctuation", "p"},
    {"symbol", "s"},
    {"separator", "z"},
    {"other", "c"},
    {"uppercaseletter", "lu"},
    {"lowercaseletter", "ll"},
}};

template <class Visit>
void forEachName(std::string_view names, Visit visit) {
    Cursor cursor(names, 0);
    for (size_t index = 0; !cursor.atEnd(); ++index) {
        visit(cursor.takeWhile(isLetter), index);
        cursor.advance();
    }
}

/// The code points that have each value of a property.
template <class Property>
std::vector<CharSet> partitionBy(Property property, size_t valueCount) {
    std::vector<CharSet> sets(valueCount);
    char32_t first = 0;
    size_t value = property(first);
    for (char32_t next = 1; next <= lastCodePoint + 1; ++next) {
        const size_t nextValue = next <= lastCodePoint ? static_cast<size_t>(property(next)) : SIZE_MAX;
        if (nextValue != value) {
            // The library in use may know more values than its headers did.
            sets.resize(std::max(sets.size(), value + 1));
            sets[value].add(first, next - 1);
            first = next;
            value = nextValue;
        }
    }
    return sets;
}

std::optional<CharSet> category(std::string_view name) {
    static const auto sets =
        partitionBy([](char32_t c) { return QChar::category(c); }, QChar::Symbol_Other + 1);
    for (const auto& [longName, shortName] : longCategoryNames) {
        name = name == longName ? shortName : name;
    }
    const bool isCasedLetter = name == "l&" || name == "lc";
    CharSet members;
    forEachName(categoryNames, [&](std::string_view each, size_t index) {
        if (isCasedLetter ? each == "lu" || each == "ll" || each == "lt" : each.starts_with(name)) {
            members.add(sets[index]);
        }
    });
    return members.isEmpty() ? std::nullopt : std::optional(members);
}

std::optional<CharSet> script(std::string_view name) {
    std::optional<CharSet> members;
    forEachName(scriptNames, [&](std::string_view each, size_t index) {
        if (each.size() == name.size() && asciiLowerCase(each) == name) {
            static const auto sets =
                partitionBy([](char32_t c) { return QChar::script(c); }, QChar::ScriptCount);
            members = sets[index];
        }
    });
    return members;
}

/// Pairs of characters that differ only in case, each pair both ways round, in order.
std::vector<std::pair<char32_t, char32_t>> findCasePairs() {
    std::map<char32_t, std::u32string> groups;
    for (const auto& [character, folded] : caseFoldings()) {
        groups.try_emplace(folded, 1, folded).first->second += character;
    }
    std::vector<std::pair<char32_t, char32_t>> pairs;
    for (const auto& [folded, group] : groups) {
        for (const char32_t one : group) {
            for (const char32_t other : group) {
                if (one != other) {
                    pairs.emplace_back(one, other);
                }
            }
        }
    }
    std::sort(pairs.begin(), pairs.end());
    return pairs;
}

} // namespace

std::optional<CharSet> posixClass(std::string_view name) {
    for (const PosixClass& each : posixClasses) {
        if (each.name == name) {
            CharSet set;
            for (size_t at = 0; at < each.ranges.size(); at += 2) {
                set.add(each.ranges[at], each.ranges[at + 1]);
            }
            return set;
        }
    }
    return std::nullopt;
}

std::optional<CharSet> unicodeClass(std::string_view name) {
    std::string loose = asciiLowerCase(name);
    std::erase_if(loose, [](char character) { return isOneOf(character, " _-"); });
    Cursor value(loose, 0);
    const bool isScript = value.accept("script=") || value.accept("sc=");
    if (value.atEnd()) {
        return std::nullopt;
    }
    if (loose == "any") {
        return CharSet(0, lastCodePoint);
    }
    const std::optional<CharSet> members = script(value.rest());
    return members || isScript ? members : category(loose);
}

CharSet withOtherCases(const CharSet& set) {
    static const auto pairs = findCasePairs();
    CharSet result = set;
    for (const CharSet::Range& range : set.ranges()) {
        auto pair = std::lower_bound(pairs.begin(), pairs.end(), std::pair(range.first, U'\0'));
        for (; pair != pairs.end() && pair->first <= range.last; ++pair) {
            if (pair->second < range.first || pair->second > range.last) {
                result.add(pair->second, pair->second);
            }
        }
    }
    return result;
}

CharSet withOtherAsciiCases(const CharSet& set) {
    CharSet result = set;
    for (char32_t upper = 'A', lower = 'a'; upper <= 'Z'; ++upper, ++lower) {
        if (set.contains(upper) || set.contains(lower)) {
            result.add(upper, upper);
            result.add(lower, lower);
        }
    }
    return result;
}

} // namespace pw
