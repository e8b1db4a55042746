#include "panels/automaton_panel.h"

#include "diagram/layout.h"
#include "graphs/diagram_view.h"
#include "look/icons.h"
#include "panels/program_view.h"
#include "session/playback.h"
#include "session/session.h"

#include <QComboBox>
#include <QHeaderView>
#include <QSpinBox>
#include <QStackedWidget>
#include <QStandardItemModel>
#include <QToolButton>
#include <QTreeView>

namespace pw {
namespace {

/// Up to here, a whole automaton is the better first sight.
constexpr uint32_t fewStates = 14;

/// The state with the same kernel, so that the view keeps its place when an edit renumbers states.
StateId counterpart(const LrAnalysis& before, StateId state, const LrAnalysis& after) {
    const auto isAlike = [&](ItemId old, ItemId item) {
        return before.grammar.dotOf(old) == after.grammar.dotOf(item) &&
               before.grammar.itemText(old) == after.grammar.itemText(item);
    };
    const auto matches = [&](StateId candidate) {
        return std::ranges::equal(before.automaton.kernel(state), after.automaton.kernel(candidate), isAlike);
    };
    const StateId sameNumber = idAt<StateId>(std::min(indexOf(state), after.resolution.stateCount - 1));
    if (!matches(sameNumber)) {
        for (const StateId candidate : IdRange<StateId>{0, after.resolution.stateCount}) {
            if (matches(candidate)) {
                return candidate;
            }
        }
    }
    return sameNumber;
}

} // namespace

AutomatonPanel::AutomatonPanel(Session& session, const Playback& playback)
    : Panel(tr("Automaton")), m_session(session), m_playback(playback), m_number(new QSpinBox),
      m_mode(new QComboBox), m_nextConflict(addButton("warning", tr("Next Conflict"))),
      m_view(new DiagramView(tr("Automaton graph"))), m_program(new ProgramView(session, playback)),
      m_list(makeListView(&m_stateModel, tr("Items and actions"))), m_pages(new QStackedWidget),
      m_layout(layoutThread()) {
    m_number->setObjectName("stateNumber");
    m_number->setAccessibleName(tr("Go to state"));
    m_number->setToolTip(tr("Go to state"));
    m_number->setPrefix(tr("State "));
    m_number->setKeyboardTracking(false);
    m_mode->setObjectName("automatonMode");
    m_mode->setAccessibleName(tr("What the automaton view shows"));
    m_mode->addItems({tr("With its neighbours"), tr("Among all states"), tr("As a list")});
    m_nextConflict->setIcon(severityIcon(Severity::Warning));
    m_nextConflict->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_list->setObjectName("stateList");
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_pages->addWidget(m_view);
    m_pages->addWidget(m_list);
    m_pages->addWidget(m_program);
    addHeading(m_program->chooser());
    m_program->chooser()->hide();
    addHeading(m_number);
    addHeading(m_mode);
    addZoomButtons(m_pages);
    addStaleNotice(session);
    addBody(m_pages);

    connect(addCommand(Menu::Go, "goToState", tr("Go to &State"), Qt::CTRL | Qt::Key_G), &QAction::triggered,
            this, &AutomatonPanel::askForState);
    connect(addCommand(Menu::Go, "nextConflict", tr("Next &Conflict"), Qt::Key_F4), &QAction::triggered, this,
            &AutomatonPanel::goToNextConflict);
    connect(m_number, &QSpinBox::valueChanged, this, [this](int number) { select(idAt<StateId>(number)); });
    connect(m_mode, &QComboBox::currentIndexChanged, this, &AutomatonPanel::refresh);
    connect(m_nextConflict, &QToolButton::clicked, this, &AutomatonPanel::goToNextConflict);
    connect(m_view, &DiagramView::shapeActivated, this,
            [this](uint32_t shape) { setFocusedState(m_places[shape]); });
    connect(m_list, &QTreeView::activated, this, &AutomatonPanel::activateRow);
    connect(&m_layout, &JobRunner::failed, m_view, &DiagramView::setMessage);
    connect(&session, &Session::parserChanged, this, &AutomatonPanel::adoptParser);
    connect(&session, &Session::compilationChanged, this, &AutomatonPanel::showMessage);
    connect(&playback, &Playback::changed, this, &AutomatonPanel::emphasise);
    connect(&playback, &Playback::moved, this, [this] {
        if (m_playback.results()->parser == m_parser) {
            select(m_playback.results()->run.timeline[m_playback.step()].state);
        }
    });
}

DiagramView& AutomatonPanel::view() const {
    return isTopDown() ? *m_program : *m_view;
}

bool AutomatonPanel::isBusy() const {
    return m_layout.isBusy() || m_program->isBusy();
}

bool AutomatonPanel::isTopDown() const {
    return m_session.parser() && m_session.parser()->compilation().topDown;
}

void AutomatonPanel::select(StateId state) {
    setFocusedState({state});
    if (m_playback.results() && m_playback.results()->parser == m_session.parser()) {
        m_program->showInstruction(indexOf(state));
    }
}

void AutomatonPanel::askForState() {
    present();
    if (isTopDown()) {
        m_program->chooser()->setFocus();
        return;
    }
    m_number->setFocus();
    m_number->selectAll();
}

void AutomatonPanel::goToNextConflict() {
    present();
    if (!m_parser) {
        m_program->goToNextConflict();
        return;
    }
    std::optional<StateId> next;
    for (const Conflict& conflict : lrOf(*m_parser).resolution.conflicts) {
        const bool isAhead = conflict.state > m_focus.state;
        if (conflict.isUnresolved() && (!next || (isAhead && *next <= m_focus.state))) {
            next = conflict.state;
        }
    }
    select(next.value_or(m_focus.state));
}

AutomatonPanel::Mode AutomatonPanel::mode() const {
    return static_cast<Mode>(m_mode->currentIndex());
}

void AutomatonPanel::adoptParser() {
    const std::shared_ptr<const Parser> before =
        std::exchange(m_parser, isTopDown() ? nullptr : m_session.parser());
    const QSignalBlocker numberBlocker(m_number);
    const QSignalBlocker modeBlocker(m_mode);
    m_showsWhole = false;
    m_focus = {};
    m_number->setEnabled(m_parser != nullptr);
    m_mode->setEnabled(m_parser != nullptr);
    m_number->setVisible(!isTopDown());
    m_mode->setVisible(!isTopDown());
    m_program->chooser()->setVisible(isTopDown());
    m_nextConflict->setVisible(
        isTopDown()
            ? !m_session.parser()->compilation().topDown->program.conflicts.empty()
            : m_parser && std::ranges::any_of(lrOf(*m_parser).resolution.conflicts, &Conflict::isUnresolved));
    if (m_parser) {
        const LrAnalysis& lr = lrOf(*m_parser);
        if (before) {
            m_focus.state = counterpart(lrOf(*before), idAt<StateId>(m_number->value()), lr);
        } else {
            m_mode->setCurrentIndex(int(lr.resolution.stateCount <= fewStates ? Mode::Whole : Mode::Nearby));
        }
        m_number->setMaximum(static_cast<int>(lr.resolution.stateCount) - 1);
        qobject_cast<QStandardItemModel*>(m_mode->model())
            ->item(int(Mode::Whole))
            ->setEnabled(canDrawWhole(lr));
        if (mode() == Mode::Whole && !canDrawWhole(lr)) {
            m_mode->setCurrentIndex(int(Mode::Nearby));
        }
    }
    refresh();
}

void AutomatonPanel::showMessage() {
    if (!m_session.parser()) {
        const bool isBroken = m_session.compilation() && m_session.compilation()->analysis() == nullptr;
        m_view->setMessage(isBroken ? tr("Mend the grammar's errors to see its automaton.")
                                    : tr("Analysing…"));
    }
}

void AutomatonPanel::setFocusedState(StateFocus focus) {
    // A click may come from the picture of an earlier, larger automaton.
    if (m_parser && focus != m_focus && indexOf(focus.state) < lrOf(*m_parser).resolution.stateCount) {
        m_focus = focus;
        refresh();
    }
}

void AutomatonPanel::refresh() {
    const QSignalBlocker blocker(m_number);
    m_number->setValue(static_cast<int>(indexOf(m_focus.state)));
    const bool showsList = m_parser && mode() == Mode::List;
    m_pages->setCurrentWidget(showsList ? static_cast<QWidget*>(m_list) : &view());
    setFocusProxy(m_pages->currentWidget());
    m_stateModel.setState(showsList ? m_parser : nullptr, m_focus.state);
    m_layout.cancel();
    if (mode() == Mode::Whole && m_showsWhole) {
        emphasise();
        m_view->frame(indexOf(m_focus.state));
    } else if (m_parser && !showsList) {
        layOutGraph();
    }
}

void AutomatonPanel::layOutGraph() {
    m_layout.start(
        [this, parser = m_parser, focus = m_focus, isWhole = mode() == Mode::Whole](const Cancellation&) {
            const AutomatonGraph graph =
                isWhole ? wholeAutomaton(lrOf(*parser)) : neighbourhood(lrOf(*parser), focus);
            return [this, isWhole, places = graph.places, diagram = layOut(graph.graph)] {
                m_places = places;
                m_showsWhole = isWhole;
                m_view->setDiagram(diagram);
                m_view->frame(shapeOf(m_focus.state).value_or(0));
                emphasise();
            };
        });
}

std::optional<uint32_t> AutomatonPanel::shapeOf(StateId state) const {
    const auto found = std::ranges::find(m_places, state, &StateFocus::state);
    return found == m_places.end() ? std::nullopt
                                   : std::optional(static_cast<uint32_t>(found - m_places.begin()));
}

void AutomatonPanel::emphasise() {
    DiagramView::Emphasis emphasis{.selected = shapeOf(m_focus.state)};
    if (const RunResults* results = m_playback.results().get();
        results != nullptr && results->parser == m_parser) {
        const Timeline& timeline = results->run.timeline;
        const std::vector<uint32_t> top = timeline.stackAfter(m_playback.step(), 2);
        emphasis.current = shapeOf(timeline[top.front()].state);
        if (top.size() > 1) {
            emphasis.previous = shapeOf(timeline[top.back()].state);
        }
    }
    m_view->setEmphasis(emphasis);
}

void AutomatonPanel::activateRow(const QModelIndex& index) {
    if (const std::optional<StateId> target = m_stateModel.targetAt(index.row())) {
        select(*target);
    } else if (const std::optional<Span> item = m_stateModel.spanAt(index.row());
               item && &m_parser->compilation() == m_session.compilation().get()) {
        if (const auto [document, span] = m_session.locate(*item); document != nullptr) {
            emit m_session.revealRequested(document, span);
        }
    }
}

} // namespace pw
