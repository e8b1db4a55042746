// One run of the grammar over an input, with whichever machine it has.
import { Failure, Status } from './failure.js';
import { FIRST_PEEK, HAS_LEXER_CODE, START, STATE_COUNT, TOKEN_COUNT, WHITESPACE_START } from './grammar.js';
// if LEXER_CODE
import { HostScanner } from './lexer_code.js';
// end if
import { Lister } from './listing.js';
// if LR
import { parseLr } from './lr_driver.js';
// end if
import { scan } from './scanner.js';
import { EXPECTED, Lexeme, NO_QUEUE, SCAN_FAILED, Scanner, addExpected } from './scanner_state.js';
import { ACCEPTS_PREFIX, END_TOKEN, IS_CONTEXTUAL, LEXES_WHOLE_INPUT, LISTS_TOKENS, NOWHERE } from './tables.js';
// if TOP_DOWN
import { parseTopDown, parseWhitespace } from './top_down.js';
// end if
// if LR
// if TRACE
import { LrTracer } from './trace_lr.js';
// end if
// end if
// if TOP_DOWN
// if TRACE
import { TopDownTracer } from './trace_top_down.js';
// end if
// end if
// if TRACE
import { traceWriter } from './tracer.js';
// end if
/** @typedef {import('./builder.js').Builder} Builder */
/** @typedef {import('./scanner_state.js').Lexemes} Lexemes */
/** @typedef {import('./source.js').Source} Source */

/**
 * @param {Uint8Array} text
 * @param {Lexemes | null} tokens
 */
export function openScanner(text, tokens) {
  const scanner = new Scanner(text, tokens);
  // if TOP_DOWN
  scanner.parseWhitespace = parseWhitespace;
  // end if
  return scanner;
}

/**
 * @param {Scanner} scanner
 * @param {Builder | null} nodes
 */
function drive(scanner, nodes) {
  // if LR
  if (STATE_COUNT > 0) {
    parseLr(scanner, nodes, null);
  }
  // end if
  // if TOP_DOWN
  if (STATE_COUNT === 0) {
    parseTopDown(scanner, nodes);
  }
  // end if
}

/**
 * Goes over the input again, and notes what is looked for at the error.
 * @param {Scanner} scanner
 * @param {Failure} failure
 */
function collectExpected(scanner, failure) {
  scanner.collectFrom(failure.begin);
  drive(scanner, null);
  // The end of the input is listed last.
  for (let i = 1; i <= TOKEN_COUNT; ++i) {
    if (scanner.collected[i % TOKEN_COUNT] === EXPECTED) {
      addExpected(failure, i % TOKEN_COUNT);
    }
  }
}

/**
 * A run that succeeds should not pay for this, so it takes a second one.
 * @param {Uint8Array} text
 * @param {Lexemes | null} tokens
 * @param {Failure} first
 */
function findExpected(text, tokens, first) {
  if (first.wantsExpected() && (START !== 0 || WHITESPACE_START !== 0 || FIRST_PEEK !== NOWHERE)) {
    collectExpected(openScanner(text, tokens), first);
  }
  // if LR
  const wanted = first.expected.length === 0 && first.wantsExpected() ? first : first.later;
  if (wanted !== null && STATE_COUNT > 0) {
    const scanner = openScanner(text, tokens);
    scanner.collectFrom(wanted.begin);
    parseLr(scanner, null, wanted);
  }
  // end if
  for (const failure of first.withLater()) {
    if (failure.wantsExpected() && failure.expected.length === 0) {
      failure.status = Status.DEAD_END;
    }
  }
}

/**
 * The first lexical error, if there is one.
 * @param {Uint8Array} text
 */
function checkTokens(text) {
  const scanner = openScanner(text, null);
  const token = new Lexeme();
  do {
    scan(scanner, token, 0);
  } while (token.kind !== END_TOKEN && token.kind !== SCAN_FAILED);
  return scanner.failure;
}

/**
 * Where the first thing is that a parser left unread, blanks and skipped text aside.
 * @param {Scanner} scanner
 * @param {number} at
 */
function firstUnread(scanner, at) {
  const text = scanner.text;
  if (STATE_COUNT === 0 && (scanner.tokens !== null || !IS_CONTEXTUAL)) {
    const token = new Lexeme().set(0, at, at, at);
    scanner.setQueue(NO_QUEUE);
    scanner.failure = new Failure();
    scan(scanner, token, 0);
    return token.kind === END_TOKEN ? text.length : token.begin;
  }
  while (at < text.length && (text[at] === 0x20 || (text[at] >= 9 && text[at] <= 13))) {
    ++at;
  }
  return at;
}

// if TRACE
/** @param {Uint8Array} text */
function tracerOf(text) {
  const writer = traceWriter();
  let tracer = null;
  // if LR
  tracer ??= STATE_COUNT > 0 ? new LrTracer(text, writer) : null;
  // end if
  // if TOP_DOWN
  tracer ??= new TopDownTracer(text, writer);
  // end if
  return tracer;
}

// end if
/**
 * @param {Source} source
 * @param {Builder | null} nodes
 */
function runOnTokens(source, nodes) {
  const { text, tokens } = source;
  const scanner = openScanner(text, tokens);
  // if TRACE
  const tracer = (scanner.tracer = source.isTraced ? tracerOf(text) : null);
  // end if
  drive(scanner, nodes);
  const failure = scanner.failure;
  // if TRACE
  tracer?.close(failure);
  scanner.tracer = null;
  // end if
  if (failure.status === Status.OK) {
    failure.begin = ACCEPTS_PREFIX ? firstUnread(scanner, failure.begin) : text.length;
    failure.end = ACCEPTS_PREFIX ? failure.end : text.length;
  }
  if (LEXES_WHOLE_INPUT && tokens === null && (failure.status !== Status.OK || failure.begin < text.length)) {
    const lexical = checkTokens(text);
    if (lexical.status !== Status.OK && (lexical.begin !== failure.begin || lexical.status !== failure.status)) {
      return lexical.withoutExpectation();
    }
  }
  const isAtEnd = failure.status === Status.UNEXPECTED_TOKEN && failure.subject === END_TOKEN;
  if (isAtEnd && tokens === null && failure.begin === failure.end && failure.begin < text.length) {
    // The input might have ended there for another caller of the rule.
    failure.status = Status.NO_TOKEN;
    ++failure.end;
  }
  findExpected(text, tokens, failure);
  return failure;
}

/** @param {Source} source */
function lex(source) {
  // if LEXER_CODE
  if (HAS_LEXER_CODE) {
    return new HostScanner(source).listTokens();
  }
  // end if
  const scanner = openScanner(source.text, null);
  source.tokens = new Lister(scanner).listAll();
  return scanner.failure;
}

/**
 * Gives the source its tokens, unless it has them. Returns the lexical error at which they stop, if any.
 * @param {Source} source
 */
export function listTokens(source) {
  if (source.tokens === null && source.lexicalError === null) {
    const failure = lex(source);
    source.lexicalError = failure.status === Status.OK ? null : failure.withoutExpectation();
  }
  return source.lexicalError ?? new Failure();
}

/**
 * @param {Source} source
 * @param {Builder | null} nodes
 */
export function run(source, nodes) {
  const lexical = LISTS_TOKENS || HAS_LEXER_CODE ? listTokens(source) : new Failure();
  // if TRACE
  if (lexical.status !== Status.OK && source.isTraced) {
    tracerOf(source.text)?.close(lexical);
  }
  // end if
  return lexical.status === Status.OK ? runOnTokens(source, nodes) : lexical;
}
