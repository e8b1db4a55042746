/* Each byte of an argument is a token. The lexer prints the ones that it gives, and yyerror a mark. */
%define parse.trace
%code {
#include <stdio.h>
#include <stdlib.h>
static const char* next;
static int column;
static int lex(int* value);
#ifdef __cplusplus
#define KIND(name) yy::parser::token::name
#define PRINT(out, value) out << value << "\n(x) y"
static int yylex(yy::parser::value_type* value, yy::location* place) {
    place->initialize(nullptr, 1, ++column);
    if (*next == '!') { lex(&value->number); throw yy::parser::syntax_error(*place, "bad"); }
    return lex(&value->number);
}
void yy::parser::error(const location&, const std::string&) { printf("# "); }
static void parse() { yy::parser parser; parser.set_debug_level(1); parser.parse(); }
#else
#define KIND(name) name
#define PRINT(out, value) fprintf(out, "%d\n(x) y", value)
static int yylex(void) { return lex(&yylval.number); }
static void yyerror(const char* message) { printf("# "); fprintf(stderr, "%s\n", message); }
static void parse(void) { yydebug = 1; yyparse(); }
#endif
}
%union { int number; }
%token <number> NUM "a (whole) number"
%token OPEN "(" NAME
%printer { PRINT(yyo, $$); } <number>
%%
all: | all line;
line: sum '\n' | error '\n';
sum: term | sum '+' term;
term: NUM | NAME | "(" sum ')' | "(" error ')';
%%
static int lex(int* value) {
    const char c = *next ? *next++ : 0;
    *value = c - '0';
    printf(c == '7' ? "NUM " : c == 'x' ? "NAME " : c == '(' ? "OPEN " : c == '\n' ? "'\\n' "
           : c == '?' || c == '!' ? "? " : c ? "'%c' " : "", c);
    return c == '7' ? KIND(NUM) : c == 'x' ? KIND(NAME) : c == '(' ? KIND(OPEN) : c;
}
int main(int argc, char** argv) {
    for (int i = 1; i < argc; ++i) {
        next = argv[i];
        column = 0;
        parse();
        printf("\n");
        fprintf(stderr, "=====");
    }
}
