"""How the command line refuses what is past a limit, and how each command grows below them."""

import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from measure import BenchmarkError
from table import Table
from workspace import Workspace

CAP_BYTES = 2 << 30
CAP_SECONDS = 30
# By name, with their texts.
Files = dict[str, str]


@dataclass(frozen=True)
class Ending:
    status: int
    seconds: float
    peak_bytes: int
    first_error: str

    def cells(self) -> tuple[str, str]:
        return f"{self.seconds:.2f} s", f"{self.peak_bytes / 1e6:.0f} MB"


def run_capped(workspace: Workspace, arguments: str, files: Files) -> Ending:
    for name, text in files.items():
        (workspace.scratch / name).write_text(text, encoding="utf-8")
    meter = ["/usr/bin/time", "--format=%U %S %M", "--output=usage"]
    caps = ["prlimit", f"--as={CAP_BYTES}", f"--cpu={CAP_SECONDS}"]
    with (workspace.scratch / "output").open("wb") as output:
        result = subprocess.run(
            [*meter, *caps, str(workspace.cli), *arguments.split()],
            cwd=workspace.scratch,
            stdout=output,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
    user, system, kibibytes = (workspace.scratch / "usage").read_text().split()[-3:]
    errors = [line.partition("error: ")[2] for line in result.stderr.splitlines() if "error: " in line]
    return Ending(result.returncode, float(user) + float(system), int(kibibytes) * 1024, (errors or [""])[0])


CALCULATOR = """%token NUM /[0-9]+/ NAME /[a-z]+/
%skip /[ \\n]+/
%left '+'
%left '*'
e : l=e '+' r=e -> Add(l, r) | l=e '*' r=e -> Mul(l, r) | '(' x=e ')' -> x | n=NUM -> Num(n) | NAME ;
"""
FOLDING = "pass constants up { Add(Num(a), Num(b)) -> Num(text(int(a) + int(b))); }\n"
AMBIGUOUS = "%algorithm glr\ne : e e | 'a' ;\n"


def exponential_grammar(size: int) -> str:
    """Its LR(0) automaton has a state for each subset of the tokens."""
    rules = ["s : " + " | ".join(f"a{i}" for i in range(size))]
    for i in range(size):
        rules.append(f"a{i} : 't{i};' 'end'" + "".join(f" | 't{j};' a{i}" for j in range(size) if j != i))
    return "".join(rule + " ;\n" for rule in rules)


def past_limits() -> Iterator[tuple[str, str, Files]]:
    check, parse = "check g.pwg", "parse g.pwg in --quiet"
    yield "File size", check, {"g.pwg": " " * (65 << 20)}
    yield "Nesting", check, {"g.pwg": "s : " + "(" * 10**6}
    yield "NFA states", check, {"g.pwg": "%token A /((a{999}){999}){999}/\ns : A ;"}
    yield "DFA states", check, {"g.pwg": "%token A /[ab]*a[ab]{40}/\ns : A ;"}
    yield "LR states", check, {"g.pwg": exponential_grammar(24)}
    yield "GLR work", parse, {"g.pwg": AMBIGUOUS, "in": "a" * 10**5}
    yield "Backtracking", parse, {"g.pwg": "%token A /(a+)+\\1b/\ns : A ;", "in": "a" * 1000}
    loop = {"g.pwg": CALCULATOR, "in": "1 + 2", "r.fold": "pass p up repeat { Add(a, b) -> Add(b, a); }"}
    yield "FOLD steps", "fold g.pwg r.fold in", loop
    yield "FOLD calls", "call r.fold f(1)", {"r.fold": "fn f(n: int): int = 1 + f(n + 1);"}
    yield "FOLD values", 'call r.fold f("a")', {"r.fold": "fn f(t: text): text = f(t ++ t);"}
    yield "Traced steps", "trace g.pwg in", {"g.pwg": CALCULATOR, "in": "1+" * 4 * 10**6 + "1"}


def refusals(workspace: Workspace) -> None:
    table = Table("Past a limit, under caps of 2 GiB and 30 s", "limit", "CPU", "peak", "message")
    for name, arguments, files in past_limits():
        ending = run_capped(workspace, arguments, files)
        table.row(name, *ending.cells(), ending.first_error[:100])
        if ending.status not in (1, 2):
            raise BenchmarkError(f"{name} ended with status {ending.status}.")


def statements(size: int) -> Files:
    """A grammar with three rules and a keyword for each kind of statement."""
    rules = ["%token N /[0-9]+/\n%skip / +/\nall : one* ;"]
    for i in range(size // 3):
        rules.append(f"one : s{i} ; s{i} : 'key{i}' l{i} ('=' N)? ';' ; l{i} : l{i} ',' N | N ;")
    return {"g.pwg": "\n".join(rules)}


def textbook(size: int) -> Files:
    rules = [f"E{i} -> E{i} op{i} E{i + 1} | E{i + 1}" for i in range(size)]
    return {"g.bnf": "\n".join([*rules, f"E{size} -> ( E0 ) | id"])}


def sums(size: int) -> Files:
    return {"g.pwg": CALCULATOR, "r.fold": FOLDING, "in": "(1 + 2) * x +\n" * (size // 14) + "3"}


def given(grammar: str, text: Callable[[int], str]) -> Callable[[int], Files]:
    return lambda size: {"g.pwg": grammar, "in": text(size)}


def tests(size: int) -> Files:
    cases = "".join(f'=== t{i}\n| {i}\n--- tree\n  Num("{i}")\n' for i in range(size))
    return {"g.pwg": CALCULATOR, "g.pwtest": "grammar: g.pwg\n" + cases}


def below_limits() -> Iterator[tuple[str, str, Callable[[int], Files], int]]:
    for command in ["check", "check --algorithm lr1", "classify", "examples", "compare g.pwg"]:
        yield "rules", f"{command} g.pwg", statements, 600
    for command in [
        "convert g.pwg --to yacc",
        "transform g.pwg --apply left-recursion",
        "report g.pwg -o r.html",
    ]:
        yield "rules", command, statements, 600
    for target in ["c", "cpp", "python", "java", "javascript", "lean"]:
        yield "rules", f"export g.pwg -o {target} --target {target}", statements, 600
    yield "levels", "classify g.bnf", textbook, 20
    for options in [
        "--quiet",
        "--format term",
        "--format json",
        "--format xml",
        "--format dot",
        "--algorithm glr",
    ]:
        yield "bytes", f"parse g.pwg in {options}", sums, 10**6
    yield "bytes", "fold g.pwg r.fold in", sums, 10**6
    yield "bytes", "trace g.pwg in", sums, 10**5
    yield "tests", "test g.pwtest", tests, 2000
    hard = {
        "deep": given(CALCULATOR, lambda size: "(" * size + "1" + ")" * size),
        "a and a*b": given("%token A /a/ B /a*b/\ns : (A | B)* ;", lambda size: "a" * size),
        "PEG": given(
            "%algorithm peg\ns : '(' s ')' 'a' | '(' s ')' | 'x' ;",
            lambda size: "(" * size + "x" + ")" * size,
        ),
    }
    for name, files in hard.items():
        yield name, "parse g.pwg in", files, 3 * 10**5


def growth(workspace: Workspace) -> None:
    table = Table("At ten times the size", "command", "size", "CPU", "peak", "CPU x10", "peak x10")
    for unit, arguments, files, size in below_limits():
        small, large = (run_capped(workspace, arguments, files(size * factor)) for factor in (1, 10))
        faults = [f"{ending.status}: {ending.first_error[:80]}" for ending in (small, large) if ending.status]
        table.row(" ".join([arguments, *faults]), f"{size:,} {unit}", *small.cells(), *large.cells())
