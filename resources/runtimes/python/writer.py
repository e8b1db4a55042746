"""Text for output."""

from __future__ import annotations

STRAY_BYTES = range(0xDC80, 0xDD00)
JSON_ESCAPES = {
    **{code: f"\\u{code:04x}" for code in (*range(32), 127)},
    **{ord(a): "\\" + b for a, b in zip('"\\\n\r\t\b\f', '"\\nrtbf')},
    **dict.fromkeys(STRAY_BYTES, "\\ufffd"),
}


def quoted(text: str) -> str:
    """As a JSON string. A byte that is no part of a character becomes U+FFFD."""
    return '"' + text.translate(JSON_ESCAPES) + '"'


def worded(wording: str, *arguments: str) -> str:
    """Fills in %1 and %2."""
    first, *rest = wording.split("%")
    return first + "".join(arguments[int(part[0]) - 1] + part[1:] for part in rest)
