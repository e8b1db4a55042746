"""The class that REx would generate. Its names are REx's."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator
from typing import Any

from .actions import Cue
from .api import Tree
from .evaluator import Evaluator
from .landmarks import Source
from .print_failure import ParseError
from .rex_handlers import RexTreeBuilder, RexXmlSerializer
from .run import Listed
from .user_code import Snippet, UserCode
from .values import Node, Token


class RexParser:
    class ParseException(Exception):
        def __init__(self, error: ParseError) -> None:
            super().__init__(error)
            self.error = error

        def getBegin(self) -> int:
            return self.error.begin

        def getEnd(self) -> int:
            return self.error.end

        def isAmbiguousInput(self) -> bool:
            return False

    TopDownTreeBuilder = ParseTreeBuilder = RexTreeBuilder
    XmlSerializer = RexXmlSerializer

    # The actions run after parsing, so no lookahead is held.
    l1 = 0

    def __init__(self, inputString: str, eventHandler: Any = None) -> None:
        self.initialize(inputString, eventHandler)

    def initialize(self, inputString: str, eventHandler: Any = None) -> None:
        self.input = inputString
        self.eventHandler = eventHandler
        self.b0 = self.e0 = self.b1 = self.e1 = 0
        if eventHandler is not None:
            eventHandler.reset(inputString)

    def getInput(self) -> str:
        return self.input

    def getTokenOffset(self) -> int:
        return self.b0

    def getTokenEnd(self) -> int:
        return self.e0

    def getErrorMessage(self, exception: ParseException) -> str:
        return exception.error.report().rstrip()

    def getOffendingToken(self, exception: ParseException) -> str | None:
        return exception.error.found

    def getExpectedTokenSet(self, exception: ParseException) -> list[str]:
        return list(exception.error.expected)


def rex_cues(parser: RexParser, cues: Iterator[Cue], tree: Tree) -> Iterator[Cue]:
    """Keeps up the last token's span, and tells the handler what passes."""
    handler, depth, told = parser.eventHandler, 0, 0
    for cue in cues:
        if isinstance(cue, Token):
            parser.b0 = cue.begin
            parser.e0 = parser.b1 = parser.e1 = cue.end
        if handler is not None and not isinstance(cue, int):
            value = cue if isinstance(cue, (Token, Node)) else cue.node
            depth -= value is not cue
            span = (value.begin, value.end)
            span = span if depth else (0, value.source.offset(tree.byte_end))
            at = span[value is not cue]
            if at > told:
                handler.whitespace(told, at)
                told = at
            if isinstance(cue, Token):
                handler.terminal(cue.name, *span)
                told = cue.end
            elif isinstance(cue, Node):
                handler.startNonterminal(cue.name, told)
                depth += 1
            else:
                handler.endNonterminal(value.name, told)
        yield cue


def perform_as_rex(evaluator: Evaluator, parser: RexParser, tree: Tree) -> None:
    cues = evaluator.scripts.cues(tree.roots)
    evaluator.perform(rex_cues(parser, cues, tree), parser)


def parse_method(evaluator: Evaluator) -> Callable[[RexParser], None]:
    def parse_start(self: RexParser) -> None:
        parser = evaluator.parser
        try:
            tree = parser.run(
                *parser.input_of(self.input, None, "<text>"), evaluator.builder
            )
        except ParseError as error:
            raise RexParser.ParseException(error) from None
        perform_as_rex(evaluator, self, tree)

    return parse_start


def add_rex_class(
    code: UserCode,
    prologs: list[Snippet],
    name: str,
    methods: dict[str, Evaluator],
) -> None:
    """The last class of the prolog gets all that it does not define itself."""
    first, *_ = methods.values()

    def act_on(source: Source, listed: Listed) -> None:
        tree = first.tree_again(source, listed)
        perform_as_rex(first, own(source.as_if_given_text()), tree)

    classes = [one for one in code.execute(*prologs) if isinstance(one, ast.ClassDef)]
    own = code.names[classes[-1].name] if classes else type(name, (RexParser,), {})
    parsing = {key: parse_method(evaluator) for key, evaluator in methods.items()}
    for key, member in {**vars(RexParser), **parsing}.items():
        if not hasattr(own, key):
            setattr(own, key, member)
    code.names.setdefault(name, own)
    first.parser.act = act_on if first.actions else None
