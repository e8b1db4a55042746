"""The exported Python parser beside Lark's LALR parser."""

import statistics
import sys
from pathlib import Path

from json_documents import INDENTS, document
from measure import output_of, seconds_of
from source_documents import CLike, filled
from table import Table
from workspace import ROOT, Workspace

SIZE = 1_000_000
RUNS = 5
TIMER = ROOT / "bench/lark/time_parser.py"


def parse_seconds(parser: Path, path: Path) -> float:
    return float(output_of([sys.executable, TIMER, parser, path]))


def python_beside_lark(workspace: Workspace) -> None:
    cases = [(f"JSON, {layout}", "resources/examples/json.pwg", document(layout, SIZE)) for layout in INDENTS]
    cases.append(("C-like", "bench/languages/clike.pwg", filled(SIZE, CLike(1).item)))
    table = Table(
        "Building the tree of 1 MB in Python, in processor time and without loading",
        *("input", "export", "Lark", "speed-up", "runs"),
    )
    for name, grammar, text in cases:
        stem = Path(grammar).stem
        seconds_of([workspace.cli, "export", ROOT / grammar, "--target", "python", "-o", workspace.scratch])
        module, rival = workspace.scratch / f"{stem}.py", TIMER.with_name(f"{stem}.lark")
        path = workspace.write("document.txt", text)
        rounds = [(parse_seconds(module, path), parse_seconds(rival, path)) for _ in range(RUNS)]
        ours, peer = (float(statistics.median(times)) for times in zip(*rounds))
        table.row(name, f"{ours:.2f} s", f"{peer:.2f} s", f"{peer / ours:.2f}x", RUNS)
