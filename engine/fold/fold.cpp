#include "fold/fold.h"

#include "base/limits.h"
#include "diagnostics/fold_problems.h"
#include "fold/machine.h"
#include "fold/value_text.h"

#include <algorithm>
#include <utility>

namespace pw {

using namespace fold;

namespace {

class Recorder : public Watcher {
public:
    Recorder(const pw_fold& state, std::vector<Firing>& firings) : m_state(state), m_firings(firings) {}

    void fires(uint32_t rule, const std::vector<Register>&, const pw_bits*) override {
        m_awaitsResult = m_firings.size() < limits::timelineSteps;
        if (m_awaitsResult) {
            m_firings.push_back({rule, m_state.traversal.node, m_state.traversal.node,
                                 m_state.traversal.arrived, m_state.terms.count});
        }
    }

    pw_bits walks(pw_bits directions) override {
        if (std::exchange(m_awaitsResult, false)) {
            m_firings.back().after = m_state.traversal.node;
        }
        return directions;
    }

private:
    const pw_fold& m_state;
    std::vector<Firing>& m_firings;
    bool m_awaitsResult = false;
};

} // namespace

Diagnostic FoldFailure::withoutInput() const {
    Diagnostic whole = error;
    whole.span = inRules.empty() ? Span{} : inRules.front().span;
    std::ranges::copy_if(inRules, std::back_inserter(whole.notes),
                         [](const Remark& note) { return note.problem != &folding::happenedHere; });
    return whole;
}

FoldRun runPasses(const Rules& rules, Tree tree, std::string_view input, const FoldOptions& options,
                  const Cancellation& cancellation) {
    Machine machine(rules.program, std::move(tree), input, cancellation);
    FoldRun run;
    Recorder recorder(machine.state(), run.firings);
    run.failure = machine.attempt([&] {
        for (size_t left = options.until ? *options.until + 1 : rules.program.passes.size(); left > 0;
             --left) {
            machine.runPass(options.recordsFirings ? &recorder : nullptr);
        }
    });
    run.firingCounts = machine.firingCounts();
    for (const Tree::Node roots : machine.roots()) {
        run.trees.push_back(machine.tree(roots));
    }
    return run;
}

Evaluation evaluate(const Rules& rules, SourceFile line, size_t longest, const Cancellation& cancellation) {
    Evaluation evaluation{withLine(rules, std::move(line))};
    if (evaluation.rules->diagnostics.hasErrors()) {
        return evaluation;
    }
    const fold::Program& program = evaluation.rules->program;
    const uint32_t function = evaluation.rules->line;
    Machine machine(program, std::nullopt, {}, cancellation);
    evaluation.failure = machine.attempt([&] {
        evaluation.value = textOf(machine.call(function), program.functions[function].result, program,
                                  machine.state(), longest);
    });
    return evaluation;
}

} // namespace pw
