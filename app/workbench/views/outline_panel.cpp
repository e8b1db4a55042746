#include "views/outline_panel.h"

#include "panels/line_label.h"
#include "session/playback.h"
#include "session/selector.h"
#include "session/session.h"
#include "views/outline_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace pw {

OutlinePanel::OutlinePanel(Session& session, const Playback& playback)
    : ViewPanel(tr("Tree Outline"), session), m_playback(playback), m_kind(new QComboBox),
      m_showsReadings(new QCheckBox(tr("Readings side by side"))),
      m_message(new LineLabel(u"outlineMessage"_qs)), m_row(new QWidget) {
    m_kind->setObjectName("outlineKind");
    m_kind->setAccessibleName(tr("Kind of tree"));
    m_kind->addItems({tr("Concrete"), tr("Shaped")});
    m_showsReadings->setObjectName("showsReadings");
    m_showsReadings->setChecked(true);
    m_message->setContentsMargins(8, 4, 8, 4);
    auto* row = new QHBoxLayout(m_row);
    row->setContentsMargins({});
    row->setSpacing(2);
    addHeading(m_kind);
    addStaleNotice(session);
    addBody(m_message, 0);
    addBody(m_row);
    addBody(m_showsReadings, 0);
    setViewCount(1);

    const auto startAfresh = [this] {
        std::ranges::for_each(m_views, &OutlineView::forgetChoices);
        invalidate();
    };
    connect(&playback, &Playback::changed, this, &OutlinePanel::invalidate);
    connect(&session.input(), &Document::wasReset, this, startAfresh);
    connect(m_kind, &QComboBox::currentIndexChanged, this, startAfresh);
    connect(m_showsReadings, &QCheckBox::toggled, this, startAfresh);
    connect(&job(), &JobRunner::failed, this, &OutlinePanel::setMessage);
}

void OutlinePanel::refresh() {
    const std::shared_ptr<const RunResults> results = m_playback.results();
    const bool isAtEnd = m_playback.isAtEnd();
    const bool isAmbiguous = results && isAtEnd && !results->run.readings.all().empty();
    m_showsReadings->setVisible(isAmbiguous);
    if (!results) {
        forget();
        setMessage(session().parser() ? tr("Parsing…")
                                      : tr("The input's tree appears here once the grammar can run."));
        return;
    }
    job().start([this, results, isAtEnd, step = m_playback.step(),
                 kind = static_cast<TreeKind>(m_kind->currentIndex()),
                 areReadings =
                     isAmbiguous && m_showsReadings->isChecked()](const Cancellation& cancellation) {
        const Parser& parser = *results->parser;
        auto outline = freedInBackground(std::make_shared<const FoldedTree>(
            areReadings ? parser.readings(results->run, kind)
                        : parser.treeAfter(results->run, step, kind, isAtEnd ? UINT32_MAX : quickTreeNodes),
            cancellation));
        return [this, results, outline, areReadings] { showOutline(results, outline, areReadings); };
    });
}

void OutlinePanel::showOutline(const std::shared_ptr<const RunResults>& results,
                               const std::shared_ptr<const FoldedTree>& outline, bool areReadings) {
    const std::span<const Tree::Node> roots = outline->tree().roots();
    setViewCount(areReadings ? std::ssize(roots) : 1);
    for (qsizetype i = 0; i < m_views.size(); ++i) {
        m_views[i]->setContents({results, outline, areReadings ? roots.subspan(i, 1) : roots,
                                 areReadings ? tr("Reading %1").arg(i + 1) : QString()});
    }
    if (areReadings) {
        setMessage(tr("A stretch of the input is ambiguous."));
    } else if (roots.empty()) {
        setMessage(tr("Nothing has been built yet."));
    } else {
        setMessage(!m_playback.isAtEnd() || !results->run.error ? QString()
                   : results->run.isRecovered
                       ? tr("The input has errors: this is its tree once they are got past.")
                       : tr("The input has an error: these are the pieces built."));
    }
    followSelection();
}

void OutlinePanel::forget() {
    setViewCount(1);
    m_views.front()->setContents({});
}

void OutlinePanel::followSelection() {
    for (OutlineView* view : std::as_const(m_views)) {
        const RunResults* results = view->outline().contents().results.get();
        const Selection& selection =
            session().selector().selectionFor(results != nullptr ? results->parser.get() : nullptr);
        if (!selection.input.empty()) {
            view->showRow(view->outline().indexOver({selection.input.front(), selection.name}));
        }
    }
}

void OutlinePanel::setMessage(const QString& message) {
    m_message->setLine(message);
    m_message->setVisible(!message.isEmpty());
}

void OutlinePanel::setViewCount(qsizetype count) {
    while (m_views.size() > count) {
        delete m_views.takeLast();
    }
    while (m_views.size() < count) {
        auto* view = new OutlineView;
        m_views << view;
        m_row->layout()->addWidget(view);
        connect(view, &OutlineView::chosen, this, [this, view](const QModelIndex& index) {
            const RunResults& results = *view->outline().contents().results;
            if (results.source == session().input().snapshot()) {
                session().selector().select(this, results.parser.get(), view->outline().placeOf(index));
            }
        });
    }
}

} // namespace pw
