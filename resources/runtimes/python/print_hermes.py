"""Prints tokens, parse trees and abstract trees as Hermes does."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterator, Sequence
from os.path import basename

from .utf8 import encoded
from .values import Items, Node, Token, Value
from .walk import children_of, walk
from .writer import quoted


def hermes_parts(token: Token) -> tuple[str, int, int, str]:
    place = token.place
    is_own = place.file == token.source.file
    text = b64encode(encoded(token.text)).decode()
    return basename(place.file) if is_own else place.file, *place[1:], text


def hermes_token(token: Token) -> str:
    resource, line, column, text = hermes_parts(token)
    if token.source.tables.prints_old_hermes_tokens:
        return f"<{token.name} (line {line} col {column}) `{text}`>"
    return f'<{resource}:{line}:{column} {token.name} "{text}">'


def print_hermes_tokens(tokens: Sequence[Token], is_old: int) -> Iterator[str]:
    if not is_old:
        yield from (hermes_token(token) + "\n" for token in tokens)
        return
    for position, token in enumerate(tokens):
        resource, line, column, text = hermes_parts(token)
        yield ",\n    " if position else "[\n    "
        yield f'{{"terminal": {quoted(token.name)}, "resource": {quoted(resource)}, '
        yield f'"line": {line}, "col": {column}, "source_string": "{text}"}}'
    yield "\n]\n" if tokens else "[]\n"


def hermes_opening(value: Value) -> str:
    if isinstance(value, Token):
        return hermes_token(value)
    if isinstance(value, Node):
        return f"({value.name}:"
    return "None" if value is None else quoted(value) if isinstance(value, str) else "["


def print_hermes_tree(roots: Sequence[Value], is_concrete: bool) -> Iterator[str]:
    for is_entering, value, depth, position, label in walk(*roots):
        new_line = "\n" + "  " * depth
        if is_entering:
            yield "," * (position > 0) + (new_line if depth or position else "")
            yield (label and label + "=") + hermes_opening(value)
        elif children_of(value):
            yield new_line + (")" if isinstance(value, Node) else "]")
        elif isinstance(value, Node):
            yield " )" if is_concrete else f"\n{new_line})"
        elif isinstance(value, Items):
            yield "]"
