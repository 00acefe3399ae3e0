"""A duplicate match: each deal is played twice, with the sides swapped."""

import statistics
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from enum import StrEnum
from functools import partial

from whist.bots.arena.duplicate import check_match, deal_number, play_deals, standard_error
from whist.bots.arena.entrants import Entrant, Pair, as_pair, seat_pair
from whist.bots.arena.outside import PlayerFailed, name_of
from whist.bots.decision import Player
from whist.rules import Deal, Hand, IllegalPlay, Suit


class Trump(StrEnum):
    """How a match's deals get their trump."""

    TURNED = "turned"
    NAMED = "named"
    """The four suits in turn, with no card shown."""
    NONE = "none"


@dataclass(frozen=True, slots=True)
class MatchResult:
    tricks: tuple[int, ...]
    """For each deal, the tricks that side A took out of the 26 played."""

    @property
    def deals(self) -> int:
        return len(self.tricks)

    @property
    def edge(self) -> float:
        """Side A's mean tricks a hand above 6.5."""
        return statistics.fmean(self.tricks) / 2 - 6.5

    @property
    def stderr(self) -> float | None:
        """The standard error of `edge`. One deal is too few to have one."""
        return standard_error([taken / 2 for taken in self.tricks])


def play_match(
    a: Entrant | Pair,
    b: Entrant | Pair,
    deals: int,
    *,
    seed: int = 0,
    trump: Trump | str = Trump.TURNED,
    jobs: int = 1,
    timeout: float = 10.0,
    on_deal: Callable[[], object] = lambda: None,
) -> MatchResult:
    """Match two sides. Each is a `Player`, text as `whist match` takes it, or a tuple of two.

    The result does not depend on `jobs`, the number of processes; for more than one, players
    must pickle. `timeout` is the seconds that an outside engine has for each card.
    """
    check_match(deals, jobs, timeout)
    set_up = partial(_set_up, as_pair(a), as_pair(b), seed, Trump(trump), timeout)
    return MatchResult(play_deals(set_up, deals, jobs, on_deal))


def _set_up(
    a: Pair, b: Pair, seed: int, trump: Trump, timeout: float, engines: ExitStack
) -> Callable[[int], int]:
    sides = seat_pair(a, timeout, engines), seat_pair(b, timeout, engines)
    return partial(_play_both_ways, *sides, seed, trump)


def _play_both_ways(
    a: tuple[Player, Player], b: tuple[Player, Player], seed: int, trump: Trump, index: int
) -> int:
    number = deal_number(seed, index)
    deal = Deal.from_number(number)
    if trump is not Trump.TURNED:
        deal = deal.with_trump(tuple(Suit)[index % 4] if trump is Trump.NAMED else None)
    try:
        first = _play_hand(deal, (a[0], b[0], a[1], b[1]))
        second = _play_hand(deal, (b[0], a[0], b[1], a[1]))
    except PlayerFailed as error:
        raise PlayerFailed(f"{error} That was in deal {number}.") from None
    return first.tricks_won.ns + second.tricks_won.ew


def _play_hand(deal: Deal, players: tuple[Player, ...]) -> Hand:
    hand = Hand.start(deal)
    while seat := hand.turn:
        player = players[seat.ordinal]
        card = player.choose(hand.view(seat)).card
        try:
            hand = hand.play(card)
        except IllegalPlay as error:
            raise PlayerFailed(
                f"{name_of(player)} played an illegal card, {card}, as {seat.label} "
                f"in trick {len(hand.tricks) + 1}: {error}"
            ) from None
    return hand
