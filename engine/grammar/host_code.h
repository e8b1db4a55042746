#pragma once

#include "base/span.h"

#include <string>

namespace pw {

/// Text in some programming language. It is kept for export, and never run.
struct HostCode {
    /// The action set or the language that it belongs to. Empty where the format has only one.
    std::string set;
    std::string text;
    /// Of the text, without its delimiters.
    Span span;
};

/// Host code outside the rules.
struct HostBlock {
    enum class Place : uint8_t { Prolog, Lexer, Epilog };

    Place place;
    HostCode code;
};

} // namespace pw
