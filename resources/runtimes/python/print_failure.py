"""Errors: what was found, what was expected, and where."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .failure import (
    INCOMPLETE,
    INVALID_UTF8,
    REJECTED_WITH_MESSAGE,
    UNEXPECTED_TOKEN,
    UNREAD_TEXT,
    Failure,
)
from .landmarks import Source
from .tables import END_TOKEN, IS_LITERAL
from .utf8 import character_start, next_character, skip_characters
from .writer import STRAY_BYTES, quoted, worded

# In characters. Longer text is cut.
LONGEST_QUOTE, LONGEST_LEAD, LONGEST_EXCERPT = 40, 100, 200
# Control characters would steer a terminal.
PRINTABLE = dict.fromkeys((*range(32), *range(127, 160), *STRAY_BYTES), "\ufffd")


class ParseError(Exception):
    """`begin` and `end` index the input. `expected` names all that would have fitted.

    If the grammar's `error` rules recovered, `later` has the errors after this one;
    and if they reached the end of the input, `tree` is not None.
    """

    def __init__(self, message: str, source: Source, begin: int, end: int) -> None:
        super().__init__(message)
        self.message = message.translate(PRINTABLE)
        self.file, self.line, self.column = source.place(begin)
        self.begin, self.end = source.offset(begin), source.offset(end)
        self.expected: Sequence[str] = ()
        # The name of the token that does not fit, if it is a token.
        self.found: str | None = None
        self.later: Sequence[ParseError] = ()
        self.tree: Any = None
        origin = source.origin(begin, end)
        self.excerpt = excerpt_of(*origin) if origin else ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.message}"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).__new__, (type(self), self.message), vars(self)

    def report(self, severity: str = "error") -> str:
        """The message, with the line and a caret."""
        place = f"{self.file.translate(PRINTABLE)}:{self.line}:{self.column}"
        return f"{place}: {severity}: {self.message}\n{self.excerpt}"


def found_text(source: Source, failure: Failure, begin: int, end: int) -> str:
    if failure.status == INVALID_UTF8:
        return f"0x{source.data[begin]:02x}"
    is_token = failure.status in (UNEXPECTED_TOKEN, INCOMPLETE)
    token = failure.subject if is_token else END_TOKEN
    name = source.tables.names[token]
    if begin == end or (is_token and source.tables.symbol_flags[token] & IS_LITERAL):
        return name
    cut = skip_characters(source.data, begin, end, LONGEST_QUOTE)
    return f"{name} " * is_token + quoted(source.text(begin, cut)) + "..." * (cut < end)


def error_of(source: Source, failure: Failure) -> ParseError:
    tables, data, begin = source.tables, source.data, failure.begin
    end = len(data) if failure.status == UNREAD_TEXT else failure.end
    if begin < end:
        # A lexer that works on bytes may stop inside a character.
        begin = character_start(data, begin)
        end = next_character(data, character_start(data, end - 1))
    expected = [tables.names[token] for token in failure.expected]
    says_why = failure.status == REJECTED_WITH_MESSAGE
    detail = tables.names[failure.subject] if says_why else ", ".join(expected)
    found = found_text(source, failure, begin, end)
    message = worded(tables.messages[failure.status], found, detail)
    error = ParseError(message, source, begin, end)
    error.expected = expected
    if failure.status == UNEXPECTED_TOKEN:
        error.found = tables.names[failure.subject]
    error.later = [error_of(source, later) for later in failure.later]
    return error


def excerpt_of(source: Source, begin: int, end: int) -> str:
    """The line of `begin`, and under it a caret and tildes up to `end`."""
    data = source.data
    reach = max(0, begin - 4 * LONGEST_LEAD)
    lead = source.text(max(data.rfind(b"\n", reach, begin) + 1, reach), begin)
    is_cut = len(lead) >= LONGEST_LEAD
    lead = lead[1 - LONGEST_LEAD :]
    limit = skip_characters(data, begin, len(data), LONGEST_EXCERPT - len(lead))
    stop = data.find(b"\n", begin, limit + 1)
    line = lead + source.text(begin, limit if stop < 0 else stop)
    line = line if stop < 0 else line.removesuffix("\r")
    shown = "\t".join(part.translate(PRINTABLE) for part in line.split("\t"))
    tildes = min(len(source.text(begin, min(end, limit))), len(line) - len(lead)) - 1
    first = (" ..." if is_cut else "    ") + shown
    more = "..." if stop < 0 and limit < len(data) else ""
    blanks = "".join("\t" if character == "\t" else " " for character in lead)
    return f"{first}{more}\n    {blanks}^{'~' * tildes}\n"
