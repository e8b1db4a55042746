"""A grammar, as plain lists. engine/runtime/tables.h gives the layout of each."""

from __future__ import annotations

from dataclasses import dataclass

NOWHERE = 2**31 - 1
END_TOKEN = 0
END_SYMBOL = 256

# Bits of `features`, and of `symbol_flags`.
IS_CONTEXTUAL, ACCEPTS_PREFIX, LEXES_WHOLE_INPUT, LISTS_TOKENS = 1, 2, 4, 8
BACKTRACKS, HAS_LABELS, SHAPES_INNER = 16, 32, 128
IS_HIDDEN, IS_LITERAL = 1, 2

DFA_RESULT, DFA_RULE, DFA_TARGETS = range(3)
NO_MATCH, PLAIN_SKIP, SEE_RULE, PLAIN_TOKEN = range(4)
RULE_OUTCOME, RULE_TOKEN, RULE_CUT, RULE_LENGTH = range(4)
RULE_CHANGES, RULE_MESSAGE, RULE_EMISSIONS, RULE_SIZE = range(4, 8)
GIVES_TOKEN, SKIPS, REJECTS, RUNS_HOST_CODE, SKIPS_BY_RULE = range(5)
MODE_START, MODE_LINE_START, MODE_AT_END, MODE_MAY_END, MODE_SIZE = range(5)
LR_ACTIONS, LR_DEFAULT, LR_GOTOS, LR_TOKEN_SET, LR_SIZE = range(5)
PRODUCTION_LEFT, PRODUCTION_LENGTH, PRODUCTION_GOTO, PRODUCTION_SHAPE = range(4)
PRODUCTION_SIZE = 5


@dataclass(frozen=True, repr=False, eq=False)
class Tables:
    features: int
    token_count: int
    state_count: int
    first_peek: int
    error_token: int
    start: int
    whitespace_start: int
    prints_old_hermes_tokens: int
    includes_once: int
    input_limit: int
    nesting_limit: int
    byte_classes: list[int]
    dfa: list[int]
    modes: list[int]
    lexer_rules: list[int]
    mode_changes: list[int]
    listing: list[int]
    pattern_code: list[int]
    cells: list[int]
    lr_states: list[int]
    code: list[int]
    productions: list[int]
    shapes: list[int]
    symbol_flags: list[int]
    terminal_tokens: list[int]
    names: list[str]
    messages: list[str]
    formats: list[str]
    terminals: list[str]
    list_messages: list[str]
    include_delimiters: list[str]
    inclusion_messages: list[str]

    def look_up(self, row: int, symbol: int, otherwise: int) -> int:
        pair = (row + symbol) * 2
        return self.cells[pair + 1] if self.cells[pair] == symbol else otherwise

    def lexer_rule(self, rule: int) -> list[int]:
        return self.lexer_rules[rule * RULE_SIZE : (rule + 1) * RULE_SIZE]

    def may_end_at_any_token(self) -> bool:
        return self.features & (ACCEPTS_PREFIX | IS_CONTEXTUAL) == ACCEPTS_PREFIX


def rows_of(cells: list[int], size: int) -> list[list[int]]:
    return [cells[at : at + size] for at in range(0, len(cells), size)]


def unpack(*pieces: str) -> list[int]:
    """Reads numbers in base 32. One that ends in "!" repeats the last but one."""
    numbers: list[int] = []
    number = 0
    for digit in "".join(pieces).encode():
        if digit >= 93:
            number = number * 32 + digit - 93
            continue
        if digit >= 48:
            numbers.append(number * 32 + digit - 48)
        else:
            numbers += (numbers[-2:] * number)[:number]
        number = 0
    return numbers
