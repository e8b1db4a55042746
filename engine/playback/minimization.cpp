#include "playback/script.h"
#include "playback/subsets.h"
#include "text/qt_strings.h"

#include <QCoreApplication>

#include <algorithm>
#include <functional>
#include <numeric>

namespace pw::play {
namespace {

class GroupText {
    Q_DECLARE_TR_FUNCTIONS(GroupText)
};

/// Algorithm 3.39 of the Dragon book.
class Minimization {
public:
    Minimization(const Expressions& expressions, const Cancellation& cancellation)
        : m_expressions(expressions), m_cancellation(cancellation),
          m_script(GroupText::tr("DFA to minimal DFA"), cancellation),
          m_dfa(subsetDfa(expressions, cancellation)), m_groupOf(m_dfa.moves.size()),
          m_groups(1, std::vector<uint32_t>(m_dfa.moves.size())) {
        std::iota(m_groups[0].begin(), m_groups[0].end(), 0);
    }

    Construction play() {
        drawDfa();
        m_script.stage(GroupText::tr("At first, states are grouped only by whether they accept, and what."));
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
        m_script.stage(GroupText::tr("No character splits a group any more, so no text tells the states of a "
                                     "group apart. Each group becomes one state."));
        mergeGroups();
        m_script.stage(GroupText::tr("The minimal DFA has %1, where the DFA had %2.")
                           .arg(countOfStates(m_groups.size()), countOfStates(m_groupOf.size())));
        return m_script.finish();
    }

private:
    using Parts = std::vector<std::vector<uint32_t>>;

    static constexpr uint32_t dfaPicture = 0;
    static constexpr uint32_t minimalPicture = 1;

    void drawDfa() {
        m_script.explain(
            GroupText::tr("States that no text tells apart can be one. They are found by splitting "
                          "groups of states until nothing splits. %1")
                .arg(m_expressions.caveat)
                .trimmed());
        m_script.setColumns(m_dfa.titlesWith(GroupText::tr("Group")));
        m_script.addPicture(GroupText::tr("DFA"));
        m_script.addPicture(GroupText::tr("Minimal DFA"));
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
            ways
                << (after == noMove
                        ? GroupText::tr("%1 goes nowhere").arg(setOf(part, lettersFor))
                        : GroupText::tr("%1 goes into group %2").arg(setOf(part, lettersFor)).arg(after + 1));
        }
        m_script.step(GroupText::tr("Group %1 splits, because on %2 its states part: %3.")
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
            row.reserve(m_dfa.classes.size());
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
                ? GroupText::tr("%1 is alone in its group, so it stays. Its moves lead to the states "
                                "that stand for their groups.")
                      .arg(name)
                : GroupText::tr("%1 stands for all of %2, and has the moves that they share.")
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

Construction playMinimization(const Expressions& expressions, const Cancellation& cancellation) {
    return Minimization(expressions, cancellation).play();
}

} // namespace pw::play
