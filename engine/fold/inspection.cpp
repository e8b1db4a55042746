#include "fold/inspection.h"

#include "fold/machine.h"
#include "fold/value_text.h"
#include "runtime/fold_pass.h"

#include <algorithm>

namespace pw {

using namespace fold;

namespace {

constexpr size_t longestShown = 400;

/// Ends a run once a watcher has what it came for.
struct Seen {};

pw_bits sameDirections(const fold::Program& program, pw_fold& state, char directions) {
    std::string stops(program.formCount(), directions);
    stops[PW_SPLICE] = 0;
    return pw_new_text(&state, pw_bytes_at(stops.data(), stops.size()));
}

class FiringCatcher : public Watcher {
public:
    FiringCatcher(const fold::Program& program, pw_fold& state, uint64_t firing)
        : m_program(program), m_state(state), m_left(firing) {}

    void fires(uint32_t rule, const std::vector<Register>& registers, const pw_bits* values) override {
        if (m_left-- != 0) {
            return;
        }
        m_rule = &m_program.rules[rule];
        for (size_t i = 0; i < registers.size(); ++i) {
            bindings.push_back(
                {m_rule->bindings[i].name,
                 textOf(values[registers[i]], m_rule->bindings[i].type, m_program, m_state, longestShown)});
        }
    }

    pw_bits walks(pw_bits directions) override {
        if (m_rule) {
            throw Seen{};
        }
        return directions;
    }

    std::vector<NamedValue> variables() const {
        std::vector<NamedValue> found;
        for (const Variable& variable : m_program.variables) {
            if (m_rule && (variable.pass == none || variable.pass == m_rule->pass)) {
                found.push_back({variable.name, textOf(variable, m_program, m_state, longestShown)});
            }
        }
        return found;
    }

    std::vector<NamedValue> bindings;

private:
    const fold::Program& m_program;
    pw_fold& m_state;
    uint64_t m_left;
    const fold::Rule* m_rule = nullptr;
};

/// The roots, were the walk to stop here with `node` in the place that it has come to.
Tree::Node rootsWith(pw_fold& state, uint32_t node) {
    const pw_traversal& walk = state.traversal;
    uint32_t resultsEnd = walk.results.count;
    for (uint32_t depth = walk.depth; depth > 0; --depth) {
        const pw_visit& visit = walk.visits[depth - 1];
        const pw_bits mark = pw_mark(&state);
        const bool hasChanged = visit.results != PW_UNCHANGED;
        for (uint32_t i = visit.results; hasChanged && i < resultsEnd; ++i) {
            pw_add_labelled(&state, walk.results.items[i]);
        }
        resultsEnd = hasChanged ? visit.results : resultsEnd;
        for (uint32_t child = hasChanged ? visit.at : pw_term_of(&state, visit.node)->first_child;
             child < visit.end; ++child) {
            pw_add_labelled(
                &state,
                pw_with_label(&state, child == visit.at ? node : state.terms.children.items[child], child));
        }
        node = static_cast<uint32_t>(pw_close_like(&state, mark, visit.node));
    }
    return node;
}

class RuleProbe : public Watcher {
public:
    RuleProbe(const fold::Program& program, pw_fold& state, uint32_t rule, Tree::Node node)
        : m_program(program), m_state(state), m_number(rule), m_rule(program.rules[rule]), m_node(node) {}

    /// The pass stops everywhere, which changes nothing, as its rules test what they are given.
    pw_bits walks(pw_bits) override {
        if (m_isThere) {
            throw Seen{};
        }
        return m_everywhere = m_everywhere ? m_everywhere
                                           : sameDirections(m_program, m_state, PW_GOES_DOWN | PW_GOES_UP);
    }

    void stops(pw_bits direction) override {
        const pw_traversal& walk = m_state.traversal;
        m_isThere = direction == (m_rule.goesDown ? PW_GOES_DOWN : PW_GOES_UP) && walk.arrived == m_node;
        if (m_isThere) {
            const std::string seen = textOf(walk.node, treeType, m_program, m_state, longestShown);
            verdict = {RuleVerdict::Kind::PatternFailed, m_rule.pattern, 0, seen, seen};
            m_fitsForm = !m_rule.forms || std::ranges::count(*m_rule.forms, pw_form(&m_state, walk.node)) > 0;
        }
    }

    void misses(const Site& site, const pw_bits* registers) override {
        if (m_isThere && site.rule == m_number) {
            verdict.kind = site.span.begin < m_rule.pattern.end ? RuleVerdict::Kind::PatternFailed
                                                                : RuleVerdict::Kind::GuardFailed;
            verdict.place = site.span;
            verdict.found = site.subject == none
                                ? ""
                                : textOf(registers[site.subject], treeType, m_program, m_state, longestShown);
        }
    }

    void fires(uint32_t rule, const std::vector<Register>&, const pw_bits*) override {
        if (m_isThere && rule <= m_number && m_fitsForm) {
            verdict = {rule == m_number ? RuleVerdict::Kind::Fired : RuleVerdict::Kind::Preempted,
                       m_program.rules[rule].pattern, rule, verdict.seen};
        }
    }

    RuleVerdict verdict;

private:
    const fold::Program& m_program;
    pw_fold& m_state;
    uint32_t m_number;
    const fold::Rule& m_rule;
    Tree::Node m_node;
    pw_bits m_everywhere = 0;
    bool m_isThere = false;
    bool m_fitsForm = false;
};

/// Watches from the pass `first` up to `end`, or until the watcher has seen enough.
void watch(Machine& machine, Watcher& watcher, size_t first, size_t end) {
    try {
        machine.attempt([&] {
            for (size_t pass = 0; pass < end; ++pass) {
                machine.runPass(pass >= first ? &watcher : nullptr);
            }
        });
    } catch (const Seen&) {
        return;
    }
}

} // namespace

FiringState stateAtFiring(const Rules& rules, Tree tree, std::string_view input, uint64_t firing,
                          const Cancellation& cancellation) {
    Machine machine(rules.program, std::move(tree), input, cancellation);
    pw_fold& state = machine.state();
    FiringCatcher catcher(rules.program, state, firing);
    watch(machine, catcher, 0, rules.program.passes.size());
    state.work = INT64_MAX;
    try {
        const Tree::Node before = rootsWith(state, state.traversal.offered);
        const Tree::Node after = rootsWith(state, state.traversal.node);
        std::vector<NamedValue> variables = catcher.variables();
        return {machine.tree(before), machine.tree(after), std::move(catcher.bindings), std::move(variables)};
    } catch (const pw_fault&) {
        throw std::bad_alloc();
    }
}

RuleVerdict whyNotFired(const Rules& rules, Tree tree, std::string_view input, uint32_t rule, Tree::Node node,
                        const Cancellation& cancellation) {
    Machine machine(rules.program, std::move(tree), input, cancellation);
    RuleProbe probe(rules.program, machine.state(), rule, node);
    const uint32_t pass = rules.program.rules[rule].pass;
    watch(machine, probe, pass, pass + 1);
    return probe.verdict;
}

} // namespace pw
