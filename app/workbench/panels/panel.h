#pragma once

#include <QWidget>

class QAbstractItemModel;
class QHBoxLayout;
class QToolButton;
class QTreeView;
class QVBoxLayout;

namespace pw {

class DiagramView;
class Session;

/// A header with a title and tools, above a body.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(const QString& title);

protected:
    /// After the title.
    void addHeading(QWidget* widget);
    /// At the far end of the header.
    void addTool(QWidget* widget);
    QToolButton* addButton(const char* iconName, const QString& text);
    void addZoomButtons(DiagramView* view);
    /// Shows while the session is stale.
    void addStaleNotice(const Session& session);
    void addBody(QWidget* widget, int stretch = 1);

private:
    QHBoxLayout* m_heading;
    QHBoxLayout* m_tools;
    QVBoxLayout* m_column;
};

/// A flat list with columns, which stays quick at any length.
QTreeView* makeListView(QAbstractItemModel* model, const QString& accessibleName);

} // namespace pw
