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
    emit added(workspace);
    addWithButton(workspace, {}, tr("Close Grammar"),
                  [this, workspace] { emit tabCloseRequested(indexOf(workspace)); });
    return *workspace;
}

void WorkspaceTabs::addClosable(QWidget* page, const QString& title, const QString& closeText) {
    addWithButton(page, title, closeText, [this, page] {
        removeTab(indexOf(page));
        page->deleteLater();
    });
}

void WorkspaceTabs::addWithButton(QWidget* page, const QString& title, const QString& closeText,
                                  const std::function<void()>& close) {
    auto* button = new QToolButton;
    button->setIcon(icon("close"));
    button->setIconSize({12, 12});
    button->setText(closeText);
    button->setToolTip(closeText);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::clicked, page, close);
    const int tab = addTab(page, title);
    tabBar()->setTabButton(tab, QTabBar::RightSide, button);
    setCurrentIndex(tab);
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
