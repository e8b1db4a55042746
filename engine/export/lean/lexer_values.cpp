#include "base/interner.h"
#include "export/lean/character_lexer.h"
#include "export/lean/lean_text.h"
#include "export/lean/values.h"
#include "text/composing.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace pw::lean {
namespace {

using Outcome = LexerRule::Outcome;
static_assert(int(ModeChange::Kind::Switch) == 0 && int(ModeChange::Kind::Push) == 1,
              "Scanner.lean has these numbers");

/// Writes patterns as `Lexer.Regex`. What matches nothing is always `never`, which is how the check knows
/// that a state is dead.
class RegexWriter {
public:
    explicit RegexWriter(const Patterns& patterns) : m_patterns(patterns) {
        node({Never});
        node({Empty});
    }

    uint32_t write(PatternId id) {
        if (const auto known = m_written.find(id); known != m_written.end()) {
            return known->second;
        }
        const Pattern& pattern = m_patterns[id];
        uint32_t line = pattern.kind == Pattern::Kind::Choice ? Never : Empty;
        if (pattern.kind == Pattern::Kind::Character) {
            line = oneOf(pattern.set);
        } else if (pattern.kind == Pattern::Kind::Repeat) {
            line = repeat(write(pattern.parts[0]), pattern.least, pattern.most);
        } else {
            for (const PatternId part : std::views::reverse(pattern.parts)) {
                line = pattern.kind == Pattern::Kind::Choice ? choice(write(part), line)
                                                             : sequence(write(part), line);
            }
        }
        return m_written[id] = line;
    }

    std::string sets() const { return m_sets.literal(); }
    std::string regexes() const { return m_regexes.literal(); }

private:
    /// The first two are also the numbers of their own lines.
    enum Constructor : uint32_t { Never, Empty, OneOf, Sequence, Choice, Star };

    uint32_t node(const std::vector<uint32_t>& row) {
        const uint32_t known = m_nodes.count();
        const uint32_t line = m_nodes.intern(row);
        if (line == known) {
            for (const uint32_t number : row) {
                m_regexes.add({number});
            }
            m_regexes.endRow();
        }
        return line;
    }

    uint32_t oneOf(const CharSet& set) {
        for (const auto& [first, last] : set.ranges()) {
            m_sets.add({first, last});
        }
        return set.isEmpty() ? Never : node({OneOf, m_sets.endRow()});
    }

    uint32_t sequence(uint32_t first, uint32_t second) {
        if (first == Never || second == Never) {
            return Never;
        }
        return first == Empty ? second : second == Empty ? first : node({Sequence, first, second});
    }

    uint32_t choice(uint32_t one, uint32_t other) {
        return one == Never ? other : other == Never ? one : node({Choice, one, other});
    }

    uint32_t repeat(uint32_t part, uint32_t least, uint32_t most) {
        if (part == Never || part == Empty) {
            return least == 0 ? Empty : part;
        }
        uint32_t line = most == Pattern::unbounded ? node({Star, part}) : Empty;
        for (uint32_t count = least; most != Pattern::unbounded && count < most; ++count) {
            line = choice(sequence(part, line), Empty);
        }
        for (uint32_t count = 0; count < least; ++count) {
            line = sequence(part, line);
        }
        return line;
    }

    const Patterns& m_patterns;
    std::map<PatternId, uint32_t> m_written;
    Interner<uint32_t> m_nodes;
    NumberRows m_sets;
    NumberRows m_regexes;
};

void addPatterns(const LexerSpec& spec, TemplateValues& values) {
    RegexWriter writer(spec.patterns);
    NumberRows modes;
    std::vector<std::string> unfinished;
    for (const ModeId mode : spec.modes.ids()) {
        const LexerRule* atEnd = nullptr;
        for (size_t number = 0; number < spec.rules.size(); ++number) {
            const LexerRule& rule = spec.rules[number];
            if (std::ranges::count(rule.modes, mode) == 0) {
                continue;
            }
            if (rule.pattern) {
                modes.add({number, writer.write(*rule.pattern)});
            } else if (!atEnd) {
                atEnd = &rule;
            }
        }
        modes.endRow();
        if (atEnd && (atEnd->outcome == Outcome::Error || atEnd->outcome == Outcome::Unknown)) {
            unfinished.push_back(std::to_string(indexOf(mode)));
        }
    }
    values.insert({{"sets", writer.sets()},
                   {"regexes", writer.regexes()},
                   {"modes", modes.literal()},
                   {"unfinished", joined(unfinished, ", ")}});
}

void addRules(const Subject& subject, const LexerSpec& spec, TemplateValues& values) {
    enum Effect : uint32_t { Skip, Fail, FirstToken };
    const Sources& sources = subject.compilation.sources;
    std::string end =
        subject.isTyped ? subject.constructor(symbolOf(endOfInput), "default") : "⟨.last _, \"\"⟩";
    std::vector<std::string> actions;
    NumberRows rows;
    for (const LexerRule& rule : spec.rules) {
        const bool hasTerm = subject.isTyped && !rule.code.text.empty();
        if (hasTerm && rule.pattern) {
            rows.add({FirstToken + actions.size()});
            actions.push_back("lexerAction" + std::to_string(actions.size()));
            values["lexerActions"] += "\ndef " + actions.back() + " : String → " + subject.tokenType() +
                                      " := fun " + (rule.binder.empty() ? "_" : variableName(rule.binder)) +
                                      " =>" + pasted(rule.code, sources);
        } else if (rule.outcome == Outcome::Token && !subject.isTyped) {
            rows.add({FirstToken + subject.numbering.of(symbolOf(rule.token))});
        } else {
            rows.add({rule.outcome == Outcome::Skip ? Skip : Fail});
        }
        if (hasTerm && !rule.pattern) {
            end = pasted(rule.code, sources);
        }
        for (const ModeChange& change : rule.modeChanges) {
            rows.add({static_cast<size_t>(change.kind), indexOf(change.target)});
        }
        rows.endRow();
    }
    values["lexerActions"] += "\ndef endToken : " + subject.tokenType() + " := " + end + '\n';
    values["makeToken"] = subject.isTyped ? "let actions := #[" + joined(actions, ", ") +
                                                "]; (actions.getD · fun _ => endToken)"
                                          : "fun terminal text => ⟨.ofNat _ terminal, text⟩";
    values["lexerRules"] = rows.literal();
}

void addDfa(const CharacterLexer& lexer, TemplateValues& values) {
    NumberRows cells;
    for (const CharacterLexer::Cell& cell : lexer.cells()) {
        cells.add({cell.first, cell.characterClass});
    }
    cells.endRow();
    NumberRows states;
    for (const CharacterLexer::State& state : lexer.states()) {
        states.add({state.winner ? *state.winner + 1 : 0});
        for (const uint32_t target : state.targets) {
            states.add({target});
        }
        states.endRow();
    }
    std::vector<std::string> starts;
    for (const uint32_t start : lexer.starts()) {
        starts.push_back(std::to_string(start));
    }
    values.insert(
        {{"cells", cells.literal()}, {"dfaStates", states.literal()}, {"starts", joined(starts, ", ")}});
}

} // namespace

void addLexerValues(const Subject& subject, const CharacterLexer& lexer, TemplateValues& values) {
    addPatterns(lexer.spec(), values);
    addRules(subject, lexer.spec(), values);
    addDfa(lexer, values);
    values["lexesWholeInput"] = lexer.spec().lexesWholeInput ? "true" : "false";
}

} // namespace pw::lean
