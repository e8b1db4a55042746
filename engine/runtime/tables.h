/* A grammar, as the plain arrays that the runtime reads. */
#ifndef PW_TABLES_H
#define PW_TABLES_H

#include <stdint.h>

#ifndef PW_CELL
#define PW_CELL uint32_t
#endif
typedef PW_CELL pw_cell;

/* A row of `dfa`. States are the offsets of their rows, and 0 is dead. */
enum { PW_DFA_RESULT, PW_DFA_RULE, PW_DFA_TARGETS };
/* A state's result: none, a plain skip, a rule that needs its row of `lexer_rules`, or this plus a token. */
enum { PW_NO_MATCH, PW_PLAIN_SKIP, PW_SEE_RULE, PW_PLAIN_TOKEN };

/* A row of `lexer_rules`. With trailing context, a token is the first HEAD - 1 bytes of a match, or all but
   the last TAIL. CHANGES is an offset in `mode_changes`. */
enum { PW_RULE_OUTCOME, PW_RULE_TOKEN, PW_RULE_HEAD, PW_RULE_TAIL, PW_RULE_CHANGES, PW_RULE_SIZE };
enum { PW_GIVES_TOKEN, PW_SKIPS, PW_REJECTS, PW_RUNS_HOST_CODE };
/* `mode_changes` holds pairs of one of these and a mode, up to PW_MODES_DONE. */
enum { PW_SWITCH_MODE, PW_PUSH_MODE, PW_POP_MODE, PW_MODES_DONE };

/* A row of `modes`. AT_END is one more than the lexer rule for the end of the input, or 0. */
enum { PW_MODE_START, PW_MODE_LINE_START, PW_MODE_AT_END, PW_MODE_SIZE };

/* A row of `lr_states`. The action on a token is in the pair of `lr_cells` numbered ACTIONS plus the token,
   if that pair begins with the token, and is DEFAULT otherwise. GOTOS serves nonterminals likewise.
   Where ACTIONS is 0 the default is taken without reading a token. */
enum { PW_LR_ACTIONS, PW_LR_DEFAULT, PW_LR_GOTOS, PW_LR_SIZE };
/* An action is an error, or a state to shift into, or the number of states plus a production to reduce. */
enum { PW_LR_ERROR };

/* A row of `productions`. GOTO is the usual target for the left side. SHAPE is an offset in `shapes`, or 0.
 */
enum {
    PW_PRODUCTION_LEFT,
    PW_PRODUCTION_LENGTH,
    PW_PRODUCTION_GOTO,
    PW_PRODUCTION_SHAPE,
    PW_PRODUCTION_SIZE
};

/* `shapes` holds triples of one of these, an operand and a count, up to PW_SHAPE_DONE. */
enum {
    PW_SHAPE_CHILD,
    PW_SHAPE_MEMBER,
    PW_SHAPE_NODE,
    PW_SHAPE_LIST,
    PW_SHAPE_SPLICE,
    PW_SHAPE_TEXT,
    PW_SHAPE_NULL,
    PW_SHAPE_DONE
};

/* Bits of `symbol_flags`. */
enum { PW_IS_HIDDEN = 1, PW_IS_LITERAL = 2 };

enum { PW_END_TOKEN };

typedef struct pw_tables {
    uint32_t token_count;
    uint32_t state_count;

    const pw_cell* byte_classes;
    const pw_cell* dfa;
    const pw_cell* modes;
    const pw_cell* lexer_rules;
    const pw_cell* mode_changes;

    const pw_cell* lr_states;
    const pw_cell* lr_cells;
    const pw_cell* productions;

    const pw_cell* shapes;
    const pw_cell* symbol_flags;
    /* The symbols' names and then those that shapes use, as offsets in `name_text`, with one for the end. */
    const pw_cell* names;
    const char* name_text;
} pw_tables;

#endif
