#include "support/grammars.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QTest>

#include <map>
#include <random>

namespace pw::test {
namespace {

class Dice {
public:
    explicit Dice(uint32_t seed) : m_random(seed) {}

    size_t below(size_t count) { return m_random() % count; }
    std::string oneOf(const std::vector<std::string>& texts) { return texts[below(texts.size())]; }

private:
    std::mt19937 m_random;
};

/// Random EBNF over the rules A to C and the tokens a to c. Every element has a label of its own.
class EbnfMaker {
public:
    EbnfMaker(uint32_t seed, bool backtracks) : m_dice(seed), m_backtracks(backtracks) {}

    std::string grammar() {
        std::string text = "%declare 'a' 'b' 'c'\n";
        for (const char* rule : {"A", "B", "C"}) {
            std::vector<std::string> labels;
            text += std::string(rule) + " :" + choice(0, labels) + " ;\n";
        }
        return text;
    }

private:
    std::string choice(int depth, std::vector<std::string>& outerLabels) {
        std::string text;
        for (size_t count = 1 + m_dice.below(2); count > 0; --count) {
            std::vector<std::string> labels;
            for (size_t length = m_dice.below(8) == 0 ? 0 : 1 + m_dice.below(3); length > 0; --length) {
                text += element(depth, labels);
            }
            if (m_dice.below(2) == 0) {
                text += " -> " + (m_backtracks ? m_dice.oneOf({"null", "N()"}) : shape(0, labels));
            }
            outerLabels.insert(outerLabels.end(), labels.begin(), labels.end());
            text += count > 1 ? " |" : "";
        }
        return text;
    }

    std::string element(int depth, std::vector<std::string>& labels) {
        if (m_backtracks && m_dice.below(10) == 0) {
            return m_dice.oneOf({" !", " !", " ^'a'"});
        }
        const std::string label = "x" + std::to_string(++m_labelCount);
        labels.push_back(label);
        const std::string repeat = m_dice.oneOf({"", "", "", "", "?", "*", "+", ","});
        std::vector<std::string> unseen;
        const std::string body =
            depth < 2 && m_dice.below(5) == 0
                ? '(' + choice(depth + 1, repeat.empty() || repeat == "?" ? labels : unseen) + ')'
                : m_dice.oneOf({"'a'", "'b'", "'c'", "'a'", "'b'", "'c'", "A", "B", "B", "C", "C"});
        return ' ' + label + '=' + (repeat == "," ? "list1(" + body + ", 'c')" : body + repeat);
    }

    std::string shape(int depth, const std::vector<std::string>& labels) {
        if (depth == 2 || m_dice.below(3) == 0) {
            return labels.empty() ? m_dice.oneOf({"null", "\"t\""}) : m_dice.oneOf(labels);
        }
        std::string text = m_dice.oneOf({"N(#, ...#)", "[k=#, #]", "%present(#, ...#)", "%sole(#)",
                                         "%named(M, #)", "%otherwise(#, #)", "%appended(#, #)"});
        for (size_t at = text.find('#'); at != std::string::npos; at = text.find('#')) {
            text.replace(at, 1, shape(depth + 1, labels));
        }
        return text;
    }

    Dice m_dice;
    bool m_backtracks;
    int m_labelCount = 0;
};

/// The slow and obvious PEG. Each character is a token, and shapes are only `null` or a node.
class PegInterpreter {
public:
    PegInterpreter(const Grammar& grammar, std::string input)
        : m_grammar(grammar), m_input(std::move(input)) {}

    /// The concrete tree, or nothing if the input is refused.
    std::optional<std::string> run() {
        try {
            const std::optional<Match> match = rule(*m_grammar.start, 0);
            return match && match->end == m_input.size() ? std::optional(match->tree.substr(2))
                                                         : std::nullopt;
        } catch (const Stop&) {
            return std::nullopt;
        }
    }

private:
    struct Stop {};
    struct Match {
        size_t end;
        /// Each child after a comma.
        std::string tree;
        bool isNull = false;
    };
    using Result = std::optional<Match>;

    Result rule(RuleId id, size_t at) {
        if (!m_known.contains({id, at})) {
            Result match = choice(m_grammar.rules[id].alternatives, at, true);
            if (match) {
                match->tree = ", " + m_grammar.rules[id].name + '(' + match->tree.erase(0, 2) + ')';
            }
            m_known[{id, at}] = match;
        }
        return m_known[{id, at}];
    }

    Result choice(const std::vector<Alternative>& alternatives, size_t at, bool isOfRule) {
        for (const Alternative& alternative : alternatives) {
            if (Result match = sequence(alternative.elements, at)) {
                match->isNull = alternative.shape ? alternative.shape->kind == Shape::Kind::Null
                                                  : match->isNull && !isOfRule;
                return match;
            }
        }
        return std::nullopt;
    }

