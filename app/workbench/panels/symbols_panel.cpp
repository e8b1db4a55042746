#include "panels/symbols_panel.h"

#include "editor/symbol_tip.h"
#include "panels/symbol_commands.h"
#include "text/qt_strings.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTreeView>

namespace pw {

SymbolsPanel::SymbolsPanel(SymbolCommands& symbols)
    : Panel(tr("Symbols")), m_symbols(symbols), m_filter(new QLineEdit),
      m_list(makeListView(&m_model, tr("Rules and tokens"))) {
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter the symbols"));
    m_filter->setClearButtonEnabled(true);
    m_list->setObjectName("symbolList");
    m_list->setHeaderHidden(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_list->header()->setResizeContentsPrecision(0);
    addBody(m_filter, 0);
    addBody(m_list);

    connect(&symbols.finder(), &SymbolFinder::indexChanged, this, &SymbolsPanel::list);
    connect(m_filter, &QLineEdit::textChanged, &m_model, &ChoicesModel::setFilter);
    for (const auto signal : {&QTreeView::clicked, &QTreeView::activated}) {
        connect(m_list, signal, this, [this](const QModelIndex& index) { m_model.at(index.row()).take(); });
    }
}

void SymbolsPanel::showEvent(QShowEvent* /*event*/) {
    list();
}

void SymbolsPanel::list() {
    if (!isVisible() || !m_symbols.finder().index()) {
        return;
    }
    std::vector<Choice> choices;
    for (const bool isRule : {true, false}) {
        for (const IndexedSymbol& symbol : m_symbols.finder().index()->symbols()) {
            if (symbol.isRule == isRule) {
                choices.push_back({toQString(symbol.name),
                                   symbol.alternativeCount > 0 ? tr("rule") : kindOf(symbol),
                                   [this, span = symbol.definition] { m_symbols.jumpTo(span); }});
            }
        }
    }
    const int scrolled = m_list->verticalScrollBar()->value();
    m_model.setChoices(std::move(choices));
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
}

} // namespace pw
