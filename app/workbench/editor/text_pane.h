#pragma once

#include "editor/marks.h"

#include <QWidget>

class QStackedWidget;

namespace pw {

class CodeEditor;
class Document;
class FindBar;
class LargeTextView;

/// Shows a document in an editor or, where an editor would be slow, in a read-only view, above a find bar.
class TextPane : public QWidget {
    Q_OBJECT

public:
    /// The most that the editor is given.
    struct Capacity {
        size_t bytes;
        size_t lines;
    };

    TextPane(Document& document, Capacity capacity, const QString& accessibleName);

    Document& document() const { return m_document; }
    CodeEditor& editor() const { return *m_editor; }
    LargeTextView& largeView() const { return *m_largeView; }
    FindBar& findBar() const { return *m_findBar; }
    bool isReadOnly() const;

    /// Spans index the document as it is now.
    void setMarks(MarkLayer layer, const Marks& marks);
    void scrollTo(Span span);
    /// Also takes the focus and moves the text cursor.
    void goTo(Span span);
    Span selection() const;
    void select(Span span);
    void askForLine();

signals:
    void readOnlyChanged();
    /// The user moved the text cursor, and edited nothing.
    void pointed(uint32_t offset);

private:
    bool fitsEditor() const;
    void load();

    Document& m_document;
    Capacity m_capacity;
    CodeEditor* m_editor;
    LargeTextView* m_largeView;
    QStackedWidget* m_pages;
    FindBar* m_findBar;
};

} // namespace pw
