#pragma once

#include "diagram/tree_diagram.h"
#include "panels/panel.h"
#include "session/job_runner.h"

class QComboBox;

namespace pw {

class Playback;
struct RunResults;

/// The tree as far as the playback has built it. Of a large tree it draws a part; folded nodes lead on.
class TreePanel : public Panel {
    Q_OBJECT

public:
    TreePanel(Session& session, const Playback& playback);

    DiagramView& view() const { return *m_view; }
    bool isBusy() const override { return m_building.isBusy() || m_finding.isBusy() || m_layout.isBusy(); }

private:
    void buildTree(bool isWhole);
    void layOutTree();
    /// It may move to another part of the tree, if that is where the selection is.
    void followSelection(bool mayMove);
    /// Returns false if the node is not in the picture.
    bool emphasise(Tree::Node node);
    void showDiagram(const TreeGraph& graph, const Diagram& diagram);
    void activate(uint32_t shape);

    Session& m_session;
    const Playback& m_playback;
    /// The run that `m_tree` is from.
    std::shared_ptr<const RunResults> m_results;
    std::shared_ptr<const Tree> m_tree;
    /// The folded nodes that the user has opened, in order.
    std::vector<TreeFocus> m_path;
    /// For each shape in the view.
    std::vector<TreeGraph::Place> m_places;
    std::optional<uint32_t> m_newestShape;

    QComboBox* m_kind;
    QToolButton* m_back;
    DiagramView* m_view;
    JobRunner m_building;
    JobRunner m_finding;
    JobRunner m_layout;
};

} // namespace pw
