#pragma once

#include "diagram/automaton_diagram.h"
#include "panels/panel.h"
#include "panels/state_model.h"
#include "session/job_runner.h"

class QComboBox;
class QSpinBox;
class QStackedWidget;

namespace pw {

class Playback;
class ProgramView;

/// The LR automaton: around one state, whole if it is small, or one state as a list.
/// For a top-down parser, its program.
class AutomatonPanel : public Panel {
    Q_OBJECT

public:
    enum class Mode : uint8_t { Nearby, Whole, List };

    AutomatonPanel(Session& session, const Playback& playback);

    DiagramView& view() const;
    StateId selectedState() const { return m_focus.state; }
    bool isBusy() const override;

    /// A state, or an instruction of a top-down program.
    void select(StateId state);
    /// Lets the user type a state's number.
    void askForState();
    void goToNextConflict();

private:
    Mode mode() const;
    bool isTopDown() const;
    void adoptParser();
    void showMessage();
    void setFocusedState(StateFocus focus);
    void refresh();
    void layOutGraph();
    std::optional<uint32_t> shapeOf(StateId state) const;
    void emphasise();
    void activateRow(const QModelIndex& index);

    Session& m_session;
    const Playback& m_playback;
    /// Null unless it is an LR parser.
    std::shared_ptr<const Parser> m_parser;
    StateFocus m_focus;
    /// For each shape in the view.
    std::vector<StateFocus> m_places;
    /// Whether the view holds all of `m_parser`'s automaton.
    bool m_showsWhole = false;
    StateModel m_stateModel;

    QSpinBox* m_number;
    QComboBox* m_mode;
    QToolButton* m_nextConflict;
    DiagramView* m_view;
    ProgramView* m_program;
    QTreeView* m_list;
    QStackedWidget* m_pages;
    JobRunner m_layout;
};

} // namespace pw
