#include "exercise/numbering.h"

#include "exercise/subjects.h"
#include "text/qt_strings.h"

#include <QCoreApplication>

#include <algorithm>

namespace pw {
namespace {

class Numberings {
    Q_DECLARE_TR_FUNCTIONS(Numberings)
};

double likeness(const Features& one, const Features& other) {
    const auto shared = static_cast<double>(
        std::ranges::count_if(one, [&other](const auto& feature) { return other.contains(feature); }));
    return shared == 0 ? 0 : shared / (static_cast<double>(one.size() + other.size()) - shared);
}

/// How well each label fits each state that has none yet.
class Fits {
public:
    void add(StateId state, const std::string& label, double fit) { m_fits[{state, label}] += fit; }

    /// An arrow from a state that is already paired outweighs all but a close likeness.
    void addArrow(StateId state, const std::string& label) {
        constexpr double first = 0.6;
        constexpr double further = 0.001;
        add(state, label, m_arrows.emplace(state, label).second ? first : further);
    }

    std::optional<std::pair<StateId, std::string>> takeBest() {
        std::erase_if(m_fits, [this](const auto& entry) {
            return m_states.contains(entry.first.first) || m_labels.contains(entry.first.second);
        });
        const auto best =
            std::ranges::max_element(m_fits, {}, [](const auto& entry) { return entry.second; });
        if (best == m_fits.end()) {
            return {};
        }
        m_states.insert(best->first.first);
        m_labels.insert(best->first.second);
        return best->first;
    }

private:
    std::map<std::pair<StateId, std::string>, double> m_fits;
    std::set<std::pair<StateId, std::string>> m_arrows;
    std::set<StateId> m_states;
    std::set<std::string> m_labels;
};

Mistake missingState(const LrSubject& subject, StateId state) {
    return {Numberings::tr("There is nothing for %1.").arg(subject.stateTitle(state)),
            Numberings::tr("Its kernel is %1.").arg(subject.itemsText(state, true, u"; ")),
            Numberings::tr("A state is missing."),
            Numberings::tr("Follow the automaton to %1.").arg(subject.stateTitle(state))};
}

Mistake extraState(const LrSubject& subject, const std::string& label) {
    return {Numberings::tr("State %1 is one too many.").arg(toQString(label)),
            subject.method() == Algorithm::CanonicalLr
                ? Numberings::tr("It matches no state that is left. Two sets with the same items and the "
                                 "same lookaheads are one state.")
                : Numberings::tr("It matches no state that is left. Under %1, two sets with the same items "
                                 "are one state, whatever their lookaheads.")
                      .arg(subject.methodTitle())};
}

} // namespace

Numbering ownNumbering(const LrSubject& subject) {
    Numbering numbering;
    for (const StateId state : subject.view().states()) {
        numbering.push_back(std::to_string(indexOf(state)));
    }
    return numbering;
}

Numbering matchStates(const LrSubject& subject, const IdVector<StateId, Features>& features,
                      const std::map<std::string, StateSketch>& sketches) {
    std::set<std::string> entered;
    for (const auto& [label, sketch] : sketches) {
        for (const auto& [symbol, target] : sketch.arrows) {
            entered.insert(target);
        }
    }
    Fits fits;
    // An answer with far more states than the automaton is wrong under any numbering.
    size_t room = features.size() * 3;
    for (auto sketch = sketches.begin(); sketch != sketches.end() && room > 0; ++sketch, --room) {
        for (const StateId state : features.ids()) {
            if (const double fit = likeness(features[state], sketch->second.features); fit > 0) {
                fits.add(state, sketch->first, fit);
            }
        }
        if (!entered.contains(sketch->first)) {
            fits.addArrow(initialState, sketch->first);
        }
    }
    Numbering numbering(features.size());
    while (const auto pair = fits.takeBest()) {
        numbering[pair->first] = pair->second;
        const auto sketch = sketches.find(pair->second);
        if (sketch == sketches.end()) {
            continue;
        }
        const std::vector<Transition> transitions = subject.view().transitions(pair->first);
        for (const auto& [symbol, label] : sketch->second.arrows) {
            if (const auto way = std::ranges::find(transitions, symbol, &Transition::symbol);
                way != transitions.end()) {
                fits.addArrow(way->target, label);
            }
        }
    }
    return numbering;
}

Marking markRenumbered(const LrSubject& subject, const IdVector<StateId, Features>& features,
                       const std::map<std::string, StateSketch>& sketches, const Marker& afterReading,
                       const std::function<void(StateId, const Numbering&, Marker&)>& markState) {
    const auto markUnder = [&](const Numbering& numbering) {
        Marker marker = afterReading;
        for (const StateId state : numbering.ids()) {
            if (sketches.contains(numbering[state])) {
                markState(state, numbering, marker);
            } else if (!features[state].empty()) {
                marker.wrong([&] { return missingState(subject, state); }, features[state].size());
            }
        }
        for (const auto& sketch : sketches) {
            if (std::ranges::count(numbering, sketch.first) == 0) {
                marker.wrong([&] { return extraState(subject, sketch.first); },
                             std::max<size_t>(sketch.second.features.size(), 1));
            }
        }
        return marker.finish();
    };
    const Marking matched = markUnder(matchStates(subject, features, sketches));
    const Marking own = markUnder(ownNumbering(subject));
    return own.credit >= matched.credit ? own : matched;
}

Mistake wrongTarget(const LrSubject& subject, const Numbering& numbering, Transition transition,
                    const std::string& written, const QString& place) {
    const QString symbol = subject.notation().name(transition.symbol);
    const QString kernel = subject.itemsText(transition.target, true, u"; ");
    const QString label = toQString(numbering[transition.target]);
    const QString what =
        Numberings::tr("In %1, %2 does not lead to state %3.").arg(place, symbol, toQString(written));
    return {what,
            label.isEmpty()
                ? Numberings::tr("Moving the dot over %1 gives the kernel %2, and no state of yours has it.")
                      .arg(symbol, kernel)
                : Numberings::tr("Moving the dot over %1 gives the kernel %2, which is state %3.")
                      .arg(symbol, kernel, label),
            what,
            Numberings::tr("Move the dot over %1, and look for the state with that kernel.").arg(symbol)};
}

} // namespace pw
