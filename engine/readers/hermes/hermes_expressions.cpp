#include "readers/hermes/hermes_expressions.h"

#include "diagnostics/reading_problems_hermes.h"
#include "readers/hermes/hermes_transforms.h"

#include <map>
#include <set>

namespace pw::hermes {
namespace {

using Binding = Marker::Binding;

/// Operators have the odd levels, so that an operand can be parsed between two of them.
uint32_t operatorLevel(Marker marker) {
    return (2 * marker.power) + 1;
}

uint32_t operandLevel(Marker marker) {
    return marker.binding == Binding::Right ? operatorLevel(marker) - 1 : operatorLevel(marker) + 1;
}

Associativity associativityOf(Marker marker) {
    return marker.binding == Binding::Right ? Associativity::Right : Associativity::Left;
}

/// One expression parser. Each alternative is a head, which is an operand, or a tail, which continues one.
class ExpressionParser {
public:
    ExpressionParser(const Definition& definition, Symbols& symbols, Macros& macros, Reporter& reporter)
        : m_name(definition.name), m_symbols(symbols), m_macros(macros), m_reporter(reporter),
          m_rule(symbols.rule(definition.name, definition.span)) {
        for (const WrittenAlternative& alternative : definition.alternatives) {
            add(alternative);
        }
    }

    /// If not, every operator is always taken, and any precedence will do.
    bool needsLevels() const {
        return std::ranges::any_of(
            m_forms, [&](const Form& form) { return form.marker.power > 0 && endsWithOperand(form); });
    }

    void finish() {
        std::map<uint32_t, std::set<Associativity>> associativities;
        for (const Form& form : m_forms) {
            if (form.isTail) {
                const Element& symbol = form.alternative.elements[1];
                std::optional<Precedence>& precedence = m_symbols.grammar().tokens[symbol.token].precedence;
                precedence = precedence.value_or(
                    Precedence{operatorLevel(form.marker), associativityOf(form.marker), symbol.span});
                associativities[operatorLevel(form.marker)].insert(precedence->associativity);
            }
        }
        const bool isOrdered = needsLevels();
        for (Form& form : m_forms) {
            setPrecedence(form, isOrdered, associativities[operatorLevel(form.marker)]);
            m_symbols.grammar().rules[m_rule].alternatives.push_back(std::move(form.alternative));
        }
    }

private:
    struct Form {
        Alternative alternative;
        Marker marker;
        bool isTail = false;
    };

    bool isOperand(const Item& item) const { return item.isNonterminal(m_name); }

    bool endsWithOperand(const Form& form) const {
        const std::vector<Element>& elements = form.alternative.elements;
        return !elements.empty() && elements.back().kind == Element::Kind::Rule &&
               elements.back().rule == m_rule;
    }

    /// Whether the items from `first` on are just a terminal and an operand.
    bool isOperation(const std::vector<Item>& items, size_t first) const {
        return items.size() == first + 2 && items[first].type == Item::Type::Terminal &&
               isOperand(items.back());
    }

    void add(const WrittenAlternative& written) {
        const Sequence& head = written.head;
        const bool continuesOperand = !head.items.empty() && isOperand(head.items.front());
        if (written.tail) {
            addPivoted(head, *written.tail, written.marker);
        } else if (head.isBlank()) {
            m_reporter.report(blankAlternative, head.span);
        } else if (!continuesOperand) {
            const bool isPrefix = isOperation(head.items, 0) && written.marker.binding == Binding::Unary;
            addHead(head, isPrefix ? written.marker : Marker{});
        } else if (isOperation(head.items, 1)) {
            addTail(head, written.marker, nullptr);
        } else {
            reportMissingPivot(head);
        }
    }

    void reportMissingPivot(const Sequence& head) {
        const uint32_t end = head.items.front().span.end;
        Diagnostic& diagnostic = m_reporter.report(missingPivot, head.span, {excerpt(m_name)});
        if (head.items.size() > 1) {
            diagnostic.fix = Replacement{{end, end}, " <=>"};
        }
    }

