#pragma once

#include "session/document.h"
#include "session/job_runner.h"
#include "testing/test_runner.h"

#include <QPointer>
#include <QTimer>

namespace pw {

class Session;

/// A grammar's file of tests, and the newest results for it. They are run again on every edit.
class KeptTests : public QObject {
    Q_OBJECT

public:
    explicit KeptTests(Session& session);

    Document& document() { return m_document; }
    /// Opens the tests that lie beside a grammar and name it, if there are any. It may be a bundled example.
    void loadBeside(const QString& grammarPath);
    /// While it has a name, its text stands for the rules file that the tests name.
    void setRules(Document& rules);

    /// Null while there is no file.
    const std::shared_ptr<const TestReport>& report() const { return m_report; }
    /// Whether the report's spans fit the document.
    bool isCurrent() const { return m_report && m_reported == m_document.snapshot(); }
    /// The session's compilation that the report is of.
    const Compilation* basis() const { return m_basis.get(); }
    /// Whether the report is of everything as it is now, so that its output may be accepted.
    bool isSettled() const;
    bool isBusy() const;

    /// Adds a test that expects what the parser makes of the input. Without a name, the input names it.
    void keep(const QString& name, const std::string& input);
    /// Adds tests for the productions that none reaches.
    void generate();
    /// What would make the file's settings name the open grammar, lexer and rules.
    Replacements settingFixes() const;

signals:
    void reportChanged();
    /// Tests were added there.
    void added(pw::Span span);
    /// Why fewer tests were added than one might expect.
    void remarked(const QString& remark);

private:
    void startFile(const std::string& text);
    void followGrammar();
    std::string path() const;
    std::string settingsText() const;
    std::string nameInFile(const Document& other) const;
    void run();
    void writeWaiting();
    void append(const std::vector<std::string>& tests);

    Session& m_session;
    Document m_document;
    /// Where the files of a grammar without a path are looked for.
    QString m_folder;
    QPointer<Document> m_rules;
    std::shared_ptr<const TestReport> m_report;
    Snapshot m_reported;
    std::shared_ptr<const Compilation> m_basis;
    /// Names and inputs that wait for the parser.
    std::vector<std::pair<std::string, std::string>> m_waiting;
    bool m_wantsGenerated = false;
    QTimer m_pause;
    JobRunner m_running;
    JobRunner m_writing;
};

} // namespace pw
