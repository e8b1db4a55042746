"""Seeded programs in the languages of bench/languages, with the mix of constructs that people write."""

import random
from collections.abc import Callable
from itertools import accumulate

STEMS = (
    "count index size name value node item user order state buffer result length data next key type line "
    "total price status id text file path offset entry table list flags error time date left right parent "
    "customer product account created updated amount token source target width height input output limit"
).split()
PROSE = (
    "the a of to is in not this that must be when each first last one only cannot read write empty".split()
)

Maker = Callable[[], str]


class Writer:
    """What the languages share. Names are drawn by Zipf's law."""

    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)
        self.names = [self.new_name() for _ in range(600)]
        self.name_weights = list(accumulate(1 / (rank + 4) for rank in range(len(self.names))))

    def new_name(self) -> str:
        stems = self.rng.choices(STEMS, k=self.rng.choice((1, 1, 2, 2, 2, 3)))
        name = "_".join(stems)
        is_reserved = name in ("index", "order", "key", "table", "left", "limit", "offset")
        return name[0] if is_reserved or self.rng.random() < 0.1 else name

    def name(self) -> str:
        return self.rng.choices(self.names, cum_weights=self.name_weights)[0]

    def number(self) -> str:
        return str(self.rng.randrange(self.rng.choice((2, 2, 10, 100, 5000))))

    def prose(self, most: int) -> str:
        return " ".join(self.rng.choices(PROSE + STEMS, k=self.rng.randint(1, most)))

    def one_of(self, words: str) -> str:
        return self.rng.choice(words.split())

    def pick(self, *choices: tuple[float, Maker]) -> str:
        return self.rng.choices(choices, [weight for weight, _ in choices])[0][1]()

    def maybe(self, chance: float, make: Maker) -> str:
        return make() if self.rng.random() < chance else ""

    def several(self, fewest: int, most: int, make: Maker, separator: str = ", ") -> str:
        return separator.join(make() for _ in range(self.rng.randint(fewest, most)))


def filled(size: int, make: Maker) -> str:
    """Whole pieces that just reach this many characters."""
    pieces = []
    while size > 0:
        pieces.append(make())
        size -= len(pieces[-1])
    return "".join(pieces)


def indented(lines: str) -> str:
    return "".join("    " + line for line in lines.splitlines(keepends=True))


class CLike(Writer):
    def place(self) -> str:
        return self.name() + self.pick(
            (12, str),
            (4, lambda: "->" + self.name()),
            (2, lambda: "." + self.name()),
            (2, lambda: f"[{self.name()}]"),
        )

    def call(self) -> str:
        return f"{self.name()}({self.several(0, 3, self.value)})"

    def value(self) -> str:
        return self.pick(
            (50, self.place),
            (16, self.number),
            (9, self.call),
            (10, lambda: f"{self.value()} {self.one_of('+ + + - - * * / % & | << >>')} {self.value()}"),
            (5, lambda: f'"{self.prose(6)}' + self.maybe(0.3, lambda: "\\n") + '"'),
            (4, lambda: self.one_of("& & * -") + self.place()),
            (2, lambda: f"({self.value()} + {self.value()})"),
            (2, lambda: self.one_of("0.5 1.0e-6 0xFF 0x7fffu 'a' '\\0' sizeof(int)")),
            (1, lambda: f"{self.place()} ? {self.value()} : {self.value()}"),
        )

    def condition(self) -> str:
        return self.pick(
            (6, lambda: f"{self.place()} {self.one_of('== == != < > <= >=')} {self.value()}"),
            (2, lambda: self.maybe(0.6, lambda: "!") + self.place()),
            (1, self.call),
            (2, lambda: f"{self.condition()} {self.one_of('&& ||')} {self.condition()}"),
        )

    def variable(self) -> str:
        return (
            self.pick(
                (5, lambda: self.one_of("int int int long double float") + " "),
                (2, lambda: "const char *"),
                (1, lambda: "unsigned int "),
                (3, lambda: f"struct {self.name()} *"),
            )
            + self.name()
        )

    def block(self, depth: int) -> str:
        body = self.several(1, 10 if depth == 0 else 3, lambda: self.statement(depth + 1) + "\n", "")
        return "{\n" + indented(body) + "}"

    def statement(self, depth: int) -> str:
        def block() -> str:
            return self.block(depth)

        def case() -> str:
            return f"case {self.number()}:\n    {self.call()};\n    break;\n"

        nesting = 1 / depth**2
        return self.pick(
            (25, lambda: f"{self.place()} {self.one_of('= = = = = = += -= |=')} {self.value()};"),
            (18, lambda: self.call() + ";"),
            (14, lambda: self.variable() + self.maybe(0.7, lambda: " = " + self.value()) + ";"),
            (8, lambda: f"return {self.value()};"),
            (3, lambda: self.one_of("break; continue; i++; --n;")),
            (4, lambda: "// " + self.prose(10)),
            (2, lambda: f"/* {self.prose(10)} */"),
            (20 * nesting, lambda: f"if ({self.condition()}) {block()}"),
            (6 * nesting, lambda: f"if ({self.condition()}) {block()} else {block()}"),
            (6 * nesting, lambda: f"for (int i = 0; i < {self.place()}; i++) {block()}"),
            (3 * nesting, lambda: f"while ({self.condition()}) {block()}"),
            (nesting, lambda: f"switch ({self.place()}) {{\n{self.several(2, 6, case, '')}}}"),
        )

    def item(self) -> str:
        def field() -> str:
            return f"    {self.variable()};\n"

        comment = self.maybe(
            0.4, lambda: "/* " + self.several(1, 3, lambda: self.prose(12), "\n * ") + " */\n"
        )
        return comment + self.pick(
            (8, lambda: f"static {self.variable()}({self.several(0, 4, self.variable)}) {self.block(0)}\n\n"),
            (1, lambda: f"struct {self.name()} {{\n{self.several(2, 8, field, '')}}};\n\n"),
            (1, lambda: f"static {self.variable()} = {self.number()};\n\n"),
        )


