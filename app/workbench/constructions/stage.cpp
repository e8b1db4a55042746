#include "constructions/stage.h"

#include "constructions/construction_pages.h"
#include "constructions/sheet_view.h"
#include "graphs/diagram_view.h"
#include "look/text_look.h"
#include "panels/playback_bar.h"
#include "session/session.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QShowEvent>
#include <QSplitter>
#include <QToolButton>

namespace pw {
namespace {

/// Always as high as three lines, so that nothing below it moves from step to step.
class ReasonLabel : public QLabel {
public:
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {0, (3 * fontMetrics().lineSpacing()) + 6}; }
    bool hasHeightForWidth() const override { return false; }
    int heightForWidth(int /*width*/) const override { return minimumSizeHint().height(); }
};

} // namespace

Stage::Stage(const QString& name, PlaybackBar& bar)
    : m_bar(bar), m_reason(new ReasonLabel), m_message(new QLabel), m_body(new QSplitter),
      m_sheet(new SheetView(m_player)), m_pictures(new QSplitter(Qt::Vertical)) {
    constexpr double leastReadableZoom = 0.8;
    setObjectName(name);
    for (QLabel* label : {m_reason, m_message}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setContentsMargins(8, 2, 8, 2);
    }
    m_reason->setObjectName(name + u"Reason"_qs);
    m_message->setObjectName(name + u"Message"_qs);
    m_message->setAlignment(Qt::AlignCenter);
    m_sheet->setObjectName(name + u"Sheet"_qs);
    m_sheet->setAccessibleName(tr("Table"));
    for (uint32_t picture = 0; picture < m_views.size(); ++picture) {
        m_views[picture] = new DiagramView(tr("Picture"));
        m_views[picture]->setObjectName(name + u"Picture"_qs + QString::number(picture));
        m_views[picture]->setLeastFramingZoom(leastReadableZoom);
        m_pictures->addWidget(m_views[picture]);
        connect(m_views[picture], &DiagramView::roomChanged, this,
                [this, picture] { showPicture(picture, true); });
    }
    m_body->addWidget(m_sheet);
    m_body->addWidget(m_pictures);
    m_body->setStretchFactor(1, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_reason);
    column->addWidget(m_body, 1);
    column->addWidget(m_message, 1);
    connect(&m_player, &Player::changed, this, &Stage::showStep);
    setMessage({});
}

JobRunner::Delivery Stage::prepare(const std::function<play::Construction()>& make, Start start) {
    try {
        const auto made = std::make_shared<play::Construction>(make());
        play::layOutPictures(*made);
        return [this, start, layout = SheetLayout(made->sheet),
                made = freedInBackground<play::Construction>(made)] {
            const bool wasAtEnd = m_player.position() > 0 && m_player.position() == m_player.lastPosition();
            const bool isLast = start == Start::AtLastStep || (start == Start::Stays && wasAtEnd);
            const bool isOther = !m_player.construction() || m_player.construction()->title != made->title;
            m_player.setConstruction(made, isLast                  ? made->lastStep()
                                           : start == Start::Stays ? m_player.position()
                                                                   : 0);
            m_sheet->setSheet(layout);
            m_sheet->setAccessibleName(made->title);
            arrange();
            if (isOther && isVisible()) {
                m_bar.lendTo(m_player);
            }
        };
    } catch (const play::Unplayable& unplayable) {
        return [this, unplayable] { setMessage(unplayable.reason); };
    }
}

void Stage::setMessage(const QString& message) {
    m_player.setConstruction(nullptr, 0);
    m_sheet->setSheet({});
    m_message->setText(message);
    m_bar.takeBackFrom(m_player);
    arrange();
}

QWidget* Stage::makePdfButton(Session& session) {
    auto* button = new QToolButton;
    button->setObjectName(objectName() + u"Pdf"_qs);
    button->setText(tr("PDF…"));
    button->setToolTip(tr("Save as a PDF with a page for each step"));
    button->setAutoRaise(true);
    button->setEnabled(false);
    connect(&m_player, &Player::changed, button,
            [this, button] { button->setEnabled(m_player.construction() != nullptr); });
    connect(button, &QToolButton::clicked, this, [this, &session] {
        const std::shared_ptr<const play::Construction> construction = m_player.construction();
        saveStepsAsPdf(window(), session.grammar().pathOrName(), construction->lastStep() + 1,
                       [construction](const Cancellation&) { return pagesOf(construction); });
    });
    return button;
}

void Stage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (m_player.construction() && !event->spontaneous()) {
        m_bar.lendTo(m_player);
    }
}

void Stage::hideEvent(QHideEvent* event) {
    QWidget::hideEvent(event);
    m_player.pause();
    if (!event->spontaneous()) {
        m_bar.takeBackFrom(m_player);
    }
}

void Stage::arrange() {
    const play::Construction* construction = m_player.construction().get();
    m_message->setVisible(construction == nullptr);
    m_reason->setVisible(construction != nullptr);
    m_body->setVisible(construction != nullptr);
    QList<int> heights;
    for (uint32_t index = 0; index < m_views.size(); ++index) {
        const bool exists = construction != nullptr && index < construction->pictures.size();
        const bool isDrawn = exists && construction->pictures[index].layout;
        m_views[index]->setVisible(isDrawn);
        m_views[index]->setAccessibleName(exists ? construction->pictures[index].title : tr("Picture"));
        heights << (isDrawn ? qRound(construction->pictures[index].layout->height) + height() : 0);
    }
    m_pictures->setVisible(heights != QList<int>(heights.size(), 0));
    m_pictures->setSizes(heights);
    const int sheetWidth = std::min(m_sheet->wholeWidth(), width() / 2);
    m_body->setSizes({sheetWidth, width() - sheetWidth});
    layout()->activate();
    m_sheet->showStep();
    for (uint32_t picture = 0; picture < m_views.size(); ++picture) {
        showPicture(picture, true);
    }
}

void Stage::showStep() {
    const play::Construction* construction = m_player.construction().get();
    m_reason->setText(construction != nullptr ? construction->steps[m_player.position()].reason : QString());
    m_reason->setToolTip(plainToolTip(m_reason->text()));
    m_sheet->showStep();
    for (uint32_t picture = 0; picture < m_views.size(); ++picture) {
        showPicture(picture, false);
    }
}

void Stage::showPicture(uint32_t picture, bool reframes) {
    const play::Construction* construction = m_player.construction().get();
    DiagramView& view = *m_views[picture];
    if (construction == nullptr || picture >= construction->pictures.size() ||
        !construction->pictures[picture].layout) {
        view.setDiagram({});
        return;
    }
    play::PictureFrame frame = play::frameOf(*construction, picture, m_player.position());
    const bool wasEmpty = view.diagram().shapes.empty();
    view.setDiagram(std::move(frame.diagram));
    if (reframes || wasEmpty) {
        view.diagram().shapes.empty() ? view.fit() : view.frame(frame.focus.value_or(0));
    } else if (frame.focus) {
        view.bringIntoSight(*frame.focus);
    }
}

} // namespace pw
