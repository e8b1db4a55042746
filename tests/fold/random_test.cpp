#include "folding.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QTest>

#include <bit>
#include <cmath>
#include <random>

namespace pw::test {

namespace {

using Random = std::mt19937_64;

struct Term {
    std::string key;
    std::vector<Term> parts;

    bool operator==(const Term&) const = default;

    std::string text() const {
        std::string inner;
        for (const Term& part : parts) {
            inner += (inner.empty() ? "" : ", ") + part.text();
        }
        return key == "_" || key[0] == 'v' ? key : key + '(' + inner + ')';
    }
};

Term randomTerm(Random& random, int depth, const std::vector<std::string>& leaves) {
    if (depth == 0 || random() % 4 == 0) {
        return {leaves[random() % leaves.size()]};
    }
    Term term{random() % 2 ? "F" : "G"};
    for (size_t left = 1 + (random() % 2); left > 0; --left) {
        term.parts.push_back(randomTerm(random, depth - 1, leaves));
    }
    return term;
}

/// The slow and obvious way to run a pass.
struct Rewriter {
    using Bound = std::map<std::string, Term>;

    static bool matches(const Term& pattern, const Term& term, Bound& bound) {
        if (pattern.key == "_" || pattern.key[0] == 'v') {
            return pattern.key == "_" || bound.try_emplace(pattern.key, term).first->second == term;
        }
        return pattern.key == term.key &&
               std::ranges::equal(pattern.parts, term.parts,
                                  [&](const Term& a, const Term& b) { return matches(a, b, bound); });
    }

    static Term filled(Term result, const Bound& bound) {
        for (Term& part : result.parts) {
            part = filled(part, bound);
        }
        return result.key[0] == 'v' ? bound.at(result.key) : result;
    }

    Term apply(const Term& term, bool isDown) {
        for (size_t rule = 0; rule < rules.size(); ++rule) {
            if (Bound bound; goesDown[rule] == isDown && matches(rules[rule].first, term, bound)) {
                ++counts[rule];
                return filled(rules[rule].second, bound);
            }
        }
        return term;
    }

    Term walk(const Term& given, int depth) {
        if (depth > 12) {
            throw std::length_error("it grows");
        }
        Term term = apply(given, true);
        for (Term& part : term.parts) {
            part = walk(part, depth + 1);
        }
        return apply(term, false);
    }

    std::vector<std::pair<Term, Term>> rules;
    std::vector<bool> goesDown;
    std::vector<uint64_t> counts;
};

} // namespace

class RandomTest : public QObject {
    Q_OBJECT

private slots:
    void rewritesAsTheReferenceDoes() {
        const Compiled grammar = compileText(Format::Pwg, R"(%skip / +/
            t : 'A' '(' ')' -> A() | 'B' '(' ')' -> B() | 'F' '(' x=t ')' -> F(x) | 'G' '(' x=t ')' -> G(x)
              | 'F' '(' x=t ',' y=t ')' -> F(x, y) | 'G' '(' x=t ',' y=t ')' -> G(x, y) ;)");
        Random random(1);
        int compared = 0;
        for (int round = 0; round < 400; ++round) {
            Rewriter reference;
            std::string text = "pass p both {\n";
            for (size_t left = 1 + (random() % 7); left > 0; --left) {
                const Term pattern = randomTerm(random, 2, {"A", "B", "_", "v1", "v2"});
                std::vector<std::string> leaves{"A", "B", "v1", "v2"};
                std::erase_if(leaves, [&](const std::string& leaf) {
                    return leaf[0] == 'v' && pattern.text().find(leaf) == std::string::npos;
                });
                reference.rules.emplace_back(pattern, randomTerm(random, 1, leaves));
                reference.goesDown.push_back(random() % 3 == 0);
                reference.counts.push_back(0);
                text += (reference.goesDown.back() ? "down " : "up ") + pattern.text() + " -> " +
                        reference.rules.back().second.text() + ";\n";
            }
            const Term input = randomTerm(random, 5, {"A", "B"});
            Term wanted;
            try {
                wanted = reference.walk(input, 0);
            } catch (const std::length_error&) {
                continue;
            }
            const Folding folding(grammar, input.text());
            const auto rules = folding.compile(text + '}');
            QVERIFY2(!rules->diagnostics.hasErrors(), text.c_str());
            const FoldRun run = runPasses(*rules, folding.tree(), folding.input);
            QCOMPARE(termOf(run.trees.back(), folding.input), toQString(wanted.text()));
            QCOMPARE(run.firingCounts, reference.counts);
            for (const Diagnostic& hidden : rules->diagnostics) {
                QCOMPARE(reference.counts.at(rules->sources.locate(hidden.span.begin).line - 2), 0);
            }
            ++compared;
        }
        QVERIFY(compared > 250);
    }

