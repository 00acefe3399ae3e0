"""Whom work is for, and whether they still want it."""

import time
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from enum import Enum, auto

from whist.tables.refusal import Refusal

AWAY_SECONDS = 60.0
"""Work that no request waits for, such as a review, stops once its asker is so long silent."""
_REMEMBERED = 20_000


class Interest(Enum):
    WAITING = auto()
    UNSURE = auto()
    """They may have gone, so their work comes after that of anyone who is waiting."""
    GONE = auto()


class Gone(Refusal):
    def __init__(self) -> None:
        super().__init__("gone", "Nobody was waiting for this any more, so it was not done.")


@dataclass(frozen=True, slots=True)
class Asker:
    name: str
    """A player's id. All the visitors at one address are one asker, named after their household."""
    household: str
    """Their address. Anyone can make many players, but a hall has many people, so both count."""
    interest: Callable[[], Interest] = lambda: Interest.WAITING
    stand_aside: Callable[[], None] = lambda: None
    """Gives up any place that they hold in one queue, when they must wait in another."""


ASKING = ContextVar("ASKING", default=Asker("", ""))  # noqa: B039
"""Whose request is being served."""


class Askers:
    """Where and when each was last heard from, for work that outlasts a request."""

    def __init__(self, is_at_a_table: Callable[[str], bool]) -> None:
        self._is_at_a_table = is_at_a_table
        self._heard: dict[str, tuple[str, float]] = {}

    def hear(self, asker: Asker) -> None:
        self._heard.pop(asker.name, None)
        self._heard[asker.name] = asker.household, time.monotonic()
        if len(self._heard) > _REMEMBERED:
            del self._heard[next(iter(self._heard))]

    def household_of(self, name: str) -> str:
        return self._heard[name][0] if name in self._heard else name

    def while_about(self) -> Asker:
        """Whoever is asking now, for as long as they go on using the server."""
        asker, asked = ASKING.get(), time.monotonic()

        def interest() -> Interest:
            _, heard = self._heard.get(asker.name, ("", asked))
            is_about = time.monotonic() - heard < AWAY_SECONDS or self._is_at_a_table(asker.name)
            return Interest.WAITING if is_about else Interest.GONE

        return Asker(asker.name, asker.household, interest)
