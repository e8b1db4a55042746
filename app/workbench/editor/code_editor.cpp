#include "editor/code_editor.h"

#include "editor/brackets.h"
#include "editor/folding.h"
#include "editor/gutter.h"
#include "look/colours.h"
#include "look/text_look.h"

#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace pw {

CodeEditor::CodeEditor(Document& document)
    : DocumentEditor(document), m_gutter(new Gutter(*this)), m_highlighter(this->document()) {
    setFont(codeFont());
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(QPlainTextEdit::NoWrap);
    applyFont();
    m_highlighter.setDark(isDark(palette()));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        reveal(textCursor().block());
        viewport()->update();
    });
    connect(&document, &Document::changed, this, [this] { setFramed({}); });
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

void CodeEditor::setFramed(const std::vector<Span>& spans) {
    m_framed.clear();
    for (const Span span : spans) {
        m_framed.push_back(shown().rangeOf(span));
    }
    viewport()->update();
}

void CodeEditor::scrollTo(Span span) {
    const QTextCursor cursor = cursorOver({span.begin, span.begin});
    reveal(cursor.block());
    const int line = cursor.block().firstLineNumber();
    QScrollBar& lines = *verticalScrollBar();
    if (line < lines.value() || line >= lines.value() + lines.pageStep()) {
        lines.setValue(line - (lines.pageStep() / 2));
    }
    const int x = cursorRect(cursor).x();
    // Its first word, at least, should be in sight.
    const int wanted = static_cast<int>(std::min(span.size(), 20U)) * fontMetrics().averageCharWidth();
    if (x < 0 || x + wanted >= viewport()->width()) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + x - (viewport()->width() / 2));
    }
}

void CodeEditor::select(Span span) {
    scrollTo(span);
    setTextCursor(cursorOver(span));
}

void CodeEditor::toggleComment() {
    source().replace(toggledComments(source().bytes(), selectedSpan(), m_highlighter.commentMarks()));
}

void CodeEditor::goToBracket() {
    QTextCursor cursor = textCursor();
    if (const auto pair = bracketPairAt(cursor)) {
        cursor.setPosition(pair->second);
        setTextCursor(cursor);
    }
}

void CodeEditor::foldLine(const QTextBlock& head) {
    if (!head.isValid()) {
        return;
    }
    fold(head);
    if (!textCursor().block().isVisible()) {
        setTextCursor(QTextCursor(head));
    }
}

void CodeEditor::foldAtCursor() {
    foldLine(foldHeadOf(textCursor().block()));
}

void CodeEditor::unfoldAtCursor() {
    unfold(textCursor().block());
}

void CodeEditor::foldAll() {
    for (QTextBlock line = document()->begin(); line.isValid(); line = line.next()) {
        if (line.isVisible() && canFold(line)) {
            foldLine(line);
        }
    }
    ensureCursorVisible();
}

void CodeEditor::unfoldAll() {
    for (QTextBlock line = document()->begin(); line.isValid(); line = line.next()) {
        reveal(line);
    }
    ensureCursorVisible();
}

std::vector<std::pair<QTextBlock, int>> CodeEditor::linesInSight() const {
    std::vector<std::pair<QTextBlock, int>> lines;
    QTextBlock line = firstVisibleBlock();
    qreal top = blockBoundingGeometry(line).translated(contentOffset()).top();
    for (; line.isValid() && top < viewport()->height(); line = line.next()) {
        if (line.isVisible()) {
            lines.emplace_back(line, qRound(top));
            top += blockBoundingRect(line).height();
        }
    }
    return lines;
}

std::optional<Mark::Kind> CodeEditor::worstProblem(int begin, int end) const {
    std::optional<Mark::Kind> worst;
    for (const PlacedMark& problem : problems()) {
        if (problem.cursor.selectionStart() >= begin && problem.cursor.selectionStart() <= end) {
            worst = std::max(problem.mark.kind, worst.value_or(problem.mark.kind));
        }
    }
    return worst;
}

QString CodeEditor::problemTip(int begin, int end) const {
    QStringList messages;
    for (const MarkLayer layer : {MarkLayer::Problems, MarkLayer::Coverage}) {
        for (const PlacedMark& problem : m_layers[size_t(layer)]) {
            if (problem.cursor.selectionStart() <= end && problem.cursor.selectionEnd() >= begin) {
                messages << problem.mark.message;
            }
        }
    }
    return plainToolTip(messages.join(u'\n'));
}

void CodeEditor::changeEvent(QEvent* event) {
    DocumentEditor::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        m_highlighter.setDark(isDark(palette()));
        applyMarks();
    } else if (event->type() == QEvent::FontChange) {
        applyFont();
    }
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
    DocumentEditor::resizeEvent(event);
    placeGutter();
}

