/* Writes the events of a run as REx's XML trace. */
#ifndef PW_TRACER_H
#define PW_TRACER_H

#include "dfa.h"
#include "xml.h"

typedef struct pw_trace_setup {
    void (*sink)(void* context, const char* bytes, size_t size);
    void* context;
    /* What the end of the input is called. */
    const char* end_name;
    /* The rule that skips whitespace, or 0. */
    uint32_t whitespace_symbol;
    /* For each top-down instruction, the rule that it enters or is part of. */
    const uint32_t* rules;
} pw_trace_setup;

typedef enum pw_trace_event {
    PW_TRACE_SKIP,
    PW_TRACE_TOKEN,
    PW_TRACE_SHIFT,
    PW_TRACE_REDUCE,
    PW_TRACE_ACCEPT,
    PW_TRACE_ERROR,
    PW_TRACE_ENTER,
    PW_TRACE_LEAVE,
    PW_TRACE_MATCH,
    PW_TRACE_DECIDE,
    PW_TRACE_BACKTRACK,
    PW_TRACE_RECALL,
    PW_TRACE_FORK,
    PW_TRACE_MERGE,
    PW_TRACE_DROP
} pw_trace_event;

typedef struct pw_tracer {
    const pw_tables* tables;
    const pw_trace_setup* setup;
    const char* text;
    uint32_t size;
    uint32_t dfa_row;
    /* REx counts code points: so many stand before this byte. */
    uint32_t byte;
    uint32_t offset;
    /* The lexer's, as the last scan left it. */
    uint32_t mode;
    /* An LR state, or the number of an instruction. */
    uint32_t state;
    /* Tokens that are read but not yet taken. */
    pw_numbers held;
    /* For each entry of the parser's stack a pair: its state and the children it gives its parent, or
       top-down whether it is on trial. */
    pw_numbers stack;
    /* A shift waits to be written, as one with the reduction or the end that may come of it: its state, then
       the symbols of its input. Empty if none does. */
    pw_numbers shift;
    /* Until the parser goes back. */
    bool is_mute;
    bool has_memory;
    pw_writer writer;
} pw_tracer;

static inline void pw_trace_push(pw_tracer* tracer, pw_numbers* numbers, uint32_t number) {
    tracer->has_memory = tracer->has_memory && pw_push_number(numbers, number);
}

