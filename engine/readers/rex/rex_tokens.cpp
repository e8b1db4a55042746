#include "readers/rex/rex_tokens.h"

#include "diagnostics/reading_problems_rex.h"
#include "readers/common/characters.h"

namespace pw::rex {
namespace {

std::string quoted(std::string_view text) {
    std::string result = "'";
    for (const char character : text) {
        result.append(character == '\'' ? 2 : 1, character);
    }
    return result + '\'';
}

std::string untaggedName(const Symbol& symbol) {
    return symbol.isLiteral ? quoted(symbol.text) : std::string(symbol.text);
}

std::string nameOf(const Symbol& symbol) {
    return untaggedName(symbol).append(symbol.tag);
}

/// Whether REx shows a token with this spelling as a literal.
bool canBeShown(std::string_view spelling) {
    for (Cursor cursor(spelling, 0); !cursor.atEnd();) {
        const char32_t character = takeCodePoint(cursor);
        const bool isControl = character < ' ' || (character >= 0x7F && character < 0xA0);
        if (isControl || character == '\'' || character >= 0xFFFD) {
            return false;
        }
    }
    return !spelling.empty();
}

} // namespace

TokenTable::TokenTable(const File& file, Reporter& reporter)
    : m_file(file), m_reporter(reporter), m_maker(file, m_lexer.patterns, reporter) {}

TokenTable::Key TokenTable::keyOf(const Symbol& symbol) const {
    uint32_t rank = symbol.isLiteral ? UINT32_MAX : UINT32_MAX - 1;
    if (const Definition* definition = symbol.isLiteral ? nullptr : m_maker.find(symbol.text)) {
        rank = definition->isWhitespace ? 0 : definition->name.span.end;
    }
    return {rank, symbol.text, symbol.tag};
}

void TokenTable::use(const Symbol& symbol) {
    m_entries.try_emplace(keyOf(symbol), Entry{symbol});
}

void TokenTable::finish(Grammar& grammar) {
    uint32_t count = grammar.tokens.count();
    for (auto& [key, entry] : m_entries) {
        entry.id = idAt<TokenId>(count++);
    }
    for (const Declaration& declaration : m_file.declarations) {
        declare(declaration);
    }
    for (const auto& [key, entry] : m_entries) {
        grammar.tokens.add(makeToken(entry));
    }
    m_maker.checkOtherRules();
    grammar.lexer = std::move(m_lexer);
}

TokenTable::Entry* TokenTable::findDeclared(const Symbol& symbol) {
    if (const auto found = m_entries.find(keyOf(symbol)); found != m_entries.end()) {
        return &found->second;
    }
    if (!symbol.isLiteral && !hasLexicalRule(symbol.text)) {
        m_reporter.report(reading::rexUndefinedLexicalRule, symbol.span, {excerpt(symbol.text)});
    } else if (m_reporter.errorCount() == 0) {
        m_reporter.report(reading::rexNotAToken, symbol.span, {excerpt(nameOf(symbol))});
    }
    return nullptr;
}

void TokenTable::declare(const Declaration& declaration) {
    if (declaration.kind == Declaration::Kind::Delimits) {
        const PatternId delimiter = m_maker.fragment(declaration.subject).pattern;
        for (const Symbol& symbol : declaration.objects) {
            if (Entry* object = findDeclared(symbol)) {
                object->delimiter = object->delimiter.value_or(delimiter);
            }
        }
        return;
    }
    const Entry* subject = findDeclared(declaration.subject);
    for (const Symbol& symbol : declaration.objects) {
        const Entry* object = findDeclared(symbol);
        if (subject != nullptr && object != nullptr) {
            m_lexer.preferences.push_back(declaration.kind == Declaration::Kind::Beats
                                              ? Preference{subject->id, object->id}
                                              : Preference{object->id, subject->id});
        }
    }
}

Token TokenTable::makeToken(const Entry& entry) {
    const Symbol& symbol = entry.symbol;
    const Definition* definition = symbol.isLiteral ? nullptr : m_maker.find(symbol.text);
    Token token{.name = nameOf(symbol),
                .span = definition != nullptr ? definition->name.span : symbol.span,
                .isLiteral = symbol.isLiteral};
    const PatternMaker::Made made = m_maker.token(symbol);
    if (symbol.isLiteral) {
        token.spellings.emplace_back(symbol.text);
    }
    if (!symbol.isLiteral && made.piece.spelling && canBeShown(*made.piece.spelling)) {
        token.isLiteral = true;
        token.alias = quoted(*made.piece.spelling);
    } else if (!symbol.tag.empty()) {
        token.alias = untaggedName(symbol);
    }
    for (const Branch& branch : made.branches) {
        const std::optional<PatternId> trailing = branch.trailing ? branch.trailing : entry.delimiter;
        if (trailing && !m_lexer.patterns[*trailing].hasFixedLength() &&
            !m_lexer.patterns[branch.pattern].hasFixedLength()) {
            m_reporter.report(reading::rexVariableLookahead, token.span, {excerpt(token.name)});
            continue;
        }
        m_lexer.rules.push_back({.pattern = branch.pattern,
                                 .trailing = trailing,
                                 .isNonGreedy = branch.isNonGreedy,
                                 .token = entry.id,
                                 .span = token.span});
    }
    return token;
}

} // namespace pw::rex
