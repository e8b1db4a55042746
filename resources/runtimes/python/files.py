"""Reads input files."""

from __future__ import annotations

import errno
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from typing import BinaryIO

from .landmarks import Source
from .tables import Tables


def read_source(tables: Tables, file: BinaryIO, name: str) -> Source:
    """A byte order mark tells UTF-16 from UTF-8."""
    data = bytearray()
    while block := file.read(1 << 20):
        data += block
        if len(data) > tables.input_limit:
            cause = f"it is larger than the limit of {tables.input_limit >> 20} MiB"
            raise OSError(errno.EFBIG, cause, name)
    if not data.startswith((BOM_UTF16_BE, BOM_UTF16_LE)):
        return Source(tables, bytes(data), name)
    try:
        return Source(tables, data.decode("utf-16"), name)
    except UnicodeError:
        raise OSError(errno.EILSEQ, "it is not valid UTF-16", name) from None