    void addPivoted(const Sequence& head, Sequence tail, Marker marker) {
        if (head.items.empty() || (head.items.size() > 1 && isOperand(head.items.front()))) {
            m_reporter.report(expectedOperand, head.span, {excerpt(m_name)});
            return;
        }
        if (!isOperand(head.items.front())) {
            addHead(head, {});
        }
        if (tail.items.empty() || tail.items.front().type != Item::Type::Terminal) {
            m_reporter.report(expectedOperator, tail.span);
            return;
        }
        tail.items.insert(tail.items.begin(),
                          {.type = Item::Type::Nonterminal, .name = m_name, .text = "$", .span = head.span});
        tail.span.begin = head.span.begin;
        addTail(tail, marker, isOperand(head.items.front()) ? nullptr : &head);
    }

    void addHead(Sequence head, Marker marker) {
        const bool isOneToken = head.items.size() == 1 && head.items.front().type == Item::Type::Terminal;
        if (isOneToken && !head.transform.node.empty() && !head.transform.references.empty()) {
            m_reporter.report(transformIgnored, head.transform.span, {excerpt(head.transform.node)});
            head.transform = {};
        }
        if (m_keys.insert(head.key()).second) {
            m_forms.push_back({alternativeOf(head, m_macros, m_reporter), marker});
        }
    }

    void addTail(const Sequence& whole, Marker marker, const Sequence* head) {
        Alternative alternative = alternativeOf(whole, m_macros, m_reporter, head);
        for (const Item& item : head == nullptr ? std::span<const Item>() : head->items) {
            alternative.writtenOperand.push_back(m_macros.elementOf(item));
        }
        if (marker.power == 0 || marker.binding == Binding::Unary) {
            m_reporter.report(powerlessOperator, whole.items[1].span, {excerpt(whole.items[1].name)});
        } else if (m_keys.insert(whole.key()).second) {
            m_forms.push_back({std::move(alternative), marker, true});
        }
    }

    /// `peers` are the associativities of the operators that share the form's power.
    void setPrecedence(Form& form, bool isOrdered, const std::set<Associativity>& peers) {
        Alternative& alternative = form.alternative;
        bool isOperatorsOwn = false;
        if (form.isTail) {
            const Element& symbol = alternative.elements[1];
            const uint32_t level = operatorLevel(form.marker);
            const bool hasOwnLevel = m_symbols.grammar().tokens[symbol.token].precedence->level == level;
            if (isOrdered && !hasOwnLevel) {
                alternative.operatorToken = m_symbols.levelToken(level, symbol.span);
            }
            isOperatorsOwn = hasOwnLevel && peers == std::set{associativityOf(form.marker)};
        }
        if (endsWithOperand(form)) {
            alternative.precedenceToken =
                isOperatorsOwn ? alternative.elements[1].token
                               : m_symbols.levelToken(operandLevel(form.marker), alternative.span);
        }
    }

    std::string m_name;
    Symbols& m_symbols;
    Macros& m_macros;
    Reporter& m_reporter;
    RuleId m_rule;
    std::vector<Form> m_forms;
    std::set<std::string> m_keys;
};

} // namespace

void addExpressionParsers(std::span<const Definition> parsers, Symbols& symbols, Macros& macros,
                          Reporter& reporter) {
    std::vector<ExpressionParser> later;
    for (const Definition& definition : parsers) {
        // A token has one precedence, so an operator that parsers share takes it from one that needs it.
        if (ExpressionParser parser(definition, symbols, macros, reporter); parser.needsLevels()) {
            parser.finish();
        } else {
            later.push_back(std::move(parser));
        }
    }
    for (ExpressionParser& parser : later) {
        parser.finish();
    }
}

} // namespace pw::hermes
