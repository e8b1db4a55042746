#include "diagnostics/export_problems.h"
#include "export/target.h"
#include "pipeline/compilation.h"

#include <algorithm>
#include <array>

namespace pw {
namespace {

struct Language {
    std::string_view name;
    std::string_view title;
    /// What the head of a class, which a REx prolog must be, has in this language and in no later one.
    std::string_view sign;
};

constexpr std::array languages{Language{"python", "Python", "def __init__"},
                               Language{"cpp", "C++", "public:"},
                               Language{"java", "Java", "public class "},
                               Language{"javascript", "JavaScript", "function "},
                               Language{"c", "C", {}},
                               Language{"go", "Go", {}}};

std::string titleOfLanguage(const std::string& name) {
    const auto known = std::ranges::find(languages, name, &Language::name);
    return known == languages.end() ? name : std::string(known->title);
}

std::string languageOf(const Compilation& compilation, const std::string& set) {
    if (const std::string* declared = findExportOption(compilation.grammar, set + "_language")) {
        return *declared;
    }
    if (std::ranges::count(languages, set, &Language::name) > 0) {
        return set;
    }
    for (const HostBlock& block : compilation.grammar.hostBlocks) {
        for (const Language& language : languages) {
            if (compilation.grammar.hasRexClass && block.place == HostBlock::Place::Prolog &&
                block.code.set == set && !language.sign.empty() &&
                block.code.text.find(language.sign) != std::string::npos) {
                return std::string(language.name);
            }
        }
    }
    return {};
}

struct Mention {
    std::string set;
    Span span;
};

/// That of the rules and the blocks, in the order of the text.
std::vector<Mention> hostCodeOf(const Grammar& grammar) {
    std::vector<Mention> all;
    all.reserve(grammar.hostBlocks.size());
    for (const HostBlock& block : grammar.hostBlocks) {
        all.push_back({block.code.set, block.code.span});
    }
    forEachElement(grammar, [&](const Element& element) {
        if (element.kind == Element::Kind::Action) {
            all.push_back({element.code.set, element.code.text.empty() ? element.span : element.code.span});
        }
    });
    std::ranges::stable_sort(all, {}, [](const Mention& code) { return code.span.begin; });
    return all;
}

bool carries(const Target& target, const ActionSet& set) {
    return set.language.empty() ? !target.languages.empty()
                                : std::ranges::count(target.languages, set.language) > 0;
}

std::string defaultSet(const std::vector<ActionSet>& sets, const Target& target) {
    for (const std::string_view language : target.languages) {
        if (const auto set = std::ranges::find(sets, language, &ActionSet::name); set != sets.end()) {
            return set->name;
        }
    }
    return {};
}

} // namespace

std::vector<ActionSet> actionSetsOf(const Compilation& compilation) {
    std::vector<ActionSet> sets;
    for (const Mention& code : hostCodeOf(compilation.grammar)) {
        if (!code.set.empty() && std::ranges::count(sets, code.set, &ActionSet::name) == 0) {
            sets.push_back({code.set, languageOf(compilation, code.set), code.span});
        }
    }
    return sets;
}

std::string chooseActionSet(const Compilation& compilation, const std::string& wanted, const Target& target,
                            Diagnostics& problems) {
    if (wanted == noActions) {
        return {};
    }
    const std::vector<ActionSet> sets = actionSetsOf(compilation);
    if (!wanted.empty() && std::ranges::count(sets, wanted, &ActionSet::name) == 0) {
        std::string choices(noActions);
        for (const ActionSet& set : sets) {
            choices += ", " + set.name;
        }
        throw Refusal{makeDiagnostic(problems::unknownActionSet, {}, {wanted, choices})};
    }
    std::string chosen = wanted.empty() ? defaultSet(sets, target) : wanted;
    for (const ActionSet& set : sets) {
        const Span start{set.span.begin, set.span.begin + 1};
        if (set.name == chosen && carries(target, set)) {
            return chosen;
        }
        if (target.languages.empty() && (chosen.empty() || set.name == chosen)) {
            problems.report(problems::targetLacksActions, start, {set.name, std::string(target.title)});
        } else if ((chosen.empty() || set.name == chosen) && !carries(target, set)) {
            problems.report(problems::actionsInOtherLanguage, start,
                            {set.name, titleOfLanguage(set.language), std::string(target.title)});
        } else if (chosen.empty()) {
            problems.report(problems::actionsNotChosen, start, {set.name});
        }
    }
    for (const Mention& code : hostCodeOf(compilation.grammar)) {
        if (code.set.empty() && !target.languages.empty()) {
            problems.report(problems::codeInNoSet, {code.span.begin, code.span.begin + 1});
            break;
        }
    }
    return {};
}

} // namespace pw
