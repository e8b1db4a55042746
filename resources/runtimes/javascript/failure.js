// Why a run stopped. Each status is the index of its wording.

export const Status = Object.freeze({
  OK: 0,
  UNEXPECTED_TOKEN: 1,
  NO_TOKEN: 2,
  /** As the two before, where no token at all would have fitted. */
  DEAD_END: 3,
  /** As NO_TOKEN, where nothing in particular was expected. */
  STRAY_TEXT: 4,
  INVALID_UTF8: 5,
  REJECTED_TEXT: 6,
  REJECTED_WITH_MESSAGE: 7,
  /** What came after an error point did not fit. */
  INCOMPLETE: 8,
  HOST_CODE: 9,
  NO_MODE_TO_POP: 10,
  ENDLESS: 11,
  TOO_MANY_STEPS: 12,
  /** A warning: the input is accepted. */
  UNREAD_TEXT: 16,
  TOO_MANY_ERRORS: 18,
  /** Inside the LR parser only: recovery failed, and the errors are already listed. */
  GAVE_UP: -1,
});

export class Failure {
  /** @type {number[]} The tokens that could have come next. */
  expected = [];
  /** Before an LR parser's error. */
  shiftCount = 0;
  /** @type {Failure | null} The error after this one, if the parser went on. */
  later = null;
  /** In the first error: whether the parser went on to the end, so that there is a tree. */
  isRecovered = false;

  /**
   * @param {number} status
   * @param {number} subject The token that was found, or the name of a message.
   * @param {number} begin After success, where the unread text begins.
   * @param {number} end After success, where the tree's text ends.
   */
  constructor(status = Status.OK, subject = 0, begin = 0, end = 0) {
    this.status = status;
    this.subject = subject;
    this.begin = begin;
    this.end = end;
  }

  /** @param {Failure} other */
  assign(other) {
    this.status = other.status;
    this.subject = other.subject;
    this.begin = other.begin;
    this.end = other.end;
    return this;
  }

  withLater() {
    /** @type {Failure[]} */
    const all = [this];
    for (let later = this.later; later !== null; later = later.later) {
      all.push(later);
    }
    return all;
  }

  /** Whether the input was accepted, or the parser recovered from all its errors. */
  hasTree() {
    return this.status === Status.OK || this.isRecovered;
  }

  wantsExpected() {
    return this.status === Status.UNEXPECTED_TOKEN || this.status === Status.NO_TOKEN;
  }

  isBadText() {
    const status = this.status;
    return status === Status.NO_TOKEN || (status >= Status.INVALID_UTF8 && status <= Status.REJECTED_WITH_MESSAGE);
  }

  /** For a failure of the lexer on its own, to which any token would have done. */
  withoutExpectation() {
    this.status = this.status === Status.NO_TOKEN ? Status.STRAY_TEXT : this.status;
    return this;
  }
}
