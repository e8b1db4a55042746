/* Cuts a whole input into tokens before it is parsed. */
#ifndef PW_LISTING_H
#define PW_LISTING_H

#include "scanner.h"

/* Fills `tokens`, which the caller frees in any case. After a lexical error they stop short of the end. */
PW_COLD void pw_list_tokens(pw_scanner* scanner, pw_tokens* tokens) {
    pw_token token = {0, 0, 0, 0};
    do {
        token = pw_scan(scanner->tables, scanner, 0, token.after);
        if (token.kind != PW_SCAN_FAILED && !pw_push_token(tokens, token)) {
            token = pw_fail(scanner, PW_OUT_OF_MEMORY, token.begin, token.end);
        }
    } while (token.kind != PW_END_TOKEN && token.kind != PW_SCAN_FAILED);
}

#endif
