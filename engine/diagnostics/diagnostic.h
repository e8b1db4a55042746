#pragma once

#include "text/replacement.h"

#include <optional>
#include <string>
#include <vector>

// Stands for QT_TRANSLATE_NOOP, so that analysis code needs no Qt header. lupdate is told of the alias.
#define PW_TRANSLATE_NOOP(context, text) text

namespace pw {

enum class Severity : uint8_t { Note, Warning, Error };

/// A kind of problem. Each is a constant in one of this folder's `*_problems.h`, where it is worded.
struct Problem {
    /// Stable, for scripts: `unused-rule`.
    const char* code;
    Severity severity;
    /// Untranslated, in the context "Problem", with %1, %2 and so on for the arguments.
    const char* text;
};

/// Something said about a place. Arguments are names, numbers and the user's text, never English words.
struct Remark {
    const Problem* problem;
    Span span;
    std::vector<std::string> arguments;
};

struct Diagnostic : Remark {
    Severity severity = Severity::Error;
    std::vector<Remark> notes;
    std::optional<Replacement> fix;
};

Diagnostic makeDiagnostic(const Problem& problem, Span span, std::vector<std::string> arguments = {});

/// Thrown by a stage that has passed one of the limits.
struct Refusal {
    Diagnostic diagnostic;
};

class Diagnostics : public std::vector<Diagnostic> {
public:
    /// The result stays valid until the next report.
    Diagnostic& report(const Problem& problem, Span span, std::vector<std::string> arguments = {});
    bool hasErrors() const;
    void sortByPosition();
};

} // namespace pw
