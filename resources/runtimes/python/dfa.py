"""Finds the longest match with the lexer's automaton, whatever rules and text."""

from __future__ import annotations

from typing import Any, NamedTuple

from .tables import (
    DFA_RESULT,
    DFA_TARGETS,
    END_SYMBOL,
    MODE_SIZE,
    NO_MATCH,
    RULE_CUT,
    RULE_LENGTH,
    Tables,
    rows_of,
)
from .utf8 import character_start, skip_characters

# A scan that runs far past its last match leaves its states at every so many bytes
# as dead ends. That keeps rules such as `a` and `a*b` linear (Reps, 1998).
DEAD_END_STRIDE = 32
# A pattern can take the end of the input in a loop.
MOST_ENDS = 16
# Each costs a copy of the input.
MOST_RUN_SETS = 8
DROP_BYTES, KEEP_BYTES, DROP_CHARACTERS, KEEP_CHARACTERS = range(4)

# For each class of bytes the next row or None, and then these.
Row = list[Any]
ROW_STATE, ROW_RUN_SET, ROW_RESULT = -3, -2, -1


class Match(NamedTuple):
    # 0 if nothing matched. Then `end` is where scanning died.
    state: int
    end: int
    # How many times the end of the input was taken as well.
    ends: int = 0


class Automaton:
    """The states as rows that link to each other, which Python follows quickest."""

    def __init__(self, tables: Tables) -> None:
        size = DFA_TARGETS + max(tables.byte_classes) + 1
        self.tables = tables
        self.classes = bytes(tables.byte_classes[:END_SYMBOL])
        rows: dict[int, Row] = {at: [] for at in range(size, len(tables.dfa), size)}
        loops: dict[bytes, list[Row]] = {}
        for state, row in rows.items():
            targets = tables.dfa[state + DFA_TARGETS : state + size]
            row += map(rows.get, targets)
            row += state, None, tables.dfa[state + DFA_RESULT]
            if state in targets:
                leaves = bytes(targets[kind] != state for kind in self.classes)
                loops.setdefault(leaves, []).append(row)
        # Each marks the bytes that end a run in some states, so `find` can skip it.
        # Those with blanks come first, and then the widest.
        ranked = sorted(loops, key=lambda leaves: (leaves[ord(" ")], sum(leaves)))
        self.run_sets = ranked[:MOST_RUN_SETS]
        for number, leaves in enumerate(self.run_sets):
            for row in loops[leaves]:
                row[ROW_RUN_SET] = number
        self.dead: Row = [None] * (size - DFA_TARGETS) + [0, None, NO_MATCH]
        # For each mode: its start, if it has only one; that within a line; and that at
        # the start of a line. No empty match is quick.
        self.starts: list[Row] = []
        for mode in rows_of(tables.modes, MODE_SIZE):
            start, line_start = (rows.get(state, self.dead) for state in mode[:2])
            both = [row[:ROW_RESULT] + [NO_MATCH] for row in (start, line_start)]
            self.starts += [both[0] if start is line_start else [], *both, []]


class LongestMatcher:
    def __init__(self, tables: Tables, data: bytes) -> None:
        self.tables = tables
        self.data = data
        self.dead_ends: set[tuple[int, int]] = set()
        self.dead_ends_until = 0

    def next_state(self, state: int, symbol: int) -> int:
        return self.tables.dfa[state + DFA_TARGETS + self.tables.byte_classes[symbol]]

    def match(self, state: int, at: int) -> Match:
        dfa, data = self.tables.dfa, self.data
        # Only in a contextual lexer can a start state have a match.
        found, end, ends = state if dfa[state + DFA_RESULT] != NO_MATCH else 0, at, 0
        classes, size = self.tables.byte_classes, len(data)
        while at < size and (state := dfa[state + DFA_TARGETS + classes[data[at]]]):
            at += 1
            if dfa[state + DFA_RESULT] != NO_MATCH:
                found, end = state, at
            elif found and (state, at) in self.dead_ends:
                state = 0
                break
        for count in range(1, MOST_ENDS + 1):
            if not state:
                break
            state = self.next_state(state, END_SYMBOL)
            if dfa[state + DFA_RESULT] != NO_MATCH:
                found, end, ends = state, at, count
        if found and at - end > DEAD_END_STRIDE:
            self.note_dead_ends(found, end, at)
        return Match(found, end if found else at, ends)

    def note_dead_ends(self, state: int, begin: int, end: int) -> None:
        for at in range(begin + 1, end):
            state = self.next_state(state, self.data[at - 1])
            if at % DEAD_END_STRIDE == 0:
                self.dead_ends.add((state, at))
                self.dead_ends_until = max(self.dead_ends_until, at + 1)


def token_end(data: bytes, rule: list[int], begin: int, match: Match) -> int:
    """Where the token ends, once its rule's trailing context is left out."""
    length, end = rule[RULE_LENGTH], match.end
    if rule[RULE_CUT] == DROP_BYTES:
        return end - length
    if rule[RULE_CUT] == KEEP_BYTES:
        return begin + length
    if rule[RULE_CUT] == KEEP_CHARACTERS:
        return skip_characters(data, begin, end, length)
    for _ in range(match.ends, length):
        end = character_start(data, end - 1)
    return end
