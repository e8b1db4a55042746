#include "testing/diff_view.h"

#include "look/colours.h"
#include "look/text_look.h"
#include "text/qt_strings.h"

#include <QTextBlock>

namespace pw {
namespace {

constexpr size_t mostLineBytes = 400;

} // namespace

DiffView::DiffView() {
    setReadOnly(true);
    setFrameShape(QFrame::NoFrame);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
}

void DiffView::setSections(std::vector<Section> sections) {
    m_sections = std::move(sections);
    fill();
}

void DiffView::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        fill();
    }
}

void DiffView::fill() {
    const Colours colours = coloursOf(palette());
    clear();
    QTextCursor cursor(document());
    const auto add = [&](const QString& text, const QTextBlockFormat& block, const QTextCharFormat& look) {
        if (!cursor.atStart()) {
            cursor.insertBlock();
        }
        cursor.setBlockFormat(block);
        cursor.insertText(text, look);
    };
    for (const Section& section : m_sections) {
        add(section.heading, {}, {});
        for (const DiffLine& line : section.lines) {
            QTextBlockFormat block;
            QTextCharFormat look;
            look.setFontFamilies(codeFont().families());
            if (line.kind == DiffLine::Kind::Same) {
                look.setForeground(colours.muted);
            } else {
                block.setBackground(line.kind == DiffLine::Kind::Removed ? colours.errorFill
                                                                         : colours.accentFill);
            }
            const QString text = toQString(std::string_view(line.text).substr(0, mostLineBytes));
            add(QLatin1Char(static_cast<char>(line.kind)) + u" "_qs + text +
                    (line.text.size() > mostLineBytes ? u"…"_qs : QString()),
                block, look);
        }
    }
    moveCursor(QTextCursor::Start);
}

} // namespace pw
