#pragma once

#include "fold/program.h"

#include <map>

namespace pw::fold {

enum class Label : uint32_t {};

/// Writes the code of one function.
class CodeBuilder {
public:
    /// It is free again after the `Temporaries` around it.
    Register newRegister(Type type);
    Register lastingRegister(Type type);

    /// Keeps frames small: the arms of a match share their registers.
    class Temporaries {
    public:
        explicit Temporaries(CodeBuilder& code) : m_code(code), m_first(code.m_taken.size()) {}
        Temporaries(const Temporaries&) = delete;
        Temporaries& operator=(const Temporaries&) = delete;
        ~Temporaries();

    private:
        CodeBuilder& m_code;
        size_t m_first;
    };

    Label newLabel();
    void place(Label label);

    void add(Instruction instruction) { m_function.code.push_back(instruction); }
    uint32_t addList(std::vector<Register> registers);
    void move(Register to, Register from) { add({Op::Move, to, {from}}); }
    void jump(Label target) { branch(Op::Jump, 0, target); }
    void branch(Op op, Register condition, Label target, uint32_t site = 0);
    void select(Register selector, const std::map<uint64_t, Label>& cases, Label otherwise);

    /// Gives the function its registers and code.
    void finish(Function& function);

private:
    Function m_function;
    std::vector<uint32_t> m_labels;
    std::vector<Register> m_taken;
    /// The plain ones, and the counted ones.
    std::array<std::vector<Register>, 2> m_free;
};

} // namespace pw::fold
