#include "fold/library.h"

#include "readers/common/characters.h"

namespace pw::fold {
namespace {

const std::vector<Overload>& overloads() {
    constexpr Type b = boolType;
    constexpr Type i = intType;
    constexpr Type w = wordType;
    constexpr Type f = floatType;
    constexpr Type s = textType;
    constexpr Type t = treeType;
    static const std::vector<Overload> table{
        {"+", {i, i}, i, Op::IntAdd},
        {"+", {w, w}, w, Op::WordAdd},
        {"+", {f, f}, f, Op::FloatAdd},
        {"-", {i, i}, i, Op::IntSubtract},
        {"-", {w, w}, w, Op::WordSubtract},
        {"-", {f, f}, f, Op::FloatSubtract},
        {"*", {i, i}, i, Op::IntMultiply},
        {"*", {w, w}, w, Op::WordMultiply},
        {"*", {f, f}, f, Op::FloatMultiply},
        {"/", {i, i}, i, Op::IntDivide},
        {"/", {w, w}, w, Op::WordDivide},
        {"/", {f, f}, f, Op::FloatDivide},
        {"%", {i, i}, i, Op::IntRemainder},
        {"%", {w, w}, w, Op::WordRemainder},
        {"%", {f, f}, f, Op::FloatRemainder},
        {"-", {i}, i, Op::IntNegate},
        {"-", {w}, w, Op::WordNegate},
        {"-", {f}, f, Op::FloatNegate},
        {"&", {i, i}, i, Op::WordAnd},
        {"&", {w, w}, w, Op::WordAnd},
        {"|", {i, i}, i, Op::WordOr},
        {"|", {w, w}, w, Op::WordOr},
        {"^", {i, i}, i, Op::WordXor},
        {"^", {w, w}, w, Op::WordXor},
        {"~", {i}, i, Op::WordInvert},
        {"~", {w}, w, Op::WordInvert},
        {"!", {b}, b, Op::Not},
        {"<<", {i, i}, i, Op::IntLeft},
        {"<<", {w, w}, w, Op::WordLeft},
        {">>", {i, i}, i, Op::IntRight},
        {">>", {w, w}, w, Op::WordRight},
        {"<", {i, i}, b, Op::IntLess},
        {"<", {w, w}, b, Op::WordLess},
        {"<", {f, f}, b, Op::FloatLess},
        {"<", {s, s}, b, Op::TextLess},
        {"<=", {i, i}, b, Op::IntAtMost},
        {"<=", {w, w}, b, Op::WordAtMost},
        {"<=", {f, f}, b, Op::FloatAtMost},
        {"<=", {s, s}, b, Op::TextAtMost},

        {"int", {i}, i, Op::Move},
        {"int", {w}, i, Op::IntOfWord},
        {"int", {f}, i, Op::IntOfFloat},
        {"int", {b}, i, Op::Move},
        {"int", {s}, i, Op::IntOfText},
        {"int", {t}, i, Op::IntOfTree},
        {"word", {i}, w, Op::Move},
        {"word", {w}, w, Op::Move},
        {"word", {s}, w, Op::WordOfText},
        {"float", {i}, f, Op::FloatOfInt},
        {"float", {w}, f, Op::FloatOfWord},
        {"float", {f}, f, Op::Move},
        {"float", {s}, f, Op::FloatOfText},
        {"text", {i}, s, Op::TextOfInt},
        {"text", {w}, s, Op::TextOfWord},
        {"text", {f}, s, Op::TextOfFloat},
        {"text", {b}, s, Op::TextOfBool},
        {"text", {s}, s, Op::Move},
        {"text", {t}, s, Op::TextOfTree},
        {"tree", {t}, t, Op::Move},

        {"abs", {i}, i, Op::IntAbs},
        {"abs", {f}, f, Op::FloatAbs},
        {"pow", {i, i}, i, Op::IntPower},
        {"pow", {f, f}, f, Op::FloatPower},
        {"sqrt", {f}, f, Op::Sqrt},
        {"sin", {f}, f, Op::Sin},
        {"cos", {f}, f, Op::Cos},
        {"tan", {f}, f, Op::Tan},
        {"exp", {f}, f, Op::Exp},
        {"log", {f}, f, Op::Log},
        {"floor", {f}, f, Op::Floor},
        {"ceil", {f}, f, Op::Ceil},
        {"round", {f}, f, Op::Round},
        {"range", {i, i}, i.list(), Op::Range},

        {"find", {s, s}, i, Op::Find},
        {"split", {s, s}, s.list(), Op::Split},
        {"join", {s.list(), s}, s, Op::Join},
        {"replace", {s, s, s}, s, Op::ReplaceText},
        {"code", {s}, i, Op::CodePoint},
        {"char", {i}, s, Op::Character},

        {"key", {t}, s, Op::Key},
        {"children", {t}, treesType, Op::Children},
        {"source", {t}, s, Op::SourceText},
        {"isNode", {t}, b, Op::IsNode},
        {"isLeaf", {t}, b, Op::IsLeaf},
        {"rebuild", {t, treesType}, t, Op::Rebuild},
        {"at", {t, t}, t, Op::PlacedAt},
    };
    return table;
}

} // namespace

std::vector<const Overload*> overloadsOf(std::string_view name, size_t argumentCount) {
    std::vector<const Overload*> found;
    for (const Overload& overload : overloads()) {
        if (overload.name == name && overload.parameters.size() == argumentCount) {
            found.push_back(&overload);
        }
    }
    return found;
}

std::vector<std::string_view> overloadedNames() {
    std::vector<std::string_view> names;
    for (const Overload& overload : overloads()) {
        if (isLetter(overload.name[0]) && (names.empty() || names.back() != overload.name)) {
            names.push_back(overload.name);
        }
    }
    return names;
}

} // namespace pw::fold
