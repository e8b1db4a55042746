"""The event stream. A run that nobody watches pays next to nothing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .values import Token


class Watcher:
    """`held` is the kind of the lookahead after a step, if it is a token's."""

    def scanned(self, token: Token, mode: int) -> None:
        pass

    def skipped(self, rule: int, begin: int, end: int, mode: int) -> None:
        pass

    def taken(self, token: Token, state: int, popped: int, held: int) -> None:
        pass

    def reduced(self, production: int, state: int, held: int) -> None:
        pass

    def entered(self, routine: int, is_on_trial: bool, held: int) -> None:
        pass

    def left(self, is_on_trial: bool, held: int) -> None:
        pass

    def decided(self, held: int) -> None:
        pass

    def joined(self, terms: Any, base: Any) -> Any:
        """Gives the chain of terms. Those above `base` will have one parent."""
        return terms

    def recalled(self, held: int) -> None:
        pass

    def went_back(self, routines_left: int, held: int) -> None:
        pass

    def failed(self, state: int, held: int) -> None:
        """An LR parser recovers."""

    def discarded(self, terms: Sequence[Any]) -> None:
        """It pops these, to shift `error`."""

    def finish(self, has_tree: bool, has_error: bool) -> None:
        pass
