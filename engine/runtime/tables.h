/* A grammar, as the plain arrays that the runtime reads. */
#ifndef PW_TABLES_H
#define PW_TABLES_H

#include "types.h"

#include <stddef.h>

/* An export says which parts its grammar needs, and leaves out the others. */
#ifndef PW_CELL
#define PW_CELL uint32_t
#define PW_USES_LR 1
#define PW_USES_GLR 1
#define PW_USES_TOP_DOWN 1
#define PW_USES_LISTING 1
#define PW_USES_MATCHER 1
#define PW_TABLES_OF(scanner) (*(scanner)->tables)
#endif
typedef PW_CELL pw_cell;

/* Bits of `features`. */
enum {
    /* The lexer is told which tokens may come. Its modes are then the token sets. */
    PW_IS_CONTEXTUAL = 1,
    PW_ACCEPTS_PREFIX = 2,
    /* A lexical error anywhere outranks what the parser finds. */
    PW_LEXES_WHOLE_INPUT = 4,
    /* All tokens are listed before the parser runs. */
    PW_LISTS_TOKENS = 8,
    PW_BACKTRACKS = 16,
    PW_HAS_LABELS = 32,
    /* Some lexer rules are matched by backtracking. */
    PW_MATCHES_PATTERNS = 64,
    PW_SHAPES_INNER = 128,
    PW_FORKS = 256,
    PW_REFUSES_AMBIGUITY = 512
};

/* The entry of `byte_classes` for the end of the input. */
enum { PW_END_SYMBOL = 256 };
/* A row of `dfa`. States are the offsets of their rows, and 0 is dead. */
enum { PW_DFA_RESULT, PW_DFA_RULE, PW_DFA_TARGETS };
/* A state's result: none, a plain skip, a rule that needs its row of `lexer_rules`, or this plus a token. */
enum { PW_NO_MATCH, PW_PLAIN_SKIP, PW_SEE_RULE, PW_PLAIN_TOKEN };

/* A row of `lexer_rules`. CUT and LENGTH leave trailing context out of a match. CHANGES is an offset in
   `mode_changes`. MESSAGE is a name, or 0. EMISSIONS is an offset in `listing`, or 0. */
enum {
    PW_RULE_OUTCOME,
    PW_RULE_TOKEN,
    PW_RULE_CUT,
    PW_RULE_LENGTH,
    PW_RULE_CHANGES,
    PW_RULE_MESSAGE,
    PW_RULE_EMISSIONS,
    PW_RULE_SIZE
};
enum { PW_GIVES_TOKEN, PW_SKIPS, PW_REJECTS, PW_RUNS_HOST_CODE, PW_SKIPS_BY_RULE };
enum { PW_DROP_BYTES, PW_KEEP_BYTES, PW_DROP_CHARACTERS, PW_KEEP_CHARACTERS };
/* `mode_changes` holds pairs of one of these and a mode, up to PW_MODES_DONE. */
enum { PW_SWITCH_MODE, PW_PUSH_MODE, PW_POP_MODE, PW_MODES_DONE };

/* A row of `modes`. Modes and token sets are the offsets of their rows. AT_END is one more than the lexer
   rule for the end of the input, or 0. With MAY_END, the input counts as ended where nothing matches. */
enum { PW_MODE_START, PW_MODE_LINE_START, PW_MODE_AT_END, PW_MODE_MAY_END, PW_MODE_SIZE };

/* `listing` begins with these. Where the first rule that matches wins, EARLIEST is the offset of the earliest
   rule that each DFA state can lead to. MODES is two offsets for each mode, within a line and at the start of
   one, of a row that gives the offset of each byte's candidates. */
enum { PW_LISTING_EARLIEST, PW_LISTING_DFA_ROW, PW_LISTING_MODES };
/* A rule that needs backtracking. ENTRY is an offset in `pattern_code`, and 0 ends the list. */
enum { PW_CANDIDATE_ENTRY, PW_CANDIDATE_RULE, PW_CANDIDATE_SIZE };
enum { PW_EMISSION_SOURCE, PW_EMISSION_TOKEN, PW_EMISSION_SIZE };
/* The first ends the list. To the last is added the capture's first register. */
enum { PW_NO_EMISSION, PW_EMITS_MATCH, PW_EMITS_NO_TEXT, PW_EMITS_CAPTURE };

/* A row of `lr_states`. ACTIONS and GOTOS are rows of `cells`. Where ACTIONS is 0 the default is taken
   without reading a token. A row past the states looks at one token more; or, with ACTIONS 0, forks into the
   actions DEFAULT and GOTOS. */
enum { PW_LR_ACTIONS, PW_LR_DEFAULT, PW_LR_GOTOS, PW_LR_TOKEN_SET, PW_LR_SIZE };
/* An action is an error, or a state to shift into, or the number of states plus a production to reduce, or
   `first_peek` plus a row past the states. */
enum { PW_LR_ERROR };

/* A row of `code`, the top-down program. Instructions are the offsets of their rows, and 0 fails. QUICK is
   the next one that does more than build the tree. */
