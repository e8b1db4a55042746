#pragma once

#include "exercise/marking.h"
#include "lr/automaton.h"

#include <map>
#include <set>
#include <string>

namespace pw {

class LrSubject;

/// What the student calls each state. Empty where they have no name for it.
using Numbering = IdVector<StateId, std::string>;

/// What a state holds, but for where its arrows lead: items with lookaheads, or symbols with actions.
using Features = std::set<std::pair<uint32_t, uint32_t>>;

struct StateSketch {
    Features features;
    /// The labels of the states that symbols lead to.
    std::set<std::pair<SymbolId, std::string>> arrows;
};

/// The one that the workbench shows.
Numbering ownNumbering(const LrSubject& subject);

/// Pairs the states with labelled sketches, by what they hold and by the arrows between them. If the sketches
/// are the automaton under some numbering, this finds it; if not, it finds one that blames little.
Numbering matchStates(const LrSubject& subject, const IdVector<StateId, Features>& features,
                      const std::map<std::string, StateSketch>& sketches);

/// Marks a whole automaton or table under the numbering that suits it best. `markState` is called for each
/// state that has a sketch.
Marking markRenumbered(const LrSubject& subject, const IdVector<StateId, Features>& features,
                       const std::map<std::string, StateSketch>& sketches, const Marker& afterReading,
                       const std::function<void(StateId, const Numbering&, Marker&)>& markState);

/// An arrow, shift or goto that leads to the wrong label. `place` names where it is written.
Mistake wrongTarget(const LrSubject& subject, const Numbering& numbering, Transition transition,
                    const std::string& written, const QString& place);

/// The one that an answer to a question for all the states uses.
Numbering numberingOfStates(const LrSubject& subject, std::string_view answer);

} // namespace pw
