#pragma once

#include "session/job_runner.h"
#include "text/sources.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;

namespace pw {

class Notice;
class Session;

/// Writes the session's parser as C++. It refuses, with the reason, while the grammar has errors.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Session& session, QWidget* parent);

    void accept() override;
    void reject() override;

signals:
    void exported(const QString& summary);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Empty if nothing stands in the way.
    QString refusal() const;
    void showReadiness();
    void write(const std::vector<SourceFile>& files, const QString& folder);

    Session& m_session;
    QLineEdit* m_folder;
    QCheckBox* m_withMain;
    Notice* m_notice;
    QPushButton* m_export = nullptr;
    JobRunner m_generating;
};

} // namespace pw
