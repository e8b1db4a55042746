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
    return isAmong(word.text, {"ε", "ϵ", "ɛ", "𝜀", "𝜖", "epsilon", "%empty", "<empty>"}) ||
           (isAlone && isAmong(word.text, {"λ", "Λ", "𝜆", "∈", "lambda", "eps", "Epsilon", "EPSILON"}));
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

    NameTable names(reporter);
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
    Grammar grammar;
    names.finish(grammar);
    grammar.hasTextbookLook = true;
    return grammar;
}

} // namespace pw
