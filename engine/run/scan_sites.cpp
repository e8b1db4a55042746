#include "run/scan_sites.h"

#include "pipeline/compilation.h"
#include "run/failure.h"
#include "run/token_source.h"
#include "runtime/run.h"
#include "tables/tables.h"

#include <algorithm>
#include <utility>

namespace pw {

std::vector<ScanSite> listScanSites(const Parser& parser, std::string_view input,
                                    const Cancellation& cancellation) {
    const pw_tables& tables = parser.tables().view();
    std::vector<ScanSite> sites;
    if ((tables.features & PW_IS_CONTEXTUAL) != 0) {
        return sites;
    }
    pw_scanner scanner = pw_open_scanner(&tables, RuntimeInput(input).view(), nullptr);
    pw_tokens tokens{};
    pw_lister lister;
    const std::unique_ptr<pw_lister, void (*)(pw_lister*)> owner(&lister, [](pw_lister* open) {
        pw_close_lister(open);
        pw_close_scanner(open->scanner);
        std::free(open->tokens->items);
    });
    if (!pw_open_lister(&lister, &scanner, &tokens)) {
        throw std::bad_alloc();
    }
    for (uint32_t at = 0; at != PW_NOWHERE; tokens.count = 0) {
        cancellation.throwIfRequested();
        sites.push_back({at, ModeId{scanner.mode / PW_MODE_SIZE}});
        at = pw_list_match(&tables, &lister, at);
        sites.back().hasFailed = scanner.failure.status != PW_OK;
        // A repair goes on after bad text.
        if (pw_is_bad_text(std::exchange(scanner.failure.status, PW_OK)) &&
            scanner.failure.begin < input.size()) {
            at = endOfBadText(scanner);
        }
    }
    return sites;
}

ScanSite siteAround(const std::vector<ScanSite>& listed, uint32_t offset) {
    return *std::prev(std::ranges::upper_bound(listed, offset, {}, &ScanSite::begin));
}

std::optional<ScanSite> scanSiteByState(const Compilation& compilation, const Timeline& timeline,
                                        uint32_t step) {
    const Step& event = timeline[step];
    const bool isRead =
        event.kind == Step::Kind::Token && (event.span.size() > 0 || TokenId{event.subject} == endOfInput);
    if (!compilation.lr || compilation.lr->tokenSetOfState.empty() ||
        (!isRead && event.kind != Step::Kind::Error)) {
        return std::nullopt;
    }
    // Steps may tell of a token before the reductions that need none.
    StateId state = event.state;
    for (uint32_t next = step + 1; !compilation.lr->automaton.needsToken(state) && next < timeline.size();
         ++next) {
        state = timeline[next].state;
    }
    return ScanSite{event.span.begin, ModeId{compilation.lr->tokenSetOfState[state]}};
}

std::optional<ScanSite> scanSiteOf(const Timeline& timeline, uint32_t step,
                                   const std::vector<ScanSite>& listed) {
    const Step& event = timeline[step];
    if (event.isScan()) {
        return listed.empty() ? ScanSite{event.span.begin, timeline.modeOf(step)}
                              : siteAround(listed, event.span.begin);
    }
    if (!listed.empty()) {
        // The last site is the end of the input, or else where the lexer failed for good.
        const ScanSite site = siteAround(listed, event.span.begin);
        return event.kind == Step::Kind::Error && (site.hasFailed || site == listed.back())
                   ? std::optional(site)
                   : std::nullopt;
    }
    const auto failed = std::ranges::lower_bound(timeline.failedScans(), step, {}, &FailedScan::nextStep);
    if (failed == timeline.failedScans().end() || failed->nextStep != step) {
        return std::nullopt;
    }
    return ScanSite{failed->begin, failed->mode};
}

} // namespace pw
