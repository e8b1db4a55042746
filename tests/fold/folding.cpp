#include "folding.h"

#include "diagnostics/wording.h"
#include "output/tree_text.h"
#include "text/qt_strings.h"

#include <QStringList>

#include <numeric>

namespace pw::test {
namespace {

QString codeOf(const Remark& remark) {
    return QString(remark.problem->code).remove("fold-");
}

} // namespace

std::string exampleText(const QString& name) {
    return fileText(PARSEWRIGHT_SOURCE_DIR "/resources/examples/" + name);
}

Folding::Folding(Compiled grammar, std::string text) : parser(std::move(grammar)), input(std::move(text)) {}

Folding::Folding(std::string text)
    : Folding(compileText(Format::Pwg, exampleText("calc.pwg")), std::move(text)) {}

std::shared_ptr<const Rules> Folding::compile(const std::string& rules) const {
    return compileRules({"rules.fold", rules}, &parser.compilation());
}

Tree Folding::tree() const {
    return parser.tree(parser.parse(input), TreeKind::Shaped);
}

QString Folding::outcome(const std::string& rules) const {
    const auto compiled = compile(rules);
    if (compiled->diagnostics.hasErrors()) {
        return problemsOf(*compiled);
    }
    const FoldRun run = runPasses(*compiled, tree(), input);
    return run.failure
               ? QString("%1: %2").arg(run.failure->error.span.begin).arg(messageOf(run.failure->error))
               : termOf(run.trees.back(), input);
}

QString problemsOf(const Rules& rules) {
    QStringList found;
    for (const Diagnostic& diagnostic : rules.diagnostics) {
        const Location place = rules.sources.locate(diagnostic.span.begin);
        found << QString("%1:%2 %3").arg(place.line).arg(place.column).arg(codeOf(diagnostic));
    }
    return found.join(", ");
}

QString termOf(const Tree& tree, std::string_view input) {
    std::string term;
    writeTerm(tree, input, [&](std::string_view piece) { term += piece; });
    return toQString(term);
}

QString valueOf(const std::string& rules, const std::string& line) {
    const Evaluation evaluation = evaluate(*compileRules({"rules.fold", rules}, nullptr), {"line", line});
    if (evaluation.value) {
        return toQString(*evaluation.value);
    }
    return '!' +
           codeOf(evaluation.failure ? evaluation.failure->error : evaluation.rules->diagnostics.front());
}

std::vector<std::pair<std::string, QString>> wordsCases() {
    const auto listOf = [](const std::vector<uint64_t>& words) {
        std::string text;
        for (const uint64_t word : words) {
            text += "Cons(" + std::to_string(word) + ", ";
        }
        return text + "Nil" + std::string(words.size(), ')');
    };
    constexpr uint64_t most = UINT64_MAX;
    std::vector<uint64_t> scattered(50);
    for (uint64_t i = 0; i < scattered.size(); ++i) {
        scattered[i] = (i * 0x9E3779B97F4A7C15) + 12345;
    }
    const std::vector<std::pair<std::vector<uint64_t>, std::array<uint64_t, 4>>> rows{
        {{}, {0, 0, 5, most}},
        {{0}, {0, 0, 5, most}},
        {{most}, {most, most, 4, most - 1}},
        {{7, 8, 9}, {7, 24, 29, 23}},
        {scattered, {12345, 1690389872788188063, 1690389872788188068, 1690389872788188062}}};
    constexpr std::array calls{"first(", "sumAcc(0, ", "sumAcc(5, ", "sumAcc(18446744073709551615, "};
    std::vector<std::pair<std::string, QString>> cases;
    for (const auto& [words, values] : rows) {
        for (size_t i = 0; i < calls.size(); ++i) {
            cases.emplace_back(calls[i] + listOf(words) + ')', QString::number(values[i]));
        }
    }
    for (const size_t count : {0, 1, 2, 7, 64, 300}) {
        std::vector<uint64_t> words(count);
        std::iota(words.begin(), words.end(), 0);
        cases.emplace_back("range(" + std::to_string(count) + ')', toQString(listOf(words)));
    }
    return cases;
}

const char* const calculationRules = R"(
    type Shape = Dot | Line(int, text) | Group([Shape]) | Pair(Shape, float, Shape);
    var counter = 0;
    var stack: [text] = [];
    var names: map([int]);
    fn _even(n: int): bool = if n == 0 then true else _odd(n - 1);
    fn _odd(n: int): bool = if n == 0 then false else _even(n - 1);
    fn _height(n: int): int = if n == 0 then 0 else 1 + _height(n - 1);
    fn _forever(n: int): int = 1 + _forever(n);
    fn _swap(a: text, b: text, n: int): text = if n == 0 then a ++ b else _swap(b, a, n - 1);
    fn _sum(xs: [int]): int = match xs { [] -> 0; [x, ..rest] -> x + _sum(rest) };
    fn _size(s: Shape): int = match s {
      Dot | Line(0, _) -> 0;
      Line(n, _) if n < 0 -> -n;
      Line(n, _) -> n;
      Group(all) -> reduceLeft(map(all, _size), 0, fn(a, b) -> a + b);
      Pair(a, _, a) -> 2 * _size(a);
      Pair(a, _, b) -> _size(a) + _size(b);
    };
    fn _chain(n: int, s: Shape): Shape = if n == 0 then s else _chain(n - 1, Pair(Dot, 0, s));
    fn _next(): int = { counter += 1; counter };
    fn _top(): word = 1 << 63;
)";

