#include "window/driver.h"

#include "editor/text_pane.h"
#include "graphs/diagram_view.h"
#include "panels/grammar_panel.h"
#include "panels/input_panel.h"
#include "shell/workspace_tabs.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

namespace pw::test {

namespace {

/// The tester reads every cell at each reset, which would take minutes in a real grammar's table.
bool isSmall(const QAbstractItemModel& model) {
    constexpr qint64 mostCells = 4000;
    qint64 cells = 0;
    for (QModelIndexList work{QModelIndex()}; !work.isEmpty() && cells <= mostCells;) {
        const QModelIndex parent = work.takeLast();
        cells += qint64{model.rowCount(parent)} * model.columnCount(parent);
        for (int row = 0; cells <= mostCells && row < model.rowCount(parent); ++row) {
            work << model.index(row, 0, parent);
        }
    }
    return cells <= mostCells;
}

/// Qt's own, inside its convenience widgets, crash a tester as they are destroyed.
bool isQts(const QAbstractItemModel& model) {
    return model.inherits("QTreeModel") || model.inherits("QListModel");
}

/// Puts the model of each view under a tester, for as long as it is small.
void testModels(const QWidget* widget) {
    for (const QAbstractItemView* view : widget->findChildren<QAbstractItemView*>()) {
        QAbstractItemModel* model = view->model();
        if (model != nullptr && !isQts(*model) && !view->inherits("QComboBoxListView") &&
            model->findChild<QAbstractItemModelTester*>() == nullptr && isSmall(*model)) {
            auto* guard = new QObject(model);
            QObject::connect(model, &QAbstractItemModel::modelReset, guard, [model, guard] {
                if (!isSmall(*model)) {
                    delete guard;
                }
            });
            new QAbstractItemModelTester(model, guard);
        }
    }
}

} // namespace

Driver::Driver() {
    QObject::connect(&m_watch, &QTimer::timeout, &m_watch, [this] { answerMessageBox(); });
    m_watch.start(10);
    start();
}

void Driver::restart(bool closes) {
    QVERIFY(!closes || m_window->close());
    m_window.reset();
    start();
    m_window->recover();
    m_window->reopen();
    settle();
}

void Driver::start() {
    m_window = std::make_unique<MainWindow>(m_store.path());
    testModels(&workspace());
    QObject::connect(&m_window->tabs(), &WorkspaceTabs::added, testModels);
    m_window->resize(1366, 768);
    m_window->show();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    settle();
}

QWidget& Driver::currentPage() {
    return *m_window->tabs().currentWidget();
}

CodeEditor& Driver::grammarEditor() {
    return workspace().grammarPanel().currentPane().editor();
}

CodeEditor& Driver::inputEditor() {
    return workspace().inputPanel().pane().editor();
}

QString Driver::text(const char* name) {
    return find<QLabel>(name).text();
}

QStringList Driver::column(const char* name, int column) {
    const QAbstractItemModel& model = *find<QAbstractItemView>(name).model();
    QStringList cells;
    for (int row = 0; row < model.rowCount(); ++row) {
        cells << model.index(row, column).data().toString();
    }
    return cells;
}

void Driver::willSaveAs(const char* name) {
    auto* watch = new QTimer(&window());
    QObject::connect(watch, &QTimer::timeout, watch, [this, watch, name] {
        if (auto* dialog = window().findChild<QFileDialog*>()) {
            watch->stop();
            dialog->findChild<QLineEdit*>()->setText(path(name));
            static_cast<QDialog*>(dialog)->accept();
        }
    });
    watch->start(10);
}

void Driver::trigger(const char* action) {
    find<QAction>(action).trigger();
}

void Driver::pick(const QString& filter) {
    const QWidget* picker = m_window->findChildren<QWidget*>(u"picker"_qs).back();
    testModels(picker);
    QTest::keyClicks(picker->findChild<QLineEdit*>(), filter);
    QTest::keyClick(picker->findChild<QLineEdit*>(), Qt::Key_Return);
}

QString Driver::write(const char* name, const QByteArray& bytes) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s", name);
    }
    return file.fileName();
}

QByteArray Driver::read(const char* name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void Driver::open(const char* grammarName, const QByteArray& grammar, const QByteArray& input) {
    QVERIFY(m_window->files().openGrammar(write(grammarName, grammar)));
    QVERIFY(m_window->files().openInput(write("input.txt", input)));
    settle();
}

void Driver::typeInput(const QString& text) {
    QApplication::clipboard()->setText(text);
    inputEditor().selectAll();
    QTest::keyClick(&inputEditor(), Qt::Key_V, Qt::ControlModifier);
    settle();
}

void Driver::settle() {
    constexpr int patienceMs = 120'000;
    QVERIFY(QTest::qWaitFor([this] { return !workspace().isBusy(); }, patienceMs));
    testModels(&workspace());
}

void Driver::choose(const char* box, int row) {
    find<QComboBox>(box).setCurrentIndex(row);
    settle();
}

void Driver::clickText(CodeEditor& editor, std::string_view before, std::string_view text) {
    const size_t found = editor.source().bytes().find(std::string(before) + std::string(text));
    QVERIFY(found != std::string_view::npos);
    const auto offset = static_cast<uint32_t>(found + before.size() + (text.size() / 2));
    editor.scrollTo({offset, offset});
    QTest::mouseClick(editor.viewport(), Qt::LeftButton, {},
                      editor.cursorRect(editor.cursorOver({offset, offset})).center());
    settle();
}

void Driver::answerMessageBox() {
    if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
        m_messages << box->text();
        if (m_answers.isEmpty()) {
            box->close();
        } else {
            box->button(m_answers.takeFirst())->click();
        }
    }
}

QStringList labelsOf(const DiagramView& view) {
    QStringList labels;
    for (const Diagram::Shape& shape : view.diagram().shapes) {
        labels << QString::fromStdString(shape.texts.front().text);
    }
    return labels;
}

void clickShape(DiagramView& view, qsizetype shape) {
    QVERIFY(shape >= 0);
    const auto index = static_cast<uint32_t>(shape);
    view.frame(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.centreOf(index));
}

QStringList markedTexts(const CodeEditor& editor) {
    QStringList texts;
    for (const QTextEdit::ExtraSelection& mark : editor.extraSelections()) {
        texts << mark.cursor.selectedText();
    }
    return texts;
}

} // namespace pw::test
