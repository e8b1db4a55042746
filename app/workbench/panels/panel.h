#pragma once

#include "panels/commands.h"

#include <QAction>
#include <QWidget>

class QAbstractItemModel;
class QHBoxLayout;
class QToolButton;
class QTreeView;
class QVBoxLayout;

namespace pw {

class DiagramView;
class Document;
class Session;

/// A header with a title and tools, above a body. See "Adding a panel" in shell/panel_table.cpp.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(const QString& title);

    QWidget* header() const { return m_header; }
    QList<QAction*> commands(Menu menu) const { return m_commands.value(menu); }
    /// Whether it still waits for a result.
    virtual bool isBusy() const { return false; }
    /// Documents of its own, each with an object name. They are saved, watched and recovered with the
    /// grammar.
    virtual QList<Document*> documents() { return {}; }
    /// Opens the panel and brings it to the front.
    void present() { emit presentRequested(); }

signals:
    void presentRequested();

protected:
    /// Shows in a menu and the command palette, and works whether or not the panel is open. Connect to its
    /// `triggered`.
    QAction* addCommand(Menu menu, const char* name, const QString& text, const QKeySequence& shortcut = {});
    /// After the title.
    void addHeading(QWidget* widget);
    /// At the far end of the header.
    void addTool(QWidget* widget);
    QToolButton* addButton(const char* iconName, const QString& text);
    /// With its text beside it, so that it is not taken for a zoom.
    QToolButton* addSearchButton(const QString& tip);
    /// For a DiagramView, or for the visible one among a widget's children.
    void addZoomButtons(QWidget* views);
    /// Shows while the session is stale.
    void addStaleNotice(const Session& session);
    void addBody(QWidget* widget, int stretch = 1);

private:
    QMap<Menu, QList<QAction*>> m_commands;
    QWidget* m_header;
    QHBoxLayout* m_heading;
    QHBoxLayout* m_tools;
    QVBoxLayout* m_column;
};

/// A flat list with columns, which stays quick at any length.
QTreeView* makeListView(QAbstractItemModel* model, const QString& accessibleName);

} // namespace pw
