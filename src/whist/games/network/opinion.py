"""What a game's shipped networks make of a view, and how its understudy plays hands out."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whist.games.cards import AnyCard
from whist.games.moves import Move
from whist.games.network import weights
from whist.games.network.fields import in_bits
from whist.games.network.shape import WORD, Facts, by_slot, think
from whist.games.network.sight import Sight
from whist.games.seats import Seat
from whist.games.simulator import Numbers
from whist.games.simulator.cards import BIT, NUMBER
from whist.games.view import View

_LARGEST = 64
"""Of the numbers inside an understudy. Any that is larger is cut to this."""
_BATCH = 256
"""So many positions stay in the processor's cache."""


class Opinion:
    """Of one table, by the larger network."""

    def __init__(self, view: View, sight: Sight[Any], path: Path) -> None:
        self.view, self.at, self._sight = view, sight.at, sight
        self._layers = weights.load("player", path)
        self._facts = Facts(*map(in_bits, sight.facts(closely=True)))
        self._rows = think(np, self._layers, self._facts)

    @cached_property
    def _odds(self) -> list[float]:
        odds: list[float] = by_slot(np, self._layers, "policy", self._rows, self._facts.marks)[
            0
        ].tolist()
        return odds

    @cached_property
    def slots(self) -> dict[Move, int | None]:
        """By legal move. Equal cards share one, and a joker at no trump has none."""
        choices = BIT.take([self.at.menu.index(move) for move in self.view.moves])
        found = in_bits(self._sight.slots(choices))
        return {
            move: int(it.argmax()) if it.any() else None
            for move, it in zip(self.view.moves, found, strict=True)
        }

    def liking(self, move: Move) -> float:
        """The log of the odds on its making a legal move, give or take a constant."""
        slot = self.slots[move]
        return -np.inf if slot is None else self._odds[slot]

    def belief(self, seat: Seat, cards: Sequence[AnyCard]) -> NDArray[np.float32]:
        """A `Belief`. It has none about a joker of no suit."""
        place = (self.at.seats.index(seat) - self.at.seats.index(self.view.seat)) % self.at.players
        odds = self._layers["belief"](self._rows)[0, :, (place - 1) * WORD : place * WORD]
        standings = in_bits(self._sight.lineup(BIT.take([NUMBER[card] for card in cards])).T)
        found: NDArray[np.float32] = (standings * odds.ravel()).sum(axis=1)
        return found


def favourites(sight: Sight[Any], path: Path) -> Numbers:
    """The understudy's choice at each table, from what the seat whose turn it is knows."""
    slots, rows = sight.first_slots(), np.flatnonzero(sight.has_choice())
    if len(rows):
        slots[rows] = _understudys_odds(sight, path, rows).argmax(axis=1)
    return sight.choices(slots)


def chances_of(choice: int, sight: Sight[Any], path: Path) -> NDArray[np.float64]:
    """By table: how likely the understudy is to make a legal choice."""
    odds = _understudys_odds(sight, path, np.arange(len(sight.at))).astype(np.float64)
    chances = np.exp(odds - odds.max(axis=1, keepdims=True))
    its_slot = in_bits(sight.slots(np.full(len(sight.at), BIT[choice])))
    found: NDArray[np.float64] = (chances * its_slot).sum(axis=1) / chances.sum(axis=1)
    return found


def _understudys_odds(sight: Sight[Any], path: Path, rows: Numbers) -> NDArray[np.float32]:
    layers, words = weights.load("understudy", path, _LARGEST), sight.facts(closely=False)
    odds = []
    for first in range(0, len(rows), _BATCH):
        facts = Facts(*(in_bits(each[rows[first : first + _BATCH]]) for each in words))
        odds.append(by_slot(np, layers, "policy", think(np, layers, facts), facts.marks))
    return np.where(in_bits(sight.allowed[rows]), np.concatenate(odds), -np.inf)
