#pragma once

#include <QFileSystemWatcher>
#include <QTabWidget>

#include <functional>

namespace pw {

class Workspace;

/// A tab for each open grammar, after the welcome page.
class WorkspaceTabs : public QTabWidget {
    Q_OBJECT

public:
    WorkspaceTabs();
    ~WorkspaceTabs() override;

    void setWelcomePage(QWidget* page);
    /// Makes current a tab for a page that is no grammar's. Closing it deletes the page.
    void addClosable(QWidget* page, const QString& title, const QString& closeText);
    /// Null on the welcome page, and on such a page.
    Workspace* current() const;
    QList<Workspace*> workspaces() const;
    /// The one whose grammar is this file, by any name. Null if none is.
    Workspace* find(const QString& grammarPath) const;

    /// Makes current a tab to open a grammar in: a new one, unless the current one is an untouched example.
    Workspace& vacant();
    /// Goes round, forward or back.
    void turn(int steps);

signals:
    void added(pw::Workspace* workspace);
    /// The name of a tab's grammar, or whether it has changes.
    void titleChanged();
    void removed();

protected:
    void tabRemoved(int /*index*/) override { emit removed(); }

private:
    void addWithButton(QWidget* page, const QString& title, const QString& closeText,
                       const std::function<void()>& close);
    void showTitle(Workspace* workspace);

    QFileSystemWatcher m_files;
};

} // namespace pw
