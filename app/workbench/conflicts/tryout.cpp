#include "conflicts/tryout.h"

#include "diagnostics/wording.h"
#include "explain/explanation_wording.h"
#include "look/text_look.h"
#include "run/guided_run.h"
#include "session/playback.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace pw {
namespace {

constexpr int mostButtonCharacters = 80;

/// The step that follows so many shifts and reductions, scans aside.
uint32_t stepOfMove(const Timeline& timeline, size_t move) {
    uint32_t step = 1;
    while (step + 1 < timeline.size() && (timeline[step].isScan() || move-- > 0)) {
        ++step;
    }
    return step;
}

} // namespace

Tryout::Tryout(Session& session, Playback& playback)
    : m_session(session), m_playback(playback), m_input(makePlainLabel("tryoutInput")),
      m_actions(new QVBoxLayout), m_outcome(makePlainLabel("tryoutOutcome")) {
    m_input->setFont(codeFont());
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_input);
    column->addLayout(m_actions);
    column->addWidget(m_outcome);
    column->addStretch();
    connect(&session, &Session::resultsChanged, this, &Tryout::followRun);
}

void Tryout::open(SharedExplanation explained, const ExplainedConflict& conflict,
                  const SpelledReading& reading) {
    m_explained = std::move(explained);
    m_conflict = &conflict;
    m_reading = &reading;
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
        connect(button, &QPushButton::clicked, this, [this, action] { lead(action); });
        connect(button, &QPushButton::toggled, button, [button, text = button->text()](bool isTaken) {
            button->setText(isTaken ? u"✓ "_qs + text : text);
        });
        m_actions->addWidget(button);
    }
    lead(std::nullopt);
}

void Tryout::release() {
    if (m_guide) {
        setGuide(nullptr);
    }
}

void Tryout::lead(std::optional<Action> action) {
    Guide guide{m_explained->compilation,
                m_reading->example,
                {m_reading->lead().begin(), m_reading->lead().end()},
                true};
    // Until the user chooses, the example goes the way that it is an example of, and so shows no error.
    guide.moves.push_back(
        moveOf(m_explained->grammar(), action.value_or(m_reading->action), m_conflict->token));
    m_hasChosen = action.has_value();
    if (m_session.showExample(guide.example.text)) {
        setGuide(std::make_shared<const Guide>(std::move(guide)));
    }
}

void Tryout::setGuide(std::shared_ptr<const Guide> guide) {
    InputOptions options = m_session.inputOptions();
    options.guide = m_guide = std::move(guide);
    m_session.setInputOptions(std::move(options));
}

void Tryout::followRun() {
    const std::shared_ptr<const RunResults> results = m_playback.results();
    if (!m_guide || !results) {
        return;
    }
    if (results->options.guide != m_guide) {
        m_outcome->setText(tr("The input now runs by itself. Take an action to bring the example back."));
        release();
        return;
    }
    const Run& run = results->run;
    const uint32_t decision = stepOfMove(run.timeline, m_reading->decision);
    if (m_hasChosen) {
        m_outcome->setText(run.error ? tr("A syntax error follows: %1").arg(messageOf(*run.error))
                                     : tr("The input is accepted, as %1").arg(results->term));
        m_playback.seek(decision);
        if (!m_playback.isAtEnd()) {
            m_playback.play();
        }
        return;
    }
    QStringList lines{tr("The parser stands at the dot. Take an action, and the run goes on that way.")};
    if (!m_reading->example.isInput) {
        lines << tr("No text was found that the lexer turns into these tokens, so they are given to the "
                    "parser as they are.");
    }
    if (!m_reading->isReached) {
        lines << tr("The parser was led here: left to itself, it takes another way at an earlier conflict.");
    }
    m_outcome->setText(lines.join(u' '));
    m_playback.seek(decision - 1);
}

} // namespace pw
