#include "readers/pwg/pwg_checks.h"

#include "diagnostics/reading_problems_pwg.h"

namespace pw::pwg {
namespace {

constexpr const char* contextualLexer = "%lexer contextual";

void checkPattern(const LexerRule& rule, const Patterns& patterns, Reporter& reporter) {
    if (!rule.pattern) {
        if (rule.trailing || rule.firstBytes || rule.onlyAtLineStart || rule.isNonGreedy) {
            reporter.report(reading::conditionOnEnd, rule.span);
        }
    } else if (rule.trailing && !patterns[*rule.pattern].hasFixedLength() &&
               !patterns[*rule.trailing].hasFixedLength()) {
        reporter.report(reading::varyingContext, rule.span);
    }
    const uint32_t captureCount = rule.pattern ? patterns[*rule.pattern].captureCount : 0;
    for (const Emission& emission : rule.emissions) {
        if (emission.capture != Emission::noText && emission.capture > captureCount) {
            reporter.report(reading::emitsMissingGroup, rule.span, {std::to_string(emission.capture)});
        }
    }
}

void checkContextual(const LexerSpec& lexer, Reporter& reporter) {
    if (lexer.modes.size() > 1 || lexer.modes[initialMode].mayEndAnywhere) {
        reporter.report(reading::incompatible, lexer.modes.back().span, {"%mode", contextualLexer});
        return;
    }
    for (const LexerRule& rule : lexer.rules) {
        if (!rule.modeChanges.empty() || !rule.emissions.empty()) {
            reporter.report(reading::incompatible, rule.span, {"->", contextualLexer});
        } else if (!rule.pattern) {
            reporter.report(reading::incompatible, rule.span, {"<<EOF>>", contextualLexer});
        }
    }
}

void checkSymbols(const Grammar& grammar, Reporter& reporter) {
    for (const Token& token : grammar.tokens) {
        if (!token.includeDelimiters.empty() && grammar.isContextual()) {
            reporter.report(reading::incompatible, token.span, {"includes", contextualLexer});
        } else if (!token.includeDelimiters.empty() && !grammar.lexer) {
            reporter.report(reading::needsSetting, token.span, {"includes", "%lexer"});
        }
    }
    if (grammar.errorToken == endOfInput) {
        reporter.report(reading::incompatible, grammar.tokens[endOfInput].span, {"error", "end"});
    }
    for (const RuleId id : grammar.rules.ids()) {
        if (grammar.rules[id].isHidden && grammar.isStart(id)) {
            reporter.report(reading::hiddenStart, grammar.rules[id].span, {grammar.rules[id].name});
        }
    }
    forEachElement(grammar, [&](const Element& element) {
        if (element.isRequired && element.kind == Element::Kind::Rule &&
            !grammar.rules[element.rule].alternatives.empty()) {
            reporter.report(reading::notAToken, element.span, {grammar.rules[element.rule].name});
        }
    });
}

} // namespace

void checkCombinations(const Grammar& grammar, Reporter& reporter) {
    checkSymbols(grammar, reporter);
    if (grammar.whitespace && !grammar.isContextual()) {
        reporter.report(reading::needsSetting, grammar.whitespace->span, {"%whitespace", contextualLexer});
    }
    if (!grammar.lexer) {
        return;
    }
    for (const LexerRule& rule : grammar.lexer->rules) {
        checkPattern(rule, grammar.lexer->patterns, reporter);
    }
    if (grammar.isContextual()) {
        checkContextual(*grammar.lexer, reporter);
    }
}

} // namespace pw::pwg
