#include "analysis/lowering.h"
#include "analysis/written_sets.h"
#include "playback/grammar_constructions.h"
#include "playback/grammar_words.h"

#include <QCoreApplication>

namespace pw::play {
namespace {

class SetText {
    Q_DECLARE_TR_FUNCTIONS(SetText)
};

/// Goes through the productions again and again, until a pass adds nothing.
class SetConstruction {
public:
    enum Column : uint8_t { Name, Productions, Nullable, First, Follow };

    /// The columns before `wanted` are given.
    SetConstruction(const Analysis& analysis, Column wanted, const QString& title,
                    const Cancellation& cancellation)
        : m_grammar(analysis.grammar), m_given(analysis.sets), m_words{m_grammar}, m_wanted(wanted),
          m_cancellation(cancellation), m_script(title, cancellation), m_rowOf(m_grammar.symbols.size()),
          m_nullable(m_grammar.symbols.size()), m_sets(m_grammar.symbols.size(), m_grammar.tokenCount) {
        std::vector<QString> titles{SetText::tr("Nonterminal"), SetText::tr("Productions"),
                                    SetText::tr("Nullable"), SetText::tr("FIRST"), SetText::tr("FOLLOW")};
        titles.resize(wanted + 1);
        m_script.setColumns(std::move(titles));
        for (const SymbolId symbol : nonterminalColumns(m_grammar)) {
            addRow(symbol);
        }
    }

    Construction nullable() {
        m_script.explain(
            SetText::tr("A nonterminal is nullable if it can derive the empty string. At first none "
                        "is known to be."));
        runPasses(&SetConstruction::visitForNullable);
        m_script.stage(
            SetText::tr("That pass found no more, so no further one would. The rest are not nullable."));
        for (const SymbolId symbol : nonterminalColumns(m_grammar)) {
            if (!m_nullable[symbol]) {
                writeNullable(symbol, false);
            }
        }
        return m_script.finish();
    }

    Construction first() {
        m_script.explain(SetText::tr("FIRST(A) holds the tokens that can begin what A derives, and ε if A is "
                                     "nullable. Apart from that ε, the sets start empty."));
        return finishSets(&SetConstruction::visitForFirst);
    }

    Construction follow() {
        m_script.explain(SetText::tr("FOLLOW(A) holds the tokens that can come right after A on the way to a "
                                     "sentence. The sets start empty."));
        const SymbolId start = m_grammar.rightSide(acceptProduction).front().next;
        const SymbolId end = symbolOf(endOfInput);
        m_script.step(SetText::tr("%1 is the start symbol, so the end of the input, %2, follows it.")
                          .arg(m_words(start), m_words(end)));
        write(start, Follow, addTokens(m_grammar, m_sets, indexOf(start), m_given.first[indexOf(end)]));
        return finishSets(&SetConstruction::visitForFollow);
    }

private:
    using Visit = void (SetConstruction::*)(ProductionId);

    void addRow(SymbolId symbol) {
        QStringList alternatives;
        for (const ProductionId production : m_grammar.symbols[symbol].productions) {
            alternatives << m_words(m_grammar.rightSide(production));
        }
        m_rowOf[symbol] =
            m_script.addRow({m_grammar.symbols[symbol].name, alternatives.join(u" | ").toStdString()});
        if (m_wanted > Nullable) {
            writeNullable(symbol, m_given.nullable[symbol]);
            write(symbol, First,
                  m_wanted > First ? tokensIn(m_grammar, m_given.first[indexOf(symbol)])
                                   : std::vector<SymbolId>());
            m_script.write({m_rowOf[symbol], First}, m_given.nullable[symbol] ? "ε" : "");
        }
    }

    void writeNullable(SymbolId symbol, bool isNullable) {
        m_script.write({m_rowOf[symbol], Nullable},
                       (isNullable ? SetText::tr("yes") : SetText::tr("no")).toStdString());
    }

    void write(SymbolId symbol, Column column, const std::vector<SymbolId>& tokens) {
        m_script.write({m_rowOf[symbol], column}, joinedNames(m_grammar, tokens, " "));
    }

    void cite(SymbolId symbol, Column column) {
        if (!m_grammar.isToken(symbol)) {
            m_script.cite({m_rowOf[symbol], column});
        }
    }

    void runPasses(Visit visit) {
        for (uint32_t pass = 1, begun = UINT32_MAX; begun != m_script.now(); ++pass) {
            m_script.stage(
                pass == 1 ? SetText::tr("Pass 1 goes through the productions in order.")
                          : SetText::tr("Pass %1 goes through them again, since what the last pass added "
                                        "may lead to more.")
                                .arg(pass));
            begun = m_script.now();
            for (const ProductionId production : IdRange<ProductionId>{1, m_grammar.productions.count()}) {
                m_cancellation.throwIfRequested();
                const Symbol& left = m_grammar.symbols[m_grammar.productions[production].left];
                if (std::ranges::binary_search(left.productions, production)) {
                    (this->*visit)(production);
                }
            }
        }
    }

    Construction finishSets(Visit visit) {
        runPasses(visit);
        m_script.stage(
            SetText::tr("That pass added nothing, so no further one would. The sets are complete."));
        return m_script.finish();
    }

