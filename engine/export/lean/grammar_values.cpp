#include "diagnostics/export_problems_lean.h"
#include "export/lean/lean_text.h"
#include "export/lean/values.h"
#include "export/target.h"
#include "text/composing.h"
#include "text/qt_strings.h"

#include <QList>

#include <algorithm>
#include <functional>

namespace pw::lean {
namespace {

using enum ShapeStep::Operation;
static_assert(int(Child) == 0 && int(Splice) == 4 && int(Field) == 7 && int(Named) == 10 &&
                  int(Children) == 13,
              "Term.lean has these numbers");

/// A search by number, which Lean unfolds far more quickly than a `match` with as many arms.
std::string typeSearch(std::span<const std::string> types, size_t first, const std::string& indent) {
    if (std::ranges::adjacent_find(types, std::not_equal_to()) == types.end()) {
        return " (" + types[0] + ')';
    }
    const size_t half = types.size() / 2;
    const std::string inner = indent + "  ";
    return indent + "bif Nat.blt number' " + std::to_string(first + half) + " then" +
           typeSearch(types.first(half), first, inner) + indent + "else" +
           typeSearch(types.subspan(half), first + half, inner);
}

class GrammarWriter {
public:
    GrammarWriter(const Subject& subject, TemplateValues& values)
        : m_subject(subject), m_grammar(subject.lr.grammar), m_numbers(subject.numbering), m_values(values),
          m_start(m_grammar.rightSide(acceptProduction)[0].next),
          m_types(m_grammar.symbols.size(), subject.isTyped ? "Unit" : "Runtime.Term"),
          m_alternatives(m_grammar.productions.size()) {}

    void write() {
        if (m_subject.isTyped) {
            findTypesAndAlternatives();
            addTypes();
            addActions();
        } else {
            addShapes();
        }
        std::string names;
        for (const SymbolId terminal : m_numbers.terminals()) {
            const bool isUnnamedEnd = terminal == symbolOf(endOfInput) &&
                                      m_subject.compilation.grammar.tokens[endOfInput].alias.empty();
            names += (isUnnamedEnd ? "end of input" : nameOf(terminal)) + '\n';
        }
        m_values.insert({{"terminalNames", textBlock(names)},
                         {"terminalCount", std::to_string(m_numbers.terminalCount())},
                         {"nonterminalCount", std::to_string(m_numbers.nonterminals().size())},
                         {"start", std::to_string(m_numbers.ofNonterminal(m_start))},
                         {"startType", m_types[m_start]},
                         {"token", m_subject.tokenType()}});
        addView();
    }

private:
    std::string nameOf(SymbolId symbol) const {
        std::string name = m_grammar.symbols[symbol].name;
        std::ranges::replace_if(name, [](char next) { return next == '\n' || next == '\t'; }, ' ');
        return name;
    }

    /// Such a grammar has no groups or repeats, so each alternative has become one production.
    void findTypesAndAlternatives() {
        const Grammar& written = m_subject.compilation.grammar;
        for (const SymbolId terminal : m_numbers.terminals()) {
            const std::string& type = m_subject.declaredToken(terminal).valueType;
            m_types[terminal] = type.empty() ? "Unit" : onOneLine(type);
        }
        IdVector<SymbolId, const Alternative*> next(m_grammar.symbols.size());
        for (const RuleId rule : written.rules.ids()) {
            m_types[m_grammar.symbolOfRule[rule]] = onOneLine(written.rules[rule].valueType);
            next[m_grammar.symbolOfRule[rule]] = written.rules[rule].alternatives.data();
        }
        for (const ProductionId production : IdRange<ProductionId>{1, m_grammar.productions.count()}) {
            m_alternatives[production] = next[m_grammar.productions[production].left]++;
        }
    }

    std::string typesOf(std::span<const SymbolId> symbols) const {
        std::vector<std::string> types;
        for (const SymbolId symbol : symbols) {
            types.push_back(m_types[symbol]);
        }
        return typeSearch(types, 0, "\n    ");
    }

    void addTypes() {
        std::string arms;
        std::string numbers;
        for (const SymbolId terminal : m_numbers.terminals()) {
            const Token& token = m_subject.declaredToken(terminal);
            // The end token's own number stays unused.
            if (terminal == symbolOf(endOfInput) || token.name != *m_subject.option("eof")) {
                const std::string number = std::to_string(m_numbers.of(terminal));
                arms += "  | " + m_subject.constructor(terminal, "payload") + " => ⟨" + number + ", " +
                        (token.valueType.empty() ? "()" : "payload") + ", Nat.le_of_ble_eq_true rfl⟩\n";
                numbers += "\n    | " + m_subject.constructor(terminal, "_") + " => " + number;
            }
        }
        m_values.insert({{"terminalTypes", typesOf(m_numbers.terminals())},
                         {"nonterminalTypes", typesOf(m_numbers.nonterminals())},
                         {"terminalArms", arms},
                         {"viewTerminalOf", "fun" + numbers},
                         {"eof", m_subject.constructor(symbolOf(endOfInput), "default")}});
    }

    std::string actionOf(ProductionId production, const std::string& name) const {
        const std::vector<Element>& elements = m_alternatives[production]->elements;
        const HostCode& code = elements.back().code;
        std::string type;
        std::string binders;
        for (const Element& element : std::span(elements).first(elements.size() - 1)) {
            const std::string span = element.label + "_span";
            const bool isBound = !element.label.empty() && element.label != "_";
            type += '(' + m_types[m_grammar.symbolFor(element)] + ") → Runtime.Span → ";
            binders += (isBound ? variableName(element.label) : "_") + ' ' +
                       (isBound && code.text.find(span) != std::string::npos ? span : "_") + ' ';
        }
        return "\ndef " + name + " : " + type + "Unit → (" + m_types[m_grammar.productions[production].left] +
               ") := fun " + binders + "_ =>" + pasted(code, m_subject.compilation.sources);
    }

