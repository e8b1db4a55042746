"""The top-down machine: LL(k), backtracking, Pratt expressions and ordered choice."""

from __future__ import annotations

from .failure import ENDLESS, OK, UNEXPECTED_TOKEN, Failure
from .scanner import EXPECTED, NOT_EXPECTED, REFUSED, SCAN_FAILED, Idling, Scanner
from .shaper import Reducers
from .tables import END_TOKEN, IS_CONTEXTUAL, Tables
from .terms import Term
from .trials import (
    IS_CALL,
    IS_CUT,
    IS_MARK,
    IS_TRIAL,
    READING_COUNT,
    READING_CURSOR,
    Chain,
    Trials,
)
from .values import Token, make_token

# Those before OP_CALL read a token first, unless one is held.
OP_MATCH, OP_REQUIRE, OP_DECIDE, OP_REFUSE, OP_PEEK, OP_CALL_AT_GAP = range(6)
OP_EXPECT_END, OP_CALL, OP_BUILD, OP_BUILD_AND_RETURN, OP_RETURN = range(6, 11)
OP_BIND, OP_OPEN, OP_CLOSE, OP_TRY, OP_COMMIT, OP_REPEAT, OP_MARK = range(11, 18)
OP_CUT, OP_COUNT, OP_HIDE, OP_UNHIDE, OP_ACCEPT, OP_FAIL = range(18, 24)
OP_SIZE = 6

# By address: the operation, its two operands, its token set and the next address.
Program = list[tuple[int, int, int, int, int]]


def program_of(tables: Tables, builds: bool) -> Program:
    program: Program = []
    is_contextual = tables.features & IS_CONTEXTUAL
    for at in range(0, len(tables.code), OP_SIZE):
        operation, a, b, token_set, after, quick = tables.code[at : at + OP_SIZE]
        if operation != OP_PEEK and not is_contextual:
            token_set = 0
        program += [(operation, a, b, token_set, after if builds else quick)] * OP_SIZE
    return program


def terms_above(terms: Chain, base: Chain) -> list[Term]:
    above = []
    while terms is not base:
        term, terms = terms
        above.append(term)
    above.reverse()
    return above


def count_routines(frames: Chain, base: Chain) -> int:
    routines = 0
    while frames is not base:
        routines += frames[0] != 0
        frames = frames[-1]
    return routines


def note_mismatch(scanner: Scanner, operation: int, wanted: int) -> None:
    if operation == OP_REQUIRE:
        scanner.collected = [NOT_EXPECTED] * len(scanner.collected)
    if scanner.collected[wanted] == NOT_EXPECTED:
        scanner.collected[wanted] = EXPECTED


