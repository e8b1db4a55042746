#include "panels/automaton_panel.h"

#include "graphs/diagram_view.h"
#include "graphs/path_bar.h"
#include "graphs/waypoint_search.h"
#include "look/icons.h"
#include "panels/program_view.h"
#include "session/playback.h"
#include "session/selector.h"
#include "session/session.h"
#include "teach/textbook_view.h"

#include <QComboBox>
#include <QHeaderView>
#include <QSpinBox>
#include <QStackedWidget>
#include <QStandardItemModel>
#include <QToolButton>
#include <QTreeView>

namespace pw {
namespace {

/// Up to here, a whole automaton is the better first sight, if it fits the view.
constexpr uint32_t fewStates = 20;

/// The first after a state, or else the first of all.
std::optional<StateId> nextConflict(const LrAnalysis& lr, std::optional<StateId> after) {
    std::optional<StateId> next;
    for (const Conflict& conflict : lr.resolution.conflicts) {
        if (conflict.isUnresolved() && (!next || (conflict.state > after && *next <= after))) {
            next = conflict.state;
        }
    }
    return next;
}

} // namespace

AutomatonPanel::AutomatonPanel(Session& session, const Playback& playback)
    : Panel(tr("Automaton")), m_session(session), m_playback(playback), m_number(new QSpinBox),
      m_mode(new QComboBox), m_nextConflict(addButton("warning", tr("Next Conflict"))),
      m_view(new DiagramView(tr("Automaton graph"))), m_program(new ProgramView(session, playback)),
      m_list(makeListView(&m_stateModel, tr("Items and actions"))), m_pages(new QStackedWidget),
      m_path(new PathBar("statePath")), m_layout(layoutThread()) {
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
    connect(addSearchButton(tr("Find a State")), &QToolButton::clicked, this, &AutomatonPanel::search);
    addZoomButtons(m_pages);
    addStaleNotice(session);
    addBody(m_pages);
    addBody(m_path, 0);
    addBody(m_program->pathBar(), 0);
    m_program->pathBar()->hide();

    connect(addCommand(Menu::Go, "goToState", tr("Go to &State"), Qt::CTRL | Qt::Key_G), &QAction::triggered,
            this, &AutomatonPanel::askForState);
    connect(addCommand(Menu::Go, "findState", tr("&Find a State…"), Qt::CTRL | Qt::SHIFT | Qt::Key_G),
            &QAction::triggered, this, &AutomatonPanel::search);
    connect(addCommand(Menu::Go, "nextConflict", tr("Next &Conflict"), Qt::Key_F4), &QAction::triggered, this,
            &AutomatonPanel::goToNextConflict);
    connect(m_number, &QSpinBox::valueChanged, this, [this](int number) { select(idAt<StateId>(number)); });
    connect(m_mode, &QComboBox::currentIndexChanged, this, [this] {
        m_guessesMode = false;
        refresh();
    });
    connect(m_nextConflict, &QToolButton::clicked, this, &AutomatonPanel::goToNextConflict);
    connect(m_view, &DiagramView::shapeActivated, this, &AutomatonPanel::activate);
    connect(m_view, &DiagramView::shapeToggled, this, &AutomatonPanel::toggle);
    connect(m_view, &DiagramView::roomChanged, this, [this] {
        if (mode() == Mode::Nearby) {
            refresh(true);
        }
    });
    connect(m_path, &PathBar::chosen, this, [this](uint32_t state) { select(StateId{state}); });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &AutomatonPanel::selectRow);
    connect(&session.selector(), &Selector::changed, this, &AutomatonPanel::followSelection);
    connect(m_list, &QTreeView::activated, this, &AutomatonPanel::activateRow);
    connect(&m_layout, &JobRunner::failed, m_view, &DiagramView::setMessage);
    connect(&session, &Session::parserChanged, this, &AutomatonPanel::adoptParser);
    connect(&session, &Session::compilationChanged, this, &AutomatonPanel::showMessage);
    connect(&playback, &Playback::changed, this, &AutomatonPanel::emphasise);
    connect(&playback, &Playback::moved, this, [this] {
        if (m_playback.results()->parser == m_parser) {
            setFocusedState({indexOf(m_playback.results()->run.timeline[m_playback.step()].state)});
        }
    });
}

DiagramView& AutomatonPanel::view() const {
    return isTopDown() ? *m_program : *m_view;
}

