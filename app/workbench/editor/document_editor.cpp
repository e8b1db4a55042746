#include "editor/document_editor.h"

#include "text/qt_strings.h"

#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace pw {
namespace {

struct Difference {
    ShownText::Range removed;
    QString inserted;
};

/// The least replacement, in whole characters, that starts no later than `latest`. Without that bound,
/// deleting one of two stand-ins could take the other one's bytes.
Difference differenceOf(const QString& before, const QString& after, qsizetype latest) {
    const qsizetype shorter = std::min(before.size(), after.size());
    qsizetype head =
        std::mismatch(before.begin(), before.begin() + std::min(shorter, latest), after.begin()).first -
        before.begin();
    if (head > 0 && before[head - 1].isHighSurrogate()) {
        --head;
    }
    qsizetype tail =
        std::mismatch(before.rbegin(), before.rbegin() + (shorter - head), after.rbegin()).first -
        before.rbegin();
    if (tail > 0 && before[before.size() - tail].isLowSurrogate()) {
        --tail;
    }
    return {{static_cast<int>(head), static_cast<int>(before.size() - tail)},
            after.mid(head, after.size() - tail - head)};
}

} // namespace

DocumentEditor::DocumentEditor(Document& document) : m_source(document) {
    setUndoRedoEnabled(false);
    // Moving text by dragging would report all that lies between as replaced.
    setAcceptDrops(false);
    connect(this->document(), &QTextDocument::contentsChange, this, [this](int position) {
        if (!m_isPatching) {
            m_editPosition = std::min(position, m_editPosition.value_or(position));
        }
    });
    connect(this, &QPlainTextEdit::textChanged, this, &DocumentEditor::sendEdit);
}

void DocumentEditor::load() {
    const QScopedValueRollback patching(m_isPatching, true);
    show(m_source.snapshot());
    setPlainText(m_shown.text());
}

void DocumentEditor::unload() {
    const QScopedValueRollback patching(m_isPatching, true);
    show(std::make_shared<const std::string>());
    clear();
}

void DocumentEditor::follow(Span inserted, const Replacements& replacements) {
    const QScopedValueRollback patching(m_isPatching, true);
    const int line = textCursor().blockNumber();
    patchEach(replacements);
    show(m_source.snapshot());
    const QString widgetText = document()->toRawText();
    if (widgetText != m_shown.text()) {
        const Difference difference =
            differenceOf(widgetText, m_shown.text(), m_shown.rangeOf(inserted).begin);
        patch(difference.removed, difference.inserted);
        if (!replacements.empty()) {
            setTextCursor(QTextCursor(document()->findBlockByNumber(std::min(line, blockCount() - 1))));
        }
    }
    if (!m_isSending && replacements.empty()) {
        setTextCursor(cursorOver({inserted.end, inserted.end}));
    }
}

void DocumentEditor::patch(ShownText::Range range, const QString& text) {
    QTextCursor cursor(document());
    cursor.setPosition(range.begin);
    cursor.setPosition(range.end, QTextCursor::KeepAnchor);
    cursor.insertText(text);
}

/// Small changes one by one keep the cursor, the folds and the colours between them. Others are left undone.
void DocumentEditor::patchEach(const Replacements& replacements) {
    constexpr size_t mostPatches = 2000;
    constexpr uint32_t longestPatch = 200;
    const auto isSmall = [](const Replacement& one) { return one.span.size() <= longestPatch; };
    if (replacements.size() <= mostPatches && std::ranges::all_of(replacements, isSmall)) {
        for (size_t left = replacements.size(); left-- > 0;) {
            patch(m_shown.rangeOf(replacements[left].span), ShownText(replacements[left].text).text());
        }
    }
}

QTextCursor DocumentEditor::cursorOver(Span span) const {
    const ShownText::Range range = m_shown.rangeOf(span);
    QTextCursor cursor(document());
    cursor.setPosition(range.begin);
    cursor.setPosition(range.end, QTextCursor::KeepAnchor);
    return cursor;
}

void DocumentEditor::keyPressEvent(QKeyEvent* event) {
    if (isReadOnly()) {
        QPlainTextEdit::keyPressEvent(event);
    } else if (event->matches(QKeySequence::Undo)) {
        m_source.history().undo();
    } else if (event->matches(QKeySequence::Redo)) {
        m_source.history().redo();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        breakLine();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void DocumentEditor::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Mouse && !textCursor().hasSelection()) {
        setTextCursor(cursorForPosition(event->pos()));
    }
    const std::unique_ptr<QMenu> menu(createStandardContextMenu());
    for (QAction* action : menu->actions()) {
        const bool isUndo = action->objectName() == u"edit-undo";
        if (isUndo || action->objectName() == u"edit-redo") {
            QUndoStack& history = m_source.history();
            action->setEnabled(isUndo ? history.canUndo() : history.canRedo());
            connect(action, &QAction::triggered, &history, isUndo ? &QUndoStack::undo : &QUndoStack::redo);
        }
    }
    emit contextMenuOpening(menu.get());
    menu->exec(event->globalPos());
}

QMimeData* DocumentEditor::createMimeDataFromSelection() const {
    const Span span = selectedSpan();
    auto* copied = new QMimeData;
    copied->setText(toQString(m_source.bytes().substr(span.begin, span.size())));
    return copied;
}

void DocumentEditor::insertFromMimeData(const QMimeData* source) {
    // Straight to the document: the widget may never have to hold a huge paste.
    if (source->hasText()) {
        m_source.replace(selectedSpan(), m_source.withOwnLineEnds(source->text()));
    }
}

Span DocumentEditor::spanOf(const QTextCursor& cursor) const {
    return m_shown.spanOf({cursor.selectionStart(), cursor.selectionEnd()});
}

void DocumentEditor::show(Snapshot bytes) {
    m_bytes = std::move(bytes);
    m_shown = ShownText(*m_bytes);
}

void DocumentEditor::sendEdit() {
    if (const std::optional<int> position = std::exchange(m_editPosition, {})) {
        const QScopedValueRollback sending(m_isSending, true);
        Difference difference = differenceOf(m_shown.text(), document()->toRawText(), *position);
        m_source.replace(
            m_shown.spanOf(difference.removed),
            m_source.withOwnLineEnds(difference.inserted.replace(QChar::ParagraphSeparator, u'\n')));
    }
}

void DocumentEditor::breakLine() {
    const QTextBlock block = document()->findBlock(textCursor().selectionStart());
    const QString line = block.text().left(textCursor().selectionStart() - block.position());
    const auto* indentEnd = std::ranges::find_if(line, [](QChar one) { return one != u' ' && one != u'\t'; });
    m_source.replace(selectedSpan(), m_source.withOwnLineEnds(u'\n' + line.left(indentEnd - line.begin())));
}

} // namespace pw
