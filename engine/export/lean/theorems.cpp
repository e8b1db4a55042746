#include "export/lean/theorems.h"

#include "text/qt_strings.h"

#include <QRegularExpression>

#include <algorithm>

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

NamedCheck checkOf(const QString& name, const QString& output) {
    static const QRegularExpression trusted(QRegularExpression::anchoredPattern(
        QStringLiteral(R"(propext|Classical\.choice|Quot\.sound|.*\._native\.native_decide\.ax_[0-9_]+)")));
    const QRegularExpression report(QStringLiteral(R"(['.]%1' (?:depends on axioms: \[([^\]]*)\]|does not depend))")
                                        .arg(QRegularExpression::escape(name)));
    const QRegularExpressionMatch match = report.match(output);
    const QStringList axioms = match.captured(1).remove(u'✝').simplified().split(QStringLiteral(", "), Qt::SkipEmptyParts);
    const bool isProved = match.hasMatch() && std::ranges::all_of(axioms, [](const QString& axiom) {
                              return trusted.match(axiom).hasMatch();
                          });
    return {name.section(u'.', -1).toStdString(), isProved, axioms.join(QStringLiteral(", ")).toStdString()};
}

} // namespace

std::string axiomReport(const std::string& moduleText, const std::string& nameSpace) {
    std::string report = "\n";
    for (const QString& name : namesAfter(QStringLiteral("theorem"), moduleText)) {
        report += "#print axioms " + nameSpace + '.' + name.toStdString() + '\n';
    }
    return report;
}

std::vector<NamedCheck> theoremsIn(const Export& exported, std::string_view buildOutput) {
    const QString output = toQString(buildOutput);
    std::vector<NamedCheck> checks;
    for (const SourceFile& file : exported.files) {
        for (const QString& name : namesAfter(QStringLiteral("#print axioms"), file.text)) {
            checks.push_back(checkOf(name, output));
        }
    }
    return checks;
}

} // namespace pw::lean
