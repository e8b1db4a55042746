"""Parses, and then runs the actions."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from .actions import Cue, Leaving, Scripts
from .api import Lexeme, Parser, Tree
from .events import Watcher
from .landmarks import Source
from .run import Listed
from .shaper import concrete_reducers
from .user_code import RuleCode, Snippet, UserCode
from .values import Node, Token


class Clear(NamedTuple):
    slot: int


class Store(NamedTuple):
    slot: int


class Action(NamedTuple):
    rule: str
    does: Snippet | Clear | Store


@dataclass
class Frame:
    """An open node."""

    rule: str
    makers: list[Callable[[], Any] | None]
    values: list[Any]
    code: RuleCode | None = None


class Evaluator:
    def __init__(
        self,
        parser: Parser,
        code: UserCode,
        *,
        symbol_flags: list[int],
        scripts: list[int],
        slots: dict[str, list[Callable[[], Any] | None]],
        actions: list[Action],
    ) -> None:
        """`slots` has what makes each first value of a rule, unless it has only a None."""
        tables = parser.tables
        symbol_flags = symbol_flags or tables.symbol_flags
        self.parser = parser
        self.code = code
        self.builder = parser.runner.driver(concrete_reducers(tables, symbol_flags))
        names = tables.names[: len(symbol_flags)]
        self.scripts = Scripts(names, tables.token_count, scripts)
        self.slots = slots
        self.actions = actions
        by_rule: dict[str, dict[int, Snippet]] = {}
        for number, (rule, does) in enumerate(actions):
            if isinstance(does, Snippet):
                by_rule.setdefault(rule, {})[number] = does
        self.rules = {rule: code.rule(rule, own) for rule, own in by_rule.items()}
        parser.act = self.act_on if actions else None

    def with_parser(self, parser: Parser, **tables: list[int]) -> Evaluator:
        """The same actions, from another start rule."""
        slots, actions = self.slots, self.actions
        return Evaluator(parser, self.code, slots=slots, actions=actions, **tables)

    def evaluate(
        self,
        text: str | bytes,
        *,
        tokens: Iterable[Lexeme] | None = None,
        name: str = "<text>",
        context: Any = None,
    ) -> Any:
        """Gives the start rule's value. The actions know `context` as `self`."""
        tree = self.parser.run(*self.parser.input_of(text, tokens, name), self.builder)
        return self.perform(self.scripts.cues(tree.roots), context)

    def act_on(self, source: Source, listed: Listed) -> None:
        self.perform(self.scripts.cues(self.tree_again(source, listed).roots), None)

    def tree_again(self, source: Source, listed: Listed) -> Tree:
        """Of an input that has given a tree, and its trace, already."""
        tree, _ = self.parser.attempt(source, listed, self.builder, Watcher())
        assert tree
        return tree

    def perform(self, cues: Iterable[Cue], context: Any) -> Any:
        frames: list[Frame] = []
        last = None
        for cue in cues:
            if isinstance(cue, Token):
                last = cue.text
            elif isinstance(cue, Node):
                makers = self.slots.get(cue.name, [None])
                values = [make() if make else None for make in makers]
                frames.append(Frame(cue.name, makers, values))
            elif isinstance(cue, Leaving):
                last = frames.pop().values[0]
            else:
                self.act(cue, frames[-1], last, context)
        return last

    def act(self, number: int, frame: Frame, last: Any, context: Any) -> None:
        does = self.actions[number].does
        if isinstance(does, Clear):
            make = frame.makers[does.slot]
            frame.values[does.slot] = make() if make else None
        elif isinstance(does, Store) and frame.makers[does.slot] is list:
            frame.values[does.slot].append(last)
        elif isinstance(does, Store):
            frame.values[does.slot] = last
        else:
            if frame.code is None:
                frame.code = self.rules[frame.rule](context, frame.values)
                next(frame.code)
            try:
                frame.code.send(number)
            except StopIteration:
                # The action has returned.
                frame.code = None
