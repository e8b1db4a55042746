"""`parsewright-cli check` beside Bison."""

import re
from collections.abc import Iterator
from pathlib import Path

from measure import Command, side_by_side
from table import Table, duration, memory, time_ratio
from workspace import CORPUS, Workspace, has_corpus

BISON_NAMES = {"lalr": "lalr", "ielr": "ielr", "lr1": "canonical-lr"}
ALGORITHMS = {
    "awk.y": ("lalr", "ielr", "lr1"),
    "jq.y": ("lalr", "ielr"),
    "hyrise.y": ("lalr", "ielr", "lr1"),
    "postgres.y": ("lalr", "ielr"),
}
COPIES = 10


def multiplied(grammar: str, copies: int) -> str:
    """Renamed copies of a Yacc grammar's rules over the same tokens, each chosen by a token of its own."""
    declarations, rules = re.split(r"^%%", grammar, flags=re.MULTILINE)[:2]
    names = re.findall(r"^(\w+)\s*:", rules, flags=re.MULTILINE)
    known = set(names)

    def renamed(copy: int) -> str:
        return re.sub(r"\w+", lambda word: f"{word[0]}_{copy}" if word[0] in known else word[0], rules)

    return "\n".join(
        [
            re.sub(r"^%type\b[^%]*", "", declarations, flags=re.MULTILINE),
            "%token " + " ".join(f"COPY_{copy}" for copy in range(copies)),
            "%%",
            "copies: " + " | ".join(f"COPY_{copy} {names[0]}_{copy}" for copy in range(copies)) + ";",
            *map(renamed, range(copies)),
        ]
    )


def cases(workspace: Workspace) -> Iterator[tuple[Path, str]]:
    for name, algorithms in ALGORITHMS.items():
        for algorithm in algorithms:
            yield CORPUS / "yacc" / name, algorithm
    text = multiplied((CORPUS / "yacc/postgres.y").read_text(encoding="utf-8"), COPIES)
    large = workspace.write(f"postgres-x{COPIES}.y", text)
    for algorithm in ALGORITHMS["postgres.y"]:
        yield large, algorithm


def check_beside_bison(workspace: Workspace) -> None:
    if not has_corpus():
        return
    table = Table(
        "`parsewright-cli check` beside `bison -fsyntax-only`",
        *("grammar", "check", "Bison", "speed-up", "check peak", "Bison peak", "runs"),
    )

    def compare(label: str, our_arguments: Command, bison_arguments: Command) -> None:
        ours, bison = side_by_side([workspace.cli, *our_arguments], ["bison", *bison_arguments])
        times = (duration(ours), duration(bison), time_ratio(bison, ours))
        table.row(label, *times, memory(ours), memory(bison), ours.runs)

    compare("none: start-up alone", ["--version"], ["--version"])
    for grammar, algorithm in cases(workspace):
        compare(
            f"{grammar.name}, {algorithm}",
            ["check", grammar, "--algorithm", algorithm],
            ["-fsyntax-only", "-Wnone", f"-Flr.type={BISON_NAMES[algorithm]}", grammar],
        )


def rex_beside_bison(workspace: Workspace) -> None:
    if not has_corpus():
        return
    table = Table(
        "`check` of REx's largest grammars, beside a whole run of Bison on postgres.y as a yardstick",
        *("grammar", "check", "Bison", "speed-up", "check peak", "runs"),
    )
    output = workspace.write("postgres.c", "")
    yardstick: Command = ["bison", "-Wnone", "-o", output, CORPUS / "yacc/postgres.y"]
    for name, algorithm, lookahead in (("xquery-31", "ll", "3"), ("xquery-40", "lalr", "2")):
        grammar = CORPUS / "rex" / name / "grammar.ebnf"
        ours, bison = side_by_side(
            [workspace.cli, "check", grammar, "--algorithm", algorithm, "--lookahead", lookahead], yardstick
        )
        times = (duration(ours), duration(bison), time_ratio(bison, ours))
        table.row(f"{name}, {algorithm}({lookahead})", *times, memory(ours), ours.runs)
