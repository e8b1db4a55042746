// Random TMeta grammars against a slow interpreter that follows TMeta's description step by step.
#include "output/tree_text.h"
#include "support/grammars.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QTest>

#include <random>

namespace pw::test {
namespace {

struct Value {
    enum class Kind : uint8_t { Nil, Leaf, Node };

    Kind kind = Kind::Nil;
    std::string name;
    std::string label;
    std::vector<Value> children;

    bool isNil() const { return kind == Kind::Nil; }

    std::string printed(const std::string& indent) const {
        if (kind != Kind::Node) {
            return isNil() ? "[NIL]" : "{ '" + name + "' : " + name + " }";
        }
        std::string text = name;
        for (size_t at = 0; at < children.size(); ++at) {
            const Value& child = children[at];
            text.append("\n").append(indent).append(child.label.empty() ? '@' + std::to_string(at)
                                                                        : child.label);
            text.append(": ").append(child.printed(indent + "  "));
        }
        return text;
    }
};

Value nodeOf(std::vector<Value> children, bool unwraps) {
    if (children.empty()) {
        return {};
    }
    children.front().label = unwraps && children.size() == 1 ? "" : children.front().label;
    return unwraps && children.size() == 1 ? children.front() : Value{Value::Kind::Node, "", "", children};
}

struct Part;

struct Sequence {
    std::vector<Part> parts;
    std::vector<std::string> filter;
    bool unwraps = true;
};

struct Part {
    /// A small letter for a token, a capital for a rule, `!`, or `(`.
    char symbol;
    bool isRequired = false;
    char repeat = ' ';
    std::vector<Sequence> choice;
};

class Reference {
public:
    explicit Reference(uint32_t seed) : m_random(seed) {
        for (const char name : {'A', 'B', 'C'}) {
            m_rules.push_back(makeChoice(name, 1));
            m_text += std::string(" ") + name + " = \"" + textOf(m_rules.back());
            if (m_rules.back().size() == 1 && pick("yyyn") == 'y') {
                addFilter(m_rules.back().front());
            }
            m_text += '"';
        }
    }

    std::string text() const {
        return "TLexer.withRules([S(\"a\", Store), S(\"b\", Store)]) Field grammar:TMap {" + m_text + " }";
    }

    /// Empty where TMeta itself would go round for ever.
    std::string outcome(const std::string& input) {
        m_input = input;
        m_at = 0;
        try {
            const std::optional<Value> root = choose(m_rules.front());
            return root ? "root: " + root->printed("  ") : "no match";
        } catch (const Stop& stop) {
            return "stops at " + std::to_string(stop.at);
        } catch (const Endless&) {
            return "";
        }
    }

private:
    struct Endless {};
    struct Stop {
        size_t at;
    };

    char pick(std::string_view choices) { return choices[m_random() % choices.size()]; }

    /// A rule refers only to later ones, so there is no left recursion.
    std::vector<Sequence> makeChoice(char rule, int depth) {
        std::vector<Sequence> choice(pick("112") - '0');
        for (Sequence& sequence : choice) {
            for (int count = pick("1223") - '0'; count > 0; --count) {
                if (pick("!.......") == '!') {
                    sequence.parts.push_back({'!'});
                }
                const char drawn = pick(depth > 0 ? "abBC(" : "abBC");
                const char symbol = drawn != '(' && drawn <= rule ? pick("ab") : drawn;
                sequence.parts.push_back(
                    {symbol, symbol >= 'a' && pick("y...........") == 'y', pick("   ??*+"),
                     symbol == '(' ? makeChoice(rule, depth - 1) : std::vector<Sequence>()});
            }
        }
        return choice;
    }

    void addFilter(Sequence& sequence) {
        m_text += " :";
        for (const Part& part : sequence.parts) {
            if (part.symbol != '!') {
                const bool mayJoin = !sequence.filter.empty() && sequence.filter.back() != "-";
                const char item = pick(mayJoin ? "@xy-<<" : "@xy-");
                sequence.filter.push_back(item > '@' ? std::string{'@', item} : std::string{item});
                m_text += ' ' + sequence.filter.back();
            }
        }
        sequence.unwraps = pick("yn") == 'y';
        m_text += sequence.unwraps ? " ^" : "";
    }

    static std::string textOf(const std::vector<Sequence>& choice) {
        std::string text;
        for (const Sequence& sequence : choice) {
            text += text.empty() ? "" : "| ";
            for (const Part& part : sequence.parts) {
                text.append(part.symbol >= 'a' ? "%" : "").append(part.isRequired ? "!" : "") += part.symbol;
                text += (part.symbol == '(' ? textOf(part.choice) + ')' : "") + part.repeat + ' ';
            }
        }
        return text;
    }

