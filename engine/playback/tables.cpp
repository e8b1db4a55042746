#include "lr/construction.h"
#include "lr/textbook_order.h"
#include "playback/grammar_constructions.h"
#include "playback/grammar_words.h"

#include <QCoreApplication>

#include <map>
#include <set>

namespace pw::play {
namespace {

class FillingText {
    Q_DECLARE_TR_FUNCTIONS(FillingText)
};

/// A sheet with a column for each symbol, whose cells may come to hold several entries.
class ParsingTable {
public:
    ParsingTable(const LoweredGrammar& grammar, Script& script, const QString& corner,
                 const std::vector<SymbolId>& symbols)
        : m_words{grammar}, m_script(script), m_columnOf(grammar.symbols.size()) {
        std::vector<QString> titles{corner};
        for (const SymbolId symbol : symbols) {
            m_columnOf[symbol] = static_cast<uint32_t>(titles.size());
            titles.push_back(m_words(symbol));
        }
        script.setColumns(std::move(titles));
    }

    /// A step that puts an entry under each symbol that lacks it. `source` tells apart productions that are
    /// written alike.
    void enter(uint32_t row, const std::vector<SymbolId>& symbols, const std::string& entry,
               const QString& reason, ProductionId source = {}) {
        m_script.step(reason);
        std::vector<SymbolId> contested;
        for (const SymbolId symbol : symbols) {
            std::vector<std::string>& entries = m_entries[{row, symbol}];
            if (m_entered.emplace(row, symbol, entry, source).second) {
                if (!entries.empty()) {
                    contested.push_back(symbol);
                }
                entries.push_back(entry);
                m_script.write({row, m_columnOf[symbol]}, entries.size() > 1 ? "/ " + entry : entry,
                               entries.size() > 1 ? Piece::Style::Alert : Piece::Style::Plain);
            }
        }
        if (!contested.empty()) {
            m_script.explain(FillingText::tr("%1 Under %2 there is an entry already: a conflict.")
                                 .arg(reason, m_words(contested)));
        }
    }

    /// Takes the other entries out of a cell.
    void keep(uint32_t row, SymbolId symbol, const std::vector<std::string>& kept) {
        const Sheet::Spot spot{row, m_columnOf[symbol]};
        m_entries[{row, symbol}] = kept;
        m_script.erase(spot);
        m_script.write(spot, kept.empty() ? "" : kept.front());
        for (size_t index = 1; index < kept.size(); ++index) {
            m_script.write(spot, "/ " + kept[index], Piece::Style::Alert);
        }
        m_script.cite(spot);
    }

    Construction finish(const QString& method) {
        const auto conflicts =
            std::ranges::count_if(m_entries, [](const auto& cell) { return cell.second.size() > 1; });
        const QString verdict =
            conflicts == 0 ? FillingText::tr("No cell has two entries, so %1 can parse with it.")
            : conflicts == 1
                ? FillingText::tr("One cell has several entries, so the grammar is not %1.")
                : FillingText::tr("%L1 cells have several entries, so the grammar is not %2.").arg(conflicts);
        m_script.stage(
            FillingText::tr("The table is full, and an empty cell is an error. %1").arg(verdict.arg(method)));
        return m_script.finish();
    }

private:
    GrammarWords m_words;
    Script& m_script;
    IdVector<SymbolId, uint32_t> m_columnOf;
    std::map<std::pair<uint32_t, SymbolId>, std::vector<std::string>> m_entries;
    std::set<std::tuple<uint32_t, SymbolId, std::string, ProductionId>> m_entered;
};

LrAnalysis withAutomaton(const Analysis& analysis, Algorithm algorithm, const Cancellation& cancellation) {
    LrAnalysis lr{analysis};
    try {
        const LrInput input{lr.grammar, lr.sets, cancellation};
        // Splitting the states of a huge grammar would take long, only to be refused.
        if (buildLr0(input).states.size() * lr.grammar.symbols.size() > mostPlayedCells) {
            throw tooLarge();
        }
        lr.automaton = buildAutomaton(algorithm, input);
    } catch (const Refusal&) {
        throw tooLarge();
    }
    numberAsTextbook(lr.automaton, lr.grammar);
    lr.resolution = resolveConflicts(lr.automaton, lr.grammar, lr.sets, false);
    return lr;
}

class LrFilling {
public:
    LrFilling(const Analysis& analysis, Algorithm algorithm, const Cancellation& cancellation)
        : m_algorithm(algorithm), m_method(toQString(nameOf(algorithm).title)),
          m_lr(withAutomaton(analysis, algorithm, cancellation)), m_view(m_lr), m_words{m_lr.grammar},
          m_script(FillingText::tr("%1 table").arg(m_method), cancellation),
          m_table(m_lr.grammar, m_script, FillingText::tr("State"), lrTableColumns(m_lr.grammar)) {}

