"""Prints a tree as a term or as JSON."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from .tables import HAS_LABELS
from .values import Items, Node, Token, Value
from .walk import walk
from .writer import quoted


def plain_opening(value: Items | str | None) -> str:
    return "null" if value is None else quoted(value) if isinstance(value, str) else "["


def print_term(roots: Sequence[Value]) -> Iterator[str]:
    for is_entering, value, _, position, label in walk(*roots):
        if is_entering:
            yield (", " if position else "") + (label and label + "=")
        if isinstance(value, Node):
            yield value.name + "(" if is_entering else ")"
        elif is_entering:
            yield quoted(value.text) if isinstance(value, Token) else plain_opening(
                value
            )
        elif isinstance(value, Items):
            yield "]"


def json_opening(value: Node | Token) -> str:
    fields = f'{quoted(value.name)},"begin":{value.byte_begin},"end":{value.byte_end}'
    if isinstance(value, Token):
        return f'{{"token":{fields},"text":{quoted(value.text)}}}'
    if value.children and value.source.tables.features & HAS_LABELS:
        labels = value.labels or [""] * len(value.children)
        listed = ",".join(quoted(label) if label else "null" for label in labels)
        fields += f',"labels":[{listed}]'
    return f'{{"node":{fields},"children":['


def print_json(roots: Sequence[Value]) -> Iterator[str]:
    for is_entering, value, _, position, _ in walk(*roots):
        if is_entering and isinstance(value, (Node, Token)):
            yield "," * (position > 0) + json_opening(value)
        elif is_entering and not isinstance(value, (Node, Token)):
            yield "," * (position > 0) + plain_opening(value)
        elif isinstance(value, (Node, Items)):
            yield "]}" if isinstance(value, Node) else "]"
