#pragma once

#include "base/ids.h"
#include "diagram/program_diagram.h"
#include "graphs/diagram_view.h"
#include "session/job_runner.h"

class QComboBox;

namespace pw {

class Parser;
class PathBar;
class Playback;
class Session;

/// The flow graph of one rule of a top-down program. It follows the playback.
class ProgramView : public DiagramView {
    Q_OBJECT

public:
    ProgramView(Session& session, const Playback& playback);

    /// The chooser of the rule, for the owner to place.
    QComboBox* chooser() const { return m_chooser; }
    /// The rules through which the start calls this one, for the owner to place.
    PathBar* pathBar() const { return m_path; }
    bool isBusy() const { return m_layout.isBusy(); }

    void goToNextConflict();

private:
    const Program& program() const;
    void adoptParser();
    /// Shows the rule that an instruction is part of.
    void showInstruction(uint32_t instruction);
    void showRule(RuleId rule);
    void show(ProgramFocus focus, std::optional<uint32_t> wanted = {});
    void draw(ProgramFocus focus, std::optional<uint32_t> wanted, bool isSamePlace);
    void followSelection();
    void followPlayback();
    std::optional<uint32_t> shapeOf(std::optional<uint32_t> instruction) const;
    void emphasise();
    void activate(uint32_t shape);
    void toggle(uint32_t shape);

    Session& m_session;
    const Playback& m_playback;
    /// Null unless it is top-down.
    std::shared_ptr<const Parser> m_parser;
    ProgramFocus m_focus;
    std::optional<uint32_t> m_selected;
    size_t m_nextConflict = 0;
    /// For each shape in the view. Empty while it is of another focus.
    std::vector<ProgramGraph::Place> m_places;
    QComboBox* m_chooser;
    PathBar* m_path;
    JobRunner m_layout;
};

} // namespace pw
