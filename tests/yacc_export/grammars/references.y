/* Every form of reference, values whose tags are types, and destructors that must leave no leak. */
%define api.value.type union
%define api.token.prefix {T_}
%define api.prefix {calc}
%define api.pure
%define parse.error detailed
%param {/* the rest */ const char** input} {int counts[2]}
%code top {
#include <stdio.h>
#include <stdlib.h>
}
%code requires { typedef struct { int left, right; } pair; }
%code provides {
int calclex(CALCSTYPE* value, CALCLTYPE* place, const char** input, int counts[2]);
void calcerror(CALCLTYPE* place, const char** input, int counts[2], const char* message);
}
%token <char*> WORD "a \"word\", or so"
%token <int> NUMBER 100000 "number"
%token END 0 "the end"
%nterm <int> sum base.value scaled
%nterm <pair> pair
%destructor { printf("free %s at %d\n", $$, @$.first_column); free($$); ++counts[1]; } <char*>
%destructor { printf("drop a value at %d\n", @$.first_column); } <*>
%destructor { printf("drop a bare symbol\n"); } <>
%initial-action { @$.last_column = 50; }
%left '+'
%%
lines: %empty | lines line ';' | lines error ';' { printf("mended %d-%d\n", @2.first_column, @error.last_column); yyerrok; };
line: sum { printf("%d $1 @1\n", $sum); /* $9 */ if ($1 > 0) break; puts("nothing"); }
    | pair { printf("%d %d\n", $pair.left, $[pair].right); }
    | WORD <int>{ $$ = $WORD[0]; }[first] '=' { $<int>$ = $first + 1; } WORD[other]
      { printf("%s %d %d %s\n", $1, $first, $<int>4, $other); free($1); free($5); }
    | '*' base.value ':' scaled { printf("%d %d\n", $[base.value], $scaled); };
sum[total]: sum[left] '+' sum[right] { $total = $left + $right; } | NUMBER;
pair: '(' sum ',' "number" ')' { $$.left = $2; $pair.right = $4; };
base.value: NUMBER;
scaled: NUMBER { $$ = $1 * $<int>-1; printf("after %d\n", @0.first_column); };
%%
int calclex(CALCSTYPE* value, CALCLTYPE* place, const char** input, int counts[2]) {
    const char next = **input ? *(*input)++ : '\0';
    place->first_column = place->last_column = ++counts[0];
    if (next >= 'a' && next <= 'z') {
        value->T_WORD = (char*)calloc(2, 1);
        value->T_WORD[0] = next;
        return T_WORD;
    }
    value->T_NUMBER = next - '0';
    return next >= '0' && next <= '9' ? (int)T_NUMBER : next == '!' ? (int)T_CALCerror : next;
}

void calcerror(CALCLTYPE* place, const char** input, int counts[2], const char* message) {
    printf("%d: %s, before '%s', %d freed\n", place->first_column, message, *input, counts[1]);
}

int main(void) {
    const char* inputs[] = {"1+2+3;0;(1+1,5);a=b;*3:4;", "a=1;2;", "a b c;1 1;(;", "a=!b;1;", "1+", "a=b", "$"};
    for (int number = 0; number < 7; ++number) {
        int counts[2] = {0, 0};
        printf("result %d\n", calcparse(&inputs[number], counts));
    }
    return 0;
}
