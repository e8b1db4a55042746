#include "run/traced_input.h"

#include "output/reading_notes.h"
#include "run/guided_run.h"
#include "run/inclusion.h"
#include "run/repair.h"
#include "run/token_list.h"
#include "tables/tables.h"
#include "text/qt_strings.h"

#include <QFileInfo>

namespace pw {
namespace {

using PlaceFinder = std::function<QString(uint32_t offset)>;

QString placeIn(const Sources& sources, uint32_t offset) {
    const Location place = sources.locate(offset);
    const QString file = QFileInfo(toQString(sources.fileName(place.file))).fileName() + u':';
    return (place.file == 0 ? QString() : file) + QStringLiteral("%1:%2").arg(place.line).arg(place.column);
}

PlaceFinder placesInSource(const TracedInput& traced) {
    return [source = traced.source, sources = Sources()](uint32_t offset) mutable {
        if (sources.fileCount() == 0) {
            sources.add({{}, *source});
        }
        return placeIn(sources, offset);
    };
}

/// For an input that cannot be handed to the parser.
void refuse(TracedInput& traced, Diagnostic fault) {
    traced.run.timeline.record({.kind = Step::Kind::Error, .span = fault.span});
    traced.run.error = std::move(fault);
}

void adopt(TracedInput& traced, std::string text, std::vector<Lexeme> tokens) {
    traced.input = std::make_shared<const std::string>(std::move(text));
    traced.tokens = std::make_shared<const std::vector<Lexeme>>(std::move(tokens));
}

PlaceFinder readTokens(TracedInput& traced) {
    auto list = std::make_shared<TokenList>(
        readAnyTokenList(*traced.source, traced.parser->compilation().grammar, {}));
    if (list->fault) {
        refuse(traced, *list->fault);
        return placesInSource(traced);
    }
    adopt(traced, std::move(list->text), list->origins ? list->tokens : std::move(list->tokens));
    if (list->origins) {
        traced.list = list;
        return [list, inSource = placesInSource(traced)](uint32_t offset) {
            return inSource(list->originOf({offset, offset + 1}).begin);
        };
    }
    return [list, text = traced.input](uint32_t offset) {
        const pw_landmark place = list->landmarks.at(*text, offset);
        return QStringLiteral("%1:%2").arg(place.line).arg(place.column);
    };
}

PlaceFinder includeFiles(TracedInput& traced, const QString& path, const Cancellation& cancellation) {
    auto spliced = std::make_shared<SplicedInput>(
        spliceIncludes(*traced.parser, {path.toStdString(), *traced.source}, cancellation));
    if (spliced->error) {
        Diagnostic fault = *spliced->error;
        QString place = placeIn(spliced->origins.sources, fault.span.begin);
        fault.span = spliced->origins.sources.fileAt(fault.span.begin) == 0 ? fault.span : Span{};
        refuse(traced, std::move(fault));
        return [place](uint32_t) { return place; };
    }
    if (spliced->origins.pieces.size() > 1) {
        adopt(traced, std::move(spliced->text), std::move(spliced->tokens));
    }
    return [spliced](uint32_t offset) {
        return placeIn(spliced->origins.sources, spliced->origins.originOf({offset, offset}).begin);
    };
}

Run trace(const TracedInput& traced, StepWindow window, const Cancellation& cancellation) {
    if (traced.options.guide) {
        return traceGuided(*traced.parser, *traced.options.guide);
    }
    Input input(*traced.input, traced.tokens.get());
    input.recorded = window;
    return traced.options.repairsWith(*traced.parser) ? traced.parser->traceWithRepairs(input, cancellation)
                                                      : traced.parser->trace(input, cancellation);
}

/// Whether the run's steps came from tokens that were cut beforehand.
bool hidesScans(const TracedInput& traced) {
    const uint32_t features = traced.parser->tables().view().features;
    // A repaired run knows its token sets, but not the modes of a lexer.
    const bool isRepaired = traced.options.repairsWith(*traced.parser) && traced.run.error &&
                            isRepairable(traced.parser->tables());
    return traced.tokens || traced.options.guide || (isRepaired && (features & PW_IS_CONTEXTUAL) == 0) ||
           (features & (PW_LISTS_TOKENS | PW_FORKS)) != 0;
}

} // namespace

std::optional<ScanSite> TracedInput::scanSiteOf(const Timeline& timeline, uint32_t step) const {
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

TracedInput traceInput(std::shared_ptr<const Parser> parser, std::shared_ptr<const std::string> source,
                       const QString& path, InputOptions options, const Cancellation& cancellation) {
    if (options.guide && (options.guide->compilation.get() != &parser->compilation() ||
                          options.guide->example.text != *source)) {
        options.guide.reset();
    }
    // There is nothing to mend before anything has been typed.
    options.repairs = options.repairsWith(*parser) && !source->empty();
    TracedInput traced{.parser = std::move(parser),
                       .options = std::move(options),
                       .source = source,
                       .input = std::move(source)};
    const PlaceFinder placeOf = traced.options.guide            ? placesInSource(traced)
                                : traced.options.isTokenList    ? readTokens(traced)
                                : includesFiles(*traced.parser) ? includeFiles(traced, path, cancellation)
                                                                : placesInSource(traced);
    if (!traced.run.error) {
        traced.run = trace(traced, {}, cancellation);
    }
    // A run is first shown at its end.
    if (traced.run.timeline.isCutShort()) {
        const uint32_t first = traced.run.timeline.totalSteps() - windowSteps;
        traced.run = {};
        traced.run = trace(traced, {first, windowSteps}, cancellation);
    }
    traced.scanSites = std::make_shared<const std::vector<ScanSite>>(
        hidesScans(traced) && !traced.options.isTokenList
            ? listScanSites(*traced.parser, *traced.input, cancellation)
            : std::vector<ScanSite>());
    noteReadings(*traced.parser, *traced.input, traced.run);
    if (traced.list) {
        traced.list->explain(traced.run, traced.parser->compilation().grammar);
    }
    for (const Diagnostic& problem : traced.run.problems()) {
        traced.problemPlaces << placeOf(problem.span.begin);
    }
    return traced;
}

Recorder recorderOf(std::shared_ptr<const TracedInput> traced) {
    return [traced = std::move(traced)](StepWindow window, const Cancellation& cancellation) {
        return trace(*traced, window, cancellation).timeline;
    };
}

} // namespace pw
