#include "base/interner.h"
#include "playback/script.h"
#include "playback/thompson.h"
#include "text/qt_strings.h"

#include <QCoreApplication>

#include <functional>
#include <map>
#include <numeric>
#include <set>

namespace pw::play {
namespace {

class SubsetText {
    Q_DECLARE_TR_FUNCTIONS(SubsetText)
};

constexpr uint32_t noMove = UINT32_MAX;

/// A to Z, then AA.
std::string lettersFor(uint32_t state) {
    constexpr uint32_t letters = 26;
    return (state < letters ? "" : lettersFor((state / letters) - 1)) +
           static_cast<char>('A' + (state % letters));
}

template <class Name>
QString setOf(const auto& states, const Name& nameOf) {
    QStringList names;
    for (const uint32_t state : states) {
        names << toQString(nameOf(state));
    }
    return u'{' + listed(names) + u'}';
}

std::string digitsFor(uint32_t state) {
    return std::to_string(state);
}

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

/// What the subset construction gives.
struct DrawnDfa {
    DrawnAutomaton nfa;
    std::vector<CharSet> classes;
    std::vector<uint32_t> accepted;
    /// For each state and class.
    std::vector<std::vector<uint32_t>> moves;

    /// The state, a column of the caller's, what it accepts, and then the classes.
    static constexpr uint32_t firstClassColumn = 3;

    std::vector<QString> titlesWith(const QString& second) const {
        constexpr uint32_t columns = 16;
        std::vector<QString> titles{SubsetText::tr("State"), second, SubsetText::tr("Accepts")};
        for (const CharSet& characters : classes) {
            titles.push_back(toQString(labelText(nfa.labelOf(characters), columns)));
        }
        return titles;
    }

    /// One for each target in a row of moves.
    std::map<uint32_t, std::string> labelsOf(const std::vector<uint32_t>& row) const {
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
};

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
                     setOf(reached, digitsFor), setOf(m_subsets[target], digitsFor),
                     toQString(lettersFor(target)));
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

/// Algorithm 3.39 of the Dragon book.
class Minimization {
public:
    Minimization(const Expressions& expressions, const Cancellation& cancellation)
        : m_expressions(expressions), m_cancellation(cancellation),
          m_script(SubsetText::tr("DFA to minimal DFA"), cancellation),
          m_dfa(SubsetConstruction(expressions, cancellation).takeDfa()), m_groupOf(m_dfa.moves.size()),
          m_groups(1, std::vector<uint32_t>(m_dfa.moves.size())) {
        std::iota(m_groups[0].begin(), m_groups[0].end(), 0);
    }

    Construction play() {
        drawDfa();
        m_script.stage(SubsetText::tr("At first, states are grouped only by whether they accept, and what."));
        regroup(0, partsOf(0, [&](uint32_t state) { return m_dfa.accepted[state]; }));
        for (size_t count = 0; count != m_groups.size();) {
            count = m_groups.size();
            for (uint32_t group = 0; group < m_groups.size(); ++group) {
                for (uint32_t index = 0; index < m_dfa.classes.size() && m_groups[group].size() > 1;
                     ++index) {
                    splitOn(group, index);
                }
            }
        }
        m_script.stage(
            SubsetText::tr("No character splits a group any more, so no text tells the states of a "
                           "group apart. Each group becomes one state."));
        mergeGroups();
        m_script.stage(SubsetText::tr("The minimal DFA has %1, where the DFA had %2.")
                           .arg(countOfStates(m_groups.size()), countOfStates(m_groupOf.size())));
        return m_script.finish();
    }

private:
    using Parts = std::vector<std::vector<uint32_t>>;

    static constexpr uint32_t dfaPicture = 0;
    static constexpr uint32_t minimalPicture = 1;

    void drawDfa() {
        m_script.explain(
            SubsetText::tr("States that no text tells apart can be one. They are found by splitting "
                           "groups of states until nothing splits. %1")
                .arg(m_expressions.caveat)
                .trimmed());
        m_script.setColumns(m_dfa.titlesWith(SubsetText::tr("Group")));
        m_script.addPicture(SubsetText::tr("DFA"));
        m_script.addPicture(SubsetText::tr("Minimal DFA"));
        for (uint32_t state = 0; state < m_groupOf.size(); ++state) {
            const uint32_t accepted = m_dfa.accepted[state];
            m_script.addRow({lettersFor(state), "",
                             accepted == DrawnAutomaton::rejects ? "" : m_expressions.all[accepted].name});
            writeMoves(state, [](uint32_t target) { return target; });
            drawState(m_script, dfaPicture, lettersFor(state), state == 0, m_expressions, accepted);
            for (const auto& [target, label] : m_dfa.labelsOf(m_dfa.moves[state])) {
                m_script.addEdge(dfaPicture, {state, target, label});
            }
        }
    }

    /// Only those that `shown` changes, once there are any.
    void writeMoves(uint32_t state, const std::function<uint32_t(uint32_t)>& shown) {
        for (uint32_t index = 0; index < m_dfa.classes.size(); ++index) {
            const uint32_t target = m_dfa.moves[state][index];
            if (target != noMove && (m_script.now() == 0 || shown(target) != target)) {
                m_script.erase({state, DrawnDfa::firstClassColumn + index});
                m_script.write({state, DrawnDfa::firstClassColumn + index}, lettersFor(shown(target)));
            }
        }
    }

