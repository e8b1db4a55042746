"""Turns each production's shape into a function that makes its term.

Terms are made as the parser goes, which saves Python a second pass over the tree.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from .landmarks import Source
from .tables import (
    IS_HIDDEN,
    PRODUCTION_LEFT,
    PRODUCTION_SHAPE,
    PRODUCTION_SIZE,
    SHAPES_INNER,
    Tables,
    rows_of,
)
from .terms import (
    UNFINISHED,
    Field,
    PendingList,
    Reducer,
    Splice,
    Term,
    flattened,
    make_list,
    make_splice,
    node_maker,
    parts_of,
    settled,
)
from .values import Items, Node, Token, Value

SHAPE_CHILD, SHAPE_MEMBER, SHAPE_NODE, SHAPE_LIST, SHAPE_SPLICE = range(5)
SHAPE_TEXT, SHAPE_NULL, SHAPE_FIELD, SHAPE_PRESENT, SHAPE_SOLE = range(5, 10)
SHAPE_NAMED, SHAPE_OTHERWISE, SHAPE_APPENDED, SHAPE_CHILDREN = range(10, 14)
SHAPE_INNER, SHAPE_DONE = range(14, 16)

# An operation, an operand and a count.
Step = tuple[int, int, int]
# For each production. None passes on the first child, or builds nothing.
Reducers = Sequence[Reducer | None]
named_node = cache(node_maker)


class Traced(NamedTuple):
    """A term with its node's children, for the shapes that look into those."""

    term: Term
    children: list[Term]


def is_present(term: Term) -> bool:
    term = term.value if type(term) is Field else term
    return term is not None and (type(term) is not Splice or bool(term.parts))


def appended(whole: Term, last: Term, source: Source, begin: int, end: int) -> Term:
    if not is_present(last):
        return whole
    head = whole if isinstance(whole, (Token, str)) else Splice(parts_of(whole))
    make = named_node(whole.name) if type(whole) is Node else make_list
    return make([head, last], source, begin, end)


def opened(term: Term, step: Step, source: Source) -> Term:
    """The steps that look into a list."""
    operation, operand, _ = step
    term = settled(term)
    if type(term) is not Items:
        return term
    if operation == SHAPE_NAMED:
        make = named_node(source.tables.names[operand])
        return make(parts_of(term), source, term.byte_begin, term.byte_end)
    return term[operand] if operation == SHAPE_MEMBER or len(term) == 1 else term


def step_runner(names: list[str], steps: list[Step]) -> Reducer:
    """Runs any shape. What INNER looks at comes after the children."""

    def run_steps(children: list[Term], source: Source, begin: int, end: int) -> Term:
        stack: list[Term] = []
        for step in steps:
            operation, operand, count = step
            if operation == SHAPE_CHILD:
                stack.append(children[operand])
            elif operation == SHAPE_FIELD:
                stack[-1] = Field(names[operand], settled(stack[-1]))
            elif operation in (SHAPE_NODE, SHAPE_LIST, SHAPE_PRESENT):
                base = len(stack) - count
                parts = stack[base:]
                make: Reducer = make_list
                if operation == SHAPE_NODE:
                    make = named_node(names[operand])
                elif operation == SHAPE_PRESENT:
                    parts = list(filter(is_present, parts))
                is_null = operation == SHAPE_PRESENT and not parts
                stack[base:] = (None if is_null else make(parts, source, begin, end),)
            elif operation == SHAPE_SPLICE:
                if stack[-1] is None or type(stack[-1]) in (Items, PendingList):
                    stack[-1] = Splice(parts_of(stack[-1]))
            elif operation in (SHAPE_NULL, SHAPE_TEXT):
                stack.append(names[operand] if operation == SHAPE_TEXT else None)
            elif operation == SHAPE_OTHERWISE:
                other = stack.pop()
                stack[-1] = other if stack[-1] is None else stack[-1]
            elif operation == SHAPE_APPENDED:
                last = stack.pop()
                stack[-1] = appended(stack[-1], last, source, begin, end)
            elif operation == SHAPE_CHILDREN:
                own = (
                    children[:-1] if source.tables.features & SHAPES_INNER else children
                )
                stack.append(make_list(own[::operand], source, begin, end))
            elif operation == SHAPE_INNER:
                inner = children[-1]
                stack.append(inner[operand] if operand < len(inner) else None)
            else:
                stack[-1] = opened(stack[-1], step, source)
        return stack[-1]

    return run_steps


