"""Why a run stopped."""

from __future__ import annotations

from dataclasses import dataclass, field

from .tables import IS_HIDDEN, Tables

OK, UNEXPECTED_TOKEN, NO_TOKEN, DEAD_END, STRAY_TEXT, INVALID_UTF8 = range(6)
REJECTED_TEXT, REJECTED_WITH_MESSAGE, INCOMPLETE, HOST_CODE = range(6, 10)
NO_MODE_TO_POP, ENDLESS, TOO_MANY_STEPS = range(10, 13)
UNREAD_TEXT = 16
TOO_MANY_ERRORS = 18
# Inside the LR parser only: recovery failed, and the errors are already listed.
GAVE_UP = 20
BAD_TEXT = (NO_TOKEN, INVALID_UTF8, REJECTED_TEXT, REJECTED_WITH_MESSAGE)


@dataclass
class Failure:
    status: int = OK
    # After success: where the unread text begins, and where the tree's text ends.
    begin: int = 0
    end: int = 0
    # The token that was found, or the name of a message.
    subject: int = 0
    expected: list[int] = field(default_factory=list)
    shift_count: int = 0
    # In the first error: those after it, and whether there is a tree all the same.
    later: list[Failure] = field(default_factory=list)
    is_recovered: bool = False

    def wants_expected(self) -> bool:
        return self.status in (UNEXPECTED_TOKEN, NO_TOKEN)

    def expect(self, tables: Tables, token: int) -> None:
        # Lookahead that is merged over a rule's uses can ask for the wrong token.
        was_found = self.status == UNEXPECTED_TOKEN and token == self.subject
        if not was_found and not tables.symbol_flags[token] & IS_HIDDEN:
            self.expected.append(token)

    def without_expectation(self) -> Failure:
        """For a failure of the lexer on its own, to which any token would do."""
        self.status = STRAY_TEXT if self.status == NO_TOKEN else self.status
        return self
