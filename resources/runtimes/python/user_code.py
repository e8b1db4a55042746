"""Runs the grammar's own Python, under the name of its file and at its lines.

The code has a namespace of its own, so that none of its names clashes with ours.
"""

from __future__ import annotations

import ast
import sys
from collections.abc import Callable, Generator, Mapping
from types import ModuleType
from typing import Any, NamedTuple

# It is sent the numbers of actions. They share its local names.
RuleCode = Generator[None, int, None]
RULE_FORM = "def rule(self, _values):\n while True:\n  _action = yield"


class Snippet(NamedTuple):
    line: int
    column: int
    lines: list[str]


class UserCode:
    def __init__(self, file: str, ours: dict[str, Any]) -> None:
        """To whoever imports the module, the code's names come before `ours`."""
        names = {"__name__": ours["__name__"]}
        self.file = file
        self.names = names

        class Module(ModuleType):
            def __getattribute__(self, name: str) -> Any:
                return names[name] if name in names else super().__getattribute__(name)

        module = sys.modules.get(ours["__name__"])
        if module and vars(module) is ours:
            module.__class__ = Module

    def statements(self, snippet: Snippet) -> list[ast.stmt]:
        first, *rest = snippet.lines
        margins = [line[: -len(line.lstrip())] for line in rest if line.strip()]
        if snippet.column > 1:
            # It begins after its opener, and lines up with what follows if it can.
            column = snippet.column - 1 + len(first) - len(first.lstrip())
            first = min(*margins, " " * column, " " * column, key=len) + first.lstrip()
        lines = [first, *rest]
        code = [line for line in lines if line.strip()[:1] not in ("", "#")]
        is_indented = bool(code) and code[0][0].isspace()
        try:
            module = ast.parse("\n".join(["if True:" * is_indented, *lines]))
        except SyntaxError as error:
            error.filename = self.file
            error.end_lineno = error.lineno = (error.lineno or 2) + snippet.line - 2
            raise error.with_traceback(None) from None
        body = ast.increment_lineno(module, snippet.line - 2).body
        if is_indented and isinstance(body[0], ast.If):
            return body[0].body + body[1:]
        return body

    def execute(self, *snippets: Snippet) -> list[ast.stmt]:
        body = [one for snippet in snippets for one in self.statements(snippet)]
        exec(compile(ast.Module(body, []), self.file, "exec", 0, True), self.names)
        return body

    def rule(
        self, name: str, actions: Mapping[int, Snippet]
    ) -> Callable[..., RuleCode]:
        module = ast.parse(RULE_FORM)
        function: Any = module.body[0]
        function.name = name
        for number, snippet in actions.items():
            choice: Any = ast.parse(f"if _action == {number}: pass").body[0]
            choice.body += self.statements(snippet)
            function.body[0].body.append(choice)
        made: dict[str, Callable[..., RuleCode]] = {}
        exec(compile(module, self.file, "exec", 0, True), self.names, made)
        return made[name]

    def look_up(self, name: str) -> Any:
        """As the module's `__getattr__`, it tells type checkers of those names."""
        if name not in self.names:
            raise AttributeError(f"{self.file} defines no {name!r}")
        return self.names[name]
