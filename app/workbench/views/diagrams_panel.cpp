#include "views/diagrams_panel.h"

#include "diagram/dependency_diagram.h"
#include "diagram/dfa_diagram.h"
#include "diagram/railroad.h"
#include "graphs/diagram_view.h"
#include "graphs/path_bar.h"
#include "graphs/waypoint_search.h"
#include "session/selector.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QComboBox>
#include <QToolButton>

namespace pw {
namespace {

struct Picture {
    LinkedDiagram linked;
    std::vector<Waypoint> path;
};

Picture pictureOf(const Network& network, uint32_t start, const Subject& subject, Room room) {
    return {neighbourhood(network, subject, room), shortestPath(network, start, subject.number)};
}

} // namespace

DiagramsPanel::DiagramsPanel(Session& session)
    : ViewPanel(tr("Diagrams"), session, layoutThread()), m_kind(new QComboBox), m_chooser(new QComboBox),
      m_back(addButton("back", tr("Back"))), m_search(addSearchButton(tr("Find in the Diagram"))),
      m_view(new DiagramView(tr("Diagram"))), m_path(new PathBar("diagramPath")) {
    constexpr int chooserCharacters = 12;
    m_kind->setObjectName("diagramKind");
    m_kind->setAccessibleName(tr("Kind of diagram"));
    m_kind->addItems({tr("Railroad"), tr("Dependencies"), tr("Lexer automaton")});
    m_chooser->setObjectName("diagramSubject");
    m_chooser->setModel(&m_choices);
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_chooser->setMinimumContentsLength(chooserCharacters);
    m_back->setObjectName("diagramBack");
    m_search->setObjectName("diagramSearch");
    m_view->setObjectName("diagram");
    addHeading(m_kind);
    addHeading(m_chooser);
    addZoomButtons(m_view);
    addStaleNotice(session);
    addBody(m_view);
    addBody(m_path, 0);
    setFocusProxy(m_view);

    connect(&session, &Session::parserChanged, this, &DiagramsPanel::invalidate);
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] {
        m_isSamePlace = false;
        invalidate();
    });
    connect(m_chooser, &QComboBox::activated, this, [this](int row) {
        goTo(m_listsModes ? Subject{DfaNetwork(m_parser->compilation()).startOf(row)}
                          : Subject{static_cast<uint32_t>(row)});
    });
    connect(m_back, &QToolButton::clicked, this, [this] {
        m_visited.pop_back();
        m_isSamePlace = false;
        invalidate();
    });
    connect(m_view, &DiagramView::shapeActivated, this, &DiagramsPanel::activate);
    connect(m_view, &DiagramView::shapeToggled, this, &DiagramsPanel::toggle);
    connect(m_view, &DiagramView::roomChanged, this, &DiagramsPanel::invalidate);
    connect(m_search, &QToolButton::clicked, this, &DiagramsPanel::search);
    connect(m_path, &PathBar::chosen, this, [this](uint32_t number) { goTo({number}); });
    connect(&job(), &JobRunner::failed, m_view, &DiagramView::setMessage);
}

DiagramsPanel::Kind DiagramsPanel::kind() const {
    return static_cast<Kind>(m_kind->currentIndex());
}

uint32_t DiagramsPanel::mode() const {
    return static_cast<uint32_t>(m_chooser->currentIndex());
}

bool DiagramsPanel::isBusy() const {
    return ViewPanel::isBusy() || m_finding.isBusy() || m_view->isResizing();
}

