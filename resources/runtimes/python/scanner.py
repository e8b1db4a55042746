"""Gives the parser its tokens. They are pulled by cursor, mode and token set."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from .dfa import ROW_STATE, Automaton, LongestMatcher, Match, token_end
from .events import Watcher
from .failure import (
    ENDLESS,
    HOST_CODE,
    INVALID_UTF8,
    NO_MODE_TO_POP,
    NO_TOKEN,
    OK,
    REJECTED_TEXT,
    REJECTED_WITH_MESSAGE,
    UNEXPECTED_TOKEN,
    Failure,
)
from .landmarks import Source
from .tables import (
    DFA_RULE,
    END_TOKEN,
    GIVES_TOKEN,
    IS_CONTEXTUAL,
    MODE_AT_END,
    MODE_LINE_START,
    MODE_MAY_END,
    MODE_START,
    NOWHERE,
    PLAIN_SKIP,
    PLAIN_TOKEN,
    REJECTS,
    RULE_CHANGES,
    RULE_MESSAGE,
    RULE_OUTCOME,
    RULE_TOKEN,
    RUNS_HOST_CODE,
    SEE_RULE,
    SKIPS_BY_RULE,
)
from .utf8 import character_length, character_start, next_character
from .values import Token, make_token

# In place of a token. The scanner's `failure` says more.
SCAN_FAILED = NOWHERE
SWITCH_MODE, PUSH_MODE, POP_MODE, MODES_DONE = range(4)
NOT_EXPECTED, EXPECTED, REFUSED = range(3)


class Idling:
    """Counts the turns in a row that consume nothing."""

    at = -1
    turns_left = 0

    def is_endless(self, cursor: int, allowance: int) -> bool:
        if self.at != cursor:
            self.at, self.turns_left = cursor, allowance
        self.turns_left -= 1
        return self.turns_left == -1


class Scanner:
    def __init__(
        self,
        automaton: Automaton,
        source: Source,
        listed: Sequence[Token] | None,
    ) -> None:
        """If tokens are `listed`, the last is the end, and the lexer does not run."""
        self.tables = automaton.tables
        self.automaton = automaton
        self.starts = automaton.starts
        self.source = source
        self.listed = listed
        self.classes = b"" if listed else source.data.translate(automaton.classes)
        self.run_ends = [b""] * len(automaton.run_sets)
        self.longest = LongestMatcher(self.tables, source.data)
        # From this cursor on, the quick way of scanning will do.
        self.careful_until = NOWHERE if listed else 0
        self.mode = 0
        self.outer_modes: list[int] = []
        self.idling = Idling()
        # The tokens that were read ahead, after the one that the parser holds.
        self.queue: tuple[Token, ...] = ()
        # On a second run after an error: its offset, and what was looked for there.
        self.collect_at = NOWHERE
        self.collected: list[int] = []
        self.parse_whitespace: Callable[[Scanner, Token], Token] | None = None
        self.failure = Failure()
        self.watcher: Watcher | None = None

    def scan(self, token_set: int, at: int) -> Token:
        """The next token from the cursor `at` on."""
        classes = self.classes
        while True:
            begin = at
            mode = self.mode + token_set
            if at < self.careful_until:
                row = self.automaton.dead
            else:
                # Most tokens end just where the automaton dies, so no earlier match
                # is kept. The rows are indexed by literals for the sake of speed.
                try:
                    row = (
                        self.starts[mode]
                        or self.starts[mode + 1 + self.is_line_start(at)]
                    )
                    while (after := row[classes[at]]) is not None:
                        at += 1
                        if after is row and (run := row[-2]) is not None:
                            ends = self.run_ends[run] or self.mark_run_ends(run)
                            at = ends.find(1, at)
                        row = after
                except IndexError:
                    row = self.automaton.dead
            result = row[-1]
            if result >= PLAIN_TOKEN:
                token = Token()
                token.source = self.source
                token.kind = result - PLAIN_TOKEN
                token.byte_begin = begin
                token.byte_end = token.after = at
            elif result == PLAIN_SKIP:
                if self.watcher is not None:
                    self.watcher.skipped(self.rule_of(row[ROW_STATE]), begin, at, mode)
                continue
            elif self.queue:
                token = self.queue[0]
                self.set_queue(self.queue[1:])
                return token
            elif self.listed:
                token = self.listed[begin]
            else:
                match = Match(row[ROW_STATE], at)
                if result != SEE_RULE:
                    match = self.careful_match(mode, begin)
                token = self.apply(self.winner(match, mode, begin), mode, begin, match)
                if token.kind == self.tables.token_count:
                    at = token.after
                    continue
            if self.watcher is not None:
                self.watcher.scanned(token, mode)
            return token

    def scan_all(self) -> list[Token]:
        """The last token is the end, unless the scanner has failed."""
        tokens = [self.scan(0, 0)]
        while tokens[-1].kind not in (END_TOKEN, SCAN_FAILED):
            tokens.append(self.scan(0, tokens[-1].after))
        return tokens[:-1] if tokens[-1].kind == SCAN_FAILED else tokens

    def mark_run_ends(self, run_set: int) -> bytes:
        leaves = self.automaton.run_sets[run_set]
        self.run_ends[run_set] = self.source.data.translate(leaves) + b"\1"
        return self.run_ends[run_set]

    def is_line_start(self, at: int) -> bool:
        return at == 0 or self.source.data[at - 1] == ord("\n")

    def start_state(self, mode: int, at: int) -> int:
        column = MODE_LINE_START if self.is_line_start(at) else MODE_START
        return self.tables.modes[mode + column]

    def careful_match(self, mode: int, at: int) -> Match:
        match = self.longest.match(self.start_state(mode, at), at)
        self.set_queue(self.queue)
        return match

    def automaton_winner(self, at: int) -> tuple[int, Match]:
        match = self.careful_match(self.mode, at)
        return self.winner(match, self.mode, at), match

    def rule_of(self, state: int) -> int:
        return self.tables.dfa[state + DFA_RULE]

    def winner(self, match: Match, mode: int, at: int) -> int:
        """The lexer rule of a match that began at `at`, or NOWHERE."""
        if match.state:
            return self.rule_of(match.state)
        at_end = self.tables.modes[mode + MODE_AT_END]
        return at_end - 1 if at_end and at == len(self.source.data) else NOWHERE

    def apply(self, number: int, mode: int, begin: int, match: Match) -> Token:
        """Does what a rule says. A skip has the number of tokens as its kind."""
        tables = self.tables
        if number == NOWHERE:
            if begin == len(self.source.data) or tables.modes[mode + MODE_MAY_END]:
                return make_token(self.source, END_TOKEN, begin, begin, begin)
            return self.fail_to_match(begin, match.end)
        rule = tables.lexer_rule(number)
        outcome, kind = rule[RULE_OUTCOME], rule[RULE_TOKEN]
        end = token_end(self.source.data, rule, begin, match)
        status = self.change_modes(rule[RULE_CHANGES])
        # A contextual lexer gives an empty token only as often as it is asked to.
        is_asked_for = kind == END_TOKEN or tables.features & IS_CONTEXTUAL
        if outcome == REJECTS:
            self.failure.subject = rule[RULE_MESSAGE]
            status = REJECTED_WITH_MESSAGE if rule[RULE_MESSAGE] else REJECTED_TEXT
        elif outcome == RUNS_HOST_CODE:
            status = HOST_CODE
        elif end == begin and not (outcome == GIVES_TOKEN and is_asked_for):
            if self.idling.is_endless(begin, len(self.outer_modes) + 1000):
                status = ENDLESS
        if status != OK:
            return self.fail(status, begin, end)
        token = make_token(self.source, kind, begin, end, end)
        if outcome == SKIPS_BY_RULE and self.parse_whitespace:
            token = self.parse_whitespace(self, token)
        if outcome != GIVES_TOKEN and token.kind != SCAN_FAILED:
            if self.watcher is not None:
                self.watcher.skipped(number, begin, token.byte_end, mode)
            token.kind = tables.token_count
        return token

    def change_modes(self, at: int) -> int:
        changes = self.tables.mode_changes
        while changes[at] != MODES_DONE:
            if changes[at] == POP_MODE and not self.outer_modes:
                return NO_MODE_TO_POP
            if changes[at] == PUSH_MODE:
                self.outer_modes.append(self.mode)
            pops = changes[at] == POP_MODE
            self.mode = self.outer_modes.pop() if pops else changes[at + 1]
            at += 2
        return OK

    def set_queue(self, queue: tuple[Token, ...]) -> None:
        self.queue = queue
        is_slow = queue or self.listed
        self.careful_until = NOWHERE if is_slow else self.longest.dead_ends_until

    def peek(self, held: Token, depth: int, token_set: int) -> Token:
        """The token `depth` after the held one. Those between must have been read."""
        queue = self.queue
        if depth <= len(queue):
            return queue[depth - 1]
        self.set_queue(())
        token = self.scan(token_set, (queue[-1] if queue else held).after)
        self.set_queue(queue if token.kind == SCAN_FAILED else (*queue, token))
        return token

    def collect(self, at: int) -> None:
        """From now on, notes the tokens that are looked for at an offset."""
        self.collect_at = at
        self.collected = [NOT_EXPECTED] * self.tables.token_count

    def decide_deeper(self, held: Token, depth: int, token_set: int, row: int) -> int:
        """Looks up the token at `depth` in a row. Gives 0, and fails, if it is not."""
        tables = self.tables
        token = self.peek(held, depth, token_set)
        if token.byte_begin == self.collect_at:
            self.collect_row(row)
        if token.kind == SCAN_FAILED:
            return 0
        at_end = tables.look_up(row, END_TOKEN, 0) * tables.may_end_at_any_token()
        target = tables.look_up(row, token.kind, at_end)
        if not target:
            self.fail_at(UNEXPECTED_TOKEN, token)
        return target

    def collect_row(self, row: int) -> None:
        """Notes the tokens that a row knows. Those that it sends to 0 are refused."""
        for token, known in enumerate(self.collected):
            target = self.tables.look_up(row, token, NOWHERE)
            if target != NOWHERE and known == NOT_EXPECTED:
                self.collected[token] = EXPECTED if target else REFUSED

    def fail(self, status: int, begin: int, end: int) -> Token:
        self.failure = Failure(status, begin, end, self.failure.subject)
        return make_token(self.source, SCAN_FAILED, begin, end, end)

    def fail_at(self, status: int, token: Token) -> None:
        self.failure = Failure(status, token.byte_begin, token.byte_end, token.kind)

    def fail_to_match(self, begin: int, died_at: int) -> Token:
        data = self.source.data
        at = character_start(data, begin)
        while at <= died_at and at < len(data):
            if not character_length(data, at):
                return self.fail(INVALID_UTF8, at, at + 1)
            at = next_character(data, at)
        return self.fail(NO_TOKEN, begin, max(died_at, begin + 1))
