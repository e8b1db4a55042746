#include "export/export_dialog.h"

#include "diagnostics/wording.h"
#include "export/check_list.h"
#include "export/code_preview.h"
#include "export/export_form.h"
#include "fold/rules.h"
#include "look/icons.h"
#include "look/text_look.h"
#include "panels/notice.h"
#include "shell/prompts.h"
#include "shell/workspace.h"
#include "testing/test_file.h"
#include "text/qt_strings.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace pw {
namespace {

constexpr QStringView rulesEnding = u".fold";

SourceFile sourceOf(const Document& document) {
    return {document.pathOrName().toStdString(), *document.snapshot()};
}

std::span<const SourceFile> withoutLibrary(const Export& exported, const Target& target) {
    const auto library = std::ranges::find_if(exported.files, [&](const SourceFile& file) {
        return !target.libraryFolder.empty() && file.name.find(target.libraryFolder) != std::string::npos &&
               &file != exported.files.data();
    });
    return {exported.files.begin(), library};
}

/// With `sources`, a message that has a place ends in its line.
QString messagesOf(const Diagnostics& problems, bool ofErrors, const Sources* sources = nullptr) {
    QStringList lines;
    for (const Diagnostic& problem : problems) {
        if ((problem.severity == Severity::Error) == ofErrors) {
            QString message = shortened(messageOf(problem), 400);
            if (sources && problem.span.size() > 0) {
                message = ExportDialog::tr("%1 (line %2)")
                              .arg(message, QString::number(sources->locate(problem.span.begin).line));
            }
            lines << message.left(1).toUpper() + message.mid(1) + u'.';
        }
    }
    return lines.mid(0, 4).join(u'\n');
}

} // namespace

ExportDialog::ExportDialog(Workspace& workspace)
    : QDialog(&workspace), m_workspace(workspace), m_session(workspace.session()), m_form(new ExportForm),
      m_tabs(new QTabBar), m_pages(new QStackedWidget), m_preview(new CodePreview), m_checks(new CheckList),
      m_notice(new Notice(u"exportNotice"_qs)) {
    setWindowTitle(tr("Export Parser"));
    resize(940, 680);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_verify = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    m_verify->setObjectName("verify");
    m_export = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    m_export->setObjectName("export");
    m_tabs->setObjectName("exportFiles");
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_pages->addWidget(m_preview);
    m_pages->addWidget(m_checks);

    auto* files = new QVBoxLayout;
    files->setSpacing(0);
    files->addWidget(m_tabs);
    files->addWidget(m_pages);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(m_form);
    column->addLayout(files, 1);
    column->addWidget(m_notice);
    column->addWidget(buttons);
    m_export->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(m_verify, &QPushButton::clicked, this, &ExportDialog::toggleVerifying);
    connect(m_tabs, &QTabBar::currentChanged, this, &ExportDialog::showTab);
    connect(m_form, &ExportForm::optionsChanged, this, &ExportDialog::generate);
    connect(m_form, &ExportForm::folderChanged, this, &ExportDialog::showStatus);
    connect(&m_session, &Session::activityChanged, this, &ExportDialog::followSession);
    connect(&m_session, &Session::grammarReplaced, this, &ExportDialog::reject);
    for (const JobRunner* runner : {&m_generating, &m_verifying}) {
        connect(runner, &JobRunner::failed, this, [this](const QString& reason) {
            m_writesWhenReady = false;
            showStatus();
            showError(this, reason);
        });
    }
}

void ExportDialog::open() {
    m_writesWhenReady = false;
    recallChoices();
    QDialog::open();
}

void ExportDialog::exportAgain() {
    if (m_workspace.exportChoices().folder.isEmpty()) {
        open();
    } else {
        recallChoices();
        accept();
    }
}

void ExportDialog::accept() {
    // A target may take account of what is in the folder.
    if (m_generatedFolder != folder()) {
        generate();
    }
    m_writesWhenReady = isWaiting();
    if (m_writesWhenReady) {
        return;
    }
    showStatus();
    if (m_export->isEnabled()) {
        write();
    } else {
        showItself();
    }
}

void ExportDialog::reject() {
    m_isActive = m_writesWhenReady = false;
    m_generating.cancel();
    m_verifying.cancel();
    m_compilation.reset();
    m_generated.reset();
    QDialog::reject();
}

void ExportDialog::recallChoices() {
    ExportChoices choices = m_workspace.exportChoices();
    if (choices.folder.isEmpty()) {
        const QFileInfo file(toQString(sourceOf(m_session.grammar()).name));
        choices.folder =
            QDir::toNativeSeparators(file.absoluteDir().filePath(file.completeBaseName() + u"-parser"_qs));
    }
    m_form->setChoices(choices);
    m_isActive = true;
    generate();
}

