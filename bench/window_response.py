"""How long the workbench keeps its user waiting."""

import subprocess

from measure import BenchmarkError
from workspace import CORPUS, ROOT, Workspace


def window_latency(workspace: Workspace) -> None:
    program = workspace.benchmark("window-latency")
    grammar = CORPUS / "yacc/postgres.y"
    if not grammar.is_file():
        grammar = ROOT / "resources/examples/calc.pwg"
    print(f"\nThe workbench, with {grammar.name}\n", flush=True)
    if status := subprocess.run([program, grammar]).returncode:
        raise BenchmarkError(f"{program} ended with status {status}.")
