#include "readers/hermes/hermes_rules.h"

#include "diagnostics/reading_problems_hermes.h"
#include "readers/hermes/hermes_empties.h"
#include "readers/hermes/hermes_expressions.h"
#include "readers/hermes/hermes_transforms.h"

#include <set>

namespace pw::hermes {
namespace {

void noteDialect(const Definition& definition, Dialect& dialect) {
    const auto note = [&](const Sequence& sequence) {
        for (const Item& item : sequence.items) {
            noteDialect(item, dialect);
        }
    };
    for (const WrittenAlternative& alternative : definition.alternatives) {
        note(alternative.head);
        if (alternative.tail) {
            note(*alternative.tail);
        }
    }
}

/// Returns the LL(1) rules, each once.
std::vector<RuleId> declare(std::span<const Definition> definitions, Symbols& symbols, Reporter& reporter) {
    std::vector<RuleId> plainRules;
    for (const Definition& definition : definitions) {
        const uint32_t known = symbols.grammar().rules.count();
        const RuleId rule = symbols.rule(definition.name, definition.span);
        const bool isNew = indexOf(rule) == known;
        if (isNew && !definition.isExpression) {
            plainRules.push_back(rule);
        } else if (!isNew && definition.isExpression) {
            reporter.reportClash(expressionRedefined, definition.span, symbols.grammar().rules[rule].span,
                                 {excerpt(definition.name)});
        }
    }
    return plainRules;
}

void addPlainRules(std::span<const Definition> definitions, Symbols& symbols, Macros& macros,
                   Reporter& reporter) {
    std::set<std::pair<RuleId, std::string>> keys;
    for (const Definition& definition : definitions) {
        const RuleId rule = symbols.rule(definition.name, definition.span);
        for (const WrittenAlternative& written : definition.alternatives) {
            if (written.head.isBlank()) {
                reporter.report(blankAlternative, written.head.span);
            } else if (keys.emplace(rule, written.head.items.empty() ? "" : written.head.key()).second) {
                Alternative alternative = alternativeOf(written.head, macros, reporter);
                symbols.grammar().rules[rule].alternatives.push_back(std::move(alternative));
            }
        }
    }
}

/// So that a rule whose every alternative was at fault is not called undefined as well.
void fillBareRules(std::span<const Definition> definitions, Symbols& symbols, Reporter& reporter) {
    for (const Definition& definition : definitions) {
        Rule& rule = symbols.grammar().rules[symbols.rule(definition.name, definition.span)];
        if (!rule.alternatives.empty()) {
            continue;
        }
        rule.alternatives.push_back({.span = definition.span});
        if (!definition.isFaulty) {
            reporter.report(noUsableAlternative, definition.span, {'$' + excerpt(definition.name)});
        }
    }
}

} // namespace

void addRules(std::vector<Definition> definitions, Symbols& symbols, Dialect& dialect, Reporter& reporter) {
    for (const Definition& definition : definitions) {
        noteDialect(definition, dialect);
    }
    // Expression parsers count as coming last, both for the start and for the numbers of macros.
    const auto parsers = std::ranges::stable_partition(
        definitions, [](const Definition& definition) { return !definition.isExpression; });
    const std::vector<RuleId> plainRules = declare(definitions, symbols, reporter);
    symbols.grammar().start = RuleId{0};

    Macros macros(symbols, dialect.isOld(), reporter);
    addPlainRules({definitions.begin(), parsers.begin()}, symbols, macros, reporter);
    addExpressionParsers(parsers, symbols, macros, reporter);
    fillBareRules(definitions, symbols, reporter);
    settleEmptyRules(symbols.grammar(), plainRules, dialect.isOld());
}

} // namespace pw::hermes
