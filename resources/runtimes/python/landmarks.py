"""An input, and where any of its offsets lies."""

from __future__ import annotations

from bisect import bisect_right
from codecs import BOM_UTF8
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from os.path import basename
from typing import NamedTuple

from .tables import Tables
from .utf8 import character_start, decoded

LANDMARK_SPACING = 256
BEGINS_CHARACTER = bytes(byte & 0xC0 != 0x80 for byte in range(256))


class Place(NamedTuple):
    """Lines and columns count from 1. A column is one character, a tab too."""

    file: str
    line: int
    column: int


class Source:
    """The machines read UTF-8. Users who give a `str` get offsets in that."""

    passes_over_mark = True

    def __init__(self, tables: Tables, text: str | bytes, file: str) -> None:
        is_str = isinstance(text, str)
        data = text.encode("utf-8", "surrogatepass") if isinstance(text, str) else text
        if len(data) > tables.input_limit:
            raise ValueError(f"the input has more than {tables.input_limit} bytes")
        self.tables = tables
        self.data = bytes(data).removeprefix(BOM_UTF8 * self.passes_over_mark)
        self.file = file
        mark_size = len(data) - len(self.data)
        # The user's offset of the first byte of `data`.
        self.first_offset = min(mark_size, 1) if is_str else mark_size
        self.counts_characters = len(self.data) + self.first_offset != len(text)
        # Whether the text was put together from tokens.
        self.is_made_up = False

    def as_if_given_text(self) -> str:
        """From now on, offsets index what this returns."""
        self.first_offset, self.counts_characters = 0, True
        return decoded(self.data)

    def make_up(self, tokens: Sequence[tuple[bytes, Place]]) -> list[tuple[int, int]]:
        """The text becomes that of the tokens, between blanks. Gives their spans."""
        texts = [text for text, _ in tokens]
        begins = [*accumulate((len(text) + 1 for text in texts), initial=0)][:-1]
        first = Place(basename(self.file), 1, 1)
        self.data = b" ".join(texts)
        self.first_offset, self.is_made_up = 0, True
        self.counts_characters = False
        self._landmarks = [0, *begins], [first, *(place for _, place in tokens)]
        for name in "_beginnings", "_character_counts":
            vars(self).pop(name, None)
        return [(begin, begin + len(text)) for begin, text in zip(begins, texts)]

    def text(self, begin: int, end: int) -> str:
        return decoded(self.data[begin:end])

    def offset(self, byte: int) -> int:
        own = self.characters_before(byte) if self.counts_characters else byte
        return self.first_offset + own

    def characters_before(self, byte: int) -> int:
        mark = byte // LANDMARK_SPACING
        rest = self._beginnings.count(1, mark * LANDMARK_SPACING, byte)
        return self._character_counts[mark] + rest

    def byte_offset(self, offset: int) -> int:
        offset = max(offset - self.first_offset, 0)
        if not self.counts_characters:
            return offset
        offsets = range(len(self.data) + 1)
        return bisect_right(offsets, offset, key=self.characters_before) - 1

    def place(self, byte: int) -> Place:
        offsets, places = self._landmarks
        mark = bisect_right(offsets, byte) - 1
        return self.count_on(places[mark], offsets[mark], byte)

    def origin(self, begin: int, end: int) -> tuple[Source, int, int] | None:
        """Where the user can see this stretch, if anywhere."""
        return None if self.is_made_up else (self, begin, end)

    def count_on(self, place: Place, begin: int, end: int) -> Place:
        *lines, last = self.text(begin, end).split("\n")
        column = (1 if lines else place.column) + len(last)
        return Place(place.file, place.line + len(lines), column)

    @cached_property
    def _beginnings(self) -> bytes:
        return self.data.translate(BEGINS_CHARACTER)

    @cached_property
    def _character_counts(self) -> list[int]:
        marks = range(0, len(self.data), LANDMARK_SPACING)
        counts = (self._beginnings.count(1, at, at + marks.step) for at in marks)
        return list(accumulate(counts, initial=0))

    @cached_property
    def _landmarks(self) -> tuple[list[int], list[Place]]:
        offsets = [0]
        places = [Place(self.file, 1, 1)]
        for at in range(LANDMARK_SPACING, len(self.data), LANDMARK_SPACING):
            offsets.append(character_start(self.data, at))
            places.append(self.count_on(places[-1], offsets[-2], offsets[-1]))
        return offsets, places
