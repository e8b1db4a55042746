#include "coverages.h"

#include "command.h"
#include "console.h"
#include "fold/rules.h"
#include "testing/report_text.h"
#include "text/qt_strings.h"

#include <QFileInfo>

namespace pw::cli {
namespace {

QString identityOf(const Sources& sources) {
    return QFileInfo(toQString(sources.fileName(0))).canonicalFilePath();
}

void printCoverage(const QString& summary, const Sources& sources, const Diagnostics& missed, size_t reached,
                   size_t total) {
    printDiagnostics(missed, sources);
    if (total > 0) {
        printOut(summary.arg(toQString(sources.fileName(0)), QString::number(reached), QString::number(total))
                     .toStdString());
    }
}

} // namespace

Coverages::Key Coverages::keyOf(const TestReport& report) {
    return {identityOf(report.compilation->sources), report.coverage->parts().size()};
}

void Coverages::add(const TestReport& report) {
    if (report.coverage) {
        m_grammars.try_emplace(keyOf(report), report.compilation, *report.coverage)
            .first->second.second.add(*report.coverage);
    }
    if (report.rules) {
        std::vector<bool>& fired =
            m_rules
                .try_emplace({identityOf(report.rules->sources), report.haveFired.size()}, report.rules,
                             report.haveFired)
                .first->second.second;
        for (size_t rule = 0; rule < fired.size(); ++rule) {
            fired[rule] = fired[rule] || report.haveFired[rule];
        }
    }
}

void Coverages::print() const {
    for (const auto& [key, entry] : m_grammars) {
        const auto& [compilation, coverage] = entry;
        printCoverage(Cli::tr("%1: the tests reach %2 of %3 productions\n"), compilation->sources,
                      missedProductions(*compilation, coverage), coverage.reachedCount(), coverage.total());
    }
    for (const auto& [key, entry] : m_rules) {
        const auto& [rules, fired] = entry;
        const Diagnostics missed = missedRules(*rules, fired);
        printCoverage(Cli::tr("%1: the tests fire %2 of %3 rules\n"), rules->sources, missed,
                      fired.size() - missed.size(), fired.size());
    }
}

} // namespace pw::cli
