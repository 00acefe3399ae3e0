"""The cut that settles who names the trump, when several took most tricks."""

from collections.abc import Sequence

from whist.games.seats import Seat
from whist.rules import PACK, Card
from whist.rules.numbers import shuffled

Round = tuple[tuple[Seat, Card], ...]


def cut_among(seats: Sequence[Seat], number: int) -> tuple[Round, ...]:
    """The highest card wins, and those who tie for it cut again. One seat needs no cut.

    Each round has a shuffle of its own, so that a card cut tells nothing of the hands.
    """
    rounds: list[Round] = []
    while len(seats) > 1:
        pack = shuffled(PACK, f"whist cut {number} round {len(rounds) + 1}")
        rounds.append(tuple(zip(seats, pack, strict=False)))
        seats = highest(rounds[-1])
    return tuple(rounds)


def highest(cards: Round) -> tuple[Seat, ...]:
    best = max((card.rank for _, card in cards), default=None)
    return tuple(seat for seat, card in cards if card.rank == best)
