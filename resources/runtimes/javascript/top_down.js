// The top-down machine: LL(k), backtracking, Pratt expressions and ordered choice.
import { AS_BEFORE, GIVEN_UP } from './builder.js';
import { Failure, Status } from './failure.js';
import { CODE, START, TOKEN_COUNT, WHITESPACE_START } from './grammar.js';
import { Numbers } from './memory.js';
import { decideDeeper, scan } from './scanner.js';
import { EXPECTED, Idling, Lexeme, NOT_EXPECTED, NO_QUEUE, REFUSED, SCAN_FAILED } from './scanner_state.js';
import { BACKTRACKS, END_TOKEN, IS_CONTEXTUAL, lookUp } from './tables.js';
import { Choice, IS_CALL, IS_CUT, IS_MARK, IS_TRIAL, MEMO_WORTH, Memo, Reading } from './trials.js';
/** @typedef {import('./builder.js').Builder} Builder */
/** @typedef {import('./trials.js').MemoEntry} MemoEntry */
/** @typedef {import('./scanner_state.js').Scanner} Scanner */
/** @typedef {import('./trace_top_down.js').TopDownTracer} TopDownTracer */

// A row of CODE. Instructions are the offsets of their rows, and 0 fails. QUICK is the next one that does more
// than build the tree.
const OP = 0, OP_A = 1, OP_B = 2, OP_TOKEN_SET = 3, OP_NEXT = 4, OP_QUICK = 5;
// Those before CALL read a token first, unless one is held.
const MATCH = 0, REQUIRE = 1, DECIDE = 2, REFUSE = 3, PEEK = 4, CALL_AT_GAP = 5, EXPECT_END = 6, CALL = 7;
const BUILD = 8, BUILD_AND_RETURN = 9, RETURN = 10, BIND = 11, OPEN = 12, CLOSE = 13, TRY = 14, COMMIT = 15;
const REPEAT = 16, MARK = 17, CUT = 18, COUNT = 19, HIDE = 20, UNHIDE = 21, ACCEPT = 22;
// In place of an instruction.
const FAILED = -1, STOPPED = -2;
// A routine that has been entered, or a hidden node that is open, or a count that is set aside. BACK is the
// instruction to return to, or 0 if it is no routine.
const FRAME_BACK = 0, FRAME_LEVEL = 1, FRAME_FIRST_NODE = 2, FRAME_BEGIN = 3, FRAME_SIZE = 4;

/** Its steps return the next instruction. */
class Machine {
  frames = new Numbers();
  /** @type {Choice[]} Those from `choiceCount` on wait to be used again. */
  choices = [];
  choiceCount = 0;
  memo = new Memo();
  /** Calls, not counting those inside remembered ones. */
  work = 0;
  furthest = new Failure();
  /** Tokens without text, taken at one place. */
  idling = new Idling();
  reading = new Reading();

  /**
   * @param {Scanner} scanner
   * @param {Lexeme} first
   * @param {Builder | null} nodes
   */
  constructor(scanner, first, nodes) {
    this.scanner = scanner;
    this.nodes = nodes;
    // if TRACE
    this.tracer = /** @type {TopDownTracer | null} */ (scanner.tracer);
    // end if
    this.reading.token.assign(first);
    this.reading.cursor = this.reading.lastEnd = this.reading.edge = first.begin;
  }

  nodeCount() {
    return this.nodes === null ? 0 : this.nodes.count;
  }

  // if TRACE
  isOnTrial() {
    return this.choiceCount > 0 && this.topChoice().isOnTrial;
  }

  // end if
  topChoice() {
    return this.choices[this.choiceCount - 1];
  }

  /**
   * @param {number} kind
   * @param {number} target
   */
  pushChoice(kind, target) {
    const choice = (this.choices[this.choiceCount] ??= new Choice());
    // if TRACE
    choice.isOnTrial = (kind === IS_TRIAL && target !== 0) || this.isOnTrial();
    // end if
    ++this.choiceCount;
    choice.kind = kind;
    choice.target = target;
    choice.height = this.frames.count;
    choice.nodeCount = this.nodeCount();
    choice.reading.assign(this.reading);
    choice.queue = this.scanner.queue;
    return choice;
  }

