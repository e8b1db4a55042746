"""What the top-down machine needs to go back: its saved states, and a memo."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Final

from .failure import ENDLESS, INCOMPLETE, OK, Failure
from .scanner import SCAN_FAILED, Scanner
from .values import Token

# None, or a tuple that ends with the rest. To go back is to take an earlier one.
Chain = Any
# How far the machine has read: the last token read, and its kind if it is still held;
# the cursor after the last token taken, and its end; where a node begins that is not
# entered at a gap; and a count of the values that are not null.
Reading = tuple[Token, int, int, int, int, int]
READING_CURSOR: Final = 2
READING_COUNT: Final = 5

IS_TRIAL, IS_MARK, IS_CUT, IS_CALL = range(4)
# Only a call that took this many others is remembered.
MEMO_WORTH = 32


@dataclass(slots=True)
class Choice:
    kind: int
    # For a trial, the instruction to go on at. For a call, the work before it.
    target: int
    reading: Reading
    queue: tuple[Token, ...]
    frames: Chain
    terms: Chain
    is_on_trial: bool
    # Of a call, in the memo.
    key: object = None


class Trials:
    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
        self.choices: list[Choice] = []
        # For each call its choice after it, with the count as a change; or None.
        self.memo: dict[object, Choice | None] = {}
        self.remembers = False
        self.waste = 0
        # Calls, not counting those inside remembered ones.
        self.work = 0
        self.furthest = Failure()

    def is_on_trial(self) -> bool:
        return bool(self.choices) and self.choices[-1].is_on_trial

    def push(
        self,
        kind: int,
        target: int,
        reading: Reading,
        frames: Chain,
        terms: Chain,
    ) -> Choice:
        is_on_trial = (kind == IS_TRIAL and target != 0) or self.is_on_trial()
        queue = self.scanner.queue
        choice = Choice(kind, target, reading, queue, frames, terms, is_on_trial)
        self.choices.append(choice)
        return choice

    def key_of(self, routine: int, level: int, reading: Reading) -> object:
        """A contextual lexer may have cut the same text in another way."""
        token, kind, cursor, _, edge, _ = reading
        queue = [(t.kind, t.byte_begin, t.byte_end) for t in self.scanner.queue]
        return routine, level, cursor, kind, token.after, edge, *queue

    def end_call(self, reading: Reading | None, terms: Chain) -> None:
        call = self.choices.pop()
        if self.work - call.target < MEMO_WORTH:
            return
        self.work = call.target
        self.memo[call.key] = None if reading is None else call
        if reading is not None:
            change = reading[READING_COUNT] - call.reading[READING_COUNT]
            call.reading = reading[:READING_COUNT] + (change,)
            call.queue, call.terms = self.scanner.queue, terms

    def unwind(self, cursor: int) -> Choice | None:
        """Pops the choices up to the trial that goes on after a failure, if any."""
        scanner, choices = self.scanner, self.choices
        failure = scanner.failure
        if failure.status == ENDLESS:
            return None
        if failure.status != OK:
            self.furthest = max(failure, self.furthest, key=lambda one: one.begin)
            scanner.failure = Failure()
        while choices:
            if choices[-1].kind == IS_CALL:
                self.end_call(None, None)
                continue
            choice = choices.pop()
            if choice.kind == IS_CUT:
                scanner.set_queue(choice.queue)
                token, kind, *_ = choice.reading
                if kind == scanner.tables.token_count:
                    token = scanner.scan(0, token.after)
                if token.kind != SCAN_FAILED:
                    scanner.fail_at(INCOMPLETE, token)
                return None
            if choice.kind == IS_TRIAL and choice.target:
                self.waste += cursor - choice.reading[READING_CURSOR] + 1
                self.remembers |= self.waste > cursor * 4 + 256
                return choice
        scanner.failure = self.furthest
        return None
