#include "lessons/lesson.h"

#include "base/limits.h"
#include "lessons/goals.h"

#include <QCoreApplication>

namespace pw {
namespace {

class Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)
};

Lesson firstGrammar() {
    Lesson lesson{"first-grammar", Lessons::tr("A first grammar"), "fruit.bnf", nullptr, "apple"};
    lesson.steps.push_back(
        {Lessons::tr("A grammar says which texts belong to a language. This one says that a `list` is an "
                     "`item`, or a shorter list, a comma and an item. **In the Input panel, write a list of "
                     "three fruits**, such as `apple, pear, apple`."),
         Lessons::tr("The tree shows why the text is a list. Each inner node is one use of a rule, and the "
                     "leaves are the *tokens* of your text."),
         goals::acceptedInput(std::string_view("pear,pear,pear").size(), "apple, pear, apple"), "tree"});
    lesson.steps.push_back(
        {Lessons::tr("Now break it: **take out one of the commas**."),
         Lessons::tr("The parser objects at the first token that no list could have there, and says what "
                     "could have come instead."),
         goals::rejectedInput("apple pear, apple"), "input"});
    lesson.steps.push_back(
        {Lessons::tr("The bar `|` parts the alternatives of a rule. **Add a line `| plum` at the end of the "
                     "grammar.**"),
         Lessons::tr("A name with no rule of its own is a token. The parser is rebuilt as you type, so "
                     "`plum, pear` is a list already."),
         goals::grammar(goals::parses({"plum, pear, apple"}, {"plum plum"}), "fruit-plum.bnf"), "grammar"});
    lesson.steps.push_back(
        {Lessons::tr("Rules may use each other in a circle. **Give `item` one more alternative, so that a "
                     "whole list in round brackets is an item**, as in `apple, (pear, (plum))`."),
         Lessons::tr("Brackets now nest to any depth, and always match. No regular expression can say that."),
         goals::grammar(goals::parses({"apple, (pear, (plum))", "((apple, pear), plum)"},
                                      {"(apple", "apple)", "(apple))"}),
                        "fruit-nested.bnf"),
         "grammar"});
    return lesson;
}

Lesson shiftAndReduce() {
    Lesson lesson{"shift-reduce", Lessons::tr("Shift and reduce"), "sums.bnf", nullptr, "id * id + id",
                  Algorithm::Slr};
    lesson.steps.push_back(
        {Lessons::tr("An LR parser reads from left to right, and builds the tree from its leaves up. The bar "
                     "at the bottom replays its run. **Go to the start of the run** with Shift+F7."),
         Lessons::tr("Nothing is read yet, and the stack holds only the start state."), goals::atStart(),
         "stack"});
    lesson.steps.push_back(
        {Lessons::tr("**Step forward with F8 until the parser shifts.** The line under the bar says what "
                     "each step does."),
         Lessons::tr("To *shift* is to move the next token from the input to the stack."),
         goals::atStep(Step::Kind::Shift), "tree"});
    lesson.steps.push_back(
        {Lessons::tr("The stack now ends in `id`, which is all of the right side of `F → id`. **Step on "
                     "until the parser reduces.**"),
         Lessons::tr("To *reduce* is to replace a right side on top of the stack, the *handle*, by its "
                     "rule's name. The tree gains a node."),
         goals::atStep(Step::Kind::Reduce)});
    lesson.steps.push_back(
        {Lessons::tr("With `T` on the stack and `*` next, the parser will not reduce by `E → T`, since no "
                     "`*` can follow an `E`. **Step on until `T * F` is reduced.**"),
         Lessons::tr("Three entries became one. The product is whole before the `+` is shifted, which is "
                     "how these rules make `*` bind tighter."),
         goals::atStep(Step::Kind::Reduce, std::string_view("id*id").size())});
    lesson.steps.push_back(
        {Lessons::tr("**Play the rest with F5.**"),
         Lessons::tr("The input is used up and only `E` is left, so the parser *accepts*. Read backwards, "
                     "its reductions are a rightmost derivation."),
         goals::atStep(Step::Kind::Accept)});
    return lesson;
}

Lesson statesAndLookahead() {
    Lesson lesson{"lookahead",   Lessons::tr("States and lookahead"), "pointers.bnf", nullptr, "* id = id",
                  Algorithm::Lr0};
    lesson.steps.push_back(
        {Lessons::tr("Each state of the automaton is a set of *items*: rules with a dot at the place that "
                     "the parser has reached. A table says what to do in each state. **Open the Tables "
                     "panel**, from View > Show Panel."),
         Lessons::tr("This is LR(0): a state with a finished item reduces on every token. One cell, under "
                     "`=`, also asks for a shift. That is a *conflict*."),
         goals::panelShown("tables"), "automaton"});
    lesson.steps.push_back(
        {Lessons::tr("SLR reduces only on the tokens that can follow the rule somewhere. **Set Algorithm, "
                     "in the toolbar, to SLR(1).**"),
         Lessons::tr("Many cells have emptied, but the conflict stays. In `* R = R` an `=` does follow an "
                     "`R`, so SLR still offers to reduce by `R → L`."),
         goals::algorithm(Algorithm::Slr), "tables"});
    lesson.steps.push_back(
        {Lessons::tr("LALR asks what can follow the rule *when the parser is in this state*. **Choose "
                     "LALR(1).**"),
         Lessons::tr("The conflict is gone, with the same states. If the input begins with an `L` that is a "
                     "whole `R`, only the end can come next."),
         goals::algorithm(Algorithm::Lalr), "tables"});
    return lesson;
}

