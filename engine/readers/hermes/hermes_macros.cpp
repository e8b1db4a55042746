#include "readers/hermes/hermes_macros.h"

#include "diagnostics/reading_problems_hermes.h"

#include <array>

namespace pw::hermes {
namespace {

/// A list's least members are written out one by one.
constexpr uint32_t largestMinimum = 1000;

enum class Dialects : uint8_t { Both, Old, New };

struct Form {
    std::string_view name;
    /// A letter for each: `s` a symbol, `-` null, `n` a number.
    std::string_view arguments;
    Dialects dialects;
    std::string_view usage;
};

constexpr std::array forms{
    Form{"optional", "s", Dialects::Both, "optional(x)"},
    Form{"list", "s", Dialects::Both, "list(x)"},
    Form{"list", "ss", Dialects::Both, "list(x, :separator)"},
    Form{"list", "s-", Dialects::New, "list(x, null)"},
    Form{"list", "ssn", Dialects::New, "list(x, :separator, n)"},
    Form{"list", "s-n", Dialects::New, "list(x, null, n)"},
    Form{"mlist", "sn", Dialects::Old, "mlist(x, n)"},
    Form{"mslist", "ssn", Dialects::Old, "mslist(x, :separator, n)"},
    Form{"tlist", "ss", Dialects::Both, "tlist(x, :terminator)"},
    Form{"tlist", "ssn", Dialects::New, "tlist(x, :terminator, n)"},
    Form{"otlist", "ss", Dialects::Both, "otlist(x, :terminator)"},
    Form{"otlist", "ssn", Dialects::Both, "otlist(x, :terminator, n)"},
};

bool isSymbol(const Item& item) {
    return item.type == Item::Type::Nonterminal ||
           (item.type == Item::Type::Terminal && item.name != "_empty");
}

const Form* formOf(const Item& macro) {
    std::string arguments;
    for (const Item& argument : macro.arguments) {
        const char other = isSymbol(argument) ? 's' : '?';
        const char word = argument.type == Item::Type::Null ? '-' : other;
        arguments += argument.type == Item::Type::Count ? 'n' : word;
    }
    const auto* found = std::ranges::find_if(
        forms, [&](const Form& form) { return form.name == macro.name && form.arguments == arguments; });
    return found == forms.end() ? nullptr : found;
}

void reportMisuse(const Item& macro, Reporter& reporter) {
    std::string usages;
    for (const Form& form : forms) {
        if (form.name == macro.name) {
            usages.append(usages.empty() ? "" : ", ").append(form.usage);
        }
    }
    reporter.report(usages.empty() ? unknownMacro : macroArguments, macro.span,
                    {usages.empty() ? excerpt(macro.name) : usages});
}

/// An alternative whose value is a list.
class ListAlternative {
public:
    explicit ListAlternative(Span span)
        : m_alternative{.shape = Shape{.kind = Shape::Kind::List, .span = span}, .span = span} {}

    ListAlternative& member(Element element) {
        m_alternative.shape->parts.push_back(labelled(std::move(element)));
        return *this;
    }
    ListAlternative& members(Element list) {
        m_alternative.shape->parts.push_back(
            {.kind = Shape::Kind::Splice, .parts = {labelled(std::move(list))}, .span = m_alternative.span});
        return *this;
    }
    ListAlternative& punctuation(const std::optional<Element>& element, bool isMember = false) {
        if (element && isMember) {
            member(*element);
        } else if (element) {
            m_alternative.elements.push_back(*element);
        }
        return *this;
    }
    Alternative take() { return std::move(m_alternative); }

private:
    Shape labelled(Element element) {
        element.label = "item" + std::to_string(m_alternative.elements.size());
        m_alternative.elements.push_back(std::move(element));
        return {.kind = Shape::Kind::Label,
                .text = m_alternative.elements.back().label,
                .span = m_alternative.span};
    }

    Alternative m_alternative;
};

/// Writes the rules of one macro.
class Expander {
public:
    struct Arguments {
        Element member;
        /// A separator or a terminator.
        std::optional<Element> mark;
        uint32_t least = 0;
    };

    Expander(Symbols& symbols, uint32_t& ruleCount, Span span, Arguments arguments)
        : m_symbols(symbols), m_ruleCount(ruleCount), m_span(span), m_member(std::move(arguments.member)),
          m_mark(std::move(arguments.mark)), m_least(arguments.least), m_whole(nextRule()) {}

    RuleId whole() const { return m_whole.rule; }

    void writeOptional() {
        m_member.label = "item0";
        Rule& rule = ruleOf(m_whole);
        rule.alternatives = {
            {.elements = {m_member},
             .shape = Shape{.kind = Shape::Kind::Label, .text = m_member.label, .span = m_span},
             .span = m_span},
            {.shape = Shape{.kind = Shape::Kind::Null, .span = m_span}, .span = m_span}};
        rule.collapsesWhenEmpty = true;
    }

