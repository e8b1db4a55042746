// Canonical LR(k) tells states apart by all lookaheads of all items. Only the few words that a conflict
// leaves undecided matter, so this asks of each item just whether the rest of such a word can follow it. The
// questions are traced back from the conflict, and the states on the way are then split by the answers.
#include "lr/context_splitting.h"

#include "lr/predecessors.h"
#include "lr/split_automaton.h"

#include <algorithm>
#include <bit>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace pw {
namespace {

constexpr uint64_t mostWork = 20'000'000;
constexpr uint32_t mostNewStates = 100'000;

/// Bit `i` stands for the place before a word's token `i`. The last place is past the word, where anything
/// goes.
using Places = uint32_t;

/// How the grammar's symbols can cover stretches of some tokens.
class Word {
public:
    Word(const LoweredGrammar& grammar, const std::vector<TokenId>& tokens, uint64_t& work)
        : m_grammar(grammar), m_length(static_cast<uint32_t>(tokens.size())),
          m_ends(grammar.symbols.size() * m_length) {
        for (uint32_t place = m_length; place-- > 0;) {
            endsOf(symbolOf(tokens[place]), place) = 2U << place;
            for (bool hasGrown = true; std::exchange(hasGrown, false); work += grammar.productions.size()) {
                for (size_t index = grammar.symbols.size(); index-- > grammar.tokenCount;) {
                    Places& ends = endsOf(idAt<SymbolId>(index), place);
                    const Places known = ends;
                    for (const ProductionId production : grammar.symbols.at(index).productions) {
                        ends |= after(grammar.productions[production].firstItem, place);
                    }
                    hasGrown |= ends != known;
                }
            }
        }
    }

    Places past() const { return 1U << m_length; }

    /// Where what comes after the item's dot can end, if it begins at a place.
    Places after(ItemId item, uint32_t place) const {
        Places places = 1U << place;
        for (; m_grammar.items[item].next != noSymbol && (places & ~past()) != 0; item = advanced(item)) {
            Places next = places & past();
            for (Places rest = places & ~past(); rest != 0; rest &= rest - 1) {
                next |=
                    m_ends[(size_t{indexOf(m_grammar.items[item].next)} * m_length) + std::countr_zero(rest)];
            }
            places = next;
        }
        return places;
    }

private:
    Places& endsOf(SymbolId symbol, uint32_t place) {
        return m_ends[(size_t{indexOf(symbol)} * m_length) + place];
    }

    const LoweredGrammar& m_grammar;
    uint32_t m_length;
    std::vector<Places> m_ends;
};

/// Can a word, from a place on, follow the items of a row of lookaheads?
struct Question {
    uint32_t word;
    uint32_t row;
    uint32_t place;

    auto operator<=>(const Question&) const = default;
};

/// In place of a question whose answer is yes on every stack.
constexpr Question certain{UINT32_MAX, 0, 0};

/// Questions about one state's kernel, of which one must hold. Just `certain`, if that is among them.
using Conditions = std::vector<Question>;

class Contexts {
public:
    Contexts(const Automaton& automaton, const LrInput& input, const LookaheadTrie& trie)
        : m_automaton(automaton), m_input(input), m_grammar(input.grammar), m_trie(trie),
          m_predecessors(automaton, input.grammar) {}

    /// Whether no stack lets two of its actions go on with the same word. If so, the split is to show that.
    bool adopt(const Undecided& undecided) {
        std::vector<TokenId> tokens{TokenId{indexOf(undecided.conflict->token)}};
        Conditions asked;
        if (!areApart(*undecided.conflict, undecided.node, tokens, asked)) {
            return false;
        }
        for (const Question& question : asked) {
            m_wanted.emplace_back(undecided.conflict->state, question);
        }
        return true;
    }

