#include "views/diagrams_panel.h"

#include "diagram/dependency_diagram.h"
#include "diagram/dfa_diagram.h"
#include "diagram/railroad.h"
#include "graphs/diagram_view.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QComboBox>
#include <QToolButton>

namespace pw {
namespace {

/// The state in which a mode begins, at the start of a line, where every one of its rules can match.
Subject startOf(const Dfa& dfa, int mode) {
    return {dfa.starts[(size_t{2} * mode) + 1]};
}

} // namespace

DiagramsPanel::DiagramsPanel(Session& session)
    : ViewPanel(tr("Diagrams"), session, layoutThread()), m_kind(new QComboBox), m_chooser(new QComboBox),
      m_back(addButton("back", tr("Back"))), m_view(new DiagramView(tr("Diagram"))) {
    constexpr int chooserCharacters = 12;
    m_kind->setObjectName("diagramKind");
    m_kind->setAccessibleName(tr("Kind of diagram"));
    m_kind->addItems({tr("Railroad"), tr("Dependencies"), tr("Lexer automaton")});
    m_chooser->setObjectName("diagramSubject");
    m_chooser->setModel(&m_choices);
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_chooser->setMinimumContentsLength(chooserCharacters);
    m_back->setObjectName("diagramBack");
    m_view->setObjectName("diagram");
    addHeading(m_kind);
    addHeading(m_chooser);
    addZoomButtons(m_view);
    addStaleNotice(session);
    addBody(m_view);
    setFocusProxy(m_view);

    connect(&session, &Session::parserChanged, this, &DiagramsPanel::invalidate);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &DiagramsPanel::invalidate);
    connect(m_chooser, &QComboBox::activated, this, [this](int row) {
        goTo(m_listsModes ? startOf(*m_parser->compilation().dfa, row) : Subject{static_cast<uint32_t>(row)});
    });
    connect(m_back, &QToolButton::clicked, this, [this] {
        m_path.pop_back();
        invalidate();
    });
    connect(m_view, &DiagramView::shapeActivated, this, &DiagramsPanel::activate);
    connect(&job(), &JobRunner::failed, m_view, &DiagramView::setMessage);
}

DiagramsPanel::Kind DiagramsPanel::kind() const {
    return static_cast<Kind>(m_kind->currentIndex());
}

void DiagramsPanel::listChoices() {
    const bool wasModes = std::exchange(m_listsModes, kind() == Kind::Lexer);
    // An edit renumbers, so the place is kept by name.
    const QString chosen = wasModes == m_listsModes ? m_chooser->currentText() : QString();
    m_parser = session().parser();
    m_path.clear();
    QStringList names;
    if (m_parser && !m_listsModes) {
        const Grammar& grammar = m_parser->compilation().grammar;
        for (const Rule& rule : grammar.rules) {
            names << toQString(rule.name);
        }
        const qsizetype kept = names.indexOf(chosen);
        m_path.push_back(
            {kept >= 0 ? static_cast<uint32_t>(kept) : indexOf(grammar.start.value_or(RuleId{0}))});
    } else if (m_parser && m_parser->compilation().dfa) {
        for (const LexerMode& mode : m_parser->compilation().lexer().modes) {
            names << (mode.name.empty() ? tr("Token set %1").arg(names.size()) : toQString(mode.name));
        }
    }
    m_choices.setStringList(names);
    if (m_listsModes && !names.isEmpty()) {
        m_chooser->setCurrentIndex(std::max(0, m_chooser->findText(chosen)));
        m_path.push_back(startOf(*m_parser->compilation().dfa, m_chooser->currentIndex()));
    }
    m_chooser->setAccessibleName(m_listsModes ? tr("Lexer mode") : tr("Rule"));
    m_chooser->setEnabled(!names.isEmpty());
}

void DiagramsPanel::refresh() {
    if (m_parser != session().parser() || m_listsModes != (kind() == Kind::Lexer)) {
        listChoices();
    }
    m_back->setEnabled(m_path.size() > 1);
    if (m_path.empty()) {
        m_view->setMessage(m_parser ? tr("This grammar has no lexer of its own.")
                                    : tr("Diagrams appear here once the grammar can run."));
        return;
    }
    if (!m_listsModes) {
        m_chooser->setCurrentIndex(static_cast<int>(m_path.back().number));
    }
    job().start([this, parser = m_parser, subject = m_path.back(), wanted = kind()](const Cancellation&) {
        const auto drawRule = wanted == Kind::Railroad ? railroadDiagram : dependencyDiagram;
        return [this, picture = wanted == Kind::Lexer ? dfaDiagram(parser->compilation(), subject)
                                                      : drawRule(parser->compilation().grammar, subject)] {
            m_targets = picture.targets;
            m_view->setDiagram(picture.diagram);
            m_view->setEmphasis({.selected = 0});
            m_view->frame(0);
        };
    });
}

void DiagramsPanel::goTo(Subject subject) {
    if (subject != m_path.back()) {
        m_path.push_back(subject);
        invalidate();
    }
}

void DiagramsPanel::activate(uint32_t shape) {
    // The picture is then about to be replaced, and may be of another grammar.
    if (isBusy()) {
        return;
    }
    const LinkedDiagram::Target target = m_targets[shape];
    if (target.span) {
        reveal(m_parser->compilation(), *target.span);
    }
    if (target.subject) {
        goTo(*target.subject);
    }
}

} // namespace pw
