#include "diagnostics/wording.h"

#include "diagnostics/input_problems.h"
#include "grammar/algorithm.h"
#include "text/qt_strings.h"

#include <QCoreApplication>
#include <QStringList>

#include <array>

namespace pw {

QString withEndTranslated(const QString& argument) {
    QStringList names = argument.split(u", "_qs);
    if (const qsizetype end = names.indexOf(QLatin1String(endOfInputName)); end >= 0) {
        names[end] = QCoreApplication::translate("Problem", endOfInputName);
    }
    return names.join(u", ");
}

QString messageOf(const Remark& remark) {
    // One pass: with chained arg() calls, a %1 in the user's text would be replaced too.
    const QString text = QCoreApplication::translate("Problem", remark.problem->text);
    QString message;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const int number = text[at] == u'%' && at + 1 < text.size() ? text[at + 1].digitValue() : 0;
        if (number >= 1 && static_cast<size_t>(number) <= remark.arguments.size()) {
            message += withEndTranslated(toQString(remark.arguments[number - 1]));
            ++at;
        } else {
            message += text[at];
        }
    }
    return message;
}

std::string titleOf(const Method& method) {
    const QString title = toQString(nameOf(method.algorithm).title)
                              .replace(QStringLiteral("(1)"), QStringLiteral("(%1)").arg(method.lookahead));
    return (method.backtracks ? QCoreApplication::translate("Method", "%1 with backtracking").arg(title)
                              : title)
        .toStdString();
}

QString messageWithNotes(const Diagnostic& diagnostic, QStringView separator) {
    QString text = messageOf(diagnostic);
    for (const Remark& note : diagnostic.notes) {
        text.append(separator).append(messageOf(note));
    }
    return text;
}

const char* severityWord(Severity severity) {
    return std::array{"note", "warning", "error"}.at(static_cast<size_t>(severity));
}

QString severityName(Severity severity) {
    switch (severity) {
    case Severity::Note:
        return QCoreApplication::translate("Severity", "note");
    case Severity::Warning:
        return QCoreApplication::translate("Severity", "warning");
    case Severity::Error:
        break;
    }
    return QCoreApplication::translate("Severity", "error");
}

} // namespace pw