bool AutomatonPanel::isBusy() const {
    return m_layout.isBusy() || m_view->isResizing() || m_program->isBusy();
}

bool AutomatonPanel::isTopDown() const {
    return m_session.parser() && m_session.parser()->compilation().topDown;
}

void AutomatonPanel::select(StateId state) {
    setFocusedState({indexOf(state)});
    m_session.selector().select(this, m_parser.get(), MachinePlace{m_focus.number});
}

void AutomatonPanel::search() {
    present();
    const std::shared_ptr<const Parser> parser = m_session.parser();
    if (!parser) {
        return;
    }
    searchWaypoints(
        this, tr("Type a state's number, a rule or a token"),
        [parser] {
            return parser->compilation().lr ? StateNetwork(lrOf(*parser)).index()
                                            : programIndex(parser->compilation());
        },
        [this, parser](uint32_t state) {
            m_session.selector().select(nullptr, parser.get(), MachinePlace{state});
        });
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
    select(nextConflict(lrOf(*m_parser), selectedState()).value_or(selectedState()));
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
    m_path->setVisible(!isTopDown());
    m_program->pathBar()->setVisible(isTopDown());
    m_number->setEnabled(m_parser != nullptr);
    m_mode->setEnabled(m_parser != nullptr);
    m_number->setVisible(!isTopDown());
    m_mode->setVisible(!isTopDown());
    m_program->chooser()->setVisible(isTopDown());
    m_nextConflict->setVisible(m_session.parser() && m_session.parser()->compilation().hasConflicts());
    if (m_parser) {
        const LrAnalysis& lr = lrOf(*m_parser);
        if (before) {
            keepPlaceFrom(lrOf(*before));
        } else {
            m_focus = {indexOf(nextConflict(lr, std::nullopt).value_or(initialState))};
            m_guessesMode = true;
            m_mode->setCurrentIndex(int(lr.resolution.stateCount <= fewStates ? Mode::Whole : Mode::Nearby));
        }
        m_number->setMaximum(static_cast<int>(TextbookView(lr).stateCount()) - 1);
        qobject_cast<QStandardItemModel*>(m_mode->model())
            ->item(int(Mode::Whole))
            ->setEnabled(StateNetwork(lr).canDrawWhole());
        if (mode() == Mode::Whole && !StateNetwork(lr).canDrawWhole()) {
            m_mode->setCurrentIndex(int(Mode::Nearby));
        }
    }
    m_path->setPath({});
    refresh(before != nullptr);
}

void AutomatonPanel::keepPlaceFrom(const LrAnalysis& before) {
    const StateNetwork states(lrOf(*m_parser));
    const std::vector<Waypoint>& path = m_path->path();
    const bool isPathKnown = !path.empty() && path.back().number == m_focus.number;
    m_focus.number = states.counterpart(before, m_focus.number, isPathKnown ? path : std::vector<Waypoint>());
    std::erase_if(m_focus.expanded,
                  [&](uint32_t state) { return state >= TextbookView(before).stateCount(); });
    for (uint32_t& state : m_focus.expanded) {
        state = states.counterpart(before, state, {});
    }
}

void AutomatonPanel::showMessage() {
    if (!m_session.parser()) {
        const bool isBroken = m_session.compilation() && m_session.compilation()->analysis() == nullptr;
        m_view->setMessage(isBroken ? tr("Mend the grammar's errors to see its automaton.")
                                    : tr("Analysing…"));
    }
}

void AutomatonPanel::setFocusedState(Subject focus) {
    // A click may come from the picture of an earlier, larger automaton.
    if (m_parser && focus != m_focus && focus.number < TextbookView(lrOf(*m_parser)).stateCount()) {
        m_focus = std::move(focus);
        refresh();
    }
}

/// It stays in a state that deals with the selection too.
void AutomatonPanel::followSelection() {
    const Selector& selector = m_session.selector();
    const std::vector<uint32_t>& states = selector.selectionFor(m_parser.get()).states;
    if (!selector.isStep() && !selector.isFrom(this) && !states.empty() &&
        std::ranges::count(states, m_focus.number) == 0) {
        setFocusedState({states.front()});
    }
}

