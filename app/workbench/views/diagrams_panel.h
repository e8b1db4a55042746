#pragma once

#include "diagram/linked_diagram.h"
#include "views/view_panel.h"

#include <QStringListModel>

class QComboBox;

namespace pw {

class Parser;

/// A rule as a railroad or among its dependencies, or a state of the lexer among its neighbours.
class DiagramsPanel : public ViewPanel {
    Q_OBJECT

public:
    explicit DiagramsPanel(Session& session);

protected:
    void refresh() override;

private:
    enum class Kind : uint8_t { Railroad, Dependencies, Lexer };

    Kind kind() const;
    void listChoices();
    void goTo(Subject subject);
    void activate(uint32_t shape);

    /// What the choices and the path were made for.
    std::shared_ptr<const Parser> m_parser;
    bool m_listsModes = false;
    /// The subjects visited. The last is shown.
    std::vector<Subject> m_path;
    std::vector<LinkedDiagram::Target> m_targets;
    QStringListModel m_choices;
    QComboBox* m_kind;
    QComboBox* m_chooser;
    QToolButton* m_back;
    DiagramView* m_view;
};

} // namespace pw
