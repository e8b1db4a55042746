#include "console.h"

#include "diagnostics/wording.h"
#include "output/diagnostic_text.h"
#include "text/text_file.h"

#include <QCoreApplication>

#include <cstdio>

namespace pw::cli {

void printOut(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void printError(std::string_view text) {
    std::fflush(stdout);
    std::fwrite(text.data(), 1, text.size(), stderr);
}

void complain(const QString& message, Severity severity) {
    printError(QStringLiteral("parsewright-cli: %1: %2\n")
                   .arg(QLatin1String(severityWord(severity)), message)
                   .toStdString());
}

void printDiagnostics(const Diagnostics& diagnostics, const Sources& sources) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        writeDiagnostic(diagnostic, sources, [&](std::string_view piece) { text += piece; });
    }
    printError(text);
}

void finishOutput() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw FileError{
            QCoreApplication::translate("Cli", "cannot write the output: %1").arg(qt_error_string())};
    }
}

} // namespace pw::cli
