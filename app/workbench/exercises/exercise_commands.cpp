#include "exercises/exercise_commands.h"

#include "exercises/exercise_dialog.h"
#include "exercises/exercise_page.h"
#include "lessons/lesson.h"
#include "look/text_look.h"
#include "output/diagnostic_text.h"
#include "shell/file_commands.h"
#include "shell/prompts.h"
#include "shell/store.h"
#include "shell/workspace.h"
#include "shell/workspace_tabs.h"
#include "text/qt_strings.h"

#include <QFileDialog>

namespace pw {

ExerciseCommands::ExerciseCommands(WorkspaceTabs& tabs, FileCommands& files, Store& store)
    : m_tabs(tabs), m_files(files), m_store(store) {
    files.setExerciseOpener([this](const QString& path) { return open(path); });
}

bool ExerciseCommands::open(const QString& path) {
    try {
        const QFileInfo file(path);
        load({file.fileName().toStdString(), readTextFile(file.absoluteFilePath(), mostExerciseBytes).text},
             file.absoluteFilePath());
        return true;
    } catch (const FileError& error) {
        showError(&m_tabs, error.message);
        return false;
    }
}

void ExerciseCommands::choose() {
    const QString filter = tr("Exercises (*%1);;All files (*)").arg(toQString(exerciseEnding));
    if (const QString path = QFileDialog::getOpenFileName(&m_tabs, tr("Open Exercise"), {}, filter);
        !path.isEmpty()) {
        open(path);
    }
}

void ExerciseCommands::openSample() {
    load({{}, lessonFile("sample.pwexercise").text}, {});
}

void ExerciseCommands::create() {
    auto* dialog = new ExerciseDialog(m_tabs.current()->session(), &m_tabs);
    connect(dialog, &ExerciseDialog::practiceRequested, this,
            [this](const std::string& text) { load({{}, text}, {}); });
    dialog->open();
}

QStringList ExerciseCommands::openPaths() const {
    QStringList paths;
    for (const ExercisePage* page : m_tabs.findChildren<ExercisePage*>()) {
        paths << page->windowFilePath();
    }
    return paths;
}

void ExerciseCommands::load(SourceFile file, const QString& path) {
    // One each, so that opening a second exercise does not cancel the first.
    auto* loading = new JobRunner;
    loading->setParent(this);
    connect(loading, &JobRunner::failed, this, [this](const QString& reason) { showError(&m_tabs, reason); });
    loading->start([this, loading, file = std::move(file), path](const Cancellation& cancellation) {
        return [this, loading, path, assignment = loadAssignment(file, cancellation)] {
            present(assignment, path);
            loading->deleteLater();
        };
    });
}

void ExerciseCommands::present(const std::shared_ptr<const Assignment>& assignment, const QString& path) {
    if (assignment->diagnostics.hasErrors()) {
        std::string report;
        writeDiagnostic(assignment->diagnostics.front(), assignment->sources,
                        [&report](std::string_view piece) { report += piece; });
        showError(&m_tabs, toQString(report).section(u'\n', 0, 0));
        return;
    }
    // Two tabs must not write the same progress.
    for (ExercisePage* page : m_tabs.findChildren<ExercisePage*>()) {
        if (Progress::nameFor(page->exercise()) == Progress::nameFor(assignment->exercise)) {
            m_tabs.removeTab(m_tabs.indexOf(page));
            delete page;
        }
    }
    addPage(assignment, path);
    if (!path.isEmpty()) {
        m_store.noteRecent(path);
    }
}

void ExerciseCommands::addPage(const std::shared_ptr<const Assignment>& assignment, const QString& path) {
    constexpr int longestTitle = 30;
    const Exercise& exercise = assignment->exercise;
    auto* page = new ExercisePage(assignment, m_store, QFileInfo(path).path());
    page->setWindowFilePath(path);
    page->setAccessibleName(exercise.title.empty()
                                ? tr("Exercise")
                                : shortened(toQString(exercise.title).simplified(), longestTitle));
    connect(
        page, &ExercisePage::workbenchRequested, this, [this, &exercise](std::optional<Algorithm> method) {
            Session& session =
                m_files.start({exercise.grammar + '\n'}, tr("exercise") + u'.' + toQString(exercise.format));
            if (!exercise.lexer.empty()) {
                session.lexer().reset({exercise.lexer + '\n'}, tr("exercise") + u".l"_qs);
            }
            session.setStartRule(exercise.startRule);
            session.setAlgorithm(method);
        });
    m_tabs.addClosable(page, withoutMnemonic(page->accessibleName()), tr("Close Exercise"));
}

} // namespace pw
