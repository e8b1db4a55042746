#include "editor/gutter.h"

#include "editor/code_editor.h"
#include "editor/folding.h"
#include "look/colours.h"
#include "look/icons.h"

#include <QHelpEvent>
#include <QPainter>
#include <QTextBlock>
#include <QToolTip>

namespace pw {
namespace {

constexpr int padding = 3;

/// With the lines that are folded into it.
int endOf(QTextBlock line) {
    while (line.next().isValid() && !line.next().isVisible()) {
        line = line.next();
    }
    return line.position() + line.length() - 1;
}

} // namespace

Gutter::Gutter(CodeEditor& editor) : QWidget(&editor), m_editor(editor) {
    setObjectName("gutter");
}

QSize Gutter::sizeHint() const {
    const QString widest = QString::number(std::max(m_editor.blockCount(), 99));
    return {(2 * cell()) + fontMetrics().horizontalAdvance(widest) + (2 * padding), 0};
}

bool Gutter::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto& help = *dynamic_cast<QHelpEvent*>(event);
    const QTextBlock line = lineAt(help.y());
    QToolTip::showText(help.globalPos(), m_editor.problemTip(line.position(), endOf(line)), this);
    return true;
}

void Gutter::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setClipRect(0, 0, width(), m_editor.viewport()->height());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [line, top] : m_editor.linesInSight()) {
        paintLine(painter, line, top);
    }
}

void Gutter::mousePressEvent(QMouseEvent* event) {
    const QTextBlock line = lineAt(event->pos().y());
    if (event->pos().x() < width() - cell()) {
        m_editor.setTextCursor(QTextCursor(line));
    } else if (isFolded(line)) {
        unfold(line);
    } else {
        m_editor.foldLine(line);
    }
}

QTextBlock Gutter::lineAt(int y) const {
    return m_editor.cursorForPosition({0, y}).block();
}

void Gutter::paintLine(QPainter& painter, const QTextBlock& line, int top) const {
    const Colours colours = coloursOf(palette());
    painter.setPen(line == m_editor.textCursor().block() ? colours.text : colours.muted);
    painter.drawText(QRect(0, top, width() - cell(), cell()), Qt::AlignRight,
                     QString::number(line.blockNumber() + 1));
    if (const std::optional<Mark::Kind> worst = m_editor.worstProblem(line.position(), endOf(line))) {
        severityIcon(worst == Mark::Kind::Error ? Severity::Error : Severity::Warning)
            .paint(&painter, padding, top + 1, cell() - 2, cell() - 2);
    }
    if (const bool folded = isFolded(line); folded || canFold(line)) {
        const QPointF middle(width() - (cell() / 2.0) + 1, top + (cell() / 2.0));
        const qreal arm = cell() / 4.5;
        const QPointF tip = folded ? QPointF(arm / 2, 0) : QPointF(0, arm / 2);
        const QPointF side = folded ? QPointF(0, arm) : QPointF(arm, 0);
        painter.setPen(QPen(folded ? colours.accent : colours.line, 1.4));
        painter.drawPolyline(QPolygonF({middle - tip - side, middle + tip, middle - tip + side}));
    }
}

} // namespace pw
