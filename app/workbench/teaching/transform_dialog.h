#pragma once

#include "session/document.h"
#include "session/job_runner.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QMenu;

namespace pw {

class DiffView;
class RemarkList;
class Session;
struct Transformed;

/// Shows what a transformation would change and lose, and makes it as one edit.
class TransformDialog : public QDialog {
    Q_OBJECT

public:
    /// `kind` is a place in `transformationNames`.
    TransformDialog(QWidget& parent, Session& session, int kind);

    /// One for each transformation, which opens the dialog on the current session.
    static void addCommands(QMenu& menu, QWidget& window, const std::function<Session&()>& current);

private:
    void preview();
    void showOutcome(const Transformed& result);
    void apply();

    Session& m_session;
    Replacements m_edits;
    QComboBox* m_kind;
    QLabel* m_outcome;
    DiffView* m_diff;
    RemarkList* m_remarks;
    QPushButton* m_apply = nullptr;
    JobRunner m_job;
};

} // namespace pw
