#include "export/rules/c_emitter.h"

#include "base/digraph.h"
#include "export/naming.h"

#define FMT_HEADER_ONLY
#include <fmt/format.h>

#include <algorithm>

namespace pw {
namespace {

using fold::Function;
using fold::Instruction;
using fold::Op;

Digraph callsOf(const fold::Program& program) {
    std::vector<Arc> arcs;
    for (uint32_t caller = 0; caller < program.functions.size(); ++caller) {
        for (const Instruction& instruction : program.functions[caller].code) {
            if (instruction.op == Op::Call || instruction.op == Op::TailCall) {
                arcs.push_back({caller, instruction.operands[0]});
            }
        }
    }
    return {program.functions.size(), arcs};
}

/// Writes one function; or, as one, all that call each other. Those keep their frames on the machine's stack,
/// each after the place to return to, so that no recursion overflows C's.
class Emitter {
public:
    Emitter(const fold::Program& program, std::span<const uint32_t> members, bool recurses, EmittedRules& out)
        : m_program(program), m_members(members), m_recurses(recurses), m_out(out) {}

    void write() {
        std::string body;
        for (const uint32_t member : m_members) {
            m_frame = std::max(m_frame, m_program.functions[member].isCounted.size() + 1);
        }
        for (const uint32_t member : m_members) {
            body += bodyOf(member);
        }
        m_recurses ? emitGroup(body) : emitAlone(body);
    }

private:
    std::string at(fold::Register number) const {
        return fmt::format(fmt::runtime(m_recurses ? "r[{}]" : "r{}"), number);
    }

    std::string headOf(uint32_t function) const {
        std::string head = fmt::format("static pw_bits {}(pw_fold* fold", cFunctionName(m_program, function));
        for (size_t i = 0; i < m_program.functions[function].parameters.size(); ++i) {
            head += fmt::format(", pw_bits a{}", i);
        }
        return head + ") {\n";
    }

    std::string argumentsOf(uint32_t function) const {
        std::string list;
        for (size_t i = 0; i < m_program.functions[function].parameters.size(); ++i) {
            list += fmt::format("{}a{}", i > 0 ? ", " : "", i);
        }
        return list.empty() ? "0" : list;
    }

    void emitAlone(const std::string& body) {
        const Function& function = m_program.functions[m_members[0]];
        std::string locals;
        for (size_t i = 0; i < function.isCounted.size(); ++i) {
            locals += fmt::format("    pw_bits r{0} = {1}; (void)r{0};\n", i,
                                  i < function.parameters.size() ? fmt::format("a{}", i) : "0");
        }
        m_out.code += fmt::format("{}{}    (void)fold;\n{}}}\n\n", headOf(m_members[0]), locals, body);
    }

    void emitGroup(const std::string& body) {
        std::string entries;
        std::string returns;
        for (const uint32_t member : m_members) {
            entries += fmt::format("    case {0}: goto f{0}_0;\n", member);
        }
        for (uint32_t point = 1; point <= m_returnPoints; ++point) {
            returns += fmt::format("    case {0}: goto back_{0};\n", point);
        }
        m_out.files.insert({"fold_arrays.h", "fold_sequences.h"});
        m_out.code += fmt::format(
            "static pw_bits pw_group_{0}(pw_fold* fold, uint32_t entry, const pw_bits* arguments, size_t "
            "size) {{\n"
            "    const uint32_t bottom = fold->stack.count;\n    uint32_t base = bottom + 1;\n    pw_bits "
            "result = 0;\n"
            "    pw_bits point = 0;\n    pw_bits* r = pw_call_frame(fold, base, base + {1} - 1);\n    "
            "memcpy(r, arguments, size);\n    r[-1] = 0;\n"
            "    switch (entry) {{\n{2}    default: goto leave;\n    }}\n{3}leave:\n    point = r[-1];\n"
            "    if (point == 0) {{\n        fold->stack.count = bottom;\n        return result;\n    }}\n"
            "    base -= {1};\n    r = pw_call_frame(fold, base, base + {1} - 1);\n    switch (point) "
            "{{\n{4}    default: return result;\n    }}\n}}\n\n",
            m_members[0], m_frame, entries, body, returns);
        for (const uint32_t member : m_members) {
            m_out.code += fmt::format("{}    const pw_bits arguments[] = {{{}}};\n    return "
                                      "pw_group_{}(fold, {}, arguments, sizeof arguments);\n}}\n\n",
                                      headOf(member), argumentsOf(member), m_members[0], member);
        }
    }

    std::string bodyOf(uint32_t number) {
        const Function& function = m_program.functions[number];
        std::set<uint32_t> targets;
        if (m_recurses) {
            targets.insert(0);
        }
        const auto jump = [&](uint32_t target) {
            targets.insert(target);
            return fmt::format("goto f{}_{};", number, target);
        };
        std::vector<std::string> lines;
        lines.reserve(function.code.size());
        for (const Instruction& instruction : function.code) {
            lines.push_back(instruction.jumps() ? branchOf(instruction, function, jump)
                                                : statementOf(instruction, function));
        }
        std::string body;
        for (uint32_t line = 0; line < lines.size(); ++line) {
            body += fmt::format("{}    {}\n",
                                targets.contains(line) ? fmt::format("f{}_{}:\n", number, line) : "",
                                lines[line]);
        }
        return body;
    }

