"""What a game can teach about one position. The coach does the grading, and asks here for words."""

from collections.abc import Collection
from functools import cached_property
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from whist.games.decision import Decision, Hint
from whist.games.moves import Move
from whist.games.view import View

if TYPE_CHECKING:
    from whist.games.search import Gain
    from whist.games.variant import Variant

Taught = TypeVar("Taught", bound=View, covariant=True)


class Advised(NamedTuple):
    move: Move
    nearest: "Gain | None" = None
    """What its best rival gains over it, if it stood trial."""


class Tutor(Generic[Taught]):
    """As it stands it knows only Hint and the tips. Each game's own has more to tell.

    A lesson is a `Decision`, of which the coach reads the move, the tip and the `advice`.
    """

    def __init__(self, variant: "Variant", view: Taught) -> None:
        self.variant = variant
        self.view = view

    @cached_property
    def _hint(self) -> Hint:
        return self.variant.hint(self.view)

    def advised(self) -> Advised:
        """Hint's move, which any other is held against."""
        return Advised((self._hint.best or self._hint.decision).move)

    def also_hinted(self) -> Collection[Move]:
        """Other moves that Hint gives, such as the rest of its discards."""
        return [move for hint in self._hint if hint for move in (hint.move, *hint.then)]

    def error_in(self, move: Move) -> str | None:
        """What is wrong with a move that misses a sure thing, as said to its maker."""
        return None

    def remedy(self, error: Move, advised: Move) -> Decision:
        """The move to teach in place of such an error."""
        return self.missed(error, advised)

    def missed(self, move: Move, better: Move) -> Decision:
        """Why Hint's move is the better of the two."""
        return self._hint.best or self._hint.decision

    def merit(self, move: Move) -> Decision | None:
        """What a sound move is for, if anything can be said."""
        return self.variant.explain(self.view, move)
