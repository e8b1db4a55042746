#include "shell/workspace_tabs.h"

#include "look/icons.h"
#include "look/text_look.h"
#include "shell/workspace.h"

#include <QDir>
#include <QTabBar>
#include <QToolButton>

namespace pw {

WorkspaceTabs::WorkspaceTabs() {
    setObjectName("grammars");
    setDocumentMode(true);
    setMovable(true);
    setElideMode(Qt::ElideNone);
    setUsesScrollButtons(true);
    tabBar()->setAccessibleName(tr("Open grammars"));
}

WorkspaceTabs::~WorkspaceTabs() {
    // They share the file watcher, which would otherwise go first.
    blockSignals(true);
    qDeleteAll(workspaces());
}

void WorkspaceTabs::setWelcomePage(QWidget* page) {
    insertTab(0, page, icon("home"), tr("Welcome"));
}

Workspace* WorkspaceTabs::current() const {
    return qobject_cast<Workspace*>(currentWidget());
}

QList<Workspace*> WorkspaceTabs::workspaces() const {
    QList<Workspace*> all;
    for (int tab = 0; tab < count(); ++tab) {
        if (auto* workspace = qobject_cast<Workspace*>(widget(tab))) {
            all << workspace;
        }
    }
    return all;
}

Workspace* WorkspaceTabs::find(const QString& grammarPath) const {
    const QFileInfo file(grammarPath);
    for (Workspace* workspace : workspaces()) {
        if (file.exists() && QFileInfo(workspace->session().grammar().path()) == file) {
            return workspace;
        }
    }
    return nullptr;
}

Workspace& WorkspaceTabs::vacant() {
    const auto isUntouched = [](Document* document) {
        return document->path().isEmpty() && document->history().count() == 0;
    };
    if (current() != nullptr && std::ranges::all_of(current()->documents(), isUntouched)) {
        return *current();
    }
    auto* workspace = new Workspace(m_files);
    for (const Document* document : workspace->documents()) {
        connect(document, &Document::statusChanged, this, [this, workspace] { showTitle(workspace); });
    }
    auto* close = new QToolButton;
    close->setIcon(icon("close"));
    close->setIconSize({12, 12});
    close->setText(tr("Close Grammar"));
    close->setToolTip(close->text());
    close->setAutoRaise(true);
    close->setFocusPolicy(Qt::NoFocus);
    connect(close, &QToolButton::clicked, workspace,
            [this, workspace] { emit tabCloseRequested(indexOf(workspace)); });
    emit added(workspace);
    const int tab = addTab(workspace, {});
    tabBar()->setTabButton(tab, QTabBar::RightSide, close);
    setCurrentIndex(tab);
    return *workspace;
}

void WorkspaceTabs::turn(int steps) {
    setCurrentIndex((currentIndex() + count() + steps) % count());
}

void WorkspaceTabs::showTitle(Workspace* workspace) {
    const Document& grammar = workspace->session().grammar();
    const int tab = indexOf(workspace);
    setTabText(tab, withoutMnemonic(grammar.name()) + (workspace->isModified() ? u" •"_qs : QString()));
    setTabToolTip(tab, plainToolTip(QDir::toNativeSeparators(grammar.path())));
    emit titleChanged();
}

} // namespace pw