enum { PW_OP, PW_OP_A, PW_OP_B, PW_OP_TOKEN_SET, PW_OP_NEXT, PW_OP_QUICK, PW_OP_SIZE };
/* Those before PW_CALL read a token first, unless one is held. */
enum {
    PW_MATCH, /* A: the token */
    PW_REQUIRE,
    PW_DECIDE, /* A: a row of `cells`; NEXT: the default */
    PW_REFUSE,
    PW_PEEK, /* B: the depth */
    PW_CALL_AT_GAP,
    PW_EXPECT_END,
    PW_CALL,  /* A: the routine; B: its level */
    PW_BUILD, /* A: the production */
    PW_BUILD_AND_RETURN,
    PW_RETURN,
    PW_BIND, /* A: where to go unless B is above the level */
    PW_OPEN,
    PW_CLOSE, /* A: the production */
    PW_TRY,   /* A: where to go after a failure */
    PW_COMMIT,
    PW_REPEAT, /* A: whether a null ends the repetition */
    PW_MARK,
    PW_CUT,
    PW_COUNT,
    PW_HIDE,
    PW_UNHIDE,
    PW_ACCEPT,
    PW_FAIL
};

/* A row of `productions`. GOTO is the usual target for the left side. SHAPE is an offset in `shapes`, or 0.
 */
enum {
    PW_PRODUCTION_LEFT,
    PW_PRODUCTION_LENGTH,
    PW_PRODUCTION_GOTO,
    PW_PRODUCTION_SHAPE,
    PW_PRODUCTION_RANK,
    PW_PRODUCTION_SIZE
};
/* A RANK is so many steps, and perhaps the bit. */
enum { PW_RANK_MERGES = 1, PW_RANK_STEP = 2 };

/* `shapes` holds triples of one of these, an operand and a count, up to PW_SHAPE_DONE. */
enum {
    PW_SHAPE_CHILD,
    PW_SHAPE_MEMBER,
    PW_SHAPE_NODE,
    PW_SHAPE_LIST,
    PW_SHAPE_SPLICE,
    PW_SHAPE_TEXT,
    PW_SHAPE_NULL,
    PW_SHAPE_FIELD,
    PW_SHAPE_PRESENT,
    PW_SHAPE_SOLE,
    PW_SHAPE_NAMED,
    PW_SHAPE_OTHERWISE,
    PW_SHAPE_APPENDED,
    PW_SHAPE_CHILDREN,
    PW_SHAPE_INNER,
    PW_SHAPE_DONE
};

/* Bits of `symbol_flags`. */
enum { PW_IS_HIDDEN = 1, PW_IS_LITERAL = 2 };

enum { PW_END_TOKEN };

typedef struct pw_tables {
    uint32_t features;
    uint32_t token_count;
    /* 0 if the parser is top-down. */
    uint32_t state_count;
    uint32_t first_peek;
    /* 0 if no rule recovers from errors. */
    uint32_t error_token;
    /* Instructions. */
    uint32_t start;
    uint32_t whitespace_start;

    const pw_cell* byte_classes;
    const pw_cell* dfa;
    const pw_cell* modes;
    const pw_cell* lexer_rules;
    const pw_cell* mode_changes;
    const pw_cell* listing;
    /* See pattern_code.h. */
    const pw_cell* pattern_code;

    /* Sparse rows, each in the gaps of the others: see `pw_look_up`. */
    const pw_cell* cells;
    const pw_cell* lr_states;
    const pw_cell* code;
    const pw_cell* productions;

    const pw_cell* shapes;
    const pw_cell* symbol_flags;
    /* The symbols' names and then other texts, as offsets in `name_text`, with one for the end. */
    const pw_cell* names;
    const char* name_text;
} pw_tables;

PW_HOT uint32_t pw_look_up(const pw_tables* tables, uint32_t row, uint32_t symbol, uint32_t otherwise) {
    const pw_cell* pair = tables->cells + ((size_t)(row + symbol) * 2);
    return pair[0] == symbol ? pair[1] : otherwise;
}

typedef struct pw_stretch {
    const char* text;
    uint32_t begin;
    uint32_t end;
} pw_stretch;

PW_HOT pw_stretch pw_token_text(const pw_tables* tables, const pw_term* token, const char* input) {
    const uint32_t name = token->first_child;
    const pw_stretch stretch = {name ? tables->name_text : input, name ? tables->names[name] : token->begin,
                                name ? tables->names[name + 1] : token->end};
    return stretch;
}

PW_HOT const pw_cell* pw_lexer_rule(const pw_tables* tables, uint32_t rule) {
    return tables->lexer_rules + ((size_t)rule * PW_RULE_SIZE);
}

/* Whether a token that fits nothing may count as the end. A contextual lexer sees to that itself. */
PW_HOT int pw_may_end_at_any_token(const pw_tables* tables) {
    return (tables->features & (PW_ACCEPTS_PREFIX | PW_IS_CONTEXTUAL)) == PW_ACCEPTS_PREFIX;
}

PW_HOT const pw_cell* pw_production(const pw_tables* tables, uint32_t production) {
    return tables->productions + ((size_t)production * PW_PRODUCTION_SIZE);
}

#endif
