/* Yacc's own manners, with macros and types whose names the runtime uses too. */
%{
#include <stdio.h>
#ifndef __cplusplus
typedef enum { false, true } bool;
#endif
#define tables 1
#define row 2
#define items 3
#define YYLTYPE int
#define YYLLOC_DEFAULT(whole, parts, count) ((whole) = (count) > 0 ? (parts)[1] * 10 + (count) : -1)
%}
%yacc
%token-table
%error-verbose
%name-prefix = "old_"
%union first { int number; }
%union { const char* text; }
%{
static YYSTYPE last;
int yylex(void);
void yyerror(const char* message);
%}
%term <number> production "a, b" action "back\\slash" kind "tab\t" plain "plain" far 70000
%type <number> item
%%
list: | list item { last.number = $2; printf("%d at %d\n", $2, @2); } | list error '\n';
item: production '\n' | '(' action | '(' kind | '(' plain | '(' '\'' | far { static int calls; $$ = ++calls; };
%%
static const int tokens[] = {production, '\n', far, far, '(', '(', '\n', production, '\n', production, production, '\n', '(', plain, 0};
static int next;

int old_lex(void) {
    old_lloc = yylval.number = next;
    return tokens[next++];
}

void old_error(const char* message) {
    printf("%s (%d)\n", message, old_char);
}

int main(void) {
    const int result = old_parse();
    printf("%d %d %d\n", result, old_nerrs, last.number);
    printf("%d %d %d %d %d %d\n", YYNTOKENS, YYNNTS, YYNRULES, YYNSTATES, YYMAXUTOK, (int)YYTRANSLATE(far));
    for (next = 0; yytname[next]; ++next) {
        puts(yytname[next]);
    }
#if defined(plain) && defined(YYBISON)
    puts("tokens are macros");
#endif
    return 0;
}
