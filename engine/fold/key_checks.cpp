#include "fold/key_checks.h"

#include "diagnostics/fold_problems.h"
#include "text/spelling.h"

#include <algorithm>

namespace pw::fold {
namespace {

using enum KeyUse::Kind;
using enum KeyUse::Role;

std::string spelled(const std::set<Arity>& arities) {
    std::string text;
    for (const Arity arity : arities) {
        text += (text.empty() ? "" : ", ") + std::to_string(arity.least);
        text += arity.most == arity.least  ? ""
                : arity.most == Arity::any ? "+"
                                           : "–" + std::to_string(arity.most);
    }
    return text;
}

bool allows(const std::set<Arity>& arities, Arity wanted) {
    return std::ranges::any_of(arities, [&](Arity arity) { return arity.overlaps(wanted); });
}

/// Knows what can be in a tree, and learns more pass by pass.
class KeyChecker {
public:
    KeyChecker(const Vocabulary& vocabulary, Reporter& reporter)
        : m_reporter(reporter), m_labelsOf(vocabulary.labelsOf) {
        m_built[Node] = vocabulary.nodes;
        for (const auto& [written, shown] : vocabulary.tokens) {
            m_built[Token][shown] = {Arity{}};
        }
        for (const std::string& label : vocabulary.labels) {
            m_built[Label][label] = {Arity{}};
        }
    }

    /// Before anything is learnt: a node that nothing matches, and that is nearly one of the grammar's.
    void checkBuilt(const std::vector<KeyUse>& uses) {
        Keys matched;
        for (const KeyUse& use : uses) {
            if (use.kind == Node && use.role == Matches) {
                matched[use.name].insert(use.arity);
            }
        }
        for (const KeyUse& use : uses) {
            if (use.kind != Node || use.role != Builds || allows(matched[use.name], use.arity)) {
                continue;
            }
            if (const auto known = m_built[Node].find(use.name); known == m_built[Node].end()) {
                reportIfSlip(use);
            } else if (!allows(known->second, use.arity)) {
                m_reporter.report(folding::unusualArity, use.span,
                                  {use.name, spelled({use.arity}), spelled(known->second)});
            }
        }
    }

    void learn(const KeyUse& use) {
        if (use.kind == Splice) {
            m_aritiesVary = true;
        } else if (use.kind == OwnLabel) {
            m_labelsOf[use.owner].insert(use.name);
        } else if (use.role == Builds) {
            m_built[use.kind][use.name].insert(use.arity);
        } else if (use.role != Matches) {
            m_computed[use.kind].insert(use.arity);
            m_hasArbitraryKeys |= use.role == BuildsAnything;
        }
    }

    void checkOwnLabel(const KeyUse& use) {
        const std::set<std::string>& labels = m_labelsOf[use.owner];
        // What is unknown everywhere is reported as such.
        const bool areKnown = m_built[Label].contains(use.name) && m_built[Node].contains(use.owner);
        if (areKnown && m_computed[Node].empty() && !labels.contains(use.name) &&
            !labels.contains(Vocabulary::anyLabel)) {
            m_reporter.report(folding::labelNotOnNode, use.span, {use.name, use.owner}).severity =
                m_aritiesVary ? Severity::Warning : Severity::Error;
        }
    }

    void checkMatched(const KeyUse& use) {
        if (use.kind == OwnLabel) {
            return checkOwnLabel(use);
        }
        std::set<Arity> arities = m_computed[use.kind];
        if (const auto known = m_built[use.kind].find(use.name); known != m_built[use.kind].end()) {
            arities.insert(known->second.begin(), known->second.end());
        } else if (arities.empty() ||
                   !(m_built[Token].contains(use.name) || m_built[Node].contains(use.name))) {
            return !arities.empty() && m_hasArbitraryKeys ? reportIfSlip(use) : reportUnknown(use);
        }
        if (!allows(arities, use.arity)) {
            m_reporter
                .report(folding::wrongArity, use.span, {use.name, spelled(arities), spelled({use.arity})})
                .severity = m_aritiesVary ? Severity::Warning : Severity::Error;
        }
    }

private:
    using Keys = std::map<std::string, std::set<Arity>>;

    std::optional<std::string> closest(const KeyUse& use) {
        std::vector<std::string_view> names;
        for (const auto& [name, arities] : m_built[use.kind]) {
            names.push_back(name);
        }
        const std::optional<std::string_view> name = closestName(use.name, names);
        return name ? std::optional<std::string>(*name) : std::nullopt;
    }

    void reportIfSlip(const KeyUse& use) {
        // Short keys are often a letter apart on purpose, so only swapped letters count.
        const std::optional<std::string> name = closest(use);
        if (name && std::ranges::is_permutation(*name, use.name)) {
            m_reporter.report(folding::likelySlip, use.span, {use.name, *name}).fix =
                Replacement{use.span, *name};
        }
    }

    void reportUnknown(const KeyUse& use) {
        if (use.kind == Node && m_built[Token].contains(use.name)) {
            m_reporter.report(folding::tokenAsNode, use.span, {use.name}).fix =
                Replacement{{use.span.begin, use.span.begin}, "%"};
            return;
        }
        const Problem& problem = use.kind == Node    ? folding::neverBuilt
                                 : use.kind == Token ? folding::unknownToken
                                                     : folding::unknownLabel;
        Diagnostic& diagnostic = m_reporter.report(problem, use.span, {use.name});
        if (const std::optional<std::string> name = closest(use)) {
            diagnostic.notes.push_back({&folding::didYouMean, use.span, {*name}});
            diagnostic.fix = Replacement{use.span, *name};
        }
    }

    Reporter& m_reporter;
    std::map<std::string, std::set<std::string>> m_labelsOf;
    std::map<KeyUse::Kind, Keys> m_built;
    /// Of what is built under computed keys.
    std::map<KeyUse::Kind, std::set<Arity>> m_computed;
    bool m_hasArbitraryKeys = false;
    bool m_aritiesVary = false;
};

} // namespace

void checkKeys(const std::vector<KeyUse>& uses, const Vocabulary& vocabulary, Reporter& reporter) {
    KeyChecker checker(vocabulary, reporter);
    checker.checkBuilt(uses);
    // What a function matches may have been built by any pass.
    const auto orderOf = [](const KeyUse* use) {
        return std::pair(use->role == Matches && use->stage == 0 ? UINT32_MAX : use->stage,
                         use->role == Matches);
    };
    std::vector<const KeyUse*> ordered;
    ordered.reserve(uses.size());
    for (const KeyUse& use : uses) {
        ordered.push_back(&use);
    }
    std::ranges::stable_sort(ordered, {}, orderOf);
    for (const KeyUse* use : ordered) {
        use->role == Matches ? checker.checkMatched(*use) : checker.learn(*use);
    }
}

} // namespace pw::fold
