#pragma once

#include "pipeline/compilation.h"
#include "run/run_reader.h"
#include "run/scan_sites.h"

#include <QStringList>

namespace pw {

struct Guide;
struct TokenList;

struct InputOptions {
    /// The input is a list of tokens, or a `yydebug` log.
    bool isTokenList = false;
    /// An LR parser mends each error and goes on. By default it does, but for a textbook's grammar.
    std::optional<bool> repairs;
    /// Leads the run, as long as the grammar and the input are its own.
    std::shared_ptr<const Guide> guide;

    bool repairsWith(const Parser& parser) const {
        return repairs.value_or(!parser.compilation().grammar.hasTextbookLook);
    }
};

/// One input, parsed by one parser.
struct TracedInput {
    std::shared_ptr<const Parser> parser;
    /// Without the guide, unless that led the run.
    InputOptions options;
    /// The input as it was given.
    std::shared_ptr<const std::string> source;
    /// What spans index: `source`, unless that includes files or is a list of tokens.
    std::shared_ptr<const std::string> input;
    /// Of `input`, if that is not `source`.
    std::shared_ptr<const std::vector<Lexeme>> tokens;
    /// If `source` is a list of tokens that is written out, or a log. It ties `input` to that.
    std::shared_ptr<const TokenList> list;
    /// Never null. Empty where the steps themselves tell.
    std::shared_ptr<const std::vector<ScanSite>> scanSites;
    /// If the run is too long for one timeline, this holds a window of it.
    Run run;
    /// `line:column` of each of `run.problems()`, after the file's name if that is another.
    QStringList problemPlaces;

    /// Absent where no lexer ran, or the run did not record its mode.
    std::optional<ScanSite> scanSiteOf(const Timeline& timeline, uint32_t step) const;
};

/// Files that the input includes are looked for beside `path`. Throws `Cancelled`.
TracedInput traceInput(std::shared_ptr<const Parser> parser, std::shared_ptr<const std::string> source,
                       const QString& path, InputOptions options, const Cancellation& cancellation);

Recorder recorderOf(std::shared_ptr<const TracedInput> traced);

} // namespace pw