    std::optional<Automaton> split() {
        if (!traceQuestions()) {
            return std::nullopt;
        }
        SplitAutomaton split(m_automaton, m_input);
        // A state is its core, and the questions that hold in it.
        using Key = std::pair<StateId, Conditions>;
        std::map<Key, StateId> numbers{{{initialState, {}}, split.add(initialState)}};
        std::vector<const Key*> keys{&numbers.begin()->first};
        for (size_t done = 0; done < keys.size(); ++done) {
            const auto& [core, holding] = *keys[done];
            for (size_t index = 0; const Transition& transition : m_automaton.transitions(core)) {
                const auto [known, isNew] =
                    numbers.try_emplace({transition.target, answersAfter(core, holding, transition.target)});
                if (isNew) {
                    known->second = split.add(transition.target);
                    keys.push_back(&known->first);
                }
                split.transitions(idAt<StateId>(done))[index++].target = known->second;
            }
            if (m_work > 2 * mostWork || keys.size() > m_automaton.states.size() + mostNewStates) {
                return std::nullopt;
            }
        }
        Automaton automaton = split.finish();
        computeLookaheads(automaton, m_input);
        return automaton;
    }

private:
    /// For every word that the node leaves undecided.
    bool areApart(const Conflict& conflict, uint32_t node, std::vector<TokenId>& tokens, Conditions& asked) {
        for (const LookaheadTrie::Edge& edge : m_trie.nodes[node].edges) {
            if (edge.deeper ? m_trie.nodes[*edge.deeper].decides : edge.choices.size() == 1) {
                continue;
            }
            tokens.push_back(edge.token);
            if (edge.deeper ? !areApart(conflict, *edge.deeper, tokens, asked)
                            : !areApartOn(conflict, edge.choices, tokens, asked)) {
                return false;
            }
            tokens.pop_back();
        }
        return true;
    }

    bool areApartOn(const Conflict& conflict, const std::vector<uint32_t>& choices,
                    const std::vector<TokenId>& tokens, Conditions& asked) {
        m_input.cancellation.throwIfRequested();
        if (m_work > mostWork) {
            return false;
        }
        const auto [known, isNew] = m_wordNumbers.try_emplace(tokens, static_cast<uint32_t>(m_words.size()));
        if (isNew) {
            m_words.emplace_back(m_grammar, tokens, m_work);
        }
        Conditions earlier;
        for (const uint32_t choice : choices) {
            const Conditions own = conditionsOfChoice(conflict, choice, known->second);
            if (canHoldTogether(conflict.state, earlier, own)) {
                return false;
            }
            earlier.insert(earlier.end(), own.begin(), own.end());
        }
        asked.insert(asked.end(), earlier.begin(), earlier.end());
        return true;
    }

    Conditions conditionsOfChoice(const Conflict& conflict, uint32_t choice, uint32_t word) {
        Conditions questions;
        if (choice >= Resolution::shiftChoice) {
            forItemsBefore(conflict.state, conflict.token,
                           [&](ItemId item, uint32_t row) { addQuestions(item, {word, row, 0}, questions); });
        } else {
            const std::span<const Reduction> reductions = m_automaton.reductions(conflict.state);
            questions = {
                {word, std::ranges::find(reductions, ProductionId{choice}, &Reduction::production)->row, 0}};
        }
        return onKernel(conflict.state, std::move(questions));
    }

    /// Visits each item of the state that has the symbol next, with its row.
    template <class Visit>
    void forItemsBefore(StateId state, SymbolId symbol, const Visit& visit) {
        for (const ItemId item : m_automaton.kernel(*m_automaton.target(state, symbol))) {
            ++m_work;
            visit(retreated(item), m_automaton.rowBefore(state, item, m_grammar));
        }
    }

    /// What is left to ask of the item's row once the rest of the item has been gone through.
    void addQuestions(ItemId item, Question begun, Conditions& questions) const {
        const Word& word = m_words[begun.word];
        for (Places places = word.after(item, begun.place); places != 0; places &= places - 1) {
            questions.push_back(
                places == word.past()
                    ? certain
                    : Question{begun.word, begun.row, static_cast<uint32_t>(std::countr_zero(places))});
        }
    }

    Conditions onKernel(StateId id, Conditions questions) {
        const State& state = m_automaton.states[id];
        Conditions kernel;
        for (std::set<Question> seen; !questions.empty();) {
            const Question question = questions.back();
            questions.pop_back();
            if (question == certain) {
                return {certain};
            }
            if (!seen.insert(question).second) {
                continue;
            }
            if (question.row < state.gotoRow(0)) {
                kernel.push_back(question);
                continue;
            }
            forItemsBefore(id, m_automaton.gotos(id)[question.row - state.gotoRow(0)].symbol,
                           [&](ItemId item, uint32_t row) {
                               addQuestions(advanced(item), {question.word, row, question.place}, questions);
                           });
        }
        return kernel;
    }