    void writeOld(std::string_view macro) {
        if (macro == "tlist" || (macro == "list" && !m_mark)) {
            define(m_whole, list().member(m_member).punctuation(m_mark).members(m_whole), true);
            return;
        }
        const bool keepsMarks = macro == "mslist";
        const Element rest = nextRule();
        define(m_whole, firstMembers(keepsMarks).members(rest), m_least == 0);
        if (macro == "otlist") {
            writeRestWithOptionalEnd(rest, nextRule());
        } else {
            define(rest, list().punctuation(m_mark, keepsMarks).member(m_member).members(rest), true);
        }
    }

    void writeNew(std::string_view macro) {
        if (macro == "list" && m_mark) {
            // With one token of lookahead, no loop can say that a separator may also come last.
            const Element rest = hiddenRule("_rest");
            define(m_whole, firstMembers(false).members(rest), m_least == 0);
            writeRestWithOptionalEnd(rest, hiddenRule("_more"));
            return;
        }
        ListAlternative all = list();
        for (uint32_t count = 0; count < m_least; ++count) {
            all.member(m_member).punctuation(m_mark);
        }
        Element loop = m_mark ? terminatedMember() : m_member;
        loop.repeat = Element::Repeat::ZeroOrMore;
        define(m_whole, all.members(std::move(loop)), false);
    }

private:
    ListAlternative list() const { return ListAlternative(m_span); }
    Rule& ruleOf(const Element& element) { return m_symbols.grammar().rules[element.rule]; }

    Element ruleNamed(const std::string& name) {
        return {.kind = Element::Kind::Rule, .rule = m_symbols.rule(name, m_span), .span = m_span};
    }
    Element nextRule() { return ruleNamed("_gen" + std::to_string(m_ruleCount++)); }
    Element hiddenRule(const char* suffix) {
        Element element = ruleNamed(ruleOf(m_whole).name + suffix);
        ruleOf(element).isHidden = true;
        return element;
    }

    void define(const Element& rule, ListAlternative& alternative, bool mayBeEmpty) {
        ruleOf(rule).alternatives.push_back(alternative.take());
        if (mayBeEmpty) {
            ruleOf(rule).alternatives.push_back(list().take());
        }
    }

    ListAlternative firstMembers(bool keepsMarks) const {
        ListAlternative first = list();
        first.member(m_member);
        for (uint32_t count = 1; count < m_least; ++count) {
            first.punctuation(m_mark, keepsMarks).member(m_member);
        }
        return first;
    }

    void writeRestWithOptionalEnd(const Element& rest, const Element& afterMark) {
        define(rest, list().punctuation(m_mark).members(afterMark), true);
        define(afterMark, list().member(m_member).members(rest), true);
    }

    Element terminatedMember() const {
        Alternative pair = list().member(m_member).punctuation(m_mark).take();
        pair.elements.front().label = "member";
        pair.shape = {.kind = Shape::Kind::Label, .text = "member", .span = m_span};
        return {.kind = Element::Kind::Group, .alternatives = {std::move(pair)}, .span = m_span};
    }

    Symbols& m_symbols;
    uint32_t& m_ruleCount;
    Span m_span;
    Element m_member;
    std::optional<Element> m_mark;
    uint32_t m_least;
    Element m_whole;
};

} // namespace

void noteDialect(const Item& item, Dialect& dialect) {
    const Form* form = item.type == Item::Type::Macro ? formOf(item) : nullptr;
    if (form != nullptr && form->dialects == Dialects::Old) {
        dialect.requireOld(form->usage, item.span);
    } else if (form != nullptr && form->dialects == Dialects::New) {
        dialect.requireNew(form->usage, item.span);
    }
}

Element Macros::elementOf(const Item& item) {
    if (item.type != Item::Type::Macro) {
        return symbolOf(item);
    }
    if (formOf(item) == nullptr) {
        reportMisuse(item, m_reporter);
        return {.kind = Element::Kind::Group, .alternatives = {{.span = item.span}}, .span = item.span};
    }
    const auto [entry, isNew] = m_expanded.try_emplace(item.text);
    if (isNew) {
        entry->second = expand(item);
    }
    return {.kind = Element::Kind::Rule, .rule = entry->second, .span = item.span};
}

Element Macros::symbolOf(const Item& item) {
    if (item.type == Item::Type::Terminal) {
        return {
            .kind = Element::Kind::Token, .token = m_symbols.token(item.name, item.span), .span = item.span};
    }
    return {.kind = Element::Kind::Rule, .rule = m_symbols.rule(item.name, item.span), .span = item.span};
}

RuleId Macros::expand(const Item& macro) {
    Expander::Arguments arguments{.member = symbolOf(macro.arguments.front())};
    if (macro.arguments.size() > 1 && isSymbol(macro.arguments[1])) {
        arguments.mark = symbolOf(macro.arguments[1]);
    }
    if (const Item& last = macro.arguments.back(); last.count > largestMinimum) {
        m_reporter.report(reading::numberTooLarge, last.span, {last.text, std::to_string(largestMinimum)});
    } else {
        arguments.least = last.count;
    }
    Expander expander(m_symbols, m_ruleCount, macro.span, std::move(arguments));
    if (macro.name == "optional") {
        expander.writeOptional();
    } else if (m_isOld) {
        expander.writeOld(macro.name);
    } else {
        expander.writeNew(macro.name);
    }
    return expander.whole();
}

} // namespace pw::hermes
