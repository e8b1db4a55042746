"""`parsewright-cli parse` beside Flex with Bison."""

from pathlib import Path

from json_documents import INDENTS, document
from measure import Command, seconds_of, side_by_side
from table import Table, duration, memory, time_ratio
from workspace import ROOT, Workspace

GRAMMARS = sorted(
    path
    for folder in ("resources/examples", "bench/json")
    for path in (ROOT / folder).glob("json.*")
    if path.suffix != ".pwtest"
)
SIZES = {"5 KB": 5_000, "1 MB": 1_000_000, "10 MB": 10_000_000}


def document_file(workspace: Workspace, layout: str, size: str) -> Path:
    return workspace.write("document.json", document(layout, SIZES[size]))


def broken_file(workspace: Workspace) -> Path:
    return workspace.write("broken.json", document("indented", SIZES["5 KB"])[:-1] + ":]")


def parse_beside_flex_and_bison(workspace: Workspace) -> None:
    for grammar in GRAMMARS:
        parse_with_grammar(workspace, grammar)


def parse_with_grammar(workspace: Workspace, grammar: Path) -> None:
    def parse(path: Path) -> Command:
        return [workspace.cli, "parse", grammar, path, "--quiet"]

    seconds_of(parse(broken_file(workspace)), status=1)
    table = Table(
        f"`parse --quiet` with {grammar.name}, which first builds tables, beside compiled Flex with Bison",
        *("JSON", "parse", "Flex+Bison", "speed-up", "parse peak", "runs"),
    )
    growth = []
    for layout in INDENTS:
        by_size = {}
        for size in SIZES:
            path = document_file(workspace, layout, size)
            ours, peer = side_by_side(parse(path), [workspace.benchmark("json-flex-bison"), path])
            by_size[size] = ours
            table.row(
                f"{layout}, {size}",
                *(duration(ours), duration(peer), time_ratio(peer, ours), memory(ours), ours.runs),
            )
        growth.append(f"{time_ratio(by_size['10 MB'], by_size['1 MB'])} {layout}")
    print(f"\nFrom 1 MB to 10 MB the time grows {' and '.join(growth)}. Linear growth is at most 10x.")
