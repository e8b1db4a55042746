#include "tables/program_tables.h"

#include "tables/comb.h"
#include "topdown/program.h"

namespace pw {
namespace {

using enum Instruction::Operation;
static_assert(int(Match) == PW_MATCH && int(Peek) == PW_PEEK && int(Call) == PW_CALL &&
              int(Bind) == PW_BIND && int(Try) == PW_TRY && int(Count) == PW_COUNT && int(Fail) == PW_FAIL);

bool hasSwitch(uint32_t operation) {
    return operation >= PW_DECIDE && operation <= PW_PEEK;
}

uint32_t quickAddressOf(const Program& program, uint32_t number) {
    for (;; number = program.instructions[number].next) {
        const Instruction::Operation operation = program.instructions[number].operation;
        if (operation != Pass && operation != Open && operation != Close && operation != Build) {
            return number * PW_OP_SIZE;
        }
    }
}

} // namespace

uint32_t addressOf(const Program& program, uint32_t instruction) {
    while (program.instructions[instruction].operation == Pass) {
        instruction = program.instructions[instruction].next;
    }
    return instruction * PW_OP_SIZE;
}

void addCode(const Program& program, Comb& comb, TableArrays& arrays) {
    for (const Instruction& instruction : program.instructions) {
        const auto operation = static_cast<uint32_t>(instruction.operation);
        uint32_t operand = instruction.operand;
        uint32_t next = instruction.next;
        if (hasSwitch(operation)) {
            std::vector<uint32_t> pairs;
            for (const Switch::Case& one : program.switches[operand].cases) {
                pairs.insert(pairs.end(), {indexOf(one.token), addressOf(program, one.target)});
            }
            next = program.switches[operand].otherwise;
            operand = comb.addRow(pairs);
        } else if (instruction.isCall()) {
            operand = addressOf(program, program.routines[operand].entry);
        } else if (instruction.operation == Try || instruction.operation == Bind) {
            operand = addressOf(program, operand);
        }
        arrays.code.insert(arrays.code.end(),
                           {operation, operand, instruction.level, instruction.tokenSet * PW_MODE_SIZE,
                            addressOf(program, next), quickAddressOf(program, next)});
    }
}

void placeCodeRows(const Comb& comb, TableArrays& arrays) {
    for (size_t row = 0; row < arrays.code.size(); row += PW_OP_SIZE) {
        if (hasSwitch(arrays.code[row + PW_OP])) {
            arrays.code[row + PW_OP_A] = comb.baseOf(arrays.code[row + PW_OP_A]);
        }
    }
}

} // namespace pw
