#pragma once

#include "shell/layouts.h"

#include <QObject>
#include <QPointer>

class QAction;
class QActionGroup;
class QSettings;

namespace pw {

class Workspace;

/// The chosen layout, which every grammar shares, and how the user has rearranged each layout.
class LayoutKeeper : public QObject {
    Q_OBJECT

public:
    explicit LayoutKeeper(QSettings& settings);

    /// One for each layout.
    QList<QAction*> commands() const;
    /// Takes the arrangement over to a workspace that has come into sight, or to none.
    void moveTo(Workspace* workspace);
    void save();
    /// Forgets how the user rearranged the chosen layout.
    void reset();

private:
    void choose(Layout layout);
    void apply();
    QString arrangementKey() const;

    QSettings& m_settings;
    Layout m_layout = Layout::Edit;
    QActionGroup* m_commands;
    QPointer<Workspace> m_workspace;
};

} // namespace pw
