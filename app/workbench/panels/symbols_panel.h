#pragma once

#include "panels/panel.h"
#include "panels/picker.h"

class QLineEdit;

namespace pw {

class SymbolCommands;

/// The grammar's outline: its rules and then its tokens, in the order of the text.
class SymbolsPanel : public Panel {
    Q_OBJECT

public:
    explicit SymbolsPanel(SymbolCommands& symbols);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void list();

    SymbolCommands& m_symbols;
    ChoicesModel m_model;
    QLineEdit* m_filter;
    QTreeView* m_list;
};

} // namespace pw
