"""Finds the match that Perl would find, by backtracking, within a budget of steps.

engine/runtime/pattern_code.h gives the layout of the program.
"""

from __future__ import annotations

from bisect import bisect_right

from .tables import NOWHERE
from .utf8 import character_length, character_start

PATTERN_REGISTERS, MILLION_STEPS, STEPS_PER_BYTE, FOLDINGS = range(4)
SET_END_BIT, SET_RANGES = 256, 17
RE_OP, RE_NEXT, RE_OPENERS, RE_A, RE_B, RE_C, RE_SIZE = range(7)
RE_ONE, RE_GREEDY, RE_LAZY, RE_FORK, RE_MARK, RE_IF_MOVED, RE_CAPTURE = range(7)
RE_AGAIN, RE_BACK, RE_ENTER, RE_COMMIT, RE_REWIND, RE_START, RE_MATCH = range(7, 14)
CAPTURE_MARK, CAPTURE_BEGIN, CAPTURE_END = range(3)

# The next instruction, or 0 after a failure, and the position.
Thread = tuple[int, int]


class Matcher:
    def __init__(self, code: list[int], data: bytes) -> None:
        self.code = code
        self.data = data
        # Of the match. Nothing before it can be seen.
        self.begin = 0
        self.registers = [0] * (code[PATTERN_REGISTERS] + 1)
        # An instruction, a position and more; or 0, an old value and its register.
        self.retreats: list[tuple[int, int, int]] = []
        # Each byte earns steps when it is first reached, so all matching is linear.
        self.credit = code[MILLION_STEPS] * 1_000_000
        self.reached = 0
        self.has_given_up = False

    def match(self, pc: int, at: int) -> int:
        """Where the match of the pattern at `pc` ends, or NOWHERE."""
        code = self.code
        self.reach(at)
        # What earlier text has saved up must not keep a runaway match going.
        earned = (self.reached - at) * code[STEPS_PER_BYTE]
        self.credit = min(self.credit, code[MILLION_STEPS] * 1_000_000 + earned)
        self.begin = at
        self.retreats.clear()
        while True:
            self.credit -= 1
            if self.credit < 0 or not pc:
                self.reach(at)
                self.has_given_up |= self.credit < 0
                if self.credit < 0 or not (pc or self.retreats):
                    return NOWHERE
            if not pc:
                pc, at = self.retreat()
            elif code[pc] == RE_MATCH:
                return at
            else:
                pc, at = self.step(pc, at)

    def reach(self, at: int) -> None:
        if at > self.reached:
            self.credit += (at - self.reached) * self.code[STEPS_PER_BYTE]
            self.reached = at

    def step(self, pc: int, at: int) -> Thread:
        operation, after, _, a, b, c = self.code[pc : pc + RE_SIZE]
        registers = self.registers
        if operation == RE_ONE:
            length = self.member_length(a, at)
            return after if length else 0, at + length
        if operation == RE_GREEDY:
            return self.take_most(pc, at)
        if operation == RE_LAZY:
            return self.take_fewest(pc, at, c or NOWHERE, False)
        if operation in (RE_AGAIN, RE_BACK):
            move = self.match_again if operation == RE_AGAIN else self.step_back
            end = move(a, b, at)
            return (0, at) if end == NOWHERE else (after, end)
        if operation == RE_FORK:
            if not self.may_open(after, at):
                return a, at
            if self.may_open(a, at):
                self.retreats.append((pc, at, 0))
        elif operation == RE_MARK:
            self.set_register(a, at)
        elif operation == RE_IF_MOVED:
            after = b if registers[a] == at else after
        elif operation == RE_CAPTURE:
            self.set_register(a + CAPTURE_BEGIN, registers[a + CAPTURE_MARK])
            self.set_register(a + CAPTURE_END, at)
        elif operation == RE_ENTER:
            registers[a : a + 2] = len(self.retreats), at
        elif operation == RE_COMMIT:
            self.drop_choices(registers[a])
        elif operation == RE_REWIND:
            self.reach(at)
            self.drop_choices(registers[a])
            at = registers[a + 1]
        else:
            registers[:a] = [NOWHERE] * a
            self.credit -= a
        return after, at

    def retreat(self) -> Thread:
        pc, at, extra = self.retreats.pop()
        if not pc:
            self.registers[extra] = at
            return 0, self.begin
        operand = self.code[pc + RE_A]
        if self.code[pc] == RE_GREEDY:
            return self.give_back(pc, self.member_before(operand, at), extra)
        if self.code[pc] == RE_LAZY:
            return self.take_fewest(pc, at, extra, True)
        return operand, at

    def set_register(self, number: int, value: int) -> None:
        if self.retreats:
            self.retreats.append((0, self.registers[number], number))
        self.registers[number] = value

    def drop_choices(self, height: int) -> None:
        """Keeps what undoes the registers."""
        above = self.retreats[height:]
        self.retreats[height:] = [undo for undo in above if height and not undo[0]]

    def has_bit(self, members: int, bit: int) -> int:
        return self.code[members + (bit >> 4)] >> (bit & 15) & 1

    def may_open(self, pc: int, at: int) -> int:
        bit = self.data[at] if at < len(self.data) else SET_END_BIT
        return self.has_bit(self.code[pc + RE_OPENERS], bit)

    def find_pair(self, pairs: int, key: int) -> list[int]:
        """Of a count and so many sorted pairs, the last that starts by `key`."""
        starts = range(pairs + 1, pairs + 1 + 2 * self.code[pairs], 2)
        found = pairs + 2 * bisect_right(starts, key, key=self.code.__getitem__)
        return self.code[found - 1 : found + 1] if found > pairs else [-1, -1]

    def member_length(self, members: int, at: int) -> int:
        if at == len(self.data):
            return 0
        if self.has_bit(members, self.data[at]):
            return 1
        length = character_length(self.data, at)
        if length < 2:
            return 0
        character = ord(self.data[at : at + length].decode())
        _, last = self.find_pair(members + SET_RANGES, character)
        return length if character <= last else 0

    def member_before(self, members: int, at: int) -> int:
        at -= 1
        while self.data[at] & 0xC0 == 0x80 and not self.has_bit(members, self.data[at]):
            at -= 1
        return at

    def give_back(self, pc: int, at: int, least: int) -> Thread:
        """Leaves a greedy repeat at the last place where what follows may match."""
        after = self.code[pc + RE_NEXT]
        while not self.may_open(after, at):
            if at == least:
                return 0, at
            at = self.member_before(self.code[pc + RE_A], at)
        if at > least:
            self.retreats.append((pc, at, least))
        return after, at

    def take_most(self, pc: int, at: int) -> Thread:
        members, fewest, most = self.code[pc + RE_A : pc + RE_SIZE]
        least, count = at, 0
        while count < (most or NOWHERE) and (length := self.member_length(members, at)):
            at += length
            count += 1
            least = at if count <= fewest else least
        self.credit -= count
        self.reach(at)
        return (0, at) if count < fewest else self.give_back(pc, at, least)

    def take_fewest(self, pc: int, at: int, room: int, must_take: bool) -> Thread:
        """Leaves a lazy repeat at the first place where what follows may match."""
        after, begin = self.code[pc + RE_NEXT], at
        while must_take or not self.may_open(after, at):
            length = room and self.member_length(self.code[pc + RE_A], at)
            if not length:
                after = 0
                break
            at += length
            room -= 1
            must_take = False
        self.credit -= at - begin
        if after:
            self.retreats.append((pc, at, room))
        return after, at

    def unit_at(self, at: int, folds: int) -> tuple[int, int]:
        """A byte or a case-folded character, and its end."""
        length = folds and character_length(self.data, at)
        if not length:
            return -1 - self.data[at], at + 1
        character = ord(self.data[at : at + length].lower().decode())
        plain, folded = self.find_pair(self.code[FOLDINGS], character)
        return folded if length > 1 and plain == character else character, at + length

    def match_again(self, capture: int, folds: int, at: int) -> int:
        earlier = self.registers[capture + CAPTURE_BEGIN]
        end = self.registers[capture + CAPTURE_END]
        while earlier < end and at < len(self.data):
            wanted, earlier = self.unit_at(earlier, folds)
            found, at = self.unit_at(at, folds)
            if wanted != found:
                return NOWHERE
            self.credit -= 1
        return at if earlier >= end and end != NOWHERE else NOWHERE

    def step_back(self, size: int, characters: int, at: int) -> int:
        for _ in range(characters):
            if at <= self.begin:
                return NOWHERE
            at = character_start(self.data, at - 1)
            self.credit -= 1
        return at - size if at - self.begin >= size else NOWHERE