    void addActions() {
        std::vector<std::string> names;
        for (const ProductionId production : m_numbers.rules()) {
            const std::string number = std::to_string(m_numbers.of(production));
            std::vector<std::string> right;
            for (const Item& item : m_grammar.rightSide(production)) {
                right.push_back(m_grammar.isToken(item.next)
                                    ? ".terminal " + std::to_string(m_numbers.of(item.next))
                                    : ".nonterminal " + std::to_string(m_numbers.ofNonterminal(item.next)));
            }
            m_values["actions"] += actionOf(production, "semanticAction" + number);
            m_values["rules"] +=
                "def rule" + number + " : Runtime.Rule SymbolValue := ⟨" +
                std::to_string(m_numbers.ofNonterminal(m_grammar.productions[production].left)) + ", [" +
                joined(right, ", ") + "], semanticAction" + std::to_string(names.size()) + "⟩\n";
            names.push_back((names.size() % 10 == 0 ? "\n    rule" : " rule") + number);
        }
        m_values["ruleNames"] = joined(names, ",");
    }

    std::string rowsOf(std::span<const ProductionId> productions) const {
        NumberRows rows;
        for (const ProductionId production : productions) {
            rows.add({m_numbers.ofNonterminal(m_grammar.productions[production].left)});
            for (const Item& item : m_grammar.rightSide(production)) {
                rows.add({m_numbers.of(item.next)});
            }
            rows.endRow();
        }
        return rows.literal();
    }

    void addShapes() {
        std::vector<std::string> names = m_grammar.shapeNames;
        NumberRows shapes;
        bool hasLabels = false;
        for (const ProductionId id : m_numbers.rules()) {
            const Production& production = m_grammar.productions[id];
            std::vector<ShapeStep> steps = production.shape;
            if (const Symbol& left = m_grammar.symbols[production.left]; steps.empty()) {
                steps = {{Children, 1},
                         {left.isHidden ? Splice : Named, static_cast<uint32_t>(names.size())}};
                names.push_back(left.name);
            }
            for (const ShapeStep& step : steps) {
                if (step.operation == Inner) {
                    throw Refusal{makeDiagnostic(problems::leanLacksInner, production.span)};
                }
                hasLabels |= step.operation == Field;
                shapes.add({static_cast<size_t>(step.operation), step.operand, step.count});
            }
            shapes.endRow();
        }
        NumberRows spellings;
        for (const std::string& name : names) {
            for (const char32_t character : toQString(name).toUcs4()) {
                spellings.add({character});
            }
            spellings.endRow();
        }
        m_values.insert({{"productions", rowsOf(m_numbers.rules())},
                         {"shapes", shapes.literal()},
                         {"hasLabels", hasLabels ? "true" : "false"},
                         {"shapeNames", spellings.literal()},
                         {"viewTerminalOf", "(·.kind.val)"}});
    }

    std::string symbolLines(std::span<const SymbolId> symbols, const std::string& lastName) const {
        std::string lines;
        for (const SymbolId symbol : symbols.first(symbols.size() - 1)) {
            lines += nameOf(symbol) + '\t' + m_types[symbol] + '\n';
        }
        return textBlock(lines + lastName + '\n');
    }

    void addView() {
        std::string labels;
        for (const ProductionId production : m_numbers.productions()) {
            if (const Alternative* alternative = m_alternatives[production]) {
                labels += onOneLine(alternative->elements.back().code.text);
                for (const Element& element : alternative->elements) {
                    labels += element.hasValue() ? '\t' + element.label : "";
                }
            }
            labels += '\n';
        }
        m_values.insert({{"viewTerminals", symbolLines(m_numbers.terminals(), "$")},
                         {"viewNonterminals", symbolLines(m_numbers.nonterminals(), "S'")},
                         {"viewProductions", rowsOf(m_numbers.productions())},
                         {"viewLabels", textBlock(labels)}});
    }

    const Subject& m_subject;
    const LoweredGrammar& m_grammar;
    const Numbering& m_numbers;
    TemplateValues& m_values;
    const SymbolId m_start;
    IdVector<SymbolId, std::string> m_types;
    IdVector<ProductionId, const Alternative*> m_alternatives;
};

} // namespace

const std::string* Subject::option(std::string_view name) const {
    return findExportOption(compilation.grammar, name);
}

std::string Subject::tokenType() const {
    return isTyped ? *option("tokentype")
                   : "(Runtime.Token " + std::to_string(numbering.terminalCount()) + ')';
}

const Token& Subject::declaredToken(SymbolId terminal) const {
    const auto& tokens = compilation.grammar.tokens;
    return terminal == symbolOf(endOfInput) ? *std::ranges::find(tokens, *option("eof"), &Token::name)
                                            : tokens.at(indexOf(terminal));
}

std::string Subject::constructor(SymbolId terminal, std::string_view payload) const {
    const Token& token = declaredToken(terminal);
    return '.' + token.name + (token.valueType.empty() ? "" : ' ' + std::string(payload));
}

void addGrammarValues(const Subject& subject, TemplateValues& values) {
    GrammarWriter(subject, values).write();
}

std::string tokenDeclaration(const Subject& subject) {
    std::string text = "inductive " + subject.tokenType() + " where\n";
    for (const Token& token : std::span(subject.compilation.grammar.tokens).subspan(1)) {
        text += "  | " + token.name +
                (token.valueType.empty() ? "\n" : " (payload : " + onOneLine(token.valueType) + ")\n");
    }
    return text + "  deriving Repr, BEq, Inhabited, DecidableEq\n";
}

} // namespace pw::lean