    std::string branchOf(const Instruction& instruction, const Function& function, const auto& jump) const {
        const auto [condition, target, cases] = instruction.operands;
        if (instruction.op == Op::Jump) {
            return jump(target);
        }
        if (instruction.op != Op::Switch) {
            return fmt::format("if ({}{}) {{ {} }}", instruction.op == Op::JumpIf ? "" : "!", at(condition),
                               jump(target));
        }
        std::string text = fmt::format("switch ({}) {{\n", at(condition));
        for (const fold::Case& one : function.switches[cases]) {
            text += fmt::format("    case {}U: {}\n", one.value, jump(one.target));
        }
        return text + fmt::format("    default: {}\n    }}", jump(target));
    }

    std::string returning(const std::string& value) const {
        return fmt::format(fmt::runtime(m_recurses ? "result = {}; goto leave;" : "return {};"), value);
    }

    std::string statementOf(const Instruction& instruction, const Function& function) {
        const std::array<uint32_t, 3>& operands = instruction.operands;
        switch (instruction.op) {
        case Op::Number:
            return fmt::format("{} = {}U;", at(instruction.result),
                               operands[0] | uint64_t{operands[1]} << 32);
        case Op::Move:
            return instruction.result == operands[0]
                       ? ";"
                       : fmt::format("{} = {};", at(instruction.result), at(operands[0]));
        case Op::Call:
        case Op::TailCall:
            return callOf(instruction, function.lists[operands[1]]);
        case Op::Fire:
            return fmt::format("fold->site = {}; pw_spend_steps(fold, PW_STEPS_PER_FIRING);",
                               instruction.site);
        case Op::Step:
            return "pw_spend_steps(fold, 1);";
        case Op::Return:
            return returning(at(operands[0]));
        case Op::Retain:
            return fmt::format("pw_retain({});", at(operands[0]));
        case Op::Release:
            return fmt::format("pw_let_go(fold, {});", at(operands[0]));
        default:
            return builtinCall(instruction, *builtinOf(instruction.op));
        }
    }

    std::string builtinCall(const Instruction& instruction, const fold::Builtin& builtin) {
        m_out.files.emplace(builtin.file);
        const bool usesData = instruction.op == Op::Constant || instruction.op == Op::Variable ||
                              instruction.op == Op::Exchange;
        m_out.needsOpening |= usesData || builtin.file == "fold_maps.h" || builtin.file == "fold_trees.h" ||
                              builtin.file == "fold_building.h";
        std::vector<std::string> arguments(builtin.takesMachine ? 1 : 0, "fold");
        for (size_t i = 0; i < builtin.operands.size(); ++i) {
            arguments.push_back(builtin.operands[i] == 'i' ? fmt::format("{}U", instruction.operands[i])
                                                           : at(instruction.operands[i]));
        }
        return fmt::format(
            "{}{}{}({});{}", instruction.site != 0 ? fmt::format("fold->site = {}; ", instruction.site) : "",
            instruction.result != fold::none ? at(instruction.result) + " = " : "", builtin.function,
            fmt::join(arguments, ", "), instruction.fallsThrough() ? "" : ' ' + returning("0"));
    }

    std::string callOf(const Instruction& call, const std::vector<fold::Register>& arguments) {
        const uint32_t callee = call.operands[0];
        std::string listed;
        for (const fold::Register argument : arguments) {
            listed += ", " + at(argument);
        }
        if (std::ranges::count(m_members, callee) == 0) {
            const std::string value = fmt::format("{}(fold{})", cFunctionName(m_program, callee), listed);
            // The callee may move the machine's stack.
            const std::string kept =
                m_recurses ? fmt::format("result = {}; r = fold->stack.items + base; ", value) : "";
            const std::string result = m_recurses ? "result" : value;
            return kept + (call.op == Op::Call ? fmt::format("{} = {};", at(call.result), result)
                           : m_recurses        ? "goto leave;"
                                               : returning(result));
        }
        std::string text = fmt::format("{{\n        const pw_bits given[] = {{0{}}};\n", listed);
        if (call.op == Op::Call) {
            text += fmt::format("        fold->site = {0};\n        base += {1};\n        r = "
                                "pw_call_frame(fold, base, base + {1} - 1);\n        r[-1] = {2};\n",
                                call.site, m_frame, ++m_returnPoints);
        }
        text += fmt::format(
            "        memcpy(r, given + 1, sizeof given - sizeof *given);\n        goto f{}_0;\n    }}",
            callee);
        return call.op == Op::Call
                   ? text + fmt::format("\nback_{}:\n    r[{}] = result;", m_returnPoints, call.result)
                   : text;
    }

    const fold::Program& m_program;
    std::span<const uint32_t> m_members;
    bool m_recurses;
    EmittedRules& m_out;
    size_t m_frame = 0;
    uint32_t m_returnPoints = 0;
};

} // namespace

std::string cFunctionName(const fold::Program& program, uint32_t function) {
    const std::string& name = program.functions[function].name;
    return fmt::format("pw_fn{}_{}", function, identifierOf(name));
}

EmittedRules emitC(const fold::Program& program, const std::vector<uint32_t>& roots) {
    EmittedRules out{{}, {"fold_heap.h"}};
    const Digraph calls = callsOf(program);
    const std::vector<bool> isReached = calls.reachableFrom(roots);
    calls.forEachComponent([&](std::span<const uint32_t> members) {
        if (isReached[members[0]]) {
            Emitter(program, members, calls.isCycle(members), out).write();
        }
    });
    return out;
}

} // namespace pw