  /**
   * @param {number} back
   * @param {number} level
   * @param {number} begin
   */
  pushFrame(back, level, begin) {
    const frame = this.frames.addRow(FRAME_SIZE);
    const items = this.frames.items;
    items[frame + FRAME_BACK] = back;
    items[frame + FRAME_LEVEL] = level;
    items[frame + FRAME_FIRST_NODE] = this.nodeCount();
    items[frame + FRAME_BEGIN] = begin;
  }

  /** @param {number} field */
  topFrame(field) {
    return this.frames.items[this.frames.count - FRAME_SIZE + field];
  }

  /**
   * For the call on top of the choices, which has ended.
   * @param {boolean} hasFailed
   */
  endCall(hasFailed) {
    const call = this.choices[--this.choiceCount];
    if (this.work - call.work >= MEMO_WORTH) {
      const reading = hasFailed ? null : new Reading().assign(this.reading);
      this.memo.remember(call, reading, this.scanner.queue, this.nodeCount() - 1);
      this.choices[this.choiceCount] = new Choice();
      this.work = call.work;
    }
  }

  /** @param {Choice} trial */
  goBackTo(trial) {
    const { nodes, memo } = this;
    memo.noteWaste(this.reading.cursor, trial.reading.cursor);
    if (nodes !== null) {
      // Nodes that the memo refers to stay, under one that says to pass them over.
      nodes.count = Math.max(trial.nodeCount, memo.pinned);
      if (nodes.count !== trial.nodeCount) {
        nodes.add(GIVEN_UP, trial.nodeCount, 0, 0);
      }
    }
    // if TRACE
    const given = this.frames.items.subarray(trial.height, this.frames.count);
    const routines = given.filter((back, at) => at % FRAME_SIZE === FRAME_BACK && back !== 0);
    this.tracer?.wentBack(routines.length, trial.reading.token.kind);
    // end if
    this.reading.assign(trial.reading);
    this.scanner.setQueue(trial.queue);
    this.frames.count = trial.height;
    return trial.target;
  }

  /** @param {Choice} cut */
  stopAtCut(cut) {
    const token = cut.reading.token;
    this.scanner.setQueue(cut.queue);
    if (token.kind === TOKEN_COUNT) {
      scan(this.scanner, token, 0);
    }
    return token.kind === SCAN_FAILED ? STOPPED : this.stop(Status.INCOMPLETE, token);
  }

  /** Pops the choices up to the trial that goes on after a failure, if one does. */
  unwind() {
    const failure = this.scanner.failure;
    if (failure.status === Status.ENDLESS) {
      return STOPPED;
    }
    if (failure.status !== Status.OK && failure.begin >= this.furthest.begin) {
      this.furthest.assign(failure);
    }
    failure.status = Status.OK;
    while (this.choiceCount > 0) {
      const choice = this.topChoice();
      if (choice.kind === IS_CALL) {
        this.endCall(true);
        continue;
      }
      --this.choiceCount;
      if (choice.kind === IS_CUT) {
        return this.stopAtCut(choice);
      }
      if (choice.kind === IS_TRIAL && choice.target !== 0) {
        return this.goBackTo(choice);
      }
    }
    failure.assign(this.furthest);
    return STOPPED;
  }

  /**
   * @param {number} status
   * @param {Lexeme} token
   */
  stop(status, token) {
    this.scanner.failAt(status, token);
    return STOPPED;
  }

  unexpected() {
    const token = this.reading.token;
    if (token.kind === TOKEN_COUNT) {
      scan(this.scanner, token, 0);
    }
    if (token.kind !== SCAN_FAILED) {
      this.scanner.failAt(Status.UNEXPECTED_TOKEN, token);
    }
    return FAILED;
  }

  /** @param {number} at */
  mismatch(at) {
    const { collectAt, collected } = this.scanner;
    const isRequired = CODE[at + OP] === REQUIRE;
    if (this.reading.token.begin === collectAt) {
      if (isRequired) {
        collected.fill(NOT_EXPECTED);
      }
      collected[CODE[at + OP_A]] ||= EXPECTED;
    }
    return isRequired ? this.stop(Status.UNEXPECTED_TOKEN, this.reading.token) : this.unexpected();
  }

