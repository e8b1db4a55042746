/* JSON's tokens. Built with -CFa, the quickest table layout for it, and written so that the scanner never backs up. */
%option 8bit fast align batch never-interactive noyywrap nounput noinput nodefault

%{
#include "accepts.h"
#include "parser.hpp"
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

bool accepts(std::string& padded) {
    YY_BUFFER_STATE buffer = yy_scan_buffer(padded.data(), padded.size());
    const bool accepted = yyparse() == 0;
    yy_delete_buffer(buffer);
    return accepted;
}
