#include "export/yacc/symbol_table.h"

#include "diagnostics/export_problems_yacc.h"
#include "readers/yacc/yacc_symbols.h"

namespace pw::yacc {
namespace {

constexpr uint32_t usualErrorCode = 256;

std::string identifierIn(const std::string& name) {
    return std::ranges::all_of(name, isWordCharacter) ? name : "";
}

} // namespace

std::string underscored(std::string_view text) {
    std::string result;
    for (size_t at = 0; at < text.size(); ++at) {
        if (isWordCharacter(text[at])) {
            result += text[at];
        } else if (at == 0 || isWordCharacter(text[at - 1])) {
            result += '_';
        }
    }
    return result;
}

SymbolTable::SymbolTable(const Source& source, const Settings& settings)
    : m_source(source), m_settings(settings), m_kinds(source.lowered().symbols.size()) {
    addTokens();
    addNonterminals();
    giveCodes();
    giveTags();
}

void SymbolTable::addTokens() {
    m_symbols = {{.identifier = "YYEOF", .name = "\"end of file\"", .isUsersOwn = false},
                 {.identifier = "YYerror", .name = "error", .isUsersOwn = false},
                 {.identifier = "YYUNDEF", .name = "\"invalid token\"", .isUsersOwn = false}};
    const Grammar& grammar = m_source.grammar;
    bool translates = false;
    for (const TokenId id : grammar.tokens.ids()) {
        const Token& token = grammar.tokens[id];
        const SymbolKind kind = id == endOfInput           ? SymbolKind::End
                                : id == grammar.errorToken ? SymbolKind::Error
                                : token.isPredefined       ? SymbolKind::Undefined
                                                           : m_symbols.add({});
        SymbolInfo& symbol = m_symbols[kind];
        if (!token.isPredefined || (id == endOfInput && token.name != "$end")) {
            symbol = {.identifier = identifierIn(token.name), .name = token.displayName()};
        } else if (!token.alias.empty()) {
            symbol.name = token.alias;
        }
        symbol.lowered = symbolOf(id);
        symbol.isTranslated = m_source.host.translatedAliases.contains(token.alias);
        translates |= symbol.isTranslated;
        m_kinds[symbol.lowered] = kind;
    }
    m_tokenCount = m_symbols.count();
    for (SymbolInfo& symbol : m_symbols) {
        symbol.isTranslated |= translates && !symbol.isUsersOwn;
    }
}

void SymbolTable::addNonterminals() {
    const LoweredGrammar& lowered = m_source.lowered();
    m_kinds[lowered.productions[acceptProduction].left] =
        m_symbols.add({lowered.productions[acceptProduction].left, "YYACCEPT", "$accept", {}, 0, false});
    for (const SymbolId id : lowered.nonterminals()) {
        const Symbol& symbol = lowered.symbols[id];
        if (!symbol.isUseful || m_kinds[id]) {
            continue;
        }
        m_kinds[id] = m_symbols.add({id, identifierIn(symbol.name), symbol.name, {}, 0, !symbol.isHidden});
        if (symbol.isHidden) {
            m_kindsOfActions[symbol.span.begin] = *m_kinds[id];
        }
    }
}

void SymbolTable::giveCodes() {
    if (m_settings.is("api.token.raw")) {
        for (const SymbolKind kind : tokens()) {
            m_symbols[kind].code = indexOf(kind);
        }
        return;
    }
    uint32_t last = usualErrorCode;
    for (const auto& [code, token] : m_source.codes.byNumber) {
        m_symbols[*m_kinds[symbolOf(token)]].code = code;
        last = std::max(last, code);
    }
    if (uint32_t& code = m_symbols[SymbolKind::Error].code;
        code == 0 && !m_source.codes.byNumber.contains(usualErrorCode)) {
        code = usualErrorCode;
    }
    for (const SymbolKind kind : tokens()) {
        if (kind != SymbolKind::End && m_symbols[kind].code == 0) {
            m_symbols[kind].code = ++last;
        }
    }
}

void SymbolTable::giveTags() {
    for (const Listed& listed : m_source.host.typedSymbols) {
        if (const std::optional<SymbolKind> kind = kindOf(listed)) {
            SymbolInfo& symbol = m_symbols[*kind];
            if (!symbol.tag.empty() && symbol.tag != m_source.inner(listed.tag)) {
                m_source.problems.report(problems::yaccTypedTwice, listed.tag, {symbol.name, symbol.tag});
            }
            symbol.tag = m_source.inner(listed.tag);
        }
    }
    for (const auto& [begin, tag] : m_source.host.actionTags) {
        if (const std::optional<SymbolKind> kind = kindOfAction({begin, begin})) {
            m_symbols[*kind].tag = m_source.inner(tag);
        }
    }
}

std::optional<SymbolKind> SymbolTable::kindOf(const Listed& listed) const {
    const std::variant<TokenId, RuleId> symbol = m_source.host.symbols[*listed.symbol];
    const TokenId* token = std::get_if<TokenId>(&symbol);
    return m_kinds[token ? symbolOf(*token) : m_source.lowered().symbolOfRule[std::get<RuleId>(symbol)]];
}

std::optional<SymbolKind> SymbolTable::kindOfAction(Span action) const {
    const auto found = m_kindsOfActions.find(action.begin);
    return found == m_kindsOfActions.end() ? std::nullopt : std::optional(found->second);
}

void SymbolTable::useValue(SymbolKind kind) {
    if (SymbolInfo& symbol = m_symbols[kind]; symbol.name.starts_with("$@")) {
        symbol.name.erase(0, 1);
        symbol.isUsersOwn = true;
    }
}

std::string SymbolTable::memberName(SymbolKind kind) const {
    const SymbolInfo& symbol = m_symbols[kind];
    if (symbol.identifier.empty()) {
        return "yykind_" + std::to_string(indexOf(kind));
    }
    const std::string& prefix = m_settings["api.token.prefix"];
    // Under a token prefix, Bison renames the other predefined tokens but not this one.
    const bool keepsName = symbol.isUsersOwn || (kind == SymbolKind::End && !prefix.empty());
    return prefix + (keepsName ? symbol.identifier : m_settings.macroPrefix() + symbol.identifier.substr(2));
}

std::string SymbolTable::plainName(SymbolKind kind) const {
    const std::string& name = m_symbols[kind].name;
    bool keepsQuotes = !name.starts_with('"');
    for (size_t at = 0; at < name.size() && !m_settings.unquotesNames(); ++at) {
        const bool isBackslash = name.compare(at, 2, "\\\\") == 0;
        keepsQuotes |= !isBackslash && isOneOf(name[at], "',\\");
        at += isBackslash ? 1 : 0;
    }
    Diagnostics reportedOnReading;
    Reporter reporter(reportedOnReading);
    return keepsQuotes ? name : literalBytes({name, 0}, reporter).value_or(name);
}

std::vector<std::pair<std::string, int64_t>> SymbolTable::tokenEnumerators() const {
    std::vector<std::pair<std::string, int64_t>> enumerators{
        {m_settings["api.token.prefix"] + m_settings.macroPrefix() + "EMPTY", -2}};
    for (const SymbolKind kind : tokens()) {
        if (!m_symbols[kind].identifier.empty()) {
            enumerators.emplace_back(memberName(kind), m_symbols[kind].code);
        }
    }
    return enumerators;
}

std::string SymbolTable::symbolEnumerator(SymbolKind kind) const {
    const SymbolInfo& symbol = m_symbols[kind];
    const std::string identifier = kind == SymbolKind::End ? "YYEOF" : symbol.identifier;
    return m_settings["api.symbol.prefix"] +
           (identifier.empty() ? underscored(std::to_string(indexOf(kind)) + ' ' + symbol.name) : identifier);
}

} // namespace pw::yacc