    uint32_t groupAfter(uint32_t state, uint32_t index) const {
        const uint32_t target = m_dfa.moves[state][index];
        return target == noMove ? noMove : m_groupOf[target];
    }

    Parts partsOf(uint32_t group, const std::function<uint32_t(uint32_t)>& keyOf) const {
        m_cancellation.throwIfRequested();
        std::map<uint32_t, size_t> partOfKey;
        Parts parts;
        for (const uint32_t state : m_groups[group]) {
            const size_t part = partOfKey.try_emplace(keyOf(state), parts.size()).first->second;
            parts.resize(partOfKey.size());
            parts[part].push_back(state);
        }
        return parts;
    }

    /// The first part keeps the group's number.
    void regroup(uint32_t group, const Parts& parts) {
        for (const std::vector<uint32_t>& part : parts) {
            const bool stays = &part == parts.data();
            const auto number = stays ? group : static_cast<uint32_t>(m_groups.size());
            (stays ? m_groups[group] : m_groups.emplace_back()) = part;
            for (const uint32_t state : part) {
                if (!stays || m_script.now() == 1) {
                    m_groupOf[state] = number;
                    m_script.erase({state, 1});
                    m_script.write({state, 1}, digitsFor(number + 1));
                    m_script.rename({dfaPicture, state}, (state == 0 ? "→ " : "") + lettersFor(state) +
                                                             " ∈ " + digitsFor(number + 1));
                }
            }
        }
    }

    void splitOn(uint32_t group, uint32_t index) {
        const Parts parts = partsOf(group, [&](uint32_t state) { return groupAfter(state, index); });
        if (parts.size() == 1) {
            return;
        }
        QStringList ways;
        for (const std::vector<uint32_t>& part : parts) {
            const uint32_t after = groupAfter(part.front(), index);
            ways << (after == noMove ? SubsetText::tr("%1 goes nowhere").arg(setOf(part, lettersFor))
                                     : SubsetText::tr("%1 goes into group %2")
                                           .arg(setOf(part, lettersFor))
                                           .arg(after + 1));
        }
        m_script.step(SubsetText::tr("Group %1 splits, because on %2 its states part: %3.")
                          .arg(QString::number(group + 1),
                               toQString(labelText(m_dfa.nfa.labelOf(m_dfa.classes[index]), 30)),
                               listed(ways)));
        for (const uint32_t state : m_groups[group]) {
            m_script.cite({state, DrawnDfa::firstClassColumn + index});
        }
        regroup(group, parts);
    }

    void mergeGroups() {
        std::ranges::sort(m_groups);
        for (uint32_t group = 0; group < m_groups.size(); ++group) {
            for (const uint32_t state : m_groups[group]) {
                m_groupOf[state] = group;
            }
        }
        std::vector<std::vector<Graph::Edge>> edgesDue(m_groups.size());
        for (uint32_t group = 0; group < m_groups.size(); ++group) {
            std::vector<uint32_t> row;
            for (uint32_t index = 0; index < m_dfa.classes.size(); ++index) {
                row.push_back(groupAfter(m_groups[group].front(), index));
            }
            for (const auto& [target, label] : m_dfa.labelsOf(row)) {
                edgesDue[std::max(group, target)].push_back({group, target, label});
            }
            merge(group);
            for (const Graph::Edge& edge : edgesDue[group]) {
                m_script.addEdge(minimalPicture, edge);
            }
        }
    }

    void merge(uint32_t group) {
        const std::vector<uint32_t>& states = m_groups[group];
        const uint32_t kept = states.front();
        const QString name = toQString(lettersFor(kept));
        m_script.step(
            states.size() == 1
                ? SubsetText::tr("%1 is alone in its group, so it stays. Its moves lead to the states "
                                 "that stand for their groups.")
                      .arg(name)
                : SubsetText::tr("%1 stands for all of %2, and has the moves that they share.")
                      .arg(name, setOf(states, lettersFor)));
        m_script.erase({kept, 0});
        m_script.write({kept, 0}, lettersFor(kept));
        writeMoves(kept, [&](uint32_t target) { return m_groups[m_groupOf[target]].front(); });
        drawState(m_script, minimalPicture, lettersFor(kept), kept == 0, m_expressions, m_dfa.accepted[kept]);
        for (const uint32_t state : states) {
            m_script.markNode({dfaPicture, state});
        }
        for (const uint32_t state : std::span(states).subspan(1)) {
            for (uint32_t column = 1; column < DrawnDfa::firstClassColumn + m_dfa.classes.size(); ++column) {
                m_script.erase({state, column});
            }
            m_script.write({state, 1}, "= " + lettersFor(kept), Piece::Style::Muted);
            m_script.node({dfaPicture, state}).fadesAt = m_script.now();
        }
    }

    const Expressions& m_expressions;
    const Cancellation& m_cancellation;
    Script m_script;
    DrawnDfa m_dfa;
    std::vector<uint32_t> m_groupOf;
    /// Each is sorted.
    Parts m_groups;
};

} // namespace

Construction playSubsets(const Expressions& expressions, const Cancellation& cancellation) {
    return SubsetConstruction(expressions, cancellation).finish();
}

Construction playMinimization(const Expressions& expressions, const Cancellation& cancellation) {
    return Minimization(expressions, cancellation).play();
}

} // namespace pw::play
