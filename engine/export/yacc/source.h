#pragma once

#include "pipeline/compilation.h"
#include "readers/common/characters.h"
#include "readers/common/token_codes.h"
#include "readers/yacc/yacc_host_parts.h"

namespace pw::yacc {

/// A Yacc file that has compiled to an LR parser.
struct Source {
    const Compilation& compilation;
    /// As read without a lexer, which may add tokens.
    Grammar grammar;
    TokenCodes codes;
    HostParts host;
    Diagnostics& problems;
    /// As `#line` gives it.
    std::string fileName;

    const LoweredGrammar& lowered() const { return compilation.lr->grammar; }
    std::string_view text(Span span) const { return compilation.sources.text(span); }
    Cursor cursorIn(Span span) const { return {text(span), span.begin}; }
    /// Without the delimiters at its ends, or the blanks inside those.
    std::string inner(Span span) const { return std::string(trimmed(text({span.begin + 1, span.end - 1}))); }
};

} // namespace pw::yacc
