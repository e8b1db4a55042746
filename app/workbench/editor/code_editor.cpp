#include "editor/code_editor.h"

#include "look/colours.h"
#include "look/icons.h"
#include "look/text_look.h"

#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

namespace pw {
namespace {

constexpr int iconSize = 12;
constexpr int gutterPadding = 4;

} // namespace

CodeEditor::CodeEditor(Document& document)
    : DocumentEditor(document), m_gutter(new QWidget(this)), m_highlighter(this->document()) {
    setFont(codeFont());
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(QPlainTextEdit::NoWrap);
    setTabStopDistance(8 * QFontMetricsF(font()).horizontalAdvance(u' '));
    m_highlighter.setDark(isDark(palette()));
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeEditor::setMarks(MarkLayer layer, const Marks& marks) {
    std::vector<PlacedMark>& placed = m_layers[size_t(layer)];
    if (placed.empty() && marks.empty()) {
        return;
    }
    placed.clear();
    for (const Mark& mark : marks) {
        placed.push_back({mark, cursorOver(mark.span)});
    }
    applyMarks();
}

void CodeEditor::scrollTo(Span span) {
    const QTextCursor cursor = cursorOver({span.begin, span.begin});
    const int line = cursor.block().firstLineNumber();
    QScrollBar& lines = *verticalScrollBar();
    if (line < lines.value() || line >= lines.value() + lines.pageStep()) {
        lines.setValue(line - (lines.pageStep() / 2));
    }
    const int x = cursorRect(cursor).x();
    if (x < 0 || x >= viewport()->width()) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + x - (viewport()->width() / 2));
    }
}

void CodeEditor::goTo(Span span) {
    scrollTo(span);
    setTextCursor(cursorOver({span.begin, span.begin}));
}

void CodeEditor::changeEvent(QEvent* event) {
    DocumentEditor::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        m_highlighter.setDark(isDark(palette()));
        applyMarks();
    }
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
    DocumentEditor::resizeEvent(event);
    placeGutter();
}

void CodeEditor::paintEvent(QPaintEvent* event) {
    DocumentEditor::paintEvent(event);
    // A problem between characters, such as a missing token, has nothing to underline.
    QPainter painter(viewport());
    for (const PlacedMark& problem : problems()) {
        if (!problem.cursor.hasSelection()) {
            const QRect caret = cursorRect(problem.cursor);
            painter.fillRect(caret.x() + 1, caret.bottom() - 2, fontMetrics().averageCharWidth(), 3,
                             formatOf(problem.mark.kind, palette()).underlineColor());
        }
    }
}

bool CodeEditor::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return DocumentEditor::viewportEvent(event);
    }
    const auto& help = *dynamic_cast<QHelpEvent*>(event);
    const int position = cursorForPosition(help.pos()).position();
    showProblemTip(help.globalPos(), position, position);
    return true;
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintGutter();
        return true;
    }
    if (watched == m_gutter && event->type() == QEvent::ToolTip) {
        const auto& help = *dynamic_cast<QHelpEvent*>(event);
        const QTextBlock line = cursorForPosition({0, help.y()}).block();
        showProblemTip(help.globalPos(), line.position(), line.position() + line.length() - 1);
        return true;
    }
    return DocumentEditor::eventFilter(watched, event);
}

void CodeEditor::applyMarks() {
    QList<QTextEdit::ExtraSelection> selections;
    for (const std::vector<PlacedMark>& layer : m_layers) {
        for (const PlacedMark& placed : layer) {
            selections.push_back({placed.cursor, formatOf(placed.mark.kind, palette())});
        }
    }
    setExtraSelections(selections);
    viewport()->update();
    m_gutter->update();
}

void CodeEditor::placeGutter() {
    const QString widest = QString::number(std::max(blockCount(), 99));
    const int width = iconSize + fontMetrics().horizontalAdvance(widest) + (4 * gutterPadding);
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, height());
}

void CodeEditor::paintGutter() {
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().base());
    painter.setClipRect(0, 0, m_gutter->width(), viewport()->height());
    const Colours colours = coloursOf(palette());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const int top = qRound(blockBoundingGeometry(block).translated(contentOffset()).top());
        if (top > height()) {
            break;
        }
        const QRect row(0, top, m_gutter->width() - (2 * gutterPadding), fontMetrics().height());
        painter.setPen(block == textCursor().block() ? colours.text : colours.muted);
        painter.drawText(row, Qt::AlignRight, QString::number(block.blockNumber() + 1));

        std::optional<Mark::Kind> worst;
        for (const PlacedMark& problem : problems()) {
            if (block.contains(problem.cursor.selectionStart())) {
                worst = std::max(problem.mark.kind, worst.value_or(problem.mark.kind));
            }
        }
        if (worst) {
            severityIcon(worst == Mark::Kind::Error ? Severity::Error : Severity::Warning)
                .paint(&painter, gutterPadding, row.center().y() - (iconSize / 2) + 1, iconSize, iconSize);
        }
    }
}

void CodeEditor::showProblemTip(QPoint where, int begin, int end) {
    QStringList messages;
    for (const PlacedMark& problem : problems()) {
        if (problem.cursor.selectionStart() <= end && problem.cursor.selectionEnd() >= begin) {
            messages << problem.mark.message;
        }
    }
    QToolTip::showText(where, plainToolTip(messages.join(u'\n')), this);
}

} // namespace pw
