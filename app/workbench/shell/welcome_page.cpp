#include "shell/welcome_page.h"

#include "exercises/exercise_commands.h"
#include "lessons/course.h"
#include "look/icons.h"
#include "look/text_look.h"
#include "shell/examples.h"
#include "shell/file_commands.h"
#include "shell/store.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace pw {
namespace {

QLabel* makeHeading(const QString& text) {
    auto* label = new QLabel(text);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

/// One click or Enter chooses a row.
QListWidget* makeList(const char* name, const std::function<void(int)>& choose) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setFrameShape(QFrame::NoFrame);
    list->setSpacing(4);
    list->setIconSize({18, 18});
    list->setTextElideMode(Qt::ElideMiddle);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        QObject::connect(list, signal, list, [list, choose](const QModelIndex& index) {
            // A click may also count as an activation, by which time the page has gone.
            if (list->isVisible()) {
                choose(index.row());
            }
        });
    }
    return list;
}

QListWidget* listExamples(const char* name, const char* iconName, const std::vector<Example>& entries,
                          const std::function<void(const Example&)>& open) {
    QListWidget* list = makeList(name, [entries, open](int row) { open(entries[row]); });
    for (const Example& entry : entries) {
        new QListWidgetItem(
            icon(iconName),
            u"%1  (.%2)"_qs.arg(QString(entry.title).remove(u'&'), QFileInfo(entry.grammar).suffix()), list);
    }
    return list;
}

QListWidget* listLessons(Course& course) {
    QListWidget* list = makeList("lessonList", [&course](int row) { course.start(row); });
    const auto fill = [list, &course] {
        list->clear();
        for (size_t lesson = 0; lesson < course.count(); ++lesson) {
            new QListWidgetItem(icon(course.isFinished(lesson) ? "pass" : "play"), course.titleOf(lesson),
                                list);
        }
    };
    QObject::connect(&course, &Course::progressChanged, list, fill);
    fill();
    return list;
}

} // namespace

WelcomePage::WelcomePage(FileCommands& files, Store& store, Course& course, ExerciseCommands& exercises)
    : m_store(store), m_recent(makeList("recentList", [&files, &store](int row) {
          files.openGrammar(store.recentGrammars().value(row));
      })) {
    auto* title = makeHeading(u"Parsewright"_qs);
    QFont large = title->font();
    large.setPointSizeF(font().pointSizeF() * 2.4);
    title->setFont(large);
    auto* open = new QPushButton(icon("open"), tr("Open Grammar…"));
    connect(open, &QPushButton::clicked, this, [&files] { files.chooseGrammar(); });
    auto* homework = new QPushButton(icon("open"), tr("Open Exercise…"));
    connect(homework, &QPushButton::clicked, this, [&exercises] { exercises.choose(); });
    auto* sample = new QPushButton(tr("Try a Sample Exercise"));
    connect(sample, &QPushButton::clicked, this, [&exercises] { exercises.openSample(); });
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {open, homework, sample}) {
        buttons->addWidget(button);
    }
    buttons->setSpacing(8);
    buttons->addStretch();
    auto* hint = new QLabel(
        tr("Drop a grammar, lexer or input on the window to open it. %1 finds any command.")
            .arg(QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_P).toString(QKeySequence::NativeText)));
    hint->setForegroundRole(QPalette::PlaceholderText);
    hint->setWordWrap(true);

    auto* page = new QWidget;
    page->setMaximumWidth(1300);
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(48, 40, 48, 24);
    grid->setHorizontalSpacing(32);
    grid->addWidget(title, 0, 0, 1, 4);
    grid->addWidget(
        new QLabel(tr("Write a grammar, see its automaton, step through a parse and export a parser.")), 1, 0,
        1, 4);
    grid->setRowMinimumHeight(2, 64);
    grid->addLayout(buttons, 2, 0, 1, 4);
    const std::array<std::pair<QString, QListWidget*>, 4> columns{{
        {tr("Lessons"), listLessons(course)},
        {tr("Examples"), listExamples("exampleList", "examples", examples(),
                                      [&files](const Example& example) { files.openExample(example); })},
        {tr("New grammar"), listExamples("newList", "new", newGrammars(),
                                         [&files](const Example& outline) { files.newGrammar(outline); })},
        {tr("Recent"), m_recent},
    }};
    for (int column = 0; const auto& [heading, list] : columns) {
        list->setAccessibleName(heading);
        grid->addWidget(makeHeading(heading), 3, column);
        grid->addWidget(list, 4, column++);
    }
    grid->addWidget(hint, 5, 0, 1, 4);

    setAccessibleName(tr("Welcome"));
    setBackgroundRole(QPalette::Base);
    setFrameShape(QFrame::NoFrame);
    setAlignment(Qt::AlignHCenter);
    setWidgetResizable(true);
    setWidget(page);
    setFocusProxy(open);
    connect(&store, &Store::recentChanged, this, &WelcomePage::showRecent);
    showRecent();
}

void WelcomePage::showRecent() {
    m_recent->clear();
    for (const QString& path : m_store.recentGrammars()) {
        const QFileInfo file(path);
        auto* item = new QListWidgetItem(
            icon("input"), file.fileName() + u'\n' + QDir::toNativeSeparators(file.path()), m_recent);
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
    }
    m_recent->setEnabled(m_recent->count() > 0);
    if (m_recent->count() == 0) {
        m_recent->addItem(tr("Grammars that you open show here."));
    }
}

} // namespace pw
