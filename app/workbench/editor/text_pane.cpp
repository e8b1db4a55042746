#include "editor/text_pane.h"

#include "editor/code_editor.h"
#include "editor/large_text_view.h"

namespace pw {

TextPane::TextPane(Document& document, Capacity capacity, const QString& accessibleName)
    : m_document(document), m_capacity(capacity), m_editor(new CodeEditor(document)),
      m_largeView(new LargeTextView) {
    m_editor->setAccessibleName(accessibleName);
    m_largeView->setAccessibleName(accessibleName);
    addWidget(m_editor);
    addWidget(m_largeView);
    connect(&document, &Document::wasReset, this, &TextPane::load);
    connect(&document, &Document::edited, this, [this](Span inserted) {
        if (!isReadOnly() && fitsEditor()) {
            m_editor->follow(inserted);
        } else {
            load();
        }
    });
    load();
}

bool TextPane::isReadOnly() const {
    return currentWidget() == m_largeView;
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
    if (isReadOnly()) {
        m_largeView->scrollTo(span);
    } else {
        m_editor->goTo(span);
    }
    setFocus();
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
    for (const MarkLayer layer : {MarkLayer::Playback, MarkLayer::Selection, MarkLayer::Problems}) {
        m_editor->setMarks(layer, {});
    }
    if (fitsEditor()) {
        m_largeView->setText(std::make_shared<const std::string>());
        m_editor->load();
        setCurrentWidget(m_editor);
    } else {
        m_editor->unload();
        m_largeView->setText(m_document.snapshot());
        setCurrentWidget(m_largeView);
    }
    setFocusProxy(currentWidget());
    emit readOnlyChanged();
}

} // namespace pw
