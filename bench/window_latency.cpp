// Drives the real window. Prints the longest time for which its event loop did not turn, and how long it
// takes to launch, to show diagnostics and to seek. Usage: window-latency GRAMMAR

#include "editor/code_editor.h"
#include "editor/text_pane.h"
#include "panels/automaton_panel.h"
#include "panels/grammar_panel.h"
#include "session/selector.h"
#include "shell/examples.h"
#include "shell/main_window.h"
#include "shell/workspace.h"
#include "views/outline_panel.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTextStream>

#include <sys/resource.h>

namespace pw {
namespace {

void turnFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

void printFigure(const char* name, qint64 value, const char* unit = "ms") {
    QTextStream(stdout) << QString::asprintf("%-48s %8lld %s\n", name, value, unit);
}

/// In a process of its own, whose launch or memory is what counts. Returns the milliseconds until it ends.
qint64 runApart(const QString& option) {
    QElapsedTimer clock;
    clock.start();
    if (QProcess::execute(QApplication::applicationFilePath(), {option}) != 0) {
        qFatal("The benchmark failed with %s", qPrintable(option));
    }
    return clock.elapsed();
}

QByteArray grammarOf200Rules() {
    QByteArray text = "%token NAME /[a-z]+/\n%skip / +/\n";
    for (int rule = 0; rule < 199; ++rule) {
        text += u"r%1 : 'k%1' r%2 | '(' r%1 (',' r%1)* ')' 'e%1' | NAME '=' 'v%1' ;\n"_qs.arg(rule)
                    .arg(rule + 1)
                    .toUtf8();
    }
    return text + "r199 : NAME ;\n";
}

QByteArray jsonRecord() {
    return R"({"name": "Phobos", "orbit": [9376, 0.0151], "round": false},)";
}

QByteArray largeJson(const char* separator) {
    return '[' + (jsonRecord() + separator).repeated((10 << 20) / jsonRecord().size()) + "0]";
}

qint64 peakMemoryMiB() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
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
        QTextStream(stdout) << "\nscenario                          worst stall   until settled\n";
        measure("show the first screen", [&] { m_window.show(); });
        measure("open the grammar", [&] { m_window.files().openGrammar(grammarPath); });
        turnFor(3000);
        measure("type in it", [&] { type(); });
        measure("undo, and analyse once", [&] { session().grammar().history().setIndex(0); });
        measure("browse its automaton", [&] { browse(); });

        // From a file, or saving would ask where to put the example.
        m_window.files().openGrammar(write(
            "json.pwg", QByteArray::fromStdString(readTextFile(u":/examples/json.pwg"_qs, 1 << 20).text)));
        measureInput("open a 10 MB input", largeJson("\n"));
        measureInput("open a 10 MB line", largeJson(""));
        measure("seek in its run", [&] { seek(); });
        measure("select in it", [&] { selectInInput(); });
        session().input().replace({0, 0}, " ");
        settle();
        measure("save it", [&] { m_window.files().saveAll(); });

        m_window.files().clearInput();
        m_window.files().openGrammar(write("list.y", "%%\nlist: %empty | list 'x' ';';\n"));
        measureInput("open a tree 76,001 deep", "x;\n"_qba.repeated(76'000));
        workspace().panel<OutlinePanel>().present();
        measureInput("outline a million nodes", "x;\n"_qba.repeated(333'333));
        measure("select in the outline", [&] { selectInInput(); });

        QTextStream(stdout) << '\n';
        measureDiagnostics("last key to diagnostics, 200 rules", write("rules.pwg", grammarOf200Rules()));
        measureDiagnostics("last key to diagnostics, the grammar", grammarPath);
    }

    void launch() {
        m_window.show();
        settle();
    }

    void seekInALongRun() {
        constexpr uint32_t wantedSteps = 10'000'000;
        m_window.show();
        m_window.files().openExample(examples()[1]);
        const auto stepsOf = [&](qsizetype records) {
            m_window.files().openInput(
                write("input.txt", '[' + (jsonRecord() + '\n').repeated(records) + "0]"));
            settle();
            return workspace().playback().lastStep();
        };
        const uint32_t stepsOfOne = stepsOf(1);
        const uint32_t steps = stepsOf(wantedSteps / (stepsOf(2) - stepsOfOne));
        std::vector<qint64> times;
        for (int i = 0; i < 100; ++i) {
            QElapsedTimer clock;
            clock.start();
            workspace().playback().seek(m_random.bounded(steps));
            settle();
            times.push_back(clock.elapsed());
        }
        std::ranges::sort(times);
        printFigure("a long run", steps, "steps");
        printFigure("  seek until every view follows, median", times[times.size() / 2]);
        printFigure("  seek until every view follows, worst", times.back());
        printFigure("  peak memory", peakMemoryMiB(), "MiB");
    }

    void openLargeInputs() {
        m_window.show();
        m_window.files().openExample(examples()[1]);
        for (const char* separator : {"\n", "", " ", "\n"}) {
            m_window.files().openInput(write("input.txt", largeJson(separator)));
            settle();
        }
        printFigure("four 10 MB inputs in turn, peak memory", peakMemoryMiB(), "MiB");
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

    /// The median, including the pause that the window waits for.
    void measureDiagnostics(const char* name, const QString& path) {
        m_window.files().openGrammar(path);
        m_window.files().clearInput();
        settle();
        const auto end = static_cast<uint32_t>(session().grammar().bytes().size());
        CodeEditor& editor = workspace().grammarPanel().currentPane().editor();
        editor.setTextCursor(editor.cursorOver({end, end}));
        std::array<qint64, 7> times{};
        for (qint64& time : times) {
            QEventLoop loop;
            QObject::connect(&session(), &Session::compilationChanged, &loop, &QEventLoop::quit);
            QElapsedTimer clock;
            clock.start();
            QKeyEvent key(QEvent::KeyPress, Qt::Key_Space, {}, u" "_qs);
            QApplication::sendEvent(&editor, &key);
            loop.exec();
            time = clock.elapsed();
            settle();
        }
        session().grammar().history().setIndex(0);
        std::ranges::sort(times);
        printFigure(name, times[times.size() / 2]);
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
        editor.setTextCursor(editor.cursorOver({middle, middle}));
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

    void selectInInput() {
        for (int i = 0; i < 10; ++i) {
            const uint32_t offset = m_random.bounded(static_cast<uint32_t>(session().input().bytes().size()));
            session().selector().select(nullptr, session().parser().get(), InputPlace{{offset, offset}});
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
    if (grammar == u"--launch") {
        pw::LatencyBench().launch();
        return 0;
    }
    if (grammar == u"--seek") {
        pw::LatencyBench().seekInALongRun();
        return 0;
    }
    if (grammar == u"--inputs") {
        pw::LatencyBench().openLargeInputs();
        return 0;
    }
    if (!QFile::exists(grammar)) {
        QTextStream(stderr) << "usage: window-latency GRAMMAR\n";
        return 2;
    }
    // These come first, since a child inherits its parent's peak memory.
    pw::printFigure("launch, show the example's views, and quit", pw::runApart(u"--launch"_qs));
    pw::runApart(u"--seek"_qs);
    pw::runApart(u"--inputs"_qs);
    pw::LatencyBench().run(grammar);
    return 0;
}