class Sql(Writer):
    def column(self) -> str:
        return self.maybe(0.4, lambda: self.one_of("a b c o p t u") + ".") + self.name()

    def literal(self) -> str:
        return self.pick(
            (8, self.number),
            (7, lambda: f"'{self.prose(4)}'"),
            (2, lambda: f"{self.rng.uniform(0, 1000):.2f}"),
            (2, lambda: f"'20{self.rng.randint(10, 29)}-0{self.rng.randint(1, 9)}-15'"),
            (2, lambda: self.one_of("NULL TRUE FALSE")),
        )

    def value(self) -> str:
        return self.pick(
            (30, self.column),
            (5, lambda: f"{self.one_of('sum max min avg lower')}({self.value()})"),
            (2, lambda: "count(*)"),
            (1, lambda: f"coalesce({self.column()}, {self.literal()})"),
            (3, lambda: f"{self.column()} {self.one_of('+ - * / ||')} {self.value()}"),
            (1, lambda: f"CASE WHEN {self.test()} THEN {self.literal()} ELSE {self.literal()} END"),
        )

    def test(self) -> str:
        return self.pick(
            (20, lambda: f"{self.column()} {self.one_of('= = = = <> < > <= >=')} {self.literal()}"),
            (6, lambda: f"{self.column()} = ${self.rng.randint(1, 5)}"),
            (4, lambda: f"{self.column()} IS {self.maybe(0.5, lambda: 'NOT ')}NULL"),
            (3, lambda: f"{self.column()} IN ({self.several(2, 6, self.number)})"),
            (2, lambda: f"{self.column()} LIKE '%{self.prose(1)}%'"),
            (2, lambda: f"{self.column()} BETWEEN {self.number()} AND {self.number()}"),
            (2, lambda: f"({self.test()} OR {self.test()})"),
            (1, lambda: f"EXISTS (\n{indented(self.query())}\n)"),
        )

    def where(self) -> str:
        return "\nWHERE " + self.several(1, 3, self.test, "\n  AND ")

    def query(self) -> str:
        def source() -> str:
            return self.name() + self.maybe(0.6, lambda: " " + self.one_of("a b c o p t u"))

        def join() -> str:
            return f"\n{self.maybe(0.3, lambda: 'LEFT ')}JOIN {source()} ON {self.column()} = {self.column()}"

        results = self.several(1, 7, lambda: self.value() + self.maybe(0.2, lambda: " AS " + self.name()))
        return (
            f"SELECT {self.maybe(0.05, lambda: 'DISTINCT ')}{results}\nFROM {source()}"
            + self.maybe(0.5, lambda: self.several(1, 3, join, ""))
            + self.maybe(0.85, self.where)
            + self.maybe(0.2, lambda: "\nGROUP BY " + self.several(1, 3, self.column))
            + self.maybe(0.35, lambda: "\nORDER BY " + self.column() + self.maybe(0.5, lambda: " DESC"))
            + self.maybe(0.2, lambda: "\nLIMIT " + self.number())
        )

    def insert(self, most_rows: int = 4) -> str:
        width = self.rng.randint(2, 8)
        rows = self.several(1, most_rows, lambda: f"({self.several(width, width, self.literal)})", ",\n    ")
        return f"INSERT INTO {self.name()} ({self.several(width, width, self.name)}) VALUES\n    {rows}"

    def table(self) -> str:
        def column() -> str:
            kind = self.one_of("integer integer text varchar(255) numeric(10,2) timestamp boolean")
            rest = self.rng.choice(("", "", " NOT NULL", " NOT NULL DEFAULT 0", " PRIMARY KEY", " UNIQUE"))
            return f"    {self.name()} {kind}{rest}"

        return f"CREATE TABLE {self.name()} (\n" + self.several(3, 10, column, ",\n") + "\n)"

    def statement(self) -> str:
        def setting() -> str:
            return f"{self.name()} = {self.literal()}"

        text = self.pick(
            (55, self.query),
            (20, self.insert),
            (12, lambda: f"UPDATE {self.name()}\nSET {self.several(1, 4, setting)}{self.where()}"),
            (5, lambda: f"DELETE FROM {self.name()}{self.where()}"),
            (5, self.table),
            (3, lambda: f"CREATE INDEX {self.name()} ON {self.name()} ({self.several(1, 2, self.name)})"),
        )
        return self.maybe(0.2, lambda: f"-- {self.prose(10)}\n") + text + ";\n\n"


