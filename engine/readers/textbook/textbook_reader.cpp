#include "readers/textbook/textbook_reader.h"

#include "diagnostics/reading_problems_textbook.h"
#include "readers/common/characters.h"
#include "readers/common/name_table.h"
#include "readers/common/stray_text.h"
#include "readers/textbook/textbook_splitting.h"
#include "text/utf8.h"

namespace pw::textbook {
namespace {

bool standsForNothing(const Word& word, bool isAlone) {
    if (word.kind == Word::Kind::Quoted) {
        return word.text.empty();
    }
    // Beside other symbols a lambda is a terminal, as in a grammar of the lambda calculus.
    // U+F065 is the Symbol font's epsilon, as PowerPoint gives it.
    return isAmong(word.text, {"ε", "ϵ", "ɛ", "𝜀", "𝜖", "\uF065", "epsilon", "\\epsilon", "\\varepsilon",
                               "%empty", "<empty>"}) ||
           (isAlone && isAmong(word.text, {"λ", "Λ", "𝜆", "∈", "є", "Ɛ", "lambda", "\\lambda", "eps",
                                           "Epsilon", "EPSILON"}));
}

std::vector<std::string> spellingsOf(const Word& word) {
    std::vector<std::string> spellings{word.text};
    const Decoded first = decodeUtf8(word.text);
    if (word.kind == Word::Kind::Angled) {
        spellings.push_back(word.text.substr(1, word.text.size() - 2));
    } else if (first.length == word.text.size() && !plainFormOf(first.codePoint).empty()) {
        // A slide's minus sign is not on the keyboard.
        spellings.emplace_back(plainFormOf(first.codePoint));
    }
    return spellings;
}

/// A terminal is the same with or without quotes, and is named as it is first written.
NameId terminal(const Word& word, NameTable& names) {
    const std::string quoted = quotedLiteral(word.text);
    const NameId id = names.mention(quoted, word.span);
    if (names.kindOf(id) == NameTable::Kind::Undecided) {
        names.makeToken(id, word.span);
        names.token(id).name = word.kind == Word::Kind::Quoted ? quoted : word.text;
        names.token(id).spellings = spellingsOf(word);
    }
    return id;
}

Alternative alternativeOf(const Production& production, const RuleNames& rules, NameTable& names) {
    const std::vector<Word>& words = production.words;
    Alternative alternative{.span = words.empty() ? production.opener
                                                  : Span{words.front().span.begin, words.back().span.end}};
    for (const Word& word : words) {
        if (word.kind != Word::Kind::Quoted && rules.contains(word.text)) {
            alternative.elements.push_back(names.element(names.mention(word.text, word.span), word.span));
        } else if (!standsForNothing(word, words.size() == 1)) {
            alternative.elements.push_back(names.element(terminal(word, names), word.span));
        }
    }
    return alternative;
}

/// `<name>` with no rule; or `C`, where the start rule is such a capital too.
void noteLikelyRules(const std::vector<Production>& productions, const RuleNames& rules, Reporter& reporter) {
    const auto isCapital = [](const Word& word) {
        return word.kind == Word::Kind::Bare && word.text.size() == 1 && isUpper(word.text[0]);
    };
    const bool rulesAreCapitals =
        !productions.empty() && productions[0].head && isCapital(*productions[0].head);
    std::set<std::string_view> noted;
    for (const Production& production : productions) {
        for (const Word& word : production.words) {
            if ((word.kind == Word::Kind::Angled || (rulesAreCapitals && isCapital(word))) &&
                !rules.contains(word.text) && !standsForNothing(word, false) &&
                noted.insert(word.text).second) {
                reporter.report(reading::terminalLikeRule, word.span, {excerpt(word.text)});
            }
        }
    }
}

/// `{ + T }` or `[ else S ]`, once. A pair that opens with a rule, as in `{ stmts }`, is likelier to be
/// meant.
void noteLikelyEbnf(const std::vector<Production>& productions, const RuleNames& rules, Reporter& reporter) {
    const auto isBare = [](const Word& word, std::string_view text) {
        return word.kind == Word::Kind::Bare && word.text == text;
    };
    for (const Production& production : productions) {
        const std::vector<Word>& words = production.words;
        for (size_t at = 0; at + 3 < words.size(); ++at) {
            const bool isPair = (isBare(words[at], "{") && isBare(words[at + 3], "}")) ||
                                (isBare(words[at], "[") && isBare(words[at + 3], "]"));
            if (isPair && !rules.contains(words[at + 1].text) && rules.contains(words[at + 2].text)) {
                reporter.report(reading::bracketsLikeEbnf, words[at].span,
                                {words[at].text, words[at + 3].text});
                return;
            }
        }
    }
}

bool isEndMarker(const Word& word) {
    return word.kind == Word::Kind::Bare && isAmong(word.text, {"$", "⊣"});
}

/// `S' -> S` or `S -> E $`, as the first rule and the only use of its name and its `$`.
bool isAugmented(const std::vector<Production>& productions, const RuleNames& rules) {
    if (productions.size() < 2 || !productions[0].head || !productions[1].head) {
        return false;
    }
    const std::string& name = productions[0].head->text;
    const std::vector<Word>& words = productions[0].words;
    const bool hasMarker = words.size() == 2 && isEndMarker(words[1]);
    const bool isPrimed = words.size() == 1 && (name.ends_with('\'') || name.ends_with("'>"));
    if (!(hasMarker || isPrimed) || words[0].kind == Word::Kind::Quoted || words[0].text == name ||
        !rules.contains(words[0].text)) {
        return false;
    }
    const auto isReused = [&](const Word& word) {
        return word.text == name || (hasMarker && word.text == words[1].text);
    };
    return std::none_of(productions.begin() + 1, productions.end(), [&](const Production& other) {
        return (other.head && isReused(*other.head)) || std::ranges::any_of(other.words, isReused);
    });
}

/// The rule becomes production 0, which the parser never reduces: it accepts instead.
void takeAugmentation(std::vector<Production>& productions, NameTable& names, Grammar& grammar,
                      Reporter& reporter) {
    const Production& first = productions.front();
    const Word& start = first.words.front();
    grammar.augmentedStart = first.head->text;
    grammar.augmentedSpan = {first.head->span.begin, first.words.back().span.end};
    names.setStart(names.mention(start.text, start.span), start.span);
    if (first.words.size() > 1) {
        reporter.report(reading::endMarker, first.words.back().span, {first.words.back().text});
    }
    productions.erase(productions.begin());
}

} // namespace
} // namespace pw::textbook

