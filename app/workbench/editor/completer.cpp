#include "editor/completer.h"

#include "editor/code_editor.h"

#include <QKeyEvent>
#include <QTextBlock>

namespace pw {

Completer::Completer(CodeEditor& editor, Source source)
    : QListWidget(&editor), m_editor(editor), m_source(std::move(source)) {
    setObjectName("completions");
    setAccessibleName(tr("Completions"));
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::AlternateBase);
    hide();
    editor.installEventFilter(this);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { take(index.row()); });
    connect(&editor, &CodeEditor::cursorPositionChanged, this, &QWidget::hide);
    connect(&editor, &CodeEditor::updateRequest, this, [this](const QRect&, int scrolled) {
        if (scrolled != 0) {
            hide();
        }
    });
    connect(&editor, &CodeEditor::typed, this, [this] {
        constexpr uint32_t shortestWord = 2;
        const QTextCursor cursor = m_editor.cursorOver(typedSpan());
        // The word itself has not been coloured yet.
        const int before = cursor.selectionStart() - cursor.block().position() - 1;
        if (typedSpan().size() >= shortestWord && Highlighter::isCode(cursor.block(), before)) {
            list();
        }
    });
}

void Completer::offer() {
    list();
    setCurrentRow(0);
}

bool Completer::eventFilter(QObject* watched, QEvent* event) {
    if (watched != &m_editor) {
        return QListWidget::eventFilter(watched, event);
    }
    if (event->type() == QEvent::FocusOut) {
        hide();
    }
    return event->type() == QEvent::KeyPress && isVisible() &&
           handleKey(dynamic_cast<QKeyEvent*>(event)->key());
}

Span Completer::typedSpan() const {
    const std::string_view text = m_editor.source().bytes();
    const auto isInWord = [](unsigned char byte) {
        return std::isalnum(byte) != 0 || byte == '_' || byte >= 0x80;
    };
    Span span{m_editor.selectedSpan().end, m_editor.selectedSpan().end};
    while (span.begin > 0 && isInWord(text[span.begin - 1])) {
        --span.begin;
    }
    return span;
}

void Completer::list() {
    constexpr int mostRows = 8;
    const Span span = typedSpan();
    const std::string_view typed = m_editor.source().bytes().substr(span.begin, span.size());
    const QStringList names = m_source(typed);
    clear();
    addItems(names);
    if (names.isEmpty() || (names.size() == 1 && names.front().toStdString() == typed)) {
        hide();
        return;
    }
    const int frame = 2 * frameWidth();
    resize(std::min(sizeHintForColumn(0) + (3 * fontMetrics().height()), m_editor.width()),
           (std::min(count(), mostRows) * sizeHintForRow(0)) + frame);
    const QRect word = m_editor.cursorRect(m_editor.cursorOver({span.begin, span.begin}))
                           .translated(m_editor.viewport()->pos());
    const bool fitsBelow = word.bottom() + height() < m_editor.viewport()->height() || word.top() < height();
    move(std::clamp(word.left() - frame - 2, 0, m_editor.width() - width()),
         fitsBelow ? word.bottom() + 2 : word.top() - height());
    show();
    raise();
}

void Completer::take(int row) {
    m_editor.source().replace(typedSpan(), item(row)->text().toStdString());
    hide();
}

bool Completer::handleKey(int key) {
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Escape) {
        hide();
    } else if (key == Qt::Key_Down) {
        setCurrentRow((currentRow() + 1) % count());
    } else if (key == Qt::Key_Up) {
        setCurrentRow((std::max(currentRow(), 0) + count() - 1) % count());
    } else if (key == Qt::Key_Tab || (isEnter && currentRow() >= 0)) {
        take(std::max(currentRow(), 0));
    } else {
        return false;
    }
    return true;
}

} // namespace pw
