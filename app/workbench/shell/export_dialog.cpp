#include "shell/export_dialog.h"

#include "diagnostics/wording.h"
#include "export/export.h"
#include "look/icons.h"
#include "panels/notice.h"
#include "session/session.h"
#include "shell/prompts.h"
#include "text/qt_strings.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace pw {

ExportDialog::ExportDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_folder(new QLineEdit),
      m_withMain(new QCheckBox(tr("Add a &main function, so that it compiles to a program"))),
      m_notice(new Notice(u"exportNotice"_qs)) {
    setWindowTitle(tr("Export Parser"));
    setMinimumWidth(560);
    auto* label = new QLabel(tr("&Folder:"));
    label->setBuddy(m_folder);
    auto* browse = new QPushButton(tr("&Browse…"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    m_export->setObjectName("export");

    auto* folderRow = new QHBoxLayout;
    folderRow->addWidget(label);
    folderRow->addWidget(m_folder);
    folderRow->addWidget(browse);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(new QLabel(tr("Writes a C++17 parser that needs no library.")));
    column->addLayout(folderRow);
    column->addWidget(m_withMain);
    column->addWidget(m_notice);
    column->addStretch();
    column->addWidget(buttons);
    m_export->setDefault(true);

    connect(browse, &QPushButton::clicked, this, [this] {
        const QString folder = QFileDialog::getExistingDirectory(this, tr("Export Into"), m_folder->text());
        if (!folder.isEmpty()) {
            m_folder->setText(QDir::toNativeSeparators(folder));
        }
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(m_folder, &QLineEdit::textChanged, this, &ExportDialog::showReadiness);
    connect(&session, &Session::activityChanged, this, &ExportDialog::showReadiness);
    connect(&session, &Session::grammarReplaced, m_folder, &QLineEdit::clear);
    connect(&m_generating, &JobRunner::failed, this, [this](const QString& reason) {
        showReadiness();
        showError(this, reason);
    });
}

void ExportDialog::accept() {
    if (!m_export->isEnabled()) {
        return;
    }
    m_generating.start([this, compilation = m_session.compilation(),
                        options = ExportOptions{.withMain = m_withMain->isChecked()},
                        folder = m_folder->text()](const Cancellation&) {
        return [this, folder, files = exportParser(compilation, options).files] { write(files, folder); };
    });
    showReadiness();
}

void ExportDialog::reject() {
    m_generating.cancel();
    QDialog::reject();
}

void ExportDialog::showEvent(QShowEvent* event) {
    if (m_folder->text().isEmpty()) {
        const Document& grammar = m_session.grammar();
        const QFileInfo file(grammar.path().isEmpty() ? grammar.name() : grammar.path());
        m_folder->setText(
            QDir::toNativeSeparators(file.absoluteDir().filePath(file.completeBaseName() + u"-parser"_qs)));
    }
    showReadiness();
    QDialog::showEvent(event);
}

QString ExportDialog::refusal() const {
    if (!m_session.isCompilationCurrent()) {
        return tr("The grammar has not been analysed.");
    }
    const Compilation& compilation = *m_session.compilation();
    const auto error = std::ranges::find(compilation.diagnostics, Severity::Error, &Diagnostic::severity);
    if (error != compilation.diagnostics.end()) {
        const Location place = compilation.sources.locate(error->span.begin);
        return tr("The grammar has errors, so it cannot be exported.\n%1:%2: %3")
            .arg(toQString(compilation.sources.fileName(place.file)), QString::number(place.line),
                 messageOf(*error));
    }
    const bool hasParser = m_session.parser() && &m_session.parser()->compilation() == &compilation;
    return hasParser ? QString() : tr("The grammar's tables could not be built.");
}

void ExportDialog::showReadiness() {
    const bool isWaiting = m_session.isAnalysing() || m_generating.isBusy();
    const QString obstacle = isWaiting ? tr("Working…") : refusal();
    m_notice->setMessage(severityIcon(isWaiting ? Severity::Note : Severity::Error), obstacle);
    m_notice->setVisible(!obstacle.isEmpty());
    m_export->setEnabled(obstacle.isEmpty() && !m_folder->text().isEmpty());
}

void ExportDialog::write(const std::vector<SourceFile>& files, const QString& folder) {
    showReadiness();
    try {
        if (const std::vector<QString> foreign = foreignFiles(files, folder); !foreign.empty()) {
            const QString question = tr("Parsewright did not write these files. Replace them?\n\n%1")
                                         .arg(QStringList(foreign.begin(), foreign.end()).join(u'\n'));
            if (ask(this, question, QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) !=
                QMessageBox::Yes) {
                return;
            }
        }
        writeExport(files, folder);
    } catch (const FileError& error) {
        showError(this, error.message);
        return;
    }
    QStringList names;
    for (const SourceFile& file : files) {
        names << toQString(file.name);
    }
    emit exported(tr("Exported %1 to %2").arg(locale().createSeparatedList(names), folder));
    QDialog::accept();
}

} // namespace pw
