#include "output/diagnostic_text.h"

#include "diagnostics/wording.h"
#include "output/writer.h"
#include "runtime/landmarks.h"
#include "runtime/print_failure.h"
#include "text/qt_strings.h"

#include <QJsonArray>
#include <QJsonObject>

namespace pw {
namespace {

/// A message quotes the user's text, whose control characters would steer a terminal.
std::string printable(QString message) {
    for (QChar& character : message) {
        character =
            character.category() == QChar::Other_Control ? QChar(QChar::ReplacementCharacter) : character;
    }
    return message.toStdString();
}

std::string headline(const Remark& remark, Severity severity, const std::string& file, uint32_t line,
                     uint32_t column) {
    return printable(toQString(file)) + ':' + std::to_string(line) + ':' + std::to_string(column) + ": " +
           severityWord(severity) + ": " + printable(messageOf(remark)) + '\n';
}

void writeRemark(pw_writer* writer, const Remark& remark, Severity severity, const Sources& sources,
                 bool showsLine) {
    const Location place = sources.locate(remark.span.begin);
    write(writer, headline(remark, severity, sources.fileName(place.file), place.line, place.column));
    if (showsLine) {
        pw_print_excerpt(writer, sources.buffer().data(), sources.fileSpan(place.file).end,
                         {place.line, place.column, place.lineSpan.begin}, remark.span.begin,
                         remark.span.end);
    }
}

QJsonObject placeToJson(Span span, const Sources& sources) {
    const Location begin = sources.locate(span.begin);
    const Location end = sources.locate(span.end);
    return {{QStringLiteral("file"), toQString(sources.fileName(begin.file))},
            {QStringLiteral("line"), qint64{begin.line}},
            {QStringLiteral("column"), qint64{begin.column}},
            {QStringLiteral("end_line"), qint64{end.line}},
            {QStringLiteral("end_column"), qint64{end.column}}};
}

QJsonObject remarkToJson(const Remark& remark, const Sources& sources) {
    QJsonObject object = placeToJson(remark.span, sources);
    object[u"code"] = toQString(remark.problem->code);
    object[u"message"] = messageOf(remark);
    return object;
}

} // namespace

void writeDiagnostic(const Diagnostic& diagnostic, const Sources& sources, const Sink& sink) {
    writeTo(sink, [&](pw_writer* writer) {
        writeRemark(writer, diagnostic, diagnostic.severity, sources, true);
        for (const Remark& note : diagnostic.notes) {
            writeRemark(writer, note, Severity::Note, sources, note.span != diagnostic.span);
        }
    });
}

void writeHeadline(const Remark& remark, Severity severity, const pw_landmark& place, const Sink& sink) {
    sink(headline(remark, severity, {place.resource, place.resource_size}, place.line, place.column));
}

QJsonObject toJson(const Diagnostic& diagnostic, const Sources& sources) {
    QJsonObject object = remarkToJson(diagnostic, sources);
    object[u"severity"] = toQString(severityWord(diagnostic.severity));
    QJsonArray notes;
    for (const Remark& note : diagnostic.notes) {
        notes.append(remarkToJson(note, sources));
    }
    object[u"notes"] = notes;
    if (diagnostic.fix) {
        QJsonObject fix = placeToJson(diagnostic.fix->span, sources);
        fix[u"replacement"] = toQString(diagnostic.fix->text);
        object[u"fix"] = fix;
    }
    return object;
}

} // namespace pw
