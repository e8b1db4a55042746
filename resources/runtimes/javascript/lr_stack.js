// Looks up LR actions, and finds out what a stack would do with a token.
import { Status } from './failure.js';
import { FIRST_PEEK, LR_STATES, PRODUCTIONS, STATE_COUNT, TOKEN_COUNT } from './grammar.js';
import { NOWHERE, PRODUCTION_LEFT, PRODUCTION_SIZE, lookUp } from './tables.js';

// A row of LR_STATES. ACTIONS and GOTOS are rows of CELLS. Where ACTIONS is 0 the default is taken without reading
// a token. A row past the states looks at one token more.
export const LR_ACTIONS = 0, LR_DEFAULT = 1, LR_GOTOS = 2, LR_TOKEN_SET = 3, LR_SIZE = 4;
// An action is an error, or a state to shift into, or the number of states plus a production to reduce, or
// FIRST_PEEK plus a row past the states.
export const LR_ERROR = 0;
export const PRODUCTION_LENGTH = 1, PRODUCTION_GOTO = 2;
// An entry of the stack: a state, the number of nodes when it was pushed, and where its symbol begins.
export const ENTRY_STATE = 0, ENTRY_NODE_COUNT = 1, ENTRY_BEGIN = 2, ENTRY_SIZE = 3;

/** @param {number} action From FIRST_PEEK on. */
export function furtherRow(action) {
  return (STATE_COUNT + action - FIRST_PEEK) * LR_SIZE;
}

/**
 * One of the actions that further tokens choose between. Where those fit none, taking it lets the parser go on to
 * the token that is wrong, and mend the input there.
 * @param {number} action
 */
export function anyAction(action) {
  while (action >= FIRST_PEEK) {
    const row = LR_STATES[furtherRow(action) + LR_ACTIONS];
    action = LR_ERROR;
    for (let token = 0; token < TOKEN_COUNT && action === LR_ERROR; ++token) {
      action = lookUp(row, token, LR_ERROR);
    }
  }
  return action;
}

/**
 * @param {number} state
 * @param {number} token
 */
export function actionOf(state, token) {
  return lookUp(LR_STATES[state * LR_SIZE + LR_ACTIONS], token, LR_STATES[state * LR_SIZE + LR_DEFAULT]);
}

/**
 * @param {number} state
 * @param {number} production An offset in PRODUCTIONS.
 */
export function gotoOf(state, production) {
  const row = LR_STATES[state * LR_SIZE + LR_GOTOS];
  return lookUp(row, PRODUCTIONS[production + PRODUCTION_LEFT], PRODUCTIONS[production + PRODUCTION_GOTO]);
}

/**
 * Makes the reductions that `token` calls for, on the side. OK means that the token is then taken.
 * @param {Int32Array} stack
 * @param {number} top The offset of the top entry.
 * @param {number} token
 * @returns {number}
 */
export function tryToken(stack, top, token) {
  /** @type {number[]} */
  const pushed = [];
  let state = stack[top + ENTRY_STATE];
  // The reductions never end if they return to a marked goto without having popped beneath it. The mark moves on
  // at doubling intervals (Brent's method).
  let mark = { height: NOWHERE, from: 0, to: 0 };
  for (let step = 1; ; ++step) {
    const action = actionOf(state, token);
    if (action <= STATE_COUNT || action >= FIRST_PEEK) {
      return action === LR_ERROR ? Status.UNEXPECTED_TOKEN : Status.OK;
    }
    const production = (action - STATE_COUNT) * PRODUCTION_SIZE;
    const length = PRODUCTIONS[production + PRODUCTION_LENGTH];
    const own = Math.min(length, pushed.length);
    pushed.length -= own;
    top -= (length - own) * ENTRY_SIZE;
    const from = pushed.length > 0 ? pushed[pushed.length - 1] : stack[top + ENTRY_STATE];
    const height = top / ENTRY_SIZE + pushed.length;
    state = gotoOf(from, production);
    if (height >= mark.height && from === mark.from && state === mark.to) {
      return Status.ENDLESS;
    }
    if (height < mark.height || (step & (step - 1)) === 0) {
      mark = { height, from, to: state };
    }
    pushed.push(state);
  }
}
