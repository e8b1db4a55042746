#include "explain/conflict_changes.h"

#include "diagnostics/explain_problems.h"
#include "pipeline/compilation.h"

#include <algorithm>
#include <map>

namespace pw {
namespace {

using Key = std::tuple<std::vector<std::string>, bool, std::string>;

/// Lowering numbers the rules that it makes, as in `$@3`, by their place in the file.
std::string withoutSerialNumbers(const std::string& text) {
    std::string kept;
    for (const char c : text) {
        if (c < '0' || c > '9' || !(kept.ends_with('$') || kept.ends_with("$@"))) {
            kept += c;
        }
    }
    return kept;
}

std::map<Key, Remark> conflictsOf(const LrAnalysis& lr) {
    std::map<Key, Remark> all;
    for (const Conflict& conflict : lr.resolution.conflicts) {
        if (!conflict.isUnresolved()) {
            continue;
        }
        std::vector<std::string> reductions;
        std::string listed;
        for (const ProductionId production : conflict.reductionsLeft) {
            const std::string text = lr.grammar.productionText(production);
            reductions.push_back(withoutSerialNumbers(text));
            listed += (listed.empty() ? "" : "; ") + text;
        }
        std::ranges::sort(reductions);
        const std::string& token = lr.grammar.symbols[conflict.token].name;
        all.try_emplace({reductions, conflict.shiftRemains, token},
                        Remark{conflict.shiftRemains ? &problems::shiftOrReduce : &problems::reduceOrReduce,
                               lr.grammar.productions[conflict.reductionsLeft.back()].span,
                               {token, listed}});
    }
    return all;
}

std::vector<Remark> onlyIn(const std::map<Key, Remark>& these, const std::map<Key, Remark>& those) {
    std::vector<Remark> remarks;
    for (const auto& [key, remark] : these) {
        if (!those.contains(key)) {
            remarks.push_back(remark);
        }
    }
    return remarks;
}

} // namespace

ConflictChanges compareConflicts(const LrAnalysis& before, const LrAnalysis& after) {
    const std::map<Key, Remark> old = conflictsOf(before);
    const std::map<Key, Remark> current = conflictsOf(after);
    return {onlyIn(current, old), onlyIn(old, current)};
}

} // namespace pw
