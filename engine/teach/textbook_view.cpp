#include "teach/textbook_view.h"

#include "lr/textbook_order.h"

#include <algorithm>

namespace pw {

std::shared_ptr<const Compilation> compileAsTextbook(const Compilation& compilation, Algorithm algorithm,
                                                     const Cancellation& cancellation) {
    const Sources& sources = compilation.sources;
    Request request = requestWith(compilation, std::string(sources.text(sources.fileSpan(0))));
    request.algorithm = algorithm;
    request.lookahead = 1;
    request.backtracks = false;
    request.seeksLostInput = false;
    request.hasTextbookLook = true;
    return compile(std::move(request), cancellation);
}

namespace {

void moveEndLast(const LoweredGrammar& grammar, std::vector<SymbolId>& tokens) {
    if (grammar.hasTextbookLook && !tokens.empty() && tokens.front() == symbolOf(endOfInput)) {
        std::rotate(tokens.begin(), tokens.begin() + 1, tokens.end());
    }
}

} // namespace

std::vector<SymbolId> tokenColumns(const LoweredGrammar& grammar) {
    std::vector<SymbolId> tokens;
    for (const SymbolId token : IdRange<SymbolId>{0, grammar.tokenCount}) {
        tokens.push_back(token);
    }
    moveEndLast(grammar, tokens);
    return tokens;
}

uint32_t tokenColumn(const LoweredGrammar& grammar, SymbolId token) {
    return grammar.hasTextbookLook ? (indexOf(token) + grammar.tokenCount - 1) % grammar.tokenCount
                                   : indexOf(token);
}

std::vector<SymbolId> nonterminalColumns(const LoweredGrammar& grammar) {
    std::vector<SymbolId> symbols;
    for (const SymbolId symbol : grammar.nonterminals()) {
        if (symbol != grammar.productions[acceptProduction].left) {
            symbols.push_back(symbol);
        }
    }
    return symbols;
}

std::vector<SymbolId> lrTableColumns(const LoweredGrammar& grammar) {
    std::vector<SymbolId> symbols = tokenColumns(grammar);
    std::ranges::copy(nonterminalColumns(grammar), std::back_inserter(symbols));
    return symbols;
}

std::vector<SymbolId> tokensIn(const LoweredGrammar& grammar, Bits set) {
    std::vector<SymbolId> tokens;
    set.forEach([&](uint32_t token) {
        if (token < grammar.tokenCount) {
            tokens.push_back(SymbolId{token});
        }
    });
    moveEndLast(grammar, tokens);
    return tokens;
}

std::string joinedNames(const LoweredGrammar& grammar, const std::vector<SymbolId>& symbols,
                        std::string_view separator) {
    std::string text;
    for (const SymbolId& symbol : symbols) {
        text.append(&symbol == symbols.data() ? "" : separator).append(grammar.symbols[symbol].name);
    }
    return text;
}

std::string TableEntry::text() const {
    if (kind == Kind::Accept) {
        return "acc";
    }
    return (kind == Kind::Shift ? "s" : kind == Kind::Reduce ? "r" : "") + std::to_string(number);
}

uint32_t TextbookView::stateCount() const {
    const uint32_t all = m_lr.resolution.stateCount;
    const bool hidesLast =
        grammar().hasTextbookLook && isAfterEnd(m_lr.automaton, grammar(), StateId{all - 1});
    return hidesLast ? all - 1 : all;
}

std::vector<ItemWithLookahead> TextbookView::closure(StateId state) const {
    static constexpr std::array<uint64_t, 1> onlyEnd{1};
    const Automaton& automaton = m_lr.automaton;
    const State& rows = automaton.states[state];
    std::vector<ItemWithLookahead> all;
    for (const ItemId item : closureInOrder(grammar(), automaton.kernel(state))) {
        const ProductionId production = grammar().items[item].production;
        const bool isKernel = all.size() < rows.itemCount;
        const uint32_t row =
            isKernel ? rows.kernelRow(static_cast<uint32_t>(all.size()))
                     : rows.gotoRow(automaton.gotoIndex(state, grammar().productions[production].left));
        const bool isBeforeEnd = production == acceptProduction && grammar().hasTextbookLook;
        all.push_back({item, isBeforeEnd ? Bits(onlyEnd) : automaton.lookaheads[row], isKernel});
    }
    return all;
}

std::vector<ShownItem> TextbookView::items(StateId state) const {
    std::vector<ShownItem> shown;
    for (const ItemWithLookahead& one : closure(state)) {
        shown.push_back({one.item, one.isKernel, tokensIn(grammar(), one.lookahead)});
    }
    return shown;
}

std::string TextbookView::itemText(const ShownItem& item, bool withLookahead) const {
    const std::string text = grammar().itemText(item.item);
    return withLookahead && !item.lookahead.empty()
               ? text + ", " + joinedNames(grammar(), item.lookahead, "/")
               : text;
}

std::vector<Transition> TextbookView::transitions(StateId state) const {
    std::vector<Transition> shown = transitionsInOrder(m_lr.automaton, grammar(), state);
    std::erase_if(shown,
                  [count = stateCount()](const Transition& one) { return indexOf(one.target) >= count; });
    return shown;
}

std::vector<TableEntry> TextbookView::entries(StateId state, SymbolId symbol) const {
    using enum TableEntry::Kind;
    const Automaton& automaton = m_lr.automaton;
    const std::optional<StateId> target = automaton.target(state, symbol);
    if (!grammar().isToken(symbol)) {
        return target ? std::vector{TableEntry{Goto, indexOf(*target)}} : std::vector<TableEntry>();
    }
    const std::span<const Conflict> contests = m_lr.resolution.conflictsIn(state);
    const auto contest = std::ranges::find(contests, symbol, &Conflict::token);
    const bool isContested = contest != contests.end();
    std::vector<TableEntry> found;
    if (isContested && contest->chosen.kind == Action::Kind::Error) {
        return found;
    }
    if (target && (!isContested || contest->shiftRemains)) {
        found.push_back(isAfterEnd(automaton, grammar(), *target) ? TableEntry{Accept}
                                                                  : TableEntry{Shift, indexOf(*target)});
    }
    for (const Reduction& one : automaton.reductions(state)) {
        if (one.production == acceptProduction) {
            if (symbol == symbolOf(endOfInput)) {
                found.push_back({Accept});
            }
        } else if (isContested ? std::ranges::count(contest->reductionsLeft, one.production) > 0
                               : automaton.lookaheads[one.row].test(indexOf(symbol))) {
            found.push_back({Reduce, indexOf(one.production)});
        }
    }
    return found;
}

std::string TextbookView::cellText(StateId state, SymbolId symbol) const {
    std::string text;
    for (const TableEntry& entry : entries(state, symbol)) {
        text += (text.empty() ? "" : "/") + entry.text();
    }
    return text;
}

} // namespace pw
