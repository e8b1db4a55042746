#pragma once

#include "export/export_choices.h"
#include "export/verify.h"
#include "session/job_runner.h"

#include <QDialog>

class QStackedWidget;
class QTabBar;

namespace pw {

class CheckList;
class CodePreview;
class Document;
class ExportForm;
class Notice;
class Session;
class Workspace;

/// Previews, verifies and writes the workspace's parser. It refuses, with the reason, what cannot be
/// exported.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(Workspace& workspace);

    /// With the remembered choices.
    void open() override;
    /// Exports as last time, and opens only if there was no last time or something stands in the way.
    void exportAgain();
    /// Writes the files, as soon as they are generated.
    void accept() override;
    void reject() override;

signals:
    void exported(const QString& summary);

private:
    void recallChoices();
    /// Null if none of the workspace's documents with text has this ending.
    const Document* documentEndingIn(QStringView ending) const;
    ExportOptions options() const;
    const Target& target() const;
    QString folder() const;
    bool isWaiting() const;
    /// Empty if nothing stands in the way.
    QString refusal() const;

    void followSession();
    void generate();
    void showFiles();
    void showTab();
    void showStatus();
    void write();
    /// After an export that could not be written.
    void showItself();

    std::vector<VerifyInput> verifyInputs() const;
    void toggleVerifying();
    void showChecks(std::vector<NamedCheck> checks);

    Workspace& m_workspace;
    Session& m_session;
    ExportForm* m_form;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    CodePreview* m_preview;
    CheckList* m_checks;
    Notice* m_notice;
    QPushButton* m_verify = nullptr;
    QPushButton* m_export = nullptr;

    /// What `m_generated` is from, or is being made from. Null while the dialog is closed.
    std::shared_ptr<const Compilation> m_compilation;
    std::shared_ptr<const Export> m_generated;
    QString m_generatedFolder;
    QString m_passNotice;
    bool m_isActive = false;
    bool m_writesWhenReady = false;
    /// The checks and those that failed, once Verify has run on the present choices.
    std::optional<std::pair<size_t, size_t>> m_verdict;
    JobRunner m_generating;
    JobRunner m_verifying;
};

} // namespace pw
