#pragma once

#include <QWidget>

class QTextBlock;

namespace pw {

class CodeEditor;

/// An editor's margin: problems, line numbers and the arrows that fold.
class Gutter : public QWidget {
    Q_OBJECT

public:
    explicit Gutter(CodeEditor& editor);

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// The width of an icon's column.
    int cell() const { return fontMetrics().height(); }
    QTextBlock lineAt(int y) const;
    void paintLine(QPainter& painter, const QTextBlock& line, int top) const;

    CodeEditor& m_editor;
};

} // namespace pw