def top_down_parse(
    scanner: Scanner,
    program: Program,
    reducers: Reducers | None,
    first: Token | None = None,
) -> list[Term]:
    """Runs until it accepts or fails. With its `first` token, it parses whitespace.

    After success, `failure.begin` is the cursor after all that was taken. It is one
    loop, which keeps its state in local names. A step that fails leaves its `if`.
    """
    tables, source, watcher = scanner.tables, scanner.source, scanner.watcher
    scan, cells, collect_at = scanner.scan, tables.cells, scanner.collect_at
    unread = tables.token_count
    token = first or make_token(source, unread, 0, 0, 0)
    at, kind = tables.whitespace_start if first else tables.start, token.kind
    cursor = last_end = edge = token.byte_begin
    count = height = 0
    # A frame is the address to return to or 0, a level or a count, the terms before
    # it, its beginning, and the height beneath it.
    frames: Chain = None
    terms: Chain = None
    trials, idling = Trials(scanner), Idling()
    choices = trials.choices
    while True:
        operation, a, b, token_set, at = program[at]
        is_reported = False
        if kind == unread and operation < OP_CALL:
            token = scan(token_set, token.after)
            kind = token.kind
            if kind == SCAN_FAILED and token.byte_begin == collect_at:
                # Going on with a token that fits nothing shows all that would fit.
                kind = unread + 1
            elif kind == SCAN_FAILED:
                operation, is_reported = OP_FAIL, True
        if operation <= OP_REQUIRE:
            if kind == a:
                cursor, kind = token.after, unread
                edge = last_end = token.byte_end
                if token.byte_begin == edge:
                    if idling.is_endless(cursor, height + 100_000):
                        scanner.fail_at(ENDLESS, token)
                        break
                if reducers is not None:
                    terms = token, terms
                if watcher is not None:
                    watcher.taken(token, 0, 0, kind)
                continue
            if token.byte_begin == collect_at:
                note_mismatch(scanner, operation, a)
            if operation == OP_REQUIRE:
                scanner.fail_at(UNEXPECTED_TOKEN, token)
                break
        elif operation <= OP_REFUSE:
            if token.byte_begin == collect_at:
                scanner.collect_row(a)
                if kind < unread and scanner.collected[kind] == REFUSED:
                    kind = unread + 1
            if watcher is not None:
                watcher.decided(kind)
                terms = watcher.joined(terms, frames[2]) if frames else terms
            pair = (a + kind) * 2
            if kind != SCAN_FAILED and cells[pair] == kind:
                at = cells[pair + 1]
            continue
        elif operation == OP_CALL or operation == OP_CALL_AT_GAP:
            if operation == OP_CALL_AT_GAP:
                edge = token.byte_begin
            if trials.remembers:
                trials.work += 1
                reading = token, kind, cursor, last_end, edge, count
                key = trials.key_of(a, b, reading)
                if key not in trials.memo:
                    trials.push(IS_CALL, trials.work, reading, frames, terms).key = key
                elif known := trials.memo[key]:
                    token, kind, cursor, last_end, edge, change = known.reading
                    count += change
                    scanner.set_queue(known.queue)
                    terms = known.terms and (known.terms[0], terms)
                    if watcher is not None:
                        watcher.recalled(kind)
                    continue
                else:
                    is_reported = True
            if not is_reported:
                frames = at, b, terms, edge, height, frames
                height += 1
                at = a
                if watcher is not None:
                    watcher.entered(a, trials.is_on_trial(), kind)
                continue
        elif OP_BUILD <= operation <= OP_RETURN or operation == OP_CLOSE:
            if reducers is not None and operation != OP_RETURN:
                _, _, base, begin, _, _ = frames
                children = terms_above(terms, base)
                reducer = reducers[a]
                end = last_end if last_end > begin else begin
                term = reducer(children, source, begin, end) if reducer else children[0]
                terms = term, base
                if operation == OP_CLOSE:
                    height, frames = frames[-2:]
            if operation == OP_BUILD or operation == OP_CLOSE:
                continue
            at, _, _, _, height, frames = frames
            if trials.remembers and choices and choices[-1].kind == IS_CALL:
                if choices[-1].frames is frames:
                    trials.end_call((token, kind, cursor, last_end, edge, count), terms)
            if watcher is not None:
                watcher.left(trials.is_on_trial(), kind)
            continue
        elif operation == OP_BIND:
            if b <= frames[1]:
                at = a
            continue
        elif operation == OP_OPEN or operation == OP_HIDE:
            if reducers is not None or operation == OP_HIDE:
                begin = edge if kind == unread else token.byte_begin
                frames = 0, count, terms, begin, height, frames
                height += 1
            continue
        elif operation == OP_TRY or operation == OP_MARK:
            reading = token, kind, cursor, last_end, edge, count
            choice = IS_TRIAL if operation == OP_TRY else IS_MARK
            trials.push(choice, a, reading, frames, terms)
            continue
        elif operation == OP_COMMIT:
            choices.pop()
            continue
        elif operation == OP_COUNT:
            count += 1
            continue
        elif operation == OP_UNHIDE:
            _, count, _, _, height, frames = frames
            continue
        elif operation == OP_REPEAT:
            before = choices[-1]
            is_null = a and before.reading[READING_COUNT] == count
            is_idle = is_null or before.reading[READING_CURSOR] == cursor
            is_reported = bool(is_idle and before.target)
            if not is_reported and not is_null:
                choices.pop()
                continue
        elif operation == OP_PEEK:
            if at := scanner.decide_deeper(token, b, token_set, a):
                continue
            is_reported = True
        elif operation == OP_CUT:
            mark = choices[-1]
            if mark.reading[READING_CURSOR] != cursor:
                mark.kind, mark.queue = IS_CUT, scanner.queue
                mark.reading = token, kind, cursor, last_end, edge, count
            continue
        elif operation == OP_EXPECT_END:
            if kind == END_TOKEN:
                continue
            if token.byte_begin == collect_at:
                note_mismatch(scanner, operation, a)
        elif operation == OP_ACCEPT:
            scanner.failure = Failure(OK, cursor, edge)
            break

        if not is_reported:
            if kind == unread:
                token = scan(0, token.after)
                kind = token.kind
            if kind != SCAN_FAILED:
                scanner.fail_at(UNEXPECTED_TOKEN, token)
        trial = trials.unwind(cursor)
        if trial is None:
            break
        token, kind, cursor, last_end, edge, count = trial.reading
        scanner.set_queue(trial.queue)
        if watcher is not None:
            watcher.went_back(count_routines(frames, trial.frames), kind)
        frames, terms, at = trial.frames, trial.terms, trial.target
        height = frames[-2] + 1 if frames else 0
    return terms_above(terms, None)


def parse_whitespace(program: Program, scanner: Scanner, first: Token) -> Token:
    """Parses a stretch of whitespace that begins with the token, and gives it all."""
    watcher, scanner.watcher = scanner.watcher, None
    top_down_parse(scanner, program, None, first)
    scanner.watcher = watcher
    scanner.set_queue(())
    source, failure = scanner.source, scanner.failure
    if failure.status == OK:
        end = failure.begin
        return make_token(source, first.kind, first.byte_begin, end, end)
    if failure.begin == scanner.collect_at:
        # Nothing that the parser outside looks for could have come here.
        scanner.collected = [known or REFUSED for known in scanner.collected]
    return make_token(source, SCAN_FAILED, failure.begin, failure.end, failure.end)
