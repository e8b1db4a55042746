#include "command.h"
#include "console.h"
#include "diagnostics/wording.h"
#include "teach/method_comparison.h"
#include "text/qt_strings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace pw::cli {
namespace {

std::array<Algorithm, 2> methodsToCompare(const QString& list) {
    const QStringList names = list.split(u',');
    std::array<Algorithm, 2> methods{};
    for (const size_t side : {0, 1}) {
        const auto* const found = std::ranges::find_if(comparableMethods, [&](Algorithm one) {
            return toQString(nameOf(one).option) == names.value(static_cast<qsizetype>(side));
        });
        if (names.size() != 2 || found == comparableMethods.end()) {
            throw UsageError{
                Cli::tr("--compare takes two of lr0, slr, lalr, pager, ielr and lr1, as in lr1,lalr")};
        }
        methods[side] = *found;
    }
    return methods;
}

std::string verdictsAsJson(const std::vector<ClassVerdict>& verdicts) {
    QJsonObject report;
    for (const ClassVerdict& verdict : verdicts) {
        QJsonArray reasons;
        for (const Diagnostic& reason : verdict.reasons) {
            reasons.append(messageWithNotes(reason, u"; "));
        }
        report[toQString(nameOf(verdict.algorithm).option)] = QJsonObject{
            {u"holds"_qs, verdict.holds},
            {u"states"_qs, verdict.stateCount ? QJsonValue(qint64{*verdict.stateCount}) : QJsonValue()},
            {u"conflicts"_qs, qint64{verdict.conflictCount}},
            {u"settled_by_precedence"_qs, verdict.isSettledByPrecedence},
            {u"reasons"_qs, reasons}};
    }
    return QJsonDocument(report).toJson().toStdString();
}

void printClasses(const Command& command, const Classifier& classifier) {
    if (command.has("compare")) {
        const MethodComparison comparison(classifier, methodsToCompare(command.value("compare")));
        const TextTable table = comparison.table(true);
        printOut(comparison.summary() + '\n' + (table.rows.empty() ? "" : '\n' + alignedText(table)));
        return;
    }
    std::vector<ClassVerdict> verdicts;
    verdicts.reserve(grammarClasses.size());
    for (const Algorithm algorithm : grammarClasses) {
        verdicts.push_back(classifier.verdict(algorithm));
    }
    printOut(command.has("json") ? verdictsAsJson(verdicts) : alignedText(classificationTextTable(verdicts)));
}

} // namespace

ExitStatus runClassify(Command& command) {
    command.addFlag("json", Cli::tr("Print one JSON object."));
    command.markForPrograms("json");
    command.addOption({u"compare"_qs}, u"A,B"_qs,
                      Cli::tr("Put two LR methods side by side: the states that merge, and the conflicts."));
    command.read();
    if (command.has("json") && command.has("compare")) {
        throw UsageError{Cli::tr("--json does not go with --compare")};
    }
    const std::shared_ptr<const Compilation> compilation = command.compileToRun();
    const Cancellation never;
    const Classifier classifier(*compilation, never);
    if (!classifier.isUsable()) {
        printDiagnostics(compilation->diagnostics, compilation->sources);
        return ExitStatus::Faulty;
    }
    printDiagnostics(classifier.readingProblems(), compilation->sources);
    try {
        printClasses(command, classifier);
    } catch (const Refusal& refusal) {
        printDiagnostics({{refusal.diagnostic}}, compilation->sources);
        return ExitStatus::Faulty;
    }
    return ExitStatus::Fine;
}

} // namespace pw::cli
