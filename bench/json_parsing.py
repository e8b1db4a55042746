"""The exported JSON parser and `parsewright-cli parse`, beside Flex with Bison."""

from pathlib import Path

from json_documents import INDENTS, document
from measure import Command, seconds_of, side_by_side
from table import Table, duration, memory, time_ratio
from workspace import ROOT, Workspace

GRAMMARS = sorted([*ROOT.glob("resources/examples/json.*"), *ROOT.glob("bench/json/json.*")])
SIZES = {"5 KB": 5_000, "1 MB": 1_000_000, "10 MB": 10_000_000}
# A small document is parsed many times in one process, or the process's start would be all that is measured.
BYTES_PER_PROCESS = 10_000_000
CONTENDERS = ("json-flex-bison", "json-recognize", "json-parse")


def document_file(workspace: Workspace, layout: str, size: str) -> Path:
    return workspace.write("document.json", document(layout, SIZES[size]))


def broken_file(workspace: Workspace) -> Path:
    return workspace.write("broken.json", document("indented", SIZES["5 KB"])[:-1] + ":]")


def exported_beside_flex_and_bison(workspace: Workspace) -> None:
    programs = [workspace.benchmark(name) for name in CONTENDERS]
    for program in programs:
        seconds_of([program, broken_file(workspace), "1"], status=1)
    table = Table(
        "The exported C++ parser beside Flex with Bison, which only recognise",
        *("JSON", "recognize", "Flex+Bison", "speed-up", "with tree", "tree peak", "runs"),
    )
    for layout in INDENTS:
        for size in ("5 KB", "10 MB"):
            path = document_file(workspace, layout, size)
            repeats = max(1, round(BYTES_PER_PROCESS / path.stat().st_size))
            commands: list[Command] = [[program, path, str(repeats)] for program in programs]
            peer, ours, tree = side_by_side(*commands)
            table.row(
                f"{layout}, {size}" + (f" x {repeats}" if repeats > 1 else ""),
                *(duration(ours), duration(peer), time_ratio(peer, ours)),
                *(duration(tree), memory(tree), ours.runs),
            )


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
            ours, peer = side_by_side(parse(path), [workspace.benchmark("json-flex-bison"), path, "1"])
            by_size[size] = ours
            table.row(
                f"{layout}, {size}",
                *(duration(ours), duration(peer), time_ratio(peer, ours), memory(ours), ours.runs),
            )
        growth.append(f"{time_ratio(by_size['10 MB'], by_size['1 MB'])} {layout}")
    print(f"\nFrom 1 MB to 10 MB the time grows {' and '.join(growth)}. Linear growth is at most 10x.")
