#pragma once

#include "editor/shown_text.h"
#include "session/document.h"

#include <QPlainTextEdit>

namespace pw {

/// A text widget that mirrors a Document. What is typed becomes an edit of the bytes, and every other
/// change to the bytes is patched into the widget.
class DocumentEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit DocumentEditor(Document& document);

    /// Shows the document's bytes from scratch.
    void load();
    /// Shows nothing, until the next `load`.
    void unload();
    /// Catches up with an edit to the document.
    void follow(Span inserted, const Replacements& replacements);

    /// Selects the span's characters.
    QTextCursor cursorOver(Span span) const;
    Span spanOf(const QTextCursor& cursor) const;
    Span selectedSpan() const { return spanOf(textCursor()); }
    Document& source() const { return m_source; }

signals:
    /// Others may add to it.
    void contextMenuOpening(QMenu* menu);

protected:
    const ShownText& shown() const { return m_shown; }
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void show(Snapshot bytes);
    void patch(ShownText::Range range, const QString& text);
    void patchEach(const Replacements& replacements);
    void sendEdit();
    void breakLine();

    Document& m_source;
    Snapshot m_bytes;
    ShownText m_shown;
    /// Where the widget's text first differs from `m_shown`, while an edit of the user's is on its way.
    std::optional<int> m_editPosition;
    bool m_isPatching = false;
    bool m_isSending = false;
};

} // namespace pw
