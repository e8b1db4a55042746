#include "fold/code_builder.h"

namespace pw::fold {

Register CodeBuilder::lastingRegister(Type type) {
    m_function.isCounted.push_back(type.isCounted());
    return static_cast<Register>(m_function.isCounted.size()) - 1;
}

Register CodeBuilder::newRegister(Type type) {
    std::vector<Register>& free = m_free[type.isCounted()];
    if (free.empty()) {
        free.push_back(lastingRegister(type));
    }
    m_taken.push_back(free.back());
    free.pop_back();
    return m_taken.back();
}

CodeBuilder::Temporaries::~Temporaries() {
    for (std::vector<Register>& taken = m_code.m_taken; taken.size() > m_first; taken.pop_back()) {
        m_code.m_free[m_code.m_function.isCounted[taken.back()]].push_back(taken.back());
    }
}

Label CodeBuilder::newLabel() {
    m_labels.push_back(0);
    return static_cast<Label>(m_labels.size() - 1);
}

void CodeBuilder::place(Label label) {
    m_labels[static_cast<uint32_t>(label)] = static_cast<uint32_t>(m_function.code.size());
}

uint32_t CodeBuilder::addList(std::vector<Register> registers) {
    m_function.lists.push_back(std::move(registers));
    return static_cast<uint32_t>(m_function.lists.size()) - 1;
}

void CodeBuilder::branch(Op op, Register condition, Label target, uint32_t site) {
    add({op, none, {condition, static_cast<uint32_t>(target)}, site});
}

void CodeBuilder::select(Register selector, const std::map<uint64_t, Label>& cases, Label otherwise) {
    std::vector<Case> needed;
    for (const auto& [value, target] : cases) {
        if (target != otherwise) {
            needed.push_back({value, static_cast<uint32_t>(target)});
        }
    }
    if (needed.empty()) {
        return jump(otherwise);
    }
    add({Op::Switch,
         none,
         {selector, static_cast<uint32_t>(otherwise), static_cast<uint32_t>(m_function.switches.size())}});
    m_function.switches.push_back(std::move(needed));
}

void CodeBuilder::finish(Function& function) {
    // Whatever label was placed last needs an instruction.
    add({Op::NoMatch});
    for (Instruction& instruction : m_function.code) {
        if (instruction.jumps()) {
            instruction.operands[1] = m_labels[instruction.operands[1]];
        }
    }
    for (std::vector<Case>& cases : m_function.switches) {
        for (Case& one : cases) {
            one.target = m_labels[one.target];
        }
    }
    function.isCounted = std::move(m_function.isCounted);
    function.code = std::move(m_function.code);
    function.lists = std::move(m_function.lists);
    function.switches = std::move(m_function.switches);
}

} // namespace pw::fold
