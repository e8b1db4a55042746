#pragma once

#include "run/parser.h"

namespace pw {

/// Where the lexer set out to find one match.
struct ScanSite {
    uint32_t begin;
    /// Or token set.
    ModeId mode;
    /// Whether it found none.
    bool hasFailed = false;

    bool operator==(const ScanSite&) const = default;
};

/// Every site of a text, in order, for a run whose own steps do not tell them: one whose tokens were cut
/// before it began. Empty for a contextual lexer, which cannot run alone. Throws `Cancelled`.
std::vector<ScanSite> listScanSites(const Parser& parser, std::string_view input,
                                    const Cancellation& cancellation);

/// The last of the sites that begins at or before an offset. There must be one.
ScanSite siteAround(const std::vector<ScanSite>& listed, uint32_t offset);

/// For an LR run with a contextual lexer whose steps came from GLR or from repairs, and so have no modes.
std::optional<ScanSite> scanSiteByState(const Compilation& compilation, const Timeline& timeline,
                                        uint32_t step);

/// The scan that a step records, or the one that failed just before it. `listed` may be empty.
std::optional<ScanSite> scanSiteOf(const Timeline& timeline, uint32_t step,
                                   const std::vector<ScanSite>& listed);

} // namespace pw
