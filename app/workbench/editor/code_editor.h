#pragma once

#include "editor/document_editor.h"
#include "editor/highlighter.h"
#include "editor/marks.h"

#include <QTextBlock>

#include <array>

namespace pw {

/// A DocumentEditor with colours, a gutter, marks, folds and matched brackets.
class CodeEditor : public DocumentEditor {
    Q_OBJECT

public:
    /// Rich text about what is written at an offset, or nothing.
    using TipSource = std::function<QString(uint32_t offset)>;

    explicit CodeEditor(Document& document);

    void setLanguage(const QString& name) { m_highlighter.setLanguage(name); }
    void setTipSource(TipSource source) { m_tipSource = std::move(source); }
    /// They move with the text until they are set again.
    void setMarks(MarkLayer layer, const Marks& marks);
    /// Draws a frame round each, until the next edit.
    void setFramed(const std::vector<Span>& spans);
    /// Leaves the text cursor where it is.
    void scrollTo(Span span);
    void select(Span span);

    void toggleComment();
    void goToBracket();
    void foldLine(const QTextBlock& head);
    void foldAtCursor();
    void unfoldAtCursor();
    void foldAll();
    void unfoldAll();

    /// Each with its top in the viewport.
    std::vector<std::pair<QTextBlock, int>> linesInSight() const;
    /// Of the problems that begin in a range of positions.
    std::optional<Mark::Kind> worstProblem(int begin, int end) const;
    /// Rich text of the problems that touch a range of positions.
    QString problemTip(int begin, int end) const;

signals:
    /// The user typed a character.
    void typed();
    /// The user moved the text cursor, and edited nothing.
    void pointed(uint32_t offset);
    /// The text cursor is at the click.
    void controlClicked();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct PlacedMark {
        Mark mark;
        QTextCursor cursor;
    };

    const std::vector<PlacedMark>& problems() const { return m_layers[size_t(MarkLayer::Problems)]; }
    void applyMarks();
    void applyFont();
    void placeGutter();
    void reveal(const QTextBlock& line);
    /// Of a range of positions on one line. Empty if it is out of sight.
    QRect boxOf(ShownText::Range range) const;
    void paintBehindText();
    void paintOverText();

    QWidget* m_gutter;
    Highlighter m_highlighter;
    TipSource m_tipSource;
    std::array<std::vector<PlacedMark>, markLayerCount> m_layers;
    std::vector<ShownText::Range> m_framed;
};

} // namespace pw
