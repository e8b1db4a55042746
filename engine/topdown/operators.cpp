#include "topdown/operators.h"

namespace pw {
namespace {

bool isPlain(const Element& element, Element::Kind kind) {
    return element.kind == kind && element.repeat == Element::Repeat::Once;
}

} // namespace

std::vector<TokenId> operatorsOf(const Grammar& grammar, RuleId rule, const Alternative& alternative) {
    const std::vector<Element>& elements = alternative.elements;
    if (elements.size() < 2 || !isPlain(elements[0], Element::Kind::Rule) || elements[0].rule != rule) {
        return {};
    }
    std::vector<TokenId> tokens;
    if (isPlain(elements[1], Element::Kind::Token)) {
        tokens.push_back(elements[1].token);
    } else if (isPlain(elements[1], Element::Kind::Group)) {
        for (const Alternative& one : elements[1].alternatives) {
            if (one.elements.empty() || !isPlain(one.elements[0], Element::Kind::Token)) {
                return {};
            }
            tokens.push_back(one.elements[0].token);
        }
    }
    const bool shareALevel = std::ranges::all_of(tokens, [&](TokenId token) {
        const std::optional<Precedence>& precedence = grammar.tokens[token].precedence;
        return precedence && precedence->level == grammar.tokens[tokens[0]].precedence->level;
    });
    return shareALevel ? tokens : std::vector<TokenId>();
}

std::optional<Precedence> operandPrecedence(const Grammar& grammar, RuleId rule,
                                            const Alternative& alternative) {
    std::optional<TokenId> token;
    if (grammar.usesLastTokenPrecedence) {
        forEachElement(alternative.elements, [&](const Element& element) {
            token = element.kind == Element::Kind::Token ? element.token : token;
        });
    } else if (const std::vector<TokenId> operators = operatorsOf(grammar, rule, alternative);
               !operators.empty()) {
        token = operators[0];
    }
    token = alternative.precedenceToken ? alternative.precedenceToken : token;
    return token ? grammar.tokens[*token].precedence : std::nullopt;
}

uint32_t operandLevel(const Grammar& grammar, RuleId rule, const Alternative& alternative) {
    const std::optional<Precedence> precedence = operandPrecedence(grammar, rule, alternative);
    if (!precedence) {
        return 0;
    }
    const bool nestsRightwards = precedence->associativity == Associativity::Right ||
                                 precedence->associativity == Associativity::Unspecified;
    return bindingLevel(*precedence) - (nestsRightwards ? 1 : 0);
}

} // namespace pw
