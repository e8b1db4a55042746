#include "output/summary.h"

#include "pipeline/compilation.h"
#include "tables/validator.h"
#include "teach/textbook_view.h"
#include "text/qt_strings.h"

#include <QCoreApplication>

namespace pw {
namespace {

class Summary {
    Q_DECLARE_TR_FUNCTIONS(Summary)
};

} // namespace

QString summaryOf(const Compilation& compilation) {
    QString size;
    QString conflicts;
    if (compilation.lr) {
        const Resolution& resolution = compilation.lr->resolution;
        size = Summary::tr("%1 states").arg(TextbookView(*compilation.lr).stateCount());
        if (resolution.shiftReduceCount + resolution.reduceReduceCount > 0) {
            conflicts = Summary::tr("%1 shift/reduce, %2 reduce/reduce")
                            .arg(resolution.shiftReduceCount)
                            .arg(resolution.reduceReduceCount);
        }
    } else {
        const Program& program = compilation.topDown->program;
        size = (program.decisions.size() == 1 ? Summary::tr("%1 decision") : Summary::tr("%1 decisions"))
                   .arg(program.decisions.size());
        conflicts = program.conflicts.empty() ? QString() : QString::number(program.conflicts.size());
    }
    return QStringLiteral("%1, %2, %3")
        .arg(toQString(titleOf(compilation.method)), size,
             conflicts.isEmpty() ? Summary::tr("no conflicts") : Summary::tr("conflicts: %1").arg(conflicts));
}

QString summaryOf(const Validation& validation) {
    if (validation.unsafe) {
        return Summary::tr("The table is not safe.");
    }
    return validation.incomplete ? Summary::tr("The table is safe, but does not find every tree.")
                                 : Summary::tr("The table is safe and complete.");
}

} // namespace pw
