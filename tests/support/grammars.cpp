#include "support/grammars.h"

#include "base/limits.h"
#include "diagnostics/wording.h"
#include "output/tree_text.h"
#include "text/qt_strings.h"
#include "text/text_file.h"

#include <QDir>

namespace pw::test {

Compiled compileText(Format format, std::string text, std::optional<Algorithm> algorithm) {
    return compile({.format = format, .grammar = {"grammar", std::move(text)}, .algorithm = algorithm});
}

Compiled compileFile(const QString& path, std::optional<Algorithm> algorithm) {
    const std::string name = path.toStdString();
    return compile(
        {.format = *formatOfFile(name), .grammar = {name, fileText(path)}, .algorithm = algorithm});
}

std::string fileText(const QString& path) {
    return readTextFile(path, limits::inputBytes).text;
}

QString corpusPath(const QString& relativePath) {
    const QDir corpus(qEnvironmentVariable("PARSEWRIGHT_CORPUS",
                                           QStringLiteral(PARSEWRIGHT_SOURCE_DIR "/../shared/corpus")));
    return corpus.exists() ? corpus.absoluteFilePath(relativePath) : QString();
}

QString problemsOf(const Compilation& compilation) {
    QStringList problems;
    for (const Diagnostic& diagnostic : compilation.diagnostics) {
        const Location place = compilation.sources.locate(diagnostic.span.begin);
        problems << QStringLiteral("%1:%2 %3")
                        .arg(place.line)
                        .arg(place.column)
                        .arg(toQString(diagnostic.problem->code));
    }
    return problems.join(u", ");
}

QString outcomeOf(const Parser& parser, std::string_view input, TreeKind kind) {
    const Run run = parser.parse(input);
    if (run.error) {
        return QString::number(run.error->span.begin) + ": " + messageOf(*run.error);
    }
    std::string term;
    writeTerm(parser.tree(run, kind), input, [&](std::string_view piece) { term += piece; });
    return toQString(term);
}

QString outcomeOf(std::string pwgGrammar, std::string_view input, TreeKind kind) {
    const Compiled compiled = compileText(Format::Pwg, std::move(pwgGrammar));
    return compiled->analysis() != nullptr ? outcomeOf(Parser(compiled), input, kind) : problemsOf(*compiled);
}

} // namespace pw::test
