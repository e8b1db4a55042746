"""The exported Java and JavaScript parsers beside ANTLR 4, Peggy and Jison."""

import statistics
from collections.abc import Callable
from pathlib import Path

from json_documents import INDENTS, document
from measure import Command, output_of, seconds_of
from source_documents import CLike, filled
from table import Table
from workspace import ROOT, Workspace

SIZE = 4_000_000
ROUNDS = 12
PROCESSES = 3
GRAMMARS = {"json": "resources/examples/json.pwg", "clike": "bench/languages/clike.pwg"}
ANTLR_RUNTIME = "/usr/share/java/antlr4-runtime.jar"


def export_all(workspace: Workspace, target: str) -> None:
    for grammar in GRAMMARS.values():
        seconds_of([workspace.cli, "export", ROOT / grammar, "--target", target, "-o", workspace.scratch])


def first_and_warm(timer: Command, path: Path) -> tuple[float, float]:
    """The seconds of one process's first parse, and the median of the later half of its parses."""
    times = [float(line) for line in output_of([*timer, path, str(ROUNDS)]).split()]
    return times[0], statistics.median(times[ROUNDS // 2 :])


def compare(
    workspace: Workspace, language: str, rivals: list[str], timer_of: Callable[[str, str], Command]
) -> None:
    cases = [(f"JSON, {layout}", "json", document(layout, SIZE)) for layout in INDENTS]
    cases.append(("C-like", "clike", filled(SIZE, CLike(1).item)))
    table = Table(
        f"From a string of 4 MB to its tree in {language}, timed inside the process",
        *("input", "export", *rivals, "speed-up"),
    )
    for name, stem, text in cases:
        path = workspace.write("document.txt", text)
        timers = [timer_of(parser, stem) for parser in ("export", *rivals)]
        turns = [[first_and_warm(timer, path) for timer in timers] for _ in range(PROCESSES)]
        for column, state in enumerate(("first", "warm")):
            times = [statistics.median(run[column] for run in runs) for runs in zip(*turns)]
            cells = (f"{seconds * 1000:.0f} ms" for seconds in times)
            table.row(f"{name}, {state}", *cells, f"{min(times[1:]) / times[0]:.2f}x")


def java_beside_antlr(workspace: Workspace) -> None:
    sources = ROOT / "bench/java"
    scratch = workspace.scratch
    export_all(workspace, "java")
    seconds_of(["antlr4", "-no-listener", "-o", scratch, *sorted(sources.glob("*.g4"))])
    classes = ["-cp", f"{scratch}:{ANTLR_RUNTIME}"]
    seconds_of(["javac", *classes, "-d", scratch, sources / "TimeParser.java", *scratch.glob("*.java")])
    compare(
        workspace,
        "Java",
        ["ANTLR"],
        lambda parser, stem: ["java", *classes, "TimeParser", f"{parser} {stem}"],
    )


def javascript_beside_peggy_and_jison(workspace: Workspace) -> None:
    sources = ROOT / "bench/javascript"
    endings = {"export": ".mjs", "Peggy": ".peggy.cjs", "Jison": ".jison.cjs"}
    export_all(workspace, "javascript")
    for stem in GRAMMARS:
        for tool in ("peggy", "jison"):
            seconds_of([tool, sources / f"{stem}.{tool}", "-o", workspace.scratch / f"{stem}.{tool}.cjs"])
    compare(
        workspace,
        "JavaScript",
        ["Peggy", "Jison"],
        lambda parser, stem: [
            "node",
            sources / "time_parser.mjs",
            workspace.scratch / (stem + endings[parser]),
        ],
    )
