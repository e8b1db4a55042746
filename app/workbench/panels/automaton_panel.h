#pragma once

#include "diagram/automaton_diagram.h"
#include "panels/panel.h"
#include "panels/state_model.h"
#include "session/job_runner.h"

class QComboBox;
class QSpinBox;
class QStackedWidget;

namespace pw {

class PathBar;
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
    StateId selectedState() const { return StateId{m_focus.number}; }
    bool isBusy() const override;

    /// An LR state, in every view.
    void select(StateId state);
    /// Lets the user type a state's number.
    void askForState();
    /// Lets the user search the states by their numbers, rules and tokens.
    void search();
    void goToNextConflict();

private:
    Mode mode() const;
    bool isTopDown() const;
    void adoptParser();
    void showMessage();
    void keepPlaceFrom(const LrAnalysis& before);
    void setFocusedState(Subject focus);
    void followSelection();
    void refresh(bool isSamePlace = false);
    void showPicture(const LinkedDiagram& picture, bool isWhole, bool isSamePlace);
    std::optional<uint32_t> shapeOf(uint32_t state) const;
    void emphasise();
    void activate(uint32_t shape);
    void toggle(uint32_t shape);
    void selectRow(const QModelIndex& index);
    void activateRow(const QModelIndex& index);

    Session& m_session;
    const Playback& m_playback;
    /// Null unless it is an LR parser.
    std::shared_ptr<const Parser> m_parser;
    Subject m_focus;
    /// For each shape in the view.
    std::vector<LinkedDiagram::Target> m_places;
    /// Whether the mode is still the panel's own guess.
    bool m_guessesMode = false;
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
    PathBar* m_path;
    JobRunner m_layout;
};

} // namespace pw
