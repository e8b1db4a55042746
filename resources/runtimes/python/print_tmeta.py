"""Prints tokens and shaped trees as TMeta does."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from .values import Node, Token, Value
from .walk import walk
from .writer import quoted


def print_tmeta(roots: Sequence[Value]) -> Iterator[str]:
    for is_entering, value, depth, position, label in walk(*roots):
        if not is_entering:
            continue
        yield ("\n" if depth or position else "") + "  " * depth
        yield f"{label or f'@{position}'}: " if depth else "root: "
        if isinstance(value, Token):
            yield f"{{ '{value.text}' : {value.name} }}"
        elif isinstance(value, (Node, str)):
            yield value if isinstance(value, str) else value.name
        elif value is None:
            yield "[NIL]"


def print_tokens(tokens: Sequence[Token]) -> Iterator[str]:
    for token in tokens:
        file, line, column = token.place
        yield "" if file == token.source.file else file + ":"
        yield f"{line}:{column}\t{token.name}\t{quoted(token.text)}\n"
