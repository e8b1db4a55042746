#include "convert/pwg_pattern_writer.h"

#include "base/limits.h"
#include "diagnostics/pattern_problems.h"
#include "readers/common/characters.h"
#include "readers/pwg/pwg_keywords.h"
#include "readers/regex/character_classes.h"
#include "text/utf8.h"

#include <QChar>
#include <QString>

namespace pw::convert {
namespace {

using Kind = Pattern::Kind;

/// In bytes of its text: a shared part up to this length is written out, and any class up to the next.
constexpr size_t longestShared = 24;
constexpr size_t longestClass = 60;
constexpr char32_t lastAscii = 0x7F;
constexpr char32_t lastByte = 0xFF;

std::string characterText(char32_t character, std::string_view special, bool isByte) {
    constexpr std::string_view controls = "\t\n\r\f";
    const char narrow = character <= lastAscii ? static_cast<char>(character) : 'x';
    if (isOneOf(narrow, controls)) {
        return {'\\', "tnrf"[controls.find(narrow)]};
    }
    std::string text = isOneOf(narrow, special) ? "\\" : "";
    // Other scripts' marks and directions would garble a class, and most symbols have no glyph.
    const bool isLegible =
        !isByte && QChar::isLetter(character) && QChar::direction(character) == QChar::DirL;
    if ((character >= ' ' && character < lastAscii) || (character > lastAscii && isLegible)) {
        appendUtf8(text, character);
        return text;
    }
    const std::string digits = QString::number(character, 16).toUpper().rightJustified(2, u'0').toStdString();
    return character <= lastByte ? "\\x" + digits : "\\x{" + digits + '}';
}

std::string membersText(CharSet set, bool isByte) {
    std::string text;
    constexpr size_t mostRanges = 50;
    for (const char* name : {"L", "N", "Nd"}) {
        if (set.ranges().size() > mostRanges && unicodeClass(name)->without(set).isEmpty()) {
            text.append("\\p{").append(name).append("}");
            set = set.without(*unicodeClass(name));
        }
    }
    // No text holds a surrogate, and no escape writes one.
    const bool spansSurrogates = set.contains(0xD7FF) && set.contains(0xE000);
    set = set.without({0xD800, 0xDFFF});
    if (spansSurrogates) {
        set.add(0xD800, 0xDFFF);
    }
    for (const auto& [first, last] : set.ranges()) {
        constexpr std::string_view special = "\\[]^-";
        text += characterText(first, special, isByte);
        text += last > first + 1 ? "-" : "";
        text += last > first ? characterText(last, special, isByte) : "";
    }
    return text;
}

bool isSingle(const CharSet& set) {
    return set.ranges().size() == 1 && set.ranges()[0].first == set.ranges()[0].last;
}

std::string repeatText(const Pattern& repeat) {
    std::string text = '{' + std::to_string(repeat.least);
    if (repeat.most == Pattern::unbounded) {
        text = repeat.least > 1 ? text + ",}" : repeat.least == 1 ? "+" : "*";
    } else if (repeat.least == 0 && repeat.most == 1) {
        text = "?";
    } else {
        text += (repeat.most > repeat.least ? ',' + std::to_string(repeat.most) : "") + '}';
    }
    return repeat.isLazy ? text + '?' : text;
}

/// `budget` bounds the visits, since shared parts can spell a text of any length.
bool appendLiteral(const Patterns& patterns, PatternId id, std::string& text, uint32_t& budget) {
    const Pattern& pattern = patterns[id];
    if (pattern.kind == Kind::Sequence) {
        return std::ranges::all_of(pattern.parts, [&](PatternId part) {
            if (budget == 0) {
                return false;
            }
            --budget;
            return appendLiteral(patterns, part, text, budget);
        });
    }
    if (!isSingle(pattern.set)) {
        return false;
    }
    if (pattern.kind == Kind::Byte) {
        text += static_cast<char>(pattern.set.ranges()[0].first);
    } else {
        appendUtf8(text, pattern.set.ranges()[0].first);
    }
    return true;
}

} // namespace

std::string setText(const CharSet& set, bool isByte) {
    const char32_t last = isByte ? lastByte : lastCodePoint;
    const bool isNegated = set.contains(last);
    const std::string members = membersText(isNegated ? set.complement(last) : set, isByte);
    if (members.empty()) {
        return isNegated ? "[\\s\\S]" : "[^\\s\\S]";
    }
    if (isSingle(set)) {
        return characterText(set.ranges()[0].first, "\\/.[]{}()*+?|^$", isByte);
    }
    return isNegated && members == "\\n" ? "." : (isNegated ? "[^" : "[") + members + ']';
}

void PatternWriter::Piece::append(std::string_view both) {
    text += both;
    byteText += both;
}

void PatternWriter::Piece::append(const Piece& part, Binding least) {
    append(part.binding < least ? "(?:" : "");
    text += part.text;
    byteText += part.byteText;
    append(part.binding < least ? ")" : "");
    hasHighBytes |= part.hasHighBytes;
    hasWideCharacters |= part.hasWideCharacters;
}

PatternWriter::PatternWriter(const LexerSpec& lexer)
    : m_patterns(lexer.patterns), m_uses(lexer.patterns.count()), m_names{pwg::endPatternName} {
    for (const LexerRule& rule : lexer.rules) {
        for (const std::optional<PatternId> root : {rule.pattern, rule.trailing}) {
            if (root && !rule.modes.empty()) {
                countUses(*root);
            }
        }
    }
}

void PatternWriter::countUses(PatternId id) {
    if (++m_uses[id] == 1) {
        for (const PatternId part : m_patterns[id].parts) {
            countUses(part);
        }
    }
}

std::optional<std::string> PatternWriter::literalOf(PatternId id) const {
    std::string text;
    uint32_t budget = 1000;
    const bool isLiteral = appendLiteral(m_patterns, id, text, budget) && !text.empty() && isUtf8(text);
    return isLiteral ? std::optional(text) : std::nullopt;
}

std::string PatternWriter::regexOf(PatternId id, std::string_view owner) {
    m_owner = identifierFrom(owner, "token") + "_part";
    return m_uses[id] > 1 && pieceOf(id).isName ? '/' + pieceOf(id).text + '/' : unnamedRegexOf(id);
}

std::string PatternWriter::textOf(PatternId id) {
    m_owner = "part";
    return spelledOut(id).text;
}

std::string PatternWriter::unnamedRegexOf(PatternId id) {
    const auto slashed = [](const Piece& piece) {
        const bool readsBytes = piece.hasHighBytes && !piece.hasWideCharacters;
        return '/' +
               (piece.text.empty() ? "(?:)"
                : readsBytes       ? piece.byteText
                                   : piece.text) +
               (readsBytes ? "/b" : "/");
    };
    const Pattern& pattern = m_patterns[id];
    if (pattern.kind == Kind::Difference) {
        const std::string whole = slashed(pieceOf(pattern.parts[0]));
        return whole + " - " + slashed(pieceOf(pattern.parts[1]));
    }
    const std::optional<std::string> literal = literalOf(id);
    if (!literal) {
        return slashed(spelledOut(id));
    }
    std::string text = "/";
    for (Cursor cursor(*literal, 0); !cursor.atEnd();) {
        const char32_t character = takeCodePoint(cursor);
        text += setText({character, character}, false);
    }
    return text + '/';
}

const PatternWriter::Piece& PatternWriter::pieceOf(PatternId id) {
    if (const auto known = m_pieces.find(id); known != m_pieces.end()) {
        return known->second;
    }
    const Pattern& pattern = m_patterns[id];
    Piece piece = spelledOut(id);
    if ((m_writtenBytes += piece.text.size()) > limits::grammarBytes) {
        throw Refusal{makeDiagnostic(problems::programTooLarge, {}, {std::to_string(limits::patternParts)})};
    }
    // A name would number groups afresh, and would cut a back-reference off from its group.
    const bool canBeNamed = pattern.captureCount == 0 && !pattern.needsBacktracking && !literalOf(id);
    const size_t length = (piece.hasWideCharacters ? piece.text : piece.byteText).size();
    if (canBeNamed && pattern.kind != Kind::Difference && pattern.kind != Kind::Capture &&
        ((m_uses[id] > 1 && length > longestShared) || (pattern.parts.empty() && length > longestClass))) {
        piece = named(id);
    }
    return m_pieces.emplace(id, std::move(piece)).first->second;
}

PatternWriter::Piece PatternWriter::named(PatternId id) {
    const auto [entry, isNew] = m_nameOfRegex.try_emplace(unnamedRegexOf(id));
    if (isNew) {
        entry->second = m_names.claim(m_owner);
        m_definitions += "%regex " + entry->second + ' ' + entry->first + '\n';
    }
    Piece piece{.isName = true};
    piece.append('{' + entry->second + '}');
    return piece;
}

PatternWriter::Piece PatternWriter::enclosed(std::string_view opener, PatternId part) {
    Piece piece;
    piece.append(opener);
    piece.append(pieceOf(part), Binding::Choice);
    piece.append(")");
    return piece;
}

PatternWriter::Piece PatternWriter::spelledOut(PatternId id) {
    const Pattern& pattern = m_patterns[id];
    const bool isWide = !pattern.set.without({0, lastAscii}).isEmpty();
    Piece piece;
    switch (pattern.kind) {
    case Kind::Character:
        piece.append(setText(pattern.set, false));
        piece.hasWideCharacters = isWide;
        break;
    case Kind::Byte:
        piece.append(setText(pattern.set, true));
        piece.text = isWide ? "(?b:" + piece.text + ')' : piece.text;
        piece.hasHighBytes = isWide;
        break;
    case Kind::Sequence:
        piece.binding = Binding::Sequence;
        for (const PatternId part : pattern.parts) {
            piece.append(pieceOf(part), Binding::Sequence);
        }
        break;
    case Kind::Choice:
        piece.binding = pattern.parts.empty() ? Binding::Atom : Binding::Choice;
        piece.append(pattern.parts.empty() ? setText({}, false) : "");
        for (const PatternId& part : pattern.parts) {
            piece.append(&part == pattern.parts.data() ? "" : "|");
            piece.append(pieceOf(part), Binding::Choice);
        }
        break;
    case Kind::Repeat:
        piece.binding = Binding::Sequence;
        piece.append(pieceOf(pattern.parts[0]), Binding::Atom);
        piece.append(repeatText(pattern));
        break;
    case Kind::Difference:
        return named(id);
    case Kind::EndOfInput:
        piece.append('{' + std::string(pwg::endPatternName) + '}');
        break;
    case Kind::Capture:
        return pattern.capture == 0 ? named(pattern.parts[0]) : enclosed("(", pattern.parts[0]);
    case Kind::BackReference:
        piece.append((pattern.ignoresCase ? "(?i:\\g{" : "\\g{") + std::to_string(pattern.capture) +
                     (pattern.ignoresCase ? "})" : "}"));
        break;
    case Kind::LookAhead:
        return enclosed(pattern.isNegated ? "(?!" : "(?=", pattern.parts[0]);
    case Kind::LookBehind:
        return enclosed(pattern.isNegated ? "(?<!" : "(?<=", pattern.parts[0]);
    case Kind::Atomic:
        return enclosed("(?>", pattern.parts[0]);
    }
    return piece;
}

std::string byteClassOf(const CharSet& bytes) {
    return '/' + setText(bytes, true) + "/b";
}

} // namespace pw::convert