const Document* ExportDialog::documentEndingIn(QStringView ending) const {
    for (const Document* document : m_workspace.documents()) {
        if (document != &m_session.input() && document->name().endsWith(ending) &&
            !document->bytes().empty()) {
            return document;
        }
    }
    return nullptr;
}

ExportOptions ExportDialog::options() const {
    const ExportChoices choices = m_form->choices();
    const Document* rules = choices.withRules ? documentEndingIn(rulesEnding) : nullptr;
    return {.target = choices.target.toStdString(),
            .withMain = choices.withMain,
            .withTrace = choices.withTrace,
            .actions = choices.actions.toStdString(),
            .rules = rules ? std::optional(sourceOf(*rules)) : std::nullopt,
            .folder = folder().toStdString(),
            .asYacc = choices.asYacc};
}

const Target& ExportDialog::target() const {
    return *findTarget(m_form->choices().target.toStdString());
}

QString ExportDialog::folder() const {
    return QFileInfo(m_session.grammar().path()).absoluteDir().absoluteFilePath(m_form->choices().folder);
}

bool ExportDialog::isWaiting() const {
    return m_session.isAnalysing() || m_generating.isBusy();
}

QString ExportDialog::refusal() const {
    if (!m_compilation || !m_generated) {
        return tr("The grammar has not been analysed.");
    }
    const Diagnostics& diagnostics = m_compilation->diagnostics;
    const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    if (error == diagnostics.end()) {
        const QString inRules =
            m_generated->rules ? messagesOf(m_generated->rules->diagnostics, true) : QString();
        return (messagesOf(m_generated->problems, true, &m_compilation->sources) + u'\n' + inRules).trimmed();
    }
    const Location place = m_compilation->sources.locate(error->span.begin);
    return tr("The grammar has errors, so it cannot be exported.\n%1:%2: %3")
        .arg(toQString(m_compilation->sources.fileName(place.file)), QString::number(place.line),
             messageOf(*error));
}

void ExportDialog::followSession() {
    if (!m_isActive) {
        return;
    }
    if (m_compilation != (m_session.isCompilationCurrent() ? m_session.compilation() : nullptr)) {
        generate();
    }
    showStatus();
    if (m_writesWhenReady) {
        accept();
    }
}

void ExportDialog::generate() {
    m_verifying.cancel();
    m_generating.cancel();
    m_verdict.reset();
    m_generatedFolder = folder();
    m_generated.reset();
    m_compilation = m_session.isCompilationCurrent() ? m_session.compilation() : nullptr;
    if (m_compilation) {
        m_form->offer(*m_compilation, documentEndingIn(rulesEnding) != nullptr);
        m_generating.start(
            [this, compilation = m_compilation, options = options()](const Cancellation& cancellation) {
                return [this, result = std::make_shared<const Export>(
                                  exportParser(compilation, options, cancellation))] {
                    m_generated = result;
                    showFiles();
                    followSession();
                };
            });
    }
    showStatus();
}

void ExportDialog::showFiles() {
    const QString shown = m_tabs->tabText(m_tabs->currentIndex());
    {
        const QSignalBlocker quiet(m_tabs);
        while (m_tabs->count() > 0) {
            m_tabs->removeTab(0);
        }
        for (const SourceFile& file : withoutLibrary(*m_generated, target())) {
            const int tab = m_tabs->addTab(withoutMnemonic(toQString(file.name)));
            m_tabs->setCurrentIndex(m_tabs->tabText(tab) == shown ? tab : m_tabs->currentIndex());
        }
        if (m_verdict) {
            m_tabs->setCurrentIndex(m_tabs->addTab(
                m_verdict->second > 0 ? severityIcon(Severity::Error) : icon("pass"), tr("Checks")));
        }
    }
    showTab();
}

void ExportDialog::showTab() {
    if (!m_generated) {
        return;
    }
    const auto tab = static_cast<size_t>(m_tabs->currentIndex());
    const bool isFile = tab < withoutLibrary(*m_generated, target()).size();
    m_pages->setCurrentWidget(isFile || !m_verdict ? static_cast<QWidget*>(m_preview) : m_checks);
    if (!isFile) {
        m_preview->clear();
    } else if (!m_writesWhenReady) {
        m_preview->showFile(m_generated->files[tab], toQString(target().highlighting));
    }
}