void AutomatonPanel::refresh(bool isSamePlace) {
    const QSignalBlocker blocker(m_number);
    m_number->setValue(static_cast<int>(m_focus.number));
    const bool showsList = m_parser && mode() == Mode::List;
    m_pages->setCurrentWidget(showsList ? static_cast<QWidget*>(m_list) : &view());
    setFocusProxy(m_pages->currentWidget());
    m_stateModel.setState(showsList ? m_parser : nullptr, selectedState());
    // A picture that never came is no place to keep.
    isSamePlace &= !m_layout.isBusy();
    m_layout.cancel();
    if (!m_parser) {
        return;
    }
    const bool isWhole = mode() == Mode::Whole;
    if (isWhole && m_showsWhole) {
        emphasise();
        m_view->frame(m_focus.number);
    }
    m_layout.start([this, parser = m_parser, focus = m_focus, room = m_view->room(), isWhole, isSamePlace,
                    draws = !showsList && !(isWhole && m_showsWhole)](const Cancellation&) {
        const Compilation& shown = parser->compilation();
        const StateNetwork states(lrOf(*parser), !shown.grammar.hasTextbookLook ||
                                                     itemsHaveLookaheads(shown.method.algorithm));
        return [this, isWhole, isSamePlace, draws, path = shortestPath(states, 0, focus.number),
                picture = !draws    ? LinkedDiagram()
                          : isWhole ? states.whole()
                                    : neighbourhood(states, focus, room)] {
            m_path->setPath(path);
            if (draws) {
                showPicture(picture, isWhole, isSamePlace);
            }
        };
    });
}

void AutomatonPanel::showPicture(const LinkedDiagram& picture, bool isWhole, bool isSamePlace) {
    constexpr double mostOverflow = 1.25;
    if (std::exchange(m_guessesMode, false) && isWhole &&
        picture.diagram.width > m_view->room().width * mostOverflow) {
        m_mode->setCurrentIndex(int(Mode::Nearby));
        return;
    }
    m_places = picture.targets;
    m_showsWhole = isWhole;
    const uint32_t shape =
        shapeOf(isWhole || m_focus.expanded.empty() ? m_focus.number : m_focus.expanded.back()).value_or(0);
    m_view->replaceDiagram(picture.diagram, shape);
    if (!isSamePlace) {
        m_view->frame(shape);
    }
    emphasise();
}

std::optional<uint32_t> AutomatonPanel::shapeOf(uint32_t state) const {
    const auto found = std::ranges::find(
        m_places, state, [](const LinkedDiagram::Target& one) { return one.subject->number; });
    return found == m_places.end() ? std::nullopt
                                   : std::optional(static_cast<uint32_t>(found - m_places.begin()));
}

void AutomatonPanel::activate(uint32_t shape) {
    setFocusedState(*m_places[shape].subject);
    m_session.selector().select(this, m_parser.get(), MachinePlace{m_focus.number});
}

void AutomatonPanel::toggle(uint32_t shape) {
    // The picture is then about to be replaced, and may be of another automaton.
    if (!m_layout.isBusy()) {
        pw::toggle(m_focus.expanded, m_places[shape].subject->number);
        refresh();
    }
}

void AutomatonPanel::selectRow(const QModelIndex& index) {
    if (index.isValid()) {
        m_session.selector().select(this, m_parser.get(),
                                    MachinePlace{m_focus.number, m_stateModel.symbolAt(index.row()),
                                                 m_stateModel.spanAt(index.row())});
    }
}

void AutomatonPanel::emphasise() {
    DiagramView::Emphasis emphasis{.selected = shapeOf(m_focus.number)};
    if (const RunResults* results = m_playback.results().get();
        results != nullptr && results->parser == m_parser) {
        const Timeline& timeline = results->run.timeline;
        const std::vector<uint32_t> top = timeline.stackAfter(m_playback.step(), 2);
        emphasis.current = shapeOf(indexOf(timeline[top.front()].state));
        if (top.size() > 1) {
            emphasis.previous = shapeOf(indexOf(timeline[top.back()].state));
        }
    }
    m_view->setEmphasis(emphasis);
}

void AutomatonPanel::activateRow(const QModelIndex& index) {
    if (const std::optional<StateId> target = m_stateModel.targetAt(index.row())) {
        select(*target);
    } else if (const std::optional<Span> item = m_stateModel.spanAt(index.row())) {
        m_session.reveal(m_parser->compilation(), *item);
    }
}

} // namespace pw
