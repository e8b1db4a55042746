#include "editor/symbol_tip.h"

#include "pipeline/compilation.h"
#include "symbols/symbol_index.h"
#include "text/qt_strings.h"

#include <QCoreApplication>
#include <QLocale>

namespace pw {
namespace {

class SymbolTip {
    Q_DECLARE_TR_FUNCTIONS(SymbolTip)
};

QString row(const QString& heading, const QString& text) {
    return u"<tr><td><b>%1</b>&nbsp;</td><td>%2</td></tr>"_qs.arg(heading, text.toHtmlEscaped());
}

QString namesOf(Bits tokens, const LoweredGrammar& grammar) {
    constexpr int mostNames = 40;
    QStringList names;
    tokens.forEach([&](uint32_t token) {
        if (token < grammar.tokenCount) {
            names << toQString(grammar.symbols.at(token).name);
        }
    });
    const QString shown = names.mid(0, mostNames).join(u' ');
    return names.size() > mostNames
               ? SymbolTip::tr("%1 and %L2 more").arg(shown, QLocale().toString(names.size() - mostNames))
           : names.isEmpty() ? SymbolTip::tr("nothing")
                             : shown;
}

QString setsOf(const IndexedSymbol& symbol, const Analysis& analysis) {
    const LoweredGrammar& grammar = analysis.grammar;
    for (const SymbolId id : grammar.symbolOfRule) {
        if (grammar.symbols[id].name == symbol.name) {
            return row(SymbolTip::tr("Nullable"),
                       analysis.sets.nullable[id] ? SymbolTip::tr("yes") : SymbolTip::tr("no")) +
                   row(u"FIRST"_qs, namesOf(analysis.sets.first[indexOf(id)], grammar)) +
                   row(u"FOLLOW"_qs, namesOf(analysis.sets.follow[indexOf(id)], grammar));
        }
    }
    return {};
}

} // namespace

QString kindOf(const IndexedSymbol& symbol) {
    if (!symbol.isRule) {
        return SymbolTip::tr("token");
    }
    return symbol.alternativeCount == 0   ? SymbolTip::tr("undefined")
           : symbol.alternativeCount == 1 ? SymbolTip::tr("1 alternative")
                                          : SymbolTip::tr("%L1 alternatives").arg(symbol.alternativeCount);
}

QString symbolTip(const IndexedSymbol& symbol, const Analysis* analysis, bool isStale) {
    QString tip = SymbolTip::tr("<b>%1</b>: %2, mentions: %3")
                      .arg(toQString(symbol.name).toHtmlEscaped(), kindOf(symbol),
                           QString::number(symbol.places.size()));
    const QString sets = analysis != nullptr && symbol.isRule ? setsOf(symbol, *analysis) : QString();
    if (!sets.isEmpty()) {
        tip += u"<table>%1</table>"_qs.arg(sets);
        if (isStale) {
            tip += u"<i>%1</i>"_qs.arg(SymbolTip::tr("From the last version of the grammar that worked."));
        }
    }
    return tip;
}

} // namespace pw