    void visitForNullable(ProductionId production) {
        const SymbolId left = m_grammar.productions[production].left;
        const std::span<const Item> right = m_grammar.rightSide(production);
        if (m_nullable[left] ||
            !std::ranges::all_of(right, [&](Item item) -> bool { return m_nullable[item.next]; })) {
            return;
        }
        m_script.step((right.empty()
                           ? SetText::tr("%1 is nullable, because it has the production %2.")
                           : SetText::tr("%1 is nullable, because in %2 every symbol on the right is."))
                          .arg(m_words(left), m_words(production)));
        m_nullable[left] = true;
        writeNullable(left, true);
        cite(left, Productions);
        for (const Item& item : right) {
            cite(item.next, Nullable);
        }
    }

    /// Makes a step if the set grows. The reason's places are the set's owner, what is new, and the
    /// production.
    template <class Reason>
    bool grow(SymbolId symbol, Bits tokens, ProductionId production, const Reason& reasonFor) {
        const std::vector<SymbolId> added = addTokens(m_grammar, m_sets, indexOf(symbol), tokens);
        if (!added.empty()) {
            const QString gain = m_wanted == First ? SetText::tr("FIRST(%1) gains %2: in %3, %4.")
                                                   : SetText::tr("FOLLOW(%1) gains %2: in %3, %4.");
            m_script.step(gain.arg(m_words(symbol), m_words(added), m_words(production), reasonFor()));
            write(symbol, m_wanted, added);
            cite(m_grammar.productions[production].left, Productions);
        }
        return !added.empty();
    }

    /// The last of the symbols stands at some place if those before it vanish.
    QString withVanishing(const QString& clause, std::span<const Item> symbols) const {
        const SymbolId last = symbols.back().next;
        const QString full =
            m_grammar.isToken(last)
                ? clause
                : SetText::tr("%1, and brings the tokens of FIRST(%2)").arg(clause, m_words(last));
        return symbols.size() == 1 ? full
                                   : SetText::tr("%1 can be empty, so %2")
                                         .arg(m_words(symbols.first(symbols.size() - 1)), full);
    }

    void visitForFirst(ProductionId production) {
        const SymbolId left = m_grammar.productions[production].left;
        const std::span<const Item> right = m_grammar.rightSide(production);
        for (size_t index = 0; index < right.size(); ++index) {
            const SymbolId next = right[index].next;
            const Bits tokens = (m_grammar.isToken(next) ? m_given.first : m_sets)[indexOf(next)];
            if (grow(left, tokens, production, [&] {
                    return withVanishing(SetText::tr("%1 comes first").arg(m_words(next)),
                                         right.first(index + 1));
                })) {
                cite(next, First);
            }
            if (!m_given.nullable[next]) {
                break;
            }
        }
    }

    void visitForFollow(ProductionId production) {
        const std::span<const Item> right = m_grammar.rightSide(production);
        for (size_t index = 0; index < right.size(); ++index) {
            if (!m_grammar.isToken(right[index].next)) {
                addFollowers(production, right[index].next, right.subspan(index + 1));
            }
        }
    }

    void addFollowers(ProductionId production, SymbolId symbol, std::span<const Item> rest) {
        for (size_t index = 0; index < rest.size(); ++index) {
            const SymbolId next = rest[index].next;
            if (grow(symbol, m_given.first[indexOf(next)], production, [&] {
                    return withVanishing(
                        SetText::tr("%1 comes right after %2").arg(m_words(next), m_words(symbol)),
                        rest.first(index + 1));
                })) {
                cite(next, First);
            }
            if (!m_given.nullable[next]) {
                return;
            }
        }
        const SymbolId left = m_grammar.productions[production].left;
        if (grow(symbol, m_sets[indexOf(left)], production, [&] {
                return rest.empty() ? SetText::tr("%1 stands last, so what follows %2 follows %1 too")
                                          .arg(m_words(symbol), m_words(left))
                                    : SetText::tr("%3 can be empty, so what follows %2 follows %1 too")
                                          .arg(m_words(symbol), m_words(left), m_words(rest));
            })) {
            cite(left, Follow);
        }
    }

    const LoweredGrammar& m_grammar;
    const SymbolSets& m_given;
    GrammarWords m_words;
    Column m_wanted;
    const Cancellation& m_cancellation;
    Script m_script;
    IdVector<SymbolId, uint32_t> m_rowOf;
    IdVector<SymbolId, bool> m_nullable;
    BitMatrix m_sets;
};

} // namespace

Analysis textbookAnalysisOf(Grammar grammar) {
    grammar.hasTextbookLook = true;
    Analysis analysis{.grammar = lower(grammar, *grammar.start), .tokenSets = TokenSets(false)};
    analysis.sets = computeSymbolSets(analysis.grammar);
    return analysis;
}

Analysis writtenAnalysisOf(Grammar grammar) {
    grammar.hasTextbookLook = true;
    WrittenSets written(std::move(grammar));
    return {.grammar = std::move(written.grammar),
            .sets = std::move(written.sets),
            .tokenSets = TokenSets(false)};
}

Construction playNullable(const Analysis& analysis, const Cancellation& cancellation) {
    return SetConstruction(analysis, SetConstruction::Nullable, SetText::tr("Nullable nonterminals"),
                           cancellation)
        .nullable();
}

Construction playFirst(const Analysis& analysis, const Cancellation& cancellation) {
    return SetConstruction(analysis, SetConstruction::First, SetText::tr("FIRST sets"), cancellation).first();
}

Construction playFollow(const Analysis& analysis, const Cancellation& cancellation) {
    return SetConstruction(analysis, SetConstruction::Follow, SetText::tr("FOLLOW sets"), cancellation)
        .follow();
}

} // namespace pw::play
