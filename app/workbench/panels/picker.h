#pragma once

#include "panels/list_model.h"
#include "session/job_runner.h"

#include <QFrame>

#include <functional>

class QLineEdit;
class QTreeView;

namespace pw {

struct Choice {
    QString text;
    /// Shown to the right, such as a shortcut.
    QString detail;
    std::function<void()> take;
};

/// The choices that have every word of a filter, the best first.
class ChoicesModel : public ListModel {
    Q_OBJECT

public:
    explicit ChoicesModel(size_t mostRows = SIZE_MAX);

    void setChoices(std::vector<Choice> choices);
    void setFilter(const QString& filter);
    const Choice& at(int row) const { return *m_rows[row]; }

protected:
    int size() const override { return static_cast<int>(m_rows.size()); }
    QVariant cell(int row, int column, int role) const override;

private:
    void narrow();

    size_t m_mostRows;
    QString m_phrase;
    std::vector<Choice> m_choices;
    std::vector<const Choice*> m_rows;
};

/// A list that pops up at the top of the window and narrows as the user types. It deletes itself.
class Picker : public QFrame {
    Q_OBJECT

public:
    static void offer(QWidget* parent, const QString& prompt, std::vector<Choice> choices);
    /// The choices are listed on another thread, while the user starts to type.
    static void offerLater(QWidget* parent, const QString& prompt, std::function<std::vector<Choice>()> list);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Picker(QWidget* window, const QString& prompt, std::vector<Choice> choices);

    void narrow(const QString& filter);
    void take(const QModelIndex& index);

    ChoicesModel m_model;
    QLineEdit* m_filter;
    QTreeView* m_list;
    /// Enter was pressed before the choices came.
    bool m_takesFirst = false;
    JobRunner m_listing;
};

} // namespace pw
