#include "export/lean/theorems.h"

#include "text/qt_strings.h"

#include <QRegularExpression>

namespace pw::lean {
namespace {

QStringList namesAfter(const QString& command, const std::string& text) {
    QStringList names;
    const QRegularExpression line(u'^' + command + QStringLiteral(" ([\\w.']+)"),
                                  QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : line.globalMatch(toQString(text))) {
        names << match.captured(1);
    }
    return names;
}

QString statementOf(const QString& name, const QString& source) {
    const QRegularExpression declaration(QStringLiteral(R"(^((?:/--[^\n]*\n)?theorem %1 .*?) :=(?= by|\n))")
                                             .arg(QRegularExpression::escape(name)),
                                         QRegularExpression::MultilineOption |
                                             QRegularExpression::DotMatchesEverythingOption);
    return declaration.match(source).captured(1);
}

Theorem theoremOf(const QString& name, const QString& source, const QString& output) {
    static const QRegularExpression trusted(QRegularExpression::anchoredPattern(
        QStringLiteral(R"(propext|Classical\.choice|Quot\.sound|.*\._native\.native_decide\.ax_[0-9_]+)")));
    const QRegularExpression report(
        QStringLiteral(R"(['.]%1' (?:depends on axioms: \[([^\]]*)\]|does not depend))")
            .arg(QRegularExpression::escape(name)));
    const QRegularExpressionMatch match = report.match(output);
    const QStringList axioms =
        match.captured(1).remove(u'✝').simplified().split(QStringLiteral(", "), Qt::SkipEmptyParts);
    const QString ownName = name.section(u'.', -1);
    Theorem theorem{ownName.toStdString(), statementOf(ownName, source).toStdString(), {}, match.hasMatch()};
    for (const QString& axiom : axioms) {
        theorem.axioms.push_back(axiom.toStdString());
        theorem.isProved &= trusted.match(axiom).hasMatch();
    }
    return theorem;
}

} // namespace

std::string axiomReport(const std::string& moduleText, const std::string& nameSpace) {
    std::string report = "\n";
    for (const QString& name : namesAfter(QStringLiteral("theorem"), moduleText)) {
        report += "#print axioms " + nameSpace + '.' + name.toStdString() + '\n';
    }
    return report;
}

std::vector<Theorem> theoremsIn(const Export& exported, std::string_view buildOutput) {
    const QString output = toQString(buildOutput);
    std::vector<Theorem> theorems;
    for (const SourceFile& file : exported.files) {
        for (const QString& name : namesAfter(QStringLiteral("#print axioms"), file.text)) {
            theorems.push_back(theoremOf(name, toQString(file.text), output));
        }
    }
    return theorems;
}

} // namespace pw::lean
