"""Runs Hermes's lexer code. The names that it sees are Hermes's."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .failure import OK
from .landmarks import Place
from .listing import Lister
from .scanner import Scanner
from .tables import END_TOKEN, MODE_SIZE, Tables
from .user_code import Snippet, UserCode
from .values import Token, as_kind

# No rule leaves more modes than this at once.
MODES_IN_REACH = 64


class Output(NamedTuple):
    # If empty, `default_action`.
    function: str
    # Whether it takes the next of the rule's tokens.
    has_token: bool


@dataclass
class Terminal:
    id: int
    str: str
    source_string: Any
    resource: Any
    line: int
    col: int
    # The match that it came of.
    origin: Token | None = None


@dataclass
class LexerContext:
    resource: str
    user_context: Any
    stack: list[str]
    tokens: list[Terminal] = field(default_factory=list)
    line: int = 1
    col: int = 1
    match: Token | None = None


class RewordedToken(Token):
    """One whose text or place the code has changed."""

    __slots__ = ("terminal",)
    terminal: Terminal

    @property
    def text(self) -> str:
        return str(self.terminal.source_string)

    @property
    def place(self) -> Place:
        return Place(self.terminal.resource, self.terminal.line, self.terminal.col)


class LexerCode:
    def __init__(
        self,
        tables: Tables,
        code: UserCode,
        *,
        modes: list[str],
        outputs: list[list[Output]],
        snippets: list[Snippet],
    ) -> None:
        self.kinds = {tables.names[kind]: kind for kind in range(tables.token_count)}
        self.modes = modes
        self.outputs = outputs
        self.names = code.names
        self.names.update(Terminal=Terminal, emit=self.emit, default_action=self.emit)
        self.names.update(init=dict, post_filter=list, destroy=lambda context: None)
        code.execute(*snippets)

    def emit(self, context: LexerContext, name: str, text: str, *place: int) -> None:
        if name:
            line, column = place
            where = context.resource, line, column, context.match
            context.tokens.append(Terminal(self.kinds[name], name, text, *where))

    def list_tokens(self, scanner: Scanner) -> list[Token]:
        context = LexerContext(
            scanner.source.file, self.names["init"](), self.modes[:1]
        )
        lister = CodeLister(scanner, self, context)
        try:
            end = lister.run()
        finally:
            self.names["destroy"](context.user_context)
        if scanner.failure.status != OK:
            return []
        tokens: list[Token] = []
        for terminal in self.names["post_filter"](context.tokens):
            near = terminal.origin or (tokens or end)[-1]
            token = as_kind(near, self.kinds[terminal.str])
            place = terminal.resource, terminal.line, terminal.col
            if (token.text, token.place) != (terminal.source_string, place):
                token = reworded(token, terminal)
            tokens.append(token)
        return tokens + end


def reworded(token: Token, terminal: Terminal) -> Token:
    copy = RewordedToken()
    copy.source, copy.kind, copy.terminal = token.source, token.kind, terminal
    copy.byte_begin, copy.byte_end = token.byte_begin, token.byte_end
    return copy


class CodeLister(Lister):
    def __init__(
        self, scanner: Scanner, code: LexerCode, context: LexerContext
    ) -> None:
        super().__init__(scanner)
        self.code = code
        self.context = context
        self.seen_modes = 1

    def give(self, rule: int, match: Token) -> None:
        scanner, code, context = self.scanner, self.code, self.context
        if match.kind == END_TOKEN:
            self.tokens.append(match)
            return
        modes = (*scanner.outer_modes, scanner.mode)
        context.stack[-self.seen_modes :] = (code.modes[m // MODE_SIZE] for m in modes)
        _, context.line, context.col = match.place
        super().give(rule, match)
        for function, has_token in code.outputs[rule]:
            token = context.match = self.tokens.pop(0) if has_token else match
            call = code.names[function or "default_action"]
            call(
                context, token.name if has_token else None, token.text, *token.place[1:]
            )
        names = context.stack[-MODES_IN_REACH:]
        self.seen_modes = len(names)
        *scanner.outer_modes, scanner.mode = (
            code.modes.index(n) * MODE_SIZE for n in names
        )
