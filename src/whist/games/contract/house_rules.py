"""The options of Contract Whist, and all that follows from them without a card being seen."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, cycle

from whist.games import house_rules
from whist.games.cards import AnyCard
from whist.games.errors import Misfit
from whist.games.house_rules import house_rule
from whist.games.tricks import Ranking, Trick
from whist.rules import PACK, InvalidRules, Rank, Suit

USUAL_CARDS, MOST_CARDS = 7, 13

_SHORT_HAND = 8
"""A short pack has this many cards for each player."""
_SMALL_BONUS = 5
_SUITS = (Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS, Suit.SPADES)
_ROTATIONS = {"turned": (None,), "rotation": (*_SUITS, None), "four_suits": _SUITS}


@dataclass(frozen=True)
class Planned:
    """What is known of a hand before it is dealt."""

    cards: int
    """How many each player is dealt."""
    turned: bool
    """Whether a card is turned up for trump."""
    trump: Suit | None
    """Where none is turned: the trump, or None for no trump."""


@dataclass(frozen=True)
class Rules(house_rules.Rules):
    players: int = house_rule(4, 3, 5, 6, 7)
    up_again: bool = house_rule(False, True)
    cards: int = house_rule(
        USUAL_CARDS, *range(1, USUAL_CARDS), *range(USUAL_CARDS + 1, MOST_CARDS + 1)
    )
    start: str = house_rule("high", "low")
    repeat_ends: bool = house_rule(False, True)
    trump: str = house_rule(*_ROTATIONS)
    hook: bool = house_rule(True, False)
    scoring: str = house_rule("tricks", "exact", "difference")
    bonus: int = house_rule(10, _SMALL_BONUS)
    zero_bonus: int | None = house_rule(None, _SMALL_BONUS)
    must_trump: bool = house_rule(False, True)
    short_pack: bool = house_rule(False, True)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.short_pack and self.players * _SHORT_HAND > len(PACK):
            raise Misfit(
                f"The short pack is for 3 to 6 players: {self.players} need the whole pack.",
                {"short_pack": False},
            )
        if self.cards > (most := len(self.pack) // self.players):
            raise Misfit(
                f"The {'short ' * self.short_pack}pack has too few cards to deal {self.cards} each "
                f"to {self.players} players: the largest hand can be {most} at most.",
                {"cards": most},
            )

    @property
    def pack(self) -> tuple[AnyCard, ...]:
        if not self.short_pack:
            return PACK
        ranks = self.players * _SHORT_HAND // len(Suit)
        return tuple([card for card in PACK if card.rank > Rank.ACE - ranks])

    @property
    def idle(self) -> list[str]:
        return ["zero_bonus"] if self.bonus == _SMALL_BONUS else []

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """The cards that each player is dealt, hand by hand."""
        there = sorted(range(1, self.cards + 1), reverse=self.start == "high")
        sizes = [*there, *there[-2::-1]] if self.up_again else there
        ends = (1, self.cards) if self.repeat_ends else ()
        return tuple(chain(*([size] * (self.players if size in ends else 1) for size in sizes)))

    @property
    def schedule(self) -> tuple[Planned, ...]:
        """Every hand of the game, in order."""
        trumps = zip(self.hand_sizes, cycle(self.fixed_trumps))
        return tuple(Planned(cards, self.turns_a_card(cards), trump) for cards, trump in trumps)

    @property
    def fixed_trumps(self) -> tuple[Suit | None, ...]:
        """Those of the hands in which no card is turned, in the order that they come round."""
        return _ROTATIONS[self.trump]

    def first_trick(self, trump: Suit | None) -> Trick:
        return Trick(Ranking(trump), self.must_trump)

    def turns_a_card(self, cards: int) -> bool:
        """Whether one is turned up for trump, after a deal of that many each."""
        return self.trump == "turned" and cards * self.players < len(self.pack)

    def barred(self, cards: int, bids: Collection[int]) -> int | None:
        """After these bids, the one that would let everyone be right, if the dealer is next."""
        spare = cards - sum(bids)
        return spare if self.hook and len(bids) == self.players - 1 and spare >= 0 else None

    def points(self, bid: int, tricks: int) -> int:
        if tricks == bid:
            return tricks + (self.zero_bonus if self.zero_bonus and not bid else self.bonus)
        return self.points_for_a_miss(bid, tricks)

    def points_for_a_miss(self, bid: int, tricks: int) -> int:
        return {"tricks": tricks, "exact": 0, "difference": -abs(tricks - bid)}[self.scoring]


def ready_made(players: int) -> dict[str, Rules]:
    """The sets of rules that have names of their own, and that this many can play."""
    usual = Rules(players)
    to_leave_one = (len(PACK) - 1) // players
    sets = {
        "Contract Whist": usual,
        "Oh Hell": Rules(players, cards=min(10, to_leave_one), up_again=True, scoring="exact"),
        "Nomination Whist": Rules(players, trump="rotation"),
    }
    with suppress(InvalidRules):
        sets["Romanian Whist"] = Rules(
            players,
            cards=_SHORT_HAND,
            start="low",
            up_again=True,
            repeat_ends=True,
            short_pack=True,
            must_trump=True,
            scoring="difference",
            bonus=5,
        )
    return sets
