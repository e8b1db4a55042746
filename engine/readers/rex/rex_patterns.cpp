#include "readers/rex/rex_patterns.h"

#include "base/limits.h"
#include "diagnostics/reading_problems_rex.h"
#include "readers/common/characters.h"
#include "readers/rex/rex_classes.h"
#include "text/utf8.h"

namespace pw::rex {
namespace {

using Form = Expression::Kind;

/// Each fragment can double a spelling, so past this length a token keeps its name.
constexpr size_t longestSpelling = 1000;

bool isOnlyBlanks(const Piece& piece) {
    return piece.spelling && piece.spelling->empty();
}

std::optional<std::string> spellingIf(bool isOnlyBlanks) {
    return isOnlyBlanks ? std::optional(std::string()) : std::nullopt;
}

std::optional<std::string> spellingOf(const CharSet& set) {
    const auto& ranges = set.ranges();
    const bool isBlank = std::all_of(ranges.begin(), ranges.end(), [](CharSet::Range range) {
        const auto [first, last] = range;
        return (first >= '\t' && last <= '\n') || (first == last && (first == '\r' || first == ' '));
    });
    if (isBlank || ranges.front().first != ranges.back().last) {
        return spellingIf(isBlank);
    }
    std::string spelling;
    appendUtf8(spelling, ranges.front().first);
    return spelling;
}

/// The name that is all there is to an alternative, with or without parentheses.
const Symbol* soleName(const Expression& expression) {
    if (expression.repeat != Element::Repeat::Once) {
        return nullptr;
    }
    if (expression.kind == Form::Symbol) {
        return expression.symbol.isLiteral || expression.symbol.text == anyCharacter ? nullptr
                                                                                     : &expression.symbol;
    }
    return expression.parts.size() == 1 ? soleName(expression.parts.front()) : nullptr;
}

} // namespace

PatternMaker::PatternMaker(const File& file, Patterns& patterns, Reporter& reporter)
    : m_file(file), m_patterns(patterns), m_reporter(reporter), m_alphabet(defaultAlphabet()) {
    for (const Definition& definition : file.lexicalRules) {
        m_entries.emplace(definition.name.text, Entry{&definition});
    }
    if (const Definition* alphabet = find(anyCharacter)) {
        const Pattern& pattern = m_patterns[lookUp(alphabet->name).piece.pattern];
        if (pattern.kind == Pattern::Kind::Character) {
            m_alphabet = pattern.set;
        } else {
            m_reporter.report(reading::rexAlphabetNotCharacters, alphabet->name.span);
        }
    }
}

const Definition* PatternMaker::find(std::string_view name) const {
    const auto found = m_entries.find(name);
    return found == m_entries.end() ? nullptr : found->second.definition;
}

PatternMaker::Made PatternMaker::token(const Symbol& symbol) {
    if (!symbol.isLiteral && find(symbol.text) != nullptr) {
        m_entries.at(symbol.text).isToken = true;
    }
    return lookUp(symbol);
}

PatternMaker::Made PatternMaker::lookUp(const Symbol& symbol) {
    if (symbol.isLiteral) {
        const Piece text = literal(symbol.text);
        return {text, {{text.pattern}}};
    }
    const auto found = m_entries.find(symbol.text);
    if (found == m_entries.end() || found->second.isBeingMade) {
        m_reporter.report(found == m_entries.end() ? reading::rexUndefinedLexicalRule
                                                   : reading::rexRecursiveToken,
                          symbol.span, {excerpt(symbol.text)});
        return nothing();
    }
    if (m_depth > limits::nesting) {
        m_reporter.reportTooDeep(symbol.span);
        return nothing();
    }
    found->second.isUsed = true;
    return make(found->second);
}

Piece PatternMaker::fragment(const Symbol& symbol) {
    if (symbol.text == anyCharacter && !symbol.isLiteral) {
        return characters(m_alphabet);
    }
    return lookUp(symbol).piece;
}

void PatternMaker::checkOtherRules() {
    for (const Definition& definition : m_file.lexicalRules) {
        make(m_entries.at(definition.name.text));
    }
    // A rule that was cut short by a fault may have used more.
    if (m_reporter.errorCount() > 0) {
        return;
    }
    for (const Definition& definition : m_file.lexicalRules) {
        const Entry& entry = m_entries.at(definition.name.text);
        const auto& alternatives = definition.body.parts;
        const auto lookahead =
            std::find_if(alternatives.begin(), alternatives.end(),
                         [](const Expression& each) { return each.kind == Form::Lookahead; });
        if (!entry.isUsed) {
            m_reporter.report(reading::rexUnusedLexicalRule, definition.name.span,
                              {excerpt(definition.name.text)});
        } else if (!entry.isToken && lookahead != alternatives.end()) {
            m_reporter.report(reading::rexLookaheadInFragment, lookahead->span,
                              {excerpt(definition.name.text)});
        }
    }
}

PatternMaker::Made PatternMaker::nothing() {
    return {{m_patterns.character({})}, {}};
}

const PatternMaker::Made& PatternMaker::make(Entry& entry) {
    if (entry.made) {
        return *entry.made;
    }
    entry.isBeingMade = true;
    ++m_depth;
    Made made = makeRule(*entry.definition);
    --m_depth;
    entry.isBeingMade = false;
    const auto isTooHigh = [&](PatternId pattern) { return m_patterns[pattern].height > limits::nesting; };
    if (isTooHigh(made.piece.pattern) ||
        std::any_of(made.branches.begin(), made.branches.end(), [&](const Branch& branch) {
            return isTooHigh(branch.trailing.value_or(branch.pattern));
        })) {
        m_reporter.reportTooDeep(entry.definition->name.span);
        made = nothing();
    }
    return entry.made.emplace(std::move(made));
}

PatternMaker::Made PatternMaker::makeRule(const Definition& definition) {
    std::vector<Piece> pieces;
    std::vector<Branch> branches;
    for (const Expression& alternative : definition.body.parts) {
        if (const Symbol* name = soleName(alternative)) {
            // A non-greedy fragment stays so when it is a whole alternative.
            const Made inner = lookUp(*name);
            pieces.push_back(inner.piece);
            if (inner.branches.empty() || inner.branches.back().trailing) {
                branches.push_back({inner.piece.pattern});
            } else {
                branches.insert(branches.end(), inner.branches.begin(), inner.branches.end());
            }
            continue;
        }
        pieces.push_back(piece(alternative));
        branches.push_back({pieces.back().pattern});
        if (alternative.kind == Form::Lookahead) {
            branches.back().trailing = piece(alternative.parts.back()).pattern;
        }
    }
    Piece whole = choice(pieces);
    if (definition.isNonGreedy) {
        whole.pattern = shortestMatchOf(whole.pattern);
        for (Branch& branch : branches) {
            branch.isNonGreedy = true;
        }
    }
    return {std::move(whole), merged(branches)};
}

/// Those that look ahead come last.
std::vector<Branch> PatternMaker::merged(const std::vector<Branch>& branches) {
    std::vector<Branch> result;
    for (const bool isNonGreedy : {false, true}) {
        std::vector<PatternId> alike;
        for (const Branch& branch : branches) {
            if (!branch.trailing && branch.isNonGreedy == isNonGreedy) {
                alike.push_back(branch.pattern);
            }
        }
        if (!alike.empty()) {
            result.push_back({.pattern = choiceOf(alike), .isNonGreedy = isNonGreedy});
        }
    }
    std::copy_if(branches.begin(), branches.end(), std::back_inserter(result),
                 [](const Branch& branch) { return branch.trailing.has_value(); });
    return result;
}

PatternId PatternMaker::shortestMatchOf(PatternId pattern) {
    const PatternId more = m_patterns.repeat(m_patterns.character({0, lastCodePoint}), 1, Pattern::unbounded);
    return m_patterns.difference(pattern, m_patterns.sequence({pattern, more}));
}

Piece PatternMaker::piece(const Expression& expression) {
    const uint32_t levels = expression.kind == Form::Choice ? 1 : 0;
    m_depth += levels;
    Piece once = pieceOnce(expression);
    m_depth -= levels;
    if (expression.repeat == Element::Repeat::Once) {
        return once;
    }
    const uint32_t least = expression.repeat == Element::Repeat::OneOrMore ? 1 : 0;
    const uint32_t most = expression.repeat == Element::Repeat::Optional ? 1 : Pattern::unbounded;
    return {m_patterns.repeat(once.pattern, least, most), spellingIf(isOnlyBlanks(once))};
}

Piece PatternMaker::pieceOnce(const Expression& expression) {
    switch (expression.kind) {
    case Form::Symbol:
        return fragment(expression.symbol);
    case Form::Class:
        return {m_patterns.character(withEquivalents(expression.set, m_file.equivalences)),
                spellingOf(expression.set)};
    case Form::NegatedClass:
        return characters(m_alphabet.without(withEquivalents(expression.set, m_file.equivalences)));
    case Form::EndOfInput:
        return {m_patterns.endOfInput(), ""};
    case Form::Lookahead:
        return piece(expression.parts.front());
    case Form::Exclusion: {
        const Piece whole = piece(expression.parts.front());
        return {m_patterns.difference(whole.pattern, piece(expression.parts.back()).pattern),
                spellingIf(isOnlyBlanks(whole))};
    }
    case Form::Choice: {
        std::vector<Piece> pieces;
        pieces.reserve(expression.parts.size());
        for (const Expression& part : expression.parts) {
            pieces.push_back(piece(part));
        }
        return choice(pieces);
    }
    case Form::Action:
    case Form::Sequence:
        break;
    }
    return sequence(expression.parts);
}

Piece PatternMaker::characters(const CharSet& set) {
    return {m_patterns.character(set), spellingOf(set)};
}

Piece PatternMaker::literal(std::string_view text) {
    std::vector<PatternId> parts;
    for (Cursor cursor(text, 0); !cursor.atEnd();) {
        const char32_t character = takeCodePoint(cursor);
        const auto [place, isNew] = m_characters.try_emplace(character);
        if (isNew) {
            place->second =
                m_patterns.character(withEquivalents({character, character}, m_file.equivalences));
        }
        parts.push_back(place->second);
    }
    const bool isBlank = text.find_first_not_of(' ') == std::string_view::npos;
    return {m_patterns.sequence(std::move(parts)), std::string(isBlank ? "" : text)};
}

Piece PatternMaker::sequence(const std::vector<Expression>& parts) {
    std::vector<PatternId> patterns;
    std::string spelling;
    bool isFixed = true;
    for (const Expression& part : parts) {
        const Piece next = piece(part);
        patterns.push_back(next.pattern);
        if (next.spelling && spelling.size() + next.spelling->size() <= longestSpelling) {
            spelling += *next.spelling;
        } else {
            isFixed = false;
        }
    }
    return {m_patterns.sequence(std::move(patterns)), isFixed ? std::optional(spelling) : std::nullopt};
}

Piece PatternMaker::choice(const std::vector<Piece>& pieces) {
    if (pieces.size() == 1) {
        return pieces.front();
    }
    std::vector<PatternId> patterns;
    patterns.reserve(pieces.size());
    for (const Piece& each : pieces) {
        patterns.push_back(each.pattern);
    }
    return {choiceOf(patterns), spellingIf(std::all_of(pieces.begin(), pieces.end(), isOnlyBlanks))};
}

/// Single characters become one set, so that an exclusion of them is a set too, and needs no automaton.
PatternId PatternMaker::choiceOf(const std::vector<PatternId>& parts) {
    if (parts.size() == 1) {
        return parts.front();
    }
    CharSet singles;
    std::vector<PatternId> others;
    for (const PatternId part : parts) {
        if (m_patterns[part].kind == Pattern::Kind::Character) {
            singles.add(m_patterns[part].set);
        } else {
            others.push_back(part);
        }
    }
    if (others.size() < parts.size()) {
        others.push_back(m_patterns.character(std::move(singles)));
    }
    return m_patterns.choice(std::move(others));
}

} // namespace pw::rex
