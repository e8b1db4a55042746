// The frame of each re2c lexer. The parser is compiled with it, so that the compiler can inline the lexer. The
// text ends in a zero byte, which spares all bounds checks, and it is not checked to be UTF-8.
#include <stdbool.h>

typedef const unsigned char* Cursor;

static inline int yylex(void* value, Cursor* cursor);
static void yyerror(Cursor* cursor, const char* message) {}

#include "parser.c"

#define GIVE(token) do { *cursor = YYCURSOR; return token; } while (0)

static inline int yylex(void* value, Cursor* cursor) {
    Cursor YYCURSOR = *cursor, YYMARKER;
    for (;;) {
        const Cursor start = YYCURSOR;
        /*!re2c
        re2c:define:YYCTYPE = "unsigned char";
        re2c:yyfill:enable = 0;

        !include "tokens.re";

        [\x00] { GIVE(YYEOF); }
        *      { GIVE(YYUNDEF); }
        */
    }
}

bool rivalAccepts(const char* text) {
    Cursor cursor = (Cursor)text;
    return yyparse(&cursor) == 0;
}
