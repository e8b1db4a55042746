#include "export/code_preview.h"

#include "look/colours.h"
#include "look/text_look.h"
#include "text/qt_strings.h"

#include <QLocale>
#include <QScrollBar>

namespace pw {

CodePreview::CodePreview() {
    setObjectName("exportPreview");
    setAccessibleName(tr("Generated code"));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    setFont(codeFont());
    m_highlighter.setDark(isDark(palette()));
}

void CodePreview::showFile(const SourceFile& file, const QString& language) {
    // More would hold up the window.
    constexpr size_t mostBytes = 160'000;
    const std::string_view start = std::string_view(file.text).substr(0, mostBytes);
    const int top = std::exchange(m_name, file.name) == file.name ? verticalScrollBar()->value() : 0;
    const QString size = locale().formattedDataSize(static_cast<qint64>(file.text.size()));
    const bool isBinary = start.starts_with('\0');
    clear();
    m_highlighter.setLanguage(isBinary ? QString() : file.name.ends_with("ts") ? u"TypeScript"_qs : language);
    if (isBinary) {
        setPlainText(tr("A binary file of %1.").arg(size));
    } else if (start.size() < file.text.size()) {
        // The interface and the program stand at the end, after the tables and the runtime.
        const std::string_view end = std::string_view(file.text).substr(file.text.size() - (mostBytes / 2));
        setPlainText(toQString(start.substr(0, start.rfind('\n', mostBytes / 2) + 1)) + u'\n' +
                     tr("… The preview leaves out the middle. The file has %1.").arg(size) + u"\n\n"_qs +
                     toQString(end.substr(end.find('\n') + 1)));
    } else {
        setPlainText(toQString(start));
    }
    verticalScrollBar()->setValue(top);
}

void CodePreview::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        m_highlighter.setDark(isDark(palette()));
    }
    QPlainTextEdit::changeEvent(event);
}

} // namespace pw
