/* The lexer of settings.y. */
%option noyywrap
%x COMMENT

LETTER [A-Za-z_]
DIGIT  [0-9]

%%

{LETTER}({LETTER}|{DIGIT})*  return NAME;
-?{DIGIT}+                   return NUMBER;
\"[^"\n]*\"                  return STRING;
[ \t\r\n]+                   ;
"/*"                         BEGIN(COMMENT);
<COMMENT>"*/"                BEGIN(INITIAL);
<COMMENT>.|\n                ;
.                            return yytext[0];
