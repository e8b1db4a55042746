"""`parsewright-cli report` on the corpus's Yacc grammars."""

from measure import side_by_side
from table import Table, duration, memory
from workspace import CORPUS, Workspace, has_corpus


def report_alone(workspace: Workspace) -> None:
    if not has_corpus():
        return
    table = Table("`parsewright-cli report`", "grammar", "time", "peak", "page")
    page = workspace.scratch / "report.html"
    for grammar in sorted((CORPUS / "yacc").glob("*.y")):
        (ours,) = side_by_side([workspace.cli, "report", grammar, "-o", page])
        table.row(grammar.name, duration(ours), memory(ours), f"{page.stat().st_size / 1e6:.1f} MB")