static inline void pw_open_tracer(pw_tracer* tracer, const pw_tables* tables, const pw_trace_setup* setup,
                                  const char* text, uint32_t size) {
    memset(tracer, 0, sizeof *tracer);
    tracer->tables = tables;
    tracer->setup = setup;
    tracer->text = text;
    tracer->size = size;
    tracer->has_memory = true;
    for (uint32_t symbol = 0; symbol <= PW_END_SYMBOL; ++symbol) {
        const uint32_t row = PW_DFA_TARGETS + 1U + tables->byte_classes[symbol];
        tracer->dfa_row = row > tracer->dfa_row ? row : tracer->dfa_row;
    }
    pw_trace_push(tracer, &tracer->stack, 0);
    pw_trace_push(tracer, &tracer->stack, 0);
    pw_open_writer(&tracer->writer, setup->sink, setup->context);
    pw_write_text(&tracer->writer, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<trace>\n");
}

static inline void pw_trace_open_attribute(pw_tracer* tracer, const char* name) {
    pw_write_text(&tracer->writer, " ");
    pw_write_text(&tracer->writer, name);
    pw_write_text(&tracer->writer, "=\"");
}

static inline void pw_trace_number(pw_tracer* tracer, const char* name, uint32_t number) {
    pw_trace_open_attribute(tracer, name);
    pw_write_number(&tracer->writer, number);
    pw_write_text(&tracer->writer, "\"");
}

static inline void pw_trace_text(pw_tracer* tracer, const char* name, const char* text) {
    pw_trace_open_attribute(tracer, name);
    pw_write_xml_text(&tracer->writer, text, 0, (uint32_t)strlen(text), true);
    pw_write_text(&tracer->writer, "\"");
}

/* Without any, the attribute is left out. */
static inline void pw_trace_symbols(pw_tracer* tracer, const char* name, const uint32_t* symbols,
                                    uint32_t count) {
    const pw_tables* tables = tracer->tables;
    const char* end_name = tracer->setup->end_name;
    for (uint32_t i = 0; i < count; ++i) {
        if (i == 0) {
            pw_trace_open_attribute(tracer, name);
        }
        if (symbols[i] == PW_END_TOKEN) {
            pw_write_xml_text(&tracer->writer, end_name, 0, (uint32_t)strlen(end_name), true);
        } else {
            pw_write_xml_text(&tracer->writer, tables->name_text, tables->names[symbols[i]],
                              tables->names[symbols[i] + 1], true);
        }
        pw_write_text(&tracer->writer, i + 1 < count ? " " : "\"");
    }
}

static inline void pw_trace_offset(pw_tracer* tracer, const char* name, uint32_t byte) {
    while (tracer->byte < byte) {
        tracer->offset += (tracer->text[tracer->byte++] & 0xC0) != 0x80;
    }
    while (tracer->byte > byte) {
        tracer->offset -= (tracer->text[--tracer->byte] & 0xC0) != 0x80;
    }
    pw_trace_number(tracer, name, tracer->offset);
}

static inline void pw_trace_lexer_rule(pw_tracer* tracer, uint32_t number) {
    const pw_cell* rule = pw_lexer_rule(tracer->tables, number);
    const uint32_t token = rule[PW_RULE_TOKEN];
    if (rule[PW_RULE_OUTCOME] == PW_GIVES_TOKEN || token != PW_END_TOKEN) {
        pw_trace_symbols(tracer, "result", &token, 1);
    } else {
        pw_trace_text(tracer, "result", rule[PW_RULE_OUTCOME] == PW_SKIPS ? "%SKIP" : "%ERROR");
    }
}

/* Writes the step over the character at `at`, or over the end, and returns the state after it. */
static inline uint32_t pw_trace_character(pw_tracer* tracer, uint32_t state, uint32_t at) {
    const pw_tables* tables = tracer->tables;
    const unsigned char* bytes = (const unsigned char*)tracer->text + at;
    const uint32_t length = at < tracer->size ? pw_character_length(tracer->text, at, tracer->size) : 1;
    const uint32_t symbol = at < tracer->size ? bytes[0] : (uint32_t)PW_END_SYMBOL;
    uint32_t code = length == 0 ? 0xFFFD : symbol & (length == 1 ? 0x7FU : 0x7FU >> length);
    pw_write_text(&tracer->writer, "    <next");
    pw_trace_number(tracer, "state", state / tracer->dfa_row);
    pw_trace_offset(tracer, "offset", at);
    state = pw_next_state(tables, state, symbol);
    for (uint32_t i = 1; i < length; ++i) {
        state = pw_next_state(tables, state, bytes[i]);
        code = (code << 6) | (bytes[i] & 63U);
    }
    if (code >= ' ' && code <= '~') {
        const char character[] = {(char)code, '\0'};
        pw_trace_text(tracer, "char", character);
    }
    pw_trace_number(tracer, "codepoint", code);
    pw_trace_number(tracer, "class", tables->byte_classes[symbol]);
    if (tables->dfa[state + PW_DFA_RESULT] != PW_NO_MATCH) {
        pw_trace_lexer_rule(tracer, tables->dfa[state + PW_DFA_RULE]);
    }
    pw_write_text(&tracer->writer, "/>\n");
    return state;
}

static inline bool pw_can_go_on(const pw_tracer* tracer, uint32_t state) {
    for (uint32_t column = PW_DFA_TARGETS; column < tracer->dfa_row; ++column) {
        if (tracer->tables->dfa[state + column] != 0) {
            return true;
        }
    }
    return false;
}

/* Opens a `tokenize` element and scans again. Gives the last step's state, and its place as `end`. */
static inline pw_match pw_trace_characters(pw_tracer* tracer, uint32_t mode, uint32_t at) {
    const pw_input input = {tracer->text, tracer->size, NULL, NULL};
    const pw_scanner scanner = pw_open_scanner(tracer->tables, input, NULL);
    uint32_t state = pw_start_state(tracer->tables, &scanner, mode, at);
    pw_match last = {0, at, 0};
    pw_write_text(&tracer->writer, "  <tokenize");
    pw_trace_number(tracer, "tokenset", mode / PW_MODE_SIZE);
    pw_write_text(&tracer->writer, ">\n");
    /* Where tokens are listed before parsing, the events do not know their modes. */
    for (bool goes_on = !(tracer->tables->features & PW_LISTS_TOKENS); goes_on;) {
        last.state = state;
        last.end = at;
        last.ends += at == tracer->size;
        state = pw_trace_character(tracer, state, at);
        at = at < tracer->size ? pw_next_character(tracer->text, at, tracer->size) : at;
        goes_on = last.ends < PW_MOST_ENDS && pw_can_go_on(tracer, state);
    }
    return last;
}

/* Lets a shift wait, in `state`, with `symbol` before the held tokens unless it is 0. */
static inline void pw_trace_hold_shift(pw_tracer* tracer, uint32_t state, uint32_t symbol) {
    tracer->shift.count = 0;
    pw_trace_push(tracer, &tracer->shift, state);
    if (symbol != 0) {
        pw_trace_push(tracer, &tracer->shift, symbol);
    }
    for (uint32_t i = 0; i < tracer->held.count; ++i) {
        pw_trace_push(tracer, &tracer->shift, tracer->held.items[i]);
    }
}

/* Writes the shift that waits, if one does. */
static inline void pw_trace_lr_action(pw_tracer* tracer, const char* action, const char* ending) {
    if (tracer->shift.count > 0) {
        pw_write_text(&tracer->writer, "  <parse");
        pw_trace_number(tracer, "state", tracer->shift.items[0]);
        pw_trace_symbols(tracer, "input", tracer->shift.items + 1, tracer->shift.count - 1);
        pw_trace_text(tracer, "action", action);
        pw_write_text(&tracer->writer, ending);
        tracer->shift.count = 0;
    }
}

/* `mode` is the offset of its row. The subject is a lexer rule, or a token, or PW_SCAN_FAILED. */
static inline void pw_trace_scan(pw_tracer* tracer, pw_trace_event event, uint32_t subject, uint32_t mode,
                                 uint32_t begin, uint32_t end) {
    const pw_tables* tables = tracer->tables;
    const uint32_t like_rex = PW_IS_CONTEXTUAL | PW_ACCEPTS_PREFIX;
    if (tracer->is_mute) {
        return;
    }
    /* Our lexer gives the end of the input in any set of tokens, and the parser then fails. REx's lexer fails
       itself. */
    tracer->is_mute = event == PW_TRACE_TOKEN && subject == PW_END_TOKEN &&
                      (tables->features & like_rex) == like_rex && !tables->modes[mode + PW_MODE_MAY_END];
    pw_trace_lr_action(tracer, "shift", "/>\n");
    const pw_match last = pw_trace_characters(tracer, mode, begin);
    const bool has_failed = tracer->is_mute || subject == PW_SCAN_FAILED;
    pw_write_text(&tracer->writer, has_failed ? "    <fail" : "    <done");
    if (!has_failed && event == PW_TRACE_TOKEN) {
        pw_trace_push(tracer, &tracer->held, subject);
        pw_trace_symbols(tracer, "result", &subject, 1);
    } else if (!has_failed && pw_lexer_rule(tables, subject)[PW_RULE_OUTCOME] == PW_SKIPS_BY_RULE) {
        pw_trace_symbols(tracer, "result", &tracer->setup->whitespace_symbol, 1);
    } else if (!has_failed) {
        pw_trace_lexer_rule(tracer, subject);
    }
    pw_trace_offset(tracer, "begin", begin);
    pw_trace_offset(tracer, "end", has_failed ? last.end : end);
    if (has_failed) {
        pw_trace_number(tracer, "state", last.state / tracer->dfa_row);
    }
    pw_write_text(&tracer->writer, "/>\n  </tokenize>\n");
}

/* The rules that lowering made do not show, and their children count for the rule that holds them. Returns
   how many children the left side gives its parent. */
static inline uint32_t pw_trace_reduction(pw_tracer* tracer, uint32_t number, uint32_t count) {
    const pw_tables* tables = tracer->tables;
    const pw_cell* production = pw_production(tables, number);
    const uint32_t left = production[PW_PRODUCTION_LEFT];
    const bool is_hidden = (tables->symbol_flags[left] & PW_IS_HIDDEN) != 0;
    const bool reads_token = tables->lr_states[((size_t)tracer->state * PW_LR_SIZE) + PW_LR_ACTIONS] != 0;
    if (is_hidden || reads_token || production[PW_PRODUCTION_LENGTH] == 0) {
        pw_trace_lr_action(tracer, "shift", "/>\n");
    }
    if (is_hidden) {
        return count;
    }
    const bool follows_shift = tracer->shift.count > 0;
    if (!follows_shift) {
        pw_trace_hold_shift(tracer, tracer->state, 0);
    }
    pw_trace_lr_action(tracer, follows_shift ? "shift reduce" : "reduce", "");
    pw_trace_symbols(tracer, "nonterminal", &left, 1);
    pw_trace_number(tracer, "count", count);
    pw_write_text(&tracer->writer, "/>\n");
    pw_trace_hold_shift(tracer, tracer->stack.items[tracer->stack.count - 2], left);
    return 1;
}

static inline void pw_trace_lr_step(pw_tracer* tracer, pw_trace_event event, uint32_t subject, uint32_t state,
                                    uint32_t popped) {
    uint32_t count = 0;
    for (; popped > 0; --popped) {
        count += tracer->stack.items[tracer->stack.count - 1];
        tracer->stack.count -= 2;
    }
    if (event == PW_TRACE_REDUCE) {
        count = pw_trace_reduction(tracer, subject, count);
    } else if (event != PW_TRACE_ACCEPT || tracer->shift.count == 0) {
        pw_trace_lr_action(tracer, "shift", "/>\n");
        if (event == PW_TRACE_SHIFT || event == PW_TRACE_ACCEPT ||
            (event != PW_TRACE_MERGE && tracer->held.count > 0)) {
            pw_trace_hold_shift(tracer, tracer->state, 0);
        }
    }
    if (event == PW_TRACE_SHIFT || event == PW_TRACE_REDUCE) {
        pw_trace_push(tracer, &tracer->stack, state);
        pw_trace_push(tracer, &tracer->stack, event == PW_TRACE_SHIFT ? 1 : count);
    } else {
        pw_trace_lr_action(tracer,
                           event == PW_TRACE_ACCEPT ? "accept"
                           : event == PW_TRACE_FORK ? "fork"
                                                    : "fail",
                           "/>\n");
    }
}

static inline void pw_trace_top_down_step(pw_tracer* tracer, pw_trace_event event, uint32_t subject,
                                          uint32_t instruction) {
    const bool is_match = event == PW_TRACE_MATCH;
    if (!is_match && event != PW_TRACE_ENTER && event != PW_TRACE_LEAVE) {
        return;
    }
    const uint32_t symbol = is_match ? subject : tracer->setup->rules[instruction];
    if (is_match || !(tracer->tables->symbol_flags[symbol] & PW_IS_HIDDEN)) {
        const uint32_t is_on_trial = is_match ? tracer->stack.items[tracer->stack.count - 1] : subject;
        const char* boundary = event == PW_TRACE_ENTER ? "startnonterminal" : "endnonterminal";
        pw_write_text(&tracer->writer, is_on_trial ? "  <try" : "  <parse");
        pw_trace_symbols(tracer, is_match ? "terminal" : boundary, &symbol, 1);
        pw_trace_symbols(tracer, "input", tracer->held.items, tracer->held.count);
        pw_write_text(&tracer->writer, "/>\n");
    }
}

/* `popped` counts entries of the stack. `held` is the lookahead afterwards, or no token at all. */
static inline void pw_trace_step(pw_tracer* tracer, pw_trace_event event, uint32_t subject, uint32_t state,
                                 uint32_t popped, uint32_t held) {
    const bool is_lr = tracer->tables->state_count > 0;
    pw_numbers* queue = &tracer->held;
    tracer->is_mute = tracer->is_mute && event != PW_TRACE_BACKTRACK;
    if (!tracer->has_memory) {
        return;
    }
    if (is_lr && !tracer->is_mute) {
        pw_trace_lr_step(tracer, event, subject, state, popped);
    }
    tracer->state = state;
    if ((event == PW_TRACE_MATCH || event == PW_TRACE_SHIFT) && queue->count > 0) {
        memmove(queue->items, queue->items + 1, --queue->count * sizeof(uint32_t));
    } else if (event == PW_TRACE_BACKTRACK || event == PW_TRACE_RECALL) {
        queue->count = 0;
    }
    if (held < tracer->tables->token_count && queue->count == 0) {
        pw_trace_push(tracer, queue, held);
    }
    if (!is_lr) {
        tracer->stack.count -= popped * 2;
        if (!tracer->is_mute) {
            pw_trace_top_down_step(tracer, event, subject, state);
        }
        if (event == PW_TRACE_ENTER) {
            pw_trace_push(tracer, &tracer->stack, state);
            pw_trace_push(tracer, &tracer->stack, subject);
        }
    }
}

/* After an error the closing tag is missing, as in REx. */
static inline void pw_close_tracer(pw_tracer* tracer, bool is_accepted, bool is_recovered) {
    pw_trace_step(tracer, is_accepted || is_recovered ? PW_TRACE_ACCEPT : PW_TRACE_ERROR, 0, tracer->state, 0,
                  PW_NOWHERE);
    pw_write_text(&tracer->writer, is_accepted && tracer->has_memory ? "</trace>\n" : "");
    pw_flush(&tracer->writer);
    free(tracer->held.items);
    free(tracer->stack.items);
    free(tracer->shift.items);
}

#endif
