"""Computes a value from a tree of any depth."""

from __future__ import annotations

from typing import Any, ClassVar

from .values import Items, Node, Token, Value


class Folder:
    # What stands for each name in the names of methods.
    node_keys: ClassVar[dict[str, str]] = {}
    token_keys: ClassVar[dict[str, str]] = {}

    def __init_subclass__(cls) -> None:
        keys = {*cls.node_keys.values(), *cls.token_keys.values()}
        for method in vars(cls):
            direction, _, key = method.partition("_")
            if direction in ("down", "up") and key and key not in keys:
                raise TypeError(f"{method}: the grammar has no node or token {key}")

    def down(self, node: Node) -> bool | None:
        """For a node with no `down_KEY`. False passes over its children."""
        return None

    def up(self, value: Node | Token, *results: Any) -> Any:
        """For one with no `up_KEY`: a token's text, a sole result, or a list."""
        if isinstance(value, Token):
            return value.text
        return results[0] if len(results) == 1 else list(results)

    def fold(self, root: Value) -> Any:
        nodes, tokens = self.node_keys, self.token_keys
        results: list[Any] = []
        # A value, and once it is open, the number of results before its own.
        work: list[tuple[Value, int | None]] = [(root, None)]
        while work:
            value, base = work.pop()
            if isinstance(value, Token):
                results.append(
                    getattr(self, f"up_{tokens[value.name]}", self.up)(value)
                )
            elif value is None or isinstance(value, str):
                results.append(value)
            elif base is None:
                work.append((value, len(results)))
                if isinstance(value, Items):
                    work += [(child, None) for child in reversed(value)]
                    continue
                down = getattr(self, f"down_{nodes.get(value.name)}", self.down)
                if down(value) is not False:
                    work += [(child, None) for child in reversed(value.children)]
            elif isinstance(value, Items):
                results[base:] = [results[base:]]
            else:
                up = getattr(self, f"up_{nodes.get(value.name)}", self.up)
                results[base:] = [up(value, *results[base:])]
        return results[0]
