#include "explain/explanation.h"
#include "support/grammars.h"
#include "support/random_grammar.h"
#include "support/test_main.h"

#include <QTest>

#include <algorithm>
#include <cctype>
#include <map>
#include <random>
#include <tuple>

namespace pw::test {
namespace {

/// Knuth's construction, word for word.
class CanonicalLrK {
public:
    CanonicalLrK(const RandomGrammar& grammar, size_t k) : m_productions(grammar.productions), m_k(k) {
        m_productions.push_back({'S', "A$"});
        for (const char token : grammar.tokens + '$') {
            m_first[token] = {{token}};
        }
        for (std::map<char, std::set<std::string>> before; before != m_first;) {
            before = m_first;
            for (const RandomGrammar::Production& production : m_productions) {
                m_first[production.left].merge(firstOf(production.right));
            }
        }
    }

    bool hasConflict() {
        std::set<Items> seen{closure({{m_productions.size() - 1, 0, ""}})};
        for (std::vector<Items> work{*seen.begin()}; !work.empty();) {
            const Items items = work.back();
            work.pop_back();
            std::map<char, Items> kernels;
            std::map<std::string, std::set<size_t>> actions;
            for (const auto& [production, dot, lookahead] : items) {
                const std::string rest = m_productions[production].right.substr(dot);
                if (!rest.empty()) {
                    kernels[rest[0]].emplace(production, dot + 1, lookahead);
                }
                if (rest.empty() || std::isupper(rest[0]) == 0) {
                    for (const std::string& word : firstOf(rest + lookahead)) {
                        actions[word].insert(rest.empty() ? production : SIZE_MAX);
                    }
                }
            }
            if (std::ranges::any_of(actions, [](const auto& entry) { return entry.second.size() > 1; })) {
                return true;
            }
            for (const auto& [symbol, kernel] : kernels) {
                if (const auto [state, isNew] = seen.insert(closure(kernel)); isNew) {
                    work.push_back(*state);
                }
            }
        }
        return false;
    }

private:
    using Item = std::tuple<size_t, size_t, std::string>;
    using Items = std::set<Item>;

    std::set<std::string> firstOf(const std::string& symbols) {
        std::set<std::string> heads{""};
        for (const char symbol : symbols) {
            std::set<std::string> longer;
            for (const std::string& head : heads) {
                for (const std::string& tail : m_first[symbol]) {
                    longer.insert((head + tail).substr(0, m_k));
                }
            }
            heads = std::move(longer);
        }
        return heads;
    }

    Items closure(Items items) {
        for (std::vector<Item> work(items.begin(), items.end()); !work.empty();) {
            const auto [production, dot, lookahead] = work.back();
            work.pop_back();
            const std::string& right = m_productions[production].right;
            for (size_t next = 0; next < m_productions.size(); ++next) {
                if (m_productions[next].left != right[dot]) {
                    continue;
                }
                for (const std::string& word : firstOf(right.substr(dot + 1) + lookahead)) {
                    if (items.emplace(next, 0, word).second) {
                        work.emplace_back(next, 0, word);
                    }
                }
            }
        }
        return items;
    }

    std::vector<RandomGrammar::Production> m_productions;
    size_t m_k;
    std::map<char, std::set<std::string>> m_first;
};

/// Two rules that begin alike, in two contexts. Plain random grammars hardly ever need a state split.
RandomGrammar withRivals(uint32_t seed) {
    std::mt19937 random(seed);
    const auto pick = [&](std::initializer_list<const char*> all) {
        return std::string(all.begin()[random() % all.size()]);
    };
    const auto tail = [&] {
        return pick({"a", "a", "a", "aa", "D", ""}) + pick({"a", "b", "c", "D", "bA", ""});
    };
    const std::string first = tail();
    const std::string second = tail();
    RandomGrammar grammar{.tokens = "abc"};
    grammar.productions = {{'A', "aB" + first},
                           {'A', "aC" + second},
                           {'A', "bB" + (random() % 3 == 0 ? tail() : second)},
                           {'A', "bC" + (random() % 3 == 0 ? tail() : first)},
                           {'A', "cD"},
                           {'B', pick({"c", "c", "cD", ""})},
                           {'C', pick({"c", "c", "ca", ""})},
                           {'D', pick({"a", "", "b"})},
                           {'D', pick({"ab", "c", "aD"})}};
    if (random() % 2 == 0) {
        const std::string after = pick({"", "", "a"});
        grammar.productions.insert(grammar.productions.end(), {{'B', "bB" + after}, {'C', "bC" + after}});
    }
    return grammar;
}

} // namespace

class LrKTest : public QObject {
    Q_OBJECT

