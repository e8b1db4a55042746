#include "grammar/notation.h"

namespace pw {
namespace {

/// A group's text stops at the first element that would start past this many bytes.
constexpr size_t longestGroup = 40;

void appendOnce(std::string& text, const Grammar& grammar, const Element& element);

/// Returns whether all of them fitted.
bool appendElements(std::string& text, const Grammar& grammar, const std::vector<Element>& elements) {
    for (const Element& element : elements) {
        text += &element == elements.data() ? "" : " ";
        if (text.size() > longestGroup) {
            text += "…";
            return false;
        }
        appendOnce(text, grammar, element);
        constexpr std::array suffixes{"", "?", "*", "+"};
        text += suffixes[static_cast<size_t>(element.repeat)];
    }
    return true;
}

void appendOnce(std::string& text, const Grammar& grammar, const Element& element) {
    switch (element.kind) {
    case Element::Kind::Token:
        text += grammar.tokens[element.token].displayName();
        return;
    case Element::Kind::Rule:
        text += grammar.rules[element.rule].name;
        return;
    case Element::Kind::Action:
        text += "{…}";
        return;
    case Element::Kind::ErrorPoint:
        text += '!';
        return;
    case Element::Kind::Group:
        break;
    }
    text += '(';
    for (const Alternative& alternative : element.alternatives) {
        text += &alternative == element.alternatives.data() ? "" : " | ";
        if (!appendElements(text, grammar, alternative.elements)) {
            break;
        }
    }
    text += ')';
}

} // namespace

std::string repetitionText(const Grammar& grammar, const Element& element) {
    std::string text;
    appendOnce(text, grammar, element);
    if (element.separator.empty()) {
        return text + '+';
    }
    std::string separator;
    appendElements(separator, grammar, element.separator);
    return "list1(" + text + ", " + separator + ')';
}

} // namespace pw
