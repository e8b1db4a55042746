#pragma once

#include "readers/common/name_table.h"
#include "readers/common/token_codes.h"
#include "readers/yacc/yacc_input.h"

#include <set>

namespace pw::yacc {

/// Yacc's ways to write and declare a symbol: names, characters, strings, aliases and numbers.
class Symbols {
public:
    Symbols(Input& input, NameTable& names, Reporter& reporter);

    /// Takes a name, a character or a string. Absent if it has a fault.
    std::optional<NameId> takeSymbol();
    /// Takes one entry of `%token`, with its number and its alias.
    std::optional<NameId> readTokenDeclaration();
    /// Takes the number that may follow a token's name.
    void acceptNumber(NameId token);

    /// Finishes the name table.
    void finish(Grammar& grammar, TokenCodes& codes);

private:
    NameId namedSymbol(FileLexeme<Kind> name);
    std::optional<NameId> characterToken(Span span);
    std::optional<NameId> stringToken(Span span);
    void setNumber(NameId token, uint32_t number, Span span);
    void setAlias(NameId token, Span span);

    Input& m_input;
    NameTable& m_names;
    Reporter& m_reporter;
    NameId m_error;
    std::map<uint32_t, NameId> m_byNumber;
    std::set<NameId> m_declared;
};

/// The bytes of a C literal, given with its quotes. Absent if an escape has a fault, which is reported.
std::optional<std::string> literalBytes(Cursor literal, Reporter& reporter);

} // namespace pw::yacc
