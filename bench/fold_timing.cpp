// Usage: fold-timing GRAMMAR RULES INPUT. Prints the tree's nodes, the median seconds of the parse that
// builds it and of the passes, and the firings.
#include "fold/fold.h"
#include "pipeline/compilation.h"
#include "run/parser.h"
#include "text/text_file.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <numeric>

namespace {

using Clock = std::chrono::steady_clock;

double medianSeconds(std::vector<Clock::duration> times) {
    std::ranges::sort(times);
    return std::chrono::duration<double>(times[times.size() / 2]).count();
}

pw::SourceFile read(const char* path) {
    return {path, pw::readTextFile(QString::fromLocal8Bit(path), pw::limits::inputBytes).text};
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 4) {
        return 2;
    }
    const pw::Parser parser(pw::compile({.grammar = read(argv[1])}));
    const auto rules = pw::compileRules(read(argv[2]), &parser.compilation());
    const std::string input = read(argv[3]).text;
    std::vector<Clock::duration> parses;
    std::vector<Clock::duration> passes;
    uint32_t nodes = 0;
    uint64_t firings = 0;
    for (int round = 0; round < 9; ++round) {
        const Clock::time_point start = Clock::now();
        pw::Tree tree = parser.tree(parser.parse(input), pw::TreeKind::Shaped);
        const Clock::time_point parsed = Clock::now();
        std::vector<pw::Tree::Node> waiting(tree.roots().begin(), tree.roots().end());
        for (nodes = 0; !waiting.empty(); ++nodes) {
            const auto children = tree.children(waiting.back());
            waiting.pop_back();
            waiting.insert(waiting.end(), children.begin(), children.end());
        }
        const Clock::time_point counted = Clock::now();
        const pw::FoldRun run = pw::runPasses(*rules, std::move(tree), input);
        passes.push_back(Clock::now() - counted);
        parses.push_back(parsed - start);
        firings = std::reduce(run.firingCounts.begin(), run.firingCounts.end());
        if (run.failure) {
            return 1;
        }
    }
    std::printf("%u %f %f %llu\n", nodes, medianSeconds(parses), medianSeconds(passes),
                static_cast<unsigned long long>(firings));
}