    std::optional<Value> choose(const std::vector<Sequence>& choice) {
        for (const Sequence& sequence : choice) {
            if (std::optional<Value> value = matchSequence(sequence)) {
                return value;
            }
        }
        return std::nullopt;
    }

    std::optional<Value> matchSequence(const Sequence& sequence) {
        const size_t begin = m_at;
        size_t errorPoint = begin;
        std::vector<Value> values;
        for (const Part& part : sequence.parts) {
            if (part.symbol == '!') {
                errorPoint = m_at;
            } else if (const std::optional<Value> value = matchPart(part)) {
                values.push_back(*value);
            } else if (errorPoint > begin) {
                throw Stop{errorPoint};
            } else {
                m_at = begin;
                return std::nullopt;
            }
        }
        return filtered(values, sequence);
    }

    static Value filtered(const std::vector<Value>& values, const Sequence& sequence) {
        std::vector<Value> kept;
        for (size_t at = 0; at < values.size(); ++at) {
            const std::string item = sequence.filter.empty() ? "@" : sequence.filter[at];
            if (item[0] == '@') {
                kept.push_back(values[at]);
                kept.back().label = item.substr(1);
            } else if (item == "<" && !values[at].isNil()) {
                Value& last = kept.back();
                if (last.kind != Value::Kind::Node) {
                    last = {Value::Kind::Node, "", last.label,
                            std::vector<Value>(last.isNil() ? 0 : 1, {last.kind, last.name})};
                }
                last.children.push_back(values[at]);
            }
        }
        if (!kept.empty() && std::ranges::all_of(kept, &Value::isNil)) {
            kept.resize(1);
        } else {
            std::erase_if(kept, std::mem_fn(&Value::isNil));
        }
        return nodeOf(kept, sequence.unwraps);
    }

    std::optional<Value> matchPart(const Part& part) {
        if (part.repeat == ' ' || part.repeat == '?') {
            const std::optional<Value> value = matchOnce(part);
            return part.repeat == '?' ? value.value_or(Value{}) : value;
        }
        std::vector<Value> items;
        for (size_t before = m_at;; before = m_at) {
            const Value value = matchOnce(part).value_or(Value{});
            if (!value.isNil() && m_at == before) {
                throw Endless{};
            }
            if (value.isNil()) {
                m_at = before;
                return items.empty() && part.repeat == '+' ? std::nullopt
                                                           : std::optional(nodeOf(items, false));
            }
            items.push_back(value);
        }
    }

    std::optional<Value> matchOnce(const Part& part) {
        if (part.symbol == '(') {
            return choose(part.choice);
        }
        if (part.symbol < 'a') {
            std::optional<Value> value = choose(m_rules[part.symbol - 'A']);
            if (value && value->kind == Value::Kind::Node && value->name.empty()) {
                value->name = part.symbol;
            }
            return value;
        }
        if (m_input[m_at] == part.symbol) {
            return Value{Value::Kind::Leaf, {m_input[m_at++]}};
        }
        return part.isRequired ? throw Stop{m_at} : std::optional<Value>();
    }

    std::mt19937 m_random;
    std::vector<std::vector<Sequence>> m_rules;
    std::string m_text;
    std::string m_input;
    size_t m_at = 0;
};

} // namespace

class TmetaReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheInterpreter() {
        for (uint32_t seed = 0; seed < rounds(400); ++seed) {
            Reference reference(seed);
            const Compiled compiled = compileText(Format::Tmeta, reference.text());
            QVERIFY2(!compiled->diagnostics.hasErrors(),
                     (reference.text() + problemsOf(*compiled).toStdString()).c_str());
            const Parser parser(compiled);
            for (const std::string& input : allStrings("ab", 5)) {
                const std::string expected = reference.outcome(input);
                const Run run = parser.parse(input);
                if (expected.empty()) {
                    continue;
                }
                std::string actual;
                if (run.error) {
                    actual = expected == "no match" ? expected
                                                    : "stops at " + std::to_string(run.error->span.begin);
                } else {
                    writeTmeta(parser.tree(run, TreeKind::Shaped), input,
                               [&](std::string_view piece) { actual += piece; });
                }
                const QString context = QString("%1 on %2:\n%3\n%4")
                                            .arg(toQString(reference.text()), toQString(input),
                                                 toQString(actual), toQString(expected));
                QVERIFY2(actual == expected, qPrintable(context));
                QVERIFY2(parser.recognize(input).end == run.end, qPrintable(context));
            }
        }
    }
};

PW_TEST(TmetaReferenceTest)

} // namespace pw::test

#include "tmeta_reference_test.moc"
