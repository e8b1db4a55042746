#include "export/naming.h"

#include "readers/common/characters.h"
#include "tables/tables.h"
#include "text/qt_strings.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <map>

namespace pw {
namespace {

bool isAlphanumeric(char c) {
    return isDigit(c) || isLetter(c);
}

std::string spelledOut(std::string_view name) {
    constexpr std::string_view marks = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
    constexpr std::array<std::string_view, marks.size()> words{
        "bang",      "quote", "hash",       "dollar",   "percent",  "ampersand", "apostrophe", "lparen",
        "rparen",    "star",  "plus",       "comma",    "minus",    "dot",       "slash",      "colon",
        "semicolon", "less",  "equals",     "greater",  "question", "at",        "lbracket",   "backslash",
        "rbracket",  "caret", "underscore", "backtick", "lbrace",   "bar",       "rbrace",     "tilde"};
    if (name.size() > 2 && (name.front() == '\'' || name.front() == '"') && name.back() == name.front()) {
        name = name.substr(1, name.size() - 2);
    }
    std::string text;
    for (const char32_t character : toQString(name).toUcs4()) {
        const size_t mark = character < 128 ? marks.find(static_cast<char>(character)) : marks.npos;
        text += mark == marks.npos ? 'u' + QString::number(character, 16).toStdString()
                                   : std::string(words[mark]);
        text += '_';
    }
    return text;
}

std::vector<std::string> wordsOf(std::string_view name, bool splitsAtCapitals) {
    std::vector<std::string> words;
    char previous = ' ';
    for (const char character : name) {
        if (isAlphanumeric(character)) {
            if (!isAlphanumeric(previous) || (splitsAtCapitals && isLower(previous) && isUpper(character))) {
                words.emplace_back();
            }
            words.back() += character;
        }
        previous = character;
    }
    return words;
}

std::string styled(const std::string& word, NameStyle style) {
    QByteArray text = QByteArray::fromStdString(word);
    if (style == NameStyle::Pascal) {
        text = text.left(1).toUpper() + text.mid(1);
    } else if (style != NameStyle::AsWritten) {
        text = style == NameStyle::Upper ? text.toUpper() : text.toLower();
    }
    return text.toStdString();
}

} // namespace

std::string stemOf(const std::string& path) {
    // The last two end a line in JavaScript.
    static const QRegularExpression unsafe(QStringLiteral(R"([\x00-\x1F"\\?*<>:|\x{2028}\x{2029}])"));
    std::string stem = QFileInfo(toQString(path)).completeBaseName().replace(unsafe, u"_"_qs).toStdString();
    if (stem.starts_with('-') || stem.starts_with('@')) {
        stem[0] = '_';
    }
    return stem.empty() ? "grammar" : stem;
}

std::string identifierOf(std::string_view name, NameStyle style) {
    std::vector<std::string> words =
        wordsOf(std::ranges::any_of(name, isAlphanumeric) ? std::string(name) : spelledOut(name),
                style != NameStyle::AsWritten);
    if (words.empty() || words[0][0] <= '9') {
        words.insert(words.begin(), "n");
    }
    std::string identifier;
    for (const std::string& word : words) {
        identifier.append(identifier.empty() || style == NameStyle::Pascal ? "" : "_")
            .append(styled(word, style));
    }
    return identifier;
}

NameScope::NameScope(std::string_view reserved) {
    for (const QString& word : toQString(reserved).split(u' ', Qt::SkipEmptyParts)) {
        m_taken.insert(word.toStdString());
    }
}

std::string NameScope::claim(const std::string& identifier) {
    std::string name = identifier;
    for (int number = 2; !m_taken.insert(name).second; ++number) {
        name = identifier + '_' + std::to_string(number);
    }
    return name;
}

std::vector<std::string> tokenIdentifiers(const Tables& tables) {
    NameScope scope;
    std::vector<std::string> identifiers(tables.view().token_count);
    identifiers[PW_END_TOKEN] = scope.claim("END");
    // Named tokens choose first, so that `PLUS` keeps its name beside `'+'`.
    for (const bool takesLiterals : {false, true}) {
        for (uint32_t token = 1; token < identifiers.size(); ++token) {
            if (takesLiterals != isAlphanumeric(tables.name(token).empty() ? ' ' : tables.name(token)[0])) {
                identifiers[token] = scope.claim(identifierOf(tables.name(token), NameStyle::Upper));
            }
        }
    }
    return identifiers;
}

std::vector<NodeKey> nodeKeys(const Tables& tables) {
    const pw_tables& view = tables.view();
    std::set<uint32_t> names;
    const std::vector<Tables::Array> arrays = tables.arrays();
    const Cells& productions = std::ranges::find(arrays, "productions", &Tables::Array::name)->cells;
    for (size_t row = 0; row < productions.size(); row += PW_PRODUCTION_SIZE) {
        const uint32_t left = productions[row + PW_PRODUCTION_LEFT];
        const uint32_t shape = productions[row + PW_PRODUCTION_SHAPE];
        if (shape == 0 && (view.symbol_flags[left] & PW_IS_HIDDEN) == 0) {
            names.insert(left);
        }
        for (const pw_cell* step = view.shapes + shape; step[0] != PW_SHAPE_DONE; step += 3) {
            if (step[0] == PW_SHAPE_NODE || step[0] == PW_SHAPE_NAMED) {
                names.insert(step[1]);
            }
        }
    }
    std::vector<uint32_t> order(names.begin(), names.end());
    for (uint32_t token = 1; token < view.token_count; ++token) {
        order.push_back(token);
    }
    NameScope scope;
    std::vector<NodeKey> keys;
    std::map<std::pair<std::string_view, bool>, size_t> places;
    for (const uint32_t name : order) {
        const std::string_view text = tables.name(name);
        const bool isToken = name < view.token_count;
        const auto [place, isNew] = places.try_emplace({text, isToken}, keys.size());
        if (isNew) {
            keys.push_back({std::string(text), {}, isToken, scope.claim(identifierOf(text))});
        }
        keys[place->second].names.push_back(name);
    }
    return keys;
}

} // namespace pw
