// Drives the real window, and prints the longest time for which its event loop did not turn.
// Usage: window-latency GRAMMAR

#include "editor/code_editor.h"
#include "editor/text_pane.h"
#include "panels/automaton_panel.h"
#include "panels/grammar_panel.h"
#include "shell/examples.h"
#include "shell/main_window.h"
#include "shell/workspace.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTextStream>

namespace pw {
namespace {

void turnFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

class LatencyBench {
public:
    LatencyBench() {
        m_heartbeat.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_heartbeat, &QTimer::timeout, &m_window,
                         [this] { m_worstMs = std::max(m_worstMs, m_sinceBeat.restart()); });
        m_heartbeat.start(1);
        m_sinceBeat.start();
        m_window.resize(1366, 768);
    }

    void run(const QString& grammarPath) {
        QTextStream(stdout) << "scenario                          worst stall   until settled\n";
        measure("show the first screen", [&] { m_window.show(); });
        measure("open the grammar", [&] { m_window.files().openGrammar(grammarPath); });
        turnFor(3000);
        measure("type in it", [&] { type(); });
        measure("undo, and analyse once", [&] { session().grammar().history().setIndex(0); });
        measure("browse its automaton", [&] { browse(); });

        m_window.files().openExample(examples()[1]);
        const QByteArray record = R"({"name": "Phobos", "orbit": [9376, 0.0151], "round": false},)";
        const qsizetype records = (10 << 20) / record.size();
        measureInput("open a 10 MB input", '[' + (record + '\n').repeated(records) + "0]");
        measureInput("open a 10 MB line", '[' + record.repeated(records) + "0]");
        measure("seek in its run", [&] { seek(); });

        m_window.files().clearInput();
        m_window.files().openGrammar(write("list.y", "%%\nlist: %empty | list 'x' ';';\n"));
        measureInput("open a tree 76,001 deep", "x;\n"_qba.repeated(76'000));
    }

private:
    Workspace& workspace() { return m_window.workspace(); }
    Session& session() { return workspace().session(); }

    void settle() {
        turnFor(2);
        while (workspace().isBusy()) {
            turnFor(2);
        }
    }

    void measure(const char* name, const std::function<void()>& scenario) {
        m_worstMs = 0;
        m_sinceBeat.start();
        const QElapsedTimer total = m_sinceBeat;
        scenario();
        settle();
        const qint64 settledMs = total.elapsed();
        // The last result has still to be painted.
        turnFor(50);
        QTextStream(stdout) << QString::asprintf("%-32s %9lld ms %12lld ms\n", name, m_worstMs, settledMs);
    }

    void measureInput(const char* name, const QByteArray& input) {
        const QString path = write("input.txt", input);
        settle();
        measure(name, [&] { m_window.files().openInput(path); });
    }

    QString write(const char* name, const QByteArray& bytes) const {
        QString path = m_folder.filePath(QLatin1String(name));
        writeTextFile(path, {bytes.data(), static_cast<size_t>(bytes.size())});
        return path;
    }

    /// In the middle of the file, with pauses both shorter and longer than an analysis.
    void type() {
        CodeEditor& editor = workspace().grammarPanel().currentPane().editor();
        const auto middle = static_cast<uint32_t>(session().grammar().bytes().size() / 2);
        editor.goTo({middle, middle});
        for (const QChar character : u" /* a comment, typed slowly */ and_a_name "_qs) {
            QKeyEvent key(QEvent::KeyPress, character.toUpper().unicode(), {}, character);
            QApplication::sendEvent(&editor, &key);
            turnFor(character == u' ' ? 500 : 80);
        }
    }

    void browse() {
        for (int i = 0; i < 100 && session().parser(); ++i) {
            workspace().automatonPanel().select(
                idAt<StateId>(m_random.bounded(lrOf(*session().parser()).resolution.stateCount)));
            settle();
        }
    }

    void seek() {
        for (int i = 0; i < 20; ++i) {
            workspace().playback().seek(m_random.bounded(workspace().playback().lastStep() + 1));
            turnFor(30);
        }
    }

    QTemporaryDir m_folder;
    MainWindow m_window{m_folder.filePath(u"store"_qs)};
    QRandomGenerator m_random{1};
    QTimer m_heartbeat;
    QElapsedTimer m_sinceBeat;
    qint64 m_worstMs = 0;
};

} // namespace
} // namespace pw

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    const QString grammar = QApplication::arguments().value(1);
    if (!QFile::exists(grammar)) {
        QTextStream(stderr) << "usage: window-latency GRAMMAR\n";
        return 2;
    }
    pw::LatencyBench().run(grammar);
    return 0;
}
