#include "handout/report.h"

#include "export/templates.h"
#include "handout/report_sections.h"
#include "output/summary.h"
#include "text/qt_strings.h"
#include "text/text_file.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace pw {
namespace {

struct ReportSection {
    const char* id;
    QString title;
    Html body;
};

std::vector<ReportSection> sectionsOf(const ReportContext& context) {
    MachineSections machine = machineSections(context);
    std::vector<ReportSection> sections{
        {"grammar", Report::tr("Grammar"), grammarSection(context)},
        {"railroads", Report::tr("Railroad diagrams"), railroadSection(context)},
        {"sets", Report::tr("Sets"), setSection(context)},
        {"classes", Report::tr("Classification"), classSection(context)},
        {"automaton", Report::tr("Automaton"), std::move(machine.automaton)},
        {"table", Report::tr("Table"), std::move(machine.table)},
        {"conflicts", Report::tr("Conflicts"), conflictSection(context)},
        {"trace", Report::tr("Trace"), traceSection(context)}};
    std::erase_if(sections, [](const ReportSection& section) { return section.body.isEmpty(); });
    return sections;
}

QString reportTitle(const ReportRequest& request) {
    QString name = QFileInfo(toQString(request.compilation->sources.fileName(0))).fileName();
    if (request.edition == Edition::Report) {
        return name;
    }
    return (request.edition == Edition::Key ? Report::tr("%1: key") : Report::tr("%1: worksheet")).arg(name);
}

Html reportBody(const ReportContext& context) {
    Html links;
    Html sections;
    for (const ReportSection& section : sectionsOf(context)) {
        links += linkTo(section.id, section.title);
        sections += tag("section", tag("h2", section.title) + section.body, {{"id", section.id}});
    }
    const Html subtitle = context.isWorksheet() ? styled("p", "name", Report::tr("Name:"))
                                                : noteOf(summaryOf(context.compilation));
    return tag("header", tag("h1", reportTitle(context.request)) + subtitle) + tag("nav", links) +
           tag("main", sections);
}

} // namespace

std::string reportOf(const ReportRequest& request, const Cancellation& cancellation) {
    const ReportContext context{request, *request.compilation, cancellation};
    const std::string script = bundledFile("handout/trace.js");
    const QByteArray hash =
        QCryptographicHash::hash(QByteArray::fromStdString(script), QCryptographicHash::Sha256).toBase64();
    const Html head =
        Html::verbatim("<meta charset=\"utf-8\">\n"
                       "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                       "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                       "style-src 'unsafe-inline'; script-src 'sha256-" +
                       hash.toStdString() + "'\">\n") +
        tag("title", reportTitle(request)) + tag("style", Html::verbatim(bundledFile("handout/report.css")));
    Html body = reportBody(context);
    if (request.trace != nullptr && !context.isWorksheet()) {
        body += tag("script", Html::verbatim(script));
    }
    return "<!DOCTYPE html>\n" + tag("html", tag("head", head) + tag("body", body)).markup() + '\n';
}

void saveReport(ReportRequest request, const QString& path, const Cancellation& cancellation) {
    const std::string page = reportOf(request, cancellation);
    const bool hasKey = request.edition == Edition::Worksheet;
    request.edition = Edition::Key;
    const std::string key = hasKey ? reportOf(request, cancellation) : std::string();
    cancellation.throwIfRequested();
    writeTextFile(path, page);
    if (hasKey) {
        writeTextFile(keyPathOf(path), key);
    }
}

QString keyPathOf(const QString& worksheetPath) {
    const QString suffix = QFileInfo(worksheetPath).suffix();
    return suffix.isEmpty() ? worksheetPath + QStringLiteral("-key")
                            : worksheetPath.chopped(suffix.size() + 1) + QStringLiteral("-key.") + suffix;
}

} // namespace pw
