// Finds the places of the user's actions in the concrete tree, and gives them in the order of the text.
//
// Each rule with actions has a script: the rule as it is written, with forks for its choices. Matching a node's
// children against it tells which actions were passed.
import { SCRIPTS } from './grammar.js';
import { Numbers } from './memory.js';
import { TOKEN } from './terms.js';
/** @typedef {import('./terms.js').Terms} Terms */

// SCRIPTS begins with an offset for each symbol, or 0. A script is its number of steps, and then pairs of one of
// these and an operand. FORK goes on, or failing that to its operand.
const SCRIPT_SYMBOL = 0, SCRIPT_ACTION = 1, SCRIPT_FORK = 2, SCRIPT_JUMP = 3, SCRIPT_DONE = 4;
// The subject of the last is an action's number, and that of the others a term.
export const CUE_TOKEN = 0, CUE_ENTER = 1, CUE_LEAVE = 2, CUE_ACTION = 3;

export class Cues {
  /** Pairs of a cue and its subject, the next one last. */
  agenda = new Numbers();
  // While a script is matched: the same, in order; and for each open fork a step, a child and the trail's length.
  trail = new Numbers();
  forks = new Numbers();
  /** A bit for each step and child at which a fork has been tried. */
  tried = new Numbers();
  cue = CUE_TOKEN;
  subject = 0;

  /** @param {Terms} terms Of a concrete tree. */
  constructor(terms) {
    this.terms = terms;
    this.planChildren(terms.top);
  }

  /**
   * @param {Numbers} numbers
   * @param {number} term
   */
  pushTermCue(numbers, term) {
    numbers.push(this.terms.kind(term) === TOKEN ? CUE_TOKEN : CUE_ENTER);
    numbers.push(term);
  }

  /** @param {number} parent */
  planChildren(parent) {
    for (let i = this.terms.childCount(parent) - 1; i >= 0; --i) {
      this.pushTermCue(this.agenda, this.terms.child(parent, i));
    }
  }

  /** @param {number} bit */
  isFirstTry(bit) {
    const word = Math.floor(bit / 32);
    while (this.tried.count <= word) {
      this.tried.push(0);
    }
    const before = this.tried.items[word];
    return (this.tried.items[word] |= 1 << bit % 32) !== before;
  }

  /**
   * Fills `trail` by the first way through the script that takes all the children, if there is one.
   * @param {number} script
   * @param {number} parent
   */
  matchScript(script, parent) {
    const { terms, trail, forks } = this;
    trail.count = forks.count = this.tried.count = 0;
    for (let at = 0, taken = 0; ; ) {
      const operation = SCRIPTS[script + at * 2 + 1];
      const operand = SCRIPTS[script + at * 2 + 2];
      const hasChild = taken < terms.childCount(parent);
      if (operation === SCRIPT_SYMBOL && hasChild && terms.name(terms.child(parent, taken)) === operand) {
        this.pushTermCue(trail, terms.child(parent, taken++));
        ++at;
      } else if (operation === SCRIPT_ACTION) {
        trail.push(CUE_ACTION);
        trail.push(operand);
        ++at;
      } else if (operation === SCRIPT_FORK && this.isFirstTry(taken * SCRIPTS[script] + at)) {
        forks.push(operand);
        forks.push(taken);
        forks.push(trail.count);
        ++at;
      } else if (operation === SCRIPT_JUMP) {
        at = operand;
      } else if (operation === SCRIPT_DONE && !hasChild) {
        return true;
      } else if (forks.count > 0) {
        trail.count = forks.pop();
        taken = forks.pop();
        at = forks.pop();
      } else {
        return false;
      }
    }
  }

  /** @param {number} term */
  planNode(term) {
    const { agenda, trail } = this;
    const script = SCRIPTS.length > 0 ? SCRIPTS[this.terms.name(term)] : 0;
    agenda.push(CUE_LEAVE);
    agenda.push(term);
    if (script === 0 || !this.matchScript(script, term)) {
      this.planChildren(term);
      return;
    }
    for (let i = trail.count; i > 0; i -= 2) {
      agenda.push(trail.items[i - 2]);
      agenda.push(trail.items[i - 1]);
    }
  }

  /** Sets `cue` and `subject`. Returns false at the end. */
  next() {
    if (this.agenda.count === 0) {
      return false;
    }
    this.subject = this.agenda.pop();
    this.cue = this.agenda.pop();
    if (this.cue === CUE_ENTER) {
      this.planNode(this.subject);
    }
    return true;
  }
}
