#pragma once

#include "readers/common/declaration_places.h"
#include "readers/yacc/yacc_host_parts.h"
#include "readers/yacc/yacc_symbols.h"

namespace pw::yacc {

/// Reads the directives that stand outside rules.
class DeclarationReader {
public:
    DeclarationReader(Input& input, NameTable& names, Symbols& symbols, Grammar& grammar, TokenCodes& codes,
                      HostParts& host, Reporter& reporter)
        : m_input(input), m_names(names), m_symbols(symbols), m_grammar(grammar), m_codes(codes),
          m_host(host), m_reporter(reporter) {}

    /// At a directive. Returns false if it has lost its way.
    bool read();
    /// At a `%%`.
    void endSection();
    /// Settles what depends on several directives.
    void finish();

private:
    bool expect(Kind kind, const Problem& problem);
    /// `readEntry` gives the symbol that it has taken. Without `code`, a tag is the type of those after it.
    template <class ReadEntry>
    bool readSymbolList(ReadEntry readEntry, SymbolCode* code = nullptr);
    /// Keeps the directive being read, with the last lexeme as its value if it has one.
    void keep(bool hasValue, std::string word = {});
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
    HostParts& m_host;
    Reporter& m_reporter;

    Directive m_directive;
    DeclarationSyntax m_syntax = yaccLikeSyntax();
    bool m_isInRules = false;
    uint32_t m_precedenceLevel = 0;
    std::optional<NameId> m_start;
    bool m_isGlr = false;
};

} // namespace pw::yacc
