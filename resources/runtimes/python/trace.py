"""Writes what the lexer and the parser do to standard error, as REx's XML."""

from __future__ import annotations

import sys
from collections import deque
from dataclasses import dataclass

from .dfa import MOST_ENDS
from .events import Watcher
from .scanner import SCAN_FAILED, Scanner
from .tables import (
    ACCEPTS_PREFIX,
    DFA_RESULT,
    DFA_TARGETS,
    END_SYMBOL,
    END_TOKEN,
    GIVES_TOKEN,
    IS_CONTEXTUAL,
    IS_HIDDEN,
    LISTS_TOKENS,
    LR_SIZE,
    MODE_MAY_END,
    MODE_SIZE,
    NO_MATCH,
    PRODUCTION_SIZE,
    SKIPS,
    SKIPS_BY_RULE,
)
from .utf8 import next_character
from .values import Token
from .xml_text import XML_DECLARATION, XML_VALUE_ESCAPES

# A state of the LR parser, and its lookahead.
Situation = tuple[int, str]


@dataclass(frozen=True)
class TraceNames:
    end: str
    whitespace: str
    # By the address of a routine, its rule. Hidden ones are left out.
    routines: dict[int, str]


def write_tag(opening: str, closing: str = "/>", **attributes: str | int) -> None:
    """An empty value is left out."""
    values = {n: str(v).translate(XML_VALUE_ESCAPES) for n, v in attributes.items()}
    written = "".join(f' {name}="{value}"' for name, value in values.items() if value)
    sys.stderr.write(f"{opening}{written}{closing}\n")