void CodeEditor::paintEvent(QPaintEvent* event) {
    paintBehindText();
    DocumentEditor::paintEvent(event);
    paintOverText();
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    const size_t size = source().bytes().size();
    if (event->key() == Qt::Key_Backtab && !isReadOnly()) {
        source().replace(unindented(source().bytes(), selectedSpan()));
    } else if (event->key() == Qt::Key_Tab && !isReadOnly() &&
               textCursor().selectedText().contains(QChar::ParagraphSeparator)) {
        source().replace(indented(source().bytes(), selectedSpan()));
    } else {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            unfoldAtCursor();
        }
        const int position = textCursor().position();
        const int revision = document()->revision();
        DocumentEditor::keyPressEvent(event);
        if (textCursor().position() != position && document()->revision() == revision &&
            source().bytes().size() == size) {
            emit pointed(selectedSpan().begin);
        }
        if (source().bytes().size() != size && !event->text().isEmpty() && event->text().front().isPrint()) {
            emit typed();
        }
    }
}

void CodeEditor::mouseReleaseEvent(QMouseEvent* event) {
    DocumentEditor::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::ControlModifier &&
        !textCursor().hasSelection()) {
        emit controlClicked();
    }
    if (event->button() == Qt::LeftButton) {
        emit pointed(selectedSpan().begin);
    }
}

bool CodeEditor::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return DocumentEditor::viewportEvent(event);
    }
    const auto& help = *dynamic_cast<QHelpEvent*>(event);
    const QTextCursor nearest = cursorForPosition(help.pos());
    // The nearest place may be far away, at the end of a line or of the text.
    const int reach = fontMetrics().averageCharWidth();
    QString tip;
    if (cursorRect(nearest).adjusted(-reach, 0, reach, 0).contains(help.pos())) {
        tip = problemTip(nearest.position(), nearest.position()) +
              (m_tipSource ? m_tipSource(spanOf(nearest).begin) : QString());
    }
    QToolTip::showText(help.globalPos(), tip, this);
    return true;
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

void CodeEditor::applyFont() {
    setTabStopDistance(8 * QFontMetricsF(font()).horizontalAdvance(u' '));
    m_gutter->setFont(font());
    placeGutter();
}

void CodeEditor::placeGutter() {
    const int width = m_gutter->sizeHint().width();
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, viewport()->height());
}

void CodeEditor::reveal(const QTextBlock& line) {
    if (!line.isVisible()) {
        unfold(line);
    }
}

QRect CodeEditor::boxOf(ShownText::Range range) const {
    const QTextBlock line = document()->findBlock(range.begin);
    const int row = line.firstLineNumber() - verticalScrollBar()->value();
    if (!line.isVisible() || !line.contains(range.end) || row < 0 ||
        row > verticalScrollBar()->pageStep() + 1) {
        return {};
    }
    QTextCursor cursor(line);
    cursor.setPosition(range.begin);
    const QRect first = cursorRect(cursor);
    cursor.setPosition(range.end);
    return first.united(cursorRect(cursor));
}

void CodeEditor::paintBehindText() {
    QPainter painter(viewport());
    const Colours colours = coloursOf(palette());
    if (hasFocus() && !textCursor().hasSelection()) {
        painter.fillRect(0, cursorRect().top(), viewport()->width(), cursorRect().height(), colours.boxFill);
    }
    for (const ShownText::Range range : m_framed) {
        painter.fillRect(boxOf(range), colours.accentFill);
    }
}

void CodeEditor::paintOverText() {
    QPainter painter(viewport());
    const Colours colours = coloursOf(palette());
    // A problem between characters, such as a missing token, has nothing to underline.
    for (const PlacedMark& problem : problems()) {
        const int at = problem.cursor.position();
        if (const QRect caret = problem.cursor.hasSelection() ? QRect() : boxOf({at, at}); !caret.isNull()) {
            painter.fillRect(caret.x() + 1, caret.bottom() - 2, fontMetrics().averageCharWidth(), 3,
                             formatOf(problem.mark.kind, palette()).underlineColor());
        }
    }
    std::vector<ShownText::Range> framed = m_framed;
    if (const auto pair = hasFocus() ? bracketPairAt(textCursor()) : std::nullopt) {
        framed.insert(framed.end(), {{pair->first, pair->first + 1}, {pair->second, pair->second + 1}});
    }
    painter.setPen(colours.line);
    for (const ShownText::Range range : framed) {
        if (const QRect box = boxOf(range); !box.isNull()) {
            painter.drawRect(box.adjusted(-1, 0, -1, -1));
        }
    }
    painter.setPen(colours.accent);
    for (const auto& [line, top] : linesInSight()) {
        if (const int end = line.position() + line.length() - 1; isFolded(line)) {
            painter.drawText(boxOf({end, end}).right(), top + fontMetrics().ascent(), u" …"_qs);
        }
    }
}

} // namespace pw
