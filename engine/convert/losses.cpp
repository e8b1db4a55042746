#include "convert/losses.h"

#include "diagnostics/conversion_problems.h"

namespace pw::convert {

using namespace problems;

void Losses::report(const Problem& problem, Span span, std::string subject) {
    if (!has(problem)) {
        Diagnostic& loss = m_diagnostics.report(problem, span, {m_notation});
        if (!subject.empty()) {
            loss.arguments.push_back(std::move(subject));
        }
    }
}

bool Losses::has(const Problem& problem) const {
    return std::ranges::count(m_diagnostics, &problem, &Diagnostic::problem) > 0;
}

void Losses::reportInAlternatives(const std::vector<Alternative>& alternatives, bool areOrdered) {
    for (const Alternative& alternative : alternatives) {
        if (alternative.shape) {
            report(losesShapes, alternative.span);
        }
        if (alternative.merges) {
            report(losesMerges, alternative.span);
        }
        if (alternative.operatorToken) {
            report(losesOperatorRanks, alternative.span);
        }
        if (areOrdered && alternatives.size() > 1) {
            report(losesOrder, alternative.span);
        }
    }
}

void Losses::reportInRule(const Rule& rule) {
    reportInAlternatives(rule.alternatives, rule.isOrdered);
    if (rule.isHidden || rule.collapsesWhenEmpty) {
        report(losesShapes, rule.span);
    }
    if (!rule.valueType.empty()) {
        report(losesTypes, rule.span);
    }
}

void Losses::reportBeyondProductions(const Grammar& grammar) {
    const Span start = startSpanOf(grammar);
    if (grammar.lexer) {
        const auto written = std::ranges::find(grammar.lexer->rules, false, &LexerRule::isImplicit);
        report(losesLexer, written == grammar.lexer->rules.end() ? start : written->span);
    }
    for (const Token& token : grammar.tokens) {
        if (!token.valueType.empty()) {
            report(losesTypes, token.span);
        }
        if (!token.includeDelimiters.empty()) {
            report(losesIncludes, token.span, token.name);
        }
    }
    for (const Rule& rule : grammar.rules) {
        reportInRule(rule);
    }
    forEachElement(grammar, [&](const Element& element) {
        reportInAlternatives(element.alternatives, element.isOrdered);
        if (element.kind == Element::Kind::Action) {
            report(losesHostCode, element.span);
        } else if (element.kind == Element::Kind::ErrorPoint || element.isRequired) {
            report(losesErrorPoints, element.span);
        }
    });
    for (const HostBlock& block : grammar.hostBlocks) {
        report(losesHostCode, block.code.span);
    }
    for (const auto& [name, value] : grammar.exportOptions) {
        report(losesExportOptions, start, name);
    }
    for (const RuleId rule : grammar.otherStarts) {
        if (rule != grammar.start) {
            report(losesStarts, grammar.rules[rule].span, grammar.rules[rule].name);
        }
    }
    if (grammar.whitespace) {
        report(losesWhitespace, grammar.whitespace->span);
    }
    for (const auto& [isUsed, problem] : {std::pair(grammar.acceptsPrefix, &losesPrefix),
                                          std::pair(grammar.nullEndsRepetition, &losesNullRepeats),
                                          std::pair(grammar.condensesByDefault, &losesShapes)}) {
        if (isUsed) {
            report(*problem, start);
        }
    }
}

Span startSpanOf(const Grammar& grammar) {
    return grammar.start ? grammar.rules[*grammar.start].span : Span{};
}

std::optional<Expectation> firstExpectation(const Grammar& grammar) {
    ExpectedConflicts first = grammar.expected;
    for (const Rule& rule : grammar.rules) {
        for (const Alternative& alternative : rule.alternatives) {
            first = first.isDeclared() ? first : alternative.expected;
        }
    }
    return first.shiftReduce ? first.shiftReduce : first.reduceReduce;
}

bool dependsOnRuleOrder(const Grammar& grammar) {
    return !grammar.method.isTopDown() && (!grammar.conflictsAreErrors || firstExpectation(grammar) ||
                                           grammar.method.algorithm == Algorithm::Glr);
}

} // namespace pw::convert
