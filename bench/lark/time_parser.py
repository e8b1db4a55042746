"""Prints the processor seconds that a Lark grammar, or an exported module, takes to build a file's tree."""

import importlib
import runpy
import sys
import time
from pathlib import Path

parser, document = map(Path, sys.argv[1:])
if parser.suffix == ".lark":
    # These are Lark's quickest settings.
    lark = importlib.import_module("lark").Lark
    parse = lark(parser.read_text(), parser="lalr", lexer="basic", maybe_placeholders=False).parse
else:
    parse = runpy.run_path(str(parser))["parse"]
text = document.read_text(encoding="utf-8")
start = time.process_time()
tree = parse(text)
print(time.process_time() - start)
