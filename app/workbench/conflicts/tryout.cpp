#include "conflicts/tryout.h"

#include "conflicts/remark_list.h"
#include "diagnostics/wording.h"
#include "explain/explanation_wording.h"
#include "look/text_look.h"
#include "session/playback.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace pw {
namespace {

constexpr size_t mostSteps = 300;
constexpr size_t mostSymbols = 24;
constexpr int mostButtonCharacters = 44;

/// The last step before the run makes the reading's decision, or else a move that is not the reading's.
uint32_t stepBefore(const Timeline& timeline, const Reading& reading) {
    size_t made = 0;
    for (uint32_t number = 1; number < timeline.size(); ++number) {
        const Step& step = timeline[number];
        const Move& move = reading.derivation[made];
        const bool isMove = step.kind == Step::Kind::Shift || step.kind == Step::Kind::Reduce;
        const bool agrees = move.production
                                ? step.kind == Step::Kind::Reduce && step.subject == indexOf(*move.production)
                                : step.kind == Step::Kind::Shift;
        if (isMove && (made++ == reading.decision || !agrees)) {
            return number - 1;
        }
    }
    return timeline.size() - 1;
}

} // namespace

Tryout::Tryout(Session& session, Playback& playback)
    : m_session(session), m_playback(playback), m_input(makePlainLabel("tryoutInput")),
      m_actions(new QHBoxLayout), m_outcome(makePlainLabel("tryoutOutcome")), m_steps(new QTreeWidget) {
    m_input->setFont(codeFont());
    m_steps->setObjectName("tryoutSteps");
    m_steps->setAccessibleName(tr("What follows"));
    m_steps->setHeaderLabels({tr("Step"), tr("Stack afterwards")});
    m_steps->setRootIsDecorated(false);
    m_steps->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_input);
    column->addLayout(m_actions);
    column->addWidget(m_outcome);
    column->addWidget(m_steps, 1);
    connect(&session, &Session::resultsChanged, this, &Tryout::seekConflict);
}

void Tryout::open(SharedExplanation explained, const ExplainedConflict& conflict,
                  const SpelledReading& reading) {
    m_explained = std::move(explained);
    m_conflict = &conflict;
    m_reading = &reading;
    m_steps->clear();
    m_input->setText(toQString(reading.example.marked(reading.position())));
    qDeleteAll(findChildren<QPushButton*>(Qt::FindDirectChildrenOnly));
    for (const Action action : conflict.actions) {
        const QString label = messageOf(labelOf(m_explained->grammar(), action, conflict.token));
        auto* button = new QPushButton(withoutMnemonic(shortened(label, mostButtonCharacters)));
        button->setObjectName("takeAction");
        button->setToolTip(plainToolTip(label));
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, [this, action] { take(action); });
        m_actions->addWidget(button, 1);
    }
    QString state = tr("The parser stands at the dot. Take an action to see what follows.");
    if (!reading.example.isInput) {
        state = tr("No text was found that the lexer turns into these tokens. Take an action to see what "
                   "would follow.");
    } else if (!reading.isReached) {
        state = tr("The run has stopped where an earlier decision leads it away from the dot. Take an action "
                   "to see what would follow there.");
    }
    m_outcome->setText(state);

    m_awaitsRun = reading.example.isInput;
    Document& input = m_session.input();
    if (m_awaitsRun && input.bytes() != reading.example.text) {
        input.replace({0, static_cast<uint32_t>(input.bytes().size())}, reading.example.text);
    }
    seekConflict();
}

void Tryout::seekConflict() {
    const std::shared_ptr<const RunResults>& results = m_playback.results();
    if (m_awaitsRun && m_session.areResultsCurrent() &&
        &results->parser->compilation() == m_explained->compilation.get()) {
        m_awaitsRun = false;
        if (*results->input == m_reading->example.text) {
            m_playback.seek(stepBefore(results->run.timeline, *m_reading));
        }
    }
}

void Tryout::take(Action action) {
    const LoweredGrammar& grammar = m_explained->grammar();
    const SpelledInput& example = m_reading->example;
    Derivation forced(m_reading->lead().begin(), m_reading->lead().end());
    forced.push_back(moveOf(grammar, action, m_conflict->token));
    const Simulator::Outcome outcome = Simulator(*m_explained->compilation->lr).run(example.tokens, forced);

    m_steps->clear();
    std::vector<SymbolId> stack;
    for (size_t number = 0; number < std::min(outcome.moves.size(), m_reading->decision + mostSteps);
         ++number) {
        const Move& move = outcome.moves[number];
        stack.resize(stack.size() - (move.production ? grammar.productions[*move.production].length : 0));
        stack.push_back(move.symbol);
        if (number >= m_reading->decision) {
            const Action made = move.production ? Action{Action::Kind::Reduce, *move.production}
                                                : Action{Action::Kind::Shift};
            const std::string top =
                namesOf(grammar, std::span(stack).last(std::min(stack.size(), mostSymbols)));
            m_steps->addTopLevelItem(
                new QTreeWidgetItem({messageOf(labelOf(grammar, made, move.symbol)),
                                     toQString((stack.size() > mostSymbols ? "… " : "") + top)}));
        }
    }
    const size_t read = std::min(leavesOf(outcome.moves).size(), example.tokens.size() - 1);
    m_outcome->setText(outcome.status == Simulator::Status::Accepted
                           ? tr("The input is accepted.")
                           : tr("A syntax error follows: %1").arg(toQString(example.marked(read))));
}

} // namespace pw
