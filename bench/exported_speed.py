"""The exported C and C++ parsers beside re2c with Bison, and the export of a large grammar beside Bison."""

import json
import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from statistics import geometric_mean

from json_documents import document
from measure import BenchmarkError, Command, output_of, side_by_side
from source_documents import CLike, Script, Sql, filled
from table import Table, duration, time_ratio
from workspace import CORPUS, Workspace, has_corpus

# Too long for a processor to learn its branches by heart.
SIZE = 2_000_000
CHECKED_SIZE = 6_000
DAMAGED_COPIES = 100


@dataclass(frozen=True)
class Case:
    label: str
    language: str
    text_of_size: Callable[[int], str]


def map_outlines(size: int) -> str:
    rng = random.Random(2)

    def feature() -> str:
        points = [[round(rng.uniform(-90, 90), 6) for _ in "xy"] for _ in range(rng.randint(4, 60))]
        return json.dumps({"type": "Polygon", "id": rng.randrange(10**6), "coordinates": [points]}) + ",\n"

    return "[" + filled(size, feature)[:-2] + "]"


def terse_c(size: int) -> str:
    text = filled(size, CLike(2).item).replace("    ", "\t").replace("\n", "\r\n")
    return re.sub(r"(?<=\w) (=|==|<|\+|\|\|) (?=\w)", r"\1", text).replace(", ", ",").replace("if (", "if(")


def sql_dump(size: int) -> str:
    writer = Sql(2)
    return filled(size, lambda: f"{writer.table()};\n{writer.insert(200)};\n").lower()


TUNED = (
    Case("JSON, indented", "json", lambda size: document("indented", size)),
    Case("JSON, minified", "json", lambda size: document("minified", size)),
    Case("C-like", "clike", lambda size: filled(size, CLike(1).item)),
    Case("SQL", "sql", lambda size: filled(size, Sql(1).statement)),
)
# The generator is never tuned on these.
HELD_OUT = (
    Case("JSON, coordinates", "json", map_outlines),
    Case("C-like, terse, tabs, CRLF", "clike", terse_c),
    Case("SQL, a dump in lower case", "sql", sql_dump),
    Case("A scripting language", "script", lambda size: filled(size, Script(2).definition)),
)


def check_agreement(workspace: Workspace, case: Case) -> None:
    """The exports must give the tree that `parse` gives, and the rival's verdict on damaged texts."""
    program = workspace.benchmark(f"{case.language}-exports")
    text = case.text_of_size(CHECKED_SIZE)
    sample = workspace.write("sample.txt", text)
    grammar = workspace.build / "bench/languages" / case.language / "language.pwg"
    if output_of([program, "terms", sample]) != output_of([workspace.cli, "parse", grammar, sample]) * 2:
        raise BenchmarkError(f"{case.label}: an export's tree differs from that of `parse`.")
    cuts = random.Random(1).sample(range(len(text)), DAMAGED_COPIES)
    copies = [workspace.write(f"damaged-{cut}.txt", text[:cut] + text[cut + 2 :]) for cut in cuts]
    verdicts = output_of([program, "verdicts", *copies]).split()
    if len(set(verdicts)) != 2 or any(len(set(verdict)) > 1 for verdict in verdicts):
        raise BenchmarkError(f"{case.label}: the verdicts on damaged texts are {sorted(set(verdicts))}.")


def compare_cases(workspace: Workspace, title: str, cases: tuple[Case, ...]) -> None:
    table = Table(
        f"{title}: MB/s of processor time beside re2c with Bison; trees as a share of recognising",
        *(
            "2 MB of",
            "rival",
            "C",
            "speed-up",
            "C++",
            "speed-up",
            "C tree",
            "C++ tree",
            "first tree",
            "stream",
        ),
    )
    speed_ups = []
    for case in cases:
        check_agreement(workspace, case)
        path = workspace.write("document.txt", case.text_of_size(SIZE))
        lines = output_of([workspace.benchmark(f"{case.language}-exports"), "times", path]).splitlines()
        speed = {name: path.stat().st_size / float(time) / 1e6 for name, time in map(str.split, lines)}
        speed_ups.append((speed["c"] / speed["rival"], speed["cpp"] / speed["rival"]))
        shares = (("c-tree", "c"), ("cpp-tree", "cpp"), ("first-tree", "c"), ("c-stream", "c"))
        table.row(
            case.label,
            round(speed["rival"]),
            *(round(speed["c"]), f"{speed_ups[-1][0]:.2f}x", round(speed["cpp"]), f"{speed_ups[-1][1]:.2f}x"),
            *(f"{speed[job] / speed[base]:.2f}" for job, base in shares),
        )
    c_mean, cpp_mean = (f"{geometric_mean(column):.2f}x" for column in zip(*speed_ups))
    table.row("geometric mean", "", "", c_mean, "", cpp_mean, "", "", "", "")


def export_beside_bison(workspace: Workspace) -> None:
    grammar = CORPUS / "yacc/postgres.y"
    if not has_corpus():
        return
    folder = workspace.scratch / "postgres"
    folder.mkdir(exist_ok=True)
    table = Table("postgres.y to C", "step", "ours", "Bison's", "speed-up", "runs")

    def compare(label: str, our_command: Command, bison_command: Command) -> None:
        ours, bison = side_by_side(our_command, bison_command)
        table.row(label, duration(ours), duration(bison), time_ratio(bison, ours), ours.runs)

    def compile_command(name: str) -> Command:
        return ["cc", "-O2", "-w", "-c", folder / name, "-o", folder / "parser.o"]

    compare(
        "generate",
        [workspace.cli, "export", grammar, "--target", "c", "--actions", "none", "-o", folder],
        ["bison", "-Wnone", "-o", folder / "bison.c", grammar],
    )
    compare("compile with -O2", compile_command("postgres.c"), compile_command("bison.c"))


def exports_beside_rivals(workspace: Workspace) -> None:
    compare_cases(workspace, "The exported parsers", TUNED)
    compare_cases(workspace, "On inputs and a grammar that are held out", HELD_OUT)
    export_beside_bison(workspace)
