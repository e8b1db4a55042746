#include "playback/subsets.h"

#include "base/interner.h"
#include "playback/script.h"
#include "text/qt_strings.h"

#include <QCoreApplication>

#include <set>

namespace pw::play {
namespace {

class SubsetText {
    Q_DECLARE_TR_FUNCTIONS(SubsetText)
};

/// The largest sets of characters that no edge tells apart.
std::vector<CharSet> classesOf(const DrawnAutomaton& nfa, const Cancellation& cancellation) {
    std::vector<CharSet> classes;
    for (const DrawnAutomaton::Edge& edge : nfa.edges) {
        cancellation.throwIfRequested();
        CharSet rest = edge.reads.value_or(CharSet());
        for (size_t index = 0, count = classes.size(); index < count && !rest.isEmpty(); ++index) {
            CharSet outside = classes[index].without(rest);
            rest = rest.without(classes[index]);
            if (!outside.isEmpty() && outside != classes[index]) {
                classes[index] = classes[index].without(outside);
                classes.push_back(std::move(outside));
            }
        }
        if (!rest.isEmpty()) {
            classes.push_back(std::move(rest));
        }
    }
    std::ranges::sort(classes, {}, [](const CharSet& set) { return set.ranges().front().first; });
    return classes;
}

/// Algorithm 3.20 of the Dragon book. Classes on which a state moves alike share a step.
class SubsetConstruction {
public:
    SubsetConstruction(const Expressions& expressions, const Cancellation& cancellation)
        : m_expressions(expressions), m_script(SubsetText::tr("NFA to DFA"), cancellation),
          m_dfa{thompsonNfa(expressions, cancellation)}, m_edgesFrom(m_dfa.nfa.stateCount()) {
        m_dfa.classes = classesOf(m_dfa.nfa, cancellation);
        m_script.setColumns(m_dfa.titlesWith(SubsetText::tr("NFA states")));
        drawNfa();
        m_script.explain(
            SubsetText::tr("Each state of the DFA stands for a set of states that the NFA can be in "
                           "at once. %1")
                .arg(expressions.caveat)
                .trimmed());
        m_script.stage({});
        stateFor({0});
        m_script.explain(
            SubsetText::tr("The start state A is the ε-closure of {0}, all that ε-edges reach from "
                           "there: %1.")
                .arg(setOf(m_subsets[0], digitsFor)));
        for (uint32_t state = 0; state < m_subsets.count(); ++state) {
            addMovesOf(state);
        }
    }

    DrawnDfa takeDfa() { return std::move(m_dfa); }

    Construction finish() {
        m_script.stage(
            SubsetText::tr("Every state has its moves, so the DFA is complete, with %1. An empty cell "
                           "means that no match goes on.")
                .arg(countOfStates(m_subsets.count())));
        return m_script.finish();
    }

private:
    static constexpr uint32_t nfaPicture = 0;
    static constexpr uint32_t dfaPicture = 1;

    void drawNfa() {
        const DrawnAutomaton& nfa = m_dfa.nfa;
        m_script.addPicture(SubsetText::tr("NFA"));
        m_script.addPicture(SubsetText::tr("DFA"));
        for (uint32_t state = 0; state < nfa.stateCount(); ++state) {
            drawState(m_script, nfaPicture, digitsFor(state), state == 0, m_expressions, nfa.accepted[state]);
        }
        for (const DrawnAutomaton::Edge& edge : nfa.edges) {
            m_edgesFrom[edge.from].push_back(
                m_script.addEdge(nfaPicture, {edge.from, edge.to, nfa.labelOf(edge.reads), !edge.reads})
                    .index);
        }
    }

    /// That of their ε-closure, which is marked.
    uint32_t stateFor(std::set<uint32_t> states) {
        for (std::vector<uint32_t> work(states.begin(), states.end()); !work.empty();) {
            const uint32_t state = work.back();
            work.pop_back();
            m_script.markNode({nfaPicture, state});
            for (const uint32_t index : m_edgesFrom[state]) {
                const DrawnAutomaton::Edge& edge = m_dfa.nfa.edges[index];
                if (!edge.reads && states.insert(edge.to).second) {
                    work.push_back(edge.to);
                }
            }
        }
        const uint32_t number = m_subsets.intern(std::vector(states.begin(), states.end()));
        if (number == m_dfa.moves.size()) {
            addState(number);
        }
        return number;
    }

    void addState(uint32_t number) {
        uint32_t accepted = DrawnAutomaton::rejects;
        std::string members;
        for (const uint32_t state : m_subsets[number]) {
            accepted = std::min(accepted, m_dfa.nfa.accepted[state]);
            members += (members.empty() ? "" : " ") + digitsFor(state);
        }
        m_dfa.accepted.push_back(accepted);
        m_dfa.moves.emplace_back(m_dfa.classes.size(), noMove);
        m_script.addRow({lettersFor(number), members,
                         accepted == DrawnAutomaton::rejects ? "" : m_expressions.all[accepted].name});
        drawState(m_script, dfaPicture, lettersFor(number), number == 0, m_expressions, accepted);
    }

