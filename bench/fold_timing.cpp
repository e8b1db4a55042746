// Usage: fold-timing GRAMMAR RULES INPUT. Prints the tree's nodes, the seconds of the parse that builds it
// and of the passes, and the firings. Each runs once, on fresh memory, as in `parsewright-cli fold`.
#include "cli/large_pages.h"
#include "fold/fold.h"
#include "pipeline/compilation.h"
#include "run/parser.h"
#include "text/text_file.h"

#include <chrono>
#include <cstdio>
#include <numeric>

namespace {

using Clock = std::chrono::steady_clock;

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

pw::SourceFile read(const char* path) {
    return {path, pw::readTextFile(QString::fromLocal8Bit(path), pw::limits::inputBytes).text};
}

uint32_t nodeCountOf(const pw::Tree& tree) {
    std::vector<pw::Tree::Node> waiting(tree.roots().begin(), tree.roots().end());
    uint32_t count = 0;
    for (; !waiting.empty(); ++count) {
        const auto children = tree.children(waiting.back());
        waiting.pop_back();
        waiting.insert(waiting.end(), children.begin(), children.end());
    }
    return count;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 4) {
        return 2;
    }
    pw::cli::useLargePages();
    const pw::Parser parser(pw::compile({.grammar = read(argv[1])}));
    const auto rules = pw::compileRules(read(argv[2]), &parser.compilation());
    const std::string input = read(argv[3]).text;

    Clock::time_point start = Clock::now();
    pw::Tree tree = parser.tree(parser.parse(input), pw::TreeKind::Shaped);
    const double parse = secondsSince(start);
    const uint32_t nodes = nodeCountOf(tree);

    start = Clock::now();
    const pw::FoldRun run = pw::runPasses(*rules, std::move(tree), input);
    const double passes = secondsSince(start);
    const uint64_t firings = std::reduce(run.firingCounts.begin(), run.firingCounts.end());
    std::printf("%u %f %f %llu\n", nodes, parse, passes, static_cast<unsigned long long>(firings));
    return run.failure ? 1 : 0;
}
