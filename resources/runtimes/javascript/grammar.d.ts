// What an export puts before the runtime. engine/export/port_tables.h and java_family.h say what each is.
type Cells = Uint16Array | Int32Array;

export const FEATURES: number, TOKEN_COUNT: number, STATE_COUNT: number, FIRST_PEEK: number, ERROR_TOKEN: number;
export const START: number, WHITESPACE_START: number, PRINTS_OLD_HERMES_TOKENS: number, INCLUDES_ONCE: number;
export const INPUT_LIMIT: number, NESTING_LIMIT: number, HAS_LEXER_CODE: number;

export const BYTE_CLASSES: Cells, DFA: Cells, MODES: Cells, LEXER_RULES: Cells, MODE_CHANGES: Cells, LISTING: Cells;
export const PATTERN_CODE: Cells, CELLS: Cells, LR_STATES: Cells, CODE: Cells, PRODUCTIONS: Cells, SHAPES: Cells;
export const SYMBOL_FLAGS: Cells, TERMINAL_TOKENS: Cells, SCRIPTS: Cells, ACTION_SYMBOL_FLAGS: Cells;
export const ACTION_STEPS: Cells, FIRST_SLOTS: Cells, SLOT_STARTS: Cells, LEXER_CALLS: Cells, ROUTINE_ADDRESSES: Cells;

export const NAMES: string[], MESSAGES: string[], FORMATS: string[], TERMINALS: string[], LIST_MESSAGES: string[];
export const INCLUDE_DELIMITERS: string[], INCLUSION_MESSAGES: string[], MODE_NAMES: string[];
export const TRACE_NAMES: string[], ROUTINE_NAMES: string[];

/** The user's code. */
export const HOST: {
  actions: Record<number, (slots: unknown[]) => void>;
  lexerCode(
    emit: import('./lexer_code.js').LexerCall,
    terminal: typeof import('./lexer_code.js').Terminal,
  ): import('./lexer_code.js').LexerCode;
};