    std::vector<uint32_t> edgesReading(uint32_t state, const CharSet& characters) const {
        std::vector<uint32_t> edges;
        for (const uint32_t member : m_subsets[state]) {
            std::ranges::copy_if(m_edgesFrom[member], std::back_inserter(edges), [&](uint32_t index) {
                const std::optional<CharSet>& reads = m_dfa.nfa.edges[index].reads;
                return reads && reads->contains(characters.ranges().front().first);
            });
        }
        return edges;
    }

    void addMovesOf(uint32_t state) {
        Interner<uint32_t> edgeSets;
        std::vector<std::vector<uint32_t>> classesOfSet;
        for (uint32_t index = 0; index < m_dfa.classes.size(); ++index) {
            if (const std::vector<uint32_t> edges = edgesReading(state, m_dfa.classes[index]);
                !edges.empty()) {
                const uint32_t set = edgeSets.intern(edges);
                classesOfSet.resize(edgeSets.count());
                classesOfSet[set].push_back(index);
            }
        }
        for (uint32_t set = 0; set < edgeSets.count(); ++set) {
            set == 0 ? m_script.stage({}) : m_script.step({});
            addMove(state, classesOfSet[set], edgeSets[set]);
        }
    }

    void addMove(uint32_t state, const std::vector<uint32_t>& classes, std::span<const uint32_t> edges) {
        constexpr uint32_t columns = 30;
        std::set<uint32_t> reached;
        for (const uint32_t edge : edges) {
            reached.insert(m_dfa.nfa.edges[edge].to);
            m_script.markEdge({nfaPicture, edge});
        }
        const uint32_t known = m_subsets.count();
        const uint32_t target = stateFor(reached);
        CharSet characters;
        for (const uint32_t index : classes) {
            characters.add(m_dfa.classes[index]);
            m_dfa.moves[state][index] = target;
            m_script.write({state, DrawnDfa::firstClassColumn + index}, lettersFor(target));
        }
        const std::string label = m_dfa.nfa.labelOf(characters);
        m_script.addEdge(dfaPicture, {state, target, label});
        m_script.markNode({dfaPicture, target});
        m_script.cite({state, 1});
        QString reason =
            (target < known ? SubsetText::tr("On %1, the states of %2 move to %3. Its ε-closure %4 "
                                             "is %5, which is already there.")
                            : SubsetText::tr("On %1, the states of %2 move to %3. Its ε-closure %4 "
                                             "is a new state, %5."))
                .arg(toQString(labelText(label, columns)), toQString(lettersFor(state)),
                     setOf(std::vector(reached.begin(), reached.end()), digitsFor),
                     setOf(m_subsets[target], digitsFor), toQString(lettersFor(target)));
        if (target == known && m_dfa.accepted[target] != DrawnAutomaton::rejects) {
            reason += m_expressions.all.size() == 1
                          ? SubsetText::tr(" It accepts, since it holds the NFA's end.")
                          : SubsetText::tr(" It accepts %1, the first token whose end it holds.")
                                .arg(toQString(m_expressions.all[m_dfa.accepted[target]].name));
        }
        m_script.explain(reason);
    }

    const Expressions& m_expressions;
    Script m_script;
    DrawnDfa m_dfa;
    std::vector<std::vector<uint32_t>> m_edgesFrom;
    Interner<uint32_t> m_subsets;
};

} // namespace

std::vector<QString> DrawnDfa::titlesWith(const QString& second) const {
    constexpr uint32_t columns = 16;
    std::vector<QString> titles{SubsetText::tr("State"), second, SubsetText::tr("Accepts")};
    for (const CharSet& characters : classes) {
        titles.push_back(toQString(labelText(nfa.labelOf(characters), columns)));
    }
    return titles;
}

std::map<uint32_t, std::string> DrawnDfa::labelsOf(const std::vector<uint32_t>& row) const {
    std::map<uint32_t, CharSet> sets;
    for (size_t index = 0; index < row.size(); ++index) {
        sets[row[index]].add(classes[index]);
    }
    sets.erase(noMove);
    std::map<uint32_t, std::string> labels;
    for (const auto& [target, set] : sets) {
        labels[target] = nfa.labelOf(set);
    }
    return labels;
}

DrawnDfa subsetDfa(const Expressions& expressions, const Cancellation& cancellation) {
    return SubsetConstruction(expressions, cancellation).takeDfa();
}

std::string digitsFor(uint32_t state) {
    return std::to_string(state);
}

std::string lettersFor(uint32_t state) {
    constexpr uint32_t letters = 26;
    return (state < letters ? "" : lettersFor((state / letters) - 1)) +
           static_cast<char>('A' + (state % letters));
}

QString setOf(std::span<const uint32_t> states, std::string (*nameOf)(uint32_t)) {
    QStringList names;
    for (const uint32_t state : states) {
        names << toQString(nameOf(state));
    }
    return u'{' + listed(names) + u'}';
}

Construction playSubsets(const Expressions& expressions, const Cancellation& cancellation) {
    return SubsetConstruction(expressions, cancellation).finish();
}

} // namespace pw::play
