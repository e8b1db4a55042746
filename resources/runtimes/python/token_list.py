"""Reads Hermes's JSON list of tokens."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from os.path import basename
from typing import Any

from .landmarks import Place, Source
from .print_failure import LONGEST_QUOTE, ParseError
from .utf8 import decoded, encoded
from .values import Token, make_token
from .writer import worded

LACKS_EITHER_MARK, LACKS_MARK, LACKS_STRING, LACKS_NUMBER, LACKS_TERMINAL = range(5)
OPEN_STRING, BAD_ESCAPE, BAD_BASE64, GOES_ON, UNKNOWN_TERMINAL = range(5, 10)
JSON_LETTERS = dict(zip('"\\/bfnrt', '"\\/\b\f\n\r\t'))


class ListReader:
    """Python's `json` gives no places, and the export of json.pwg would hide it."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.json = decoded(source.data)
        self.at = self.terminal_at = self.terminal_end = 0
        tables = source.tables
        self.terminals = dict(zip(tables.terminals, tables.terminal_tokens))

    def read(self) -> tuple[Source, list[Token]]:
        name = basename(self.source.file)
        kinds: list[int] = []
        tokens: list[tuple[bytes, Place]] = []
        counted = byte = 0
        for fields in self.entries():
            file = fields.get("resource", name)
            place = Place(file, fields.get("line", 0), fields.get("col", 0))
            if place.line == 0:
                byte += len(encoded(self.json[counted : self.terminal_at]))
                counted = self.terminal_at
                place = self.source.place(byte)._replace(file=name)
            kinds.append(self.kind_of(fields["terminal"]))
            tokens.append((fields.get("source_string", b""), place))
        source = self.source
        spans = zip(kinds, source.make_up(tokens))
        return source, [make_token(source, kind, *span, 0) for kind, span in spans]

    def kind_of(self, name: str) -> int:
        if name in self.terminals:
            return self.terminals[name]
        quote = name.partition("\n")[0][:LONGEST_QUOTE]
        quote += "\u2026" * (quote != name)
        begin, end = self.terminal_at, self.terminal_end
        raise self.fault(UNKNOWN_TERMINAL, begin, quote, end=end)

    def entries(self) -> Iterator[dict[str, Any]]:
        self.expect("[")
        is_first = True
        while not self.accept("]"):
            if not is_first:
                self.expect(",", "]")
            is_first = False
            yield self.entry()
        if self.skip_blanks() < len(self.json):
            raise self.fault(GOES_ON, self.at)

    def entry(self) -> dict[str, Any]:
        begin = self.skip_blanks()
        self.expect("{")
        fields: dict[str, Any] = {}
        while not fields or self.accept(","):
            key = self.string()
            self.expect(":")
            value_at = self.skip_blanks()
            fields[key] = self.value(key)
            if key == "terminal":
                self.terminal_at, self.terminal_end = value_at, self.at
        self.expect("}", ",")
        if "terminal" not in fields:
            raise self.fault(LACKS_TERMINAL, begin)
        return fields

    def value(self, key: str) -> object:
        begin = self.skip_blanks()
        if key in ("line", "col"):
            return self.number()
        if key not in ("terminal", "source_string", "resource"):
            return self.string() if self.json.startswith('"', begin) else self.number()
        text = self.string()
        if key != "source_string":
            return text
        # Python takes padding after a whole group.
        if len(text) % 4 == 0 and not text.endswith("==="):
            with suppress(ValueError):
                return b64decode(text, validate=True)
        raise self.fault(BAD_BASE64, begin)

    def string(self) -> str:
        begin = self.skip_blanks()
        if not self.accept('"'):
            raise self.fault(LACKS_STRING, begin)
        letters: list[str] = []
        while (letter := self.json[self.at : self.at + 1]) not in ("", "\n"):
            if letter == '"':
                self.at += 1
                return "".join(letters)
            if letter == "\\":
                letter = self.escaped()
            else:
                self.at += 1
            letters.append(letter)
        raise self.fault(OPEN_STRING, begin)

    def escaped(self) -> str:
        begin = self.at
        if letter := JSON_LETTERS.get(self.json[begin + 1 : begin + 2]):
            self.at += 2
            return letter
        # A surrogate needs its other half.
        for end in (begin + 6, begin + 12):
            units = self.json[begin:end].split("\\u")
            digits = "".join(units)
            if not units[0] and {*map(len, units[1:])} == {4} and digits.isalnum():
                with suppress(TypeError, ValueError):
                    self.at = end
                    return chr(ord(bytes.fromhex(digits).decode("utf-16-be")))
        raise self.fault(BAD_ESCAPE, begin)

    def number(self) -> int:
        begin = self.skip_blanks()
        while "0" <= self.json[self.at : self.at + 1] <= "9":
            self.at += 1
        digits = self.json[begin : self.at].lstrip("0") or "0"
        goes_on = self.json.startswith((".", "e", "E"), self.at)
        if goes_on or self.at == begin or len(digits) > 10 or int(digits) >= 2**31:
            raise self.fault(LACKS_NUMBER, begin)
        return int(digits)

    def skip_blanks(self) -> int:
        while self.json.startswith((" ", "\n", "\r", "\t"), self.at):
            self.at += 1
        return self.at

    def accept(self, mark: str) -> bool:
        is_there = self.json.startswith(mark, self.skip_blanks())
        self.at += is_there
        return is_there

    def expect(self, mark: str, other: str = "") -> None:
        if not self.accept(mark):
            marks = [f"'{one}'" for one in sorted(mark + other)]
            raise self.fault(
                LACKS_EITHER_MARK if other else LACKS_MARK, self.at, *marks
            )

    def fault(self, fault: int, at: int, *arguments: str, end: int = 0) -> ParseError:
        message = worded(self.source.tables.list_messages[fault], *arguments)
        begin, end = (len(encoded(self.json[:one])) for one in (at, max(at, end)))
        return ParseError(message, self.source, begin, end)
