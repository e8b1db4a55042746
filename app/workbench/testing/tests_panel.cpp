#include "testing/tests_panel.h"

#include "diagnostics/wording.h"
#include "editor/code_editor.h"
#include "editor/text_pane.h"
#include "fold/rules.h"
#include "look/icons.h"
#include "look/text_look.h"
#include "panels/line_label.h"
#include "panels/notice.h"
#include "session/playback.h"
#include "session/session.h"
#include "testing/diff_view.h"
#include "testing/test_writing.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>
#include <QTreeView>

namespace pw {
namespace {

using RowKind = TestList::Row::Kind;

constexpr TextPane::Capacity testsCapacity{4 << 20, 200'000};
/// Every mark slows each key a little. The list has them all.
constexpr size_t mostMarks = 300;

} // namespace

TestsPanel::TestsPanel(Session& session, Playback& playback, TextPane& grammar)
    : Panel(tr("Tests")), m_session(session), m_playback(playback), m_grammar(grammar), m_tests(session),
      m_pane(new TextPane(m_tests.document(), testsCapacity, tr("Tests"))),
      m_view(makeListView(&m_list, tr("Results of the tests"))), m_diff(new DiffView),
      m_summary(new LineLabel(u"testSummary"_qs)), m_remark(new Notice(u"testRemark"_qs)),
      m_misnamed(new Notice(u"testsMisnamed"_qs)), m_accept(new QPushButton(tr("Accept Output"))),
      m_open(new QPushButton(tr("Open in Timeline"))) {
    m_pane->editor().setLanguage(u"Parsewright Tests"_qs);
    m_pane->editor().setPlaceholderText(
        tr("No tests yet. Keep Input makes one of the current input, and Generate one for each production."));
    auto* halves = new QSplitter;
    halves->addWidget(m_pane);
    halves->addWidget(makeResults());
    halves->setSizes({1000, 1000});
    addHeading(m_summary);
    addStaleNotice(session);
    addCommands();
    for (Notice* notice : {m_remark, m_misnamed}) {
        addBody(notice, 0);
        notice->hide();
    }
    addBody(halves);

    connect(m_remark->addButton(tr("Dismiss")), &QPushButton::clicked, m_remark, &QWidget::hide);
    connect(m_misnamed->addButton(tr("Name Them")), &QPushButton::clicked, this,
            [this] { m_tests.document().replace(m_tests.settingFixes()); });
    connect(&m_tests, &KeptTests::reportChanged, this, &TestsPanel::showReport);
    connect(&m_tests, &KeptTests::remarked, this, [this](const QString& remark) {
        m_remark->setMessage(severityIcon(Severity::Note), remark);
        present();
    });
    connect(&m_tests, &KeptTests::added, this, [this](Span span) {
        m_remark->hide();
        present();
        m_pane->scrollTo({span.end, span.end});
        m_pane->select({span.begin, span.begin});
    });
    connect(&m_tests.document(), &Document::statusChanged, this, &TestsPanel::showSummary);
    connect(&m_pane->editor(), &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (m_pane->editor().hasFocus() && m_tests.isCurrent()) {
            selectTestAt(m_pane->selection().begin);
        }
    });
    connect(&playback, &Playback::changed, this, &TestsPanel::seekDifference, Qt::QueuedConnection);
    showReport();
}

TestsPanel::~TestsPanel() {
    // They refer to members, which would otherwise go first.
    m_pane->editor().disconnect(this);
    delete m_pane;
    delete m_view;
}

void TestsPanel::setRules(TextPane& rules) {
    m_rules = &rules;
    m_tests.setRules(rules.document());
}

void TestsPanel::addCommands() {
    const auto add = [this](Menu menu, const char* name, const QString& text, const QKeySequence& shortcut,
                            const std::function<void()>& command) {
        QAction* action = addCommand(menu, name, text, shortcut);
        connect(action, &QAction::triggered, this, command);
        return action;
    };
    QAction* keep = add(Menu::Run, "keepInput", tr("Keep Input as a Test"), Qt::CTRL | Qt::Key_T,
                        [this] { m_tests.keep({}, *m_session.input().snapshot()); });
    keep->setIconText(tr("Keep Input"));
    connect(&m_session, &Session::resultsChanged, keep,
            [this, keep] { keep->setEnabled(!m_session.inputOptions().isTokenList); });
    QAction* generate = add(Menu::Run, "generateTests", tr("Generate Tests for Untested Productions"), {},
                            [this] { m_tests.generate(); });
    generate->setIconText(tr("Generate"));
    m_acceptAll = add(Menu::Run, "acceptAllOutput", tr("Accept the Output of All Tests"), {}, [this] {
        if (m_tests.isSettled()) {
            m_tests.document().replace(acceptAllOutput(*m_tests.report()));
        }
    });
    m_marksUntested =
        add(Menu::View, "markUntested", tr("Mark What No Test Reaches"), {}, [this] { markUntested(); });
    m_marksUntested->setCheckable(true);
    m_marksUntested->setChecked(true);
    QAction* open = add(Menu::File, "openTests", tr("Open Tests…"), {}, [this] { emit openRequested(); });

    const auto addTextButton = [this] {
        auto* button = new QToolButton;
        button->setAutoRaise(true);
        addTool(button);
        return button;
    };
    addTextButton()->setDefaultAction(keep);
    addTextButton()->setDefaultAction(generate);
    QToolButton* more = addTextButton();
    more->setText(tr("More"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->menu()->addActions({m_acceptAll, m_marksUntested, open});
}

QWidget* TestsPanel::makeResults() {
    m_view->setObjectName("testResults");
    m_view->setHeaderHidden(true);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_view->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_view->header()->setResizeContentsPrecision(0);
    m_diff->setObjectName("testDiff");
    m_diff->setAccessibleName(tr("Why the test fails"));
    m_accept->setObjectName("acceptOutput");
    m_accept->setToolTip(tr("Rewrite what this test expects, so that it passes"));
    m_open->setObjectName("openTest");
    m_open->setToolTip(tr("Put this test's input in the Input panel, and go to where it differs"));
    auto* parts = new QSplitter(Qt::Vertical);
    parts->addWidget(m_view);
    parts->addWidget(m_diff);
    parts->setSizes({800, 1200});
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(4, 4, 4, 4);
    buttons->setSpacing(4);
    buttons->addWidget(m_open);
    buttons->addWidget(m_accept);
    buttons->addStretch();
    auto* results = new QWidget;
    auto* column = new QVBoxLayout(results);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(parts, 1);
    column->addLayout(buttons);

    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        showRow();
        if (m_view->hasFocus()) {
            reveal();
        }
    });
    connect(m_view, &QTreeView::clicked, this, &TestsPanel::reveal);
    connect(m_view, &QTreeView::activated, this, &TestsPanel::openInTimeline);
    connect(m_open, &QPushButton::clicked, this, &TestsPanel::openInTimeline);
    connect(m_accept, &QPushButton::clicked, this, &TestsPanel::acceptCurrent);
    return results;
}

const TestList::Row* TestsPanel::currentRow() const {
    const QModelIndex index = m_view->currentIndex();
    return index.isValid() ? &m_list.rows()[static_cast<size_t>(index.row())] : nullptr;
}

void TestsPanel::showReport() {
    const std::shared_ptr<const TestReport>& report = m_tests.report();
    const int earlier = m_view->currentIndex().row();
    m_list.setReport(report);
    const std::vector<TestList::Row>& rows = m_list.rows();
    const auto isBad = [&](const TestList::Row& row) {
        return row.kind == RowKind::Fault ||
               (row.kind == RowKind::Test && !report->results[row.test].passes());
    };
    const auto bad = std::ranges::find_if(rows, isBad);
    const bool keepsRow =
        earlier >= 0 && earlier < std::ssize(rows) && (bad == rows.end() || isBad(rows[earlier]));
    // A new row must not move the text under the user's hands.
    const QSignalBlocker quiet(m_view->selectionModel());
    if (m_pane->editor().hasFocus() && report && !report->hasErrors()) {
        selectTestAt(m_pane->selection().begin);
    } else if (keepsRow || bad != rows.end()) {
        m_view->setCurrentIndex(m_list.index(keepsRow ? earlier : static_cast<int>(bad - rows.begin()), 0));
    }
    m_view->scrollTo(m_view->currentIndex());
    m_acceptAll->setEnabled(report && !acceptAllOutput(*report).empty());
    if (report && !report->results.empty() && !m_tests.settingFixes().empty()) {
        m_misnamed->setMessage(severityIcon(Severity::Warning),
                               tr("The tests run here on the open files, but do not name them."));
    } else {
        m_misnamed->hide();
    }
    showSummary();
    showRow();
    markTests();
    markUntested();
}

void TestsPanel::showSummary() {
    const Document& document = m_tests.document();
    QStringList parts{document.isModified() ? document.name() + u" •"_qs : document.name()};
    if (const TestReport* report = m_tests.report().get(); report != nullptr && !report->results.empty()) {
        parts << tr("%1 of %2 pass").arg(report->passedCount()).arg(report->results.size());
        if (const std::optional<Coverage>& coverage = report->coverage) {
            parts << tr("%1 of %2 productions").arg(coverage->reachedCount()).arg(coverage->total());
        }
        if (const std::vector<bool>& fired = report->haveFired; !fired.empty()) {
            parts << tr("%1 of %2 rules").arg(std::count(fired.begin(), fired.end(), true)).arg(fired.size());
        }
    }
    m_summary->setLine(parts.join(u"  ·  "_qs));
}

void TestsPanel::showRow() {
    const TestList::Row* row = currentRow();
    const bool isTest = row != nullptr && row->kind == RowKind::Test;
    const TestReport* report = m_tests.report().get();
    std::vector<DiffView::Section> sections;
    if (isTest) {
        const TestResult& result = report->results[row->test];
        for (const TestFailure& failure : result.failures) {
            sections.push_back({messageWithNotes(failure.diagnostic), failure.diff});
        }
        if (sections.empty()) {
            sections.push_back(
                {result.hasRun ? tr("The test passes.")
                               : tr("The test was not run: it, or a file that it needs, has an error.")});
        }
    } else if (row != nullptr) {
        sections.push_back({messageWithNotes(row->diagnostic)});
    }
    m_diff->setSections(std::move(sections));
    m_open->setEnabled(isTest && report->file.tests[row->test].input);
    m_accept->setEnabled(isTest && !acceptOutput(*report, row->test, Verdicts::MayChange).empty());
}

void TestsPanel::markTests() {
    Marks marks;
    if (m_tests.isCurrent()) {
        const TestReport& report = *m_tests.report();
        const auto add = [&](const Diagnostic& problem) {
            if (marks.size() < mostMarks && report.sources.fileAt(problem.span.begin) == 0) {
                marks.push_back({Mark::Kind::Error, problem.span, messageWithNotes(problem)});
            }
        };
        std::ranges::for_each(report.file.diagnostics, add);
        for (const TestResult& result : report.results) {
            std::ranges::for_each(result.failures, add, &TestFailure::diagnostic);
        }
    }
    m_pane->setMarks(MarkLayer::Problems, marks);
}

void TestsPanel::markUntested() {
    Marks marks;
    const bool fits = m_marksUntested->isChecked() && m_tests.basis() == m_session.compilation().get();
    for (const TestList::Row& row : m_list.rows()) {
        if (fits && row.kind == RowKind::Production && marks.size() < mostMarks) {
            auto [document, span] = m_session.locate(row.diagnostic.span);
            // An empty production shows on what stands before it.
            span.begin -= span.size() == 0 && span.begin > 0 ? 1 : 0;
            if (document == &m_grammar.document()) {
                marks.push_back({Mark::Kind::Untested, span, messageOf(row.diagnostic)});
            }
        }
    }
    m_grammar.setMarks(MarkLayer::Coverage, marks);
    if (m_rules != nullptr) {
        markUnfired();
    }
}

void TestsPanel::markUnfired() {
    const TestReport* report = m_tests.report().get();
    const bool fits = m_marksUntested->isChecked() && report != nullptr && report->rules &&
                      report->rules->sources.buffer() == m_rules->document().bytes();
    Marks marks;
    for (const TestList::Row& row : m_list.rows()) {
        if (fits && row.kind == RowKind::Rule && marks.size() < mostMarks) {
            marks.push_back({Mark::Kind::Untested, row.diagnostic.span, messageOf(row.diagnostic)});
        }
    }
    m_rules->setMarks(MarkLayer::Coverage, marks);
}

void TestsPanel::selectTestAt(uint32_t offset) {
    const TestFile& file = m_tests.report()->file;
    const auto next = std::ranges::partition_point(
        file.tests, [&](const TestCase& test) { return test.heading.begin <= offset; });
    if (next != file.tests.begin()) {
        const auto row = std::ssize(file.diagnostics) + (next - file.tests.begin()) - 1;
        m_view->setCurrentIndex(m_list.index(static_cast<int>(row), 0));
    }
}

void TestsPanel::reveal() {
    const TestList::Row* row = currentRow();
    if (row == nullptr || !m_tests.isCurrent()) {
        return;
    }
    const TestReport& report = *m_tests.report();
    if (row->kind == RowKind::Rule) {
        if (m_rules != nullptr && m_tests.isSettled()) {
            m_rules->scrollTo(row->diagnostic.span);
        }
    } else if (row->kind != RowKind::Production) {
        const Span span =
            row->kind == RowKind::Test ? report.file.tests[row->test].heading : row->diagnostic.span;
        if (report.sources.fileAt(span.begin) == 0) {
            m_pane->select({span.begin, span.begin});
            m_pane->scrollTo(span);
        }
    } else if (m_tests.isSettled()) {
        m_grammar.scrollTo(m_session.locate(row->diagnostic.span).second);
    }
}

void TestsPanel::acceptCurrent() {
    if (const TestList::Row* row = currentRow(); row != nullptr && m_tests.isSettled()) {
        m_tests.document().replace(acceptOutput(*m_tests.report(), row->test, Verdicts::MayChange));
    }
}

void TestsPanel::openInTimeline() {
    const TestList::Row* row = currentRow();
    if (row != nullptr && row->kind == RowKind::Production) {
        m_session.reveal(*m_tests.basis(), row->diagnostic.span);
    }
    if (!m_open->isEnabled()) {
        return;
    }
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): another may come while a question is open.
    const std::shared_ptr<const TestReport> report = m_tests.report();
    const TestCase& test = report->file.tests[row->test];
    const std::vector<TestFailure>& failures = report->results[row->test].failures;
    if (!m_session.showExample(*test.input)) {
        return;
    }
    const TestFile& file = report->file;
    if (file.algorithm || file.lookahead || file.backtracks) {
        m_session.setAlgorithm(file.algorithm);
        m_session.setLookahead(file.lookahead);
        m_session.setBacktracks(file.backtracks);
    }
    if (const std::string& start = (test.start.value.empty() ? file.start : test.start).value;
        start != m_session.startRule()) {
        m_session.setStartRule(start);
    }
    m_opened = {m_session.input().snapshot(), failures.empty() ? std::nullopt : failures.front().difference};
    m_session.setInputOptions({.repairs = m_session.inputOptions().repairs});
}

void TestsPanel::seekDifference() {
    if (!m_opened || m_session.isAnalysing() || m_session.isParsing()) {
        return;
    }
    const Opened opened = *std::exchange(m_opened, std::nullopt);
    if (!m_session.areResultsCurrent() || opened.input != m_session.input().snapshot()) {
        return;
    }
    if (m_session.results()->run.error) {
        m_playback.goToError();
        return;
    }
    m_playback.seek(0);
    if (opened.difference) {
        m_playback.setCursor(opened.difference->begin);
        m_playback.runToCursor();
        emit m_session.inputSelected(*opened.difference);
    }
}

} // namespace pw
