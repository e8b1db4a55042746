"""Runs Hermes's lexer code. The names that it sees are Hermes's."""

from __future__ import annotations

from dataclasses import dataclass, field
from os.path import basename
from typing import Any, NamedTuple

from .failure import OK
from .landmarks import Place, Source
from .listing import Lister
from .scanner import Scanner
from .tables import END_TOKEN, MODE_SIZE, Tables
from .user_code import Snippet, UserCode
from .utf8 import encoded
from .values import Token, make_token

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
        source = scanner.source
        resource = basename(source.file)
        context = LexerContext(resource, self.names["init"](), self.modes[:1])
        lister = CodeLister(scanner, self, context)
        try:
            lister.run()
        finally:
            self.names["destroy"](context.user_context)
        if scanner.failure.status != OK:
            return []
        terminals = [*self.names["post_filter"](context.tokens)]
        kinds = [self.kinds[terminal.str] for terminal in terminals]
        spans = zip(kinds, spans_of(terminals, source))
        return [make_token(source, kind, *span, 0) for kind, span in spans]


def spans_of(terminals: list[Terminal], source: Source) -> list[tuple[int, int]]:
    """If the code has changed a text or a place, the tokens replace the input."""
    texts = [str(terminal.source_string) for terminal in terminals]
    places = [Place(one.resource, one.line, one.col) for one in terminals]
    spans = []
    for terminal, text, place in zip(terminals, texts, places):
        begin = terminal.origin.byte_begin if terminal.origin else 0
        end = terminal.origin.byte_end if terminal.origin and text else begin
        if text != source.text(begin, end) or place[1:] != source.place(begin)[1:]:
            return source.make_up([*zip(map(encoded, texts), places)])
        spans.append((begin, end))
    return spans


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