namespace pw {

Grammar readTextbook(Cursor file, Reporter& reporter) {
    checkUtf8(file, reporter);
    std::vector<textbook::Production> productions = textbook::readProductions(file, reporter);
    if (productions.empty() && reporter.errorCount() == 0) {
        reporter.report(reading::textbookWithoutRules, file.spanFrom(file.offset()));
    }
    textbook::RuleNames rules;
    for (const textbook::Production& production : productions) {
        if (production.head) {
            rules.insert(production.head->text);
        }
    }
    textbook::splitWords(productions, rules, file, reporter);
    textbook::noteLikelyRules(productions, rules, reporter);
    textbook::noteLikelyEbnf(productions, rules, reporter);

    NameTable names(reporter);
    Grammar grammar;
    if (textbook::isAugmented(productions, rules)) {
        textbook::takeAugmentation(productions, names, grammar, reporter);
    }
    NameId rule{};
    Span head;
    for (const textbook::Production& production : productions) {
        if (production.head) {
            head = production.head->span;
            rule = names.mention(production.head->text, head);
            names.makeRule(rule, head);
        }
        names.define(rule, head, {textbook::alternativeOf(production, rules, names)});
    }
    names.finish(grammar);
    grammar.hasTextbookLook = true;
    return grammar;
}

} // namespace pw
