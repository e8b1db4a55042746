#pragma once

#include "editor/highlighter.h"
#include "text/sources.h"

#include <QPlainTextEdit>

namespace pw {

/// The start of a generated file, read-only and highlighted.
class CodePreview : public QPlainTextEdit {
    Q_OBJECT

public:
    CodePreview();

    /// `language` serves where the file's ending does not tell. The same file stays scrolled as it was.
    void showFile(const SourceFile& file, const QString& language);

protected:
    void changeEvent(QEvent* event) override;

private:
    Highlighter m_highlighter{document()};
    std::string m_name;
};

} // namespace pw
