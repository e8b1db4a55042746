"""The handlers that come with REx's parsers. Their names are REx's."""

from __future__ import annotations

from typing import Any, TextIO

from .xml_text import XML_DECLARATION, XML_TEXT_ESCAPES, xml_name


class RexTreeBuilder:
    """Collects what it is told, and tells another handler again."""

    def reset(self, inputString: str) -> None:
        self.events: list[tuple[Any, ...]] = [("reset", inputString)]

    def startNonterminal(self, name: str, begin: int) -> None:
        self.events.append(("startNonterminal", name, begin))

    def endNonterminal(self, name: str, end: int) -> None:
        self.events.append(("endNonterminal", name, end))

    def terminal(self, name: str, begin: int, end: int) -> None:
        self.events.append(("terminal", name, begin, end))

    def whitespace(self, begin: int, end: int) -> None:
        self.events.append(("whitespace", begin, end))

    def serialize(self, handler: Any) -> None:
        for method, *arguments in self.events:
            getattr(handler, method)(*arguments)


class RexXmlSerializer:
    def __init__(self, out: TextIO) -> None:
        self.out = out
        self.input = ""
        # A start tag waits for its end, which shows whether the element is empty.
        self.is_open = False

    def write(self, text: str, *, opens: bool = False) -> None:
        self.out.write(">" * self.is_open + text)
        self.is_open = opens

    def reset(self, inputString: str) -> None:
        self.input = inputString
        self.write(XML_DECLARATION)

    def startNonterminal(self, name: str, begin: int) -> None:
        self.write("<" + xml_name(name), opens=True)

    def endNonterminal(self, name: str, end: int) -> None:
        self.out.write("/>" if self.is_open else f"</{xml_name(name)}>")
        self.is_open = False

    def terminal(self, name: str, begin: int, end: int) -> None:
        tag = "TOKEN" if name[0] in "'\"" else name
        self.startNonterminal(tag, begin)
        self.whitespace(begin, end)
        self.endNonterminal(tag, end)

    def whitespace(self, begin: int, end: int) -> None:
        if begin < end:
            self.write(self.input[begin:end].translate(XML_TEXT_ESCAPES))