  /**
   * @param {number} at
   * @param {number} next
   */
  match(at, next) {
    const { reading, nodes } = this;
    const token = reading.token;
    if (token.kind !== CODE[at + OP_A]) {
      return this.mismatch(at);
    }
    if (token.begin === token.end && this.idling.isEndless(token.after, this.frames.count / FRAME_SIZE + 100000)) {
      return this.stop(Status.ENDLESS, token);
    }
    nodes?.add(token.kind, nodes.count, token.begin, token.end);
    reading.cursor = token.after;
    reading.edge = reading.lastEnd = token.end;
    // if TRACE
    this.tracer?.matched(token.kind);
    // end if
    token.kind = TOKEN_COUNT;
    return next;
  }

  /**
   * @param {number} row
   * @param {number} next
   */
  decide(row, next) {
    const scanner = this.scanner;
    const token = this.reading.token;
    if (token.begin === scanner.collectAt) {
      scanner.collectRow(row);
      if (token.kind < TOKEN_COUNT && scanner.collected[token.kind] === REFUSED) {
        token.kind = TOKEN_COUNT + 1;
      }
    }
    return lookUp(row, token.kind, next);
  }

  /**
   * @param {MemoEntry} known
   * @param {number} next
   */
  takeFromMemo(known, next) {
    const { reading, nodes } = this;
    --this.choiceCount;
    if (known.reading === null) {
      return FAILED;
    }
    const count = reading.count + known.reading.count - known.call.reading.count;
    reading.assign(known.reading).count = count;
    this.scanner.setQueue(known.queue);
    nodes?.add(AS_BEFORE, nodes.count, known.node, 0);
    // if TRACE
    this.tracer?.recalled(reading.token.kind);
    // end if
    return next;
  }

  /**
   * @param {number} at
   * @param {number} next
   */
  call(at, next) {
    if (BACKTRACKS && this.memo.isOn) {
      const call = this.pushChoice(IS_CALL, CODE[at + OP_A]);
      call.level = CODE[at + OP_B];
      call.work = ++this.work;
      const known = this.memo.recall(call);
      if (known !== undefined) {
        return this.takeFromMemo(known, next);
      }
    }
    this.pushFrame(next, CODE[at + OP_B], this.reading.edge);
    // if TRACE
    this.tracer?.entered(this.isOnTrial(), CODE[at + OP_A], this.reading.token.kind);
    // end if
    return CODE[at + OP_A];
  }

  /** @param {number} production */
  build(production) {
    if (this.nodes !== null) {
      const begin = this.topFrame(FRAME_BEGIN);
      const end = Math.max(begin, this.reading.lastEnd);
      this.nodes.add(TOKEN_COUNT + production, this.topFrame(FRAME_FIRST_NODE), begin, end);
    }
  }

  leave() {
    const back = this.topFrame(FRAME_BACK);
    this.frames.count -= FRAME_SIZE;
    if (BACKTRACKS && this.memo.isOn && this.choiceCount > 0) {
      const choice = this.topChoice();
      if (choice.kind === IS_CALL && choice.height === this.frames.count) {
        this.endCall(false);
      }
    }
    return back;
  }

  /**
   * @param {boolean} endsAtNull
   * @param {number} next
   */
  repeat(endsAtNull, next) {
    const { reading: before, target } = this.topChoice();
    const isNull = endsAtNull && before.count === this.reading.count;
    if (target !== 0 && (isNull || before.cursor === this.reading.cursor)) {
      return FAILED;
    }
    if (isNull) {
      return this.unexpected();
    }
    --this.choiceCount;
    return next;
  }

  cut() {
    const mark = this.topChoice();
    if (mark.reading.cursor !== this.reading.cursor) {
      mark.kind = IS_CUT;
      mark.reading.assign(this.reading);
      mark.queue = this.scanner.queue;
    }
  }

