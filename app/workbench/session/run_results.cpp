#include "session/run_results.h"

#include "diagram/graph.h"
#include "output/reading_notes.h"
#include "output/tree_text.h"
#include "run/guided_run.h"
#include "run/inclusion.h"
#include "run/repair.h"
#include "run/token_list.h"
#include "session/job_runner.h"
#include "tables/tables.h"
#include "text/qt_strings.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace pw {
namespace {

constexpr uint32_t termColumns = 4000;

class Results {
    Q_DECLARE_TR_FUNCTIONS(Results)
};

using PlaceFinder = std::function<QString(uint32_t offset)>;

QString placeIn(const Sources& sources, uint32_t offset) {
    const Location place = sources.locate(offset);
    const QString file = QFileInfo(toQString(sources.fileName(place.file))).fileName() + u':';
    return (place.file == 0 ? QString() : file) + u"%1:%2"_qs.arg(place.line).arg(place.column);
}

PlaceFinder placesInSource(const RunResults& results) {
    return [source = results.source, sources = Sources()](uint32_t offset) mutable {
        if (sources.fileCount() == 0) {
            sources.add({{}, *source});
        }
        return placeIn(sources, offset);
    };
}

/// For an input that cannot be handed to the parser.
void refuse(RunResults& results, Diagnostic fault) {
    results.run.timeline.record({.kind = Step::Kind::Error, .span = fault.span});
    results.run.error = std::move(fault);
}

void adopt(RunResults& results, std::string text, std::vector<Lexeme> tokens) {
    results.input = std::make_shared<const std::string>(std::move(text));
    results.tokens = std::make_shared<const std::vector<Lexeme>>(std::move(tokens));
}

PlaceFinder readTokens(RunResults& results) {
    auto list = std::make_shared<TokenList>(
        readAnyTokenList(*results.source, results.parser->compilation().grammar, {}));
    if (list->fault) {
        refuse(results, *list->fault);
        return placesInSource(results);
    }
    adopt(results, std::move(list->text), list->origins ? list->tokens : std::move(list->tokens));
    if (list->origins) {
        results.list = list;
        return [list, inSource = placesInSource(results)](uint32_t offset) {
            return inSource(list->originOf({offset, offset + 1}).begin);
        };
    }
    return [list, text = results.input](uint32_t offset) {
        const pw_landmark place = list->landmarks.at(*text, offset);
        return u"%1:%2"_qs.arg(place.line).arg(place.column);
    };
}

PlaceFinder includeFiles(RunResults& results, const QString& path, const Cancellation& cancellation) {
    auto spliced = std::make_shared<SplicedInput>(
        spliceIncludes(*results.parser, {path.toStdString(), *results.source}, cancellation));
    if (spliced->error) {
        Diagnostic fault = *spliced->error;
        QString place = placeIn(spliced->origins.sources, fault.span.begin);
        fault.span = spliced->origins.sources.fileAt(fault.span.begin) == 0 ? fault.span : Span{};
        refuse(results, std::move(fault));
        return [place](uint32_t) { return place; };
    }
    if (spliced->origins.pieces.size() > 1) {
        adopt(results, std::move(spliced->text), std::move(spliced->tokens));
    }
    return [spliced](uint32_t offset) {
        return placeIn(spliced->origins.sources, spliced->origins.originOf({offset, offset}).begin);
    };
}

Run trace(const RunResults& results, StepWindow window, const Cancellation& cancellation) {
    if (results.options.guide) {
        return traceGuided(*results.parser, *results.options.guide);
    }
    Input input(*results.input, results.tokens.get());
    input.recorded = window;
    return results.options.repairsWith(*results.parser)
               ? results.parser->traceWithRepairs(input, cancellation)
               : results.parser->trace(input, cancellation);
}

/// Whether the run's steps came from tokens that were cut beforehand.
bool hidesScans(const RunResults& results) {
    const uint32_t features = results.parser->tables().view().features;
    // A repaired run knows its token sets, but not the modes of a lexer.
    const bool isRepaired = results.options.repairsWith(*results.parser) && results.run.error &&
                            isRepairable(results.parser->tables());
    return results.tokens || results.options.guide || (isRepaired && (features & PW_IS_CONTEXTUAL) == 0) ||
           (features & (PW_LISTS_TOKENS | PW_FORKS)) != 0;
}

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

std::optional<ScanSite> RunResults::scanSiteOf(const Timeline& timeline, uint32_t step) const {
    const Step& event = timeline[step];
    const bool isInserted = run.error && event.kind == Step::Kind::Token && event.span.size() == 0 &&
                            event.subject != indexOf(endOfInput);
    if (isInserted) {
        return std::nullopt;
    }
    return scanSites->empty() && hidesScans(*this)
               ? (options.isTokenList ? std::nullopt : scanSiteByState(parser->compilation(), timeline, step))
               : pw::scanSiteOf(timeline, step, *scanSites);
}

std::shared_ptr<const RunResults> runParser(std::shared_ptr<const Parser> parser, Snapshot source,
                                            const QString& path, InputOptions options,
                                            const Cancellation& cancellation) {
    if (options.guide && (options.guide->compilation.get() != &parser->compilation() ||
                          options.guide->example.text != *source)) {
        options.guide.reset();
    }
    // There is nothing to mend before anything has been typed.
    options.repairs = options.repairsWith(*parser) && !source->empty();
    RunResults results{.parser = std::move(parser),
                       .options = std::move(options),
                       .source = source,
                       .input = std::move(source)};
    const PlaceFinder placeOf = results.options.guide            ? placesInSource(results)
                                : results.options.isTokenList    ? readTokens(results)
                                : includesFiles(*results.parser) ? includeFiles(results, path, cancellation)
                                                                 : placesInSource(results);
    if (!results.run.error) {
        results.run = trace(results, {}, cancellation);
    }
    // A run is first shown at its end.
    if (results.run.timeline.isCutShort()) {
        const uint32_t first = results.run.timeline.totalSteps() - windowSteps;
        results.run = {};
        results.run = trace(results, {first, windowSteps}, cancellation);
    }
    results.scanSites = std::make_shared<const std::vector<ScanSite>>(
        hidesScans(results) && !results.options.isTokenList
            ? listScanSites(*results.parser, *results.input, cancellation)
            : std::vector<ScanSite>());
    noteReadings(*results.parser, *results.input, results.run);
    if (results.list) {
        results.list->explain(results.run, results.parser->compilation().grammar);
    }
    for (const Diagnostic& problem : results.run.problems()) {
        results.problemPlaces << placeOf(problem.span.begin);
    }
    if (results.run.hasTree()) {
        describeTerm(results);
    }
    return freedInBackground(std::make_shared<const RunResults>(std::move(results)));
}

Recorder recorderOf(std::shared_ptr<const RunResults> results) {
    return [results = std::move(results)](StepWindow window, const Cancellation& cancellation) {
        return trace(*results, window, cancellation).timeline;
    };
}

std::shared_ptr<const RunResults> withWindow(const std::shared_ptr<const RunResults>& results,
                                             StepWindow window, const Cancellation& cancellation) {
    RunResults moved = *results;
    moved.run.timeline = recorderOf(results)(window, cancellation);
    return freedInBackground(std::make_shared<const RunResults>(std::move(moved)));
}

} // namespace pw
