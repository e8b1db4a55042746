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
    # Qt's offscreen platform fills standard error with notices, which matter only after a failure.
    result = subprocess.run([program, grammar], stderr=subprocess.PIPE, errors="replace")
    if result.returncode:
        raise BenchmarkError(f"{program} ended with status {result.returncode}.\n{result.stderr}")
