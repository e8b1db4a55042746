#include "panels/line_label.h"

#include "look/text_look.h"

#include <QPainter>

namespace pw {

LineLabel::LineLabel(const QString& name) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setMinimumWidth(1);
}

void LineLabel::setLine(const QString& line) {
    setText(line);
    setToolTip(plainToolTip(line));
}

void LineLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(contentsRect(), Qt::AlignVCenter | Qt::TextSingleLine,
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1));
}

} // namespace pw
