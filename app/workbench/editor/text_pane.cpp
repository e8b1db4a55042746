#include "editor/text_pane.h"

#include "editor/code_editor.h"
#include "editor/find_bar.h"
#include "editor/large_text_view.h"

#include <QInputDialog>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace pw {

TextPane::TextPane(Document& document, Capacity capacity, const QString& accessibleName)
    : m_document(document), m_capacity(capacity), m_editor(new CodeEditor(document)),
      m_largeView(new LargeTextView), m_pages(new QStackedWidget), m_findBar(new FindBar(*this)) {
    m_editor->setAccessibleName(accessibleName);
    m_largeView->setAccessibleName(accessibleName);
    m_pages->addWidget(m_editor);
    m_pages->addWidget(m_largeView);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_pages, 1);
    column->addWidget(m_findBar);
    m_findBar->hide();
    connect(m_editor, &CodeEditor::pointed, this, &TextPane::pointed);
    connect(m_largeView, &LargeTextView::caretMoved, this, &TextPane::pointed);
    connect(&document, &Document::wasReset, this, &TextPane::load);
    connect(&document, &Document::edited, this, [this](Span inserted, const Replacements& replacements) {
        if (!isReadOnly() && fitsEditor()) {
            m_editor->follow(inserted, replacements);
        } else {
            load();
        }
    });
    load();
}

bool TextPane::isReadOnly() const {
    return m_pages->currentWidget() == m_largeView;
}

void TextPane::setMarks(MarkLayer layer, const Marks& marks) {
    if (isReadOnly()) {
        m_largeView->setMarks(layer, marks);
    } else {
        m_editor->setMarks(layer, marks);
    }
}

void TextPane::scrollTo(Span span) {
    if (isReadOnly()) {
        m_largeView->scrollTo(span);
    } else {
        m_editor->scrollTo(span);
    }
}

void TextPane::goTo(Span span) {
    select({span.begin, span.begin});
    setFocus();
}

Span TextPane::selection() const {
    return isReadOnly() ? m_largeView->selection() : m_editor->selectedSpan();
}

void TextPane::select(Span span) {
    if (isReadOnly()) {
        m_largeView->select(span);
    } else {
        m_editor->select(span);
    }
}

void TextPane::askForLine() {
    bool isChosen = false;
    const int line = QInputDialog::getInt(this, tr("Go to Line"), tr("&Line:"), 1, 1, INT_MAX, 1, &isChosen);
    const std::string_view bytes = m_document.bytes();
    uint32_t begin = 0;
    for (int passed = 1; passed < line && bytes.find('\n', begin) != std::string_view::npos; ++passed) {
        begin = static_cast<uint32_t>(bytes.find('\n', begin)) + 1;
    }
    if (isChosen) {
        goTo({begin, begin});
    }
}

bool TextPane::fitsEditor() const {
    // The editor lays out a whole line for every key.
    constexpr size_t longestLine = 20'000;
    const std::string_view bytes = m_document.bytes();
    if (bytes.size() > m_capacity.bytes) {
        return false;
    }
    size_t lines = 0;
    for (size_t begin = 0; begin < bytes.size();) {
        const size_t end = std::min(bytes.find('\n', begin), bytes.size());
        if (end - begin > longestLine || ++lines > m_capacity.lines) {
            return false;
        }
        begin = end + 1;
    }
    return true;
}

void TextPane::load() {
    for (size_t layer = 0; layer < markLayerCount; ++layer) {
        m_editor->setMarks(static_cast<MarkLayer>(layer), {});
    }
    if (fitsEditor()) {
        m_largeView->setText(std::make_shared<const std::string>());
        m_editor->load();
        m_pages->setCurrentWidget(m_editor);
    } else {
        m_editor->unload();
        m_largeView->setText(m_document.snapshot());
        m_pages->setCurrentWidget(m_largeView);
    }
    setFocusProxy(m_pages->currentWidget());
    emit readOnlyChanged();
}

} // namespace pw
