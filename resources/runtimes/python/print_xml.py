"""Prints a concrete tree as XML, with all of the input as its text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from .tables import IS_LITERAL
from .values import Node, Token, Value
from .walk import children_of, walk
from .xml_text import XML_DECLARATION, XML_TEXT_ESCAPES, xml_name


def print_xml(roots: Sequence[Value], end: int, indents: bool) -> Iterator[str]:
    """Skipped text goes as far out as it can. The root holds the input up to `end`."""
    yield XML_DECLARATION
    written = 0
    name_of = cache(xml_name)
    for is_entering, value, depth, _, _ in walk(*roots):
        assert isinstance(value, (Node, Token))
        span = (value.byte_begin, value.byte_end) if depth else (0, end)
        is_empty = not children_of(value) and span[0] == span[1]
        until = span[0] if is_entering else span[1]
        if until > written:
            yield value.source.text(written, until).translate(XML_TEXT_ESCAPES)
            written = until
        if indents and (is_entering or children_of(value)):
            yield "\n" + "  " * depth
        flags = value.source.tables.symbol_flags
        is_literal = isinstance(value, Token) and flags[value.kind] & IS_LITERAL
        name = "TOKEN" if is_literal else name_of(value.name)
        if is_entering:
            yield f"<{name}/>" if is_empty else f"<{name}>"
        elif not is_empty:
            yield f"</{name}>"
