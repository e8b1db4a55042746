#include "run/step_places.h"

#include "pipeline/compilation.h"
#include "teach/textbook_view.h"

#include <algorithm>

namespace pw {
namespace {

constexpr size_t mostSpans = 50;

/// Where the symbols just before, or else just after, the dots of a state's kernel are written.
std::vector<Span> kernelSpans(const LrAnalysis& lr, StateId state, bool isBeforeDot) {
    std::vector<Span> spans;
    for (const ItemId item : lr.automaton.kernel(state)) {
        const ItemId place = idAt<ItemId>(indexOf(item) - (isBeforeDot ? 1 : 0));
        const Span span = lr.grammar.items[place].next == noSymbol ? Span{} : lr.grammar.itemSpans[place];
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

std::vector<Span> spansShiftedInto(const LrAnalysis& lr, StateId state) {
    return kernelSpans(lr, state, true);
}

std::vector<Span> grammarSpansOf(const Compilation& compilation, const Step& step) {
    if (step.kind == Step::Kind::Shift) {
        return spansShiftedInto(*compilation.lr, step.state);
    }
    if (step.kind == Step::Kind::Reduce) {
        return {compilation.lr->grammar.productions[ProductionId{step.subject}].span};
    }
    if (step.kind == Step::Kind::Error && compilation.lr && step.state != initialState) {
        return kernelSpans(*compilation.lr, step.state, false);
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

bool isState(const Instruction& instruction) {
    return instruction.takesToken() || instruction.isCall() ||
           instruction.operation == Instruction::Operation::Decide;
}

std::optional<uint32_t> stateOf(const Compilation& compilation, const Step& step) {
    using enum Step::Kind;
    if (compilation.lr) {
        return step.pushes() ? std::optional(indexOf(step.state)) : std::nullopt;
    }
    if (step.kind != Enter && step.kind != Match && step.kind != Decide && step.kind != Recall) {
        return std::nullopt;
    }
    const Program& program = compilation.topDown->program;
    const Instruction& instruction = program.instructions[indexOf(step.state)];
    return instruction.operation == Instruction::Operation::Peek ? program.decisionAt(instruction).instruction
                                                                 : indexOf(step.state);
}

bool hasState(const Compilation& compilation, uint32_t number) {
    if (compilation.lr) {
        return number < TextbookView(*compilation.lr).stateCount();
    }
    const std::vector<Instruction>& instructions = compilation.topDown->program.instructions;
    return number < instructions.size() && isState(instructions[number]);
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
