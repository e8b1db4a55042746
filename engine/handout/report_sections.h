#pragma once

#include "handout/html.h"
#include "handout/report.h"
#include "pipeline/compilation.h"

#include <QCoreApplication>

// The bodies of a report's sections. One that is empty is left out.
namespace pw {

class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

struct ReportContext {
    const ReportRequest& request;
    const Compilation& compilation;
    const Cancellation& cancellation;

    bool isWorksheet() const { return request.edition == Edition::Worksheet; }
    /// For `TableLook::firstBlank`.
    size_t blankFrom(size_t column) const { return isWorksheet() ? column : SIZE_MAX; }
};

Html grammarSection(const ReportContext& context);
Html railroadSection(const ReportContext& context);
Html setSection(const ReportContext& context);
Html classSection(const ReportContext& context);

/// Together, since a table that is too wide for paper is printed with the states.
struct MachineSections {
    Html automaton;
    Html table;
};
MachineSections machineSections(const ReportContext& context);

Html conflictSection(const ReportContext& context);
Html traceSection(const ReportContext& context);

} // namespace pw