Lesson conflictLesson() {
    Lesson lesson{"conflicts", Lessons::tr("Conflicts"), "branches.bnf", nullptr, "if cond then go"};
    lesson.steps.push_back(
        {Lessons::tr("This grammar has a conflict: a state in which one token allows two actions. **Open "
                     "the Conflicts panel**, from View > Show Panel."),
         Lessons::tr("It has found one input with two trees, so the grammar is *ambiguous*. No algorithm and "
                     "no lookahead can mend that."),
         goals::panelShown("conflicts"), "automaton"});
    lesson.steps.push_back(
        {Lessons::tr("**Write the input `if cond then if cond then go else go`**, and see which `if` gets "
                     "the `else`."),
         Lessons::tr("The inner one. Left with a choice, the parser shifts, and so goes on with the "
                     "statement that it began last."),
         goals::input("if cond then if cond then go else go"), "tree"});
    lesson.steps.push_back(
        {Lessons::tr("A language can avoid the question. **Put the token `end` at the end of both `if` "
                     "alternatives.**"),
         Lessons::tr("No conflict is left. The input now needs an `end` for each `if`, and where you put "
                     "them says which one has the `else`."),
         goals::grammar(goals::both(goals::hasNoConflict(),
                                    goals::parses({"if cond then if cond then go end else go end"},
                                                  {"if cond then go", "if cond then go else go"})),
                        "branches-closed.bnf"),
         "grammar"});
    return lesson;
}

Lesson precedenceLesson() {
    Lesson lesson{"precedence", Lessons::tr("Precedence"), "operators.pwg", nullptr, "8"};
    const goals::Test groupsLeft = goals::shapes("8-4-2", R"(Sub(Sub(Num("8"), Num("4")), Num("2")))");
    const goals::Test hasLevels =
        goals::both(goals::shapes("8*4-2", R"(Sub(Mul(Num("8"), Num("4")), Num("2")))"),
                    goals::shapes("8-4*2", R"(Sub(Num("8"), Mul(Num("4"), Num("2"))))"));
    const goals::Test hasPowers =
        goals::both(goals::shapes("8^4^2", R"(Pow(Num("8"), Pow(Num("4"), Num("2"))))"),
                    goals::shapes("8^4*2", R"(Mul(Pow(Num("8"), Num("4")), Num("2")))"));
    lesson.steps.push_back(
        {Lessons::tr("One rule for all operators is short, but does not say how they group. **Write the "
                     "input `8 - 4 - 2`.**"),
         Lessons::tr("The tree means 8 − (4 − 2), which is wrong. At the second `-` the parser could reduce "
                     "or shift, and it shifted."),
         goals::input("8 - 4 - 2"), "tree"});
    lesson.steps.push_back(
        {Lessons::tr("**Add the line `%left '-'` above the rule.**"),
         Lessons::tr("The tree leans left. Between equal operators, `%left` settles the conflict by "
                     "reducing."),
         goals::grammar(groupsLeft, "operators-left.pwg"), "grammar"});
    lesson.steps.push_back(
        {Lessons::tr("Each such line binds tighter than those above it. **Declare `'*'` so that "
                     "`8 - 4 * 2` and `8 * 4 - 2` both multiply first.**"),
         Lessons::tr("The parser compares the rule's operator with the next token. It shifts if the token "
                     "binds tighter, and reduces if the rule does."),
         goals::grammar(hasLevels, "operators-levels.pwg"), "grammar"});
    lesson.steps.push_back(
        {Lessons::tr("Powers bind tightest, and `8 ^ 4 ^ 2` means 8 ^ (4 ^ 2). **Declare `'^'` with "
                     "`%right`.**"),
         Lessons::tr("Every conflict is settled. The rules are still ambiguous, but the parser is not."),
         goals::grammar(goals::both(hasPowers, goals::hasNoConflict()), "operators-settled.pwg"), "grammar"});
    return lesson;
}

