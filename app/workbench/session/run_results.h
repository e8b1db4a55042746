#pragma once

#include "pipeline/compilation.h"
#include "run/run_reader.h"
#include "run/scan_sites.h"
#include "session/document.h"

namespace pw {

struct Guide;
struct TokenList;

/// The parser must not be top-down.
inline const LrAnalysis& lrOf(const Parser& parser) {
    return *parser.compilation().lr;
}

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
struct RunResults {
    std::shared_ptr<const Parser> parser;
    /// Without the guide, unless that led the run.
    InputOptions options;
    /// The input's document.
    Snapshot source;
    /// What spans index: `source`, unless that includes files or is a list of tokens.
    Snapshot input;
    /// Of `input`, if that is not `source`.
    std::shared_ptr<const std::vector<Lexeme>> tokens;
    /// If `source` is a list of tokens that is written out, or a log. It ties `input` to that.
    std::shared_ptr<const TokenList> list;
    /// Never null. Empty where the steps themselves tell.
    std::shared_ptr<const std::vector<ScanSite>> scanSites;
    /// If the run is too long for one timeline, this holds a window of it.
    Run run;
    /// The start of the shaped term. Empty without a tree.
    QString term;
    bool isTermWhole = false;
    /// `line:column` of each of `run.problems()`, after the file's name if that is another.
    QStringList problemPlaces;

    /// Absent where no lexer ran, or the run did not record its mode.
    std::optional<ScanSite> scanSiteOf(const Timeline& timeline, uint32_t step) const;
};

/// Files that the input includes are looked for beside `path`. Throws `Cancelled`.
std::shared_ptr<const RunResults> runParser(std::shared_ptr<const Parser> parser, Snapshot source,
                                            const QString& path, InputOptions options,
                                            const Cancellation& cancellation);

Recorder recorderOf(std::shared_ptr<const RunResults> results);

/// The same results with another window of steps. Throws `Cancelled`.
std::shared_ptr<const RunResults> withWindow(const std::shared_ptr<const RunResults>& results,
                                             StepWindow window, const Cancellation& cancellation);

} // namespace pw
