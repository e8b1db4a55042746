"""Walks a tree of any depth."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, count, repeat
from typing import NamedTuple

from .values import Items, Node, Value


class Visit(NamedTuple):
    """Each value is entered, and after its children left."""

    is_entering: bool
    value: Value
    depth: int
    # How many siblings come before it, and its label or "".
    position: int
    label: str


def children_of(value: Value) -> Sequence[Value]:
    if isinstance(value, Node):
        return value.children
    return value if isinstance(value, Items) else ()


def walk(*roots: Value) -> Iterator[Visit]:
    path: list[Visit] = []
    siblings: list[Iterator[tuple[Value, int, str]]] = [zip(roots, count(), repeat(""))]
    while siblings:
        for value, position, label in siblings[-1]:
            yield Visit(True, value, len(path), position, label)
            leaving = Visit(False, value, len(path), position, label)
            if isinstance(value, (Node, Items)):
                path.append(leaving)
                labels = chain(value.labels, repeat(""))
                siblings.append(zip(children_of(value), count(), labels))
                break
            yield leaving
        else:
            siblings.pop()
            if path:
                yield path.pop()
