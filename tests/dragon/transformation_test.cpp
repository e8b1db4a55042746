#include "diagnostics/wording.h"
#include "support/grammars.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "text/qt_strings.h"
#include "transform/edit_diff.h"
#include "transform/transformation.h"

#include <QTest>

#include <random>

namespace pw::test {
namespace {

using enum Transformation;
using Sentences = std::set<std::string>;

/// The slow and obvious language of a grammar whose tokens are single characters, up to a length.
class Enumeration {
public:
    explicit Enumeration(const Grammar& grammar) : m_grammar(grammar), m_known(grammar.rules.size()) {
        for (IdVector<RuleId, Sentences> before; before != m_known;) {
            before = m_known;
            for (const RuleId rule : grammar.rules.ids()) {
                m_known[rule] = ofChoice(grammar.rules[rule].alternatives);
            }
        }
    }
    const Sentences& sentences() const { return m_known[*m_grammar.start]; }

private:
    static Sentences joined(const Sentences& heads, const Sentences& tails) {
        constexpr size_t longest = 4;
        Sentences all;
        for (const std::string& head : heads) {
            for (const std::string& tail : tails) {
                if (head.size() + tail.size() <= longest) {
                    all.insert(head + tail);
                }
            }
        }
        return all;
    }

    Sentences ofChoice(const std::vector<Alternative>& alternatives) const {
        Sentences all;
        for (const Alternative& alternative : alternatives) {
            all.merge(ofSequence(alternative.elements));
        }
        return all;
    }

    Sentences ofSequence(const std::vector<Element>& elements) const {
        Sentences all{""};
        for (const Element& element : elements) {
            const Sentences once = element.kind == Element::Kind::Token
                                       ? Sentences{m_grammar.tokens[element.token].spellings.at(0)}
                                   : element.kind == Element::Kind::Rule ? m_known[element.rule]
                                                                         : ofChoice(element.alternatives);
            Sentences own = once;
            for (size_t count = 0; element.isList() && std::exchange(count, own.size()) != own.size();) {
                own.merge(joined(joined(own, ofSequence(element.separator)), once));
            }
            if (element.mayBeAbsent()) {
                own.insert("");
            }
            all = joined(all, own);
        }
        return all;
    }

