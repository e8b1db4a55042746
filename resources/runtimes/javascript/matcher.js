// Finds the match that Perl would find, by backtracking, within a budget of steps.
import { PATTERN_CODE } from './grammar.js';
import { Numbers } from './memory.js';
import { NOWHERE } from './tables.js';
import { characterLength, characterStart } from './utf8.js';

const [REGISTER_COUNT, MILLION_STEPS, STEPS_PER_BYTE, FOLDINGS] = PATTERN_CODE;
// A set has a bit for each byte and one for the end of the input, 16 to a cell. Then come a count and that many
// sorted pairs of a first and a last character, all beyond ASCII.
const SET_END_BIT = 256, SET_RANGES = 17;
// An instruction. It cannot lead to a match unless the next byte is in the set OPENERS. With 0 as NEXT, it fails.
const RE_OP = 0, RE_NEXT = 1, RE_OPENERS = 2, RE_A = 3, RE_B = 4, RE_C = 5;
const RE_ONE = 0, RE_GREEDY = 1, RE_LAZY = 2, RE_FORK = 3, RE_MARK = 4, RE_IF_MOVED = 5, RE_CAPTURE = 6;
const RE_AGAIN = 7, RE_BACK = 8, RE_ENTER = 9, RE_COMMIT = 10, RE_REWIND = 11, RE_MATCH = 13;
// The registers of a capture.
export const CAPTURE_MARK = 0, CAPTURE_BEGIN = 1, CAPTURE_END = 2;

/**
 * @param {number} set
 * @param {number} bit
 */
function hasBit(set, bit) {
  return ((PATTERN_CODE[set + (bit >> 4)] >> (bit & 15)) & 1) !== 0;
}

/**
 * At `pairs` are a count and that many sorted pairs. Gives the last that starts at or below `key`, or 0.
 * @param {number} pairs
 * @param {number} key
 */
