// Prints the tree of the sum that is its argument.
#include <parsewright/combinators.h>

#include <iostream>

int main(int argc, char** argv) {
    using namespace parsewright;
    Builder builder;
    const Piece number = builder.token("NUM", "[0-9]+");
    builder.skip(R"(\s+)");
    builder.precedence(Associativity::Left, {literal("+")});
    const Piece sum = symbol("sum");
    builder.rule("sum", (sum.as("l") >> literal("+") >> sum.as("r")).builds("Add", {"l", "r"}) |
                            number.as("n").builds("Num", {"n"}));

    const Result result = builder.build().parse(argc > 1 ? argv[1] : "");
    for (const Problem& problem : result.problems) {
        std::cerr << problem.line << ':' << problem.column << ": " << problem.message << '\n';
    }
    for (const Node& root : result.roots) {
        std::cout << root.term() << '\n';
    }
    return result.isAccepted ? 0 : 1;
}
