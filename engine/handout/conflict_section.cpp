#include "diagnostics/grammar_problems.h"
#include "diagnostics/wording.h"
#include "diagram/layout.h"
#include "diagram/reading_graph.h"
#include "explain/explanation_wording.h"
#include "handout/report_sections.h"
#include "text/qt_strings.h"

#include <algorithm>

namespace pw {
namespace {

constexpr size_t mostCausesShown = 40;
constexpr size_t mostPlacesOfCause = 60;
constexpr size_t mostItemsOfConflict = 8;

Html placeOfConflict(const LoweredGrammar& grammar, const ExplainedConflict& conflict) {
    return linkTo(
        "state-" + std::to_string(indexOf(conflict.state)),
        Report::tr("State %1 on %2")
            .arg(QString::number(indexOf(conflict.state)), toQString(grammar.symbols[conflict.token].name)));
}

Html readingFigures(const LoweredGrammar& grammar, const ExplainedConflict& conflict) {
    Html figures;
    for (const SpelledReading& reading : conflict.readings) {
        const Html caption = tag("b", messageOf(labelOf(grammar, reading.action, conflict.token))) +
                             tag("code", reading.example.marked(reading.position()));
        figures += tag("figure", tag("figcaption", caption) +
                                     pictureOf(layOut(readingGraph(grammar, reading, conflict.token))));
    }
    return styled("div", "readings", figures);
}

Html causeArticle(const LoweredGrammar& grammar, const Explanation& explanation, const ConflictGroup& group) {
    const ExplainedConflict& first = explanation.conflicts[group.conflicts.front()];
    std::string items;
    for (const ItemId item :
         std::span(first.items).first(std::min(first.items.size(), mostItemsOfConflict))) {
        items += grammar.itemText(item) + '\n';
    }
    items += first.items.size() > mostItemsOfConflict ? "…" : "";
    Html article = tag("h3", messageOf(causeOf(grammar, explanation, group))) +
                   tag("p", messageOf(verdictOf(first))) + tag("h4", placeOfConflict(grammar, first)) +
                   tag("pre", items) + readingFigures(grammar, first);
    if (group.conflicts.size() > 1) {
        Html places;
        for (size_t i = 1; i < std::min(group.conflicts.size(), mostPlacesOfCause); ++i) {
            places += tag("li", placeOfConflict(grammar, explanation.conflicts[group.conflicts[i]])) +
                      std::string(" ");
        }
        article +=
            tag("p", Report::tr("Other conflicts with this cause: %1").arg(group.conflicts.size() - 1)) +
            styled("ul", "entries",
                   places + std::string(group.conflicts.size() > mostPlacesOfCause ? "…" : ""));
    }
    for (const ConflictFix& fix : group.fixes) {
        article += tag("p", Report::tr("Fix: %1").arg(messageOf(fix.title)));
    }
    return tag("article", article);
}

Html lrConflicts(const ReportContext& context) {
    const LrAnalysis& lr = *context.compilation.lr;
    const Explanation explanation = explainConflicts(context.request.compilation, context.cancellation);
    Html section = explanation.groups.empty() ? tag("p", Report::tr("There are no conflicts.")) : Html();
    const auto settled = std::ranges::count_if(lr.resolution.conflicts, [](const Conflict& one) {
        return !one.isUnresolved() && !one.verdicts.empty();
    });
    if (settled > 0) {
        section += noteOf(Report::tr("Cells that precedence settled: %1").arg(settled));
    }
    const size_t shown = std::min(explanation.groups.size(), mostCausesShown);
    for (const ConflictGroup& group : std::span(explanation.groups).first(shown)) {
        section += causeArticle(lr.grammar, explanation, group);
    }
    if (shown < explanation.groups.size()) {
        section += noteOf(Report::tr("Further causes, for which there is no room: %1")
                              .arg(explanation.groups.size() - shown));
    }
    return section;
}

Html topDownConflicts(const Compilation& compilation) {
    Html list;
    for (const Diagnostic& diagnostic : compilation.diagnostics) {
        if (diagnostic.severity == Severity::Error || diagnostic.problem == &problems::firstFirst ||
            diagnostic.problem == &problems::firstFollow) {
            list +=
                tag("li", Report::tr("Line %1: %2")
                              .arg(QString::number(compilation.sources.locate(diagnostic.span.begin).line),
                                   messageWithNotes(diagnostic, u"; ")));
        }
    }
    const size_t count = compilation.topDown->program.conflicts.size();
    return tag("p",
               count == 0 ? Report::tr("There are no conflicts.") : Report::tr("Conflicts: %1").arg(count)) +
           tag("ul", list);
}

} // namespace

Html conflictSection(const ReportContext& context) {
    if (context.isWorksheet()) {
        return {};
    }
    return context.compilation.lr ? lrConflicts(context) : topDownConflicts(context.compilation);
}

} // namespace pw
