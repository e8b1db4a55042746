"""`parsewright-cli check --explain`, alone and beside Bison's counterexamples."""

import json
import subprocess

from measure import Command, first_run, side_by_side
from table import Table, duration, memory, time_ratio
from workspace import CORPUS, Workspace, has_corpus

AWK = CORPUS / "yacc/awk.y"


def explain(workspace: Workspace, algorithm: str) -> Command:
    return [workspace.cli, "check", AWK, "--explain", "--algorithm", algorithm]


def explain_alone(workspace: Workspace) -> None:
    if not has_corpus():
        return
    table = Table(
        "`parsewright-cli check awk.y --explain`",
        *("algorithm", "time", "peak", "conflicts", "with examples", "ambiguities", "causes"),
    )
    for algorithm in ("lalr", "ielr", "lr1"):
        command = explain(workspace, algorithm)
        (ours,) = side_by_side(command)
        report = json.loads(subprocess.run([*command, "--json"], capture_output=True, check=True).stdout)
        conflicts = report["conflicts"]
        table.row(
            *(algorithm, duration(ours), memory(ours), len(conflicts)),
            *(sum(bool(conflict[key]) for conflict in conflicts) for key in ("examples", "ambiguous")),
            len(report["groups"]),
        )


def explain_beside_bison(workspace: Workspace) -> None:
    if not has_corpus():
        return
    table = Table("`check awk.y --explain` beside `bison -Wcounterexamples`", "check", "Bison", "speed-up")
    (ours,) = side_by_side(explain(workspace, "lalr"))
    bison = first_run(["bison", "-fsyntax-only", "-Wcounterexamples", AWK])
    table.row(duration(ours), duration(bison), time_ratio(bison, ours))
