/* C++ actions, with values of a class on a stack that grows. */
%{
#include <cstdio>
#include <string>
#define YYSTYPE std::string
// Only the export is built with the sanitizers, and only it can move such a stack.
#ifdef __SANITIZE_ADDRESS__
#define YYINITDEPTH 3
#endif
static const char* input = "((((((((x))))))))";
int yylex();
void yyerror(const char* message) { std::puts(message); }
%}
%%
all: nest { std::puts($1.c_str()); };
nest: 'x' | '(' nest ')' { const std::string inner = $2; $$ = $1 + "<$1>" + inner + $3; };
%%
int yylex() {
    yylval = std::string(20, *input ? *input : ' ');
    return *input ? *input++ : 0;
}

int main() {
    return yyparse();
}
