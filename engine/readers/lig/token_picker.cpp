#include "readers/lig/token_picker.h"

#include "base/limits.h"
#include "diagnostics/reading_problems_lig.h"
#include "grammar/grammar.h"
#include "readers/common/characters.h"
#include "readers/lig/word_matcher.h"

namespace pw::lig {
namespace {

using Words = std::vector<std::string>;

LeanTerm between(LeanTerm term, size_t begin, size_t end = SIZE_MAX) {
    begin = std::min(begin, term.size());
    return term.subspan(begin, std::clamp(end, begin, term.size()) - begin);
}

bool isJust(LeanTerm term, std::string_view text) {
    return term.size() == 1 && term[0].text == text;
}

std::optional<TokenId> tokenFor(const TokenPick& pick, const std::string& word) {
    const auto found = pick.keywords.find(word);
    return found == pick.keywords.end() ? pick.otherwise : found->second;
}

std::optional<TokenId> soleToken(const TokenPick& pick) {
    return pick.keywords.empty() ? pick.otherwise : std::nullopt;
}

void addKeywords(TokenPick& pick, const Words& words, const TokenPick& branch) {
    for (const std::string& word : words) {
        pick.keywords.emplace(word, tokenFor(branch, word));
    }
}

TokenPick withFallback(TokenPick pick, TokenPick fallback) {
    pick.keywords.merge(fallback.keywords);
    pick.otherwise = fallback.otherwise;
    return pick;
}

std::optional<std::string> keywordOf(const LeanWord& word) {
    std::optional<std::string> value = stringValue(word);
    return value && value->size() <= longestKeyword ? value : std::nullopt;
}

/// The words of `"a" | "b"`. None if the pattern is anything else.
Words wordsOfPattern(LeanTerm pattern) {
    Words words;
    for (const LeanWord& word : pattern) {
        if (std::optional<std::string> keyword = keywordOf(word)) {
            words.push_back(std::move(*keyword));
        } else if (word.text != "|") {
            return {};
        }
    }
    return words;
}

/// The words of `s == "a" || s == "b"`. None if the condition is anything else.
Words wordsOfCondition(LeanTerm condition, std::string_view subject) {
    Words words;
    for (size_t at = 0; at < condition.size(); at += 4) {
        const LeanTerm test = between(condition, at, findWord(condition, at, {"||", "∨"}));
        std::optional<std::string> keyword = test.size() == 3 ? keywordOf(test[2]) : std::nullopt;
        if (!keyword || test[0].text != subject || !isAmong(test[1].text, {"==", "="})) {
            return {};
        }
        words.push_back(std::move(*keyword));
    }
    return words;
}

struct Arm {
    LeanTerm pattern;
    LeanTerm body;
};

std::vector<Arm> splitArms(LeanTerm arms) {
    std::vector<Arm> all;
    for (size_t bar = 0; bar < arms.size();) {
        const size_t arrow = findWord(arms, bar, {"=>", "↦"});
        bool isNested = false;
        const size_t end = findOutsideBrackets(arms, arrow, [&](const LeanWord& word) {
            isNested |= word.text == "match";
            return word.text == "|" && (!isNested || (word.beginsLine && word.column <= arms[bar].column));
        });
        all.push_back({between(arms, bar + 1, arrow), between(arms, arrow + 1, end)});
        bar = end;
    }
    return all;
}

size_t findElse(LeanTerm term, size_t from) {
    uint32_t open = 1;
    return findOutsideBrackets(term, from, [&](const LeanWord& word) {
        open += word.text == "if" ? 1 : 0;
        return word.text == "else" && --open == 0;
    });
}

size_t findNextCommand(LeanTerm words, size_t from) {
    return findWord(words, from,
                    {"def",     "abbrev",    "theorem",    "instance",      "inductive", "structure",
                     "class",   "example",   "namespace",  "section",       "end",       "open",
                     "private", "protected", "public",     "partial",       "variable",  "where",
                     "@",       "#",         "set_option", "termination_by"});
}

} // namespace

TokenPicker::TokenPicker(const TokenNames& tokens, std::string_view tokenType,
                         const std::vector<HostBlock>& headers, Reporter& reporter)
    : m_tokens(tokens), m_tokenType(tokenType), m_reporter(reporter) {
    for (const HostBlock& header : headers) {
        const LeanTerm words = m_headers.emplace_back(leanWords(header.code));
        for (size_t at = 0; at + 1 < words.size();) {
            const size_t end = findNextCommand(words, at + 1);
            if (isAmong(words[at].text, {"def", "abbrev"})) {
                m_definitions.emplace(words[at + 1].text, Definition{between(words, at + 2, end)});
            }
            at = end;
        }
    }
}

TokenPick TokenPicker::pick(const HostCode& action, std::string_view binder) {
    return ofTerm(leanWords(action), binder);
}

TokenPick TokenPicker::ofTerm(LeanTerm term, std::string_view subject) {
    if (term.empty() || m_depth == limits::nesting) {
        return {};
    }
    ++m_depth;
    TokenPick pick = ofForm(term, subject);
    --m_depth;
    return pick;
}

TokenPick TokenPicker::ofForm(LeanTerm term, std::string_view subject) {
    const std::string_view head = term[0].text;
    if (head == "(" && term[0].extent == term.size()) {
        return ofTerm(between(term, 1, term.size() - 1), subject);
    }
    if (head == "let" || head == "have") {
        return ofLet(term, subject);
    }
    if (head == "match") {
        return ofMatch(term, subject);
    }
    return head == "if" ? ofConditional(term, subject) : ofApplication(term, subject);
}

TokenPick TokenPicker::ofLet(LeanTerm term, std::string_view subject) {
    const size_t value = findWord(term, 1, {":="});
    const size_t end = findOutsideBrackets(term, value, [&](const LeanWord& word) {
        return word.text == ";" || (word.beginsLine && word.column <= term[0].column);
    });
    const bool hidesSubject =
        std::ranges::any_of(term.first(value), [&](const LeanWord& word) { return word.text == subject; });
    const bool hasSemicolon = isJust(between(term, end, end + 1), ";");
    return ofTerm(between(term, hasSemicolon ? end + 1 : end), hidesSubject ? "" : subject);
}

TokenPick TokenPicker::ofMatch(LeanTerm term, std::string_view subject) {
    const size_t with = findWord(term, 1, {"with"});
    const LeanTerm arms = between(term, with + 1);
    if (isJust(between(term, 1, with), subject)) {
        return ofKeywordArms(arms, subject);
    }
    // Whichever arm is taken does not matter if all give one token.
    std::optional<TokenId> common;
    for (const Arm& arm : splitArms(arms)) {
        const std::optional<TokenId> token = soleToken(ofTerm(arm.body, ""));
        if (!token || (common && common != token)) {
            return {};
        }
        common = token;
    }
    return {.otherwise = common};
}

TokenPick TokenPicker::ofKeywordArms(LeanTerm arms, std::string_view subject) {
    TokenPick pick;
    for (const Arm& arm : splitArms(arms)) {
        if (const Words words = wordsOfPattern(arm.pattern); !words.empty()) {
            addKeywords(pick, words, ofTerm(arm.body, subject));
            continue;
        }
        if (arm.pattern.size() != 1 || arm.pattern[0].text.starts_with('"')) {
            break;
        }
        const size_t outerCount = m_keywordTokens.size();
        for (const auto& [word, token] : pick.keywords) {
            m_keywordTokens.push_back(token.value_or(endOfInput));
        }
        TokenPick fallback = ofTerm(arm.body, isJust(arm.pattern, "_") ? subject : arm.pattern[0].text);
        m_keywordTokens.resize(outerCount);
        return withFallback(std::move(pick), std::move(fallback));
    }
    return pick;
}

TokenPick TokenPicker::ofConditional(LeanTerm term, std::string_view subject) {
    TokenPick pick;
    while (!term.empty() && term[0].text == "if") {
        const size_t then = findWord(term, 1, {"then"});
        const size_t otherwise = findElse(term, then);
        const LeanTerm condition = between(term, isJust(between(term, 2, 3), ":") ? 3 : 1, then);
        const TokenPick branch = ofTerm(between(term, then + 1, otherwise), subject);
        term = between(term, otherwise + 1);
        if (const Words words = wordsOfCondition(condition, subject); !words.empty()) {
            addKeywords(pick, words, branch);
            continue;
        }
        TokenPick rest = ofTerm(term, subject);
        const std::optional<TokenId> token = soleToken(branch);
        // A payload that proves a word to be no keyword needs this test, though the match has made it.
        const bool repeatsMatch = condition.size() == 3 && condition[0].text == subject &&
                                  condition[1].text == "∈" &&
                                  std::ranges::find(m_keywordTokens, token) != m_keywordTokens.end();
        if (repeatsMatch) {
            m_reporter.report(reading::lig::assumedKeywords, condition[2].span, {excerpt(condition[2].text)});
        }
        return repeatsMatch || (token && token == soleToken(rest))
                   ? withFallback(std::move(pick), std::move(rest))
                   : pick;
    }
    return withFallback(std::move(pick), ofTerm(term, subject));
}

TokenPick TokenPicker::ofApplication(LeanTerm term, std::string_view subject) {
    if (findWord(term, 0, {"|>"}) < term.size()) {
        return {};
    }
    const std::string_view head = term[0].text;
    if (const auto defined = m_definitions.find(head); defined != m_definitions.end()) {
        TokenPick pick = ofDefinition(defined->second);
        const bool getsSubject = isJust(between(term, 1), subject);
        return getsSubject ? pick : TokenPick{.otherwise = soleToken(pick)};
    }
    const size_t dot = head.rfind('.');
    const std::string_view type = dot == std::string_view::npos ? "" : head.substr(0, dot);
    const auto token = m_tokens.find(head.substr(dot + 1));
    const bool isConstructor = token != m_tokens.end() && (type.empty() || type.ends_with(m_tokenType));
    if (!isConstructor) {
        return {};
    }
    m_reporter.mention(token->first, term[0].span);
    return {.otherwise = token->second};
}

TokenPick TokenPicker::ofDefinition(Definition& definition) {
    if (definition.pick) {
        return *definition.pick;
    }
    // A function that calls itself finds that nothing is known.
    definition.pick = TokenPick{};
    const LeanTerm rest = definition.rest;
    const size_t end = findWord(rest, 0, {":=", "|"});
    const size_t first = isJust(between(rest, 0, 1), "(") ? 1 : 0;
    const std::string_view parameter = first < end ? rest[first].text : "";
    const LeanTerm body = between(rest, end + 1);
    TokenPick pick;
    if (isJust(between(rest, end, end + 1), "|")) {
        pick = ofKeywordArms(between(rest, end), "");
    } else if (parameter == ":" && body.size() > 3 && body[0].text == "fun") {
        pick = body[1].text == "|" ? ofKeywordArms(between(body, 1), "")
                                   : ofTerm(between(body, 3), body[1].text);
    } else {
        pick = ofTerm(body, parameter);
    }
    definition.pick = pick;
    return pick;
}

} // namespace pw::lig
