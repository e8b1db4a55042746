#include "fold/interpreter.h"

#include "runtime/fold_decimals.h"
#include "runtime/fold_pass.h"

#include <algorithm>
#include <utility>

namespace pw::fold {
namespace {

/// Before a frame's registers: the caller's function and instruction, and the start of its registers.
constexpr uint32_t linkWords = 2;

template <size_t Size>
struct Signature {
    consteval Signature(const char (&text)[Size]) { std::copy_n(text, Size, letters); }
    consteval bool hasSite() const { return Size > 1 && letters[Size - 2] == '!'; }
    consteval size_t count() const { return Size - (hasSite() ? 2 : 1); }

    char letters[Size]{};
};

template <auto Builtin, Signature Operands, size_t... Index>
[[gnu::always_inline]] inline void perform(pw_fold* machine, const Instruction& instruction,
                                           [[maybe_unused]] pw_bits* registers,
                                           std::index_sequence<Index...>) {
    if constexpr (Operands.hasSite()) {
        machine->site = instruction.site;
    }
    const auto invoke = [&](auto... operands) __attribute__((always_inline)) {
        if constexpr (std::is_invocable_v<decltype(Builtin), pw_fold*, decltype(operands)...>) {
            return Builtin(machine, operands...);
        } else {
            return Builtin(operands...);
        }
    };
    if constexpr (std::is_void_v<decltype(invoke(pw_bits{Index}...))>) {
        invoke((Operands.letters[Index] == 'i' ? instruction.operands[Index]
                                               : registers[instruction.operands[Index]])...);
    } else {
        registers[instruction.result] =
            invoke((Operands.letters[Index] == 'i' ? instruction.operands[Index]
                                                   : registers[instruction.operands[Index]])...);
    }
}

[[gnu::always_inline]] inline uint32_t targetFor(const std::vector<Case>& cases, pw_bits value,
                                                 uint32_t otherwise) {
    if (const pw_bits guess = value - cases.front().value;
        guess < cases.size() && cases[guess].value == value) {
        return cases[guess].target;
    }
    const auto found = std::ranges::lower_bound(cases, value, {}, &Case::value);
    return found != cases.end() && found->value == value ? found->target : otherwise;
}

std::vector<uint32_t> risen(const std::vector<uint64_t>& now, const std::vector<uint64_t>& earlier) {
    std::vector<uint32_t> found;
    for (uint32_t i = 0; i < now.size(); ++i) {
        if (now[i] > earlier[i]) {
            found.push_back(i);
        }
    }
    return found;
}

/// Where the interpreter stands.
struct Frame {
    const Function* function;
    uint32_t number;
    uint32_t base;
    pw_bits* registers;

