#include "explain/fix_candidates.h"

#include "diagnostics/explain_problems.h"
#include "explain/trials.h"
#include "text/line_ends.h"

#include <algorithm>
#include <map>
#include <set>

namespace pw {
namespace {

using Cause = ConflictGroup::Cause;
using Names = std::vector<std::string>;

struct UsualLevel {
    /// Between blanks.
    std::string_view spellings;
    Associativity associativity = Associativity::Left;
};

/// As most languages have them, the loosest first.
constexpr std::array usualLevels{
    UsualLevel{" = := += -= *= /= ", Associativity::Right},
    UsualLevel{" ? : ", Associativity::Right},
    UsualLevel{" || or "},
    UsualLevel{" && and "},
    UsualLevel{" not "},
    UsualLevel{" | "},
    UsualLevel{" & "},
    UsualLevel{" == != <> eq ne "},
    UsualLevel{" < > <= >= lt gt le ge "},
    UsualLevel{" << >> "},
    UsualLevel{" + - plus minus add sub "},
    UsualLevel{" * / % times star slash mul div divide mod "},
    UsualLevel{" ! ~ "},
    UsualLevel{" ^ ** pow power ", Associativity::Right},
    UsualLevel{" . ( [ "},
};

std::optional<size_t> usualLevelOf(const Token& token) {
    Names texts = token.spellings;
    texts.push_back(token.name);
    for (std::string& text : texts) {
        std::ranges::transform(text, text.begin(),
                               [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
        for (size_t level = 0; level < usualLevels.size(); ++level) {
            if (usualLevels[level].spellings.find(' ' + text + ' ') != std::string_view::npos) {
                return level;
            }
        }
    }
    return std::nullopt;
}

class Proposer {
public:
    explicit Proposer(const GroupInContext& subject)
        : m_compilation(subject.compilation), m_grammar(m_compilation.lr->grammar), m_group(subject.group),
          m_first(subject.conflicts[m_group.conflicts.front()]),
          m_syntax(m_compilation.grammar.declarationSyntax), m_text(grammarTextOf(m_compilation)),
          m_lineEnd(lineEndOf(m_text)) {}

    std::vector<ConflictFix> run() {
        if (m_first.kind == ConflictKind::Merging || m_first.kind == ConflictKind::Lookahead) {
            proposeMethod();
        }
        const bool canDeclare = m_syntax && std::ranges::none_of(m_group.tokens, [&](SymbolId token) {
                                    return tokenOf(token).name.starts_with('$');
                                });
        if (!canDeclare || m_group.cause == Cause::TwoRules || m_first.kind == ConflictKind::Merging) {
            return std::move(m_fixes);
        }
        if (m_group.cause == Cause::Operators && proposeForOperators()) {
            return std::move(m_fixes);
        }
        const bool dangles = m_group.cause == Cause::DanglingTail;
        proposeWinner(Action::Kind::Shift, dangles ? problems::fixNearest : problems::fixShift);
        if (!dangles) {
            proposeWinner(Action::Kind::Reduce, problems::fixReduce);
        }
        return std::move(m_fixes);
    }

private:
    const Token& tokenOf(SymbolId token) const { return m_compilation.grammar.tokens.at(indexOf(token)); }

    Replacement insertion(uint32_t place, const std::string& lines) const {
        const bool startsLine = place == 0 || isLineEnd(m_text[place - 1]);
        return {{place, place}, (startsLine || lines.empty() ? "" : m_lineEnd) + lines};
    }

    std::string declaration(Associativity associativity, const Names& names) const {
        std::string line = m_syntax->precedenceKeywords[static_cast<size_t>(associativity)];
        for (const std::string& name : names) {
            line += ' ' + name;
        }
        return names.empty() ? "" : line + m_lineEnd;
    }

    void propose(const Problem& title, Replacements edits, Names arguments = {}) {
        std::erase_if(edits, [](const Replacement& edit) { return edit.text.empty(); });
        m_fixes.push_back({.title = {&title, {}, std::move(arguments)}, .edits = std::move(edits)});
    }

    void proposeMethod() {
        if (m_compilation.method.algorithm == Algorithm::Glr) {
            return;
        }
        Replacements edits;
        if (m_syntax && m_first.remedy.lookahead == m_compilation.grammar.method.lookahead) {
            for (const auto& [algorithm, text] : m_syntax->algorithmDeclarations) {
                if (algorithm == m_first.remedy.algorithm) {
                    edits.push_back(m_syntax->declaredAlgorithm
                                        ? Replacement{*m_syntax->declaredAlgorithm, text}
                                        : insertion(m_syntax->levelPlaces.front(), text + m_lineEnd));
                }
            }
        }
        propose(problems::fixMethod, std::move(edits), {titleOf(m_first.remedy)});
        m_fixes.back().method = m_first.remedy;
    }

    /// Returns false if declaring tokens cannot be enough.
    bool proposeForOperators() {
        std::set<SymbolId> operators(m_group.tokens.begin(), m_group.tokens.end());
        for (const ProductionId production : m_group.reductions) {
            if (!m_grammar.productions[production].precedenceToken) {
                return false;
            }
            operators.insert(*m_grammar.productions[production].precedenceToken);
        }
        std::erase_if(operators, [&](SymbolId token) { return tokenOf(token).precedence.has_value(); });
        if (operators.empty()) {
            return false;
        }
        Names names;
        for (const SymbolId token : operators) {
            names.push_back(tokenOf(token).name);
        }
        proposeUsualLevels(operators);
        const uint32_t tightest = m_syntax->levelPlaces.back();
        const bool isAlone = m_syntax->levelPlaces.size() == 1;
        const auto proposeLevel = [&](const Problem& title, uint32_t place, Associativity associativity) {
            propose(title, {insertion(place, declaration(associativity, names))});
        };
        proposeLevel(isAlone ? problems::fixLeft : problems::fixLeftTightest, tightest, Associativity::Left);
        if (!isAlone) {
            proposeLevel(problems::fixLeftLoosest, m_syntax->levelPlaces.front(), Associativity::Left);
        }
        proposeLevel(isAlone ? problems::fixRight : problems::fixRightTightest, tightest,
                     Associativity::Right);
        return true;
    }

    /// Each goes just above the declared operators that usually bind no tighter.
    void proposeUsualLevels(const std::set<SymbolId>& operators) {
        std::map<size_t, Names> levels;
        for (const SymbolId token : operators) {
            const std::optional<size_t> level = usualLevelOf(tokenOf(token));
            if (!level) {
                return;
            }
            levels[*level].push_back(tokenOf(token).name);
        }
        if (levels.size() == 1 && m_syntax->levelPlaces.size() == 1) {
            return;
        }
        Replacements edits;
        for (const auto& [level, names] : levels) {
            size_t above = 0;
            std::optional<Span> peer;
            for (const Token& declared : m_compilation.grammar.tokens) {
                const std::optional<size_t> usual =
                    declared.precedence ? usualLevelOf(declared) : std::nullopt;
                above = usual && *usual < level ? std::max<size_t>(above, declared.precedence->level) : above;
                peer = usual == level ? declared.precedence->span : peer;
            }
            if (peer) {
                for (const std::string& name : names) {
                    edits.push_back({{peer->end, peer->end}, ' ' + name});
                }
            } else {
                edits.push_back(
                    insertion(m_syntax->levelPlaces[std::min(above, m_syntax->levelPlaces.size() - 1)],
                              declaration(usualLevels[level].associativity, names)));
            }
        }
        propose(problems::fixUsualLevels, std::move(edits));
    }

    /// Whether giving this token a precedence would affect the group's productions only.
    bool servesOnlyGroup(SymbolId token) const {
        for (const ProductionId id : m_grammar.productions.ids()) {
            if (m_grammar.productions[id].precedenceToken == token &&
                !std::ranges::binary_search(m_group.reductions, id)) {
                return false;
            }
        }
        return !std::ranges::binary_search(m_group.tokens, token);
    }

    std::string unusedName(std::string_view prefix, std::string_view after) const {
        std::string name(prefix);
        for (const char c : after) {
            if (c >= 'a' && c <= 'z') {
                name += static_cast<char>(c - 'a' + 'A');
            } else if ((c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_') {
                name += c;
            }
        }
        std::string numbered = name;
        for (int number = 2; m_text.find(numbered) != std::string_view::npos; ++number) {
            numbered = name + std::to_string(number);
        }
        return numbered;
    }

    /// What lacks a precedence gets the loosest if it is to lose, and the tightest if it is to win.
    void proposeWinner(Action::Kind winner, const Problem& title) {
        const bool shifts = winner == Action::Kind::Shift;
        Names ofTokens;
        for (const SymbolId token : m_group.tokens) {
            if (!tokenOf(token).precedence) {
                ofTokens.push_back(tokenOf(token).name);
            }
        }
        const SymbolId rule = m_grammar.productions[m_first.actions.back().production].left;
        const std::string mark =
            m_group.cause == Cause::DanglingTail
                ? unusedName("NO_", tokenOf(m_first.token).name)
                : unusedName(shifts ? "LONGEST_" : "SHORTEST_", m_grammar.symbols[rule].name);
        std::set<std::string> ofProductions;
        std::set<uint32_t> markPlaces;
        for (const ProductionId id : m_group.reductions) {
            const Production& production = m_grammar.productions[id];
            const std::optional<SymbolId> own = production.precedenceToken;
            if (own && !tokenOf(*own).precedence && servesOnlyGroup(*own)) {
                ofProductions.insert(tokenOf(*own).name);
            } else if (!production.hasExplicitPrecedence &&
                       (!m_grammar.precedenceOf(id) || ofTokens.size() < m_group.tokens.size())) {
                ofProductions.insert(mark);
                markPlaces.insert(production.span.end);
            }
        }
        std::array sides{Names(ofProductions.begin(), ofProductions.end()), ofTokens};
        if (!shifts) {
            std::swap(sides[0], sides[1]);
        }
        Replacements edits{
            insertion(m_syntax->levelPlaces.front(), declaration(Associativity::Unspecified, sides[0])),
            insertion(m_syntax->levelPlaces.back(), declaration(Associativity::Unspecified, sides[1]))};
        for (const uint32_t place : markPlaces) {
            edits.push_back({{place, place}, ' ' + m_syntax->alternativeKeyword + ' ' + mark});
        }
        if (m_group.tokens.size() == 1 && m_group.cause != Cause::DanglingTail &&
            std::ranges::all_of(m_group.reductions,
                                [&](ProductionId id) {
                                    return m_grammar.productions[id].precedenceToken == m_first.token;
                                }) &&
            !ofTokens.empty()) {
            // The productions end in the very token, so its associativity is enough.
            edits = {insertion(m_syntax->levelPlaces.back(),
                               declaration(shifts ? Associativity::Right : Associativity::Left, ofTokens))};
        }
        propose(title, std::move(edits), {m_grammar.symbols[m_first.token].name});
    }

    const Compilation& m_compilation;
    const LoweredGrammar& m_grammar;
    const ConflictGroup& m_group;
    const ExplainedConflict& m_first;
    const std::optional<DeclarationSyntax>& m_syntax;
    std::string_view m_text;
    std::string m_lineEnd;
    std::vector<ConflictFix> m_fixes;
};

} // namespace

std::vector<ConflictFix> proposeFixes(const GroupInContext& subject) {
    return Proposer(subject).run();
}

} // namespace pw
