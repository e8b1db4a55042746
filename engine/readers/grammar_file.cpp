#include "readers/grammar_file.h"

#include "text/qt_strings.h"

#include <QCoreApplication>

namespace pw {

Format formatOfGrammarFile(const QString& path) {
    if (const std::optional<Format> format = formatOfFile(path.toStdString())) {
        return *format;
    }
    throw FileError{QCoreApplication::translate("Files", "%1 does not end as a grammar does: %2")
                        .arg(path, toQString(grammarEndings()))};
}

} // namespace pw
