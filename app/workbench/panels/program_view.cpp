#include "panels/program_view.h"

#include "diagram/dependency_diagram.h"
#include "diagram/layout.h"
#include "graphs/path_bar.h"
#include "run/step_places.h"
#include "session/playback.h"
#include "session/selector.h"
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

/// The matches, calls and decisions of the rule with a name.
std::vector<uint32_t> statesIn(const Compilation& compilation, const std::string& rule) {
    const Program& program = compilation.topDown->program;
    std::vector<uint32_t> states;
    for (uint32_t number = 0; number < program.instructions.size(); ++number) {
        const Instruction& one = program.instructions[number];
        if (one.routine != Program::noRoutine && isState(one) &&
            compilation.grammar.rules[program.routines[one.routine].rule].name == rule) {
            states.push_back(number);
        }
    }
    return states;
}

/// The instruction at the same position in the same rule, after an edit.
std::optional<uint32_t> counterpart(const Compilation& before, std::optional<uint32_t> instruction,
                                    const Compilation& after) {
    const Program& program = before.topDown->program;
    if (!instruction || !hasState(before, *instruction)) {
        return std::nullopt;
    }
    const std::string& rule =
        before.grammar.rules[program.routines[program.instructions[*instruction].routine].rule].name;
    const std::vector<uint32_t> old = statesIn(before, rule);
    const std::vector<uint32_t> states = statesIn(after, rule);
    const auto position = static_cast<size_t>(std::ranges::find(old, *instruction) - old.begin());
    return position < states.size() ? std::optional(states[position]) : std::nullopt;
}

} // namespace

ProgramView::ProgramView(Session& session, const Playback& playback)
    : DiagramView(tr("Flow graph of a rule")), m_session(session), m_playback(playback),
      m_chooser(new QComboBox), m_path(new PathBar("rulePath")), m_layout(layoutThread()) {
    m_chooser->setObjectName("programRule");
    m_chooser->setAccessibleName(tr("Go to rule"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_chooser->setMinimumContentsLength(18);
    connect(m_chooser, &QComboBox::activated, this, [this](int index) { show({uint32_t(index)}); });
    connect(this, &DiagramView::shapeActivated, this, &ProgramView::activate);
    connect(this, &DiagramView::shapeToggled, this, &ProgramView::toggle);
    connect(m_path, &PathBar::chosen, this, [this](uint32_t rule) { showRule(RuleId{rule}); });
    connect(&session.selector(), &Selector::changed, this, &ProgramView::followSelection);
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

void ProgramView::showRule(RuleId rule) {
    const auto found = std::ranges::find(program().routines, rule, &Routine::rule);
    if (found != program().routines.end()) {
        m_selected.reset();
        show({static_cast<uint32_t>(found - program().routines.begin())});
    }
}

void ProgramView::followSelection() {
    const Selector& selector = m_session.selector();
    const Selection& selection = selector.selectionFor(m_parser.get());
    if (selector.isStep() || selector.isFrom(this)) {
        return;
    }
    if (!selection.states.empty() &&
        program().instructions[selection.states.front()].routine != Program::noRoutine) {
        showInstruction(selection.states.front());
    } else if (selection.rule) {
        showRule(*selection.rule);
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
    const std::shared_ptr<const Parser> before =
        std::exchange(m_parser, parser && parser->compilation().topDown ? parser : nullptr);
    const QString shownRule = m_chooser->currentText();
    m_layout.cancel();
    m_places.clear();
    m_path->setPath({});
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
    ProgramFocus focus{static_cast<uint32_t>(std::max<qsizetype>(names.indexOf(shownRule), 0))};
    const bool isSamePlace = before && names.contains(shownRule);
    const auto kept = [&](std::optional<uint32_t> instruction) {
        return isSamePlace ? counterpart(before->compilation(), instruction, m_parser->compilation())
                           : std::nullopt;
    };
    m_selected = kept(m_selected);
    focus.from = kept(m_focus.from);
    focus.skipped = focus.from ? m_focus.skipped : 0;
    for (const uint32_t call : m_focus.expanded) {
        focus.expanded.push_back(kept(call).value_or(Program::fail));
    }
    draw(std::move(focus), m_selected, isSamePlace);
}

void ProgramView::show(ProgramFocus focus, std::optional<uint32_t> wanted) {
    const bool isShown =
        wanted ? focus.routine == m_focus.routine && shapeOf(wanted) : focus == m_focus && !m_places.empty();
    if (isShown) {
        bringIntoSight(shapeOf(wanted).value_or(0));
        emphasise();
    } else {
        draw(std::move(focus), wanted, false);
    }
}

void ProgramView::draw(ProgramFocus focus, std::optional<uint32_t> wanted, bool isSamePlace) {
    m_focus = std::move(focus);
    m_chooser->setCurrentIndex(static_cast<int>(m_focus.routine));
    m_places.clear();
    m_layout.start(
        [this, parser = m_parser, focus = m_focus, wanted, isSamePlace](const Cancellation&) mutable {
            ProgramGraph graph = programGraph(parser->compilation(), focus);
            if (wanted && hasState(parser->compilation(), *wanted) &&
                std::ranges::count(graph.places, wanted, &ProgramGraph::Place::instruction) == 0) {
                focus = {parser->compilation().topDown->program.instructions[*wanted].routine, wanted};
                graph = programGraph(parser->compilation(), focus);
            }
            const Compilation& compilation = parser->compilation();
            return [this, focus, wanted, isSamePlace, places = graph.places, diagram = layOut(graph.graph),
                    path = shortestPath(RuleNetwork(compilation.grammar), indexOf(*compilation.grammar.start),
                                        indexOf(compilation.topDown->program.routines[focus.routine].rule))] {
                m_path->setPath(path);
                m_focus = focus;
                m_places = places;
                replaceDiagram(diagram, shapeOf(wanted).value_or(0));
                if (!isSamePlace) {
                    frame(shapeOf(wanted).value_or(0));
                }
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
    place.opened ? show(*place.opened) : emphasise();
    if (const uint32_t instruction = place.instruction.value_or(ruleEnd); instruction != ruleEnd) {
        m_session.selector().select(this, m_parser.get(), MachinePlace{instruction});
    }
}

void ProgramView::toggle(uint32_t shape) {
    if (shape < m_places.size()) {
        ProgramFocus focus = m_focus;
        pw::toggle(focus.expanded, *m_places[shape].instruction);
        draw(std::move(focus), m_places[shape].instruction, false);
    }
}

} // namespace pw
