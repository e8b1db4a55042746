"""The main program. It prints and exits as `parsewright-cli parse` does."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice

from .api import Parser, Tree
from .files import read_source
from .landmarks import Source
from .print_failure import PRINTABLE, ParseError
from .print_tree import print_json, print_term
from .run import Listed
from .token_list import ListReader
from .utf8 import encoded
from .values import Token

# if XML
from .print_xml import print_xml

# end if
# if HERMES
from .print_hermes import print_hermes_tokens, print_hermes_tree

# end if
# if TMETA
from .print_tmeta import print_tmeta, print_tokens

# end if

FINE, WRONG_INPUT, WRONG_USE = range(3)
USAGE = (
    "usage: {} [-i] [--format {}] [--quiet] [--tokens] INPUT...\n"
    "INPUT is a file, - for standard input, or {{literal text}}.\n"
    "-i indents XML. With --tokens, INPUT is a list of tokens in Hermes's JSON.\n"
)


@dataclass
class MainProgram:
    parser: Parser
    format: str
    flags: set[str] = field(default_factory=set)

    def run(self, argument: str) -> int:
        tables = self.parser.tables
        try:
            if argument.startswith("{") and argument.endswith("}"):
                source = Source(tables, os.fsencode(argument[1:-1]), "<text>")
            elif argument == "-":
                source = read_source(tables, sys.stdin.buffer, "<stdin>")
            else:
                with open(argument, "rb") as file:
                    source = read_source(tables, file, argument)
        except OSError as error:
            name = argument.translate(PRINTABLE)
            complain(f"error: cannot read {name}: {error.strerror}\n")
            return WRONG_USE
        try:
            if "--tokens" in self.flags:
                self.run_on(*ListReader(source).read())
            else:
                self.run_on(*self.parser.with_included(source))
        except ParseError as error:
            complain("".join(one.report() for one in (error, *error.later)))
            return WRONG_INPUT
        return FINE

    def run_on(self, source: Source, listed: Listed) -> None:
        is_quiet = "--quiet" in self.flags
        # if HERMES or TMETA
        if self.format.endswith("tokens") and not is_quiet:
            tokens, error = (
                self.parser.lex(source) if listed is None else (listed, None)
            )
            self.show_tokens(tokens, not error)
            if error:
                raise error
            return
        # end if
        is_concrete = self.format in ("xml", "hermes-tree")
        builder = None if is_quiet else self.parser.builder(is_concrete)
        tree, fault = self.parser.attempt(source, listed, builder)
        if tree and self.parser.act:
            self.parser.act(source, listed)
        if tree and builder:
            self.show(tree)
        if fault:
            raise fault
        if tree and tree.unread:
            complain(tree.unread.report("warning"))

    # if HERMES or TMETA
    def show_tokens(self, tokens: Sequence[Token], is_whole: bool) -> None:
        # if HERMES
        if self.format == "hermes-tokens" and is_whole:
            is_old = self.parser.tables.prints_old_hermes_tokens
            write_out(print_hermes_tokens(tokens, is_old))
        # end if
        # if TMETA
        if self.format == "tokens":
            write_out(print_tokens(tokens))
        # end if

    # end if
    def show(self, tree: Tree) -> None:
        pieces = (print_json if self.format == "json" else print_term)(tree.roots)
        # if XML
        if self.format == "xml":
            pieces = print_xml(tree.roots, tree.byte_end, "-i" in self.flags)
        # end if
        # if HERMES
        if self.format in ("hermes-tree", "hermes-ast"):
            pieces = print_hermes_tree(tree.roots, self.format == "hermes-tree")
        # end if
        # if TMETA
        if self.format == "tmeta":
            pieces = print_tmeta(tree.roots)
        # end if
        write_out(chain(pieces, "" if self.format == "xml" else "\n"))


def write_out(pieces: Iterable[str]) -> None:
    """Always UTF-8 with LF, whatever the system's settings."""
    pieces = iter(pieces)
    try:
        sys.stdout.flush()
        while some := list(islice(pieces, 4096)):
            sys.stdout.buffer.write(encoded("".join(some)))
        sys.stdout.buffer.flush()
    except OSError as error:
        complain(f"error: cannot write the output: {error.strerror}\n")
        # On an orderly exit, Python would try again.
        os._exit(WRONG_USE)


def complain(text: str) -> None:
    sys.stderr.flush()
    sys.stderr.buffer.write(encoded(text))
    sys.stderr.buffer.flush()


def run_program(parser: Parser, arguments: Sequence[str]) -> int:
    formats = parser.tables.formats
    program = MainProgram(parser, formats[0])
    inputs = []
    words = iter(arguments[1:])
    for word in words:
        if word == "--format":
            program.format = next(words, "")
        elif word.startswith("--format="):
            program.format = word.partition("=")[2]
        elif word.startswith("-") and word != "-":
            program.flags.add("-i" if word == "--indent" else word)
        else:
            inputs.append(word)
    is_understood = program.flags <= {"-i", "--quiet", "--tokens"}
    if not (inputs and is_understood and program.format in formats):
        complain(USAGE.format(os.path.basename(arguments[0]), "|".join(formats)))
        return WRONG_USE
    return max(map(program.run, inputs))
