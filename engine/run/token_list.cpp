#include "run/token_list.h"

#include "diagnostics/input_problems.h"
#include "diagnostics/token_list_problems.h"
#include "grammar/grammar.h"
#include "readers/common/characters.h"
#include "run/list_builder.h"
#include "runtime/token_list.h"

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

/// A list may begin with the token `[` too.
bool isJson(std::string_view text, const Grammar& grammar) {
    Cursor cursor(text, 0);
    const auto accept = [&](std::string_view mark) {
        cursor.takeWhile(isSpace);
        return cursor.accept(mark);
    };
    if (!accept("[")) {
        return false;
    }
    if (accept("{") && accept("\"")) {
        cursor.takeWhile(isWordCharacter);
        if (accept("\"") && accept(":")) {
            return true;
        }
    }
    return !isDebugLog(text) && (trimmed(text) == "[]" || !terminalsOf(grammar).contains("["));
}

/// The number of the first token that ends after an offset.
size_t tokenAt(const std::vector<Lexeme>& tokens, uint32_t offset) {
    return std::ranges::partition_point(tokens, [&](const Lexeme& each) { return each.span.end <= offset; }) -
           tokens.begin();
}

/// A token's text is quoted just where the list gives one that says more than its name.
void rewordFor(const TokenList& list, const Grammar& grammar, Remark& remark) {
    const size_t number = tokenAt(list.tokens, remark.span.begin);
    if (number == list.tokens.size() || list.tokens[number].span != remark.span) {
        return;
    }
    const TokenId token = list.tokens[number].token;
    const auto isAny = [&](std::initializer_list<const Problem*> kinds) {
        return std::ranges::count(kinds, remark.problem) > 0;
    };
    if (token == invalidToken) {
        if (isAny({&problems::rejectedText, &problems::noToken, &problems::strayText})) {
            remark = {&problems::invalidInList, remark.span, {}};
        }
    } else if (isAny({&problems::unexpectedToken, &problems::deadEnd, &problems::repairedByDeleting})) {
        const std::string_view text =
            std::string_view(list.text).substr(remark.span.begin, remark.span.size());
        const bool isSpelling = std::ranges::count(grammar.tokens[token].spellings, text) > 0;
        remark.arguments[0] = grammar.tokens[token].displayName();
        if (list.origins->tokens[number].hasText && !isSpelling) {
            remark.arguments[0] += " \"" + excerpt(text) + '"';
        }
    }
}

void explainError(const TokenList& list, const Grammar& grammar, Diagnostic& error) {
    rewordFor(list, grammar, error);
    for (Remark& note : error.notes) {
        rewordFor(list, grammar, note);
    }
    const size_t number = tokenAt(list.tokens, error.span.begin);
    if (number < list.tokens.size()) {
        const std::string& place = list.origins->tokens[number].place;
        error.notes.insert(
            error.notes.begin(),
            {place.empty() ? &problems::numberInList : &problems::placeInList,
             list.tokens[number].span,
             {std::to_string(number + 1), std::to_string(list.tokens.size()), excerpt(place)}});
    } else if (list.origins->isCutShort) {
        error.problem = &problems::logStopsEarly;
    }
}

} // namespace

uint32_t TokenList::append(TokenId token, std::string_view tokenText) {
    // The blank gives even an empty token an offset of its own.
    text += tokens.empty() ? "" : " ";
    const auto begin = static_cast<uint32_t>(text.size());
    text += tokenText;
    tokens.push_back({token, {begin, static_cast<uint32_t>(text.size())}});
    return begin;
}

Span TokenList::originOf(Span span) const {
    const size_t first = tokenAt(tokens, span.begin);
    if (first == tokens.size()) {
        return origins->end;
    }
    const Span begin = origins->tokens[first].named;
    if (span.end <= tokens[first].span.begin) {
        return {begin.begin, begin.begin};
    }
    const size_t last = std::min(tokenAt(tokens, span.end - 1), tokens.size() - 1);
    return {begin.begin, origins->tokens[last].named.end};
}

void TokenList::explain(Run& run, const Grammar& grammar) const {
    if (!origins) {
        return;
    }
    if (run.error) {
        explainError(*this, grammar, *run.error);
    }
    for (Diagnostic& error : run.laterErrors) {
        explainError(*this, grammar, error);
    }
    run.laterErrors.insert(run.laterErrors.end(), origins->warnings.begin(), origins->warnings.end());
}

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
            list.fault = unknownToken(problems::unknownTerminal, viewOf(token.terminal),
                                      {token.terminal_begin, token.terminal_end}, terminals);
            return list;
        }
        const uint32_t begin = list.append(found->second, viewOf(token.text));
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

TokenList readAnyTokenList(std::string_view text, const Grammar& grammar, std::string_view resource) {
    return (isJson(text, grammar) ? readTokenList
            : isDebugLog(text)    ? readDebugLog
                                  : readWrittenList)(text, grammar, resource);
}

Run runOfTokens(std::vector<Lexeme> tokens) {
    std::erase_if(tokens, [](const Lexeme& each) { return each.token == invalidToken; });
    return {.tokens = std::move(tokens)};
}

} // namespace pw
