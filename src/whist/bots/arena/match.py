"""A duplicate match: each deal is played twice, with the sides swapped."""

import statistics
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from enum import StrEnum
from functools import partial

from whist.bots.arena.duplicate import check_match, deal_number, play_deals, standard_error
from whist.bots.arena.entrants import Entrant, Pair, as_pair, seat_pair
from whist.bots.arena.outside import PlayerFailed, blame
from whist.bots.decision import Player
from whist.rules import Card, Deal, Hand, IllegalPlay, Seat, Suit


class Trump(StrEnum):
    """How a match's deals get their trump."""

    TURNED = "turned"
    NAMED = "named"
    """The four suits in turn, with no card shown."""
    NONE = "none"


@dataclass(frozen=True, slots=True)
class PlayedDeal:
    """One deal of a match. Side A is N-S in its first hand, and E-W in its second."""

    index: int
    """Its place in the match, from 0."""
    number: int
    deal: Deal
    plays: tuple[tuple[Card, ...], ...]
    """The cards of each hand that was begun."""
    tricks: int | None
    """Side A's, out of 26. None if a player failed, which the last hand then stops just before."""

    @property
    def hands(self) -> tuple[Hand, ...]:
        return tuple(Hand.start(self.deal, plays) for plays in self.plays)


class _DealCutShort(PlayerFailed):
    played: PlayedDeal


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
    on_played: Callable[[PlayedDeal], object] | None = None,
) -> MatchResult:
    """Match two sides. Each is a `Player`, text as `whist match` takes it, or a tuple of two.

    The result does not depend on `jobs`, the number of processes; for more than one, players
    must pickle. `timeout` is the seconds that an outside engine has for each card. `on_played`
    is given each deal as it ends, even the one in which a player fails.
    """
    check_match(deals, jobs, timeout)
    terms = (as_pair(a), as_pair(b), seed, Trump(trump), timeout)
    if on_played is None:
        return MatchResult(play_deals(partial(_set_up_to_count, *terms), deals, jobs, on_deal))
    try:
        played = play_deals(partial(_set_up, *terms), deals, jobs, on_deal, on_played)
    except _DealCutShort as failure:
        on_played(failure.played)
        raise
    return MatchResult(tuple(each.tricks or 0 for each in played))


def _set_up(
    a: Pair, b: Pair, seed: int, trump: Trump, timeout: float, engines: ExitStack
) -> Callable[[int], PlayedDeal]:
    sides = seat_pair(a, timeout, engines), seat_pair(b, timeout, engines)
    return partial(_play_both_ways, *sides, seed, trump)


def _set_up_to_count(
    a: Pair, b: Pair, seed: int, trump: Trump, timeout: float, engines: ExitStack
) -> Callable[[int], int]:
    """A long match has no room for cards that nobody asked to keep."""
    play = _set_up(a, b, seed, trump, timeout, engines)
    return lambda index: play(index).tricks or 0


def _play_both_ways(
    a: tuple[Player, Player], b: tuple[Player, Player], seed: int, trump: Trump, index: int
) -> PlayedDeal:
    number = deal_number(seed, index)
    deal = Deal.from_number(number)
    if trump is not Trump.TURNED:
        deal = deal.with_trump(tuple(Suit)[index % 4] if trump is Trump.NAMED else None)
    hands: list[Hand] = []
    try:
        for players in ((a[0], b[0], a[1], b[1]), (b[0], a[0], b[1], a[1])):
            hands.append(Hand.start(deal))
            while seat := hands[-1].turn:
                hands[-1] = _play_card(hands[-1], seat, players[seat.ordinal])
    except PlayerFailed as error:
        failure = _DealCutShort(f"{error} That was in deal {number}.")
        failure.played = PlayedDeal(index, number, deal, tuple(it.plays for it in hands), None)
        raise failure from None
    tricks = hands[0].tricks_won.ns + hands[1].tricks_won.ew
    return PlayedDeal(index, number, deal, tuple(it.plays for it in hands), tricks)


def _play_card(hand: Hand, seat: Seat, player: Player) -> Hand:
    card = player.choose(hand.view(seat)).card
    try:
        return hand.play(card)
    except IllegalPlay as error:
        deed = f"played an illegal card, {card}, as {seat.label} in trick {len(hand.tricks) + 1}"
        raise blame(player, f"{deed}: {error}") from None
