#include "fold/machine.h"

#include "diagnostics/fold_problems.h"
#include "fold/faults.h"
#include "runtime/fold_setup.h"
#include "tables/tables.h"

#include <utility>

namespace pw::fold {

Machine::Arena::~Arena() {
    pw_close_fold(&state);
}

Machine::Machine(const Program& program, std::optional<Tree> tree, std::string_view input,
                 const Cancellation& cancellation)
    : m_program(program) {
    std::span<const uint32_t> names;
    const char* nameText = nullptr;
    if (tree) {
        m_tables = tree->sharedTables();
        names = {m_tables->view().names, m_tables->nameCount()};
        nameText = m_tables->view().name_text;
        state().terms = std::move(*tree).takeTerms();
        state().input = input.data();
    }
    const PackedTexts texts(program);
    const pw_fold_data data{program.variableCount,
                            program.mapCount,
                            static_cast<uint32_t>(program.keys.size()),
                            static_cast<uint32_t>(program.constants.size()),
                            texts.offsets.data(),
                            texts.text.data()};
    try {
        pw_open_fold(&state(), &data, names.data(), static_cast<uint32_t>(names.size()), nameText);
        m_roots.push_back(static_cast<Tree::Node>(pw_first_roots(&state())));
    } catch (const pw_fault&) {
        throw std::bad_alloc();
    }
    m_interpreter.emplace(program, state(), cancellation);
}

std::optional<FoldFailure> Machine::attempt(const std::function<void()>& job) {
    try {
        if (!std::exchange(m_isInitialised, true)) {
            call(m_program.initialiser);
        }
        job();
        return std::nullopt;
    } catch (const pw_fault&) {
        return failure();
    }
}

void Machine::runPass(Watcher* watcher) {
    const pw_bits roots =
        m_interpreter->call(m_program.passes[m_roots.size() - 1].function, {m_roots.back()}, watcher);
    pw_check_size(&state(), roots, m_roots.front());
    m_roots.push_back(static_cast<Tree::Node>(roots));
}

FoldFailure Machine::failure() const {
    const pw_fold& state = m_arena->state;
    const pw_term* here = pw_term_of(&state, state.here);
    const pw_view detail = pw_bytes_of(state.detail ? state.detail : pw_bits{PW_EMPTY});
    const auto fault = static_cast<pw_fault>(state.fault);
    FoldFailure failure{makeDiagnostic(problemOf(fault), {here->begin, here->end})};
    if (state.detail) {
        failure.error.arguments.emplace_back(detail.data, detail.size);
    }
    constexpr size_t mostNamed = 10;
    if (fault == PW_TOO_MUCH_WORK) {
        for (const uint32_t rule : m_interpreter->loopingRules()) {
            failure.inRules.report(folding::ruleLoops, m_program.rules[rule].pattern,
                                   {m_program.rules[rule].name});
        }
        for (const uint32_t function : m_interpreter->loopingFunctions()) {
            if (function < m_program.userFunctionCount) {
                failure.inRules.report(folding::functionLoops, m_program.functions[function].span,
                                       {m_program.functions[function].name});
            }
        }
        failure.inRules.resize(std::min(failure.inRules.size(), mostNamed));
    }
    if (failure.inRules.empty() && state.site != 0) {
        failure.inRules.report(folding::happenedHere, m_program.sites[state.site].span);
    }
    return failure;
}

Tree Machine::tree(Tree::Node node) {
    const pw_fold& state = m_arena->state;
    const auto terms = std::make_shared<std::pair<pw_terms, std::shared_ptr<Arena>>>(state.terms, m_arena);
    pw_tables names = m_tables->view();
    names.names = state.names.items;
    names.name_text = state.name_text.items;
    return Tree::rewritten(m_tables, {terms, &terms->first}, names).below(node);
}

} // namespace pw::fold
