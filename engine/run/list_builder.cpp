#include "run/list_builder.h"

#include "diagnostics/grammar_problems.h"
#include "grammar/grammar.h"
#include "readers/common/characters.h"
#include "text/spelling.h"

namespace pw {
namespace {

std::string_view withoutQuotes(std::string_view name) {
    return name.size() > 2 && name.starts_with('"') ? name.substr(1, name.size() - 2) : name;
}

/// The grammar's name for a character that is written with any of C's escapes.
std::string characterName(std::string_view literal) {
    Cursor cursor(literal, 0);
    if (!cursor.accept("'")) {
        return {};
    }
    std::optional<uint32_t> value = cursor.at("\\") ? takeCEscape(cursor) : std::nullopt;
    if (!value) {
        cursor.accept("\\");
        value = static_cast<unsigned char>(cursor.take());
    }
    return cursor.rest() == "'" ? quotedLiteral(std::string(1, static_cast<char>(*value))) : std::string();
}

} // namespace

ListBuilder::ListBuilder(std::string_view source, const Grammar& grammar, std::string_view resource,
                         bool prefersAliases)
    : m_source(source), m_grammar(grammar), m_resource(resource), m_names(terminalsOf(grammar)) {
    for (const TokenId id : grammar.tokens.ids()) {
        const Token& token = grammar.tokens[id];
        if (prefersAliases && !token.alias.empty()) {
            m_names[withoutQuotes(token.alias)] = id;
        } else if (id == endOfInput) {
            m_names.emplace(withoutQuotes(token.displayName()), id);
        }
    }
    const Token& end = grammar.tokens[endOfInput];
    for (const std::string_view name : std::initializer_list<std::string_view>{
             end.name, end.displayName(), "$end", "YYEOF", "\"end of file\"", "end of file"}) {
        m_names.emplace(name, endOfInput);
    }
    for (const std::string_view name :
         {"$undefined", "$undefined.", "YYUNDEF", "\"invalid token\"", "invalid token", "error", "YYerror"}) {
        m_names.emplace(name, invalidToken);
    }
    // A character's longest escape.
    m_longestName = std::string_view("'\\x00'").size();
    for (const auto& [name, token] : m_names) {
        m_longestName = std::max(m_longestName, name.size());
    }
    m_list.landmarks.add(0, resource, 1, 1);
    const auto size = static_cast<uint32_t>(source.find_last_not_of(" \t\r\n") + 1);
    m_list.origins.emplace().end = {size, size};
}

std::optional<TokenId> ListBuilder::find(std::string_view name) const {
    auto found = m_names.find(name);
    if (found == m_names.end()) {
        found = m_names.find(characterName(name));
    }
    if (found == m_names.end() && name.starts_with(m_grammar.tokenPrefix)) {
        found = m_names.find(name.substr(m_grammar.tokenPrefix.size()));
    }
    return found == m_names.end() ? std::nullopt : std::optional(found->second);
}

void ListBuilder::add(TokenId token, Span named, std::string_view text, const Place& place) {
    m_list.origins->tokens.push_back({named, !text.empty(), std::string(place.text)});
    if (text.empty() && token == invalidToken) {
        text = "YYUNDEF";
    } else if (text.empty()) {
        const Token& declared = m_grammar.tokens[token];
        // An alias of several words would read as several tokens.
        const bool isOneWord =
            !declared.spellings.empty() && declared.spellings.back().find(' ') == std::string::npos;
        text = isOneWord ? declared.spellings.back() : declared.name;
    }
    const uint32_t begin = m_list.append(token, text);
    if (place.line > 0) {
        m_list.landmarks.add(begin, place.resource.empty() ? m_resource : place.resource, place.line,
                             place.column);
    } else {
        m_inSource = pw_count_on(m_inSource, m_source.data(), named.begin, m_source.size());
        m_list.landmarks.add(begin, m_resource, m_inSource.line, m_inSource.column);
    }
}

void ListBuilder::failAtName(Span name, const Problem& problem) {
    m_list.fault = unknownToken(problem, m_source.substr(name.begin, name.size()), name, m_names);
}

Diagnostic unknownToken(const Problem& problem, std::string_view name, Span span,
                        const Terminals& terminals) {
    Diagnostic fault = makeDiagnostic(problem, span, {excerpt(name)});
    std::vector<std::string_view> names;
    for (const auto& [each, id] : terminals) {
        names.push_back(each);
    }
    if (const std::optional<std::string_view> meant = closestName(name, names)) {
        fault.notes.push_back({&problems::didYouMean, span, {std::string(*meant)}});
    }
    return fault;
}

} // namespace pw
