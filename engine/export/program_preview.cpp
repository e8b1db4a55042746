#include "export/program_preview.h"

#include "output/tree_text.h"
#include "pipeline/compilation.h"
#include "run/inclusion.h"
#include "run/token_list.h"
#include "text/qt_strings.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace pw {
namespace {

/// An export's messages are in English, whatever the workbench's language.
std::string headlineOf(const Diagnostic& problem, std::string_view file, uint32_t line, uint32_t column) {
    static const QRegularExpression control(QStringLiteral(R"(\p{Cc})"));
    std::string text = std::string(file) + ':' + std::to_string(line) + ':' + std::to_string(column) +
                       (problem.severity == Severity::Error ? ": error: " : ": warning: ");
    for (const char* at = problem.problem->text; *at != '\0'; ++at) {
        text += *at == '%' ? problem.arguments.at(static_cast<size_t>(*++at - '1')) : std::string(1, *at);
    }
    return toQString(text).replace(control, QChar(QChar::ReplacementCharacter)).toStdString() + '\n';
}

std::string headlineOf(const Diagnostic& problem, const Sources& sources) {
    const Location place = sources.locate(problem.span.begin);
    return headlineOf(problem, sources.fileName(place.file), place.line, place.column);
}

ProgramOutput outputOf(const Parser& parser, const Input& input, bool asJson,
                       const std::function<std::string(Diagnostic)>& headline) {
    const Run run = parser.parse(input);
    ProgramOutput output{.status = run.error ? 1 : 0};
    if (run.hasTree()) {
        (asJson ? writeJson : writeTerm)(parser.tree(run, TreeKind::Shaped), input.text,
                                         [&](std::string_view piece) { output.trees += piece; });
        output.trees += '\n';
    }
    for (const Diagnostic& problem : run.problems()) {
        output.headlines += headline(problem);
    }
    return output;
}

} // namespace

void ProgramOutput::append(const ProgramOutput& next) {
    trees += next.trees;
    headlines += next.headlines;
    status = std::max(status, next.status);
}

std::string headlinesIn(std::string_view error) {
    static const QRegularExpression note(QStringLiteral(R"(^.*?:\d+:\d+: (?:error|warning|(note)): )"));
    std::string headlines;
    for (const QString& line : toQString(error).split(u'\n', Qt::SkipEmptyParts)) {
        const bool isExcerpt = line.startsWith(u"    ") || line.startsWith(u" ...");
        if (!isExcerpt && !note.match(line).hasCaptured(1)) {
            headlines += line.toStdString() + '\n';
        }
    }
    return headlines;
}

ProgramOutput previewProgram(const Parser& parser, const SourceFile& input, bool isTokenList, bool asJson) {
    if (!isTokenList && includesFiles(parser)) {
        const SplicedInput spliced = spliceIncludes(parser, input);
        if (spliced.error) {
            return {{}, headlineOf(*spliced.error, spliced.origins.sources), 1};
        }
        return outputOf(parser, {spliced.text, &spliced.tokens}, asJson, [&](Diagnostic problem) {
            problem.span = spliced.origins.originOf(problem.span);
            return headlineOf(problem, spliced.origins.sources);
        });
    }
    Sources sources;
    sources.add(input);
    if (!isTokenList) {
        return outputOf(parser, input.text, asJson,
                        [&](const Diagnostic& problem) { return headlineOf(problem, sources); });
    }
    const TokenList list = readTokenList(input.text, parser.compilation().grammar,
                                         QFileInfo(toQString(input.name)).fileName().toStdString());
    if (list.fault) {
        return {{}, headlineOf(*list.fault, sources), 1};
    }
    return outputOf(parser, {list.text, &list.tokens}, asJson, [&](const Diagnostic& problem) {
        const pw_landmark place = list.landmarks.at(list.text, problem.span.begin);
        return headlineOf(problem, {place.resource, place.resource_size}, place.line, place.column);
    });
}

} // namespace pw
