#include "run/profile.h"

#include "pipeline/compilation.h"
#include "run/step_places.h"
#include "tables/program_tables.h"

#include <utility>

namespace pw {
namespace {

using Kind = Step::Kind;
using Operation = Instruction::Operation;
using Costs = IdVector<SymbolId, RuleCost>;

/// Reading and shifting a token is charged to the rule that takes it. So is the work of hidden rules.
void profileLr(const Compilation& compilation, RunReader& run, Costs& costs) {
    struct Entry {
        uint32_t number;
        uint32_t uncharged;
    };
    std::vector<Entry> stack;
    uint32_t reading = 0;
    for (uint32_t number = 1; number <= run.lastNumber(); ++number) {
        const RunReader::Place step = run.at(number);
        if (!step->pushes()) {
            ++reading;
            continue;
        }
        Entry entry{number, 1 + (step->kind == Kind::Shift ? std::exchange(reading, 0) : 0)};
        for (const uint32_t base = step.timeline.numberOf(step->below);
             !stack.empty() && stack.back().number > base; stack.pop_back()) {
            entry.uncharged += stack.back().uncharged;
        }
        if (const std::optional<SymbolId> rule = ruleOf(compilation, step.step());
            rule && !compilation.lr->grammar.symbols[*rule].isHidden) {
            ++costs[*rule].uses;
            costs[*rule].steps += std::exchange(entry.uncharged, 0);
        }
        stack.push_back(entry);
    }
}

class TopDownProfiler {
public:
    TopDownProfiler(const Compilation& compilation, Costs& costs)
        : m_compilation(compilation), m_program(compilation.topDown->program), m_costs(costs) {}

    void add(RunReader::Place step) {
        // Leaving a rule is the last thing that it does.
        const uint32_t frame = step.timeline.topAfter(step.index - (step->kind == Kind::Leave ? 1 : 0));
        const std::optional<SymbolId> rule = ruleOf(m_compilation, step.timeline[frame]);
        if (!rule) {
            return;
        }
        ++m_costs[*rule].steps;
        if (const std::optional<SymbolId> used = ruleOf(m_compilation, step.step())) {
            ++m_costs[*used].uses;
        }
        if (m_program.backtracks) {
            keep(step.step(), *rule, step.timeline.numberOf(frame));
        }
    }

private:
    static constexpr uint32_t none = UINT32_MAX;

    /// Steps in a row of one call, which may yet be given up.
    struct Stretch {
        SymbolId rule;
        uint32_t frame;
        /// If it begins a trial, the instruction at which a failure goes on.
        uint32_t fallback;
        uint32_t steps;
    };

    uint32_t withoutPasses(uint32_t number) const { return addressOf(m_program, number) / PW_OP_SIZE; }

    void keep(const Step& step, SymbolId rule, uint32_t frame) {
        uint32_t target = indexOf(step.state);
        const Instruction& instruction = m_program.instructions[target];
        if (step.kind == Kind::Backtrack) {
            giveUp(rule, frame, target);
        }
        if (m_kept.empty() || m_kept.back().frame != frame) {
            m_kept.push_back({rule, frame, none, 0});
        }
        ++m_kept.back().steps;
        if (step.kind == Kind::Decide && instruction.operation != Operation::Bind) {
            target = m_program.switches[instruction.operand].targetOf(TokenId{step.subject});
        } else if (step.kind != Kind::Backtrack) {
            return;
        }
        if (const Instruction& trial = m_program.instructions[withoutPasses(target)];
            trial.operation == Operation::Try) {
            m_kept.push_back({rule, frame, withoutPasses(trial.operand), 0});
        }
    }

    void giveUp(SymbolId rule, uint32_t frame, uint32_t fallback) {
        ++m_costs[rule].backtracks;
        while (!m_kept.empty() && m_kept.back().frame >= frame) {
            const Stretch stretch = m_kept.back();
            m_kept.pop_back();
            m_costs[stretch.rule].wastedIn += stretch.steps;
            m_costs[rule].wastedBy += stretch.steps;
            if (stretch.frame == frame && stretch.fallback == fallback) {
                break;
            }
        }
    }

    const Compilation& m_compilation;
    const Program& m_program;
    Costs& m_costs;
    std::vector<Stretch> m_kept;
};

} // namespace

std::vector<RuleCost> profileOf(const Compilation& compilation, RunReader& run) {
    Costs costs;
    for (const SymbolId symbol : compilation.analysis()->grammar.symbols.ids()) {
        costs.add({symbol});
    }
    if (compilation.lr) {
        profileLr(compilation, run, costs);
    } else {
        TopDownProfiler profiler(compilation, costs);
        for (uint32_t number = 1; number < run.lastNumber(); ++number) {
            profiler.add(run.at(number));
        }
    }
    std::vector<RuleCost> used;
    std::ranges::copy_if(costs, std::back_inserter(used), [](const RuleCost& cost) { return cost.uses > 0; });
    std::ranges::stable_sort(used, std::greater(), &RuleCost::steps);
    return used;
}

} // namespace pw
