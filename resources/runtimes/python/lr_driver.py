"""The LR parser."""

from __future__ import annotations

from collections.abc import Sequence

from .failure import BAD_TEXT, ENDLESS, OK, UNEXPECTED_TOKEN, Failure
from .lr_recovery import QUIET_SHIFTS, Recovery
from .lr_stack import LR_ERROR, LR_READ, LrStates
from .scanner import EXPECTED, SCAN_FAILED, Idling, Scanner
from .shaper import Reducers
from .tables import END_TOKEN, LR_ACTIONS, LR_TOKEN_SET, NOWHERE, PRODUCTION_LENGTH
from .terms import Reducer, Term
from .values import Token, as_kind, make_token

# After this many reductions on one token, the parser looks whether they will end.
LR_PATIENCE = 256

# By action: the production's length less one, its gotos and its reducer.
Reductions = list[tuple[int, dict[int, int], Reducer | None]]


def reductions_of(lr: LrStates, reducers: Reducers) -> Reductions:
    lengths = (row[PRODUCTION_LENGTH] - 1 for row in lr.productions)
    shifts: Reductions = [(0, {}, None)] * lr.tables.state_count
    return shifts + list(zip(lengths, lr.gotos, reducers))


def lr_decide_deeper(scanner: Scanner, lr: LrStates, held: Token, action: int) -> int:
    """Reads further tokens until they decide. Fails if they fit nothing."""
    depth = 1
    while action >= lr.tables.first_peek:
        row = lr.further_row(action)
        fitting = scanner.decide_deeper(held, depth, row[LR_TOKEN_SET], row[LR_ACTIONS])
        if fitting == LR_ERROR and lr.tables.error_token:
            scanner.failure = Failure()
            return lr.any_action(action)
        action = fitting
        depth += 1
    return action


def list_expected(
    scanner: Scanner, lr: LrStates, states: list[int], top: int, wanted: Failure
) -> None:
    """Reductions on the wrong token hid some right ones, so each is tried here."""
    for token in (*range(1, lr.tables.token_count), END_TOKEN):
        fits = scanner.collected[token] == EXPECTED
        if wanted.wants_expected() and (fits or lr.attempt(states, top, token) == OK):
            wanted.expect(lr.tables, token)


def lr_parse(
    scanner: Scanner,
    lr: LrStates,
    reductions: Reductions,
    wanted: Sequence[Failure] = (),
) -> list[Term]:
    """Parses until the input is accepted or wrong, and returns the stack's terms.

    With the errors of an earlier run, it goes only as far as it must to find the
    tokens that they expect. It is one loop, which keeps its state in local names.
    """
    tables, source, watcher = scanner.tables, scanner.source, scanner.watcher
    scan, moves, token_sets = scanner.scan, lr.moves, lr.token_sets
    state_count = tables.state_count
    kind = unread = tables.token_count
    token = make_token(source, kind, 0, 0, 0)
    # The stack. It keeps room for an entry above `top`.
    states, begins = [0, 0], [0, 0]
    terms: list[Term] = [None, None]
    top = state = last_end = shifts = 0
    last = 1
    patience = LR_PATIENCE
    recovery, idling = Recovery(scanner, lr), Idling()
    waiting = list(reversed(wanted))
    pause_at = waiting[-1].shift_count if waiting else NOWHERE
    if waiting:
        scanner.collect(waiting[-1].begin)
    while True:
        if shifts == pause_at:
            list_expected(scanner, lr, states, top, waiting.pop())
            if not waiting:
                break
            pause_at = waiting[-1].shift_count
            scanner.collect(waiting[-1].begin)
        if top == last:
            states += states
            begins += begins
            terms += [None] * len(terms)
            last = len(states) - 1
        try:
            move = moves[state][kind]
        except KeyError:
            move = lr.learn_move(state, kind)
        if move == LR_READ:
            token = scan(token_sets[state], token.after)
            kind = token.kind
            try:
                move = moves[state][kind]
            except KeyError:
                if kind == SCAN_FAILED:
                    if not tables.error_token or scanner.failure.status not in BAD_TEXT:
                        break
                    # To recovery it is a token that fits nothing.
                    kind = unread + 1
                move = lr.learn_move(state, kind)
        if move < 0:
            move = lr_decide_deeper(scanner, lr, token, -move)
            if move == state_count:
                scanner.failure = Failure(OK, token.byte_begin, token.byte_begin)
            if move in (LR_ERROR, state_count):
                break

        if move > state_count:
            if kind != unread:
                patience -= 1
                if not patience and lr.attempt(states, top, kind) == ENDLESS:
                    scanner.fail_at(ENDLESS, token)
                    break
            more, gotos, reducer = reductions[move]
            top -= more
            if more < 0:
                begins[top] = token.byte_begin
            if reducer is not None:
                begin = begins[top]
                end = last_end if last_end > begin else begin
                terms[top] = reducer(terms[top : top + more + 1], source, begin, end)
            try:
                state = gotos[states[top - 1]]
            except KeyError:
                state = lr.learn_goto(states[top - 1], move - state_count)
            states[top] = state
            if watcher is not None:
                watcher.reduced(move - state_count, state, kind)
        elif move != LR_ERROR:
            begin, last_end = token.byte_begin, token.byte_end
            if begin == last_end:
                if idling.is_endless(token.after, top + 1 + LR_PATIENCE):
                    scanner.fail_at(ENDLESS, token)
                    break
            top += 1
            states[top] = state = move
            begins[top] = begin
            terms[top] = token
            kind = unread
            patience = LR_PATIENCE
            shifts += 1
            if watcher is not None:
                watcher.taken(token, state, 0, kind)
        else:
            may_end = kind != END_TOKEN and tables.may_end_at_any_token()
            if may_end and lr.attempt(states, top, END_TOKEN) == OK:
                token = as_kind(token, kind := END_TOKEN)
                continue
            if kind < unread:
                scanner.fail_at(UNEXPECTED_TOKEN, token)
            if not tables.error_token:
                break
            kept = recovery.recover(states, top, token, shifts)
            if kept < 0:
                break
            begin = begins[kept + 1] if kept < top else token.byte_begin
            end = max(last_end, begins[top]) if kept < top else begin
            if recovery.shifted == 0:
                kind = unread
                end = token.byte_end if token.byte_begin < token.byte_end else end
            if watcher is not None and not 0 < recovery.shifted < QUIET_SHIFTS:
                watcher.failed(state, kind)
            last_end = max(begin, end)
            error = make_token(source, tables.error_token, begin, last_end, 0)
            state = lr.action(states[kept], error.kind)
            if watcher is not None:
                watcher.discarded(terms[kept + 1 : top + 1])
                watcher.taken(error, state, top - kept, kind)
            top = kept + 1
            states[top], begins[top], terms[top] = state, begin, error
    recovery.finish(shifts)
    return terms[1 : top + 1]
