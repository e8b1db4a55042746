"""Characters in UTF-8 text. A stray byte counts as one character."""

from __future__ import annotations


def decoded(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def character_length(data: bytes, at: int) -> int:
    """The length of the well-formed character at `at`, or 0."""
    if data[at] < 0x80:
        return 1
    length = len(encoded(decoded(data[at : at + 4])[0]))
    return length if length > 1 else 0


def next_character(data: bytes, at: int) -> int:
    return at + (character_length(data, at) or 1)


def skip_characters(data: bytes, at: int, end: int, count: int) -> int:
    return at + len(encoded(decoded(data[at : min(end, at + count * 4)])[:count]))


def character_start(data: bytes, at: int) -> int:
    for back in range(1, min(at, 3) + 1):
        if character_length(data, at - back) > back:
            return at - back
    return at
