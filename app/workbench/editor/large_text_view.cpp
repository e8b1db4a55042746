#include "editor/large_text_view.h"

#include "editor/shown_text.h"
#include "look/colours.h"
#include "look/icons.h"
#include "look/text_look.h"
#include "text/qt_strings.h"
#include "text/utf8.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextLayout>

namespace pw {
namespace {

constexpr int gutterPadding = 8;

QTextLine layOutRow(QTextLayout& layout, const ShownText& shown, const QFont& font) {
    // One column each, as the wrapping assumed.
    layout.setText(QString(shown.text()).replace(QChar::ParagraphSeparator, u' ').replace(u'\t', u' '));
    layout.setFont(font);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    return line;
}

} // namespace

LargeTextView::LargeTextView() {
    setFont(codeFont());
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setCursor(Qt::IBeamCursor);
}

void LargeTextView::setText(Snapshot text) {
    m_text = std::move(text);
    m_rows.reset();
    m_layers = {};
    m_awaited.reset();
    m_anchor = m_caret = m_columns = 0;
    wrap();
    viewport()->update();
}

void LargeTextView::setMarks(MarkLayer layer, const Marks& marks) {
    m_layers[size_t(layer)] = marks;
    viewport()->update();
}

void LargeTextView::scrollTo(Span span) {
    if (!m_rows) {
        m_awaited = span;
        return;
    }
    const int row = rowAt(span.begin);
    QScrollBar& bar = *verticalScrollBar();
    if (row < bar.value() || row >= bar.value() + bar.pageStep()) {
        bar.setValue(row - (bar.pageStep() / 2));
    }
}

uint32_t LargeTextView::topOffset() const {
    return m_rows ? spanOfRow(verticalScrollBar()->value()).begin : 0;
}

void LargeTextView::copy() const {
    QGuiApplication::clipboard()->setText(
        toQString(std::string_view(*m_text).substr(selection().begin, selection().size())));
}

void LargeTextView::selectAll() {
    m_anchor = 0;
    m_caret = static_cast<uint32_t>(m_text->size());
    viewport()->update();
}

void LargeTextView::select(Span span) {
    m_anchor = span.begin;
    m_caret = span.end;
    scrollTo(span);
    viewport()->update();
}

void LargeTextView::changeEvent(QEvent* event) {
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::FontChange && m_rows) {
        wrap();
        fitScrollBar();
    }
}

void LargeTextView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    int top = 0;
    for (int row = verticalScrollBar()->value(); row < rowCount() && top < viewport()->height(); ++row) {
        paintRow(painter, row, top);
        top += fontMetrics().height();
    }
}

void LargeTextView::resizeEvent(QResizeEvent* /*event*/) {
    wrap();
    fitScrollBar();
}

