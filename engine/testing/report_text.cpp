#include "testing/report_text.h"

#include "diagnostics/wording.h"
#include "output/diagnostic_text.h"
#include "text/language.h"
#include "text/qt_strings.h"

#include <QXmlStreamWriter>

#include <algorithm>

namespace pw {
namespace {

void addErrors(const Diagnostics& diagnostics, const Sources& sources, std::string& text) {
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity == Severity::Error) {
            writeDiagnostic(diagnostic, sources, [&](std::string_view piece) { text += piece; });
        }
    }
}

/// XML has no way to write most control characters, and they would steer a terminal.
QString harmless(std::string_view bytes) {
    QString text = toQString(bytes);
    for (QChar& one : text) {
        if ((one.category() == QChar::Other_Control && one != u'\n' && one != u'\t') || one >= u'\uFFFE') {
            one = QChar::ReplacementCharacter;
        }
    }
    return text;
}

struct Case {
    std::string name;
    uint32_t line = 1;
    double seconds = 0;
    /// `failure`, `error`, or empty if it passed.
    QString verdict;
    std::string message;
    std::string details;
};

std::vector<Case> casesOf(const TestReport& report) {
    const std::string errors = errorsText(report);
    const std::string firstError = errors.substr(0, errors.find('\n'));
    std::vector<Case> cases;
    if (report.hasErrors()) {
        cases.push_back({report.sources.fileName(0), 1, 0, QStringLiteral("error"), firstError, errors});
    }
    for (size_t index = 0; index < report.results.size(); ++index) {
        const TestResult& result = report.results[index];
        const TestCase& test = report.file.tests[index];
        Case& one = cases.emplace_back(
            Case{test.name, report.sources.locate(test.heading.begin).line, result.seconds});
        if (!result.hasRun) {
            one.verdict = QStringLiteral("error");
            one.message = firstError;
        } else if (!result.passes()) {
            one.verdict = QStringLiteral("failure");
            one.message = messageOf(result.failures.front().diagnostic).toStdString();
            one.details = failuresText(report, index);
        }
    }
    return cases;
}

void writeSuite(QXmlStreamWriter& xml, const TestReport& report) {
    const auto set = [&](const char* name, const QString& value) {
        xml.writeAttribute(QLatin1String(name), value);
    };
    const std::vector<Case> cases = casesOf(report);
    const QString file = harmless(report.sources.fileName(0));
    xml.writeStartElement(QStringLiteral("testsuite"));
    set("name", file);
    set("tests", QString::number(cases.size()));
    set("failures", QString::number(std::ranges::count(cases, QStringLiteral("failure"), &Case::verdict)));
    set("errors", QString::number(std::ranges::count(cases, QStringLiteral("error"), &Case::verdict)));
    for (const Case& one : cases) {
        xml.writeStartElement(QStringLiteral("testcase"));
        set("name", harmless(one.name));
        set("classname", file);
        set("file", file);
        set("line", QString::number(one.line));
        set("time", QString::number(one.seconds, 'f', 6));
        if (!one.verdict.isEmpty()) {
            xml.writeStartElement(one.verdict);
            set("message", harmless(one.message));
            xml.writeCharacters(harmless(one.details));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

} // namespace

std::string junitXml(std::span<const TestReport> reports) {
    const InEnglish forPrograms;
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement(QStringLiteral("testsuites"));
    for (const TestReport& report : reports) {
        writeSuite(xml, report);
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

std::string errorsText(const TestReport& report) {
    std::string text;
    addErrors(report.file.diagnostics, report.sources, text);
    if (report.compilation) {
        addErrors(report.compilation->diagnostics, report.compilation->sources, text);
    }
    return text;
}

std::string failuresText(const TestReport& report, size_t test) {
    std::string text;
    for (const TestFailure& failure : report.results[test].failures) {
        addErrors({{failure.diagnostic}}, report.sources, text);
        for (const DiffLine& line : failure.diff) {
            text += std::string{' ', ' ', static_cast<char>(line.kind), ' '} +
                    harmless(line.text).toStdString() + '\n';
        }
    }
    return text;
}

} // namespace pw