void DiagramsPanel::listChoices() {
    const bool isSameList = std::exchange(m_listsModes, kind() == Kind::Lexer) == (kind() == Kind::Lexer);
    const std::shared_ptr<const Parser> before = std::exchange(m_parser, session().parser());
    const Parser* kept = isSameList && !m_visited.empty() ? before.get() : nullptr;
    const QString chosen = m_chooser->currentText();
    QStringList names;
    if (m_parser && !m_listsModes) {
        for (const Rule& rule : m_parser->compilation().grammar.rules) {
            names << toQString(rule.name);
        }
    } else if (m_parser && m_parser->compilation().dfa) {
        for (const LexerMode& mode : m_parser->compilation().lexer().modes) {
            names << (mode.name.empty() ? tr("Token set %1").arg(names.size()) : toQString(mode.name));
        }
    }
    m_choices.setStringList(names);
    m_chooser->setCurrentIndex(std::max(0, m_chooser->findText(chosen)));
    m_visited = names.isEmpty() ? std::vector<Subject>()
                                : std::vector{m_listsModes ? keptState(kept) : keptRule(kept)};
    m_path->setPath({});
    m_chooser->setAccessibleName(m_listsModes ? tr("Lexer mode") : tr("Rule"));
    m_chooser->setEnabled(!names.isEmpty());
    m_search->setEnabled(!names.isEmpty());
}

/// An edit renumbers rules, so they are kept by name.
Subject DiagramsPanel::keptRule(const Parser* before) const {
    const auto numberNow = [&](uint32_t rule) {
        return m_choices.stringList().indexOf(
            toQString(before->compilation().grammar.rules[RuleId{rule}].name));
    };
    if (before == nullptr || numberNow(m_visited.back().number) < 0) {
        return {indexOf(*m_parser->compilation().grammar.start)};
    }
    Subject subject = m_visited.back();
    subject.number = numberNow(subject.number);
    std::ranges::transform(subject.expanded, subject.expanded.begin(), numberNow);
    std::erase(subject.expanded, UINT32_MAX);
    return subject;
}

/// A state is kept by the text that leads to it.
Subject DiagramsPanel::keptState(const Parser* before) const {
    const DfaNetwork states(m_parser->compilation());
    if (before == nullptr) {
        return {states.startOf(mode())};
    }
    if (before->compilation().dfa->next == m_parser->compilation().dfa->next) {
        return m_visited.back();
    }
    return {states.stateAfter(DfaNetwork(before->compilation()).textAlong(m_path->path()), mode())};
}

void DiagramsPanel::refresh() {
    if (m_parser != session().parser() || m_listsModes != (kind() == Kind::Lexer)) {
        listChoices();
    }
    m_back->setEnabled(m_visited.size() > 1);
    if (m_visited.empty()) {
        m_targets.clear();
        m_view->setMessage(m_parser ? tr("This grammar has no lexer of its own.")
                                    : tr("Diagrams appear here once the grammar can run."));
        return;
    }
    if (!m_listsModes) {
        m_chooser->setCurrentIndex(static_cast<int>(m_visited.back().number));
    }
    job().start([this, parser = m_parser, subject = m_visited.back(), wanted = kind(), room = m_view->room(),
                 mode = mode()](const Cancellation&) {
        const Grammar& grammar = parser->compilation().grammar;
        const RuleNetwork rules(grammar);
        Picture picture;
        if (wanted == Kind::Lexer) {
            const DfaNetwork states(parser->compilation());
            picture = pictureOf(states, states.startOf(mode), subject, room);
        } else if (wanted == Kind::Dependencies) {
            picture = pictureOf(rules, indexOf(*grammar.start), subject, room);
        } else {
            picture = {railroadDiagram(grammar, subject, room),
                       shortestPath(rules, indexOf(*grammar.start), subject.number)};
        }
        return [this, picture = std::move(picture)] {
            m_targets = picture.linked.targets;
            m_path->setPath(picture.path);
            const uint32_t shape = selectedShape().value_or(0);
            m_view->replaceDiagram(picture.linked.diagram, shape);
            m_view->setEmphasis({.selected = shape});
            if (!std::exchange(m_isSamePlace, true)) {
                m_view->frame(shape);
            }
        };
    });
}

/// The newest expansion, or in a railroad the first box within the selected text.
std::optional<uint32_t> DiagramsPanel::selectedShape() const {
    const std::vector<Span>& spans = session().selector().selectionFor(m_parser.get()).grammar;
    const std::vector<uint32_t>& expanded = m_visited.back().expanded;
    const auto found = std::ranges::find_if(m_targets, [&](const LinkedDiagram::Target& one) {
        return kind() == Kind::Railroad
                   ? one.span && !spans.empty() && encloses(spans.front(), *one.span)
                   : one.subject && !expanded.empty() && one.subject->number == expanded.back();
    });
    return found == m_targets.end() ? std::nullopt
                                    : std::optional(static_cast<uint32_t>(found - m_targets.begin()));
}

