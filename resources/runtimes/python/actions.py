"""Finds the places of a user's actions in the concrete tree, in the order of the text.

engine/runtime/actions.h says how the scripts work.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .values import Node, Token, Value

SCRIPT_SYMBOL, SCRIPT_ACTION, SCRIPT_FORK, SCRIPT_JUMP, SCRIPT_DONE = range(5)


class Leaving(NamedTuple):
    node: Node


# A token, a node that is entered, the number of an action, or a node that is left.
Cue = Token | Node | int | Leaving


class Scripts:
    def __init__(self, names: Sequence[str], token_count: int, code: list[int]) -> None:
        """`names` are those of the symbols."""
        self.symbols = {name: n for n, name in enumerate(names) if n >= token_count}
        self.code = code

    def cues(self, roots: Sequence[Value]) -> Iterator[Cue]:
        agenda: list[Value | Cue] = list(reversed(roots))
        while agenda:
            cue = agenda.pop()
            assert isinstance(cue, (Token, Node, int, Leaving))
            yield cue
            if isinstance(cue, Node):
                script = self.code and self.code[self.symbols[cue.name]]
                trail = self.match(script + 1, cue.children) if script else None
                agenda.append(Leaving(cue))
                agenda += reversed(cue.children if trail is None else trail)

    def symbol_of(self, value: Value) -> int:
        assert isinstance(value, (Token, Node))
        return value.kind if isinstance(value, Token) else self.symbols[value.name]

    def match(
        self, first: int, children: Sequence[Value]
    ) -> Sequence[Value | int] | None:
        """The first way through a script that takes all the children."""
        symbols = [*map(self.symbol_of, children), -1]
        trail: list[Value | int] = []
        forks = []
        tried = set()
        step = taken = 0
        while True:
            operation, operand = self.code[first + step * 2 : first + step * 2 + 2]
            step += 1
            if operation == SCRIPT_SYMBOL and symbols[taken] == operand:
                trail.append(children[taken])
                taken += 1
            elif operation == SCRIPT_ACTION:
                trail.append(operand)
            elif operation == SCRIPT_FORK and (step, taken) not in tried:
                tried.add((step, taken))
                forks.append((operand, taken, len(trail)))
            elif operation == SCRIPT_JUMP:
                step = operand
            elif operation == SCRIPT_DONE and taken == len(children):
                return trail
            elif forks:
                step, taken, length = forks.pop()
                del trail[length:]
            else:
                return None
