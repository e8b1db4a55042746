"""What users call."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from .events import Watcher
from .failure import OK, UNREAD_TEXT
from .files import read_source
from .landmarks import Source
from .print_failure import ParseError, error_of
from .print_tree import print_json, print_term
from .run import Driver, Listed, Runner
from .shaper import concrete_reducers, roots_of, shaping_reducers
from .stream import Handler, Streamer
from .tables import BACKTRACKS, END_TOKEN, IS_CONTEXTUAL, Tables
from .values import Token, Value, make_token
from .walk import walk

# if INCLUSION
from .inclusion import Splicer

# end if
# if TRACE
from .trace import TraceNames, Tracer

# end if

# What a lexer of your own gives: a `TokenKind`, and where the token begins and ends.
Lexeme = tuple[int, int, int]


@dataclass(frozen=True)
class Tree:
    # There is one, unless the start rule's arrow splices a list.
    roots: list[Value]
    # A warning, if the grammar may stop before the end of the input, and did.
    unread: ParseError | None
    byte_end: int

    @property
    def root(self) -> Value:
        return self.roots[0]

    def to_term(self) -> str:
        return "".join(print_term(self.roots))

    def to_json(self) -> str:
        """Its offsets count the bytes of UTF-8."""
        return "".join(print_json(self.roots))


class Parser:
    """Threads may parse at the same time, and so may an action or a handler."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.runner = Runner(tables)
        # Runs the grammar's actions, for the main program.
        self.act: Callable[[Source, Listed], object] | None = None
        # if TRACE
        self.trace_names = TraceNames("", "", {})
        # end if

    def parse(
        self,
        text: str | bytes,
        *,
        tokens: Iterable[Lexeme] | None = None,
        concrete: bool = False,
        name: str = "<text>",
    ) -> Tree:
        """Gives the tree that the grammar's arrows shape. Raises `ParseError`.

        With `tokens` the lexer does not run. A `concrete` tree has the rules as they
        are written. `name` is for messages.
        """
        return self.run(*self.input_of(text, tokens, name), self.builder(concrete))

    def parse_file(
        self, path: str | os.PathLike[str], *, concrete: bool = False
    ) -> Tree:
        """As `parse`. It also follows the files that a TMeta input includes."""
        with open(path, "rb") as file:
            source = read_source(self.tables, file, os.fspath(path))
        return self.run(*self.with_included(source), self.builder(concrete))

    def recognize(
        self,
        text: str | bytes,
        *,
        tokens: Iterable[Lexeme] | None = None,
        name: str = "<text>",
    ) -> int:
        """Builds no tree, and returns how far it read. Raises `ParseError`."""
        source, listed = self.input_of(text, tokens, name)
        return source.offset(self.run(source, listed, None).byte_end)

    def tokenize(self, text: str | bytes, *, name: str = "<text>") -> list[Token]:
        """Only a contextual lexer needs the input to parse. Raises `ParseError`."""
        if self.tables.features & IS_CONTEXTUAL:
            visits = walk(*self.parse(text, concrete=True, name=name).roots)
            leaves = (visit.value for visit in visits if visit.is_entering)
            return [leaf for leaf in leaves if isinstance(leaf, Token)]
        tokens, error = self.lex(Source(self.tables, text, name))
        if error:
            raise error
        return tokens

    def stream(
        self,
        text: str | bytes,
        handler: Handler,
        *,
        tokens: Iterable[Lexeme] | None = None,
        name: str = "<text>",
    ) -> None:
        """Calls the handler as it parses. Raises `ParseError`.

        A parser that backtracks calls it once the input is accepted.
        """
        source, listed = self.input_of(text, tokens, name)
        streamer = Streamer(handler)
        if self.tables.features & BACKTRACKS:
            streamer.replay(self.run(source, listed, self.builder(True)).roots)
        else:
            drive = self.runner.driver(streamer.reducers(self.tables))
            self.run(source, listed, drive, streamer)

    def input_of(
        self,
        text: str | bytes,
        lexemes: Iterable[Lexeme] | None,
        name: str,
    ) -> tuple[Source, Listed]:
        source = Source(self.tables, text, name)
        if lexemes is None:
            return source, None
        tokens = []
        for kind, begin, end in lexemes:
            if not (
                0 <= kind < self.tables.token_count and 0 <= begin <= end <= len(text)
            ):
                raise ValueError(f"{(kind, begin, end)} is no token of this input")
            span = source.byte_offset(begin), source.byte_offset(end)
            tokens.append(make_token(source, int(kind), *span, 0))
        return source, tokens

    def with_included(self, source: Source) -> tuple[Source, Listed]:
        whole: tuple[Source, Listed] = source, None
        # if INCLUSION
        whole = Splicer(self.runner).run(source)
        # end if
        return whole

    def lex(self, source: Source) -> tuple[list[Token], ParseError | None]:
        tokens, failure = self.runner.tokenize(source)
        error = None if failure.status == OK else error_of(source, failure)
        return [token for token in tokens if token.kind != END_TOKEN], error

    def builder(self, is_concrete: bool) -> Driver:
        return self.concrete_builder if is_concrete else self.shaping_builder

    @cached_property
    def concrete_builder(self) -> Driver:
        return self.runner.driver(
            concrete_reducers(self.tables, self.tables.symbol_flags)
        )

    @cached_property
    def shaping_builder(self) -> Driver:
        return self.runner.driver(shaping_reducers(self.tables))

    def run(
        self,
        source: Source,
        listed: Listed,
        builder: Driver | None,
        watcher: Watcher | None = None,
    ) -> Tree:
        tree, error = self.attempt(source, listed, builder, watcher)
        if error:
            error.tree = tree if builder else None
            raise error
        assert tree
        return tree

    def attempt(
        self,
        source: Source,
        listed: Listed,
        builder: Driver | None,
        watcher: Watcher | None = None,
    ) -> tuple[Tree | None, ParseError | None]:
        """After recovery there are both."""
        drive = builder or self.runner.recognizer
        # if TRACE
        if watcher is None:
            drive = builder or self.concrete_builder
            watcher = Tracer(self.runner.scanner(source, listed), self.trace_names)
        # end if
        terms, failure = self.runner.run(source, listed, drive, watcher)
        is_accepted = failure.status in (OK, UNREAD_TEXT)
        has_tree = is_accepted or failure.is_recovered
        if watcher is not None:
            watcher.finish(has_tree, not is_accepted)
        roots = roots_of(terms) if builder and has_tree else []
        if is_accepted:
            unread = None if failure.status == OK else error_of(source, failure)
            return Tree(roots, unread, failure.end), None
        tree = Tree(roots, None, len(source.data)) if has_tree else None
        return tree, error_of(source, failure)