    Construction play() {
        m_script.explain(
            FillingText::tr("Each state gives a row. Its edges become shifts and gotos, and its items "
                            "with the dot at the end become reductions."));
        m_script.addPicture(FillingText::tr("Automaton"));
        for (const StateId state : m_view.states()) {
            m_script.addRow({std::to_string(indexOf(state))});
        }
        for (const StateId state : m_view.states()) {
            draw(state);
        }
        for (const StateId state : m_view.states()) {
            const uint32_t before = m_script.now();
            fillRow(state);
            m_script.beginStageAfter(before);
        }
        return m_table.finish(m_method);
    }

private:
    void draw(StateId state) {
        const PicturePart node = m_script.addNode(0, nameOfState(indexOf(state)));
        for (const ShownItem& item : m_view.items(state)) {
            // A large automaton is not drawn, and its closures would only use up the limit.
            if (m_view.stateCount() <= mostDrawnLines) {
                m_script.writeAside(
                    node, m_script.addLine(node, m_lr.grammar.itemText(item.item)),
                    itemsHaveLookaheads(m_algorithm) ? joinedNames(m_lr.grammar, item.lookahead, " ") : "");
            }
        }
        for (const Transition& one : m_view.transitions(state)) {
            m_edges[{state, one.symbol}] = m_script.addEdge(
                0, {indexOf(state), indexOf(one.target), m_lr.grammar.symbols[one.symbol].name});
        }
    }

    void enter(StateId state, const std::vector<SymbolId>& symbols, TableEntry entry, const QString& reason) {
        m_table.enter(indexOf(state), symbols, entry.text(), reason);
        m_script.markNode({0, indexOf(state)});
    }

    void fillRow(StateId state) {
        using enum TableEntry::Kind;
        const QString name = toQString(nameOfState(indexOf(state)));
        for (const auto& [symbol, target] : m_view.transitions(state)) {
            const bool shifts = m_lr.grammar.isToken(symbol);
            enter(state, {symbol}, {shifts ? Shift : Goto, indexOf(target)},
                  (shifts ? FillingText::tr("%1 goes to I%3 on the token %2, so the parser shifts it: s%3.")
                          : FillingText::tr(
                                "%1 goes to I%3 on the nonterminal %2, so after a reduction to %2 the "
                                "parser goes to %3."))
                      .arg(name, m_words(symbol), QString::number(indexOf(target))));
            m_script.markEdge(m_edges[{state, symbol}]);
        }
        for (const ShownItem& item : m_view.items(state)) {
            const Item& dotted = m_lr.grammar.items[item.item];
            if (dotted.production == acceptProduction && m_lr.grammar.dotOf(item.item) == 1) {
                enter(state, {symbolOf(endOfInput)}, {Accept},
                      FillingText::tr("%1 holds %2, so at the end of the input the parser accepts.")
                          .arg(name, m_words(item.item)));
            } else if (dotted.next == noSymbol) {
                enter(state, item.lookahead, {Reduce, indexOf(dotted.production)},
                      FillingText::tr(
                          "%1 holds %2, which is complete, so the parser reduces by production %3 %4.")
                          .arg(name, m_words(item.item), QString::number(indexOf(dotted.production)),
                               whenReduced(item)));
            }
        }
        for (const Conflict& conflict : m_lr.resolution.conflictsIn(state)) {
            settle(conflict);
        }
    }

    QString whenReduced(const ShownItem& item) const {
        if (m_algorithm == Algorithm::Lr0) {
            return FillingText::tr("whatever comes next");
        }
        const SymbolId left = m_lr.grammar.productions[m_lr.grammar.items[item.item].production].left;
        return m_algorithm == Algorithm::Slr
                   ? FillingText::tr("on FOLLOW(%1) = %2").arg(m_words(left), m_words(item.lookahead))
                   : FillingText::tr("on the item's lookaheads, %1").arg(m_words(item.lookahead));
    }

