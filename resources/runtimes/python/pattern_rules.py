"""Lets the rules that need backtracking compete with those of the automaton."""

from __future__ import annotations

from .dfa import MOST_ENDS, Match
from .matcher import CAPTURE_BEGIN, CAPTURE_END, Matcher
from .scanner import Scanner
from .tables import (
    DFA_RESULT,
    END_SYMBOL,
    MODE_SIZE,
    NO_MATCH,
    NOWHERE,
    RULE_EMISSIONS,
)

LISTING_EARLIEST, LISTING_DFA_ROW, LISTING_MODES = range(3)

# A lexer rule or NOWHERE, and its match.
Winner = tuple[int, Match]


class PatternRules:
    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
        self.listing = scanner.tables.listing
        self.matcher = Matcher(scanner.tables.pattern_code, scanner.source.data)

    def candidates(self, at: int) -> list[tuple[int, int]]:
        """The entries and rules of the patterns that may begin at `at`."""
        scanner, listing, data = self.scanner, self.listing, self.matcher.data
        if at == len(data):
            return []
        rows = LISTING_MODES + scanner.mode // MODE_SIZE * 2
        pair = listing[listing[rows + scanner.is_line_start(at)] + data[at]]
        candidates = []
        while listing[pair]:
            candidates.append((listing[pair], listing[pair + 1]))
            pair += 2
        return candidates

    def winner(self, candidates: list[tuple[int, int]], at: int) -> Winner:
        matcher = self.matcher
        reached = max(matcher.reached, at)
        takes_first = self.listing[LISTING_EARLIEST] != 0
        if takes_first and (first := self.first(candidates, at)):
            return (NOWHERE, first[1]) if first[1].end == at else first
        rule, match = self.scanner.automaton_winner(at)
        if not takes_first:
            rule, match = self.longest(candidates, at, rule, match)
        if rule == NOWHERE and matcher.reached > max(reached, match.end):
            match = Match(0, matcher.reached)
        return rule, match

    def capture(self, register: int) -> tuple[int, int] | None:
        registers = self.matcher.registers
        end = registers[register + CAPTURE_END]
        return None if end == NOWHERE else (registers[register + CAPTURE_BEGIN], end)

    def first(self, candidates: list[tuple[int, int]], at: int) -> Winner | None:
        for entry, rule in candidates:
            if self.matcher.has_given_up or self.is_forestalled(rule, at):
                break
            if (end := self.matcher.match(entry, at)) != NOWHERE:
                return rule, Match(0, end)
        return None

    def is_forestalled(self, rule: int, begin: int) -> bool:
        """Whether the automaton has an earlier rule that matches."""
        scanner, listing, data = self.scanner, self.listing, self.matcher.data
        state = scanner.start_state(scanner.mode, begin)
        for at in range(begin, len(data) + MOST_ENDS):
            symbol = data[at] if at < len(data) else END_SYMBOL
            state = scanner.longest.next_state(state, symbol)
            has_match = scanner.tables.dfa[state + DFA_RESULT] != NO_MATCH
            if has_match and scanner.rule_of(state) < rule:
                return True
            number = state // listing[LISTING_DFA_ROW]
            if listing[listing[LISTING_EARLIEST] + number] >= rule:
                break
        self.spend(begin, at + 1)
        return False

    def spend(self, begin: int, end: int) -> None:
        self.matcher.reach(end)
        self.matcher.credit -= end - begin

    def longest(
        self,
        candidates: list[tuple[int, int]],
        at: int,
        rule: int,
        match: Match,
    ) -> Winner:
        longest = match.end + match.ends
        if rule == NOWHERE:
            # The automaton keeps no note of text that it read in vain here.
            self.spend(at, longest)
            longest = at
        best = entry = 0
        for entry, rival in candidates:
            if self.matcher.has_given_up:
                break
            end = self.matcher.match(entry, at)
            if at < end < NOWHERE and (end, rule) > (longest, rival):
                rule, match, longest, best = rival, Match(0, end), end, entry
        is_overwritten = best and best != entry
        if is_overwritten and self.scanner.tables.lexer_rule(rule)[RULE_EMISSIONS]:
            self.matcher.match(best, at)
        return rule, match
