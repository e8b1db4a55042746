// Runs Hermes's lexer code while the input is cut into tokens. The names that it sees are Hermes's.
import { Status } from './failure.js';
import { HOST, LEXER_CALLS, MODE_NAMES, NAMES, TOKEN_COUNT } from './grammar.js';
import { Lister } from './listing.js';
import { Lexeme, Lexemes, Scanner } from './scanner_state.js';
import { END_TOKEN, MODE_SIZE, NOWHERE, POP_MODE, PUSH_MODE } from './tables.js';
import { utf8Encoder } from './utf8.js';
/** @typedef {import('./source.js').Source} Source */

/**
 * @typedef {object} LexerContext
 * @property {string} resource
 * @property {unknown} user_context
 * @property {string[]} mode_stack
 * @property {Terminal[]} tokens
 * @typedef {(ctx: LexerContext, terminal: string | null, text: string, line: number, col: number) => void} LexerCall
 * @typedef {object} LexerCode
 * @property {LexerCall[]} functions The first is `default_action`.
 * @property {() => unknown} init
 * @property {(context: unknown) => void} destroy
 * @property {(tokens: Terminal[]) => Terminal[]} post_filter
 */

export class Terminal {
  /** Where the match was that it came from. */
  begin = 0;
  end = 0;

  /**
   * @param {number} id
   * @param {string} name
   * @param {string} text
   * @param {string} resource
   * @param {number} line
   * @param {number} col
   */
  constructor(id, name, text, resource, line, col) {
    this.id = id;
    this.str = name;
    this.source_string = text;
    this.resource = resource;
    this.line = line;
    this.col = col;
  }
}

/** @param {string} name */
function terminalKindOf(name) {
  const kind = NAMES.indexOf(name);
  if (kind <= END_TOKEN || kind >= TOKEN_COUNT) {
    throw new RangeError(`the lexer's code gives ${name}, which is no token of the grammar`);
  }
  return kind;
}

/** @type {LexerCall} */
function emitTerminal(context, terminal, text, line, col) {
  if (terminal !== null) {
    context.tokens.push(new Terminal(terminalKindOf(terminal), terminal, text, context.resource, line, col));
  }
}

/** Its modes are those on the stack that the user's code sees. */
export class HostScanner extends Scanner {
  code = HOST.lexerCode(emitTerminal, Terminal);

  /** @param {Source} source */
  constructor(source) {
    super(source.text, null);
    this.source = source;
    /** @type {LexerContext} */
    this.context = { resource: source.resource, user_context: null, mode_stack: [MODE_NAMES[0]], tokens: [] };
  }

  /**
   * @param {number} change
   * @param {number} mode
   */
  changeMode(change, mode) {
    const stack = this.context.mode_stack;
    if (change !== PUSH_MODE) {
      stack.pop();
    }
    if (change !== POP_MODE) {
      stack.push(MODE_NAMES[mode / MODE_SIZE]);
    }
    return stack.length > 0;
  }

  /**
   * Makes the calls of the rule that has just won. LEXER_CALLS has an offset for each rule, and one for the end,
   * of pairs of a function and whether it takes one of the rule's tokens.
   * @param {Lister} lister
   */
  callFunctions({ rule, match, tokens }) {
    const { source, context } = this;
    const taken = new Lexeme();
    for (let call = LEXER_CALLS[rule], count = 0; call < LEXER_CALLS[rule + 1]; call += 2) {
      const hasToken = LEXER_CALLS[call + 1] !== 0;
      const { kind, begin, end } = hasToken ? tokens.read(count++, taken) : match;
      const { line, column } = source.placeAt(begin);
      const before = context.tokens.length;
      const terminal = hasToken ? NAMES[kind] : null;
      this.code.functions[LEXER_CALLS[call]](context, terminal, source.slice(begin, end), line, column);
      for (const given of context.tokens.slice(before)) {
        given.begin = begin;
        given.end = given.source_string === '' ? begin : end;
      }
    }
  }

  /** @param {Terminal[]} terminals */
  giveToSource(terminals) {
    const source = this.source;
    const isAsWritten = terminals.every(({ begin, end, source_string: text, line, col }) => {
      const place = source.placeAt(begin);
      return text === source.slice(begin, end) && line === place.line && col === place.column;
    });
    if (!isAsWritten) {
      source.makeUp(terminals.map(({ str, source_string: text, line, col, resource }) =>
        ({ kind: terminalKindOf(str), text: utf8Encoder.encode(text), line, column: col, resource })));
      return;
    }
    source.tokens = new Lexemes();
    for (const { str, begin, end } of terminals) {
      source.tokens.add(terminalKindOf(str), begin, end);
    }
    source.tokens.add(END_TOKEN, source.text.length, source.text.length);
  }

  listTokens() {
    const { code, context } = this;
    const lister = new Lister(this);
    context.user_context = code.init();
    for (let at = 0; at !== NOWHERE; ) {
      const mode = context.mode_stack[context.mode_stack.length - 1];
      if ((this.mode = MODE_NAMES.indexOf(mode) * MODE_SIZE) < 0) {
        throw new RangeError(`the lexer's code enters ${mode}, which is no mode of the grammar`);
      }
      lister.tokens.count = lister.tokens.rows.count = 0;
      at = lister.listMatch(at);
      if (at !== NOWHERE) {
        this.callFunctions(lister);
      }
    }
    code.destroy(context.user_context);
    if (this.failure.status === Status.OK) {
      this.giveToSource(code.post_filter(context.tokens));
    }
    return this.failure;
  }
}
