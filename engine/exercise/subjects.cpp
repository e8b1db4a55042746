#include "exercise/subjects.h"

#include "diagnostics/exercise_problems.h"
#include "diagnostics/wording.h"
#include "explain/set_reasons.h"
#include "lr/predecessors.h"
#include "teach/prediction.h"
#include "text/qt_strings.h"

#include <QCoreApplication>

#include <algorithm>

namespace pw {
namespace {

class Subjects {
    Q_DECLARE_TR_FUNCTIONS(Subjects)
};

} // namespace

QString sentenceOf(const std::vector<Remark>& reasons) {
    QStringList links;
    for (const Remark& reason : reasons) {
        links << messageOf(reason);
    }
    return links.join(u"; ") + u'.';
}

std::vector<SymbolId> SetSubject::rulesNamed(std::string_view names, Span place) const {
    const std::vector<std::string> lines = answerLines(names);
    if (lines.empty()) {
        return nonterminalColumns(grammar());
    }
    const WrittenSet named = m_notation.readSet(lines.front());
    if (!named.strays.empty() || named.symbols.empty() ||
        std::ranges::any_of(named.symbols, [this](SymbolId symbol) { return grammar().isToken(symbol); })) {
        throw Refusal{makeDiagnostic(problems::exerciseNoSuchRule, place, {std::string(names)})};
    }
    const std::set<SymbolId> distinct(named.symbols.begin(), named.symbols.end());
    return {distinct.begin(), distinct.end()};
}

std::vector<ProductionId> SetSubject::predicted(SymbolId rule, SymbolId token) const {
    std::vector<ProductionId> cell;
    for (const ProductionId production : grammar().symbols[rule].productions) {
        if (m_notation.firstAlike(production) == production &&
            isPredicted(grammar(), sets(), production, token)) {
            cell.push_back(production);
        }
    }
    return cell;
}

QString SetSubject::aboutPrediction(ProductionId production, SymbolId token) const {
    const ItemId first = grammar().productions[production].firstItem;
    const SymbolId rule = grammar().productions[production].left;
    const QString name = m_notation.name(token);
    const QString text = m_notation.productionText(production);
    if (beginsRest(grammar(), sets(), first, token)) {
        return Subjects::tr("The right side of %1 can begin with %2.").arg(text, name);
    }
    if (!sets().restIsNullable[first]) {
        return Subjects::tr("The right side of %1 can neither begin with %2 nor be empty.").arg(text, name);
    }
    if (sets().follow[indexOf(rule)].test(indexOf(token))) {
        return Subjects::tr("The right side of %1 can be empty, and %2 is in FOLLOW(%3): %4")
            .arg(text, name, m_notation.name(rule), sentenceOf(whyInFollow(grammar(), sets(), rule, token)));
    }
    return Subjects::tr("The right side of %1 can be empty, but %2 is not in FOLLOW(%3).")
        .arg(text, name, m_notation.name(rule));
}

LrSubject::LrSubject(std::shared_ptr<const Compilation> compilation)
    : m_compilation(std::move(compilation)), m_view(*m_compilation->lr), m_notation(m_view.grammar()),
      m_sources(m_view.stateCount()) {
    std::vector<StateId> queue{initialState};
    for (size_t next = 0; next < queue.size(); ++next) {
        for (const Transition& transition : m_view.transitions(queue[next])) {
            if (m_sources[transition.target].empty()) {
                queue.push_back(transition.target);
            }
            m_sources[transition.target].push_back(queue[next]);
        }
    }
}

QString LrSubject::methodTitle() const {
    return toQString(nameOf(method()).title);
}

std::vector<SymbolId> LrSubject::pathTo(StateId state) const {
    std::vector<SymbolId> path;
    for (; !m_sources[state].empty(); state = m_sources[state].front()) {
        path.push_back(symbolInto(m_compilation->lr->automaton, grammar(), state));
    }
    std::ranges::reverse(path);
    return path;
}

std::vector<StateId> LrSubject::statesAlong(std::string_view path, Span place) const {
    std::vector<StateId> states{initialState};
    for (const std::string& line : answerLines(path)) {
        for (std::string_view rest = line; !rest.empty();) {
            const std::vector<Transition> ways = m_view.transitions(states.back());
            const auto way =
                std::ranges::find(ways, m_notation.takeSymbol(rest).value_or(noSymbol), &Transition::symbol);
            if (way == ways.end()) {
                throw Refusal{makeDiagnostic(problems::exerciseNoSuchState, place, {std::string(path)})};
            }
            states.push_back(way->target);
        }
    }
    return states;
}

QString LrSubject::stateTitle(StateId state) const {
    return state == initialState ? Subjects::tr("the start state")
                                 : Subjects::tr("the state after “%1”").arg(m_notation.names(pathTo(state)));
}

void LrSubject::requireFewStates(Span place) const {
    if (m_view.stateCount() > mostStatesToWrite) {
        throw Refusal{
            makeDiagnostic(problems::exerciseTooManyStates, place,
                           {std::to_string(m_view.stateCount()), std::to_string(mostStatesToWrite)})};
    }
}

std::vector<ShownItem> LrSubject::items(StateId state) const {
    std::vector<ShownItem> all = m_view.items(state);
    std::erase_if(all, [this](const ShownItem& shown) {
        const ProductionId production = grammar().items[shown.item].production;
        return m_notation.firstAlike(production) != production;
    });
    for (ShownItem& shown : all) {
        shown.lookahead.resize(hasLookaheads() ? shown.lookahead.size() : 0);
    }
    return all;
}

QString LrSubject::itemsText(StateId state, bool kernelOnly, QStringView separator) const {
    QStringList lines;
    for (const ShownItem& shown : items(state)) {
        if (shown.isKernel || !kernelOnly) {
            lines << m_notation.itemText(shown.item, shown.lookahead);
        }
    }
    return lines.join(separator);
}

std::optional<ShownItem> LrSubject::find(StateId state, ItemId item) const {
    const std::vector<ShownItem> all = m_view.items(state);
    const auto found = std::ranges::find(all, item, &ShownItem::item);
    return found != all.end() ? std::optional(*found) : std::nullopt;
}

std::vector<ShownItem> LrSubject::itemsBefore(StateId state, SymbolId symbol) const {
    std::vector<ShownItem> all = items(state);
    std::erase_if(all, [&](const ShownItem& shown) { return grammar().items[shown.item].next != symbol; });
    return all;
}

void LrSubject::markItems(StateId state, const ItemSet& written, const QString& subject,
                          Marker& marker) const {
    ItemSet extra = written;
    for (const ShownItem& shown : items(state)) {
        if (extra.erase(shown.item) == 0) {
            marker.wrong([&] { return missingItem(state, shown, subject); }, 1 + shown.lookahead.size());
        } else {
            marker.right();
            markLookaheads(state, shown, written.at(shown.item), subject, marker);
        }
    }
    for (const auto& entry : extra) {
        marker.wrong([&] {
            return Mistake{Subjects::tr("The item %1 does not belong in %2.")
                               .arg(m_notation.itemText(entry.first), subject),
                           whyNoItem(state, entry.first)};
        });
    }
}

Mistake LrSubject::missingItem(StateId state, const ShownItem& item, const QString& subject) const {
    Mistake mistake{.what = Subjects::tr("The item %1 is missing from %2.")
                                .arg(m_notation.itemText(item.item, item.lookahead), subject),
                    .where = Subjects::tr("An item is missing from %1.").arg(subject)};
    if (!item.isKernel) {
        const QString cause = m_notation.itemText(itemsBefore(state, leftOf(item.item)).front().item);
        mistake.why = Subjects::tr("The dot is before %1 in %2, so the closure has every production of %1.")
                          .arg(m_notation.name(leftOf(item.item)), cause);
        mistake.clue = Subjects::tr("Look at what follows the dot in %1.").arg(cause);
    } else if (state == initialState) {
        mistake.why = Subjects::tr("The parser begins with the dot before the start symbol.");
        mistake.clue = Subjects::tr("Begin with the added start rule.");
    } else {
        const ItemId before = retreated(item.item);
        const QString symbol = m_notation.name(grammar().items[before].next);
        mistake.why = Subjects::tr("The state before has %1, and the dot moves over %2.")
                          .arg(m_notation.itemText(before), symbol);
        mistake.clue =
            Subjects::tr("Find every item of the state before whose dot is before %1.").arg(symbol);
    }
    return mistake;
}

QString LrSubject::whyNoItem(StateId state, ItemId item) const {
    if (grammar().dotOf(item) == 0) {
        return Subjects::tr("No item of this state has its dot before %1.")
            .arg(m_notation.name(leftOf(item)));
    }
    if (state == initialState) {
        return Subjects::tr("Nothing is read in the start state, so every dot is at the left.");
    }
    const SymbolId entry = symbolInto(m_compilation->lr->automaton, grammar(), state);
    return grammar().items[retreated(item)].next == entry
               ? Subjects::tr("It could only come from %1, which the state before does not have.")
                     .arg(m_notation.itemText(retreated(item)))
               : Subjects::tr("This state is entered on %1, so a dot that has moved stands just after %1.")
                     .arg(m_notation.name(entry));
}

void LrSubject::markLookaheads(StateId state, const ShownItem& item, const std::set<SymbolId>& written,
                               const QString& subject, Marker& marker) const {
    const QString text = m_notation.itemText(item.item);
    std::set<SymbolId> extra = written;
    for (const SymbolId token : item.lookahead) {
        if (extra.erase(token) > 0) {
            marker.right();
            continue;
        }
        marker.wrong([&] {
            return Mistake{
                Subjects::tr("In %1, the item %2 lacks the lookahead %3.")
                    .arg(subject, text, m_notation.name(token)),
                whyLookahead(state, item.item, token),
                Subjects::tr("In %1, the item %2 lacks a lookahead.").arg(subject, text),
                item.isKernel
                    ? Subjects::tr("An item keeps its lookaheads when its dot moves.")
                    : Subjects::tr("Ask what can come after %1 in each item whose dot is before it.")
                          .arg(m_notation.name(leftOf(item.item)))};
        });
    }
    for (const SymbolId token : extra) {
        marker.wrong([&] {
            return Mistake{Subjects::tr("In %1, the item %2 should not have the lookahead %3.")
                               .arg(subject, text, m_notation.name(token)),
                           whyNoLookahead(item.item, token)};
        });
    }
}

QString LrSubject::whyLookahead(StateId state, ItemId item, SymbolId token) const {
    const QString name = m_notation.name(token);
    if (grammar().items[item].production == acceptProduction) {
        return Subjects::tr("The end of the input follows the start symbol.");
    }
    if (grammar().dotOf(item) > 0) {
        const auto gives = [&](StateId source) {
            return std::ranges::count(find(source, retreated(item))->lookahead, token) > 0;
        };
        const auto source = std::ranges::find_if(m_sources[state], gives);
        const QString kept = Subjects::tr("In %1, the item %2 has %3, and keeps it when the dot moves.")
                                 .arg(stateTitle(source != m_sources[state].end() ? *source : initialState),
                                      m_notation.itemText(retreated(item)), name);
        return std::ranges::all_of(m_sources[state], gives)
                   ? kept
                   : kept + u' ' + Subjects::tr("LALR merges the lookaheads of all the ways into a state.");
    }
    const SymbolSets& sets = m_compilation->lr->sets;
    const QString rule = m_notation.name(leftOf(item));
    QString passedOn;
    for (const ShownItem& user : itemsBefore(state, leftOf(item))) {
        const QString text = m_notation.itemText(user.item);
        if (beginsRest(grammar(), sets, advanced(user.item), token)) {
            return Subjects::tr("%1 can come next after %2 in %3.").arg(name, rule, text);
        }
        if (passedOn.isEmpty() && sets.restIsNullable[advanced(user.item)] &&
            std::ranges::count(user.lookahead, token) > 0) {
            passedOn = Subjects::tr("%1 can end %2, which has the lookahead %3.").arg(rule, text, name);
        }
    }
    return passedOn;
}

QString LrSubject::whyNoLookahead(ItemId item, SymbolId token) const {
    const QString name = m_notation.name(token);
    const QString rule = m_notation.name(leftOf(item));
    if (!hasLookaheads()) {
        return Subjects::tr("The items of %1 have no lookaheads.").arg(methodTitle());
    }
    if (!grammar().isToken(token)) {
        return Subjects::tr("%1 is a nonterminal, and lookaheads are tokens.").arg(name);
    }
    if (!m_compilation->lr->sets.follow[indexOf(leftOf(item))].test(indexOf(token))) {
        return Subjects::tr("%1 can follow %2 nowhere in the grammar.").arg(name, rule);
    }
    return grammar().dotOf(item) > 0
               ? Subjects::tr("%1 is in FOLLOW(%2), but the item has it in no state that leads here.")
                     .arg(name, rule)
               : Subjects::tr("%1 is in FOLLOW(%2), but cannot come after %2 in any item of this state.")
                     .arg(name, rule);
}

QString LrSubject::aboutMove(StateId state, SymbolId symbol) const {
    const std::vector<ShownItem> users = itemsBefore(state, symbol);
    if (users.empty()) {
        return symbol == symbolOf(endOfInput)
                   ? Subjects::tr("The parser accepts only where the added start rule is finished.")
                   : Subjects::tr("No item of the state has its dot before %1.").arg(m_notation.name(symbol));
    }
    const QString item = m_notation.itemText(users.front().item);
    if (symbol == symbolOf(endOfInput)) {
        return Subjects::tr("The state has %1, so at the end of the input the parser accepts.").arg(item);
    }
    const QString name = m_notation.name(symbol);
    return m_compilation->lr->resolution.removes(state, symbol)
               ? Subjects::tr("The dot is before %1 in %2, but precedence decides against the shift.")
                     .arg(name, item)
               : Subjects::tr("The dot is before %1 in %2.").arg(name, item);
}

QString LrSubject::aboutReduction(StateId state, ProductionId production, SymbolId token) const {
    if (production == acceptProduction) {
        return Subjects::tr("The added start rule is never reduced: the parser accepts instead.");
    }
    const Production& reduced = grammar().productions[production];
    const auto end = idAt<ItemId>(indexOf(reduced.firstItem) + reduced.length);
    const std::optional<ShownItem> shown = find(state, end);
    const QString item = m_notation.itemText(end);
    const QString name = m_notation.name(token);
    const QString rule = m_notation.name(reduced.left);
    if (!shown) {
        return Subjects::tr("The state does not have the finished item %1.").arg(item);
    }
    if (std::ranges::count(shown->lookahead, token) == 0) {
        return method() == Algorithm::Slr
                   ? Subjects::tr("The state has %1, but %2 is not in FOLLOW(%3).").arg(item, name, rule)
                   : Subjects::tr("The state has %1, but not with the lookahead %2. %3")
                         .arg(item, name, whyNoLookahead(end, token));
    }
    if (std::ranges::count(m_view.entries(state, token),
                           TableEntry{TableEntry::Kind::Reduce, indexOf(production)}) == 0) {
        return Subjects::tr("The state has %1, but on %2 precedence decides against it.").arg(item, name);
    }
    if (method() == Algorithm::Lr0) {
        return Subjects::tr("The state has the finished item %1, and LR(0) reduces on every token.")
            .arg(item);
    }
    return method() == Algorithm::Slr
               ? Subjects::tr("The state has the finished item %1, and %2 is in FOLLOW(%3): %4")
                     .arg(item, name, rule,
                          sentenceOf(whyInFollow(grammar(), m_compilation->lr->sets, reduced.left, token)))
               : Subjects::tr("The state has the finished item %1 with the lookahead %2. %3")
                     .arg(item, name, whyLookahead(state, end, token));
}

} // namespace pw
