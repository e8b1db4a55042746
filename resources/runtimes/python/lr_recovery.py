"""Yacc's recovery from a syntax error, by way of the `error` token."""

from __future__ import annotations

from .failure import GAVE_UP, OK, TOO_MANY_ERRORS, Failure
from .lr_stack import LR_ERROR, LrStates
from .scanner import Scanner
from .tables import END_TOKEN
from .values import Token

# An error is reported only once so many tokens have been shifted since the last.
QUIET_SHIFTS = 3
MOST_ERRORS = 1000


class Recovery:
    def __init__(self, scanner: Scanner, lr: LrStates) -> None:
        self.scanner = scanner
        self.lr = lr
        self.errors: list[Failure] = []
        # The shift count at the last error, and the shifts from the one before it.
        self.recovered_at = -QUIET_SHIFTS
        self.shifted = 0

    def recover(self, states: list[int], top: int, found: Token, shifts: int) -> int:
        """Returns the entry of the stack that can shift `error`, or -1 at the end."""
        scanner, tables = self.scanner, self.scanner.tables
        self.shifted = shifts - self.recovered_at
        self.recovered_at = shifts
        if self.shifted >= QUIET_SHIFTS:
            if len(self.errors) == MOST_ERRORS:
                span = found.byte_begin, found.byte_end
                scanner.failure = Failure(TOO_MANY_ERRORS, *span)
                return -1
            scanner.failure.shift_count = shifts
            self.errors.append(scanner.failure)
        while top >= 0:
            action = self.lr.action(states[top], tables.error_token)
            if LR_ERROR < action < tables.state_count:
                break
            top -= 1
        # An empty token would be there again after it was thrown away.
        is_empty = found.byte_begin == found.byte_end and not scanner.listed
        is_stuck = self.shifted == 0 and (found.kind == END_TOKEN or is_empty)
        gives_up = top < 0 or is_stuck
        scanner.failure = Failure(GAVE_UP if gives_up else OK)
        return -1 if gives_up else top

    def finish(self, shift_count: int) -> None:
        """The scanner's `failure` becomes the first error, with the later ones."""
        last = self.scanner.failure
        last.shift_count = shift_count
        if self.errors:
            first, *later = self.errors
            first.later = later if last.status in (OK, GAVE_UP) else [*later, last]
            first.is_recovered = last.status == OK
            self.scanner.failure = first
