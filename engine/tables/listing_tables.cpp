#include "tables/listing_tables.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace pw {
namespace {

/// For each state, the earliest rule that wins there or further on; `ruleCount` if there is none.
Cells earliestRules(const Dfa& dfa, uint32_t ruleCount) {
    std::vector<Cells> sources(dfa.stateCount());
    for (uint32_t state = 0; state < dfa.stateCount(); ++state) {
        for (uint32_t byteClass = 0; byteClass < dfa.classCount; ++byteClass) {
            if (Cells& known = sources[dfa.target(state, byteClass)];
                known.empty() || known.back() != state) {
                known.push_back(state);
            }
        }
    }
    Cells states(dfa.stateCount());
    std::iota(states.begin(), states.end(), 0);
    std::ranges::sort(states, {}, [&](uint32_t state) { return dfa.winner[state]; });
    Cells earliest(dfa.stateCount(), ruleCount);
    for (const uint32_t goal : states) {
        for (Cells work{goal}; !work.empty();) {
            const uint32_t state = work.back();
            work.pop_back();
            if (dfa.winner[goal] < earliest[state]) {
                earliest[state] = dfa.winner[goal];
                work.insert(work.end(), sources[state].begin(), sources[state].end());
            }
        }
    }
    return earliest;
}

class ListingTable {
public:
    ListingTable(const LexerSpec& lexer, const PatternProgram& program, Cells& cells)
        : m_lexer(lexer), m_program(program), m_cells(cells) {}

    /// Returns the offset of these cells, which are added unless they have been.
    uint32_t intern(const Cells& cells) {
        const auto [known, isNew] = m_offsets.try_emplace(cells, m_cells.size());
        if (isNew) {
            m_cells.insert(m_cells.end(), cells.begin(), cells.end());
        }
        return known->second;
    }

    uint32_t addEmissions(uint32_t number) {
        Cells cells;
        for (const Emission& emission : m_lexer.rules[number].emissions) {
            cells.insert(cells.end(), {sourceOf(number, emission.capture), indexOf(emission.token)});
        }
        cells.push_back(PW_NO_EMISSION);
        return intern(cells);
    }

    /// `rules` are those of one mode.
    uint32_t addCandidates(const Cells& rules, bool atLineStart) {
        std::array<Cells, 256> lists;
        for (const uint32_t number : rules) {
            const LexerRule& rule = m_lexer.rules[number];
            if (!rule.pattern || (rule.onlyAtLineStart && !atLineStart)) {
                continue;
            }
            if (const auto entry = m_program.entries.find(number); entry != m_program.entries.end()) {
                for (char32_t byte = 0; byte < lists.size(); ++byte) {
                    if (entry->second.firstBytes[byte] &&
                        (!rule.firstBytes || rule.firstBytes->contains(byte))) {
                        lists[byte].insert(lists[byte].end(), {entry->second.offset, number});
                    }
                }
            } else if (hidesLaterRules(rule)) {
                break;
            }
        }
        Cells row;
        for (Cells& list : lists) {
            list.push_back(0);
            row.push_back(intern(list));
        }
        return intern(row);
    }

private:
    uint32_t sourceOf(uint32_t rule, uint32_t capture) const {
        if (capture == 0 || capture == Emission::noText) {
            return capture == 0 ? PW_EMITS_MATCH : PW_EMITS_NO_TEXT;
        }
        return PW_EMITS_CAPTURE + m_program.entries.at(rule).captureRegisters.at(capture);
    }

    /// A rule of the automaton that can be empty always matches.
    bool hidesLaterRules(const LexerRule& rule) const {
        const auto mayBeEmpty = [&](std::optional<PatternId> id) {
            return !id ||
                   (m_lexer.patterns[*id].shortest == 0 && m_lexer.patterns[*id].fewestCharacters == 0);
        };
        return m_lexer.policy == LexerSpec::Policy::FirstPreferred && mayBeEmpty(rule.pattern) &&
               mayBeEmpty(rule.trailing);
    }

    const LexerSpec& m_lexer;
    const PatternProgram& m_program;
    Cells& m_cells;
    std::map<Cells, uint32_t> m_offsets;
};

} // namespace

void addListingTables(const LexerSpec& lexer, const Dfa& dfa, const PatternProgram& program,
                      TableArrays& arrays) {
    const auto ruleCount = static_cast<uint32_t>(lexer.rules.size());
    std::vector<Cells> rulesOfMode(program.entries.empty() ? 0 : lexer.modes.size());
    Cells& cells = arrays.listing;
    cells.resize(PW_LISTING_MODES + (rulesOfMode.size() * 2));
    ListingTable table(lexer, program, cells);
    for (uint32_t number = 0; number < ruleCount; ++number) {
        if (!lexer.rules[number].emissions.empty()) {
            arrays.lexerRules[(size_t{number} * PW_RULE_SIZE) + PW_RULE_EMISSIONS] =
                table.addEmissions(number);
        }
    }
    if (program.entries.empty()) {
        return;
    }
    arrays.patternCode = program.cells;
    for (uint32_t number = 0; number < ruleCount; ++number) {
        for (const ModeId mode : lexer.rules[number].modes) {
            rulesOfMode[indexOf(mode)].push_back(number);
        }
    }
    for (size_t row = 0; row < rulesOfMode.size() * 2; ++row) {
        cells[PW_LISTING_MODES + row] = table.addCandidates(rulesOfMode[row / 2], row % 2 == 1);
    }
    if (lexer.policy == LexerSpec::Policy::FirstPreferred) {
        cells[PW_LISTING_DFA_ROW] = PW_DFA_TARGETS + dfa.classCount;
        cells[PW_LISTING_EARLIEST] = table.intern(earliestRules(dfa, ruleCount));
    }
}

} // namespace pw
