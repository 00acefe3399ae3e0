"""Trying a card against its rivals, in worlds that fit what its player knew.

Every card is played out in the same worlds, so that the luck of the deal cancels. Worlds come in
rounds. Rivals that fall behind drop out, and the trial ends when more would change nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from whist.games.classic.players.hard.appraisal import varied_worlds
from whist.games.classic.players.hard.rollouts import play_out
from whist.games.classic.players.worlds import Worlds, seed_of
from whist.rules import Card, SeatView

LEAST_MISTAKE = 0.25
LEAST_SLIP = 0.1
"""In tricks. A smaller loss is a matter of taste, however surely it is measured."""

_SURE = 3.0
"""Standard errors. More than the usual two, since the best of several rivals flatters itself."""

_FIRST_ROUND = 32
_MOST_WORLDS = 512
_MOST_PLAY_OUTS = 720
"""Worlds times cards. Counting these, and not seconds, gives every machine the same verdict."""


@dataclass(frozen=True, slots=True)
class Gain:
    """How many more tricks one card took than another."""

    card: Card
    mean: float
    stderr: float
    worlds: int

    @property
    def is_sure(self) -> bool:
        return self.mean > _SURE * self.stderr

    @property
    def is_surely_a_loss(self) -> bool:
        return -self.mean > _SURE * self.stderr

    @property
    def shows_slip(self) -> bool:
        return self.mean >= LEAST_SLIP and self.is_sure

    @property
    def shows_mistake(self) -> bool:
        return self.mean >= LEAST_MISTAKE and self.is_sure


class _Sample:
    """The tricks that each card has taken in the worlds so far."""

    def __init__(self, view: SeatView) -> None:
        self._view = view
        self._tricks: dict[Card, list[int]] = {}
        self._weights: list[int] = []
        self.drawn = 0
        self.play_outs = 0

    def extend(self, count: int, cards: Sequence[Card]) -> None:
        seed = seed_of(self._view) + self.drawn
        worlds, weights = _distinct(varied_worlds(self._view, count, seed))
        tricks = play_out(self._view, worlds, cards)
        for card, column in zip(cards, tricks.T, strict=True):
            self._tricks.setdefault(card, []).extend(column.tolist())
        self._weights.extend(weights.tolist())
        self.drawn += count
        self.play_outs += tricks.size

    def gain(self, card: Card, over: Card) -> Gain:
        gained, weights = np.subtract(self._tricks[card], self._tricks[over]), self._weights
        mean = float((gained * weights).sum()) / self.drawn
        spread = float(np.square((gained - mean) * weights).sum())
        stderr = sqrt(spread * len(weights) / max(1, len(weights) - 1)) / self.drawn
        return Gain(card, mean, stderr, len(weights))


def try_card(view: SeatView, card: Card, rivals: Sequence[Card]) -> list[Gain]:
    """What each rival that lasted gains over the card, the greatest first."""
    sample, count = _Sample(view), _FIRST_ROUND
    while True:
        sample.extend(count, [card, *rivals])
        gains = _contenders(sample, card, rivals)
        rivals = [gain.card for gain in gains]
        affordable = (_MOST_PLAY_OUTS - sample.play_outs) // (len(rivals) + 1)
        count = min(sample.drawn, _MOST_WORLDS - sample.drawn, affordable)
        if count < _FIRST_ROUND // 2 or _is_settled(gains):
            return gains


def _distinct(worlds: Worlds) -> tuple[Worlds, NDArray[np.int64]]:
    """A likely world comes several times running. It weighs more, but is one piece of evidence."""
    starts = np.flatnonzero(np.append(True, (worlds[1:] != worlds[:-1]).any(axis=1)))
    return worlds[starts], np.diff(starts, append=len(worlds))


def _contenders(sample: _Sample, card: Card, rivals: Sequence[Card]) -> list[Gain]:
    """The best few rivals, fewer as the sample grows, without any that the best surely beats."""
    gains = sorted((sample.gain(rival, card) for rival in rivals), key=lambda gain: -gain.mean)
    few = gains[: max(2, 1 + 4 * _FIRST_ROUND // sample.drawn)]
    leads = [sample.gain(few[0].card, gain.card) for gain in few]
    return [gain for gain, lead in zip(few, leads, strict=True) if lead.mean <= _SURE * lead.stderr]


def _is_settled(gains: Sequence[Gain]) -> bool:
    """Whether no rival can gain enough, or the best surely does and we know about how much."""
    best = gains[0]
    if best.worlds < _FIRST_ROUND // 2:
        return False
    if all(gain.mean + 2 * gain.stderr < LEAST_MISTAKE for gain in gains):
        return best.mean < LEAST_SLIP or best.is_sure
    is_precise = best.stderr < 0.1 * max(1, best.mean)
    return is_precise and best.mean - _SURE * best.stderr > LEAST_MISTAKE
