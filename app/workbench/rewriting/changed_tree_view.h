#pragma once

#include "diagram/tree_diagram.h"
#include "fold/fold.h"
#include "session/document.h"
#include "session/job_runner.h"

#include <QWidget>

class QPlainTextEdit;
class QToolButton;

namespace pw {

class DiagramView;
class LineLabel;

/// One side of a rewrite: a tree, with what the rules took out of it or put into it marked.
class ChangedTreeView : public QWidget {
    Q_OBJECT

public:
    enum class Side : uint8_t { Before, After };

    struct Contents {
        std::shared_ptr<const Tree> tree;
        Snapshot input;
        /// Of the run that the tree's numbering is from, which `keeper` keeps.
        std::span<const Firing> firings;
        std::shared_ptr<const void> keeper;
    };

    ChangedTreeView(Side side, const QString& accessibleName);

    DiagramView& view() const { return *m_view; }
    bool isBusy() const { return m_layout.isBusy(); }
    void setContents(const QString& heading, Contents contents);
    void setMessage(const QString& heading, const QString& message);

signals:
    void picked(uint32_t node, pw::Span span);

private:
    void showText(std::string_view text);
    void layOutTree();
    void activate(uint32_t shape);

    Side m_side;
    LineLabel* m_heading;
    QToolButton* m_back;
    DiagramView* m_view;
    QPlainTextEdit* m_text;
    Contents m_contents;
    /// While it is empty, the view finds the first change itself.
    std::vector<TreeFocus> m_path;
    std::vector<TreeGraph::Place> m_places;
    JobRunner m_layout;
};

} // namespace pw
