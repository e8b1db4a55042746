package parsewright;

import java.util.function.Supplier;

/** What an export puts before the runtime. engine/export/port_tables.h and java_family.h say what each is. */
final class Grammar {
    static int FEATURES, TOKEN_COUNT, STATE_COUNT, FIRST_PEEK, ERROR_TOKEN, START, WHITESPACE_START;
    static int PRINTS_OLD_HERMES_TOKENS, INCLUDES_ONCE, INPUT_LIMIT, NESTING_LIMIT, HAS_LEXER_CODE;

    static int[] BYTE_CLASSES, DFA, MODES, LEXER_RULES, MODE_CHANGES, LISTING, PATTERN_CODE, CELLS, LR_STATES, CODE;
    static int[] PRODUCTIONS, SHAPES, SYMBOL_FLAGS, TERMINAL_TOKENS, SCRIPTS, ACTION_SYMBOL_FLAGS, ACTION_STEPS;
    static int[] FIRST_SLOTS, SLOT_STARTS, LEXER_CALLS, ROUTINE_ADDRESSES;

    static String[] NAMES, MESSAGES, FORMATS, TERMINALS, LIST_MESSAGES, INCLUDE_DELIMITERS, INCLUSION_MESSAGES;
    static String[] MODE_NAMES, TRACE_NAMES, ROUTINE_NAMES;

    static Supplier<HermesCode> LEXER_CODE;

    private Grammar() { }
}