  /**
   * @param {number} at
   * @param {number} next
   */
  step(at, next) {
    const { scanner, reading } = this;
    const token = reading.token;
    const a = CODE[at + OP_A];
    switch (CODE[at + OP]) {
      case MATCH:
      case REQUIRE:
        return this.match(at, next);
      case DECIDE:
      case REFUSE:
        if (this.nodes?.joinSiblings !== undefined && this.frames.count > 0) {
          this.nodes.joinSiblings(this.topFrame(FRAME_FIRST_NODE));
        }
        return this.decide(a, next);
      case PEEK:
        return decideDeeper(scanner, token, CODE[at + OP_B], CODE[at + OP_TOKEN_SET], a) || FAILED;
      case CALL_AT_GAP:
        reading.edge = token.begin;
        return this.call(at, next);
      case EXPECT_END:
        return token.kind === END_TOKEN ? next : this.mismatch(at);
      case CALL:
        return this.call(at, next);
      case BUILD:
        this.build(a);
        return next;
      case BUILD_AND_RETURN:
      case RETURN:
        if (CODE[at + OP] === BUILD_AND_RETURN) {
          this.build(a);
        }
        // if TRACE
        this.tracer?.left(this.isOnTrial(), token.kind);
        // end if
        return this.leave();
      case BIND:
        return CODE[at + OP_B] > this.topFrame(FRAME_LEVEL) ? next : a;
      case OPEN:
      case HIDE:
        if (this.nodes !== null || CODE[at + OP] === HIDE) {
          this.pushFrame(0, reading.count, token.kind === TOKEN_COUNT ? reading.edge : token.begin);
        }
        return next;
      case CLOSE:
        this.build(a);
        this.frames.count -= this.nodes === null ? 0 : FRAME_SIZE;
        return next;
      case TRY:
        this.pushChoice(IS_TRIAL, a);
        return next;
      case COMMIT:
        --this.choiceCount;
        return next;
      case REPEAT:
        return this.repeat(a !== 0, next);
      case MARK:
        this.pushChoice(IS_MARK, a);
        return next;
      case CUT:
        this.cut();
        return next;
      case COUNT:
        ++reading.count;
        return next;
      case UNHIDE:
        reading.count = this.topFrame(FRAME_LEVEL);
        this.frames.count -= FRAME_SIZE;
        return next;
      case ACCEPT:
        scanner.failure.assign(new Failure(Status.OK, 0, reading.cursor, reading.edge));
        return STOPPED;
      default:
        return this.unexpected();
    }
  }

  /** @param {number} at */
  run(at) {
    const scanner = this.scanner;
    const token = this.reading.token;
    const next = this.nodes === null ? OP_QUICK : OP_NEXT;
    while (at !== STOPPED) {
      if (token.kind === TOKEN_COUNT && CODE[at + OP] < CALL) {
        scan(scanner, token, IS_CONTEXTUAL ? CODE[at + OP_TOKEN_SET] : 0);
        if (token.kind === SCAN_FAILED && token.begin === scanner.collectAt) {
          // Going on, with a token that fits nothing, shows all that would have fitted.
          token.kind = TOKEN_COUNT + 1;
        }
      }
      at = token.kind === SCAN_FAILED ? FAILED : this.step(at, CODE[at + next]);
      if (at === FAILED) {
        at = this.unwind();
      }
    }
  }
}

/**
 * After success, `failure.begin` is the cursor after all that was taken.
 * @param {Scanner} scanner
 * @param {Builder | null} nodes
 */
export function parseTopDown(scanner, nodes) {
  new Machine(scanner, new Lexeme().set(TOKEN_COUNT, 0, 0, 0), nodes).run(START);
}

/**
 * @param {Scanner} scanner
 * @param {Lexeme} first
 */
export function parseWhitespace(scanner, first) {
  // if TRACE
  const tracer = scanner.tracer;
  scanner.tracer = null;
  // end if
  new Machine(scanner, first, null).run(WHITESPACE_START);
  // if TRACE
  scanner.tracer = tracer;
  // end if
  scanner.setQueue(NO_QUEUE);
  const { status, begin, end } = scanner.failure;
  if (status === Status.OK) {
    first.end = first.after = begin;
    return;
  }
  first.set(SCAN_FAILED, begin, end, end);
  // At an error inside whitespace, nothing that the parser outside looks for could have come.
  for (let token = 0; begin === scanner.collectAt && token < TOKEN_COUNT; ++token) {
    scanner.collected[token] ||= REFUSED;
  }
}
