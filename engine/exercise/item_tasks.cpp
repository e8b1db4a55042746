#include "diagnostics/exercise_problems.h"
#include "exercise/numbering.h"
#include "exercise/subjects.h"
#include "exercise/tasks.h"
#include "lr/predecessors.h"
#include "text/qt_strings.h"

#include <QCoreApplication>

#include <algorithm>

namespace pw {
namespace {

class ItemTasks {
    Q_DECLARE_TR_FUNCTIONS(ItemTasks)
};

/// False if the line is no item.
bool addItem(const LrSubject& subject, std::string_view line, ItemSet& items, Marker& marker) {
    const std::optional<WrittenItem> written = subject.notation().readItem(line, subject.hasLookaheads());
    if (written) {
        items[written->item].insert(written->lookahead.symbols.begin(), written->lookahead.symbols.end());
        if (!written->lookahead.strays.empty() || written->lookahead.hasEmpty) {
            marker.unreadable(line, ItemTasks::tr("One of its lookaheads is no token of the grammar."));
        }
    }
    return written.has_value();
}

QString itemForm(const LrSubject& subject) {
    return subject.hasLookaheads()
               ? ItemTasks::tr(
                     "Write an item on each line, with its lookaheads after a comma: A -> a . B, c $")
               : ItemTasks::tr("Write an item on each line: A -> a . B");
}

QString closureHint(const LrSubject& subject) {
    return subject.hasLookaheads()
               ? ItemTasks::tr(
                     "For an item A → α • B β with the lookahead a, add B → • γ for each production "
                     "of B, with the lookaheads FIRST(β a). Repeat until nothing is new.")
               : ItemTasks::tr("Wherever a dot is before a nonterminal, add each of its productions with the "
                               "dot at the left. Repeat until nothing is new.");
}

Features featuresOf(const ItemSet& items) {
    Features features;
    for (const auto& [item, lookahead] : items) {
        features.emplace(indexOf(item), indexOf(noSymbol));
        for (const SymbolId token : lookahead) {
            features.emplace(indexOf(item), indexOf(token));
        }
    }
    return features;
}

IdVector<StateId, Features> featuresOfStates(const LrSubject& subject) {
    IdVector<StateId, Features> features;
    for (const StateId state : subject.view().states()) {
        ItemSet items;
        for (const ShownItem& shown : subject.items(state)) {
            items[shown.item].insert(shown.lookahead.begin(), shown.lookahead.end());
        }
        features.push_back(featuresOf(items));
    }
    return features;
}

struct WrittenStates {
    std::map<std::string, ItemSet> items;
    std::map<std::string, StateSketch> sketches;
    Marker marker;
};

/// `on X go to 3`.
bool addArrow(const LrSubject& subject, std::string_view line, StateSketch& sketch) {
    const std::optional<SymbolId> symbol =
        takeAnyOf(line, {"on "}) ? subject.notation().takeSymbol(line) : std::nullopt;
    takeAnyOf(line, {"go to", "goto", "to ", "->", "→", ":"});
    takeAnyOf(line, {"state "});
    const std::string label = takeLabel(line);
    const bool isArrow = symbol && !label.empty() && line.empty();
    if (isArrow) {
        sketch.arrows.emplace(*symbol, label);
    }
    return isArrow;
}

/// `goto(I2, X) = I3`. It names the state that it leaves, so it may stand anywhere.
bool addGoto(const LrSubject& subject, std::string_view line, WrittenStates& states) {
    if (!takeAnyOf(line, {"goto"}) || !takeAnyOf(line, {"("})) {
        return false;
    }
    const std::string source = takeLabel(line);
    const std::optional<SymbolId> symbol =
        takeAnyOf(line, {","}) ? subject.notation().takeSymbol(line) : std::nullopt;
    const std::string target =
        takeAnyOf(line, {")"}) && takeAnyOf(line, {"="}) ? takeLabel(line) : std::string();
    if (source.empty() || !symbol || target.empty() || !line.empty()) {
        return false;
    }
    states.items.try_emplace(source);
    states.sketches[source].arrows.emplace(*symbol, target);
    return true;
}

/// `state 3` or `I3:`. Empty if the line is no such heading.
std::string labelOfHeading(std::string_view line) {
    const bool isNamed = takeAnyOf(line, {"state"});
    const std::string label = takeLabel(line);
    const bool isMarked = takeAnyOf(line, {":"}) || isNamed;
    return isMarked && line.empty() ? label : std::string();
}

WrittenStates readStates(const LrSubject& subject, std::string_view answer) {
    WrittenStates states;
    std::string label;
    for (const std::string& line : answerLines(answer)) {
        if (addGoto(subject, line, states)) {
            continue;
        }
        if (const std::string next = labelOfHeading(line); !next.empty()) {
            label = next;
            states.items[label];
        } else if (label.empty()) {
            states.marker.unreadable(line, ItemTasks::tr("A state begins with a line such as “state 0”."));
        } else if (!addItem(subject, line, states.items[label], states.marker) &&
                   !addArrow(subject, line, states.sketches[label])) {
            states.marker.unreadable(line,
                                     ItemTasks::tr("It is neither a production of the grammar with a dot "
                                                   "in it, nor an arrow such as “on a go to 1”."));
        }
    }
    for (const auto& [name, items] : states.items) {
        states.sketches[name].features = featuresOf(items);
    }
    return states;
}

void markArrows(const LrSubject& subject, StateId state, const Numbering& numbering,
                std::set<std::pair<SymbolId, std::string>> arrows, const QString& place, Marker& marker) {
    const std::vector<Transition> transitions = subject.view().transitions(state);
    for (const Transition& transition : transitions) {
        const auto any = arrows.lower_bound({transition.symbol, {}});
        const bool hasAny = any != arrows.end() && any->first == transition.symbol;
        if (arrows.erase({transition.symbol, numbering[transition.target]}) > 0) {
            marker.right();
        } else if (!hasAny) {
            marker.wrong([&] {
                return Mistake{ItemTasks::tr("The arrow on %1 is missing from %2.")
                                   .arg(subject.notation().name(transition.symbol), place),
                               subject.aboutMove(state, transition.symbol),
                               ItemTasks::tr("An arrow is missing from %1.").arg(place),
                               ItemTasks::tr("Each symbol that follows a dot has an arrow.")};
            });
        }
    }
    for (const auto& arrow : arrows) {
        marker.wrong([&] {
            const auto way = std::ranges::find(transitions, arrow.first, &Transition::symbol);
            return way != transitions.end() ? wrongTarget(subject, numbering, *way, arrow.second, place)
                                            : Mistake{ItemTasks::tr("There should be no arrow on %1 from %2.")
                                                          .arg(subject.notation().name(arrow.first), place),
                                                      subject.aboutMove(state, arrow.first)};
        });
    }
}

} // namespace

Numbering numberingOfStates(const LrSubject& subject, std::string_view answer) {
    return matchStates(subject, featuresOfStates(subject), readStates(subject, answer).sketches);
}

Task itemsTask(const SharedLr& subject, const Question& question) {
    const std::vector<StateId> way = subject->statesAlong(question.argument, question.span);
    const StateId state = way.back();
    const QString method = subject->methodTitle();
    Task task{.form = itemForm(*subject),
              .hint = closureHint(*subject),
              .solution = subject->itemsText(state, false).toStdString()};
    if (question.kind == Question::Kind::Closure) {
        task.title = way.size() == 1
                         ? ItemTasks::tr("%1 start state").arg(method)
                         : ItemTasks::tr("%1 closure after %2").arg(method, toQString(question.argument));
        task.prompt =
            ItemTasks::tr("This is the kernel of a state of the %1 automaton. Complete its closure.")
                .arg(method);
        task.given = subject->itemsText(state, true);
        task.draft = task.given.toStdString() + '\n';
    } else if (way.size() == 1) {
        throw Refusal{makeDiagnostic(problems::exerciseNeedsArgument, question.span, {"goto"})};
    } else {
        const QString symbol = subject->notation().name(
            symbolInto(subject->compilation().lr->automaton, subject->grammar(), state));
        task.title = ItemTasks::tr("%1 next state: %2").arg(method, toQString(question.argument));
        task.prompt =
            ItemTasks::tr("This is a state of the %1 automaton. Give all the items of the state that "
                          "it goes to on %2.")
                .arg(method, symbol);
        if (subject->method() == Algorithm::Lalr) {
            task.prompt += u' ' + ItemTasks::tr("Include the lookaheads that merging brings to that state.");
        }
        task.given = subject->itemsText(way[way.size() - 2], false);
        task.hint.prepend(
            ItemTasks::tr("Take the items whose dot is before %1, and move the dot over it.").arg(symbol) +
            u' ');
    }
    // The kernel that a closure is given earns no credit.
    size_t givenFacts = 0;
    for (const ShownItem& shown : subject->items(state)) {
        givenFacts +=
            question.kind == Question::Kind::Closure && shown.isKernel ? 1 + shown.lookahead.size() : 0;
    }
    task.mark = [subject, state, givenFacts](std::string_view answer, const Answers&, const Cancellation&) {
        Marker marker(givenFacts);
        ItemSet items;
        for (const std::string& line : answerLines(answer)) {
            if (!addItem(*subject, line, items, marker)) {
                marker.unreadable(
                    line, ItemTasks::tr("An item is a production of the grammar with one dot in it."));
            }
        }
        subject->markItems(state, items, ItemTasks::tr("the state"), marker);
        return marker.finish();
    };
    return task;
}

Task statesTask(const SharedLr& subject, const Question& question) {
    subject->requireFewStates(question.span);
    Task task{.title = ItemTasks::tr("%1 automaton").arg(subject->methodTitle()),
              .prompt = ItemTasks::tr("Build the %1 automaton. Number its states as you like.")
                            .arg(subject->methodTitle()),
              .form = ItemTasks::tr("Begin a state with “state 1”, and write an arrow as “on a go to 2”.") +
                      u' ' + itemForm(*subject),
              .hint =
                  closureHint(*subject) + u' ' +
                  ItemTasks::tr("Then, for each symbol that follows a dot, move the dot over it to get the "
                                "kernel of the next state."),
              .draft = "state 0\n" + subject->itemsText(initialState, true).toStdString() + '\n'};
    for (const StateId state : subject->view().states()) {
        task.solution += (state == initialState ? "state " : "\nstate ") + std::to_string(indexOf(state)) +
                         '\n' + subject->itemsText(state, false).toStdString() + '\n';
        for (const Transition& way : subject->view().transitions(state)) {
            task.solution += "on " + subject->notation().name(way.symbol).toStdString() + " go to " +
                             std::to_string(indexOf(way.target)) + '\n';
        }
    }
    task.mark = [subject](std::string_view answer, const Answers&, const Cancellation&) {
        const WrittenStates written = readStates(*subject, answer);
        return markRenumbered(*subject, featuresOfStates(*subject), written.sketches, written.marker,
                              [&](StateId state, const Numbering& numbering, Marker& marker) {
                                  const std::string& label = numbering[state];
                                  const QString place = ItemTasks::tr("state %1").arg(toQString(label));
                                  subject->markItems(state, written.items.at(label), place, marker);
                                  markArrows(*subject, state, numbering, written.sketches.at(label).arrows,
                                             place, marker);
                              });
    };
    return task;
}

} // namespace pw
