#include "run/step_places.h"

#include "pipeline/compilation.h"

namespace pw {
namespace {

constexpr size_t mostSpans = 50;

/// Wherever the token just shifted may be written.
std::vector<Span> shiftedSpans(const LrAnalysis& lr, StateId state) {
    std::vector<Span> spans;
    for (const ItemId item : lr.automaton.kernel(state)) {
        const Span span = lr.grammar.itemSpans[idAt<ItemId>(indexOf(item) - 1)];
        if (spans.size() < mostSpans && span.size() > 0 && std::ranges::count(spans, span) == 0) {
            spans.push_back(span);
        }
    }
    return spans;
}

/// The branch that is taken, or else the whole decision.
Span decidedSpan(const Program& program, const Instruction& decide, TokenId token) {
    if (decide.operation == Instruction::Operation::Bind) {
        return decide.span;
    }
    const Span taken = program.instructions[program.switches[decide.operand].targetOf(token)].span;
    return taken.size() > 0 ? taken : decide.span;
}

} // namespace

std::vector<Span> grammarSpansOf(const Compilation& compilation, const Step& step) {
    if (step.kind == Step::Kind::Shift) {
        return shiftedSpans(*compilation.lr, step.state);
    }
    if (step.kind == Step::Kind::Reduce) {
        return {compilation.lr->grammar.productions[ProductionId{step.subject}].span};
    }
    if (!compilation.topDown || step.kind < Step::Kind::Enter) {
        return {};
    }
    const Program& program = compilation.topDown->program;
    const Instruction& instruction = program.instructions[indexOf(step.state)];
    const Span span = step.kind == Step::Kind::Decide
                          ? decidedSpan(program, instruction, TokenId{step.subject})
                          : instruction.span;
    return span.size() > 0 ? std::vector{span} : std::vector<Span>();
}

std::optional<SymbolId> ruleOf(const Compilation& compilation, const Step& step) {
    const Analysis& analysis = *compilation.analysis();
    if (step.kind == Step::Kind::Reduce) {
        return analysis.grammar.productions[ProductionId{step.subject}].left;
    }
    if (step.kind == Step::Kind::Enter || step.kind == Step::Kind::Recall) {
        return analysis.grammar.symbolOfRule[analysis.program.ruleAt(indexOf(step.state))];
    }
    return std::nullopt;
}

std::string_view pushedName(const Compilation& compilation, const Step& push) {
    const std::optional<SymbolId> symbol =
        push.kind == Step::Kind::Shift ? SymbolId{push.subject} : ruleOf(compilation, push);
    return symbol ? std::string_view(compilation.analysis()->grammar.symbols[*symbol].name) : "";
}

} // namespace pw