class Script(Writer):
    def place(self) -> str:
        return self.name() + self.pick(
            (6, str), (3, lambda: "." + self.name()), (1, lambda: f"[{self.name()}]")
        )

    def call(self) -> str:
        return f"{self.place()}({self.several(0, 3, self.value)})"

    def value(self) -> str:
        return self.pick(
            (45, self.place),
            (14, self.number),
            (10, self.call),
            (10, lambda: f'"{self.prose(4)}"'),
            (10, lambda: f"{self.value()} {self.one_of('+ + - * / ..')} {self.value()}"),
            (5, lambda: self.one_of("nil true false")),
            (2, lambda: f"[{self.several(0, 4, self.value)}]"),
            (2, lambda: "{" + self.several(0, 4, lambda: f"{self.name()}: {self.value()}") + "}"),
        )

    def condition(self) -> str:
        return self.pick(
            (5, lambda: f"{self.place()} {self.one_of('== == != < >=')} {self.value()}"),
            (3, lambda: self.maybe(0.5, lambda: "not ") + self.place()),
            (2, lambda: f"{self.condition()} {self.one_of('and or')} {self.condition()}"),
        )

    def block(self, depth: int) -> str:
        return "\n" + indented(self.several(1, 8 if depth == 0 else 3, lambda: self.statement(depth + 1), ""))

    def statement(self, depth: int) -> str:
        nesting = 1 / depth**2
        text = self.pick(
            (20, lambda: f"let {self.name()} = {self.value()}"),
            (18, lambda: f"{self.place()} = {self.value()}"),
            (18, self.call),
            (9, lambda: "return " + self.value()),
            (5, lambda: "# " + self.prose(10)),
            (16 * nesting, lambda: f"if {self.condition()} then{self.block(depth)}end"),
            (6 * nesting, lambda: f"if {self.condition()} then{self.block(depth)}else{self.block(depth)}end"),
            (7 * nesting, lambda: f"for {self.name()} in {self.place()} do{self.block(depth)}end"),
            (2 * nesting, lambda: f"while {self.condition()} do{self.block(depth)}end"),
        )
        return text + "\n"

    def definition(self) -> str:
        return f"def {self.name()}({self.several(0, 4, self.name)}){self.block(0)}end\n\n"