class ScanTracer:
    """Writes the `tokenize` elements."""

    def __init__(self, scanner: Scanner, names: TraceNames) -> None:
        self.scanner = scanner
        self.tables = scanner.tables
        self.names = [names.end, *self.tables.names[1:]]
        self.whitespace = names.whitespace
        self.offset = scanner.source.characters_before

    def result_of(self, rule: int, is_whole: bool = False) -> str:
        outcome, token, *_ = self.tables.lexer_rule(rule)
        if is_whole and outcome == SKIPS_BY_RULE:
            return self.whitespace
        if outcome == GIVES_TOKEN or token != END_TOKEN:
            return self.names[token]
        return "%SKIP" if outcome == SKIPS else "%ERROR"

    def write_match(self, result: str, begin: int, end: int, mode: int) -> None:
        self.write_characters(begin, mode)
        begin, end = self.offset(begin), self.offset(end)
        write_tag("    <done", "/>\n  </tokenize>", result=result, begin=begin, end=end)

    def write_failure(self, begin: int, mode: int) -> None:
        end, state = self.write_characters(begin, mode)
        begin, end = self.offset(begin), self.offset(end)
        write_tag("    <fail", "/>\n  </tokenize>", begin=begin, end=end, state=state)

    def write_characters(self, at: int, mode: int) -> tuple[int, int]:
        """Returns the offset and the state of the last."""
        scanner, tables, data = self.scanner, self.tables, self.scanner.source.data
        write_tag("  <tokenize", ">", tokenset=mode // MODE_SIZE)
        size = DFA_TARGETS + max(tables.byte_classes) + 1
        state, last = scanner.start_state(mode, at), (at, 0)
        # Where tokens are listed before parsing, their modes are not known.
        ends_left = 0 if tables.features & LISTS_TOKENS else MOST_ENDS
        while ends_left:
            end = next_character(data, at) if at < len(data) else at
            symbols = [*data[at:end]] or [END_SYMBOL]
            last = at, state // size
            for symbol in symbols:
                state = scanner.longest.next_state(state, symbol)
            letter = data[at:end].decode(errors="replace")
            is_match = tables.dfa[state + DFA_RESULT] != NO_MATCH
            attributes: dict[str, str | int] = {
                "state": last[1],
                "offset": self.offset(at),
                "char": letter if " " <= letter <= "~" else "",
                "codepoint": ord(letter or "\0"),
                "class": tables.byte_classes[symbols[0]],
                "result": self.result_of(scanner.rule_of(state)) if is_match else "",
            }
            write_tag("    <next", "/>", **attributes)
            can_go_on = any(tables.dfa[state + DFA_TARGETS : state + size])
            ends_left = ends_left - (end == at) if can_go_on else 0
            at = end
        return last


class Tracer(Watcher):
    """Writes the `parse` and `try` elements, and has the scans written between."""

    def __init__(self, scanner: Scanner, names: TraceNames) -> None:
        self.tables = scanner.tables
        self.scans = ScanTracer(scanner, names)
        self.routines = names.routines
        # Tokens that are read but not yet taken.
        self.held: deque[int] = deque()
        # Of a top-down parser: each routine that is open, and whether on trial.
        self.calls = [("", False)]
        # Of an LR parser: the stack, and how many children each entry gives.
        self.states, self.counts = [0], [0]
        # A shift waits to be written as one with the reduction that may come of it.
        self.shift: Situation | None = None
        self.is_muted = False
        sys.stderr.write(XML_DECLARATION + "\n<trace>\n")

    def finish(self, has_tree: bool, has_error: bool) -> None:
        if self.tables.state_count and not self.is_muted:
            ends_with_shift = has_tree and self.shift
            self.write_waiting_shift("accept" if ends_with_shift else "shift")
            if not ends_with_shift and (has_tree or self.held):
                self.write_action(self.situation(), "accept" if has_tree else "fail")
        sys.stderr.write("" if has_error else "</trace>\n")

    def scanned(self, token: Token, mode: int) -> None:
        if self.is_muted:
            return
        self.write_waiting_shift()
        # Our lexer gives the end in any set of tokens. REx's lexer fails by itself.
        features = IS_CONTEXTUAL | ACCEPTS_PREFIX
        if token.kind == END_TOKEN and self.tables.features & features == features:
            self.is_muted = not self.tables.modes[mode + MODE_MAY_END]
        if self.is_muted or token.kind == SCAN_FAILED:
            self.scans.write_failure(token.byte_begin, mode)
        else:
            self.held.append(token.kind)
            name = self.scans.names[token.kind]
            self.scans.write_match(name, token.byte_begin, token.byte_end, mode)

    def skipped(self, rule: int, begin: int, end: int, mode: int) -> None:
        if not self.is_muted:
            self.write_waiting_shift()
            self.scans.write_match(self.scans.result_of(rule, True), begin, end, mode)

    def taken(self, token: Token, state: int, popped: int, held: int) -> None:
        if self.tables.state_count:
            self.write_waiting_shift()
            self.shift = self.situation()
            self.states[len(self.states) - popped :] = [state]
            self.counts[len(self.counts) - popped :] = [1]
        if self.held:
            self.held.popleft()
        self.decided(held)
        if not self.tables.state_count:
            self.write_event(
                self.calls[-1][1], "terminal", self.scans.names[token.kind]
            )

    def reduced(self, production: int, state: int, held: int) -> None:
        """The children of a hidden rule count for the rule that holds it."""
        tables, at = self.tables, production * PRODUCTION_SIZE
        left, length = tables.productions[at : at + 2]
        is_hidden = tables.symbol_flags[left] & IS_HIDDEN
        before = self.situation()
        count = sum(self.counts[len(self.counts) - length :])
        self.counts[len(self.counts) - length :] = [count if is_hidden else 1]
        self.states[len(self.states) - length :] = [state]
        if is_hidden or tables.lr_states[before[0] * LR_SIZE] or not length:
            self.write_waiting_shift()
        if not is_hidden:
            name, action = (
                tables.names[left],
                "shift reduce" if self.shift else "reduce",
            )
            self.write_action(
                self.shift or before, action, nonterminal=name, count=count
            )
            self.shift = self.states[-2], self.lookahead(name)
        self.decided(held)

    def failed(self, state: int, held: int) -> None:
        self.write_waiting_shift()
        if self.held:
            self.write_action(self.situation(), "fail")

    def entered(self, routine: int, is_on_trial: bool, held: int) -> None:
        self.calls.append((self.routines.get(routine, ""), is_on_trial))
        self.decided(held)
        self.write_event(is_on_trial, "startnonterminal", self.calls[-1][0])

    def left(self, is_on_trial: bool, held: int) -> None:
        self.decided(held)
        self.write_event(is_on_trial, "endnonterminal", self.calls.pop()[0])

    def decided(self, held: int) -> None:
        if not self.held and held < self.tables.token_count:
            self.held.append(held)

    def recalled(self, held: int) -> None:
        self.held.clear()
        self.decided(held)

    def went_back(self, routines_left: int, held: int) -> None:
        del self.calls[len(self.calls) - routines_left :]
        self.is_muted = False
        self.recalled(held)

    def lookahead(self, *first: str) -> str:
        return " ".join([*first, *(self.scans.names[kind] for kind in self.held)])

    def situation(self) -> Situation:
        return self.states[-1], self.lookahead()

    def write_event(self, is_on_trial: bool, event: str, name: str) -> None:
        if name and not self.is_muted:
            opening = "  <try" if is_on_trial else "  <parse"
            write_tag(opening, "/>", **{event: name}, input=self.lookahead())

    def write_action(self, at: Situation, action: str, **more: str | int) -> None:
        if not self.is_muted:
            write_tag("  <parse", "/>", state=at[0], input=at[1], action=action, **more)

    def write_waiting_shift(self, action: str = "shift") -> None:
        if self.shift:
            self.write_action(self.shift, action)
        self.shift = None
