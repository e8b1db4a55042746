/* The error context with lookahead correction, raw tokens, translated aliases and types given by name. */
%require "3.8"
%language "C"
%skeleton "yacc.c"
%header
%no-lines
%expect 0
%define parse.assert
%define parse.error custom
%define parse.lac full
%define api.token.raw
%define api.symbol.prefix {S_}
%define api.header.include {"parse.h"}
%define api.value.type {struct value}
%define api.location.type {struct place}
%locations
%parse-param {int room}
%code requires {
struct value { struct { int number; } inner; };
struct place { int first_line, first_column, last_line, last_column; };
}
%code {
#include <stdio.h>
#define N_(text) text
#define _(text) (printf("[translated] "), text)
static const char* input;
static int yylex(void) {
    const int kind = *input ? *input++ - '0' : 0;
    yylval.inner.number = ++yylloc.first_column;
    return kind;
}
static void yyerror(int room, const char* message) { printf("%d %s\n", room, message); }
}
%token <inner.number> NUMBER _("number")
%token PLUS "+" LESS "<" OPEN CLOSE
%type <inner.number> sum
%nonassoc "<"
%left "+"
%%
sum: NUMBER { printf("number %d\n", $1); } | sum "+" sum | sum "<" sum | OPEN sum CLOSE { $$ = $2; };
%%
static int yyreport_syntax_error(const yypcontext_t* context, int room) {
    yysymbol_kind_t expected[YYNTOKENS];
    const int count = yypcontext_expected_tokens(context, expected, room);
    printf("column %d, %d of %d:", yypcontext_location(context)->first_column, count,
           yypcontext_expected_tokens(context, NULL, 0));
    for (int at = 0; at < count; ++at) {
        printf(" %s", yysymbol_name(expected[at]));
    }
    printf(" before %s\n", yysymbol_name(yypcontext_token(context)));
    return yypcontext_token(context) == S_OPEN ? 2 : 0;
}

int main(void) {
    const char* inputs[] = {"343", "37", "35353", "633", "34", "36", "2"};
    for (int number = 0; number < 14; ++number) {
        input = inputs[number / 2];
        printf("result %d\n", yyparse(number % 2 ? 2 : 8));
    }
    return 0;
}