    void overflowsWhereWiderArithmeticDoes() {
        Random random(2);
        for (int round = 0; round < 1500; ++round) {
            const auto pick = [&] {
                return (static_cast<int64_t>(random() % 3 ? random() : 1ULL << 63) >> (random() % 64)) ^
                       -static_cast<int64_t>(random() % 2);
            };
            const int64_t a = pick();
            const int64_t b = pick();
            int64_t result = 0;
            const char operation = "+-**"[round % 4];
            const bool overflows = operation == '+'   ? __builtin_add_overflow(a, b, &result)
                                   : operation == '-' ? __builtin_sub_overflow(a, b, &result)
                                                      : __builtin_mul_overflow(a, b, &result);
            QCOMPARE(valueOf("", std::to_string(a) + ' ' + operation + ' ' + std::to_string(b)),
                     overflows ? "!overflow" : QString::number(result));
        }
    }

    void readsAndWritesFloatsExactly() {
        Random random(3);
        for (int round = 0; round < 600; ++round) {
            if (const auto real = std::bit_cast<double>(random()); std::isfinite(real)) {
                QCOMPARE(std::bit_cast<uint64_t>(
                             valueOf("", "float(\"" + QString::number(real, 'e', 20).toStdString() + "\")")
                                 .toDouble()),
                         std::bit_cast<uint64_t>(real));
            }
        }
    }

    /// Lists share their buffers, which none of them may see.
    void keepsListsApart() {
        Random random(4);
        for (int round = 0; round < 200; ++round) {
            std::vector<QStringList> lists{{"\"a\""}};
            QString line = R"({ let l0 = ["a"];)";
            for (int step = 1; step < 25; ++step) {
                const size_t one = lists.size() - 1 - (random() % std::min<size_t>(3, lists.size()));
                const size_t other = random() % lists.size();
                const QString member = QString("\"%1\"").arg(step);
                const QStringList list = lists[one];
                const qsizetype begin = random() % 2 % (list.size() + 1);
                const qsizetype end = std::max(begin, list.size() - qsizetype(random() % 2));
                const std::array<std::pair<QString, QStringList>, 4> steps{
                    {{"[..l%1, " + member + ']', list + QStringList(member)},
                     {'[' + member + ", ..l%1]", QStringList(member) + list},
                     {"l%1 ++ l" + QString::number(other), list + lists[other]},
                     {"slice(l%1, " + QString("%1, %2)").arg(begin).arg(end), list.mid(begin, end - begin)}}};
                const auto& [written, value] = steps[random() % 4];
                line += QString(" let l%1 = %2;").arg(step).arg(written.arg(one));
                lists.push_back(value);
            }
            QStringList names;
            QStringList values;
            for (size_t i = random() % 3; i < lists.size(); i += 1 + (random() % 6)) {
                names << QString("l%1").arg(i);
                values << '[' + lists[i].join(", ") + ']';
            }
            QCOMPARE(valueOf("", (line + '[' + names.join(", ") + "] }").toStdString()),
                     '[' + values.join(", ") + ']');
        }
    }

    /// Whatever still compiles must also run.
    void survivesDamagedRules() {
        const Folding tiny(compileText(Format::Pwg, exampleText("tiny.pwg")), exampleText("tiny.txt"));
        const std::array samples{exampleText("tiny.fold"), std::string(calculationRules)};
        Random random(5);
        int refused = 0;
        for (int round = 0; round < 600; ++round) {
            std::string text = samples[round % 2];
            const size_t at = random() % text.size();
            const std::string piece = text.substr(random() % text.size(), random() % 8);
            text.replace(at, round % 9 == 0 ? text.size() : random() % 8, piece);
            const auto rules = tiny.compile(text);
            refused += rules->diagnostics.hasErrors();
            QVERIFY(rules->diagnostics.hasErrors() ||
                    !runPasses(*rules, tiny.tree(), tiny.input).trees.empty());
        }
        QVERIFY(refused > 300 && refused < 600);
    }
};

PW_TEST(RandomTest)

} // namespace pw::test

#include "random_test.moc"
