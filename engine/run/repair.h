#pragma once

#include "run/parser.h"

namespace pw {

/// An input whose syntax errors are mended by insertions and deletions.
struct Repairs {
    /// What a timeline shows besides the run of the mended tokens: an Error, a Drop, or the Token before
    /// either.
    struct Step {
        /// Of the mended token that it comes before.
        uint32_t position;
        pw::Step::Kind kind;
        /// Of text that is no token, `PW_SCAN_FAILED`.
        uint32_t subject;
        Span span;
        ModeId mode;
    };

    std::vector<Lexeme> tokens;
    /// Where the tokens end.
    uint32_t end = 0;
    /// The token set that each token was read with, and then the end.
    std::vector<ModeId> modes;
    /// Never empty. Their notes say what was done.
    Diagnostics errors;
    std::vector<Step> steps;
    /// Otherwise the last error is not mended.
    bool isComplete = false;

    /// It points into this.
    Input mended(Input input) const;
    /// For a run of the mended input.
    void putErrorsIn(Run& run) const;
};

/// Whether it is an LR or GLR parser without `error` rules.
bool isRepairable(const Tables& tables);

/// `first` is the error at which the parser stops. Absent if there is none, or none that repairs can mend.
/// Throws `Cancelled`.
std::optional<Repairs> findRepairs(const Parser& parser, const Input& input,
                                   const std::optional<Diagnostic>& first, const Cancellation& cancellation);

} // namespace pw