    const Grammar& m_grammar;
    IdVector<RuleId, Sentences> m_known;
};

/// With useless, empty and cyclic rules; in .pwg also with EBNF, and in a textbook at times without blanks.
std::string randomRules(uint32_t seed, Format format) {
    std::mt19937 random(seed);
    const uint32_t ruleCount = 1 + (random() % 4);
    const bool isTextbook = format == Format::Textbook;
    const std::string blank = isTextbook && seed % 2 == 0 ? "" : " ";
    const std::function<std::string(int)> sequence = [&](int depth) {
        std::string text;
        for (uint32_t length = (random() % (4 - depth)) + depth; length > 0; --length) {
            const std::string quote = isTextbook ? "" : "'";
            std::string one =
                random() % 2 == 0
                    ? std::string(1, static_cast<char>('A' + (random() % ruleCount)))
                    : std::string(quote).append(1, static_cast<char>('a' + (random() % 2))).append(quote);
            const uint32_t form = format == Format::Pwg && depth == 0 ? random() % 16 : 16;
            one = form == 0 ? '(' + sequence(1) + '|' + sequence(1) + ')' : one;
            if (form == 1) {
                one.assign("list(").append(sequence(1)).append(", 'b')");
            } else if (form == 2) {
                one.insert(0, "list1(").append(", A)");
            }
            text.append(one)
                .append(form >= 3 && form < 6 ? std::string(1, "?*+"[form - 3]) : "")
                .append(blank);
        }
        return text;
    };
    std::string text = format == Format::Yacc ? "%%\n" : "";
    for (uint32_t rule = 0; rule < ruleCount; ++rule) {
        text += static_cast<char>('A' + rule) + std::string(isTextbook ? " -> " : " : ") + sequence(0);
        for (uint32_t more = random() % 3; more > 0; --more) {
            text += (random() % 2 == 0 ? "| " : " // note\n | ") + sequence(0);
        }
        text += isTextbook ? "\n" : ";\n";
    }
    return text;
}

Transformed applied(Transformation kind, Format format, std::string text,
                    std::optional<Algorithm> algorithm = {}) {
    return transform({.format = format, .grammar = {"grammar", std::move(text)}, .algorithm = algorithm},
                     kind);
}

std::string textOf(const Transformed& result) {
    return replaced(result.before->sources.text(result.before->sources.fileSpan(0)), result.edits);
}

QString rewritten(Transformation kind, Format format, std::string text) {
    return toQString(textOf(applied(kind, format, std::move(text))));
}

QString remarksOf(const Transformed& result) {
    QStringList lines;
    for (const Diagnostic& remark : result.remarks) {
        lines << messageOf(remark);
    }
    return lines.join(u'\n');
}

/// Operators of every form, at random levels. Each alternative makes a node that has its number.
std::string randomOperators(uint32_t seed) {
    std::mt19937 random(seed);
    std::string text;
    std::string tokens = "abc";
    std::ranges::shuffle(tokens, random);
    for (const char token : tokens) {
        constexpr std::array kinds{"\n%left", "\n%right", "\n%nonassoc"};
        text +=
            (text.empty() || random() % 3 != 0 ? kinds[random() % 3] : "") + std::string(" '") + token + '\'';
    }
    text += "\ne : 'n' -> N()\n";
    for (const char token : tokens) {
        const std::string word = std::string(" '") + token + "' ";
        const std::array forms{"l=e" + word + "r=e -> I" + token + "(l, r)",
                               word + "r=e -> P" + token + "(r)", "l=e" + word + "-> S" + token + "(l)"};
        const uint32_t form = random() % 5;
        text += "  | " + forms[form < 3 ? form : 0] + '\n';
        text += form == 3 ? "  | " + word + "r=e %prec 'a' -> U" + token + "(r)\n" : "";
    }
    return text + "  ;\n";
}

} // namespace

class TransformationTest : public QObject {
    Q_OBJECT

private slots:
    static void eachKeepsTheLanguageAndLeavesNothingToDo() {
        std::map<Transformation, int> changes;
        for (uint32_t seed = 0; seed < rounds(150); ++seed) {
            const Format format = std::array{Format::Textbook, Format::Pwg, Format::Yacc}[seed % 3];
            const std::string text = randomRules(seed, format);
            for (const TransformationName& name : transformationNames) {
                const Transformed result = applied(name.transformation, format, text, Algorithm::Lr0);
                const std::string context = std::string(name.option) + '\n' + text + "gives\n" +
                                            textOf(result) + remarksOf(result).toStdString();
                QVERIFY2(!result.remarks.hasErrors() || result.before->analysis() == nullptr,
                         context.c_str());
                if (result.after) {
                    ++changes[name.transformation];
                    QVERIFY2(Enumeration(result.before->grammar).sentences() ==
                                 Enumeration(result.after->grammar).sentences(),
                             context.c_str());
                    QVERIFY2(
                        applied(name.transformation, format, textOf(result), Algorithm::Lr0).edits.empty(),
                        context.c_str());
                    QVERIFY2(toQString(text).count(u"// note") <= toQString(textOf(result)).count(u"// note"),
                             context.c_str());
                    const bool isRecursive = name.transformation == RemoveLeftRecursion &&
                                             !compileText(format, textOf(result), Algorithm::Ll)->topDown;
                    QVERIFY2(!isRecursive, context.c_str());
                }
            }
        }
        QCOMPARE(changes.size(), transformationNames.size() - 1);
        QVERIFY(std::ranges::all_of(changes, [](const auto& one) { return one.second >= 10; }));
    }

    static void eachFollowsTheFilesLineEnds() {
        for (uint32_t seed = 0; seed < rounds(30); ++seed) {
            const Format format = std::array{Format::Textbook, Format::Pwg, Format::Yacc}[seed % 3];
            const std::string text = randomRules(seed, format);
            for (const TransformationName& name : transformationNames) {
                const auto after = [&](const std::string& before) {
                    return toQString(textOf(applied(name.transformation, format, before, Algorithm::Lr0)));
                };
                for (const QString ending : {"\r\n", "\r"}) {
                    QCOMPARE(after(toQString(text).replace('\n', ending).toStdString()),
                             after(text).replace('\n', ending));
                }
            }
        }
    }

