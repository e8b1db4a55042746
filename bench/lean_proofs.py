"""What it costs Lean to build exports with their proofs."""

import os
import resource
import shutil
from pathlib import Path

from measure import Command, seconds_of
from table import Table
from workspace import CORPUS, Workspace

GRAMMARS = ("lig/cedar/cedar.lig", "lig/c99/c99.lig", "yacc/hyrise.y")
# Lake builds the library again if either name changes.
SHARED_NAMES = ("--set", "package=Bench", "--set", "runtime_module=Parsewright")


def find_lake() -> str | None:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return shutil.which("lake") or shutil.which("lake", path=cache / "parsewright/lean/bin")


def cpu_seconds_of(command: Command) -> float:
    """User and system time, of all the processes that it starts too."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds_of(command)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def lean_proofs(workspace: Workspace) -> None:
    lake = find_lake()
    if lake is None or not CORPUS.is_dir():
        print(f"\nSkipped the Lean export: it needs Lean, and the corpus at {CORPUS}.")
        return
    package = workspace.scratch / "lean"
    build: Command = [lake, "--dir", package, "build"]
    table = Table(
        "CPU time of `lake build`, once, with `--actions none`", "modules", "parser", "proofs", "both"
    )

    def add_row(label: str, parser: list[str], proofs: str) -> None:
        times = [cpu_seconds_of([*build, *parser]), cpu_seconds_of([*build, proofs])]
        table.row(label, *(f"{seconds:.1f} s" for seconds in (*times, sum(times))))

    for grammar in GRAMMARS:
        export: Command = [workspace.cli, "export", CORPUS / grammar, "--target", "lean", "-o", package]
        seconds_of([*export, "--actions", "none", *SHARED_NAMES])
        if grammar == GRAMMARS[0]:
            runtime = [f"+Parsewright.{name}" for name in ("Driver", "Scanner", "Term")]
            add_row("the library, built once", runtime, "+Parsewright.Proofs")
        add_row(Path(grammar).name, ["Parser"], "Verified")
