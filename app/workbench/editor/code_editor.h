#pragma once

#include "editor/document_editor.h"
#include "editor/highlighter.h"
#include "editor/marks.h"

#include <array>

namespace pw {

/// A DocumentEditor with colours, line numbers and marks.
class CodeEditor : public DocumentEditor {
    Q_OBJECT

public:
    explicit CodeEditor(Document& document);

    void setLanguage(const QString& name) { m_highlighter.setLanguage(name); }
    /// They move with the text until they are set again.
    void setMarks(MarkLayer layer, const Marks& marks);
    /// Leaves the text cursor where it is.
    void scrollTo(Span span);
    /// Puts the text cursor at its start.
    void goTo(Span span);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct PlacedMark {
        Mark mark;
        QTextCursor cursor;
    };

    const std::vector<PlacedMark>& problems() const { return m_layers[size_t(MarkLayer::Problems)]; }
    void applyMarks();
    void placeGutter();
    void paintGutter();
    /// Of the problems that touch a range of positions.
    void showProblemTip(QPoint where, int begin, int end);

    QWidget* m_gutter;
    Highlighter m_highlighter;
    std::array<std::vector<PlacedMark>, markLayerCount> m_layers;
};

} // namespace pw