def list_extender(position: int, otherwise: Reducer) -> Reducer:
    """For `[first..., child]`, where nothing else can refer to the first."""

    def extend(children: list[Term], source: Source, begin: int, end: int) -> Term:
        items, last = children[0], children[position]
        if type(items) is not Items or items.labels or type(last) in UNFINISHED:
            return otherwise(children, source, begin, end)
        items.append(last)
        items.byte_begin = begin
        items.byte_end = end
        return items

    return extend


def shape_reducer(tables: Tables, steps: list[Step], may_share: bool) -> Reducer | None:
    """The commonest shapes have functions of their own."""
    *first_steps, (operation, operand, count) = steps
    simple = [step for step in first_steps if step[0] in (SHAPE_CHILD, SHAPE_NULL)]
    positions = [at if kind == SHAPE_CHILD else -1 for kind, at, _ in simple]
    is_flat = len(positions) == len(first_steps) == count
    if operation == SHAPE_CHILD and not first_steps and operand == 0:
        return None
    if operation == SHAPE_CHILD and not first_steps:
        return lambda children, source, begin, end: children[operand]
    if operation == SHAPE_NODE and is_flat:
        return node_maker(tables.names[operand], positions)
    if operation == SHAPE_LIST and is_flat and positions == [0]:
        return lambda children, source, begin, end: make_list(
            children[:1], source, begin, end
        )
    general = step_runner(tables.names, steps)
    operations = [step[0] for step in steps]
    if operations == [SHAPE_CHILD, SHAPE_SPLICE, SHAPE_CHILD, SHAPE_LIST]:
        if count == 2 and positions[0] == 0 != positions[1] and not may_share:
            return list_extender(positions[1], general)
    return general


def tracing(reducer: Reducer, is_shape: bool) -> Reducer:
    def trace(children: list[Term], source: Source, begin: int, end: int) -> Traced:
        terms = [child.term if type(child) is Traced else child for child in children]
        inner = children[0].children if children and type(children[0]) is Traced else []
        given = [*terms, inner] if is_shape else terms[:]
        return Traced(reducer(given, source, begin, end), terms)

    return trace


def concrete_reducers(tables: Tables, symbol_flags: Sequence[int]) -> list[Reducer]:
    return [
        make_splice
        if symbol_flags[left] & IS_HIDDEN
        else named_node(tables.names[left])
        for left in tables.productions[PRODUCTION_LEFT::PRODUCTION_SIZE]
    ]


def shaping_reducers(tables: Tables) -> Reducers:
    reducers: list[Reducer | None] = []
    plain = concrete_reducers(tables, tables.symbol_flags)
    for reducer, row in zip(plain, rows_of(tables.productions, PRODUCTION_SIZE)):
        steps = []
        at = row[PRODUCTION_SHAPE]
        while tables.shapes[at] != SHAPE_DONE:
            operation, operand, count = tables.shapes[at : at + 3]
            steps.append((operation, operand, count))
            at += 3
        if tables.features & SHAPES_INNER:
            shape = step_runner(tables.names, steps) if steps else reducer
            reducers.append(tracing(shape, bool(steps)))
        elif steps:
            # A top-down parser may come back to an earlier term.
            reducers.append(shape_reducer(tables, steps, tables.state_count == 0))
        else:
            reducers.append(reducer)
    return reducers


def roots_of(terms: list[Term]) -> list[Value]:
    return flattened([term.term if type(term) is Traced else term for term in terms])[0]