    Result sequence(const std::vector<Element>& elements, size_t at) {
        Match all{at, "", true};
        bool isCommitted = false;
        int valueCount = 0;
        for (const Element& element : elements) {
            if (element.kind == Element::Kind::ErrorPoint) {
                isCommitted |= all.end > at;
                continue;
            }
            const Result one = repeated(element, all.end);
            if (!one && isCommitted) {
                throw Stop{};
            }
            if (!one) {
                return std::nullopt;
            }
            all = {one->end, all.tree + one->tree, ++valueCount == 1 && one->isNull};
        }
        return all;
    }

    Result repeated(const Element& element, size_t at) {
        if (!element.isList()) {
            const Result one = once(element, at);
            return one || !element.mayBeAbsent() ? one : Match{at, "", true};
        }
        Match all{at};
        for (bool isFirst = true;; isFirst = false) {
            const Result gap = isFirst ? Match{at} : sequence(element.separator, all.end);
            const Result one = gap ? once(element, gap->end) : std::nullopt;
            if (!one || (one->isNull && m_grammar.nullEndsRepetition) ||
                (one->end == all.end && (!isFirst || element.mayBeAbsent()))) {
                return isFirst && !element.mayBeAbsent() ? std::nullopt : Result(all);
            }
            all = {one->end, all.tree + gap->tree + one->tree};
        }
    }

    Result once(const Element& element, size_t at) {
        if (element.kind != Element::Kind::Token) {
            return element.kind == Element::Kind::Rule ? rule(element.rule, at)
                                                       : choice(element.alternatives, at, false);
        }
        const std::string& text = m_grammar.tokens[element.token].spellings[0];
        if (m_input.substr(at, 1) == text) {
            return Match{at + 1, ", \"" + text + '"'};
        }
        return element.isRequired ? throw Stop{} : Result();
    }

    const Grammar& m_grammar;
    std::string m_input;
    std::map<std::pair<RuleId, size_t>, Result> m_known;
};

/// The term, or that there is none.
std::string termOf(const Parser& parser, const std::string& input, TreeKind kind) {
    return parser.recognize(input).error ? "refused" : outcomeOf(parser, input, kind).toStdString();
}

bool fits(const Compiled& compiled) {
    return compiled->analysis() != nullptr && !compiled->diagnostics.hasErrors();
}

} // namespace

class TopDownTest : public QObject {
    Q_OBJECT

    static void compareWithInterpreter(const std::string& text, const std::vector<std::string>& inputs) {
        const Parser parser(compileText(Format::Pwg, text));
        for (const std::string& input : inputs) {
            const std::string expected =
                PegInterpreter(parser.compilation().grammar, input).run().value_or("refused");
            const std::string actual = termOf(parser, input, TreeKind::Concrete);
            QVERIFY2(actual == expected,
                     (text + input).append("\n" + actual).append("\n" + expected).c_str());
        }
    }

    static void compareWithLr(const std::string& text, Algorithm algorithm,
                              const std::vector<std::string>& inputs) {
        const Parser topDown(compileText(Format::Pwg, text, algorithm));
        const Parser lr(compileText(Format::Pwg, text, Algorithm::Ielr));
        for (const std::string& input : inputs) {
            for (const TreeKind kind : {TreeKind::Shaped, TreeKind::Concrete}) {
                const std::string actual = termOf(topDown, input, kind);
                const std::string expected = termOf(lr, input, kind);
                QVERIFY2(actual == expected,
                         (text + input).append("\n" + actual).append("\n" + expected).c_str());
            }
        }
    }

private slots:
    void pegAgreesWithAnInterpreter() {
        uint32_t tried = 0;
        for (uint32_t seed = 0; seed < rounds(600) && !QTest::currentTestFailed(); ++seed) {
            const std::string text = std::string("%algorithm peg\n") +
                                     (seed % 2 == 0 ? "%option null_ends_repeats\n" : "") +
                                     EbnfMaker(seed, true).grammar();
            if (fits(compileText(Format::Pwg, text))) {
                compareWithInterpreter(text, allStrings("abc", 4));
                ++tried;
            }
        }
        QVERIFY(QTest::currentTestFailed() || tried > 100);
    }

    void aListOfNothingEnds() {
        QCOMPARE(outcomeOf("%algorithm peg\ns : list1('a'?, ','?) 'b' ;", "a,ab"),
                 "s([\"a\", \"a\"], \"b\")");
    }

