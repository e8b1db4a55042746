#pragma once

#include "timeline/run_panel.h"

#include <QStringListModel>

class QComboBox;
class QLineEdit;

namespace pw {

class Playback;
struct Breakpoint;

/// The playback's breakpoints, under a row in which to add one.
class BreakpointsPanel : public RunPanel {
    Q_OBJECT

public:
    BreakpointsPanel(Session& session, Playback& playback);

private:
    void refresh() override;
    void offerSubjects();
    /// Absent if what is typed names nothing.
    std::optional<Breakpoint> typed() const;
    void addTyped();
    void removeCurrent();

    Playback& m_playback;
    QStringListModel m_names;
    QComboBox* m_kind;
    QLineEdit* m_subject;
    QToolButton* m_add;
};

} // namespace pw