    QString reasonFor(const Verdict& verdict, SymbolId token) const {
        const QString outcome = verdict.winner == Action::Kind::Shift ? FillingText::tr("the shift wins")
                                : verdict.winner == Action::Kind::Reduce
                                    ? FillingText::tr("the reduction wins")
                                    : FillingText::tr("it is an error");
        const QString grouping = verdict.winner == Action::Kind::Shift
                                     ? FillingText::tr("%1 binds as %2 does, and groups to the right, so %3.")
                                 : verdict.winner == Action::Kind::Reduce
                                     ? FillingText::tr("%1 binds as %2 does, and groups to the left, so %3.")
                                     : FillingText::tr("%1 binds as %2 does, and is not associative, so %3.");
        const QString level = verdict.winner == Action::Kind::Shift
                                  ? FillingText::tr("%1 binds tighter than %2, so %3.")
                                  : FillingText::tr("%1 binds looser than %2, so %3.");
        return (verdict.byAssociativity ? grouping : level)
            .arg(m_words(token), m_words(verdict.production), outcome);
    }

    void settle(const Conflict& conflict) {
        const std::span<const Reduction> all = m_lr.automaton.reductions(conflict.state);
        const auto rivals = std::ranges::count_if(all, [&](const Reduction& one) {
            return m_lr.automaton.lookaheads[one.row].test(indexOf(conflict.token));
        });
        QStringList reasons;
        for (const Verdict& verdict : conflict.verdicts) {
            reasons << reasonFor(verdict, conflict.token);
        }
        if (reasons.isEmpty() && std::ssize(conflict.reductionsLeft) == rivals &&
            conflict.shiftRemains == m_lr.automaton.target(conflict.state, conflict.token).has_value()) {
            return;
        }
        m_script.step(
            reasons.isEmpty()
                ? FillingText::tr("Under %1, an ordered choice decides for its earlier alternative.")
                      .arg(m_words(conflict.token))
                : FillingText::tr("Precedence decides: %1").arg(reasons.join(u' ')));
        std::vector<std::string> kept;
        std::ranges::transform(m_view.entries(conflict.state, conflict.token), std::back_inserter(kept),
                               &TableEntry::text);
        m_table.keep(indexOf(conflict.state), conflict.token, kept);
        m_script.markNode({0, indexOf(conflict.state)});
    }

    Algorithm m_algorithm;
    QString m_method;
    LrAnalysis m_lr;
    TextbookView m_view;
    GrammarWords m_words;
    Script m_script;
    ParsingTable m_table;
    std::map<std::pair<StateId, SymbolId>, PicturePart> m_edges;
};

} // namespace

Construction playLrTable(const Analysis& analysis, Algorithm algorithm, const Cancellation& cancellation) {
    return LrFilling(analysis, algorithm, cancellation).play();
}

Construction playLlTable(const Analysis& analysis, const Cancellation& cancellation) {
    const LoweredGrammar& grammar = analysis.grammar;
    const GrammarWords words{grammar};
    const QString method = toQString(nameOf(Algorithm::Ll).title);
    Script script(FillingText::tr("%1 table").arg(method), cancellation);
    script.explain(
        FillingText::tr("A cell says which production to choose for a nonterminal when a token comes "
                        "next. Each production goes under the tokens that it can begin with."));
    ParsingTable table(grammar, script, FillingText::tr("Nonterminal"), tokenColumns(grammar));
    const std::vector<SymbolId> symbols = nonterminalColumns(grammar);
    for (const SymbolId symbol : symbols) {
        script.addRow({grammar.symbols[symbol].name});
    }
    for (uint32_t row = 0; row < symbols.size(); ++row) {
        const uint32_t before = script.now();
        for (const ProductionId production : grammar.symbols[symbols[row]].productions) {
            const ItemId whole = grammar.productions[production].firstItem;
            BitMatrix first(1, grammar.tokenCount);
            analysis.sets.addFirstOfRest(grammar, whole, first, 0);
            if (const std::vector<SymbolId> tokens = tokensIn(grammar, first[0]); !tokens.empty()) {
                table.enter(row, tokens, grammar.productionText(production),
                            FillingText::tr("%1 goes under %2, the tokens of FIRST(%3).")
                                .arg(words(production), words(tokens), words(grammar.rightSide(production))),
                            production);
            }
            const std::vector<SymbolId> follow =
                tokensIn(grammar, analysis.sets.follow[indexOf(symbols[row])]);
            if (analysis.sets.restIsNullable[whole] && !follow.empty()) {
                table.enter(
                    row, follow, grammar.productionText(production),
                    FillingText::tr("%1 can derive the empty string, so it goes under FOLLOW(%2) = %3.")
                        .arg(words(production), words(symbols[row]), words(follow)),
                    production);
            }
        }
        script.beginStageAfter(before);
    }
    return table.finish(method);
}

} // namespace pw::play
