"""Makes the nodes and lists of a shaped tree.

A list that is built up one member at a time would be copied at each. So a splice only
refers to its list, and the members are gathered when the list is put to another use.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from .landmarks import Source
from .values import Items, Node, Value

# A value, or one of the three classes below, which exist only during shaping.
Term = Any
# Makes a production's term from those of its children, its input and its span.
Reducer = Callable[[list[Term], Source, int, int], Term]


class Splice:
    __slots__ = ("parts",)

    def __init__(self, parts: list[Term]) -> None:
        self.parts = parts


class PendingList(NamedTuple):
    parts: list[Term]
    begin: int
    end: int


class Field(NamedTuple):
    label: str
    value: Term


UNFINISHED = frozenset((Splice, PendingList, Field))


def flattened(parts: Sequence[Term]) -> tuple[list[Value], Sequence[str]]:
    """Replaces splices by their members, and takes the labels off."""
    children: list[Value] = []
    labels: list[str] = []
    work = [iter(parts)]
    while work:
        for part in work[-1]:
            if type(part) in UNFINISHED:
                value = part.value if type(part) is Field else part
                if type(value) is Splice:
                    work.append(iter(value.parts))
                    break
                if type(part) is Field:
                    labels += [""] * (len(children) - len(labels)) + [part.label]
                part = settled(value)
            children.append(part)
        else:
            work.pop()
    return children, labels + [""] * (len(children) - len(labels)) if labels else ()


def make_items(children: list[Value], begin: int, end: int) -> Items:
    items = Items(children)
    items.byte_begin = begin
    items.byte_end = end
    items.labels = ()
    return items


def settled(term: Term) -> Term:
    if type(term) is not PendingList:
        return term
    children, labels = flattened(term.parts)
    items = make_items(children, term.begin, term.end)
    items.labels = labels
    return items


def make_splice(parts: list[Term], source: Source, begin: int, end: int) -> Splice:
    for part in parts:
        if type(part) is PendingList:
            return Splice(list(map(settled, parts)))
    return Splice(parts)


def make_list(parts: list[Term], source: Source, begin: int, end: int) -> Term:
    for part in parts:
        if type(part) in UNFINISHED:
            return PendingList(list(map(settled, parts)), begin, end)
    return make_items(parts, begin, end)


def no_parts(parts: list[Term]) -> tuple[()]:
    return ()


def node_maker(name: str, positions: Sequence[int] | None = None) -> Reducer:
    """Its nodes have the parts at these positions, where -1 is a null, or else all."""
    only = positions[0] if positions and len(positions) == 1 else None
    has_null = positions is not None and -1 in positions
    pick: Callable[[list[Term]], tuple[Term, ...]] = tuple
    if positions:
        pick = itemgetter(*positions)
    elif positions is not None:
        pick = no_parts

    def make_node(parts: list[Term], source: Source, begin: int, end: int) -> Node:
        if has_null:
            parts.append(None)
        node = Node()
        node.source = source
        node.byte_begin = begin
        node.byte_end = end
        node.name = name
        node.children = children = pick(parts) if only is None else (parts[only],)
        node.labels = ()
        for child in children:
            if type(child) in UNFINISHED:
                members, node.labels = flattened(children)
                node.children = tuple(members)
                break
        return node

    return make_node


def parts_of(term: Term) -> list[Term]:
    """Of a node, a list, a splice or a null, with their labels."""
    if type(term) in (Splice, PendingList):
        parts: list[Term] = term.parts
        return parts
    if term is None:
        return []
    children = term.children if type(term) is Node else term
    if not term.labels:
        return list(children)
    labelled = zip(term.labels, children)
    return [Field(label, child) if label else child for label, child in labelled]