function findPair(pairs, key) {
  let low = 0;
  for (let high = PATTERN_CODE[pairs]; low < high; ) {
    const middle = (low + high) >> 1;
    if (PATTERN_CODE[pairs + 1 + middle * 2] <= key) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low === 0 ? 0 : pairs + low * 2 - 1;
}

/**
 * The well-formed character of this length.
 * @param {Uint8Array} text
 * @param {number} at
 * @param {number} length
 */
function decodeCharacter(text, at, length) {
  let character = length === 1 ? text[at] : text[at] & (0x7f >> length);
  for (let i = 1; i < length; ++i) {
    character = (character << 6) | (text[at + i] & 0x3f);
  }
  return character;
}

/**
 * The case folding of a character of this length. A stray byte folds to no character.
 * @param {Uint8Array} text
 * @param {number} at
 * @param {number} length
 */
function foldCase(text, at, length) {
  if (length === 0) {
    return -text[at];
  }
  const character = decodeCharacter(text, at, length);
  if (length === 1) {
    return character >= 0x41 && character <= 0x5a ? character + 0x20 : character;
  }
  const pair = findPair(FOLDINGS, character);
  return pair !== 0 && PATTERN_CODE[pair] === character ? PATTERN_CODE[pair + 1] : character;
}

/** Its steps move `at`, and return the next instruction, or 0 after a failure. */
export class Matcher {
  /** Of the match. Nothing before it can be seen. */
  begin = 0;
  at = 0;
  /** Those of a capture that has not matched hold NOWHERE. */
  registers = new Int32Array(REGISTER_COUNT + 1);
  /** Where to go on after a failure: an instruction, a position and an extra; or 0, a value and its register. */
  stack = new Numbers();
  /** The steps left. Each byte earns some when it is first reached, so all matching together is linear. */
  credit = MILLION_STEPS * 1e6;
  reached = 0;
  hasGivenUp = false;

  /** @param {Uint8Array} text */
  constructor(text) {
    this.text = text;
  }

  /** @param {number} at */
  reach(at) {
    if (at > this.reached) {
      this.credit += (at - this.reached) * STEPS_PER_BYTE;
      this.reached = at;
    }
  }

  /**
   * The length of the member of `set` that comes next, or 0.
   * @param {number} set
   */
  memberLength(set) {
    const { text, at } = this;
    if (at === text.length) {
      return 0;
    }
    if (hasBit(set, text[at])) {
      return 1;
    }
    const length = text[at] < 0x80 ? 0 : characterLength(text, at, text.length);
    if (length === 0) {
      return 0;
    }
    const character = decodeCharacter(text, at, length);
    const range = findPair(set + SET_RANGES, character);
    return range !== 0 && character <= PATTERN_CODE[range + 1] ? length : 0;
  }

  /** @param {number} pc */
  mayOpen(pc) {
    return hasBit(PATTERN_CODE[pc + RE_OPENERS], this.at < this.text.length ? this.text[this.at] : SET_END_BIT);
  }

  /**
   * @param {number} pc
   * @param {number} at
   * @param {number} extra
   */
  pushRetreat(pc, at, extra) {
    this.stack.push(pc);
    this.stack.push(at);
    this.stack.push(extra);
  }

  /**
   * @param {number} number
   * @param {number} value
   */
  setRegister(number, value) {
    if (this.stack.count > 0) {
      this.pushRetreat(0, this.registers[number], number);
    }
    this.registers[number] = value;
  }

  /**
   * Drops the choices above `height`, but keeps what undoes the registers.
   * @param {number} height
   */
  dropChoices(height) {
    const { items, count } = this.stack;
    let kept = height;
    for (let row = height; height > 0 && row < count; row += 3) {
      if (items[row] === 0) {
        items.copyWithin(kept, row, row + 3);
        kept += 3;
      }
    }
    this.stack.count = kept;
  }

  /** @param {number} set */
  stepBeforeMember(set) {
    do {
      --this.at;
    } while ((this.text[this.at] & 0xc0) === 0x80 && !hasBit(set, this.text[this.at]));
  }

  /**
   * Leaves the greedy repeat at `pc` at the last place, down to `least`, where what follows may match.
   * @param {number} pc
   * @param {number} least
   */
  giveBack(pc, least) {
    const next = PATTERN_CODE[pc + RE_NEXT];
    while (!this.mayOpen(next)) {
      if (this.at === least) {
        return 0;
      }
      this.stepBeforeMember(PATTERN_CODE[pc + RE_A]);
    }
    if (this.at > least) {
      this.pushRetreat(pc, this.at, least);
    }
    return next;
  }

  /** @param {number} pc */
  takeMost(pc) {
    const set = PATTERN_CODE[pc + RE_A];
    const fewest = PATTERN_CODE[pc + RE_B];
    const most = PATTERN_CODE[pc + RE_C] || NOWHERE;
    let least = this.at;
    let count = 0;
    for (let length; count < most && (length = this.memberLength(set)) !== 0; ) {
      this.at += length;
      least = ++count <= fewest ? this.at : least;
    }
    this.credit -= count;
    this.reach(this.at);
    return count < fewest ? 0 : this.giveBack(pc, least);
  }

  /**
   * Leaves a lazy repeat at the first place where what follows may match.
   * @param {number} pc
   * @param {number} room How many more members it can take.
   * @param {boolean} mustTake
   */
  takeFewest(pc, room, mustTake) {
    const from = this.at;
    let next = PATTERN_CODE[pc + RE_NEXT];
    for (; mustTake || !this.mayOpen(next); mustTake = false) {
      const length = room === 0 ? 0 : this.memberLength(PATTERN_CODE[pc + RE_A]);
      if (length === 0) {
        next = 0;
        break;
      }
      this.at += length;
      --room;
    }
    this.credit -= this.at - from;
    if (next !== 0) {
      this.pushRetreat(pc, this.at, room);
    }
    return next;
  }

  /**
   * Where the text of a capture ends if it comes again here, or NOWHERE.
   * @param {number} capture
   * @param {boolean} inAnyCase
   */
  matchAgain(capture, inAnyCase) {
    const text = this.text;
    const end = this.registers[capture + CAPTURE_END];
    let from = this.registers[capture + CAPTURE_BEGIN];
    let at = this.at;
    for (; from < end && at < text.length; --this.credit) {
      const firstLength = inAnyCase ? characterLength(text, from, text.length) : 0;
      const secondLength = inAnyCase ? characterLength(text, at, text.length) : 0;
      if (foldCase(text, from, firstLength) !== foldCase(text, at, secondLength)) {
        return NOWHERE;
      }
      from += firstLength || 1;
      at += secondLength || 1;
    }
    return from >= end && end !== NOWHERE ? at : NOWHERE;
  }

  /**
   * @param {number} bytes
   * @param {number} characters
   */
  placeBefore(bytes, characters) {
    let at = this.at;
    for (; characters > 0; --characters, --this.credit) {
      if (at <= this.begin) {
        return NOWHERE;
      }
      at = characterStart(this.text, at - 1);
    }
    return at - this.begin >= bytes ? at - bytes : NOWHERE;
  }

  /**
   * Goes on to `next` at `at`, or fails if that is NOWHERE.
   * @param {number} next
   * @param {number} at
   */
  move(next, at) {
    if (at === NOWHERE) {
      return 0;
    }
    this.at = at;
    return next;
  }

  /** @param {number} pc */
  step(pc) {
    const { registers, at } = this;
    const a = PATTERN_CODE[pc + RE_A];
    const next = PATTERN_CODE[pc + RE_NEXT];
    switch (PATTERN_CODE[pc + RE_OP]) {
      case RE_ONE: {
        const length = this.memberLength(a);
        return this.move(next, length === 0 ? NOWHERE : at + length);
      }
      case RE_GREEDY:
        return this.takeMost(pc);
      case RE_LAZY:
        return this.takeFewest(pc, PATTERN_CODE[pc + RE_C] || NOWHERE, false);
      case RE_FORK:
        if (!this.mayOpen(next)) {
          return a;
        }
        if (this.mayOpen(a)) {
          this.pushRetreat(pc, at, 0);
        }
        return next;
      case RE_MARK:
        this.setRegister(a, at);
        return next;
      case RE_IF_MOVED:
        return registers[a] === at ? PATTERN_CODE[pc + RE_B] : next;
      case RE_CAPTURE:
        this.setRegister(a + CAPTURE_BEGIN, registers[a + CAPTURE_MARK]);
        this.setRegister(a + CAPTURE_END, at);
        return next;
      case RE_AGAIN:
        return this.move(next, this.matchAgain(a, PATTERN_CODE[pc + RE_B] !== 0));
      case RE_BACK:
        return this.move(next, this.placeBefore(a, PATTERN_CODE[pc + RE_B]));
      case RE_ENTER:
        // No failure leads back into the group once it is left, so these need no undoing.
        registers[a] = this.stack.count;
        registers[a + 1] = at;
        return next;
      case RE_REWIND:
        this.reach(at);
        this.dropChoices(registers[a]);
        return this.move(next, registers[a + 1]);
      case RE_COMMIT:
        this.dropChoices(registers[a]);
        return next;
      default:
        registers.fill(NOWHERE, 0, a);
        this.credit -= a;
        return next;
    }
  }

  /** Takes the top of the stack. It may fail again. */
  retreat() {
    const extra = this.stack.pop();
    this.at = this.stack.pop();
    const pc = this.stack.pop();
    if (pc === 0) {
      this.registers[extra] = this.at;
      return this.move(0, this.begin);
    }
    if (PATTERN_CODE[pc + RE_OP] === RE_GREEDY) {
      this.stepBeforeMember(PATTERN_CODE[pc + RE_A]);
      return this.giveBack(pc, extra);
    }
    return PATTERN_CODE[pc + RE_OP] === RE_LAZY ? this.takeFewest(pc, extra, true) : PATTERN_CODE[pc + RE_A];
  }

  /**
   * Where the match of the pattern at `pc` ends, or NOWHERE.
   * @param {number} pc
   * @param {number} begin
   */
  match(pc, begin) {
    this.reach(begin);
    // What earlier text has saved up must not keep a runaway match going.
    this.credit = Math.min(this.credit, MILLION_STEPS * 1e6 + (this.reached - begin) * STEPS_PER_BYTE);
    this.begin = this.at = begin;
    this.stack.count = 0;
    for (;;) {
      if (--this.credit < 0) {
        this.reach(this.at);
        if (this.credit < 0) {
          this.hasGivenUp = true;
          return NOWHERE;
        }
      }
      if (pc === 0) {
        this.reach(this.at);
        if (this.stack.count === 0) {
          return NOWHERE;
        }
        pc = this.retreat();
      } else if (PATTERN_CODE[pc + RE_OP] === RE_MATCH) {
        return this.at;
      } else {
        pc = this.step(pc);
      }
    }
  }
}
