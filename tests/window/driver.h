#pragma once

#include "editor/code_editor.h"
#include "shell/main_window.h"
#include "shell/workspace.h"

#include <QMessageBox>
#include <QTemporaryDir>

namespace pw {

class DiagramView;

namespace test {

/// The real window, shown, with a folder to work in. Its item models run under QAbstractItemModelTester.
class Driver {
public:
    Driver();

    /// Ends the window, by closing it or as a crash would, and starts another as the program does.
    void restart(bool closes = true);
    MainWindow& window() { return *m_window; }
    Workspace& workspace() { return m_window->workspace(); }
    Session& session() { return workspace().session(); }
    QByteArray grammarText() { return QByteArray::fromStdString(*session().grammar().snapshot()); }
    CodeEditor& grammarEditor();
    CodeEditor& inputEditor();

    /// Looks in the current grammar's tab first.
    template <class Object>
    Object& find(const char* name) {
        auto* found = currentPage().findChild<Object*>(QLatin1String(name));
        if (found == nullptr) {
            found = m_window->findChild<Object*>(QLatin1String(name));
        }
        if (found == nullptr) {
            qFatal("The window has no %s", name);
        }
        return *found;
    }
    /// Of a label.
    QString text(const char* name);
    /// Of a list.
    QStringList column(const char* name, int column);
    void trigger(const char* action);
    /// Types into the list that has popped up, and takes its first choice.
    void pick(const QString& filter);

    QString path(const char* name) const { return m_folder.filePath(QLatin1String(name)); }
    QString write(const char* name, const QByteArray& bytes) const;
    QByteArray read(const char* name) const;
    /// Writes the files, opens them and settles.
    void open(const char* grammarName, const QByteArray& grammar, const QByteArray& input = {});
    /// Replaces the input through the editor, and settles.
    void typeInput(const QString& text);
    /// Waits until every view is up to date.
    void settle();
    /// Brings a panel to the front, and settles.
    template <class Kind>
    Kind& present() {
        auto& panel = workspace().panel<Kind>();
        panel.present();
        settle();
        return panel;
    }
    /// Picks a row of a combo box, and settles.
    void choose(const char* box, int row);
    /// Clicks in the middle of the first `text` that follows `before`, and settles.
    void clickText(CodeEditor& editor, std::string_view before, std::string_view text);

    /// The name to give the next file dialog.
    void willSaveAs(const char* name);
    /// The answer to the next message box.
    void willAnswer(QMessageBox::StandardButton button) { m_answers << button; }
    /// The text of each message box so far. One with no answer waiting is closed.
    const QStringList& messages() const { return m_messages; }

private:
    void start();
    QWidget& currentPage();
    void answerMessageBox();

    QTemporaryDir m_folder;
    QTemporaryDir m_store;
    std::unique_ptr<MainWindow> m_window;
    QTimer m_watch;
    QList<QMessageBox::StandardButton> m_answers;
    QStringList m_messages;
};

/// The first text of each shape.
QStringList labelsOf(const DiagramView& view);
void clickShape(DiagramView& view, qsizetype shape);
/// The text under each of an editor's marks.
QStringList markedTexts(const CodeEditor& editor);

} // namespace test
} // namespace pw
