#include "output/reading_notes.h"

#include "diagnostics/input_problems.h"
#include "output/step_text.h"
#include "output/tree_text.h"
#include "pipeline/compilation.h"
#include "runtime/print_failure.h"

#include <algorithm>

namespace pw {
namespace {

/// The last node of each of the trees that lie side by side in a range.
std::vector<uint32_t> rootsIn(std::span<const pw_node> nodes, uint32_t first, uint32_t end) {
    std::vector<uint32_t> roots;
    for (; end > first; end = nodes[end - 1].first) {
        roots.push_back(end - 1);
    }
    return {roots.rbegin(), roots.rend()};
}

std::string termOf(const Tree& readings, Tree::Node root, std::string_view input) {
    std::string term;
    writeTerm(readings.below(root), input, [&](std::string_view piece) { term += piece; });
    const uint32_t kept = pw_skip_characters(term.data(), 0, term.size(), PW_LONGEST_READING);
    return term.substr(0, kept) + (kept < term.size() ? "…" : "");
}

/// Readings always differ at the top: in the production, or in how it divides the text. Lowering can make
/// productions that read alike, so each symbol comes with its place.
std::vector<std::string> partsOf(const Compilation& compilation, std::string_view input,
                                 std::span<const pw_node> nodes, uint32_t root) {
    const LoweredGrammar& grammar = compilation.lr->grammar;
    const ProductionId id{nodes[root].kind - grammar.tokenCount};
    std::string parts;
    ItemId item = grammar.productions[id].firstItem;
    for (const uint32_t child : rootsIn(nodes, nodes[root].first, root)) {
        const Location place = compilation.sources.locate(grammar.itemSpans[item].begin);
        parts += (parts.empty() ? "" : ", ") + grammar.symbols[grammar.items[item].next].name + " (" +
                 std::to_string(place.line) + ':' + std::to_string(place.column) +
                 ") = " + excerpt(input, {nodes[child].begin, nodes[child].end}).toStdString();
        item = advanced(item);
    }
    return {grammar.productionText(id),
            std::to_string(compilation.sources.locate(grammar.productions[id].span.begin).line),
            parts.empty() ? "ε" : parts};
}

} // namespace

void noteReadings(const Parser& parser, std::string_view input, Run& run) {
    const std::span<const pw_node> nodes = run.readings.all();
    if (nodes.empty()) {
        return;
    }
    Diagnostic& ambiguity = run.ambiguity             ? *run.ambiguity
                            : run.laterErrors.empty() ? *run.error
                                                      : run.laterErrors.back();
    const std::vector<uint32_t> roots = rootsIn(nodes, 0, static_cast<uint32_t>(nodes.size()));
    const LoweredGrammar& grammar = parser.compilation().lr->grammar;
    // The readings of a hidden rule have no terms of their own.
    const bool isHidden =
        grammar.symbols[grammar.productions.at(nodes.back().kind - grammar.tokenCount).left].isHidden;
    std::vector<std::string> terms;
    if (!isHidden) {
        const Tree trees = parser.readings(run, TreeKind::Concrete);
        for (const Tree::Node root : trees.roots()) {
            terms.push_back(termOf(trees, root, input));
            ambiguity.notes.push_back({&problems::oneReading, ambiguity.span, {terms.back()}});
        }
    }
    std::ranges::sort(terms);
    if (isHidden || std::ranges::adjacent_find(terms) != terms.end()) {
        for (const uint32_t root : roots) {
            ambiguity.notes.push_back({&problems::oneReadingByParts, ambiguity.span,
                                       partsOf(parser.compilation(), input, nodes, root)});
        }
    }
}

} // namespace pw