Lesson mergingLesson() {
    Lesson lesson{"merging", Lessons::tr("Why LALR merges"), "merging.bnf", nullptr,
                  "a c d",   Algorithm::CanonicalLr};
    lesson.steps.push_back(
        {Lessons::tr("Whether `c` is an `X` or a `Y` depends on the tokens before and after it. LR(1) keeps "
                     "one state for `a c` and another for `b c`. **Write the input `a c e`.**"),
         Lessons::tr("Here `c` is a `Y`. The two states have the same items, and differ only in their "
                     "lookaheads. For a real language there are thousands of such copies."),
         goals::input("a c e"), "automaton"});
    lesson.steps.push_back(
        {Lessons::tr("LALR saves that room by merging all states with the same items. **Set Algorithm to "
                     "LALR(1).**"),
         Lessons::tr("There is one state fewer, and the input is rejected. The merged state has forgotten "
                     "the first token, so both reductions have both lookaheads."),
         goals::algorithm(Algorithm::Lalr), "automaton"});
    lesson.steps.push_back(
        {Lessons::tr("**Open the Conflicts panel.**"),
         Lessons::tr("It blames the merging, not the grammar. Merging can make two reductions clash, but "
                     "never a shift and a reduction: states with the same items shift the same tokens."),
         goals::panelShown("conflicts")});
    lesson.steps.push_back(
        {Lessons::tr("IELR merges too, except where that would change what the parser does. **Choose "
                     "IELR(1).**"),
         Lessons::tr("The input is accepted again. IELR has the power of LR(1), mostly at the size of LALR."),
         goals::algorithm(Algorithm::Ielr)});
    return lesson;
}

Lesson forkingLesson() {
    Lesson lesson{"glr", Lessons::tr("GLR: trying both"), "mirror.bnf", nullptr, ""};
    lesson.steps.push_back(
        {Lessons::tr("These rules give the texts of even length that read the same backwards, each in only "
                     "one way. **Write the input `a b b a`.**"),
         Lessons::tr("It is in the language, yet rejected. The parser must reduce by `S → ε` in the middle, "
                     "and no fixed lookahead tells where the middle is."),
         goals::input("a b b a"), "tree"});
    lesson.steps.push_back(
        {Lessons::tr("**Set Algorithm to GLR.**"),
         Lessons::tr("Accepted. At a conflict, GLR forks its stack and takes every action."),
         goals::algorithm(Algorithm::Glr), "tree"});
    lesson.steps.push_back(
        {Lessons::tr("**Open the Forks panel**, from View > Show Panel."),
         Lessons::tr("Each fork is a guess that the middle has come. A wrong guess ends at the first token "
                     "that does not fit. Click a row to go there."),
         goals::panelShown("forks")});
    lesson.steps.push_back(
        {Lessons::tr("**Add alternatives so that texts of odd length**, such as `a b a` and `b a b`, **are "
                     "accepted too.**"),
         Lessons::tr("GLR runs any context-free grammar. The price is that an ambiguity shows only when an "
                     "input meets it."),
         goals::grammar(goals::parses({"a b a", "b a b", "a b b a", "a"}, {"a b", "a b b"}),
                        "mirror-odd.bnf"),
         "grammar"});
    return lesson;
}

Lesson foldLesson() {
    Lesson lesson{"fold", Lessons::tr("A first FOLD pass"), "arithmetic.pwg", "simplify.fold", "x"};
    const std::string input = "x * (0 + 1) + 2 * 3";
    lesson.steps.push_back(
        {Lessons::tr("The grammar's arrows build a tree, and a FOLD *pass* rewrites it. The one rule here "
                     "matches a sum of two numbers. **Write the input `x * (0 + 1) + 2 * 3`.**"),
         Lessons::tr("The Rewrites panel shows the tree before and after the pass: `0 + 1` has become `1`."),
         goals::input(input), "rewrites"});
    lesson.steps.push_back(
        {Lessons::tr("Left of `->` is a pattern, and right of it what takes its place. **In the Rules "
                     "panel, add a rule like the first that multiplies two numbers in a `Mul`.**"),
         Lessons::tr("`2 * 3` has become `6`."), goals::rules(input, R"(Num("6"))", "simplify-products.fold"),
         "rules"});
    lesson.steps.push_back(
        {Lessons::tr("A rule may have a condition. **Add `Mul(x, Num(n)) if int(n) == 1 -> x;`**"),
         Lessons::tr("Only `x + 6` is left. The pass goes `up`, children first, so the sum was already `1` "
                     "when the product was looked at."),
         goals::rules(input, R"(Add(Name("x"), Num("6")))", "simplify-ones.fold"), "rules"});
    lesson.steps.push_back(
        {Lessons::tr("Rewrites are steps of the run, after the parser's. **Step back with F7 to the first "
                     "of them.**"),
         Lessons::tr("The rule that fired is marked, and so is the node that it changed. A compiler is a row "
                     "of such passes: File > Examples has one."),
         goals::atFiring(), "rewrites"});
    return lesson;
}

} // namespace

std::vector<Lesson> lessons() {
    return {firstGrammar(),     shiftAndReduce(), statesAndLookahead(), conflictLesson(),
            precedenceLesson(), mergingLesson(),  forkingLesson(),      foldLesson()};
}

TextFile lessonFile(const char* name) {
    return readTextFile(u":/lessons/"_qs + QLatin1String(name), limits::grammarBytes);
}

} // namespace pw
