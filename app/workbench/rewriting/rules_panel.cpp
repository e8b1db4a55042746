#include "rewriting/rules_panel.h"

#include "diagnostics/wording.h"
#include "editor/code_editor.h"
#include "editor/completer.h"
#include "editor/text_pane.h"
#include "look/icons.h"
#include "look/text_look.h"
#include "panels/line_label.h"
#include "session/playback.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace pw {
namespace {

constexpr TextPane::Capacity rulesCapacity{limits::rulesBytes, 200'000};
constexpr int beginRole = Qt::UserRole;
constexpr int endRole = Qt::UserRole + 1;
constexpr int inInputRole = Qt::UserRole + 2;

QString resultOf(const Evaluation& evaluation) {
    if (evaluation.value) {
        return u"= "_qs + toQString(*evaluation.value);
    }
    const Diagnostics& problems = evaluation.rules->diagnostics;
    const auto error = std::ranges::find(problems, Severity::Error, &Diagnostic::severity);
    if (!evaluation.failure && evaluation.rules->sources.fileAt(error->span.begin) == 0) {
        return RulesPanel::tr("The rules have errors.");
    }
    return RulesPanel::tr("Error: %1")
        .arg(messageWithNotes(evaluation.failure ? evaluation.failure->withoutInput() : *error, u"; "));
}

} // namespace

RulesPanel::RulesPanel(Session& session, Playback& playback)
    : Panel(tr("Rules")), m_session(session), m_playback(playback), m_rewriting(session, playback),
      m_pane(new TextPane(m_rewriting.document(), rulesCapacity, tr("FOLD rules"))),
      m_name(new LineLabel(u"rulesName"_qs)), m_problems(new QListWidget),
      m_fix(addButton("fix", tr("Apply Fix"))), m_line(new QLineEdit),
      m_value(new LineLabel(u"callResult"_qs)) {
    m_pane->editor().setLanguage(u"FOLD"_qs);
    m_pane->editor().setPlaceholderText(
        tr("Write FOLD rules here to rewrite the input's tree, such as:\n\n%1")
            .arg(u"pass simplify up {\n  Add(x, Num(\"0\")) -> x;\n}"));
    new Completer(m_pane->editor(), [this](std::string_view typed) { return completions(typed); });
    m_problems->setObjectName("ruleProblems");
    m_problems->setAccessibleName(tr("Problems of the rules"));
    m_problems->setFrameShape(QFrame::NoFrame);
    m_problems->setIconSize({16, 16});
    m_problems->setWordWrap(true);
    m_problems->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_problems->setMaximumHeight(fontMetrics().height() * 5);
    m_fix->setObjectName("fixRules");
    m_fix->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addHeading(m_name);
    addCommands();
    addBody(m_pane);
    addBody(m_problems, 0);
    addBody(makeCallLine(), 0);

    const Document* document = &m_rewriting.document();
    connect(document, &Document::statusChanged, this, [this, document] {
        m_name->setLine(document->name() + (document->isModified() ? u" •"_qs : QString()));
    });
    for (const auto signal : {&Rewriting::rulesChanged, &Rewriting::rewrittenChanged}) {
        connect(&m_rewriting, signal, this, &RulesPanel::showProblems);
    }
    connect(&m_rewriting, &Rewriting::rulesChanged, this, &RulesPanel::markBreakpoints);
    connect(&m_rewriting, &Rewriting::rulesChanged, this, [this] {
        if (isCalling()) {
            call();
        }
    });
    // A failure shows in the place of the call's value, until the rules are edited.
    connect(document, &Document::changed, this, [this] { m_value->setVisible(isCalling()); });
    connect(&m_rewriting, &Rewriting::failed, this, [this](const QString& reason) {
        m_value->setLine(reason);
        m_value->show();
    });
    connect(&m_calling, &JobRunner::failed, m_value, &LineLabel::setLine);
    connect(&playback, &Playback::changed, this, &RulesPanel::markFiring);
    connect(&playback, &Playback::breakpointsChanged, this, &RulesPanel::markBreakpoints);
    connect(m_problems, &QListWidget::itemClicked, this, &RulesPanel::reveal);
    connect(m_problems, &QListWidget::itemActivated, this, &RulesPanel::reveal);
    connect(m_fix, &QToolButton::clicked, this, [this] {
        if (const Replacement* fix = offeredFix()) {
            m_rewriting.document().replace(fix->span, fix->text);
        }
    });
    showProblems();
}

RulesPanel::~RulesPanel() {
    // It refers to a member, which would otherwise go first.
    delete m_pane;
}

void RulesPanel::addCommands() {
    QAction* open = addCommand(Menu::File, "openRules", tr("Open FOLD R&ules…"));
    open->setIconText(tr("Open…"));
    connect(open, &QAction::triggered, this, &RulesPanel::openRequested);
    auto* button = new QToolButton;
    button->setDefaultAction(open);
    button->setAutoRaise(true);
    addTool(button);

    QAction* toggle = addCommand(Menu::Run, "toggleRuleBreakpoint", tr("Toggle Breakpoint on a FOLD Rule"),
                                 Qt::SHIFT | Qt::Key_F9);
    connect(toggle, &QAction::triggered, this, &RulesPanel::toggleBreakpoint);
    connect(&m_pane->editor(), &CodeEditor::contextMenuOpening, this,
            [toggle](QMenu* menu) { menu->addAction(toggle); });
    connect(addCommand(Menu::Run, "callFunction", tr("Call a FOLD Function")), &QAction::triggered, this,
            [this] {
                present();
                m_line->setFocus();
            });
}

QWidget* RulesPanel::makeCallLine() {
    m_line->setObjectName("callLine");
    m_line->setAccessibleName(tr("Expression to evaluate"));
    m_line->setPlaceholderText(tr("Call a function…"));
    m_line->setFont(codeFont());
    m_value->setFont(codeFont());
    m_value->setAccessibleName(tr("Its value"));
    m_value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_value->setContentsMargins(2, 0, 0, 0);
    m_value->hide();
    connect(m_line, &QLineEdit::textChanged, this, &RulesPanel::call);
    auto* strip = new QWidget;
    auto* column = new QVBoxLayout(strip);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(2);
    column->addWidget(m_line);
    column->addWidget(m_value);
    return strip;
}

bool RulesPanel::isCalling() const {
    return !m_line->text().trimmed().isEmpty();
}

void RulesPanel::call() {
    m_calling.cancel();
    m_value->setVisible(isCalling());
    if (m_value->isHidden()) {
        return;
    }
    m_value->setLine(u"…"_qs);
    m_calling.start([this, rules = m_rewriting.rules(),
                     line = m_line->text().toStdString()](const Cancellation& cancellation) {
        constexpr size_t longest = 1000;
        const Evaluation evaluation =
            evaluate(rules ? *rules : *compileRules({}, nullptr), {{}, line}, longest, cancellation);
        return [this, text = resultOf(evaluation)] { m_value->setLine(text); };
    });
}

QStringList RulesPanel::completions(std::string_view typed) const {
    constexpr qsizetype mostNames = 50;
    QStringList names;
    for (const std::string& word :
         m_rewriting.rules() ? wordsFor(*m_rewriting.rules()) : std::vector<std::string>()) {
        if (word != typed && names.size() < mostNames &&
            toQString(word).startsWith(toQString(typed), Qt::CaseInsensitive)) {
            names << toQString(word);
        }
    }
    return names;
}

void RulesPanel::listProblem(const Diagnostic& problem, const Rules& rules, bool isInInput) {
    const Location place = rules.sources.locate(isInInput ? 0 : problem.span.begin);
    const QString where = isInInput ? tr("In the input:") : u"%1:%2"_qs.arg(place.line).arg(place.column);
    auto* item =
        new QListWidgetItem(severityIcon(problem.severity),
                            where + u"  "_qs + shortened(messageWithNotes(problem, u"; "), 400), m_problems);
    item->setData(beginRole, problem.span.begin);
    item->setData(endRole, problem.span.end);
    item->setData(inInputRole, isInInput);
}

void RulesPanel::showProblems() {
    const Rules* rules = m_rewriting.rules().get();
    const Rewritten* rewritten = m_rewriting.rewritten().get();
    m_problems->clear();
    Marks marks;
    if (rules != nullptr && rewritten != nullptr && rewritten->rules.get() == rules &&
        rewritten->run.failure) {
        listProblem(rewritten->run.failure->error, *rules, true);
        for (const Diagnostic& note : rewritten->run.failure->inRules) {
            listProblem(note, *rules, false);
            marks.push_back({Mark::Kind::Warning, note.span, messageOf(rewritten->run.failure->error)});
        }
    }
    for (size_t i = 0; rules != nullptr && i < rules->diagnostics.size(); ++i) {
        const Diagnostic& problem = rules->diagnostics[i];
        listProblem(problem, *rules, false);
        marks.push_back({problem.severity == Severity::Error ? Mark::Kind::Error : Mark::Kind::Warning,
                         problem.span, messageWithNotes(problem)});
    }
    if (rules == nullptr || m_rewriting.isCurrent(*rules)) {
        m_pane->setMarks(MarkLayer::Problems, marks);
    }
    m_problems->setVisible(m_problems->count() > 0);
    m_fix->setVisible(offeredFix() != nullptr);
}

const Replacement* RulesPanel::offeredFix() const {
    const Rules* rules = m_rewriting.rules().get();
    for (size_t i = 0; rules != nullptr && i < rules->diagnostics.size() && m_rewriting.isCurrent(*rules);
         ++i) {
        if (rules->diagnostics[i].fix) {
            return &*rules->diagnostics[i].fix;
        }
    }
    return nullptr;
}

void RulesPanel::reveal(const QListWidgetItem* item) {
    const Span span{item->data(beginRole).toUInt(), item->data(endRole).toUInt()};
    if (item->data(inInputRole).toBool()) {
        emit m_session.inputSelected(span);
    } else if (m_rewriting.rules() && m_rewriting.isCurrent(*m_rewriting.rules())) {
        m_pane->goTo(span);
    }
}

void RulesPanel::markFiring() {
    const std::optional<uint32_t> firing = m_rewriting.firing();
    const Rewritten* rewritten = m_rewriting.rewritten().get();
    if (!firing || !m_rewriting.isCurrent(*rewritten->rules)) {
        m_pane->setMarks(MarkLayer::Playback, {});
        return;
    }
    const Span span = rewritten->ruleOf(rewritten->run.firings[*firing]).span;
    m_pane->setMarks(MarkLayer::Playback, {{Mark::Kind::Step, span}});
    if (!m_pane->editor().hasFocus()) {
        m_pane->scrollTo(span);
    }
}

void RulesPanel::markBreakpoints() {
    Marks marks;
    if (const Rules* rules = m_rewriting.rules().get(); rules != nullptr && m_rewriting.isCurrent(*rules)) {
        for (const fold::Rule& rule : rules->program.rules) {
            if (std::ranges::count(m_playback.breakpoints(),
                                   Breakpoint{Breakpoint::Kind::Rewrite,
                                              Rewriting::breakpointName(rules->program, rule)}) > 0) {
                marks.push_back({Mark::Kind::Breakpoint, rule.pattern, tr("Breakpoint")});
            }
        }
    }
    m_pane->setMarks(MarkLayer::Breakpoints, marks);
}

void RulesPanel::toggleBreakpoint() {
    present();
    const Rules* rules = m_rewriting.rules().get();
    if (rules == nullptr || !m_rewriting.isCurrent(*rules)) {
        return;
    }
    // One past the end takes in the semicolon.
    const uint32_t cursor = m_pane->selection().begin;
    const auto rule = std::ranges::find_if(rules->program.rules,
                                           [&](const fold::Rule& one) { return cursor <= one.span.end + 1; });
    if (rule != rules->program.rules.end()) {
        m_playback.toggleBreakpoint(
            {Breakpoint::Kind::Rewrite, Rewriting::breakpointName(rules->program, *rule)});
    }
}

} // namespace pw
