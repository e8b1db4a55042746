"""Reads input files."""

from __future__ import annotations

import errno
from codecs import BOM_UTF8
from typing import BinaryIO

from .landmarks import Source
from .tables import Tables


def read_source(tables: Tables, file: BinaryIO, name: str) -> Source:
    data = bytearray()
    while block := file.read(1 << 20):
        data += block
        if len(data) > tables.input_limit:
            cause = f"it is larger than the limit of {tables.input_limit >> 20} MiB"
            raise OSError(errno.EFBIG, cause, name)
    return Source(tables, bytes(data).removeprefix(BOM_UTF8), name)