    static void layersGiveTheTreesThatPrecedenceGave() {
        int layered = 0;
        for (uint32_t seed = 0; seed < rounds(40); ++seed) {
            const Transformed result = applied(LayerPrecedence, Format::Pwg, randomOperators(seed));
            QVERIFY2(!result.remarks.hasErrors(), qPrintable(remarksOf(result)));
            if (!result.after) {
                continue;
            }
            ++layered;
            const std::string context = randomOperators(seed) + "gives\n" + textOf(result);
            QVERIFY2(context.rfind('%') < context.find("gives"), context.c_str());
            const Parser before(result.before);
            const Parser after(result.after);
            for (const std::string& input : allStrings("abcn", 6)) {
                const bool isAccepted = !before.recognize(input).error;
                QVERIFY2(isAccepted ? outcomeOf(before, input) == outcomeOf(after, input)
                                    : after.recognize(input).error.has_value(),
                         (context + input).c_str());
            }
        }
        QVERIFY(layered > 25);
    }

    static void givesTheBooksGrammars() {
        QCOMPARE(rewritten(RemoveLeftRecursion, Format::Textbook,
                           "E -> E + T | T\nT -> T * F | F\nF -> ( E ) | id"),
                 u"E -> T E'\nE' -> + T E' | ε\nT -> F T'\nT' -> * F T' | ε\nF -> ( E ) | id");
        QCOMPARE(rewritten(RemoveLeftRecursion, Format::Textbook, "S → A a | b\r\nA → A c | S d | λ\r\n"),
                 u"S → A a | b\r\nA → b d A' | A'\r\nA' → c A' | a d A' | λ\r\n");
        QCOMPARE(
            rewritten(LeftFactor, Format::Textbook, "<s> ::= i E t <s> | i E t <s> e <s> | a\nE ::= b\n"),
            u"<s> ::= i E t <s> <s'> | a\n<s'> ::= e <s> | ε\nE ::= b\n");
        QCOMPARE(rewritten(RemoveEmpty, Format::Textbook, "S' -> S\nS -> aSb | ε\n"),
                 u"S' -> S0\nS0 -> S | ε\nS -> a S b | a b\n");
        QCOMPARE(rewritten(RemoveUseless, Format::Textbook, "1. S -> A B | a\n2. A -> b\n3. B -> B c\n"),
                 u"1. S -> a\n");
        QCOMPARE(rewritten(RemoveUnits, Format::Textbook, "E -> E + T | T\nT -> T * n | n\n"),
                 u"E -> E + T | T * n | n\nT -> T * n | n\n");
    }

    static void keepsTheRestOfAYaccFile() {
        const std::string head = "%{ int n; %}\n%union { int n; }\n%token <n> NUM\n";
        const Transformed result =
            applied(LayerPrecedence, Format::Yacc,
                    head + "%type <n> e\n%left '+' MINUS\n%precedence NEG\n%%\n/* sums */\n"
                           "e\n  : e '+' e { $$ = $1 + $3; } // add\n"
                           "  | MINUS e %prec NEG { $$ = -$2; }\n  | NUM\n  ;\n%%\nint x;\n");
        QCOMPARE(remarksOf(result), u"");
        QCOMPARE(toQString(textOf(result)),
                 toQString(head + "%type <n> e e_2\n%token '+' MINUS\n%%\n/* sums */\n"
                                  "e\n  : e '+' e_2 { $$ = $1 + $3; } // add\n  | e_2\n  ;\n\n"
                                  "e_2\n  : MINUS e_2 { $$ = -$2; }\n  | NUM\n  ;\n%%\nint x;\n"));
        QCOMPARE(rewritten(RemoveUseless, Format::Yacc,
                           "%type <n> s x\n%type <m> y\n%%\ns: 'a';\nx: y;\ny: 'b';\n"),
                 u"%type <n> s\n%%\ns: 'a';\n");
    }

