"""A constant-folding pass over a million nodes, beside their parse and beside Lark's Transformer."""

import random
import statistics
import time
from collections.abc import Callable
from typing import Any

import lark

from measure import BenchmarkError, Command, output_of, side_by_side
from table import Table, duration, memory
from workspace import ROOT, Workspace

EXAMPLES = ROOT / "resources/examples"
OPERANDS = 333_334

RULES = """pass constants up {
  Add(Num(a), Num(b)) -> Num(int(a) + int(b));
  Sub(Num(a), Num(b)) -> Num(int(a) - int(b));
  Mul(Num(a), Num(b)) -> Num(int(a) * int(b));
}
"""

LARK_GRAMMAR = r"""
?sum: product | sum "+" product -> add | sum "-" product -> sub
?product: atom | product "*" atom -> mul
?atom: NUM -> num | "(" sum ")" | NAME "(" ")" -> call
NUM: /[0-9]+/
NAME: /[a-z]+/
%ignore " "
"""


def row_of_sums(dice: random.Random) -> str:
    """As deep as it is long, and every operator folds."""
    return "0" + "".join(f" {dice.choice('+-')} {dice.randrange(1000)}" for _ in range(OPERANDS))


def bushy(dice: random.Random, unknown: float) -> str:
    def operand() -> str:
        return "x()" if dice.random() < unknown else str(dice.randrange(100))

    parts = [f"{operand()} * {operand()}" for _ in range(OPERANDS // 2)]
    while len(parts) > 1:
        pairs = (parts[at : at + 2] for at in range(0, len(parts), 2))
        parts = ["(" + dice.choice((" + ", " - ")).join(pair) + ")" for pair in pairs]
    return parts[0]


def lark_seconds(text: str) -> tuple[float, int]:
    """Of the transformer alone; and its firings. It is the non-recursive one, as the row is too deep."""
    firings = 0

    def folder(key: str, operate: Callable[[int, int], int]) -> Callable[[Any, list[Any]], Any]:
        def fold(_: Any, children: list[Any]) -> Any:
            nonlocal firings
            left, right = children
            if left.data != "num" or right.data != "num":
                return lark.Tree(key, children)
            firings += 1
            return lark.Tree("num", [str(operate(int(left.children[0]), int(right.children[0])))])

        return fold

    class Constants(lark.visitors.Transformer_NonRecursive):
        add = folder("add", int.__add__)
        sub = folder("sub", int.__sub__)
        mul = folder("mul", int.__mul__)

    tree = lark.Lark(LARK_GRAMMAR, start="sum", parser="lalr").parse(text)
    start = time.perf_counter()
    Constants(visit_tokens=False).transform(tree)
    return time.perf_counter() - start, firings


def fold_beside_lark(workspace: Workspace) -> None:
    table = Table(
        "Folding constants, timed inside each process",
        *("tree", "nodes", "firings", "parse", "pass", "pass / parse", "Lark", "speed-up"),
    )
    rules = workspace.write("constants.fold", RULES)
    dice = random.Random(1)
    for name, text in (
        ("a row", row_of_sums(dice)),
        ("bushy", bushy(dice, 0)),
        ("bushy, with calls", bushy(dice, 0.1)),
    ):
        command = [
            workspace.benchmark("fold-timing"),
            EXAMPLES / "calc.pwg",
            rules,
            workspace.write("sum.txt", text),
        ]
        runs = [output_of(command).split() for _ in range(9)]
        nodes, parse, fold, firings = (statistics.median(map(float, column)) for column in zip(*runs))
        peer, lark_firings = lark_seconds(text)
        if lark_firings != firings:
            raise BenchmarkError(f"On {name}, Lark folded {lark_firings} operators, not {firings:.0f}.")
        table.row(
            *(name, f"{nodes:,.0f}", f"{firings:,.0f}", f"{parse * 1000:.1f} ms", f"{fold * 1000:.1f} ms"),
            *(f"{fold / parse:.2f}", f"{peer * 1000:.0f} ms", f"{peer / fold:.0f}x"),
        )

    table = Table("Whole processes", "command", "time", "peak")
    statements = workspace.write(
        "long.txt", "".join("{" + (EXAMPLES / "tiny.txt").read_text() + "}" for _ in range(10_000))
    )
    jobs: list[tuple[str, Command]] = [
        (
            "fold: Tiny, one program",
            ["fold", *(EXAMPLES / f"tiny.{ending}" for ending in ("pwg", "fold", "txt"))],
        ),
        ("fold: Tiny, 1.8 MB", ["fold", EXAMPLES / "tiny.pwg", EXAMPLES / "tiny.fold", statements]),
        ("call: Words, ten million", ["call", EXAMPLES / "words.fold", "sumAcc(0, range(10000000))"]),
    ]
    for name, arguments in jobs:
        (run,) = side_by_side([workspace.cli, *arguments])
        table.row(name, duration(run), memory(run))
