#include "readers/textbook/textbook_splitting.h"

#include "diagnostics/reading_problems_textbook.h"
#include "readers/common/characters.h"

namespace pw::textbook {
namespace {

bool isCommonTerminal(std::string_view text) {
    return isAmong(text, {"id",     "num",    "int",   "real",  "float", "char",    "bool", "digit",
                          "letter", "number", "ident", "const", "var",   "if",      "then", "else",
                          "while",  "do",     "for",   "begin", "end",   "print",   "true", "false",
                          "and",    "or",     "not",   "op",    "other", "epsilon", "eps",  "lambda"});
}

bool isOperator(std::string_view text) {
    return isAmong(text,
                   {"==", "!=", "<=", ">=", "<>", ":=", "&&", "||", "++", "--", "**", "->", "<<", ">>"});
}

/// `if-stmt`, but not `E-T`.
bool isHyphenated(std::string_view text, const RuleNames& rules) {
    bool areAllRules = true;
    for (Cursor cursor(text, 0); !cursor.atEnd(); cursor.accept("-")) {
        const std::string_view part = takeName(cursor);
        if (part.size() < 2) {
            return false;
        }
        areAllRules &= rules.contains(part);
    }
    return !areAllRules && text.find('-') != std::string_view::npos;
}

class Splitter {
public:
    Splitter(const RuleNames& rules, Cursor file, Reporter& reporter)
        : m_rules(rules), m_file(file), m_reporter(reporter) {}

    void split(std::vector<Production>& productions) {
        m_hasBlanks = std::any_of(productions.begin(), productions.end(),
                                  [](const Production& each) { return each.words.size() > 1; });
        for (const Production& production : productions) {
            for (const Word& word : production.words) {
                weigh(word);
                m_words.insert(word.text);
            }
        }
        for (Production& production : productions) {
            std::vector<Word> symbols;
            for (const Word& word : production.words) {
                append(word, symbols);
            }
            production.words = std::move(symbols);
        }
        if (m_firstSplit) {
            m_reporter.report(reading::unspacedSymbols, *m_firstSplit, {m_examples});
        }
    }

private:
    /// What a run of letters and digits holds.
    struct Letters {
        /// The first rule with a one-letter name.
        std::string rule;
        bool hasCapitalRule = false;
        bool hasOtherCapital = false;
        bool hasNonCapital = false;
    };

    bool maySplit(const Word& word) const {
        return word.kind == Word::Kind::Bare && !m_rules.contains(word.text) && word.text != "%empty" &&
               !isHyphenated(word.text, m_rules);
    }

    /// Runs of letters and digits with their primes, operators, and single other characters.
    std::vector<Word> runsOf(const Word& word) const {
        std::vector<Word> runs;
        for (Cursor cursor = m_file.within(word.span); !cursor.atEnd();) {
            const uint32_t begin = cursor.offset();
            std::string text;
            for (std::string_view name = takeName(cursor); !name.empty(); name = takeName(cursor)) {
                text.append(name).append(takePrimes(cursor));
            }
            if (text.empty()) {
                const bool isDouble = isOperator(cursor.rest().substr(0, 2));
                takeCodePoint(cursor);
                cursor.advance(isDouble ? 1 : 0);
                text = cursor.textFrom(begin);
            }
            runs.push_back({Word::Kind::Bare, std::move(text), cursor.spanFrom(begin)});
        }
        return runs;
    }

    /// One character with its primes, or a rule's name that is a letter and a short index, such as `A1`.
    Word takeLetter(Cursor& cursor) const {
        constexpr int longestIndex = 3;
        const uint32_t begin = cursor.offset();
        const auto withPrimes = [&](Cursor end) {
            std::string text(end.textFrom(begin));
            text += takePrimes(end);
            return Word{Word::Kind::Bare, std::move(text), end.spanFrom(begin)};
        };
        takeCodePoint(cursor);
        Word letter = withPrimes(cursor);
        for (int count = 0; count < longestIndex && !cursor.atEnd() && !isLetter(cursor.peek()); ++count) {
            takeCodePoint(cursor);
            if (Word indexed = withPrimes(cursor); m_rules.contains(indexed.text)) {
                letter = std::move(indexed);
            }
        }
        cursor.moveTo(letter.span.end);
        return letter;
    }

    Letters lettersOf(const Word& run) const {
        Letters letters;
        for (Cursor cursor = m_file.within(run.span); !cursor.atEnd();) {
            const std::string letter = takeLetter(cursor).text;
            const bool isRule = m_rules.contains(letter);
            letters.rule = isRule && letters.rule.empty() ? letter : letters.rule;
            letters.hasCapitalRule |= isRule && !isLower(letter.front());
            letters.hasOtherCapital |= !isRule && isUpper(letter.front());
            letters.hasNonCapital |= !isRule && !isUpper(letter.front());
        }
        return letters;
    }