    /// What a question about a state's kernel comes to in a state before it.
    const Conditions& before(StateId source, StateId state, Question question) {
        ++m_work;
        if (question != certain) {
            const ItemId item = m_automaton.kernel(state)[question.row - m_automaton.states[state].firstRow];
            question.row = m_automaton.rowBefore(source, item, m_grammar);
        }
        const auto [known, isNew] = m_conditions.try_emplace(question);
        if (isNew) {
            known->second = onKernel(source, {question});
        }
        return known->second;
    }

    /// Whether one of each holds on some stack. Out of work, it says yes.
    bool canHoldTogether(StateId top, const Conditions& ours, const Conditions& theirs) {
        using Pair = std::tuple<StateId, Question, Question>;
        std::set<Pair> seen;
        std::vector<Pair> work;
        const auto add = [&](StateId state, const Conditions& firsts, const Conditions& seconds) {
            for (const Question& first : firsts) {
                for (const Question& second : seconds) {
                    ++m_work;
                    if (seen.emplace(state, first, second).second) {
                        work.emplace_back(state, first, second);
                    }
                }
            }
        };
        add(top, ours, theirs);
        // NOLINTNEXTLINE(modernize-loop-convert): it grows on the way.
        for (size_t next = 0; next < work.size(); ++next) {
            const auto [state, first, second] = work[next];
            if ((first == certain && second == certain) || m_work > mostWork) {
                return true;
            }
            for (const StateId source : m_predecessors[state]) {
                add(source, before(source, state, first), before(source, state, second));
            }
        }
        return false;
    }

    /// Finds the questions that each state has to answer. Returns false if that is too much work.
    bool traceQuestions() {
        m_questions = IdVector<StateId, std::set<Question>>(m_automaton.states.size());
        while (!m_wanted.empty() && m_work <= 2 * mostWork) {
            const auto [state, question] = m_wanted.back();
            m_wanted.pop_back();
            if (question == certain || !m_questions[state].insert(question).second) {
                continue;
            }
            for (const StateId source : m_predecessors[state]) {
                for (const Question& earlier : before(source, state, question)) {
                    m_wanted.emplace_back(source, earlier);
                }
            }
        }
        return m_wanted.empty();
    }

    Conditions answersAfter(StateId source, const Conditions& holding, StateId target) {
        Conditions answers;
        for (const Question& question : m_questions[target]) {
            if (std::ranges::any_of(before(source, target, question), [&](const Question& one) {
                    return one == certain || std::ranges::binary_search(holding, one);
                })) {
                answers.push_back(question);
            }
        }
        return answers;
    }

    const Automaton& m_automaton;
    const LrInput& m_input;
    const LoweredGrammar& m_grammar;
    const LookaheadTrie& m_trie;
    const Predecessors m_predecessors;
    std::map<std::vector<TokenId>, uint32_t> m_wordNumbers;
    std::vector<Word> m_words;
    std::map<Question, Conditions> m_conditions;
    std::vector<std::pair<StateId, Question>> m_wanted;
    IdVector<StateId, std::set<Question>> m_questions;
    uint64_t m_work = 0;
};

std::vector<const Conflict*> adoptAll(Contexts& contexts, std::span<const Undecided> conflicts) {
    std::vector<const Conflict*> adopted;
    for (const Undecided& undecided : conflicts) {
        if (contexts.adopt(undecided)) {
            adopted.push_back(undecided.conflict);
        }
    }
    return adopted;
}

} // namespace

std::vector<const Conflict*> decidedByContext(const Automaton& automaton, const LrInput& input,
                                              const LookaheadTrie& trie,
                                              std::span<const Undecided> conflicts) {
    Contexts contexts(automaton, input, trie);
    return adoptAll(contexts, conflicts);
}

std::optional<Automaton> splitByContext(const Automaton& automaton, const LrInput& input,
                                        const LookaheadTrie& trie, std::span<const Undecided> conflicts) {
    if (conflicts.empty()) {
        return std::nullopt;
    }
    Contexts contexts(automaton, input, trie);
    return adoptAll(contexts, conflicts).empty() ? std::nullopt : contexts.split();
}

} // namespace pw