void LargeTextView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) {
        verticalScrollBar()->setValue(event->key() == Qt::Key_Home ? 0 : rowCount());
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void LargeTextView::mousePressEvent(QMouseEvent* event) {
    m_anchor = m_caret = offsetAt(event->pos());
    emit caretMoved(m_caret);
    viewport()->update();
}

void LargeTextView::mouseMoveEvent(QMouseEvent* event) {
    m_caret = offsetAt(event->pos());
    scrollTo({m_caret, m_caret});
    viewport()->update();
}

LargeTextView::Rows LargeTextView::rowsOf(std::string_view text, uint32_t columns,
                                          const Cancellation& cancellation) {
    Rows rows;
    for (Row row{0, 1};;) {
        cancellation.throwIfRequested();
        rows.push_back(row);
        // Two more, so that a line end never starts a row or is split.
        const size_t lineEnd = text.substr(row.begin, columns + 2).find('\n');
        if (lineEnd != std::string_view::npos) {
            row = {row.begin + static_cast<uint32_t>(lineEnd) + 1, row.line + 1};
        } else if (text.size() - row.begin > columns) {
            const size_t blank = text.substr(row.begin, columns).rfind(' ');
            row.begin = blank != std::string_view::npos && blank > columns / 2
                            ? row.begin + static_cast<uint32_t>(blank) + 1
                            : wholeCharacters(text, {row.begin, row.begin + columns}).end;
        } else {
            return rows;
        }
    }
}

void LargeTextView::wrap() {
    const double room = viewport()->width() - gutterWidth();
    const auto columns =
        static_cast<uint32_t>(std::max(16.0, (room / QFontMetricsF(font()).horizontalAdvance(u'0')) - 2));
    if (std::exchange(m_columns, columns) == columns) {
        return;
    }
    m_wrapping.start([this, text = m_text, columns](const Cancellation& cancellation) {
        return [this, rows = freedInBackground(
                          std::make_shared<const Rows>(rowsOf(*text, columns, cancellation)))] {
            const uint32_t top = topOffset();
            m_rows = rows;
            fitScrollBar();
            verticalScrollBar()->setValue(rowAt(top));
            if (const std::optional<Span> awaited = std::exchange(m_awaited, {})) {
                scrollTo(*awaited);
            }
            viewport()->update();
        };
    });
}

void LargeTextView::fitScrollBar() {
    const int page = std::max(1, viewport()->height() / fontMetrics().height());
    verticalScrollBar()->setPageStep(page);
    verticalScrollBar()->setRange(0, std::max(0, rowCount() - page));
}

int LargeTextView::gutterWidth() const {
    // No text has more lines than bytes, and this is known before it is wrapped.
    return fontMetrics().horizontalAdvance(QString::number(m_text->size())) + fontMetrics().height() +
           gutterPadding;
}

int LargeTextView::rowAt(uint32_t offset) const {
    return static_cast<int>(std::ranges::upper_bound(*m_rows, offset, {}, &Row::begin) - m_rows->begin()) - 1;
}

Span LargeTextView::spanOfRow(int row) const {
    return {(*m_rows)[row].begin,
            row + 1 < rowCount() ? (*m_rows)[row + 1].begin : static_cast<uint32_t>(m_text->size())};
}

uint32_t LargeTextView::offsetAt(QPoint point) const {
    if (!m_rows) {
        return 0;
    }
    const int row = verticalScrollBar()->value() + (point.y() / fontMetrics().height());
    const Span span = spanOfRow(std::clamp(row, 0, rowCount() - 1));
    const ShownText shown(std::string_view(*m_text).substr(span.begin, span.size()));
    QTextLayout layout;
    const int position = layOutRow(layout, shown, font()).xToCursor(point.x() - gutterWidth());
    return span.begin + shown.spanOf({position, position}).begin;
}

void LargeTextView::paintRow(QPainter& painter, int row, int top) const {
    const Span whole = spanOfRow(row);
    const ShownText shown(std::string_view(*m_text).substr(whole.begin, whole.size()));
    QList<QTextLayout::FormatRange> ranges;
    const auto add = [&](Span span, const QTextCharFormat& format) {
        if (span.begin < whole.end && span.end > whole.begin) {
            const ShownText::Range range = shown.rangeOf({std::max(span.begin, whole.begin) - whole.begin,
                                                          std::min(span.end, whole.end) - whole.begin});
            ranges.push_back({range.begin, range.end - range.begin, format});
        }
    };
    std::optional<Mark::Kind> worst;
    for (const Marks& layer : m_layers) {
        for (const Mark& mark : layer) {
            // A problem at the very end marks the last character.
            const bool isGap = mark.isProblem() && mark.span.size() == 0 && mark.span.begin > 0;
            const Span span{mark.span.begin - (isGap ? 1 : 0), mark.span.end};
            if (span.begin < whole.end && span.end > whole.begin) {
                add(span, formatOf(mark.kind, palette()));
                worst = mark.isProblem() && span.begin >= whole.begin
                            ? std::max(worst, std::optional(mark.kind))
                            : worst;
            }
        }
    }
    QTextCharFormat selected;
    selected.setBackground(palette().highlight());
    selected.setForeground(palette().highlightedText());
    add(selection(), selected);

    const Colours colours = coloursOf(palette());
    if (row == 0 || (*m_rows)[row - 1].line != (*m_rows)[row].line) {
        painter.setPen(colours.muted);
        painter.drawText(QRect(0, top, gutterWidth() - gutterPadding, fontMetrics().height()), Qt::AlignRight,
                         QString::number((*m_rows)[row].line));
    }
    if (worst) {
        const int side = fontMetrics().height();
        severityIcon(worst == Mark::Kind::Error ? Severity::Error : Severity::Warning)
            .paint(&painter, 2, top, side, side);
    }
    QTextLayout layout;
    layOutRow(layout, shown, font());
    painter.setPen(colours.text);
    layout.draw(&painter, QPoint(gutterWidth(), top), ranges);
}

} // namespace pw