const std::vector<Calculation>& calculations() {
    static const std::vector<Calculation> table{
        {"1 + 2 * 3 - -4", "11"},
        {"[7 / 2, -7 / 2, 7 % -2, -7 % 2, -8 >> 1, 6 & 3, 6 | 3, 6 ^ 3, ~0]",
         "[3, -3, 1, -1, -4, 2, 7, 5, -1]"},
        {"9223372036854775807 + 1", "!overflow"},
        {"-9223372036854775808 / -1", "!overflow"},
        {"-9223372036854775808 % -1", "0"},
        {"1 << 63", "!overflow"},
        {"1 / (2 - 2)", "!division-by-zero"},
        {"[pow(2, 62), pow(-2, 63), abs(-3), min(1, 2), max(1, 2)]",
         "[4611686018427387904, -9223372036854775808, 3, 1, 2]"},
        {"[18446744073709551615 + 2, word(0) - 1, _top(), _top() * 2, word(-1) >> 64]",
         "[1, 18446744073709551615, 9223372036854775808, 0, 0]"},
        {"int(_top())", "!overflow"},
        {"[0.1 + 0.2, 1.5 * 2, 1e21, 1e-7, -0.000001, 123456789e10, 7.5 % 2]",
         "[0.30000000000000004, 3, 1e21, 1e-7, -0.000001, 1234567890000000000, 1.5]"},
        {"[sqrt(16), floor(-1.5), ceil(1.2), round(2.5), exp(0), log(1), cos(0), pow(2.0, -1)]",
         "[4, -2, 2, 3, 1, 0, 1, 0.5]"},
        {"1.0 / 0", "!division-by-zero"},
        {"1e308 * 10", "!overflow"},
        {"sqrt(-1)", "!out-of-range"},
        {R"([int("-0x1F"), int("+0b101"), int("010"), int(-2.9), int(true)])", "[-31, 5, 10, -2, 1]"},
        {R"([float("1.5e3"), float(".5"), float("-2."), float("0x10")])", "[1500, 0.5, -2, 16]"},
        {R"(int("1.5"))", "!text-is-no-number"},
        {R"(float("1e"))", "!text-is-no-number"},
        {R"(int("9223372036854775808"))", "!overflow"},
        {R"("a" ++ 1 + 2 ++ true ++ 0.5 ++ "\n\u{e9}")", R"("a3true0.5\né")"},
        {R"([len("né😀"), find("né😀x", "x"), find("a", "b"), code("😀")])", "[3, 3, -1, 128512]"},
        {R"([slice("né😀x", 1, 3), "né"[1], char(233), replace("a-b-", "-", "+"), join(split("né", ""), ".")])",
         R"(["é😀", "é", "é", "a+b+", "n.é"])"},
        {R"(split("a,,b,", ","))", R"(["a", "", "b", ""])"},
        {R"(["a" < "b", "ab" <= "a", "b" > "ab", "" == "", 2 in [1, 2], !(3 in [1])])",
         "[true, false, true, true, true, true]"},
        {"[false && 1 / 0 == 0, true || 1 / 0 == 0]", "[false, true]"},
        {"[0, ..range(1, 3), 3] ++ [] ++ reverse(slice([4, 5, 6], 1, 3))", "[0, 1, 2, 3, 6, 5]"},
        {"[1][1]", "!out-of-range"},
        {R"("a\"\\" ++ "\'")", R"("a\"\\'")"},
        {"{ let x = if 1 > 2 then [] else [1]; x }", "[1]"},
        {R"([len(tree("né")), len(A(1, 2, 3)), int(A(1, 2) == "12"), int(tree(12) == "12"), len(join(A(1, 2), "+"))])",
         "[2, 3, 0, 1, 3]"},
        {"last(range(0, 0))", "!out-of-range"},
        {"map(filter(range(0, 6), fn(x) -> x % 2 == 1), fn(x) -> [text(x)])", R"([["1"], ["3"], ["5"]])"},
        {R"([reduceLeft(["a", "b"], "", fn(all, x) -> all ++ x), reduceRight(["a", "b"], "", fn(x, all) -> all ++ x)])",
         R"(["ab", "ba"])"},
        {"reduceLeft([1.5, 2], 0, fn(a, b) -> a + b)", "3.5"},
        {"reduceRight([1, 2], [], fn(x, all) -> [..all, x])", "[2, 1]"},
        {"[any([1, 2], fn(x) -> x > 1), all([1, 2], fn(x) -> x > 1)]", "[true, false]"},
        {"{ let xs = [1, 2]; let ys = [..xs, 3]; let zs = [..xs, 4]; [xs, ys, zs, [0, ..xs], [9, ..xs]] }",
         "[[1, 2], [1, 2, 3], [1, 2, 4], [0, 1, 2], [9, 1, 2]]"},
        {"match [1, 2, 3, 4] { [a, ..middle, z] -> [z, ..middle, a]; other -> other }", "[4, 2, 3, 1]"},
        {"{ let [x] = [1, 2]; x }", "!did-not-match"},
        {"match 3 { 1 | 2 -> 0; 3 -> 1; 4 -> 2; _ -> 3 }", "1"},
        {"[_even(1000001), _odd(1000001)]", "[false, true]"},
        {"_height(500000)", "500000"},
        {"_forever(0)", "!too-deep"},
        {R"(_swap("a", "b", 3))", R"("ba")"},
        {"_sum(range(0, 100000))", "4999950000"},
        {R"(_size(Group([Dot, Line(-2, "a"), Line(0, ""), Pair(Line(3, "b"), 1, Line(3, "b")), Pair(Dot, 1, Line(1, ""))])))",
         "9"},
        {R"(Pair(Line(1, "a"), 0.5, Group([Dot])))", R"(Pair(Line(1, "a"), 0.5, Group([Dot])))"},
        {"[_chain(300000, Dot) == _chain(300000, Dot), _chain(3, Dot) == _chain(2, Dot), [[1]] != [[1]]]",
         "[true, false, false]"},
        {"{ let xs = [Dot]; [..xs, Group(xs)] }", "[Dot, Group([Dot])]"},
        {"{ counter = 0; [_next(), _next()] }", "[1, 2]"},
        {R"({ for x in ["a", "b", "c"] { push(stack, x) }; pop(stack); push(stack, "d"); [pop(stack), pop(stack), pop(stack)] })",
         R"(["d", "b", "a"])"},
        {"pop(stack)", "!out-of-range"},
        {R"({ enter(names); names["x"] = [1]; names["y"] = [2]; enter(names); names["x"] = [3]; update(names, "y", [4]);
              let inner = names["x"] ++ [int(isLocal(names, "y")), depth(names), len(names)];
              leave(names); let all = inner ++ names["x"] ++ names["y"]; leave(names); all ++ [int("x" in names)] })",
         "[3, 0, 2, 3, 1, 4, 0]"},
        {R"(names["z"])", "!not-in-map"},
        {"leave(names)", "!no-scope"},
        {R"(if true then error("no") else 1)", "!raised"},
        {R"(text(node("A" ++ 1, "x", ..[2, 3], last=[true, null])))", R"("x23true")"},
        {R"([Add(1, "b") == Add("1", "b"), Add(%N("1")) == Add("1"), %N("1") == %M("1"), A(x=1).x == 1])",
         "[true, true, false, true]"},
    };
    return table;
}

} // namespace pw::test
