"""The options of a game, and what one hand scores under them."""

from dataclasses import dataclass
from enum import StrEnum

from whist.rules.cards import Rank, Suit
from whist.rules.deal import Deal
from whist.rules.errors import InvalidRules
from whist.rules.seats import SEATS, Side, Tally

BOOK = 6
TARGETS = (5, 7, 10)
TRUMP_ROTATION = (Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS, Suit.SPADES, None)
_HONOUR_POINTS = {3: 2, 4: 4}


@dataclass(frozen=True, slots=True)
class Rules:
    """The options of a game."""

    target: int = 7
    honours: bool = False
    trump_rotation: bool = False

    def __post_init__(self) -> None:
        if self.target not in TARGETS:
            raise InvalidRules(f"A game is to 5, 7 or 10 points, not {self.target!r}.")


class HonoursOutcome(StrEnum):
    """Whether a hand's honours were scored, and if not, why."""

    SCORED = "scored"
    OFF = "off"
    NO_TRUMP = "no_trump"
    DIVIDED = "divided"
    GAME_WON_ON_TRICKS = "game_won_on_tricks"
    AT_THE_POINT = "at_the_point"


@dataclass(frozen=True, slots=True)
class HandScore:
    """One line of the score sheet."""

    tricks: Tally
    winner: Side
    """The side with more tricks."""
    odd_tricks: int
    honours_held: Tally
    honours_outcome: HonoursOutcome
    honours_points: Tally
    before: Tally
    after: Tally


def odd_tricks(tricks: int) -> int:
    """The tricks beyond a side's book."""
    return max(0, tricks - BOOK)


def honours_held(deal: Deal) -> Tally:
    """How many of the ace, king, queen and jack of trump each side was dealt."""
    held = Tally()
    for seat in SEATS:
        count = sum(card.suit is deal.trump and card.rank >= Rank.JACK for card in deal[seat])
        held = held.add(seat.side, count)
    return held


def score_hand(rules: Rules, before: Tally, tricks: Tally, honours: Tally) -> HandScore:
    """Score the tricks, and then the honours that each side was dealt."""
    winner = Side.NS if tricks.ns > tricks.ew else Side.EW
    odd = odd_tricks(tricks[winner])
    after = before.add(winner, odd)
    holders = Side.NS if honours.ns > honours.ew else Side.EW
    outcome = _honours_outcome(rules, honours[holders], before[holders], after[winner])
    points = _HONOUR_POINTS[honours[holders]] if outcome is HonoursOutcome.SCORED else 0
    scored = Tally().add(holders, points)
    return HandScore(
        tricks, winner, odd, honours, outcome, scored, before, after.add(holders, points)
    )


def _honours_outcome(
    rules: Rules, held: int, holders_had: int, winners_have: int
) -> HonoursOutcome:
    if not rules.honours:
        return HonoursOutcome.OFF
    if held == 0:
        return HonoursOutcome.NO_TRUMP
    if held not in _HONOUR_POINTS:
        return HonoursOutcome.DIVIDED
    if winners_have >= rules.target:
        return HonoursOutcome.GAME_WON_ON_TRICKS
    if holders_had == rules.target - 1:
        return HonoursOutcome.AT_THE_POINT
    return HonoursOutcome.SCORED
