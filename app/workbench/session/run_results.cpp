#include "session/run_results.h"

#include "diagram/graph.h"
#include "output/tree_text.h"
#include "session/job_runner.h"
#include "text/qt_strings.h"

#include <QCoreApplication>

namespace pw {
namespace {

constexpr uint32_t termColumns = 4000;

class Results {
    Q_DECLARE_TR_FUNCTIONS(Results)
};

void describeTerm(RunResults& results) {
    if (results.run.nodes.all().size() > wholeTreeNodes) {
        results.term = results.run.error ? Results::tr("The term is too large to show here.")
                                         : Results::tr("Accepted. The term is too large to show here.");
        return;
    }
    constexpr size_t enoughBytes = size_t{termColumns} * 4;
    std::string term;
    writeTerm(results.parser->tree(results.run, TreeKind::Shaped), *results.input,
              [&](std::string_view piece) { term += piece.substr(0, enoughBytes - term.size()); });
    if (term.ends_with('\n')) {
        term.pop_back();
    }
    results.term = toQString(labelText(term, termColumns));
    results.isTermWhole = !results.term.endsWith(u'…');
}

} // namespace

std::shared_ptr<const RunResults> runParser(std::shared_ptr<const Parser> parser, Snapshot source,
                                            const QString& path, InputOptions options,
                                            const Cancellation& cancellation) {
    RunResults results{
        traceInput(std::move(parser), std::move(source), path, std::move(options), cancellation)};
    if (results.run.hasTree()) {
        describeTerm(results);
    }
    return freedInBackground(std::make_shared<const RunResults>(std::move(results)));
}

std::shared_ptr<const RunResults> withWindow(const std::shared_ptr<const RunResults>& results,
                                             StepWindow window, const Cancellation& cancellation) {
    RunResults moved = *results;
    moved.run.timeline = recorderOf(results)(window, cancellation);
    return freedInBackground(std::make_shared<const RunResults>(std::move(moved)));
}

} // namespace pw
