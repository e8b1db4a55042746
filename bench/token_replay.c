/* A lexer that only hands over recorded tokens, so that the time is the parser's and its actions'. */
#include "parser.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MostTokens = 1 << 22, Rounds = 15 };

unsigned checksum;
static int tokens[MostTokens];
static unsigned position;

int yylex(void) {
    yylval.n = position;
#ifdef YYLTYPE_IS_DECLARED
    yylloc.first_column = yylloc.last_column = (int)position;
#endif
    return tokens[position++];
}

void yyerror(const char* message) {
    fprintf(stderr, "token %u: %s\n", position, message);
    exit(1);
}

/* Reads the tokens from standard input. Prints the checksum, and the processor time of the best round. */
int main(void) {
    if (fread(tokens, sizeof(int), MostTokens - 1, stdin) == 0) {
        return 1;
    }
    clock_t best = 0;
    for (int round = 0; round < Rounds; ++round) {
        const clock_t start = clock();
        position = 0;
        yyparse();
        const clock_t time = clock() - start;
        best = round == 0 || time < best ? time : best;
    }
    printf("%u %f\n", checksum, (double)best / CLOCKS_PER_SEC);
    return 0;
}
