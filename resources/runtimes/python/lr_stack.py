"""Looks up LR actions, and finds out what a stack would do with a token."""

from __future__ import annotations

from itertools import count

from .failure import ENDLESS, OK, UNEXPECTED_TOKEN
from .tables import (
    IS_CONTEXTUAL,
    LR_ACTIONS,
    LR_DEFAULT,
    LR_GOTOS,
    LR_SIZE,
    LR_TOKEN_SET,
    NOWHERE,
    PRODUCTION_GOTO,
    PRODUCTION_LEFT,
    PRODUCTION_LENGTH,
    PRODUCTION_SIZE,
    Tables,
    rows_of,
)

# A move is an action, or one of these. Other actions that are rare are negated.
LR_ERROR, LR_READ = 0, -NOWHERE


class LrStates:
    """Dictionaries are quicker than the packed tables. They fill as they are used."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.rows = rows_of(tables.lr_states, LR_SIZE)
        self.productions = rows_of(tables.productions, PRODUCTION_SIZE)
        is_contextual = tables.features & IS_CONTEXTUAL
        self.token_sets = [is_contextual and row[LR_TOKEN_SET] for row in self.rows]
        self.moves: list[dict[int, int]] = [{} for _ in self.rows]
        self.gotos: list[dict[int, int]] = [{} for _ in self.productions]

    def action(self, state: int, token: int) -> int:
        row = self.rows[state]
        return self.tables.look_up(row[LR_ACTIONS], token, row[LR_DEFAULT])

    def learn_move(self, state: int, token: int) -> int:
        tables = self.tables
        move = self.action(state, token)
        if token == tables.token_count and self.rows[state][LR_ACTIONS]:
            move = LR_READ
        elif move == tables.state_count or move >= tables.first_peek:
            move = -move
        self.moves[state][token] = move
        return move

    def learn_goto(self, state: int, production: int) -> int:
        row = self.productions[production]
        left, usual = row[PRODUCTION_LEFT], row[PRODUCTION_GOTO]
        target = self.tables.look_up(self.rows[state][LR_GOTOS], left, usual)
        self.gotos[production][state] = target
        return target

    def further_row(self, action: int) -> list[int]:
        return self.rows[self.tables.state_count + action - self.tables.first_peek]

    def any_action(self, action: int) -> int:
        """One of those that further tokens choose between."""
        tables = self.tables
        while action >= tables.first_peek:
            row = self.further_row(action)[LR_ACTIONS]
            actions = (tables.look_up(row, t, 0) for t in range(tables.token_count))
            action = next(filter(None, actions), LR_ERROR)
        return action

    def attempt(self, stack: list[int], top: int, token: int) -> int:
        """Reduces on the side. OK means that the token is then taken."""
        tables = self.tables
        pushed: list[int] = []
        state = stack[top]
        # The reductions never end if they return to a marked goto without having
        # popped beneath it. The mark moves on at doubling intervals (Brent's method).
        marked_height, marked = NOWHERE, (0, 0)
        for step in count(1):
            action = self.action(state, token)
            if not tables.state_count < action < tables.first_peek:
                break
            production = action - tables.state_count
            kept = len(pushed) - self.productions[production][PRODUCTION_LENGTH]
            del pushed[max(kept, 0) :]
            top += min(kept, 0)
            below = pushed[-1] if pushed else stack[top]
            state = self.learn_goto(below, production)
            is_beneath = top + len(pushed) < marked_height
            if not is_beneath and (below, state) == marked:
                return ENDLESS
            if is_beneath or step & (step - 1) == 0:
                marked_height, marked = top + len(pushed), (below, state)
            pushed.append(state)
        return UNEXPECTED_TOKEN if action == LR_ERROR else OK