void ExportDialog::showStatus() {
    const QString obstacle = isWaiting() ? QString() : refusal();
    const QIcon note = severityIcon(Severity::Note);
    if (isWaiting()) {
        m_notice->setMessage(note, tr("Generating…"));
    } else if (m_verifying.isBusy()) {
        m_notice->setMessage(
            note, target().prove ? tr("Checking the proofs… The first time, this also builds their library.")
                                 : tr("Building and comparing…"));
    } else if (!obstacle.isEmpty()) {
        m_notice->setMessage(severityIcon(Severity::Error), obstacle);
    } else if (m_verdict && m_verdict->second > 0) {
        m_notice->setMessage(severityIcon(Severity::Error),
                             tr("%1 of %2 checks failed.").arg(m_verdict->second).arg(m_verdict->first));
    } else if (m_verdict) {
        m_notice->setMessage(icon("pass"), m_passNotice);
    } else if (m_form->choices().asYacc) {
        m_notice->setMessage(note, tr("Compile it with the project's own lexer, in place of Bison's files."));
    } else {
        const QString notes = messagesOf(m_generated->problems, false);
        m_notice->setMessage(
            note, notes.isEmpty() ? tr("It needs nothing but its language's standard library.") : notes);
    }
    m_verify->setText(m_verifying.isBusy() ? tr("&Stop") : tr("&Verify"));
    m_verify->setToolTip(target().prove ? tr("Has Lean check each theorem. The grammar's Lean code runs.")
                                        : tr("Builds the export on this machine, and compares it with the "
                                             "preview on the tests, the input and generated sentences."));
    // A parser in place of Bison's runs only inside its project.
    m_verify->setEnabled(!isWaiting() && obstacle.isEmpty() && !m_form->choices().asYacc);
    m_export->setEnabled(obstacle.isEmpty() && !m_form->choices().folder.isEmpty());
}

void ExportDialog::write() {
    // The question runs an event loop, in which the grammar may change.
    const std::shared_ptr<const Export> result = m_generated;
    const QString directory = folder();
    try {
        if (const std::vector<QString> foreign = foreignFiles(result->files, directory); !foreign.empty()) {
            const QString question = tr("Parsewright did not write these files. Replace them?\n\n%1")
                                         .arg(QStringList(foreign.begin(), foreign.end()).join(u'\n'));
            if (ask(this, question, QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) !=
                QMessageBox::Yes) {
                showItself();
                return;
            }
        }
        writeExport(result->files, directory);
    } catch (const FileError& error) {
        showError(this, error.message);
        showItself();
        return;
    }
    QStringList names;
    for (const SourceFile& file : withoutLibrary(*result, target())) {
        names << toQString(file.name);
    }
    m_workspace.setExportChoices(m_form->choices());
    emit exported(tr("Exported %1 to %2")
                      .arg(locale().createSeparatedList(names), QDir::toNativeSeparators(directory)));
    reject();
}

void ExportDialog::showItself() {
    showTab();
    if (!isVisible()) {
        QDialog::open();
    }
}

std::vector<VerifyInput> ExportDialog::verifyInputs() const {
    const Document* tests = documentEndingIn(toQString(testFileEnding));
    std::vector<VerifyInput> inputs = tests ? inputsOfTests(sourceOf(*tests)) : std::vector<VerifyInput>();
    // Of token lists, an exported program reads only JSON.
    if (m_session.results() && m_session.results()->list) {
        return inputs;
    }
    const Document& input = m_session.input();
    inputs.push_back(
        {.title =
             (input.name().isEmpty() ? tr("The input") : tr("Input: %1").arg(input.name())).toStdString(),
         .text = *input.snapshot(),
         .path = input.path().toStdString(),
         .isTokenList = m_session.inputOptions().isTokenList});
    return inputs;
}

void ExportDialog::toggleVerifying() {
    if (m_verifying.isBusy()) {
        m_verifying.cancel();
    } else {
        m_verifying.start([this, compilation = m_compilation, options = options(),
                           inputs = verifyInputs()](const Cancellation& cancellation) {
            return [this, checks = verifyExport(compilation, options, *findTarget(options.target), inputs,
                                                cancellation)] { showChecks(checks); };
        });
    }
    showStatus();
}

void ExportDialog::showChecks(std::vector<NamedCheck> checks) {
    m_verdict.emplace(checks.size(), std::ranges::count(checks, false, &NamedCheck::hasPassed));
    m_passNotice = target().prove ? toQString(checks.front().name) + u'.'
                                  : tr("The export builds, and agrees with the preview.");
    m_checks->setChecks(std::move(checks));
    showFiles();
    showStatus();
}

} // namespace pw
