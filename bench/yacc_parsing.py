"""The parser of `export --yacc` beside Bison's, with the same tokens and the same actions."""

import array
import itertools
import re
import resource
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from json_documents import document
from measure import BenchmarkError, output_of
from source_documents import CLike, Sql, filled
from table import Table
from workspace import CORPUS, ROOT, Workspace

# Too long for a processor to learn its branches by heart.
SIZE = 2_000_000
TURNS = 3
LEXEME = re.compile(
    r"""(?P<skip>\s+|//.*|--\ .*|(?s:/\*.*?\*/))|(?P<string>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"""
    r"|(?P<number>\d[\w.]*(?:(?<=[eE])[-+]\d+)?)|(?P<parameter>\$\d+)|(?P<name>\w+)"
    r"|[-+*/&|<>=!]=|<>|\|\||&&|<<|>>|\+\+|--|->|."
)
DECLARATIONS = """%union { unsigned n; void* pointer; }
%code {
extern unsigned checksum;
int yylex(void);
void yyerror(const char* message);
}
"""


@dataclass(frozen=True)
class Case:
    label: str
    grammar: Path
    text: Callable[[], str]
    # Pairs of a lexeme, or its group in angle brackets, and its token. A keyword is otherwise its own name.
    tokens: str


def sql_script() -> str:
    return filled(SIZE, Sql(1).statement)


LANGUAGES = ROOT / "bench/languages"
CASES = (
    Case(
        "JSON",
        LANGUAGES / "json.y",
        lambda: re.sub(r"(?<=[:,\[])-", "", document("minified", SIZE)),
        "<string> STRING <number> NUMBER null NIL",
    ),
    Case(
        "C-like",
        LANGUAGES / "clike.y",
        lambda: filled(SIZE, CLike(1).item),
        "<string> STRING <number> INTEGER <name> NAME || OR && AND == EQUAL != UNEQUAL <= AT_MOST >= AT_LEAST"
        " << LEFT >> RIGHT ++ INCREMENT -- DECREMENT -> ARROW left NAME right NAME real NAME"
        + "".join(f" {sign}= COMPOUND_ASSIGN" for sign in "-+*/&|"),
    ),
    Case(
        "SQL",
        LANGUAGES / "sql.y",
        sql_script,
        "<string> STRING <number> NUMBER <name> NAME <parameter> PARAMETER NULL NIL || CONCATENATE"
        + "".join(f" {sign} COMPARISON" for sign in ("<>", "<", ">", "<=", ">=")),
    ),
    Case(
        "PostgreSQL",
        CORPUS / "yacc/postgres.y",
        sql_script,
        "<string> SCONST <number> ICONST <name> IDENT <parameter> PARAM || Op"
        " <> NOT_EQUALS <= LESS_EQUALS >= GREATER_EQUALS",
    ),
)


def with_actions(grammar: str) -> str:
    """Fills each empty action. A grammar with none gets one wherever there is not just one symbol."""
    numbers = itertools.count()

    def action() -> str:
        return f" {{ $<n>$ = checksum = checksum * 31 + {next(numbers)}; }} "

    def alternative(match: re.Match[str]) -> str:
        is_chain = len(match[2].split()) == 1 and "%empty" not in match[2]
        return match[0] if is_chain else match[0] + action()

    declarations, rules = grammar.split("\n%%\n")[:2]
    declarations = re.sub(r"(?m)^%(define api.pure|pure-parser|param|name-prefix|union).*", "", declarations)
    if "{}" in rules:
        rules = re.sub(r"\{\}", lambda _: action(), rules)
    else:
        rules = re.sub(r"([:|])((?:'.'|[^|;'])*)", alternative, rules)
    return f"{DECLARATIONS}{declarations}\n%%\n{rules}"


def tokens_of(case: Case, header: str) -> bytes:
    codes = {name: int(code) for name, code in re.findall(r"(\w+) = (\d+)", header)}
    words = case.tokens.split()
    named = {lexeme: codes[token] for lexeme, token in zip(words[::2], words[1::2])}
    is_sql = case.text is sql_script

    def code_of(match: re.Match[str]) -> int:
        lexeme = match[0]
        if lexeme in named:
            return named[lexeme]
        keyword = lexeme if is_sql else lexeme.upper() if lexeme.islower() else ""
        if match.lastgroup == "name" and (code := codes.get(keyword) or codes.get(keyword + "_P")):
            return code
        return named[f"<{match.lastgroup}>"] if match.lastgroup else ord(lexeme)

    matches = LEXEME.finditer(case.text())
    return array.array("i", (code_of(match) for match in matches if match.lastgroup != "skip")).tobytes()


def build(folder: Path) -> float:
    """Returns the compiler's processor time."""
    start = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    sources = [folder / "parser.c", ROOT / "bench/token_replay.c"]
    output_of(["gcc", "-O2", f"-I{folder}", *sources, "-o", folder / "replay"])
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - start


def best_seconds(folders: list[Path], tokens: bytes) -> list[float]:
    seconds: dict[Path, list[float]] = {folder: [] for folder in folders}
    checksums = set()
    for folder in folders * TURNS:
        result = subprocess.run(folder / "replay", input=tokens, capture_output=True)
        if result.returncode != 0:
            raise BenchmarkError(f"{folder / 'replay'} failed.\n{result.stderr.decode()}")
        checksum, time = result.stdout.split()
        checksums.add(checksum)
        seconds[folder].append(float(time))
    if len(checksums) > 1:
        raise BenchmarkError("The two parsers ran different actions.")
    return [min(times) for times in seconds.values()]


def yacc_beside_bison(workspace: Workspace) -> None:
    table = Table(
        "A parser in place of Bison's: processor time for a token, the best of 45 rounds, and to compile",
        *("Grammar", "States", "Bison", "Parsewright", "Speed-up", "gcc, Bison's", "gcc, ours"),
    )
    for case in (case for case in CASES if case.grammar.exists()):
        grammar = workspace.write("parser.y", with_actions(case.grammar.read_text(encoding="utf-8")))
        bisons, ours = folders = [workspace.scratch / case.label / name for name in ("bison", "ours")]
        bisons.mkdir(parents=True)
        output_of(["bison", "-Wnone", "-d", "-o", bisons / "parser.c", grammar])
        options = "--target c --yacc --set output=parser.c".split()
        output_of([workspace.cli, "export", grammar, *options, "-o", ours])
        compiling = [f"{build(folder):.1f} s" for folder in folders]
        tokens = tokens_of(case, (bisons / "parser.h").read_text())
        count = len(tokens) // array.array("i").itemsize
        theirs, own = (seconds * 1e9 / count for seconds in best_seconds(folders, tokens))
        states = re.findall(r"#define YYNSTATES +(\d+)", (ours / "parser.c").read_text())[0]
        table.row(case.label, states, f"{theirs:.1f} ns", f"{own:.1f} ns", f"{theirs / own:.2f}x", *compiling)
