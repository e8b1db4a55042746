#include "run/step_search.h"

#include "pipeline/compilation.h"
#include "run/step_places.h"

#include <algorithm>

namespace pw {
namespace {

using Kind = Step::Kind;
using Place = RunReader::Place;
using Found = std::optional<uint32_t>;

template <class Test>
Found findUntil(RunReader& run, uint32_t from, uint32_t until, const Test& test) {
    while (from != until) {
        from = from < until ? from + 1 : from - 1;
        if (test(run.at(from))) {
            return from;
        }
    }
    return std::nullopt;
}

template <class Test>
Found findStep(RunReader& run, uint32_t from, Direction direction, const Test& test) {
    return findUntil(run, from, direction == Direction::Forward ? run.lastNumber() : 0, test);
}

Found findAction(RunReader& run, uint32_t from, Direction direction) {
    return findStep(run, from, direction, [](Place step) { return !step->isScan(); });
}

/// The number of the entry that a step pushes on, or else leaves on top.
uint32_t baseOf(Place step) {
    return step.timeline.numberOf(step->below);
}

/// The step that takes the top entry off the stack.
Found findPop(RunReader& run, uint32_t from) {
    const uint32_t top = run.at(from).top();
    return findStep(run, from, Direction::Forward, [top](Place step) { return baseOf(step) < top; });
}

Found overTopDown(RunReader& run, uint32_t from, Direction direction) {
    if (direction == Direction::Back) {
        const bool hasLeft = run.at(from)->kind == Kind::Leave;
        return findAction(run, hasLeft ? run.at(from - 1).top() : from, direction);
    }
    const Found next = findAction(run, from, direction);
    return next && run.at(*next)->kind == Kind::Enter ? findPop(run, *next) : next;
}

Found outTopDown(RunReader& run, uint32_t from, Direction direction) {
    if (direction == Direction::Forward) {
        return findPop(run, from);
    }
    return baseOf(run.at(from));
}

Found overLr(RunReader& run, uint32_t from, Direction direction) {
    const Place start = run.at(from);
    const uint32_t top = start.top();
    if (direction == Direction::Back) {
        return baseOf(start);
    }
    Found newest;
    const Found pop = findStep(run, from, direction, [&](Place step) {
        if (step->pushes() && baseOf(step) == top) {
            newest = step.timeline.numberOf(step.index);
        }
        return baseOf(step) < top;
    });
    return newest ? newest : pop;
}

Found outLr(RunReader& run, uint32_t from, Direction direction) {
    const Found pop = findPop(run, from);
    if (direction == Direction::Forward) {
        return pop;
    }
    return pop ? baseOf(run.at(*pop)) : 0;
}

bool reads(const Step& step, uint32_t offset) {
    return step.isScan() && step.span.begin <= offset &&
           offset < std::max(step.span.end, step.span.begin + 1);
}

} // namespace

Found findStride(RunReader& run, bool isTopDown, uint32_t from, Stride move, Direction direction) {
    switch (move) {
    case Stride::Token:
        return findStep(run, from, direction, [](Place step) { return step->kind == Kind::Token; });
    case Stride::Action:
        return findAction(run, from, direction);
    case Stride::Over:
        return (isTopDown ? overTopDown : overLr)(run, from, direction);
    case Stride::Out:
        return (isTopDown ? outTopDown : outLr)(run, from, direction);
    case Stride::Fork:
        return findStep(run, from, direction, [](Place step) { return step->isAboutForks(); });
    case Stride::Error:
        break;
    }
    return findStep(run, from, direction, [](Place step) { return step->kind == Kind::Error; });
}

Found findOffset(RunReader& run, uint32_t offset) {
    return findStep(run, 0, Direction::Forward, [offset](Place step) {
        return reads(step.step(), offset) || (step->isScan() && step->span.begin > offset);
    });
}

BreakpointSet::BreakpointSet(const Compilation& compilation, const std::vector<Breakpoint>& breakpoints)
    : m_compilation(compilation), m_symbols(compilation.analysis()->grammar.symbols.size()) {
    const LoweredGrammar& grammar = compilation.analysis()->grammar;
    for (const Breakpoint& breakpoint : breakpoints) {
        if (breakpoint.kind == Breakpoint::Kind::Position) {
            m_offsets.push_back(breakpoint.number);
        } else if (breakpoint.kind == Breakpoint::Kind::State) {
            m_states.push_back(breakpoint.number);
        } else if (breakpoint.kind != Breakpoint::Kind::Rewrite) {
            for (const SymbolId symbol : grammar.symbols.ids()) {
                if (grammar.isToken(symbol) == (breakpoint.kind == Breakpoint::Kind::Token) &&
                    grammar.symbols[symbol].name == breakpoint.name) {
                    m_symbols[indexOf(symbol)] = true;
                }
            }
        }
    }
}

bool BreakpointSet::isHitBy(const Step& step) const {
    if (step.isScan()) {
        return (step.kind == Kind::Token && m_symbols[step.subject]) ||
               std::ranges::any_of(m_offsets, [&](uint32_t offset) { return reads(step, offset); });
    }
    if (!m_states.empty() && std::ranges::count(m_states, stateOf(m_compilation, step)) > 0) {
        return true;
    }
    const std::optional<SymbolId> rule = ruleOf(m_compilation, step);
    return rule && m_symbols[indexOf(*rule)];
}

Found BreakpointSet::find(RunReader& run, uint32_t from, uint32_t until) const {
    return findUntil(run, from, until, [this](Place step) { return isHitBy(step.step()); });
}

} // namespace pw
