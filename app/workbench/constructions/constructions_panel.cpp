#include "constructions/constructions_panel.h"

#include "constructions/stage.h"
#include "graphs/diagram_view.h"
#include "look/text_look.h"
#include "playback/grammar_constructions.h"
#include "playback/regex_constructions.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

namespace pw {
namespace {

using ConstructionKind = ConstructionsPanel::Kind;

/// The rows of the chooser of expressions. The lexer's rules come after them.
enum SubjectRow : uint8_t { TypedRow, AllTokensRow, FirstRuleRow };

play::Construction playOnGrammar(ConstructionKind kind, const Grammar& grammar,
                                 const Cancellation& cancellation) {
    using enum ConstructionsPanel::Kind;
    constexpr std::array others{play::playNullable,  play::playFirst,     play::playFollow,
                                play::playLr0States, play::playLr1States, play::playLookaheads,
                                play::playMerging};
    constexpr std::array tables{Algorithm::Lr0, Algorithm::Slr, Algorithm::Lalr, Algorithm::CanonicalLr};
    const Analysis analysis =
        (kind <= Follow || kind == LlTable ? play::writtenAnalysisOf : play::textbookAnalysisOf)(grammar);
    const auto index = static_cast<size_t>(kind);
    if (kind == LlTable) {
        return play::playLlTable(analysis, cancellation);
    }
    return kind < Lr0Table ? others[index](analysis, cancellation)
                           : play::playLrTable(analysis, tables[index - others.size()], cancellation);
}

play::Construction playOnExpressions(ConstructionKind kind, const play::Expressions& expressions,
                                     const Cancellation& cancellation) {
    constexpr std::array stages{play::playThompson, play::playSubsets, play::playMinimization};
    return stages[static_cast<size_t>(kind) - static_cast<size_t>(ConstructionKind::Nfa)](expressions,
                                                                                          cancellation);
}

} // namespace

ConstructionsPanel::ConstructionsPanel(Session& session, PlaybackBar& bar)
    : ViewPanel(tr("Constructions"), session, layoutThread()), m_kind(new QComboBox),
      m_subject(new QComboBox), m_expression(new QLineEdit(u"(a|b)*abb"_qs)),
      m_expressionRow(makeExpressionRow()), m_stage(new Stage(u"construction"_qs, bar)) {
    m_kind->setObjectName("constructionKind");
    m_kind->setAccessibleName(tr("Construction"));
    m_kind->addItems({tr("Nullable"), tr("FIRST"), tr("FOLLOW"), tr("LR(0) automaton: closure and goto"),
                      tr("LR(1) automaton: closure and goto"), tr("LALR(1) lookaheads"),
                      tr("Merging LR(1) into LALR(1)"), tr("LR(0) table"), tr("SLR(1) table"),
                      tr("LALR(1) table"), tr("LR(1) table"), tr("LL(1) table"),
                      tr("Regular expression to NFA"), tr("NFA to DFA"), tr("DFA to minimal DFA")});
    m_kind->setMaxVisibleItems(m_kind->count());
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_kind->setMinimumWidth(fontMetrics().averageCharWidth() * 14);
    m_kind->setCurrentIndex(static_cast<int>(Kind::Lr0States));
    addHeading(m_kind);
    addStaleNotice(session);
    addTool(m_stage->makePdfButton(session));
    addZoomButtons(m_stage);
    addBody(m_expressionRow, 0);
    addBody(m_stage);
    m_expressionRow->hide();

    connect(m_kind, &QComboBox::currentIndexChanged, this, &ConstructionsPanel::restart);
    connect(m_subject, &QComboBox::currentIndexChanged, this, &ConstructionsPanel::restart);
    connect(m_expression, &QLineEdit::textChanged, this, &ConstructionsPanel::invalidate);
    connect(&session, &Session::grammarReplaced, this, &ConstructionsPanel::restart);
    connect(&session, &Session::parserChanged, this, &ConstructionsPanel::invalidate);
    connect(&job(), &JobRunner::failed, m_stage, &Stage::setMessage);
}

QWidget* ConstructionsPanel::makeExpressionRow() {
    m_subject->setObjectName("expressionSubject");
    m_subject->setAccessibleName(tr("Expression to play"));
    m_subject->addItems({tr("This expression:"), tr("All tokens")});
    m_subject->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_subject->setMinimumContentsLength(16);
    m_expression->setObjectName("typedExpression");
    m_expression->setAccessibleName(tr("Regular expression"));
    m_expression->setFont(codeFont());
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(8, 2, 8, 2);
    layout->addWidget(m_subject);
    layout->addWidget(m_expression, 1);
    layout->addStretch();
    return row;
}

void ConstructionsPanel::choose(Kind kind) {
    m_kind->setCurrentIndex(static_cast<int>(kind));
}

void ConstructionsPanel::restart() {
    constexpr int patienceMs = 300;
    m_restarts = true;
    invalidate();
    // Until then the last construction stays, so that a quick one does not flicker in.
    QTimer::singleShot(patienceMs, this, [this] {
        if (m_restarts && isBusy()) {
            m_stage->setMessage(tr("Working…"));
        }
    });
}

void ConstructionsPanel::listTokens() {
    const QSignalBlocker blocker(m_subject);
    const int chosen = m_subject->currentIndex();
    const QString name = m_subject->currentText();
    QStringList names;
    if (session().parser()) {
        std::ranges::transform(play::lexerRuleNames(session().parser()->compilation().grammar),
                               std::back_inserter(names), toQString);
    }
    m_subject->model()->removeRows(FirstRuleRow, m_subject->count() - FirstRuleRow);
    m_subject->addItems(names);
    m_subject->setCurrentIndex(m_subject->itemText(chosen) == name
                                   ? chosen
                                   : std::max<int>(m_subject->findText(name), AllTokensRow));
}

void ConstructionsPanel::refresh() {
    const auto kind = static_cast<Kind>(m_kind->currentIndex());
    const bool isLexical = kind >= Kind::Nfa;
    if (isLexical) {
        listTokens();
    }
    const int subject = m_subject->currentIndex();
    m_expressionRow->setVisible(isLexical);
    m_expression->setVisible(subject == TypedRow);
    if (!session().parser() && (!isLexical || subject != TypedRow)) {
        m_stage->setMessage(tr("Once the grammar has no errors, its constructions play here."));
        return;
    }
    job().start([=, this, stage = m_stage, parser = session().parser(),
                 typed = m_expression->text().toStdString(),
                 start = m_restarts ? Stage::Start::AtFirstStep
                                    : Stage::Start::Stays](const Cancellation& cancellation) {
        const auto make = [&] {
            if (!isLexical) {
                return playOnGrammar(kind, parser->compilation().grammar, cancellation);
            }
            const auto rule =
                subject >= FirstRuleRow ? std::optional<uint32_t>(subject - FirstRuleRow) : std::nullopt;
            return playOnExpressions(kind,
                                     subject == TypedRow
                                         ? play::typedExpression(typed)
                                         : play::expressionsOf(parser->compilation().grammar, rule),
                                     cancellation);
        };
        return [this, show = stage->prepare(make, start)] {
            m_restarts = false;
            show();
        };
    });
}

void ConstructionsPanel::forget() {
    m_stage->setMessage({});
}

} // namespace pw
