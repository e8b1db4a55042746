"""Tells a handler of the concrete tree, from the bottom up, and builds none."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .events import Watcher
from .landmarks import Source
from .tables import IS_HIDDEN, PRODUCTION_LEFT, PRODUCTION_SIZE, Tables
from .terms import Reducer, Term
from .values import Node, Token, Value
from .walk import walk


class Handler:
    """Override what you need."""

    def token(self, token: Token) -> None:
        pass

    def node(self, name: str, begin: int, end: int, count: int) -> None:
        """Its children are the last `count` tokens and nodes that have no parent."""

    def discard(self, count: int) -> None:
        """Recovery from an error throws away the last `count` of those."""


def count_of_children(terms: Sequence[Term]) -> int:
    return sum(term if type(term) is int else 1 for term in terms)


class Streamer(Watcher):
    """In place of a term, each reducer gives the number of children that it makes."""

    def __init__(self, handler: Handler) -> None:
        self.handler = handler

    def taken(self, token: Token, state: int, popped: int, held: int) -> None:
        self.handler.token(token)

    def discarded(self, terms: Sequence[Any]) -> None:
        if count := count_of_children(terms):
            self.handler.discard(count)

    def joined(self, terms: Any, base: Any) -> Any:
        """One number stands for them all, so a loop takes no memory."""
        siblings = []
        while terms is not base:
            term, terms = terms
            siblings.append(term)
        return (count_of_children(siblings), base) if siblings else base

    def reducers(self, tables: Tables) -> list[Reducer]:
        lefts = tables.productions[PRODUCTION_LEFT::PRODUCTION_SIZE]
        by_symbol = {left: self.reducer(tables, left) for left in set(lefts)}
        return [by_symbol[left] for left in lefts]

    def reducer(self, tables: Tables, left: int) -> Reducer:
        def reduce(terms: list[Term], source: Source, begin: int, end: int) -> int:
            count = count_of_children(terms)
            if tables.symbol_flags[left] & IS_HIDDEN:
                return count
            span = source.offset(begin), source.offset(end)
            self.handler.node(tables.names[left], *span, count)
            return 1

        return reduce

    def replay(self, roots: Sequence[Value]) -> None:
        for is_entering, value, *_ in walk(*roots):
            if isinstance(value, Token) and is_entering:
                self.handler.token(value)
            elif isinstance(value, Node) and not is_entering:
                count = len(value.children)
                self.handler.node(value.name, value.begin, value.end, count)
