#include "views/outline_panel.h"

#include "look/text_look.h"
#include "panels/line_label.h"
#include "session/session.h"
#include "views/outline_model.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTreeView>

#include <deque>

namespace pw {
namespace {

class OutlineView : public QTreeView {
public:
    /// Opens the nearest rows first, up to a few screens of them.
    void expandSome(const QModelIndex& top) {
        constexpr int rowBudget = 150;
        // With a layout pending, each expansion is only noted.
        scheduleDelayedItemsLayout();
        int rows = 0;
        for (std::deque<QModelIndex> waiting{top}; !waiting.empty() && rows < rowBudget;
             waiting.pop_front()) {
            const QModelIndex parent = waiting.front();
            expand(parent);
            for (int row = 0; row < model()->rowCount(parent); ++row, ++rows) {
                waiting.push_back(model()->index(row, 0, parent));
            }
        }
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        // Qt's own would open a million rows.
        if (event->key() == Qt::Key_Asterisk) {
            expandSome(currentIndex());
        } else {
            QTreeView::keyPressEvent(event);
        }
    }
};

} // namespace

OutlinePanel::OutlinePanel(Session& session)
    : ViewPanel(tr("Tree Outline"), session), m_kind(new QComboBox),
      m_showsReadings(new QCheckBox(tr("Readings side by side"))),
      m_message(new LineLabel(u"outlineMessage"_qs)), m_outlines(new QWidget) {
    m_kind->setObjectName("outlineKind");
    m_kind->setAccessibleName(tr("Kind of tree"));
    m_kind->addItems({tr("Concrete"), tr("Shaped")});
    m_showsReadings->setObjectName("showsReadings");
    m_showsReadings->setChecked(true);
    m_message->setContentsMargins(8, 4, 8, 4);
    auto* row = new QHBoxLayout(m_outlines);
    row->setContentsMargins({});
    row->setSpacing(2);
    addHeading(m_kind);
    addStaleNotice(session);
    addBody(m_message, 0);
    addBody(m_outlines);
    addBody(m_showsReadings, 0);

    connect(&session, &Session::resultsChanged, this, &OutlinePanel::invalidate);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &OutlinePanel::invalidate);
    connect(m_showsReadings, &QCheckBox::toggled, this, &OutlinePanel::invalidate);
    connect(&job(), &JobRunner::failed, this, &OutlinePanel::clear);
}

void OutlinePanel::refresh() {
    const std::shared_ptr<const RunResults> results = session().results();
    const bool isAmbiguous = results && !results->run.readings.all().empty();
    m_showsReadings->setVisible(isAmbiguous);
    if (!results) {
        clear(tr("The input's tree appears here once the grammar can run."));
        return;
    }
    job().start([this, results, kind = static_cast<TreeKind>(m_kind->currentIndex()),
                 showsReadings = isAmbiguous && m_showsReadings->isChecked()](const Cancellation&) {
        const Parser& parser = *results->parser;
        auto tree = freedInBackground(std::make_shared<const Tree>(
            showsReadings ? parser.readings(results->run, kind) : parser.tree(results->run, kind)));
        return [this, results, tree, showsReadings] {
            if (!showsReadings) {
                clear(results->run.error ? tr("The input has an error: these are the pieces built.")
                                         : QString());
                addOutline(results, tree, tree->roots(), {});
                return;
            }
            clear(tr("A stretch of the input is ambiguous."));
            for (size_t i = 0; i < tree->roots().size(); ++i) {
                addOutline(results, tree, tree->roots().subspan(i, 1), tr("Reading %1").arg(i + 1));
            }
        };
    });
}

void OutlinePanel::clear(const QString& message) {
    qDeleteAll(m_outlines->findChildren<QTreeView*>());
    m_message->setLine(message);
    m_message->setVisible(!message.isEmpty());
}

void OutlinePanel::addOutline(const std::shared_ptr<const RunResults>& results,
                              const std::shared_ptr<const Tree>& tree, std::span<const Tree::Node> roots,
                              const QString& heading) {
    constexpr int indentation = 14;
    auto* view = new OutlineView;
    auto* model = new OutlineModel(results, tree, roots, heading);
    model->setParent(view);
    view->setObjectName("treeOutline");
    view->setAccessibleName(heading.isEmpty() ? windowTitle() : heading);
    view->setModel(model);
    view->setFont(codeFont());
    view->setFrameShape(QFrame::NoFrame);
    view->setUniformRowHeights(true);
    view->setIndentation(indentation);
    view->setHeaderHidden(heading.isEmpty());
    // A deep row is reached by scrolling sideways.
    view->header()->setStretchLastSection(false);
    view->header()->setResizeContentsPrecision(OutlineModel::mostRows);
    view->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view->expandSome({});
    m_outlines->layout()->addWidget(view);
    connect(view->selectionModel(), &QItemSelectionModel::currentChanged, model,
            [this, model, results](const QModelIndex& index) {
                if (index.isValid() && results == session().results()) {
                    emit session().inputSelected(model -> spanAt(index));
                }
            });
}

} // namespace pw
