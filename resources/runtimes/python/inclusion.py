"""TMeta's inclusion: a token that stands for the tokens of the file that it names."""

from __future__ import annotations

import os
from bisect import bisect_right
from dataclasses import dataclass, field

from .failure import OK
from .files import read_source
from .landmarks import Place, Source
from .print_failure import ParseError, error_of
from .run import Runner
from .tables import END_TOKEN
from .values import Token, make_token
from .writer import worded

NO_PATH, MISSING, NOT_REGULAR, UNREADABLE, CYCLE, TOO_DEEP, TOO_LARGE = range(7)


class SplicedSource(Source):
    """Each including token is replaced by the text of its file."""

    passes_over_mark = False
    offsets: list[int]
    # For each of those: the file, and the offset there.
    pieces: list[tuple[Source, int]]

    def origin(self, begin: int, end: int) -> tuple[Source, int, int]:
        piece = bisect_right(self.offsets, begin) - 1
        file, first = self.pieces[piece]
        at = first + begin - self.offsets[piece]
        return file, at, min(at + end - begin, len(file.data))

    def place(self, byte: int) -> Place:
        file, at, _ = self.origin(byte, byte)
        return file.place(at)


@dataclass
class IncludedFile:
    source: Source
    tokens: list[Token]
    # These two count what it includes, as often as it does.
    size: int
    height: int = 1
    # For each including token. None where the file is skipped.
    included: list[IncludedFile | None] = field(default_factory=list)
    is_open: bool = True


class Splicer:
    """Loads all files first, so that repeated inclusion is measured before it costs."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.tables = runner.tables
        self.files: dict[str, IncludedFile] = {}
        self.loaded = 0
        self.data = bytearray()
        self.spans: list[tuple[int, int, int]] = []
        self.offsets: list[int] = []
        self.pieces: list[tuple[Source, int]] = []

    def run(self, main: Source) -> tuple[Source, list[Token]]:
        self.splice(self.load(main, 1))
        source = SplicedSource(self.tables, bytes(self.data), main.file)
        source.offsets, source.pieces = self.offsets, self.pieces
        return source, [make_token(source, *span, 0) for span in self.spans]

    def load(self, source: Source, depth: int) -> IncludedFile:
        tokens, failure = self.runner.tokenize(source)
        file = IncludedFile(source, tokens, len(source.data))
        self.files[os.path.realpath(source.file)] = file
        self.loaded += file.size + 1
        for token in tokens:
            if self.tables.include_delimiters[token.kind]:
                inner = self.find(token, depth)
                file.included.append(inner)
                if inner:
                    file.size += inner.size
                    file.height = max(file.height, inner.height + 1)
                    self.check_limits(file.size, depth + inner.height, token)
        if failure.status != OK:
            raise error_of(source, failure)
        file.is_open = False
        return file

    def find(self, token: Token, depth: int) -> IncludedFile | None:
        delimiters = self.tables.include_delimiters[token.kind]
        text = token.text
        marks = [at for at, letter in enumerate(text) if letter in delimiters]
        if len(marks) < 2 or marks[0] + 1 == marks[1]:
            raise self.refusal(NO_PATH, token, delimiters)
        folder = os.path.dirname(token.source.file)
        path = os.path.join(
            "" if folder == "." else folder, text[marks[0] + 1 : marks[1]]
        )
        if not os.path.isfile(path):
            problem = NOT_REGULAR if os.path.exists(path) else MISSING
            raise self.refusal(problem, token, path)
        if known := self.files.get(os.path.realpath(path)):
            if known.is_open and not self.tables.includes_once:
                raise self.refusal(CYCLE, token, path)
            return None if self.tables.includes_once else known
        try:
            self.check_limits(self.loaded + os.path.getsize(path), depth + 1, token)
            with open(path, "rb") as file:
                source = read_source(self.tables, file, path)
        except OSError as error:
            cause = f"cannot read {path}: {error.strerror}"
            raise self.refusal(UNREADABLE, token, cause) from error
        return self.load(source, depth + 1)

    def check_limits(self, size: int, depth: int, token: Token) -> None:
        if depth > self.tables.nesting_limit:
            raise self.refusal(TOO_DEEP, token, str(self.tables.nesting_limit))
        if size > self.tables.input_limit:
            raise self.refusal(TOO_LARGE, token, str(self.tables.input_limit >> 20))

    def refusal(self, problem: int, token: Token, argument: str) -> ParseError:
        message = worded(self.tables.inclusion_messages[problem], argument)
        return ParseError(message, token.source, token.byte_begin, token.byte_end)

    def splice(self, file: IncludedFile) -> None:
        included = iter(file.included)
        first = 0
        for token in file.tokens:
            if self.tables.include_delimiters[token.kind]:
                self.add_piece(file.source, first, token.byte_begin)
                if inner := next(included):
                    self.splice(inner)
                first = token.byte_end
            elif token.kind != END_TOKEN:
                shift = len(self.data) - first
                span = token.byte_begin + shift, token.byte_end + shift
                self.spans.append((token.kind, *span))
        self.add_piece(file.source, first, len(file.source.data))

    def add_piece(self, source: Source, begin: int, end: int) -> None:
        self.offsets.append(len(self.data))
        self.pieces.append((source, begin))
        self.data += source.data[begin:end]
