#pragma once

#include "views/outline_model.h"

#include <QTreeView>

namespace pw {

/// Shows one outline after another. The rows that the user opened, closed or chose stay so, by their
/// positions.
class OutlineView : public QTreeView {
    Q_OBJECT

public:
    OutlineView();

    const OutlineModel& outline() const { return m_model; }
    void setContents(OutlineModel::Contents contents);
    /// For a tree that has nothing to do with the last.
    void forgetChoices();
    /// Makes it current, without `chosen`.
    void showRow(const QModelIndex& index);

signals:
    /// The user made a row current.
    void chosen(const QModelIndex& index);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    /// The numbers of a row and those above it, from the top.
    using Position = std::vector<int>;

    static Position positionOf(QModelIndex index);
    QModelIndex indexAtPosition(const Position& position) const;
    void expandSome(const QModelIndex& top);
    void noteChoice(const QModelIndex& index, bool isOpen);

    OutlineModel m_model;
    std::map<Position, bool> m_isOpen;
    Position m_current;
    /// Whether the changes under way are not the user's.
    bool m_isArranging = false;
};

} // namespace pw