    void theMemoChangesNothing() {
        // Without a memo these take time that doubles with each level.
        const std::string text =
            "%algorithm peg\n%option null_ends_repeats\n"
            "A : B 'a' | B 'b' -> null | B ; B : '(' A* 'c' ')' | '(' ! A* A? ')' | 'n' ;";
        std::vector<std::string> inputs;
        for (uint32_t seed = 0; seed < rounds(60); ++seed) {
            Dice dice(seed);
            std::string input = "n";
            for (int depth = 0; depth < 40; ++depth) {
                input.insert(0, dice.oneOf({"(", "(", "(n", "(na"}));
                input += dice.oneOf({")", ")", ")a", seed % 2 == 0 ? ")b" : "c)"});
            }
            inputs.push_back(seed % 5 == 0 ? input.erase(dice.below(input.size()), 1) : input);
        }
        compareWithInterpreter(text, inputs);
    }

    void prattAgreesWithLr() {
        for (uint32_t seed = 0; seed < rounds(60) && !QTest::currentTestFailed(); ++seed) {
            Dice dice(seed);
            std::vector<std::string> levels(4);
            for (const char* token : {" '+'", " '*'", " '-'", " '!'", " '?' ':'", " '['"}) {
                levels[dice.below(levels.size())] += token;
            }
            std::string text;
            for (const std::string& level : levels) {
                text += level.empty() ? "" : dice.oneOf({"%left", "%right", "%nonassoc"}) + level + '\n';
            }
            text +=
                "e : e '+' e | e '*' e | '-' e | e '!' | e '?' e ':' e | e '[' e ']' | '(' e ')' | 'n' ;\n";
            std::vector<std::string> inputs(80, "#");
            for (std::string& input : inputs) {
                for (size_t steps = 2 + dice.below(3); steps > 0; --steps) {
                    input.replace(dice.below(2) == 0 ? input.find('#') : input.rfind('#'), 1,
                                  dice.oneOf({"#+#", "#*#", "-#", "#!", "#?#:#", "#[#]", "(#)"}));
                }
                std::ranges::replace(input, '#', 'n');
            }
            compareWithLr(text, seed % 2 == 0 ? Algorithm::Ll : Algorithm::Peg, inputs);
        }
    }

    void shapesAgreeWithLr() {
        uint32_t tried = 0;
        for (uint32_t seed = 0; seed < rounds(1200) && !QTest::currentTestFailed(); ++seed) {
            const std::string text = Dice(seed).oneOf({"", "", "%hidden B\n", "%option condense\n"}) +
                                     EbnfMaker(seed, false).grammar();
            if (fits(compileText(Format::Pwg, text, Algorithm::Ll)) && fits(compileText(Format::Pwg, text))) {
                compareWithLr(text, Algorithm::Ll, allStrings("abc", 4));
                ++tried;
            }
        }
        QVERIFY(QTest::currentTestFailed() || tried > 100);
    }

    void aTextbooksParserTakesNoEmptyBranchByDefault() {
        const Parser parser(compileText(Format::Textbook, "S -> a R b | c R d\nR -> x R | ε", Algorithm::Ll));
        const Run run = parser.trace("a a");
        QVERIFY(run.timeline[run.timeline.size() - 2].kind == Step::Kind::Decide);
        QCOMPARE(outcomeOf(parser, "a a"), "2: unexpected a; expected b, x");
    }

    void explains_data() {
        QTest::addColumn<QString>("grammar");
        QTest::addColumn<QString>("problems");
        QTest::addColumn<QString>("example");
        QTest::newRow("left recursion") << "s : s 'a' | 'b' ;" << "1:5 left-recursion" << "s → s";
        QTest::newRow("through an empty rule")
            << "s : n t ; t : s 'a' | 'b' ; n : ;" << "1:7 left-recursion" << "s → t → s";
        QTest::newRow("two beginnings")
            << "s : 'x' t ; t : 'a' 'b' | 'a' 'c' ;" << "1:27 first-first" << "'x' • 'a'";
        QTest::newRow("dangling else")
            << "s : 'i' s ('e' s)? | 'x' ;" << "1:11 first-follow" << "'i' 'i' 'x' • 'e'";
    }

    void explains() {
        QFETCH(QString, grammar);
        QFETCH(QString, example);
        const Compiled compiled = compileText(Format::Pwg, grammar.toStdString(), Algorithm::Ll);
        QTEST(problemsOf(*compiled), "problems");
        const Diagnostic& problem = compiled->diagnostics.front();
        QCOMPARE(toQString(problem.problem->code == std::string_view("left-recursion")
                               ? problem.arguments[1]
                               : problem.notes.back().arguments[0]),
                 example);
    }
};

PW_TEST(TopDownTest)

} // namespace pw::test

#include "top_down_test.moc"
