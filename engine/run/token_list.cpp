#include "run/token_list.h"

#include "diagnostics/grammar_problems.h"
#include "diagnostics/token_list_problems.h"
#include "grammar/grammar.h"
#include "readers/common/characters.h"
#include "runtime/token_list.h"
#include "text/spelling.h"

#include <array>

namespace pw {
namespace {

std::string_view viewOf(pw_string string) {
    return {string.bytes, string.size};
}

Diagnostic faultOf(const pw_list_reader& reader) {
    constexpr std::array faults{&problems::listLacksMark,     &problems::listLacksString,
                                &problems::listLacksNumber,   &problems::listLacksTerminal,
                                &problems::listHasOpenString, &problems::listHasBadEscape,
                                &problems::listHasBadBase64,  &problems::listGoesOn};
    const Span span{reader.at, reader.at};
    if (reader.fault != PW_LIST_LACKS_MARK) {
        return makeDiagnostic(*faults[reader.fault - PW_LIST_LACKS_MARK], span);
    }
    const std::string_view marks = reader.wanted;
    return makeDiagnostic(marks.size() == 1 ? problems::listLacksMark : problems::listLacksEitherMark, span,
                          {quotedLiteral(marks.substr(0, 1)), quotedLiteral(marks.substr(marks.size() - 1))});
}

Diagnostic unknownTerminal(const pw_listed_token& token, const Terminals& terminals) {
    const Span span{token.terminal_begin, token.terminal_end};
    Diagnostic fault = makeDiagnostic(problems::unknownTerminal, span, {excerpt(viewOf(token.terminal))});
    std::vector<std::string_view> names;
    for (const auto& [name, id] : terminals) {
        names.push_back(name);
    }
    if (const std::optional<std::string_view> meant = closestName(viewOf(token.terminal), names)) {
        fault.notes.push_back({&problems::didYouMean, span, {std::string(*meant)}});
    }
    return fault;
}

} // namespace

Terminals terminalsOf(const Grammar& grammar) {
    Terminals byName;
    Terminals bySpelling;
    for (const TokenId id : grammar.tokens.ids()) {
        const Token& token = grammar.tokens[id];
        if (!token.isPredefined) {
            byName.emplace(token.name, id);
            byName.emplace(token.displayName(), id);
        }
        for (const std::string& spelling : token.spellings) {
            bySpelling.emplace(spelling, id);
        }
    }
    byName.merge(bySpelling);
    return byName;
}

TokenList readTokenList(std::string_view json, const Grammar& grammar, std::string_view resource) {
    const Terminals terminals = terminalsOf(grammar);
    std::string strings(json.size(), '\0');
    pw_list_reader reader{
        .json = json.data(), .size = static_cast<uint32_t>(json.size()), .strings = strings.data()};
    TokenList list;
    list.landmarks.add(0, resource, 1, 1);
    pw_landmark inJson{.line = 1, .column = 1};
    for (pw_listed_token token{}; pw_next_listed_token(&reader, &token);) {
        const auto found = terminals.find(viewOf(token.terminal));
        if (found == terminals.end()) {
            list.fault = unknownTerminal(token, terminals);
            return list;
        }
        // The blank gives even an empty token an offset of its own.
        list.text += list.tokens.empty() ? "" : " ";
        const auto begin = static_cast<uint32_t>(list.text.size());
        list.text += viewOf(token.text);
        list.tokens.push_back({found->second, {begin, begin + token.text.size}});
        if (token.line == 0) {
            inJson = pw_count_on(inJson, json.data(), token.terminal_begin, json.size());
            list.landmarks.add(begin, resource, inJson.line, inJson.column);
        } else {
            list.landmarks.add(begin, token.resource.bytes == nullptr ? resource : viewOf(token.resource),
                               token.line, token.column);
        }
    }
    if (reader.fault != PW_LIST_IS_FINE) {
        list.fault = faultOf(reader);
    }
    return list;
}

} // namespace pw
