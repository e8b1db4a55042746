"""What a tree is made of."""

from __future__ import annotations

from collections.abc import Sequence

from .landmarks import Place, Source


class Spanned:
    """A stretch of the input. `begin` and `end` index what the parser was given."""

    __slots__ = ("source", "byte_begin", "byte_end")
    source: Source
    byte_begin: int
    byte_end: int

    @property
    def begin(self) -> int:
        return self.source.offset(self.byte_begin)

    @property
    def end(self) -> int:
        return self.source.offset(self.byte_end)

    @property
    def text(self) -> str:
        return self.source.text(self.byte_begin, self.byte_end)

    @property
    def place(self) -> Place:
        """The file, line and column of its beginning."""
        return self.source.place(self.byte_begin)


class Token(Spanned):
    """A leaf. `kind` is one of `TokenKind`."""

    __slots__ = ("kind", "after")
    kind: int
    # The cursor of the next: an offset, or an index if the tokens are listed.
    after: int

    @property
    def name(self) -> str:
        return self.source.tables.names[self.kind]

    def __repr__(self) -> str:
        return f"<{self.name} {self.text!r}>"


class Node(Spanned):
    """`node[0]` is its first child, and `node["left"]` the child with that label."""

    __slots__ = ("name", "children", "labels")
    __match_args__ = ("name", "children")
    name: str
    children: tuple[Value, ...]
    # Beside each child, its label or "". It is empty if no child has one.
    labels: Sequence[str]

    def __getitem__(self, key: int | str) -> Value:
        if isinstance(key, int):
            return self.children[key]
        if key not in self.labels:
            raise KeyError(key)
        return self.children[self.labels.index(key)]

    def __repr__(self) -> str:
        return f"<{self.name} {self.begin}..{self.end}>"


class Items(list["Value"]):
    """A list in a tree. Its `labels` are as a node's."""

    __slots__ = ("byte_begin", "byte_end", "labels")
    byte_begin: int
    byte_end: int
    labels: Sequence[str]


# A `str` is a constant that the grammar gives, and None a part that is absent.
Value = Token | Node | Items | str | None


def make_token(source: Source, kind: int, begin: int, end: int, after: int) -> Token:
    token = Token()
    token.source = source
    token.kind = kind
    token.byte_begin = begin
    token.byte_end = end
    token.after = after
    return token


def as_kind(token: Token, kind: int) -> Token:
    return make_token(token.source, kind, token.byte_begin, token.byte_end, token.after)
