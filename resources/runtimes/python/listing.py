"""Cuts a whole input into tokens before it is parsed."""

from __future__ import annotations

from .dfa import Match
from .scanner import SCAN_FAILED, Scanner
from .tables import END_TOKEN, NOWHERE, RULE_EMISSIONS
from .values import Token, make_token

# if MATCHER
from .failure import TOO_MANY_STEPS
from .pattern_rules import PatternRules

# end if

# The first ends a list of emissions. To the last is added a capture's register.
NO_EMISSION, EMITS_MATCH, EMITS_NO_TEXT, EMITS_CAPTURE = range(4)


class Lister:
    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
        self.tokens: list[Token] = []
        # if MATCHER
        self.patterns = PatternRules(scanner)
        # end if

    @classmethod
    def list_tokens(cls, scanner: Scanner) -> list[Token]:
        return cls(scanner).run()

    def run(self) -> list[Token]:
        """The last token is the end, unless the scanner has failed."""
        scanner, tokens = self.scanner, self.tokens
        at = 0
        while not tokens or tokens[-1].kind != END_TOKEN:
            rule, match = self.winner(at)
            if scanner.failure.status:
                break
            token = scanner.apply(rule, scanner.mode, at, match)
            if token.kind == SCAN_FAILED:
                break
            at = token.after
            self.give(rule, token)
        return tokens

    def winner(self, at: int) -> tuple[int, Match]:
        # if MATCHER
        if candidates := self.patterns.candidates(at):
            winner = self.patterns.winner(candidates, at)
            if self.patterns.matcher.has_given_up:
                self.scanner.fail(TOO_MANY_STEPS, at, at + 1)
            return winner
        # end if
        return self.scanner.automaton_winner(at)

    def give(self, rule: int, match: Token) -> None:
        tables = self.scanner.tables
        if match.kind == tables.token_count:
            return
        at = 0 if rule == NOWHERE else tables.lexer_rule(rule)[RULE_EMISSIONS]
        if not at:
            self.tokens.append(match)
        while at and tables.listing[at] != NO_EMISSION:
            self.tokens.append(self.emitted(match, *tables.listing[at : at + 2]))
            at += 2

    def emitted(self, match: Token, source: int, kind: int) -> Token:
        """One with no text, or with a capture that is unset, stands at the start."""
        begin = match.byte_begin
        span = begin, match.byte_end if source == EMITS_MATCH else begin
        # if MATCHER
        if source >= EMITS_CAPTURE:
            span = self.patterns.capture(source - EMITS_CAPTURE) or span
        # end if
        return make_token(match.source, kind, *span, 0)
