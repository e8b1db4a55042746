#include "editor/folding.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>

namespace pw {
namespace {

/// Twice the indentation, and one more if the line carries on another. Absent for a blank line.
std::optional<int> depthOf(const QTextBlock& line) {
    constexpr int tabColumns = 8;
    int column = 0;
    for (const QChar character : line.text()) {
        if (character == u'\t') {
            column += tabColumns - (column % tabColumns);
        } else if (character == u' ') {
            ++column;
        } else {
            return (2 * column) + (QStringView(u"|:;").contains(character) ? 1 : 0);
        }
    }
    return std::nullopt;
}

QTextBlock nextWithText(QTextBlock line) {
    line = line.next();
    while (line.isValid() && !depthOf(line)) {
        line = line.next();
    }
    return line;
}

/// Alternatives that are aligned with their bars stand deeper than the bars, but do not belong to them.
bool holds(std::optional<int> head, const QTextBlock& line) {
    return head && line.isValid() && depthOf(line) > (*head % 2 == 0 ? *head : *head + 1);
}

QTextBlock lastLineOf(const QTextBlock& head) {
    const std::optional<int> depth = depthOf(head);
    QTextBlock last = head;
    for (QTextBlock next = nextWithText(head); holds(depth, next); next = nextWithText(next)) {
        last = next;
    }
    return last;
}

void setVisible(const QTextBlock& head, const QTextBlock& last, bool isVisible) {
    for (QTextBlock line = head; line != last;) {
        line = line.next();
        line.setVisible(isVisible);
        line.setLineCount(isVisible ? 1 : 0);
    }
    QAbstractTextDocumentLayout* layout = head.document()->documentLayout();
    emit layout->documentSizeChanged(layout->documentSize());
    emit layout->update();
}

} // namespace

bool canFold(const QTextBlock& head) {
    const std::optional<int> depth = depthOf(head);
    return depth && holds(depth, nextWithText(head));
}

bool isFolded(const QTextBlock& head) {
    return head.isVisible() && head.next().isValid() && !head.next().isVisible();
}

void fold(const QTextBlock& head) {
    setVisible(head, lastLineOf(head), false);
}

void unfold(const QTextBlock& line) {
    QTextBlock head = line;
    while (!head.isVisible() && head.previous().isValid()) {
        head = head.previous();
    }
    QTextBlock last = head;
    while (last.next().isValid() && !last.next().isVisible()) {
        last = last.next();
    }
    if (last != head || !head.isVisible()) {
        head.setVisible(true);
        head.setLineCount(1);
        setVisible(head, last, true);
    }
}

QTextBlock foldHeadOf(const QTextBlock& line) {
    QTextBlock head = line;
    while (head.isValid() && (!canFold(head) || lastLineOf(head).position() < line.position())) {
        head = depthOf(head) == 0 ? QTextBlock() : head.previous();
    }
    return head;
}

} // namespace pw
