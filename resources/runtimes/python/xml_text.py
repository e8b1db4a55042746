"""Names and text in XML. What XML cannot hold becomes U+FFFD."""

from __future__ import annotations

from .writer import STRAY_BYTES

XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>'
NOT_IN_XML = (*range(9), 11, 12, *range(14, 32), *STRAY_BYTES, 0xFFFE, 0xFFFF)
XML_ESCAPES = {**dict.fromkeys(NOT_IN_XML, "\ufffd"), 38: "&amp;", 60: "&lt;"}
XML_TEXT_ESCAPES = {**XML_ESCAPES, 62: "&gt;"}
XML_VALUE_ESCAPES = {**XML_ESCAPES, 34: "&quot;", 9: "&#9;", 10: "&#10;", 13: "&#13;"}


def xml_name(name: str) -> str:
    """Each character that a name cannot hold becomes `_`, as do arrows and signs."""

    def fits(at: int, letter: str) -> bool:
        if letter.isascii():
            return letter.isalpha() or (at > 0 and letter in "0123456789-.")
        return letter >= "\xc0" and not "\u2000" <= letter < "\u3000"

    return "".join(one if fits(at, one) else "_" for at, one in enumerate(name))
