#include "explain/fixes.h"

#include "explain/forking_comparison.h"
#include "explain/trials.h"
#include "text/line_ends.h"

#include <algorithm>

namespace pw {
namespace {

constexpr uint64_t comparisonBudget = 40'000;

/// Sorts them, and joins insertions at one place.
void putInOrder(Replacements& edits) {
    std::ranges::stable_sort(edits, {}, [](const Replacement& edit) { return edit.span.begin; });
    Replacements joined;
    for (Replacement& edit : edits) {
        if (!joined.empty() && joined.back().span.end == edit.span.begin) {
            const bool endsLine = !joined.back().text.empty() && isLineEnd(joined.back().text.back());
            const size_t start = endsLine ? edit.text.find_first_not_of("\r\n") : 0;
            joined.back().text += edit.text.substr(start);
            joined.back().span.end = edit.span.end;
        } else {
            joined.push_back(std::move(edit));
        }
    }
    edits = std::move(joined);
}

/// A declared count that was right must stay so. Returns whether there was one to change.
bool updateExpectations(const Compilation& before, const Resolution& after, Replacements& edits) {
    const size_t known = edits.size();
    const auto update = [&](const std::optional<Expectation>& expectation, uint32_t was, uint32_t is) {
        if (expectation && expectation->count == was && was != is) {
            const size_t keyword = before.sources.text(expectation->span).find_last_of(" \t\n") + 1;
            edits.push_back(
                {{expectation->span.begin + static_cast<uint32_t>(keyword), expectation->span.end},
                 std::to_string(is)});
        }
    };
    const Resolution& resolution = before.lr->resolution;
    update(before.grammar.expected.shiftReduce, resolution.shiftReduceCount, after.shiftReduceCount);
    update(before.grammar.expected.reduceReduce, resolution.reduceReduceCount, after.reduceReduceCount);
    return edits.size() > known;
}

bool addsErrors(const Compilation& before, const Compilation& after) {
    return std::ranges::any_of(after.diagnostics, [&](const Diagnostic& diagnostic) {
        return diagnostic.severity == Severity::Error &&
               std::ranges::count(before.diagnostics, diagnostic.problem, &Remark::problem) == 0;
    });
}

std::optional<Trial> tryOut(ConflictFix& fix, const Compilation& compilation, Trials& trials) {
    if (fix.edits.empty()) {
        return fix.method ? trials.withMethod(*fix.method) : std::nullopt;
    }
    putInOrder(fix.edits);
    std::optional<Trial> trial = trials.withEdits(fix.edits, fix.method);
    if (trial && updateExpectations(compilation, trial->compilation().lr->resolution, fix.edits)) {
        putInOrder(fix.edits);
        return trials.withEdits(fix.edits, fix.method);
    }
    return trial;
}

/// With `searches`, it looks past the conflicts' own examples if those show no change.
void findConsequences(ConflictFix& fix, const GroupInContext& subject, const Trial& trial,
                      const auto& comparison, bool searches, Speller& speller,
                      const Cancellation& cancellation) {
    using Kind = Consequence::Kind;

    std::map<Kind, Tokens> shortest;
    const auto note = [&](Kind kind, const Tokens& tokens) {
        Tokens& known = shortest.try_emplace(kind, tokens).first->second;
        known = tokens.size() < known.size() ? tokens : known;
        return true;
    };
    const auto noteDifference = [&](const Tokens& tokens, Difference difference) {
        return note(difference == Difference::NowRejected   ? Kind::NowRejected
                    : difference == Difference::NowAccepted ? Kind::NowAccepted
                                                            : Kind::OtherTree,
                    tokens);
    };

    for (const ExplainedConflict& conflict : subject.conflicts) {
        cancellation.throwIfRequested();
        const bool isRemoved = trial.removes(conflict);
        for (size_t index = 0; isRemoved && index < conflict.readings.size(); ++index) {
            const Tokens& tokens = conflict.readings[index].example.tokens;
            if (const std::optional<Difference> difference = comparison.differenceOn(tokens)) {
                noteDifference(tokens, *difference);
            } else if (conflict.readings[index].isReached && !comparison.isAcceptedAfter(tokens)) {
                note(Kind::StillRejected, tokens);
            }
        }
    }
    if (searches && shortest.size() == shortest.count(Kind::StillRejected)) {
        const size_t known = shortest.size();
        const uint32_t length = comparison.search(comparisonBudget, noteDifference, cancellation);
        fix.searchedLength = shortest.size() == known ? std::optional(length) : std::nullopt;
    }
    for (const auto& [kind, tokens] : shortest) {
        fix.consequences.push_back({kind, speller.spell(tokens)});
    }
}

} // namespace

std::vector<ConflictFix> findFixes(const GroupInContext& subject, Trials& trials, Speller& speller,
                                   const Cancellation& cancellation) {
    std::vector<ConflictFix> fixes;
    std::set<std::string> outcomes;
    for (ConflictFix& fix : proposeFixes(subject)) {
        const std::optional<Trial> trial = tryOut(fix, subject.compilation, trials);
        if (!trial || trial->addsConflicts() || addsErrors(subject.compilation, trial->compilation()) ||
            !std::ranges::all_of(subject.group.conflicts,
                                 [&](uint32_t index) { return trial->removes(subject.conflicts[index]); }) ||
            !outcomes.emplace(trial->compilation().sources.buffer()).second) {
            continue;
        }
        fix.conflictsLeft = trial->conflictCount();
        const Compilation& before = subject.compilation;
        const Compilation& after = trial->compilation();
        if (before.method.algorithm == Algorithm::Glr) {
            findConsequences(fix, subject, *trial, ForkingComparison(before, after, cancellation), true,
                             speller, cancellation);
        } else {
            const ParserComparison comparison(Simulator(*before.lr), Simulator(*after.lr));
            // Both comparisons of whole parsers go a token at a time.
            const bool readsOneToken = before.method.lookahead == 1 && after.method.lookahead == 1;
            fix.keepsParser = readsOneToken && comparison.areAlike();
            findConsequences(fix, subject, *trial, comparison, readsOneToken && !fix.keepsParser, speller,
                             cancellation);
        }
        fixes.push_back(std::move(fix));
    }
    return fixes;
}

} // namespace pw
