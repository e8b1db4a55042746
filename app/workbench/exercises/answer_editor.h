#pragma once

#include "exercise/task.h"

#include <QStackedWidget>

class QPlainTextEdit;
class QTableWidget;

namespace pw {

/// Shows an answer as text or, for a table, as cells. Either way the answer is its text.
class AnswerEditor : public QStackedWidget {
    Q_OBJECT

public:
    AnswerEditor(const QString& name, const QString& accessibleName);

    /// Text that does not fit the grid shows as text, so that none of it is lost.
    void load(const std::optional<AnswerGrid>& grid, std::string_view answer);
    std::string text() const;
    void setReadOnly();
    /// At the text cursor, or at the end of the current cell.
    void insert(const QString& symbol);
    /// Takes in what is being typed in a cell.
    void commit();

signals:
    void edited();

private:
    bool loadCells(const AnswerGrid& grid, std::string_view answer);
    bool loadCell(QStringView line);
    /// Adds it where the student chooses the rows. Otherwise -1 if there is none.
    int rowLabelled(const QString& label);
    QString cellText(int row, int column) const;
    void addSpareRow();

    QPlainTextEdit* m_text;
    QTableWidget* m_cells;
    bool m_hasOwnRows = false;
    bool m_isLoading = false;
};

} // namespace pw
