#include "fold/ownership.h"

#include "base/digraph.h"

#include <algorithm>
#include <map>

namespace pw::fold {
namespace {

struct Use {
    Register value;
    bool isKept;
};

/// Of counted registers only.
std::vector<Use> usesOf(const Instruction& instruction, const Function& function) {
    std::vector<Use> uses;
    if (const Builtin* builtin = builtinOf(instruction.op)) {
        for (size_t i = 0; i < builtin->operands.size(); ++i) {
            if (builtin->operands[i] != 'i') {
                uses.push_back({instruction.operands[i], builtin->operands[i] == 'k'});
            }
        }
    } else if (instruction.op == Op::Move || instruction.op == Op::Return) {
        uses.push_back({instruction.operands[0], true});
    } else if (instruction.op == Op::Call || instruction.op == Op::TailCall || instruction.op == Op::Fire) {
        for (const Register value : function.lists[instruction.operands[1]]) {
            uses.push_back({value, instruction.op != Op::Fire});
        }
    }
    std::erase_if(uses, [&](Use use) { return !function.isCounted[use.value]; });
    return uses;
}

void forEachTarget(Instruction& instruction, Function& function, const auto& visit) {
    if (instruction.jumps()) {
        visit(instruction.operands[1]);
    }
    if (instruction.op == Op::Switch) {
        for (Case& one : function.switches[instruction.operands[2]]) {
            visit(one.target);
        }
    }
}

class Accountant {
public:
    Accountant(Function& function, int64_t& work)
        : m_function(function), m_work(work), m_liveIn(function.code.size()) {}

    void settle() {
        followFlow();
        std::vector<uint32_t> places(m_function.code.size());
        std::vector<Register> parameters;
        for (Register parameter = 0; parameter < m_function.parameters.size(); ++parameter) {
            if (m_function.isCounted[parameter]) {
                parameters.push_back(parameter);
            }
        }
        releaseDead(parameters, 0);
        for (uint32_t at = 0; at < places.size() && m_work >= 0; ++at) {
            places[at] = static_cast<uint32_t>(m_code.size());
            if (m_isReached[at]) {
                rewrite(at);
            }
        }
        if (m_work < 0) {
            return;
        }
        for (const auto& [dead, target] : m_detours) {
            places.push_back(static_cast<uint32_t>(m_code.size()));
            releaseDead(dead, target);
            m_code.push_back({Op::Jump, none, {0, target}});
        }
        for (Instruction& instruction : m_code) {
            forEachTarget(instruction, m_function, [&](uint32_t& target) { target = places[target]; });
        }
        m_function.code = std::move(m_code);
    }

private:
    void followFlow() {
        std::vector<Instruction>& code = m_function.code;
        std::vector<Arc> arcs;
        for (uint32_t at = 0; at < code.size(); ++at) {
            forEachTarget(code[at], m_function, [&](uint32_t& target) {
                // Every loop spends a step, so none is of jumps alone.
                while (code[target].op == Op::Jump) {
                    target = code[target].operands[1];
                }
                // A test that cannot fail is dropped.
                if (code[at].op == Op::JumpUnless && code[target].isImpossible()) {
                    code[at].op = Op::Jump;
                    target = at + 1;
                }
                arcs.push_back({at, target});
            });
            if (code[at].fallsThrough()) {
                arcs.push_back({at, at + 1});
            }
        }
        m_isReached = Digraph(code.size(), arcs).reachableFrom({0});
        std::erase_if(arcs, [&](Arc arc) { return !m_isReached[arc.from]; });
        for (Arc& arc : arcs) {
            std::swap(arc.from, arc.to);
        }
        findLiveness(Digraph(code.size(), arcs));
    }

    /// A register at a time, so that each instruction's list is sorted.
    void findLiveness(const Digraph& predecessors) {
        std::vector<std::vector<uint32_t>> readers(m_function.isCounted.size());
        for (uint32_t at = 0; at < m_function.code.size(); ++at) {
            for (const Use use : usesOf(m_function.code[at], m_function)) {
                readers[use.value].push_back(at);
            }
        }
        for (Register value = 0; value < readers.size() && m_work >= 0; ++value) {
            for (std::vector<uint32_t>& waiting = readers[value]; !waiting.empty();) {
                const uint32_t at = waiting.back();
                waiting.pop_back();
                if (!m_liveIn[at].empty() && m_liveIn[at].back() == value) {
                    continue;
                }
                m_liveIn[at].push_back(value);
                --m_work;
                for (const uint32_t before : predecessors.successors(at)) {
                    if (m_function.code[before].result != value) {
                        waiting.push_back(before);
                    }
                }
            }
        }
    }

    bool isLive(Register value, uint32_t at) const { return std::ranges::binary_search(m_liveIn[at], value); }

    void releaseDead(const std::vector<Register>& held, uint32_t next) {
        for (const Register value : held) {
            if (!isLive(value, next)) {
                m_code.push_back({Op::Release, none, {value}});
            }
        }
    }

    void rewrite(uint32_t at) {
        Instruction instruction = m_function.code[at];
        std::vector<Register> held = m_liveIn[at];
        const std::vector<Use> uses = usesOf(instruction, m_function);
        for (const Use use : uses) {
            const bool isRead = std::ranges::any_of(
                uses, [&](Use other) { return other.value == use.value && !other.isKept; });
            const bool isNeeded = isRead || (instruction.fallsThrough() && use.value != instruction.result &&
                                             isLive(use.value, at + 1));
            if (use.isKept && (isNeeded || std::erase(held, use.value) == 0)) {
                m_code.push_back({Op::Retain, none, {use.value}});
            }
        }
        forEachTarget(instruction, m_function, [&](uint32_t& target) {
            if (m_work >= 0 && m_liveIn[target] != held) {
                m_work -= std::ssize(held);
                m_detours.emplace_back(held, target);
                target = static_cast<uint32_t>(m_function.code.size() + m_detours.size()) - 1;
            }
        });
        if (instruction.op != Op::Jump || instruction.operands[1] != at + 1) {
            m_code.push_back(instruction);
        }
        if (instruction.fallsThrough()) {
            holdResult(instruction, at + 1, held);
            releaseDead(held, at + 1);
        }
    }

    void holdResult(const Instruction& instruction, uint32_t next, std::vector<Register>& held) {
        if (instruction.result == none || !m_function.isCounted[instruction.result]) {
            return;
        }
        const Builtin* builtin = builtinOf(instruction.op);
        if (!builtin || builtin->outcome != Builtin::Outcome::Lent) {
            held.push_back(instruction.result);
        } else if (isLive(instruction.result, next)) {
            m_code.push_back({Op::Retain, none, {instruction.result}});
        }
    }

    Function& m_function;
    int64_t& m_work;
    std::vector<bool> m_isReached;
    std::vector<std::vector<Register>> m_liveIn;
    std::vector<Instruction> m_code;
    /// For jumps that leave values behind: what is held, and the target.
    std::vector<std::pair<std::vector<Register>, uint32_t>> m_detours;
};

} // namespace

void settleOwnership(Function& function, int64_t& work) {
    Accountant(function, work).settle();
}

} // namespace pw::fold