void DiagramsPanel::followSelection() {
    const Selection& selection = session().selector().selectionFor(m_parser.get());
    if (m_visited.empty()) {
        return;
    }
    if (m_listsModes) {
        if (selection.token &&
            !DfaNetwork(m_parser->compilation()).accepts(m_visited.back().number, *selection.token)) {
            goToToken(*selection.token);
        }
        return;
    }
    if (!selection.rule) {
        return;
    }
    const Rule& rule = m_parser->compilation().grammar.rules[*selection.rule];
    const Subject subject{indexOf(*selection.rule),
                          kind() == Kind::Railroad ? railroadPageOf(rule, selection.grammar.front()) : 0};
    if (subject.number != m_visited.back().number ||
        (kind() == Kind::Railroad && subject.page != m_visited.back().page)) {
        goTo(subject);
    } else if (!job().isBusy() && !m_targets.empty() && kind() == Kind::Railroad) {
        m_view->setEmphasis({.selected = selectedShape().value_or(0)});
        m_view->bringIntoSight(selectedShape().value_or(0));
    }
}

/// In the chosen mode if it has the token, or else in the first that does.
void DiagramsPanel::goToToken(TokenId token) {
    m_finding.start([this, parser = m_parser, token, chosen = mode(),
                     count = static_cast<uint32_t>(m_choices.rowCount())](
                        const Cancellation& cancellation) -> JobRunner::Delivery {
        for (uint32_t turn = 0; turn < count; ++turn) {
            cancellation.throwIfRequested();
            const uint32_t mode = (chosen + turn) % count;
            if (const std::optional<uint32_t> state =
                    DfaNetwork(parser->compilation()).stateAccepting(token, mode)) {
                return [this, parser, mode, state] {
                    if (parser == m_parser && m_listsModes) {
                        m_chooser->setCurrentIndex(static_cast<int>(mode));
                        goTo({*state});
                    }
                };
            }
        }
        return [] {};
    });
}

void DiagramsPanel::search() {
    searchWaypoints(
        this, m_listsModes ? tr("Type a state's number, a token or its text") : tr("Type a rule or a token"),
        [parser = m_parser, isLexer = m_listsModes, mode = mode()] {
            const Compilation& compilation = parser->compilation();
            return isLexer ? DfaNetwork(compilation).index(mode) : RuleNetwork(compilation.grammar).index();
        },
        [this, parser = m_parser](uint32_t number) {
            if (parser == m_parser) {
                goTo({number});
                select(m_listsModes ? DfaNetwork(parser->compilation()).spanOf(number)
                                    : RuleNetwork(parser->compilation().grammar).spanOf(number));
            }
        });
}

void DiagramsPanel::goTo(Subject subject) {
    constexpr size_t mostVisits = 100;
    if (subject != m_visited.back()) {
        m_visited.push_back(std::move(subject));
        if (m_visited.size() > mostVisits) {
            m_visited.erase(m_visited.begin());
        }
        m_isSamePlace = false;
        invalidate();
    }
}

void DiagramsPanel::select(std::optional<Span> span) {
    if (span) {
        session().selector().select(this, m_parser.get(), GrammarPlace{*span});
    }
}

void DiagramsPanel::activate(uint32_t shape) {
    // The picture is then about to be replaced, and may be of another grammar.
    if (job().isBusy()) {
        return;
    }
    const LinkedDiagram::Target target = m_targets[shape];
    m_view->setEmphasis({.selected = shape});
    select(target.span);
    if (target.subject) {
        goTo(*target.subject);
    }
}

void DiagramsPanel::toggle(uint32_t shape) {
    if (!job().isBusy()) {
        pw::toggle(m_visited.back().expanded, m_targets[shape].subject->number);
        m_isSamePlace = false;
        invalidate();
    }
}

} // namespace pw
