#include "explain/forking_comparison.h"

#include "pipeline/compilation.h"
#include "tables/tables.h"

#include <algorithm>

namespace pw {
namespace {

std::shared_ptr<const Compilation> borrowed(const Compilation& compilation) {
    return {std::shared_ptr<void>(), &compilation};
}

/// Each token is one blank.
Run runOn(const Parser& parser, const Tokens& tokens) {
    std::vector<Lexeme> lexemes;
    lexemes.reserve(tokens.size());
    for (uint32_t at = 0; at < tokens.size(); ++at) {
        lexemes.push_back({idAt<TokenId>(indexOf(tokens[at])), {at, at + 1}});
    }
    const std::string text(tokens.size(), ' ');
    return parser.parse(Input(text, &lexemes));
}

std::vector<uint32_t> productionsIn(const Parser& parser, const Run& run) {
    std::vector<uint32_t> productions;
    for (const pw_node& node : run.nodes.all()) {
        productions.push_back(std::max(node.kind, parser.tables().view().token_count - 1) -
                              parser.tables().view().token_count);
    }
    return productions;
}

} // namespace

ForkingComparison::ForkingComparison(const Compilation& before, const Compilation& after,
                                     const Cancellation& cancellation)
    : m_before(borrowed(before), cancellation), m_after(borrowed(after), cancellation) {
    const auto& symbols = after.lr->grammar.symbols;
    for (uint32_t token = 0; token < before.lr->grammar.tokenCount; ++token) {
        const auto same =
            std::ranges::find(symbols, before.lr->grammar.symbols[idAt<SymbolId>(token)].name, &Symbol::name);
        m_renamed.push_back(idAt<SymbolId>(same - symbols.begin()));
    }
}

Run ForkingComparison::runAfter(const Tokens& tokens) const {
    Tokens renamed;
    renamed.reserve(tokens.size());
    for (const SymbolId token : tokens) {
        renamed.push_back(m_renamed[indexOf(token)]);
    }
    return runOn(m_after, renamed);
}

bool ForkingComparison::isAcceptedAfter(const Tokens& tokens) const {
    const Run run = runAfter(tokens);
    return !run.error || !run.readings.all().empty();
}

std::optional<Difference> ForkingComparison::differenceOn(const Tokens& tokens) const {
    const Run before = runOn(m_before, tokens);
    const Run after = runAfter(tokens);
    if (before.error.has_value() != after.error.has_value()) {
        return after.error ? Difference::NowRejected : Difference::NowAccepted;
    }
    const bool differs = !after.error && (productionsIn(m_before, before) != productionsIn(m_after, after) ||
                                          before.ambiguity.has_value() != after.ambiguity.has_value());
    return differs ? std::optional(Difference::OtherTree) : std::nullopt;
}

uint32_t ForkingComparison::search(uint64_t budget,
                                   const std::function<bool(const Tokens&, Difference)>& accept,
                                   const Cancellation& cancellation) const {
    // A whole run costs as much as a simulator's feeding so many tokens.
    constexpr uint64_t costOfRun = 10;
    std::vector<Tokens> beginnings{{}};
    for (uint32_t length = 0;; ++length) {
        cancellation.throwIfRequested();
        std::vector<Tokens> longer;
        for (const Tokens& tokens : beginnings) {
            if (const std::optional<Difference> difference = differenceOn(tokens);
                difference && accept(tokens, *difference)) {
                return length;
            }
            for (uint32_t token = 1; token < m_renamed.size() && longer.size() * costOfRun <= budget;
                 ++token) {
                longer.emplace_back(tokens).push_back(idAt<SymbolId>(token));
            }
        }
        if (longer.empty() || longer.size() * costOfRun > budget) {
            return length;
        }
        budget -= longer.size() * costOfRun;
        beginnings = std::move(longer);
    }
}

} // namespace pw
