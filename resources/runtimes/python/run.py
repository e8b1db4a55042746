"""One run of a grammar over an input, with whichever machine it has."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from .dfa import Automaton
from .events import Watcher
from .failure import DEAD_END, NO_TOKEN, OK, UNEXPECTED_TOKEN, UNREAD_TEXT, Failure
from .landmarks import Source
from .scanner import EXPECTED, Scanner
from .shaper import Reducers
from .tables import (
    ACCEPTS_PREFIX,
    END_TOKEN,
    IS_CONTEXTUAL,
    LEXES_WHOLE_INPUT,
    NOWHERE,
    Tables,
)
from .terms import Term
from .values import Token, make_token

# if LISTING or LEXER_CODE
from .listing import Lister

# end if
# if LR
from .lr_driver import lr_parse, reductions_of
from .lr_stack import LrStates

# end if
# if TOP_DOWN
from .top_down import parse_whitespace, program_of, top_down_parse

# end if

# A machine with its reducers. It returns the terms that are left.
Driver = Callable[[Scanner], list[Term]]
Listed = Sequence[Token] | None


class Runner:
    """It keeps nothing of a run, so threads may share it."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.automaton = Automaton(tables)
        # if LISTING or LEXER_CODE
        self.list_tokens: Callable[[Scanner], list[Token]] = Lister.list_tokens
        # end if
        # if LR
        self.lr = LrStates(tables)
        self.no_reductions = reductions_of(self.lr, [None] * len(self.lr.productions))
        # end if
        # if TOP_DOWN
        self.quick_program = program_of(tables, builds=False)
        self.program = program_of(tables, builds=True)
        # end if
        self.recognizer = self.driver(None)

    def driver(self, reducers: Reducers | None) -> Driver:
        drive: Driver
        # if TOP_DOWN
        program = self.quick_program if reducers is None else self.program
        drive = partial(top_down_parse, program=program, reducers=reducers)
        # end if
        # if LR
        if self.tables.state_count:
            steps = reductions_of(self.lr, reducers) if reducers else self.no_reductions
            drive = partial(lr_parse, lr=self.lr, reductions=steps)
        # end if
        return drive

    def scanner(self, source: Source, listed: Listed) -> Scanner:
        scanner = Scanner(self.automaton, source, listed)
        # if TOP_DOWN
        scanner.parse_whitespace = partial(parse_whitespace, self.quick_program)
        # end if
        return scanner

    def tokenize(self, source: Source) -> tuple[list[Token], Failure]:
        """The tokens up to the end, or up to a lexical error."""
        scanner = self.scanner(source, None)
        cut: Callable[[Scanner], list[Token]] = Scanner.scan_all
        # if LISTING or LEXER_CODE
        cut = self.list_tokens
        # end if
        return cut(scanner), scanner.failure.without_expectation()

    def run(
        self,
        source: Source,
        listed: Listed,
        drive: Driver,
        watcher: Watcher | None,
    ) -> tuple[list[Term], Failure]:
        """After success, the failure is OK or UNREAD_TEXT; and where the tree ends."""
        # if LISTING or LEXER_CODE
        if listed is None:
            listed, failure = self.tokenize(source)
            if failure.status != OK:
                return [], failure
        # end if
        if listed is not None:
            listed = ended(source, listed)
        scanner = self.scanner(source, listed)
        scanner.watcher = watcher
        terms = drive(scanner)
        failure, size = scanner.failure, len(source.data)
        if failure.status == OK and self.tables.features & ACCEPTS_PREFIX:
            failure.begin = first_unread(scanner)
        elif failure.status == OK:
            failure.begin = failure.end = size
        if failure.status == OK and failure.begin >= size:
            return terms, failure
        if self.tables.features & LEXES_WHOLE_INPUT and not listed:
            scanner = self.scanner(source, None)
            scanner.scan_all()
            lexical = scanner.failure
            is_other = (lexical.begin, lexical.status) != (
                failure.begin,
                failure.status,
            )
            if lexical.status != OK and is_other:
                return [], lexical.without_expectation()
        is_end = failure.status == UNEXPECTED_TOKEN and failure.subject == END_TOKEN
        if is_end and not listed and failure.begin == failure.end < size:
            # The input might have ended there for another caller of the rule.
            failure.status = NO_TOKEN
            failure.end += 1
        if failure.status == OK:
            failure.status = UNREAD_TEXT
        else:
            self.find_expected(source, listed, failure)
        return terms, failure

    def find_expected(self, source: Source, listed: Listed, first: Failure) -> None:
        """A run that succeeds should not pay for this, so it takes a second one."""
        tables = self.tables
        has_rows = (
            tables.start or tables.whitespace_start or tables.first_peek < NOWHERE
        )
        if first.wants_expected() and has_rows:
            scanner = self.scanner(source, listed)
            scanner.collect(first.begin)
            self.recognizer(scanner)
            for token in (*range(1, tables.token_count), END_TOKEN):
                if scanner.collected[token] == EXPECTED:
                    first.expect(tables, token)
        # if LR
        lacks = first.wants_expected() and not first.expected
        if tables.state_count and (wanted := [first] * lacks + first.later):
            lr_parse(self.scanner(source, listed), self.lr, self.no_reductions, wanted)
        # end if
        for failure in (first, *first.later):
            if failure.wants_expected() and not failure.expected:
                failure.status = DEAD_END


def ended(source: Source, tokens: Sequence[Token]) -> list[Token]:
    """Adds the end if it is missing, and makes each cursor an index."""
    listed = list(tokens)
    if not listed or listed[-1].kind != END_TOKEN:
        size = len(source.data)
        listed.append(make_token(source, END_TOKEN, size, size, 0))
    for index, token in enumerate(listed):
        token.after = index if token.kind == END_TOKEN else index + 1
    return listed


def first_unread(scanner: Scanner) -> int:
    """Where the first thing is that a parser left, blanks and skipped text aside."""
    tables, data, at = scanner.tables, scanner.source.data, scanner.failure.begin
    if tables.state_count or (tables.features & IS_CONTEXTUAL and not scanner.listed):
        return len(data) - len(data[at:].lstrip())
    scanner.set_queue(())
    scanner.watcher = None
    token = scanner.scan(0, at)
    return len(data) if token.kind == END_TOKEN else token.byte_begin