    static void expandedEbnfGivesTheSameTerms() {
        const std::string text = "s : f='f' '(' a=list(e, ',') ')' o='!'? ('=' v=e)? w=(x='x' y='y' -> P(x, "
                                 "y) | 'z')+ -> S(f, a, o, v, w) ;\n"
                                 "e : n='n' m='m'* -> E(n, m) ;\n";
        for (const Algorithm algorithm : {Algorithm::Ielr, Algorithm::Glr}) {
            const Transformed result = applied(ExpandEbnf, Format::Pwg, text, algorithm);
            QCOMPARE(remarksOf(result), u"");
            for (const char* input : {"f()z", "f(n,nmm,n)!=nm xy z xy", "f(nm)=nz"}) {
                QCOMPARE(outcomeOf(Parser(result.after), input), outcomeOf(Parser(result.before), input));
            }
        }
        const Transformed topDown =
            applied(ExpandEbnf, Format::Pwg, "s : a=list('n', ',') -> S(a) ;", Algorithm::Ll);
        QCOMPARE(outcomeOf(Parser(topDown.after), "n,n,n"), u"S([\"n\", \"n\", \"n\"])");
    }

    static void namesWhatIsLost() {
        QCOMPARE(remarksOf(applied(RemoveLeftRecursion, Format::Yacc,
                                   "%%\nl: l 'a' { n++;\n } | 'b';\nm: 'c' { f(); };")),
                 u"an action of l is lost: { n++; }");
        QCOMPARE(remarksOf(applied(LeftFactor, Format::Pwg, "s : 'a' 'b' -> B() | 'a' 'c' | 'd' -> D() ;")),
                 u"an arrow of s is lost: -> B()");
    }

    static void eachHasItsOwnReasonToChangeNothing() {
        std::set<QString> reasons;
        for (const TransformationName& name : transformationNames) {
            const Transformed result = applied(name.transformation, Format::Textbook, "S -> a S | b\n");
            QVERIFY(result.edits.empty() && result.remarks.empty());
            reasons.insert(messageOf(whyUnchanged(name.transformation)));
        }
        QCOMPARE(reasons.size(), transformationNames.size());
        QCOMPARE(messageOf(whyUnchanged(RemoveLeftRecursion)), u"No rule is left-recursive.");
    }

    static void refusesWhatItCannotDoSafely() {
        const auto codeOf = [](Transformation kind, Format format, std::string text) {
            const Transformed result = applied(kind, format, std::move(text));
            return result.edits.empty() && result.remarks.size() == 1 ? result.remarks[0].problem->code : "";
        };
        QCOMPARE(codeOf(LeftFactor, Format::Rex, "s ::= 'a' 'b' | 'a'"), "transform-format");
        QCOMPARE(codeOf(LeftFactor, Format::Pwg, "s : 'a' |> 'a' 'b' ;"), "transform-ordered");
        QCOMPARE(codeOf(LeftFactor, Format::Pwg, "s : t ;"), "undefined-symbol");
        std::string wide = "S ->";
        for (int i = 0; i < 30; ++i) {
            wide += " A b";
        }
        QCOMPARE(codeOf(RemoveEmpty, Format::Textbook, wide + "\nA -> a | ε"), "transform-too-large");
    }

    static void aDiffShowsChangedLinesInTheirContext() {
        const std::vector<Hunk> hunks =
            hunksOf("1\n2\n3\n4\n5\n6\n7\n8\n9\n10", {{{6, 7}, "x"}, {{20, 20}, "\ny"}});
        QString text;
        for (const Hunk& hunk : hunks) {
            text += u'@' + QString::number(hunk.line);
            for (const DiffLine& line : hunk.lines) {
                text += static_cast<char>(line.kind) + toQString(line.text);
            }
        }
        QCOMPARE(text, u"@2 2 3-4+x 5 6@9 9 10+y");
    }
};

PW_TEST(TransformationTest)

} // namespace pw::test

#include "transformation_test.moc"
