#include "panels/program_view.h"

#include "diagram/layout.h"
#include "session/playback.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QComboBox>

namespace pw {
namespace {

struct RunPlace {
    uint32_t routine;
    /// Absent at the routine's start.
    std::optional<uint32_t> instruction;
};

RunPlace placeAfter(const Program& program, const Timeline& timeline, uint32_t index) {
    const Step& step = timeline[timeline.actionAtOrBefore(index)];
    const uint32_t number = step.kind == Step::Kind::Start ? program.start : indexOf(step.state);
    const Instruction& instruction = program.instructions[number];
    if (step.kind == Step::Kind::Enter || instruction.routine == Program::noRoutine) {
        return {instruction.isCall() ? instruction.operand : 0};
    }
    const bool declines =
        step.kind == Step::Kind::Decide && instruction.operation == Instruction::Operation::Bind;
    return {instruction.routine, shownInstruction(program, declines ? instruction.operand : number)};
}

} // namespace

ProgramView::ProgramView(Session& session, const Playback& playback)
    : DiagramView(tr("Flow graph of a rule")), m_session(session), m_playback(playback),
      m_chooser(new QComboBox), m_layout(layoutThread()) {
    m_chooser->setObjectName("programRule");
    m_chooser->setAccessibleName(tr("Go to rule"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_chooser->setMinimumContentsLength(18);
    connect(m_chooser, &QComboBox::activated, this, [this](int index) { show({uint32_t(index)}); });
    connect(this, &DiagramView::shapeActivated, this, &ProgramView::activate);
    connect(&m_layout, &JobRunner::failed, this, &DiagramView::setMessage);
    connect(&session, &Session::parserChanged, this, &ProgramView::adoptParser);
    connect(&playback, &Playback::changed, this, &ProgramView::emphasise);
    connect(&playback, &Playback::moved, this, &ProgramView::followPlayback);
}

const Program& ProgramView::program() const {
    return m_parser->compilation().topDown->program;
}

void ProgramView::showInstruction(uint32_t instruction) {
    if (m_parser && program().instructions[instruction].routine != Program::noRoutine) {
        m_selected = shownInstruction(program(), instruction);
        show({program().instructions[instruction].routine}, m_selected);
    }
}

void ProgramView::goToNextConflict() {
    if (m_parser && !program().conflicts.empty()) {
        const LlConflict& conflict = program().conflicts[m_nextConflict++ % program().conflicts.size()];
        showInstruction(program().decisions[program().branches[conflict.branches[0]].decision].instruction);
    }
}

void ProgramView::adoptParser() {
    const std::shared_ptr<const Parser>& parser = m_session.parser();
    m_parser = parser && parser->compilation().topDown ? parser : nullptr;
    const QString shownRule = m_chooser->currentText();
    m_layout.cancel();
    m_places.clear();
    m_selected.reset();
    m_chooser->clear();
    if (!m_parser) {
        setMessage({});
        return;
    }
    QStringList names;
    for (const Routine& routine : program().routines) {
        names << toQString(m_parser->compilation().grammar.rules[routine.rule].name);
    }
    m_chooser->addItems(names);
    show({static_cast<uint32_t>(std::max<qsizetype>(names.indexOf(shownRule), 0))});
}

void ProgramView::show(ProgramFocus focus, std::optional<uint32_t> wanted) {
    const bool isShown =
        wanted ? focus.routine == m_focus.routine && shapeOf(wanted) : focus == m_focus && !m_places.empty();
    if (isShown) {
        frame(shapeOf(wanted).value_or(0));
        emphasise();
        return;
    }
    m_chooser->setCurrentIndex(static_cast<int>(focus.routine));
    m_places.clear();
    m_layout.start([this, parser = m_parser, focus, wanted](const Cancellation&) mutable {
        ProgramGraph graph = programGraph(parser->compilation(), focus);
        if (wanted && std::ranges::count(graph.places, wanted, &ProgramGraph::Place::instruction) == 0) {
            focus.from = wanted;
            graph = programGraph(parser->compilation(), focus);
        }
        return [this, focus, wanted, places = graph.places, diagram = layOut(graph.graph)] {
            m_focus = focus;
            m_places = places;
            setDiagram(diagram);
            frame(shapeOf(wanted).value_or(0));
            emphasise();
        };
    });
}

void ProgramView::followPlayback() {
    if (m_playback.results()->parser == m_parser) {
        const RunPlace place = placeAfter(program(), m_playback.results()->run.timeline, m_playback.step());
        m_selected.reset();
        show({place.routine}, place.instruction);
    }
}

std::optional<uint32_t> ProgramView::shapeOf(std::optional<uint32_t> instruction) const {
    const auto found = std::ranges::find(m_places, instruction, &ProgramGraph::Place::instruction);
    return !instruction || found == m_places.end()
               ? std::nullopt
               : std::optional(static_cast<uint32_t>(found - m_places.begin()));
}

void ProgramView::emphasise() {
    if (m_places.empty()) {
        return;
    }
    Emphasis emphasis{.selected = shapeOf(m_selected)};
    if (const RunResults* results = m_playback.results().get();
        results != nullptr && results->parser == m_parser) {
        const RunPlace place = placeAfter(program(), results->run.timeline, m_playback.step());
        if (place.routine == m_focus.routine) {
            emphasis.current = place.instruction || m_focus.from ? shapeOf(place.instruction) : 0U;
        }
    }
    setEmphasis(emphasis);
}

void ProgramView::activate(uint32_t shape) {
    if (shape >= m_places.size()) {
        return;
    }
    const ProgramGraph::Place place = m_places[shape];
    m_selected = place.opened ? std::nullopt : place.instruction;
    if (place.opened) {
        show(*place.opened);
        return;
    }
    emphasise();
    if (const uint32_t instruction = place.instruction.value_or(ruleEnd); instruction != ruleEnd) {
        m_session.reveal(m_parser->compilation(), program().instructions[instruction].span);
    }
}

} // namespace pw