    uint32_t end() const { return base + static_cast<uint32_t>(function->isCounted.size()); }
};

Frame frameOf(const Program& program, pw_fold* machine, uint32_t function, uint32_t base) {
    Frame frame{&program.functions[function], function, base};
    frame.registers = pw_call_frame(machine, base, frame.end());
    return frame;
}

Frame enter(const Program& program, pw_fold* machine, Frame caller, const Instruction& call) {
    const std::vector<Register>& arguments = caller.function->lists[call.operands[1]];
    machine->site = call.site;
    const Frame callee = frameOf(program, machine, call.operands[0], caller.end() + linkWords);
    pw_bits* registers = machine->stack.items + caller.base;
    for (size_t i = 0; i < arguments.size(); ++i) {
        callee.registers[i] = registers[arguments[i]];
    }
    if (call.op == Op::TailCall) {
        std::copy_n(callee.registers, arguments.size(), registers);
        return frameOf(program, machine, callee.number, caller.base);
    }
    callee.registers[-2] =
        pw_bits{caller.number} << 32 | static_cast<pw_bits>(&call - caller.function->code.data());
    callee.registers[-1] = caller.base;
    return callee;
}

} // namespace

Interpreter::Interpreter(const Program& program, pw_fold& machine, const Cancellation& cancellation)
    : m_program(program), m_machine(machine), m_cancellation(cancellation),
      m_counts{std::vector<uint64_t>(program.rules.size()), std::vector<uint64_t>(program.functions.size())},
      m_earlier(m_counts), m_allowance(machine.work), m_nextCheckpoint(machine.work) {}

void Interpreter::checkpoint() {
    constexpr int64_t stride = 1'000'000;
    m_cancellation.throwIfRequested();
    if (m_machine.work > m_allowance / 10) {
        m_earlier = m_counts;
    }
    m_nextCheckpoint = m_machine.work - stride;
}

std::vector<uint32_t> Interpreter::loopingRules() const {
    return risen(m_counts.firings, m_earlier.firings);
}

std::vector<uint32_t> Interpreter::loopingFunctions() const {
    return risen(m_counts.steps, m_earlier.steps);
}

pw_bits Interpreter::call(uint32_t function, const std::vector<pw_bits>& arguments, Watcher* watcher) {
    std::ranges::copy(arguments, frameOf(m_program, &m_machine, function, 0).registers);
    return watcher ? run<true>(function, watcher) : run<false>(function, nullptr);
}

template <bool IsWatched>
// NOLINTNEXTLINE(readability-function-size): a case for each built-in.
pw_bits Interpreter::run(uint32_t entry, Watcher* watcher) {
    pw_fold* machine = &m_machine;
    Frame frame = frameOf(m_program, machine, entry, 0);
    const Instruction* code = frame.function->code.data();
    pw_bits* registers = frame.registers;
    for (const Instruction* next = code;;) {
        const Instruction& instruction = *next++;
        const std::array<uint32_t, 3>& operands = instruction.operands;
        if (IsWatched && instruction.op == Op::NextStop) {
            registers[instruction.result] = pw_next_stop(machine, watcher->walks(registers[operands[0]]));
            watcher->stops(registers[instruction.result]);
            continue;
        }
        switch (instruction.op) {
        case Op::Number:
            registers[instruction.result] = operands[0] | pw_bits{operands[1]} << 32;
            break;
        case Op::Move:
            registers[instruction.result] = registers[operands[0]];
            break;
        case Op::Jump:
            next = code + operands[1];
            break;
        case Op::JumpIf:
            if (registers[operands[0]]) {
                next = code + operands[1];
            }
            break;
        case Op::JumpUnless:
            if (!registers[operands[0]]) {
                next = code + operands[1];
                if (IsWatched && instruction.site != 0) {
                    watcher->misses(m_program.sites[instruction.site], registers);
                }
            }
            break;
        case Op::Switch:
            next =
                code + targetFor(frame.function->switches[operands[2]], registers[operands[0]], operands[1]);
            break;
        case Op::Call:
        case Op::TailCall:
            frame = enter(m_program, machine, frame, instruction);
            next = code = frame.function->code.data();
            registers = frame.registers;
            break;
        case Op::Return: {
            const pw_bits result = registers[operands[0]];
            if (frame.base == 0) {
                return result;
            }
            const pw_bits link = registers[-2];
            frame = frameOf(m_program, machine, static_cast<uint32_t>(link >> 32),
                            static_cast<uint32_t>(registers[-1]));
            code = frame.function->code.data();
            registers = frame.registers;
            next = code + static_cast<uint32_t>(link);
            registers[next++->result] = result;
            break;
        }
        case Op::Retain:
            pw_retain(registers[operands[0]]);
            break;
        case Op::Release:
            pw_let_go(machine, registers[operands[0]]);
            break;
        case Op::Fire:
            ++m_counts.firings[operands[0]];
            machine->site = instruction.site;
            if (IsWatched) {
                watcher->fires(operands[0], frame.function->lists[operands[1]], registers);
            }
            [[fallthrough]];
        case Op::Step:
            ++m_counts.steps[frame.number];
            pw_spend_steps(machine, instruction.op == Op::Fire ? PW_STEPS_PER_FIRING : 1);
            if (machine->work < m_nextCheckpoint) {
                checkpoint();
            }
            break;
#define PW_CASE(name, function, file, signature, outcome)                                                    \
    case Op::name:                                                                                           \
        perform<pw_##function, signature>(machine, instruction, registers,                                   \
                                          std::make_index_sequence<Signature(signature).count()>());         \
        break;
            PW_FOLD_BUILTINS(PW_CASE)
#undef PW_CASE
        }
    }
}

} // namespace pw::fold
