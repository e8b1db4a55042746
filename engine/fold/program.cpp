#include "fold/program.h"

#include "runtime/fold_decimals.h"
#include "runtime/fold_pass.h"

namespace pw::fold {
namespace {

template <class Result, class First, class... Others>
constexpr bool takesMachine(Result (*)(First, Others...)) {
    return std::is_same_v<First, pw_fold*>;
}

constexpr Builtin describe(std::string_view function, std::string_view file, std::string_view operands,
                           Builtin::Outcome outcome, bool machine) {
    return {function, file,    operands.substr(0, operands.find('!')),
            outcome,  machine, operands.ends_with('!')};
}

#define PW_DESCRIPTION(name, function, file, operands, outcome)                                              \
    describe("pw_" #function, "fold_" #file ".h", operands, Builtin::Outcome::outcome,                       \
             takesMachine(pw_##function)),
constexpr std::array builtins{PW_FOLD_BUILTINS(PW_DESCRIPTION)};
#undef PW_DESCRIPTION

} // namespace

const Builtin* builtinOf(Op op) {
    return op > Op::Release ? &builtins[static_cast<size_t>(op) - static_cast<size_t>(Op::Release) - 1]
                            : nullptr;
}

bool Instruction::fallsThrough() const {
    const Builtin* builtin = builtinOf(op);
    return builtin ? builtin->outcome != Builtin::Outcome::Stops
                   : op != Op::Jump && op != Op::Switch && op != Op::TailCall && op != Op::Return;
}

uint32_t Program::formCount() const {
    return formOf(static_cast<uint32_t>(keys.size()), false) + 1;
}

PackedTexts::PackedTexts(const Program& program) {
    for (const std::vector<std::string>* texts : {&program.keys, &program.constants}) {
        for (const std::string& one : *texts) {
            text += one;
            offsets.push_back(static_cast<uint32_t>(text.size()));
        }
    }
}

uint32_t formOf(uint32_t key, bool isToken) {
    return PW_KEYED_FORMS + (key * 2) + (isToken ? PW_TOKEN : PW_NODE);
}

} // namespace pw::fold
