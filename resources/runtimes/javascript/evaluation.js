// Runs actions that have values. Each open node has slots, of which the first is its own value.
import { CUE_ENTER, CUE_LEAVE, CUE_TOKEN, Cues } from './actions.js';
import { ACTION_STEPS, ACTION_SYMBOL_FLAGS, FIRST_SLOTS, HOST, SLOT_STARTS } from './grammar.js';
import { sourceOf } from './library.js';
import { runAndShape, shapeOrThrow } from './tree.js';
/** @typedef {import('./library.js').Options} Options */
/** @typedef {import('./source.js').Source} Source */
/** @typedef {import('./terms.js').Terms} Terms */

// ACTION_STEPS holds triples of a kind, a slot, and what that slot starts as.
const STEP_CODE = 0, STEP_CLEAR = 1;
const STARTS_AS_NULL = 0, STARTS_AS_LIST = 1, STARTS_AS_FALSE = 2;

/**
 * @param {number} start
 * @returns {unknown}
 */
function firstValue(start) {
  return start === STARTS_AS_NULL ? null : start === STARTS_AS_LIST ? [] : start === STARTS_AS_FALSE ? false : 0;
}

/**
 * @param {number} action
 * @param {unknown[]} slots
 * @param {unknown} last
 */
function takeStep(action, slots, last) {
  const kind = ACTION_STEPS[action * 3];
  const slot = ACTION_STEPS[action * 3 + 1];
  const start = ACTION_STEPS[action * 3 + 2];
  if (kind === STEP_CODE) {
    HOST.actions[action](slots);
  } else if (kind === STEP_CLEAR) {
    slots[slot] = firstValue(start);
  } else if (start === STARTS_AS_LIST) {
    /** @type {unknown[]} */ (slots[slot]).push(last);
  } else {
    slots[slot] = last;
  }
}

/**
 * @param {Source} source
 * @param {Terms} terms
 */
function valueOfTree(source, terms) {
  /** @type {unknown[][]} */
  const frames = [];
  /** @type {unknown} */
  let last = null;
  for (const cues = new Cues(terms); cues.next(); ) {
    const subject = cues.subject;
    if (cues.cue === CUE_TOKEN) {
      last = source.slice(terms.begin(subject), terms.end(subject));
    } else if (cues.cue === CUE_ENTER) {
      const slots = [];
      for (let slot = FIRST_SLOTS[terms.name(subject)]; slot < FIRST_SLOTS[terms.name(subject) + 1]; ++slot) {
        slots.push(firstValue(SLOT_STARTS[slot]));
      }
      frames.push(slots);
    } else if (cues.cue === CUE_LEAVE) {
      last = frames.pop()?.[0];
    } else {
      takeStep(subject, frames[frames.length - 1], last);
    }
  }
  return last;
}

/**
 * @param {string | Uint8Array} input
 * @param {Options} options
 */
export function evaluate(input, options = {}) {
  const source = sourceOf(input, options);
  return valueOfTree(source, shapeOrThrow(source, ACTION_SYMBOL_FLAGS).terms);
}

/**
 * For the program, which also takes a tree that has come of recovery.
 * @param {Source} source
 */
export function runActions(source) {
  const { terms } = runAndShape(source, ACTION_SYMBOL_FLAGS);
  return terms && valueOfTree(source, terms);
}
