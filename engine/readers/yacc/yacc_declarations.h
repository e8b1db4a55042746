#pragma once

#include "readers/common/declaration_places.h"
#include "readers/yacc/yacc_symbols.h"

namespace pw::yacc {

/// Reads the directives that stand outside rules.
class DeclarationReader {
public:
    DeclarationReader(Input& input, NameTable& names, Symbols& symbols, Grammar& grammar, TokenCodes& codes,
                      Reporter& reporter)
        : m_input(input), m_names(names), m_symbols(symbols), m_grammar(grammar), m_codes(codes),
          m_reporter(reporter) {}

    /// At a directive. Returns false if it has lost its way.
    bool read();
    /// At a `%%`.
    void endSection();
    /// Settles what depends on several directives.
    void finish();

private:
    bool expect(Kind kind, const Problem& problem);
    template <class ReadEntry>
    bool readSymbolList(ReadEntry readEntry, bool needsSymbol = true);
    // These three give nothing if the directive is not one of theirs.
    std::optional<bool> readSymbolDeclaration(const std::string& directive);
    std::optional<bool> readCodeDeclaration(const std::string& directive);
    std::optional<bool> readSetting(const std::string& directive);

    bool readPrecedence(Associativity associativity);
    bool readStart();
    bool readDefine();
    void define(std::string_view variable, std::string_view value, Span span);

    Input& m_input;
    NameTable& m_names;
    Symbols& m_symbols;
    Grammar& m_grammar;
    TokenCodes& m_codes;
    Reporter& m_reporter;

    DeclarationSyntax m_syntax = yaccLikeSyntax();
    bool m_isInRules = false;
    uint32_t m_precedenceLevel = 0;
    std::optional<NameId> m_start;
    bool m_isGlr = false;
};

} // namespace pw::yacc
