// Walks a shaped tree of any depth.
import { Numbers } from './memory.js';
/** @typedef {import('./terms.js').Terms} Terms */

export class Walk {
  /** For each open term, itself and the number of its children entered so far. */
  path = new Numbers();
  // Where the walk stands: each term is entered, and after its children left.
  term = 0;
  depth = 0;
  isEntering = false;
  // On entering, how many siblings came before, and its label or 0.
  position = 0;
  label = 0;

  /**
   * @param {Terms} terms
   * @param {number} [root] If it is left out, all roots are walked.
   */
  constructor(terms, root) {
    this.terms = terms;
    this.roots = root !== undefined ? [root] :
      Array.from({ length: terms.childCount(terms.top) }, (_, position) => terms.child(terms.top, position));
    this.rootsEntered = 0;
  }

  /** Returns false at the end. */
  next() {
    const { terms, path } = this;
    if (path.count === 0) {
      if (this.rootsEntered === this.roots.length) {
        return false;
      }
      this.label = 0;
      this.position = this.rootsEntered++;
      this.term = this.roots[this.position];
    } else {
      const parent = path.items[path.count - 2];
      if (path.items[path.count - 1] === terms.childCount(parent)) {
        path.count -= 2;
        this.term = parent;
        this.depth = path.count >> 1;
        this.isEntering = false;
        return true;
      }
      this.position = path.items[path.count - 1]++;
      this.label = terms.label(parent, this.position);
      this.term = terms.child(parent, this.position);
    }
    this.depth = path.count >> 1;
    this.isEntering = true;
    path.push(this.term);
    path.push(0);
    return true;
  }
}
