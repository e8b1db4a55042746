#include "convert/pwg_rule_writer.h"

#include "diagnostics/conversion_problems.h"
#include "text/composing.h"

#include <set>

namespace pw::convert {
namespace {

using Labels = std::set<std::string_view>;

std::string shapeText(const Shape& shape, const Labels& visible) {
    Words parts;
    if (shape.kind == Shape::Kind::Named) {
        parts.push_back(nameText(shape.text));
    }
    for (const Shape& part : shape.parts) {
        parts.push_back(shapeText(part, visible));
    }
    const std::string inner = joined(parts, ", ");
    switch (shape.kind) {
    case Shape::Kind::Label:
        return visible.contains(shape.text) ? nameText(shape.text) : "null";
    case Shape::Kind::Node:
        return nameText(shape.text) + '(' + inner + ')';
    case Shape::Kind::List:
        return '[' + inner + ']';
    case Shape::Kind::Splice:
        return "..." + inner;
    case Shape::Kind::Text:
        return quotedIn(shape.text, '"');
    case Shape::Kind::Null:
        return "null";
    case Shape::Kind::Inner:
        return "%inner(" + quotedIn(shape.text, '"') + ')';
    case Shape::Kind::Field:
        return nameText(shape.text) + '=' + inner;
    default:
        return std::string(
                   std::ranges::find(pwg::shapeFunctions, shape.kind, &pwg::ShapeFunction::kind)->word) +
               '(' + inner + ')';
    }
}

void append(Words& words, Words more) {
    std::ranges::move(more, std::back_inserter(words));
}

/// Gives words, between which a line may break. `taken` holds the labels that are in use around them.
class ElementWriter {
public:
    ElementWriter(const PwgNames& names, Losses& losses) : m_names(names), m_losses(losses) {}

    AlternativeText write(const Alternative& alternative, Labels& taken) {
        AlternativeText text{write(alternative.elements, taken)};
        if (text.words.empty()) {
            text.words.emplace_back("%empty");
        }
        if (alternative.precedenceToken) {
            text.words.push_back("%prec " + m_names.tokens[*alternative.precedenceToken]);
        }
        if (alternative.operatorToken) {
            text.words.push_back("%operator " + m_names.tokens[*alternative.operatorToken]);
        }
        if (alternative.rank != 0) {
            text.words.push_back("%dprec " + std::to_string(alternative.rank));
        }
        if (alternative.merges) {
            text.words.emplace_back("%merge");
        }
        append(text.words, expectationsOf(alternative.expected));
        text.arrow = alternative.shape ? "-> " + shapeText(*alternative.shape, taken) : "";
        return text;
    }

private:
    Words write(const std::vector<Element>& elements, Labels& taken) {
        Words words;
        for (const Element& element : elements) {
            append(words, write(element, taken));
        }
        return words;
    }

    Words write(const Element& element, Labels& taken) {
        const bool hasLabel = !element.label.empty() && taken.insert(element.label).second;
        if (!element.label.empty() && !hasLabel) {
            m_losses.report(problems::losesLabel, element.span, element.label);
        }
        Labels inRepeat;
        Words words = writeOnce(element, element.isList() ? inRepeat : taken);
        if (element.isList() && !element.separator.empty()) {
            words.front().insert(0, element.mayBeAbsent() ? "list(" : "list1(");
            words.back() += ',';
            inRepeat.clear();
            append(words, write(element.separator, inRepeat));
            words.back() += ')';
        } else if (element.repeat != Element::Repeat::Once) {
            if (!element.hasValue()) {
                words = {'(' + words.front() + ')'};
            }
            words.back() += element.isList() ? (element.mayBeAbsent() ? '*' : '+') : '?';
        }
        words.front().insert(0, hasLabel ? nameText(element.label) + '=' : "");
        return words;
    }

    Words writeOnce(const Element& element, Labels& taken) {
        if (!element.hasValue()) {
            return {element.kind == Element::Kind::Action ? codeText(element.code) : "!"};
        }
        if (element.kind != Element::Kind::Group) {
            return {(element.isRequired ? "^" : "") + m_names.of(element)};
        }
        Words words;
        // Only one alternative is taken, so they may share labels.
        Labels ofAll;
        for (const Alternative& alternative : element.alternatives) {
            Labels own = taken;
            AlternativeText text = write(alternative, own);
            ofAll.merge(own);
            text.words.front().insert(0, words.empty() ? "(" : element.isOrdered ? "|> " : "| ");
            append(words, std::move(text.words));
            append(words, text.arrow.empty() ? Words() : Words{text.arrow});
        }
        taken.merge(ofAll);
        words.back() += ')';
        return words;
    }

    const PwgNames& m_names;
    Losses& m_losses;
};

} // namespace

std::string ruleText(const Grammar& grammar, RuleId rule, std::span<const Alternative> alternatives,
                     const PwgNames& names, Losses& losses) {
    std::vector<AlternativeText> texts;
    for (const Alternative& alternative : alternatives) {
        Labels taken;
        texts.push_back(ElementWriter(names, losses).write(alternative, taken));
    }
    return alignedRule(names.rules[rule], texts, {":", grammar.rules[rule].isOrdered ? "|>" : "|", ";"});
}

std::string alternativeText(const Alternative& alternative, const PwgNames& names) {
    Diagnostics unwanted;
    Losses losses("pwg", unwanted);
    Labels taken;
    const AlternativeText text = ElementWriter(names, losses).write(alternative, taken);
    return joined(text.words, " ") + (text.arrow.empty() ? "" : ' ' + text.arrow);
}

} // namespace pw::convert
