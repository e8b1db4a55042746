#pragma once

#include "editor/marks.h"
#include "session/document.h"
#include "session/job_runner.h"

#include <QAbstractScrollArea>

#include <array>

class QTextLayout;

namespace pw {

/// A read-only view of a text of any size. It wraps long lines and paints only the rows in sight.
class LargeTextView : public QAbstractScrollArea {
    Q_OBJECT

public:
    LargeTextView();

    void setText(Snapshot text);
    void setMarks(MarkLayer layer, const Marks& marks);
    void scrollTo(Span span);
    /// Where the first row in sight starts.
    uint32_t topOffset() const;

    void copy() const;
    void selectAll();
    void select(Span span);
    Span selection() const { return {std::min(m_anchor, m_caret), std::max(m_anchor, m_caret)}; }

signals:
    void caretMoved(uint32_t offset);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Row {
        uint32_t begin;
        uint32_t line;
    };
    using Rows = std::vector<Row>;

    static Rows rowsOf(std::string_view text, uint32_t columns, const Cancellation& cancellation);
    void wrap();
    void fitScrollBar();
    int gutterWidth() const;
    int rowCount() const { return m_rows ? static_cast<int>(m_rows->size()) : 0; }
    int rowAt(uint32_t offset) const;
    Span spanOfRow(int row) const;
    uint32_t offsetAt(QPoint point) const;
    void paintRow(QPainter& painter, int row, int top) const;

    Snapshot m_text = std::make_shared<const std::string>();
    /// Null until the text is first wrapped.
    std::shared_ptr<const Rows> m_rows;
    uint32_t m_columns = 0;
    /// Where to scroll once the rows are known.
    std::optional<Span> m_awaited;
    uint32_t m_anchor = 0;
    uint32_t m_caret = 0;
    std::array<Marks, markLayerCount> m_layers;
    JobRunner m_wrapping;
};

} // namespace pw
