#include "explain/explanation_wording.h"

#include "diagnostics/explain_problems.h"
#include "explain/trials.h"
#include "text/line_ends.h"

namespace pw {
namespace {

constexpr size_t mostTokensNamed = 6;

} // namespace

std::string_view nameOf(ConflictKind kind) {
    constexpr std::array<std::string_view, 4> names{"ambiguity", "merging", "lookahead", "undecided"};
    return names[static_cast<size_t>(kind)];
}

Remark causeOf(const LoweredGrammar& grammar, const Explanation& explanation, const ConflictGroup& group) {
    const ExplainedConflict& conflict = explanation.conflicts[group.conflicts.front()];
    const ProductionId production = conflict.actions.back().production;
    const Span span = grammar.productions[production].span;
    const std::string tokens = namesOf(grammar, group.tokens, mostTokensNamed);
    switch (group.cause) {
    case ConflictGroup::Cause::Operators:
        return {&problems::causeOperators,
                span,
                {tokens, grammar.symbols[grammar.rightSide(production).back().next].name}};
    case ConflictGroup::Cause::DanglingTail:
        return {&problems::causeDangling, span, {tokens, grammar.productionText(production)}};
    case ConflictGroup::Cause::EndOrGoOn:
        if (group.junction && group.reductions.size() > 1) {
            return {&problems::causeJunction,
                    grammar.productions[*group.junction].span,
                    {tokens, grammar.productionText(*group.junction)}};
        }
        return {&problems::causeEndOrGoOn, span, {tokens, grammar.productionText(production)}};
    case ConflictGroup::Cause::TwoRules:
        break;
    }
    const ProductionId rival = conflict.actions[conflict.actions.size() - 2].production;
    return {
        &problems::causeTwoRules, span, {grammar.productionText(rival), grammar.productionText(production)}};
}

Remark verdictOf(const ExplainedConflict& conflict) {
    constexpr std::array verdicts{&problems::kindAmbiguity, &problems::kindMerging, &problems::kindLookahead,
                                  &problems::kindUndecided};
    // GLR forks on LALR's tables, and it is those that look further.
    Method remedy = conflict.remedy;
    remedy.algorithm = remedy.algorithm == Algorithm::Glr ? Algorithm::Lalr : remedy.algorithm;
    return {verdicts[static_cast<size_t>(conflict.kind)],
            {},
            {titleOf(remedy), std::to_string(conflict.remedy.lookahead)}};
}

Remark labelOf(const LoweredGrammar& grammar, Action action, SymbolId token) {
    if (action.kind == Action::Kind::Shift) {
        return {&problems::actionShift, grammar.symbols[token].span, {grammar.symbols[token].name}};
    }
    return {&problems::actionReduce,
            grammar.productions[action.production].span,
            {grammar.productionText(action.production)}};
}

std::vector<Remark> effectRemarks(const ConflictFix& fix) {
    constexpr std::array wordings{&problems::nowRejected, &problems::nowAccepted, &problems::otherTree,
                                  &problems::stillRejected};
    std::vector<Remark> remarks;
    if (fix.keepsParser) {
        remarks.push_back({&problems::parserKept});
    } else if (fix.searchedLength) {
        remarks.push_back({&problems::noChangeFound, {}, {std::to_string(*fix.searchedLength)}});
    }
    for (const auto& [kind, example] : fix.consequences) {
        remarks.push_back({wordings[static_cast<size_t>(kind)], {}, {example.marked()}});
    }
    return remarks;
}

std::pair<std::string, std::string> labelOf(const LoweredGrammar& grammar, const OutlineNode& node,
                                            const SpelledInput& example) {
    const std::string& name = grammar.symbols[node.symbol].name;
    if (node.isUnfolded) {
        return {name, {}};
    }
    SpelledInput part;
    if (node.tokens.size() > 0) {
        const uint32_t begin = example.spans[node.tokens.begin].begin;
        part.text = example.text.substr(begin, example.spans[node.tokens.end - 1].end - begin);
    }
    const std::string text = part.marked();
    const bool isQuoted = name.size() == text.size() + 2 && name.substr(1, text.size()) == text;
    return {name, text == name || isQuoted ? "" : text};
}

std::vector<ChangedLine> changedLines(const Compilation& compilation, const Replacements& edits) {
    Sources result;
    result.add({{}, replaced(grammarTextOf(compilation), edits)});
    std::vector<ChangedLine> lines;
    int64_t growth = 0;
    for (const Replacement& edit : edits) {
        for (size_t at = 0; at < edit.text.size(); ++at) {
            const Location place = result.locate(static_cast<uint32_t>(edit.span.begin + growth + at));
            if (!isLineEnd(edit.text[at]) && (lines.empty() || lines.back().number != place.line)) {
                lines.push_back({place.line, std::string(result.text(place.lineSpan))});
            }
        }
        growth += static_cast<int64_t>(edit.text.size()) - edit.span.size();
    }
    return lines;
}

} // namespace pw