    static Compiled under(const std::string& text, Algorithm algorithm, uint32_t k) {
        return compile(
            {.format = Format::Yacc, .grammar = {"g.y", text}, .algorithm = algorithm, .lookahead = k});
    }

    static bool hasConflict(const Compiled& compiled) {
        return std::ranges::any_of(compiled->lr->resolution.conflicts, &Conflict::isUnresolved);
    }

    static constexpr auto crossed = "%%\ns: 'a' x 'p' 'c' | 'a' y 'p' 'd' | 'b' x 'p' 'd' | 'b' y 'p' 'c' | "
                                    "'c' z 'p' 'c' | 'd' z 'p' 'd';\n"
                                    "x: 'e'; y: 'e'; z: 'f';";

private slots:
    void splitsOnlyTheStatesThatNeedIt() {
        const Compiled lalr = under(crossed, Algorithm::Lalr, 2);
        QVERIFY(hasConflict(lalr));
        const Compiled lr = under(crossed, Algorithm::CanonicalLr, 2);
        QVERIFY(!hasConflict(lr));
        QCOMPARE(lr->lr->resolution.stateCount, lalr->lr->resolution.stateCount + 1);
        QCOMPARE(outcomeOf(Parser(lr), "bepc"), R"(s("b", y("e"), "p", "c"))");
    }

    void aConflictThatASplitRemovesIsSaidToNeedLookahead() {
        const Explanation explanation = explainConflicts(under(crossed, Algorithm::Lalr, 1));
        QCOMPARE(explanation.conflicts.at(0).kind, ConflictKind::Lookahead);
        const Method fix = explanation.groups.at(0).fixes.at(0).method.value();
        QCOMPARE(fix.algorithm, Algorithm::Ielr);
        QCOMPARE(fix.lookahead, 2U);
    }

    void acceptsTheGrammarsThatCanonicalLrKDoes() {
        uint32_t splitCount = 0;
        for (uint32_t seed = 0; seed < rounds(300); ++seed) {
            const RandomGrammar grammar = seed % 3 == 0 ? RandomGrammar::make(seed, false) : withRivals(seed);
            const uint32_t k = 2 + (seed % 2);
            const std::string text = grammar.yaccText();
            const std::string context = text + std::to_string(k);
            const bool fits = !CanonicalLrK(grammar, k).hasConflict();
            const bool needsSplit = fits && hasConflict(under(text, Algorithm::Lalr, k));
            splitCount += needsSplit ? 1 : 0;
            for (const Algorithm algorithm : {Algorithm::Pager, Algorithm::Ielr, Algorithm::CanonicalLr}) {
                const Compiled compiled = under(text, algorithm, k);
                QVERIFY2(hasConflict(compiled) != fits, context.c_str());
                if (!needsSplit) {
                    continue;
                }
                const Parser parser(compiled);
                const std::set<std::string> sentences = grammar.sentences(5);
                for (const std::string& input : allStrings(grammar.tokens, 5)) {
                    QVERIFY2(parser.recognize(input).hasTree() == sentences.contains(input),
                             (context + input).c_str());
                }
            }
        }
        QVERIFY2(splitCount >= 10, qPrintable(QString::number(splitCount)));
    }
};

PW_TEST(LrKTest)

} // namespace pw::test

#include "lr_k_test.moc"