    /// `aSb` and `AB`, but not `ELSE` or `True` in a grammar that has rules E and T.
    bool isGlued(const Word& run) const {
        if (m_rules.contains(run.text) ||
            (run.text.size() > 2 && isCommonTerminal(asciiLowerCase(run.text)))) {
            return false;
        }
        const Letters letters = lettersOf(run);
        if (!m_hasBlanks) {
            return letters.hasCapitalRule && (letters.hasNonCapital || !letters.hasOtherCapital);
        }
        const bool isCapitalised =
            run.text.size() > 3 && std::all_of(run.text.begin() + 1, run.text.end(), isLower);
        return letters.hasCapitalRule && !letters.hasOtherCapital && !isCapitalised;
    }

    void weigh(const Word& word) {
        if (maySplit(word)) {
            for (const Word& run : runsOf(word)) {
                m_splitsLetters |= isGlued(run);
                m_splitsWords |= m_splitsLetters || m_rules.contains(run.text);
            }
        }
    }

    void appendRun(const Word& run, std::vector<Word>& symbols) const {
        const bool isWhole = m_rules.contains(run.text) || isOperator(run.text) || isCommonTerminal(run.text);
        if (isWhole || !m_splitsLetters ||
            (m_hasBlanks && run.text.size() > 2 && !isGlued(run) && !isFewLetters(run))) {
            symbols.push_back(run);
            return;
        }
        for (Cursor cursor = m_file.within(run.span); !cursor.atEnd();) {
            const uint32_t begin = cursor.offset();
            Cursor ahead = cursor;
            const bool followsLower = begin > run.span.begin && isLower(symbols.back().text.back());
            if (!followsLower && isCommonTerminal(ahead.takeWhile(isLower))) {
                cursor = ahead;
                symbols.push_back(
                    {Word::Kind::Bare, std::string(cursor.textFrom(begin)), cursor.spanFrom(begin)});
            } else {
                symbols.push_back(takeLetter(cursor));
            }
        }
    }

    /// `abba` or `0110`: made of the first letters and digits, as the terminals of exercises are.
    static bool isFewLetters(const Word& run) {
        return run.text.find_first_not_of("abcd01") == std::string::npos;
    }

    /// `ab`, or `aXb` where the rule X is not written yet.
    static bool looksLikeLetters(const Word& word) {
        constexpr size_t longest = 5;
        const auto isStepUp = [](char one, char next) { return isLower(one) && isUpper(next); };
        return word.text.size() > 1 &&
               (isFewLetters(word) || (word.text.size() <= longest &&
                                       std::ranges::adjacent_find(word.text, isStepUp) != word.text.end()));
    }

    /// `()` or `xy`, where each of the characters also stands alone.
    bool isMadeOfTerminals(const Word& word) const {
        return word.text.size() > 1 && !isOperator(word.text) && !isCommonTerminal(word.text) &&
               std::ranges::all_of(word.text, [&](char each) { return m_words.contains({each}); });
    }

    void append(const Word& word, std::vector<Word>& symbols) {
        const size_t first = symbols.size();
        if (m_splitsWords && maySplit(word)) {
            for (const Word& run : runsOf(word)) {
                appendRun(run, symbols);
            }
        } else {
            symbols.push_back(word);
        }
        if (!maySplit(word) || !m_seen.insert(word.text).second) {
            return;
        }
        if (symbols.size() > first + 1) {
            noteSplit(word, {symbols.begin() + static_cast<ptrdiff_t>(first), symbols.end()});
            return;
        }
        const Letters letters = lettersOf(word);
        if (m_hasBlanks ? letters.hasCapitalRule && letters.hasNonCapital : !letters.rule.empty()) {
            m_reporter.report(reading::unsplitWord, word.span, {excerpt(word.text), letters.rule});
        } else if ((m_hasBlanks ? isFewLetters(word) && word.text.size() > 1 : looksLikeLetters(word)) ||
                   isMadeOfTerminals(word)) {
            m_reporter.report(reading::unsplitLetters, word.span, {excerpt(word.text)});
        }
    }

    void noteSplit(const Word& word, const std::vector<Word>& symbols) {
        constexpr uint32_t mostExamples = 8;
        m_firstSplit = m_firstSplit.value_or(word.span);
        if (++m_exampleCount > mostExamples) {
            m_examples += m_exampleCount == mostExamples + 1 ? ", …" : "";
            return;
        }
        std::string spaced;
        for (const Word& symbol : symbols) {
            spaced += ' ' + symbol.text;
        }
        m_examples += (m_examples.empty() ? "" : ", ") + excerpt(word.text) + " →" + excerpt(spaced);
    }

    const RuleNames& m_rules;
    Cursor m_file;
    Reporter& m_reporter;

    /// Whether some alternative has blanks between its symbols.
    bool m_hasBlanks = false;
    bool m_splitsWords = false;
    bool m_splitsLetters = false;

    std::set<std::string> m_words;
    std::set<std::string> m_seen;
    std::optional<Span> m_firstSplit;
    std::string m_examples;
    uint32_t m_exampleCount = 0;
};

} // namespace

void splitWords(std::vector<Production>& productions, const RuleNames& rules, Cursor file,
                Reporter& reporter) {
    Splitter(rules, file, reporter).split(productions);
}

} // namespace pw::textbook
