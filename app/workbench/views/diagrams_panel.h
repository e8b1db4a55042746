#pragma once

#include "base/ids.h"
#include "diagram/linked_diagram.h"
#include "views/view_panel.h"

#include <QStringListModel>

class QComboBox;

namespace pw {

class Parser;
class PathBar;

/// A rule as a railroad or among its dependencies, or a state of the lexer among its neighbours.
class DiagramsPanel : public ViewPanel {
    Q_OBJECT

public:
    explicit DiagramsPanel(Session& session);

    bool isBusy() const override;

protected:
    void refresh() override;
    void followSelection() override;

private:
    enum class Kind : uint8_t { Railroad, Dependencies, Lexer };

    Kind kind() const;
    uint32_t mode() const;
    void listChoices();
    Subject keptRule(const Parser* before) const;
    Subject keptState(const Parser* before) const;
    void goToToken(TokenId token);
    void search();
    void goTo(Subject subject);
    void select(std::optional<Span> span);
    std::optional<uint32_t> selectedShape() const;
    void activate(uint32_t shape);
    void toggle(uint32_t shape);

    /// What the choices and the path were made for.
    std::shared_ptr<const Parser> m_parser;
    bool m_listsModes = false;
    /// The subjects visited. The last is shown.
    std::vector<Subject> m_visited;
    /// Whether the next picture is of the place that the view shows now.
    bool m_isSamePlace = false;
    std::vector<LinkedDiagram::Target> m_targets;
    QStringListModel m_choices;
    QComboBox* m_kind;
    QComboBox* m_chooser;
    QToolButton* m_back;
    QToolButton* m_search;
    DiagramView* m_view;
    PathBar* m_path;
    JobRunner m_finding;
};

} // namespace pw
