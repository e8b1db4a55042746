/* Its tokens have names that <stdlib.h> also has. */
%{
#include <stdio.h>
static int yylex(void);
static void yyerror(const char* message) { puts(message); }
%}
%token div
%%
s: div { puts("read"); };
%%
static int yylex(void) {
    static int calls;
    return calls++ ? 0 : div;
}
int main(void) { return yyparse(); }
