#pragma once

#include "editor/line_edits.h"

#include <QObject>
#include <QTimer>

#include <memory>

class QTextBlock;
class QTextDocument;

namespace pw {

/// Colours a document with KSyntaxHighlighting a few milliseconds at a time, so that neither opening a long
/// file nor typing the start of a comment holds up the window.
class Highlighter : public QObject {
    Q_OBJECT

public:
    explicit Highlighter(QTextDocument* document);
    ~Highlighter() override;

    /// A definition's name, such as "Yacc/Bison". Empty for plain text.
    void setLanguage(const QString& name);
    void setDark(bool isDark);
    CommentMarks commentMarks() const;
    /// Whether a character lies outside strings and comments, as far as its line has been coloured.
    static bool isCode(const QTextBlock& line, int column);

private:
    class LineColourer;

    void restart();
    void invalidate(int position, int added);
    void work();

    QTextDocument* m_document;
    std::unique_ptr<LineColourer> m_colourer;
    bool m_isDark = false;
    /// Lines coloured under an earlier language or theme carry an earlier number.
    int m_generation = 0;
    /// Every line before this position is up to date.
    int m_donePosition = 0;
    QTimer m_idle;
};

} // namespace pw
