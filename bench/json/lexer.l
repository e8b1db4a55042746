/* JSON's tokens. Built with -CFa, the quickest table layout for it, and written so that the scanner never backs up. */
%option 8bit fast align batch never-interactive noyywrap nounput noinput nodefault

%{
#include <filesystem>
#include <fstream>
#include <string>

using Cursor = const char*;
#define YY_DECL static int yylex(void*, Cursor*)
YY_DECL;
static void yyerror(Cursor*, const char*) {}

#include "parser.c"
%}

INTEGER   -?(0|[1-9][0-9]*)
FRACTION  \.[0-9]+
HEX       [0-9a-fA-F]
CHARACTER [^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u{HEX}{4}

%%

[ \t\r\n]+                               ;
[][{}:,]                                 return yytext[0];
\"{CHARACTER}*\"                         return STRING;
{INTEGER}{FRACTION}?([eE][-+]?[0-9]+)?   return NUMBER;
true                                     return TRUE;
false                                    return FALSE;
null                                     return NIL;

\"{CHARACTER}*(\\(u{HEX}{0,3})?)?        |
{INTEGER}(\.|{FRACTION}?[eE][-+]?)       |
tru?|fa|fals?|nul?                       |
.                                        return YYUNDEF;

%%

int main(int, char** argv) {
    const auto size = std::filesystem::file_size(argv[1]);
    // Flex scans a buffer in place only if it ends in two zero bytes.
    std::string text(size + 2, '\0');
    std::ifstream(argv[1], std::ios::binary).read(text.data(), static_cast<std::streamsize>(size));
    yy_scan_buffer(text.data(), text.size());
    return yyparse(nullptr);
}
