"""The house rules of Bid Whist."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Self

from whist.games import house_rules
from whist.games.cards import PACK_WITH_JOKERS, AnyCard
from whist.games.errors import Misfit
from whist.games.house_rules import house_rule
from whist.games.seats import Side
from whist.games.tricks import Ranking, Trick
from whist.rules import PACK, Suit

_NO_ROOM_FOR_JOKERS = (
    'Without a kitty there is no room for jokers: set "jokers" to 0, or "kitty" to true.'
)


@dataclass(frozen=True)
class Rules(house_rules.Rules):
    partnership: ClassVar[bool] = True

    least_bid: int = house_rule(3, 1, 2, 4)
    downtown_beats_uptown: bool = house_rule(False, True)
    """At the same number. Otherwise neither beats the other."""
    sport_kitty: bool = house_rule(True, False)
    """Whether everyone sees the kitty when there is a trump."""
    jokers: int = house_rule(2, 1, 0)
    """A lone joker is the big one."""
    kitty: bool = house_rule(True, False)
    """Without one there are no jokers, and 13 cards each."""
    target: int = house_rule(7, 5, 9, 11, 21)
    """A side wins with this many points, and loses when it is this many below nothing."""
    hands: int | None = house_rule(None, 4, 8)
    """How many make a game, in place of the target."""
    double_no_trump: bool = house_rule(True, False)
    double_boston: bool = house_rule(False, True)
    defenders_score: bool = house_rule(False, True)
    """Whether a set gives the defenders the points, instead of taking them from the bidders."""
    throw_jokers: bool = house_rule(False, True)
    """Whether at no trump a joker must be discarded, or thrown off by whoever cannot follow."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.kitty:
            # Two is the default, and so may not have been asked for.
            if self.jokers == 1:
                raise Misfit(_NO_ROOM_FOR_JOKERS, {"jokers": 0})
            object.__setattr__(self, "jokers", 0)

    def changed(self, asked: Mapping[str, object]) -> Self:
        """The jokers go with the kitty, unless they are asked for too."""
        new = super().changed({"jokers": 0, **asked} if asked.get("kitty") is False else asked)
        if asked.get("jokers") and not new.kitty:
            raise Misfit(_NO_ROOM_FOR_JOKERS, {"jokers": 0})
        return new

    @property
    def pack(self) -> tuple[AnyCard, ...]:
        return PACK_WITH_JOKERS[: len(PACK) + self.jokers]

    @property
    def idle(self) -> list[str]:
        pointless = {
            "target": self.hands is not None,
            "sport_kitty": not self.kitty,
            "jokers": not self.kitty,
            "throw_jokers": not self.jokers,
        }
        return [rule for rule, is_idle in pointless.items() if is_idle]

    def first_trick(self, trump: Suit | None, downtown: bool = False) -> Trick:
        """A joker's suit is the trump's even when that is none, so to throw one is to trump."""
        jokers_must_go = self.throw_jokers and self.jokers > 0 and trump is None
        return Trick(Ranking(trump, downtown), must_trump=jokers_must_go)

    def gains(self, points: int) -> tuple[int, int]:
        """What the bidders and the defenders score, where the bid has come to so many points."""
        return (0, -points) if points < 0 and self.defenders_score else (points, 0)

    def winners(self, score: Mapping[Side, int], hands_played: int) -> tuple[Side, ...]:
        """After a fixed number of hands the sides may be level, and then both are winners."""
        has_reached = max(map(abs, score.values())) >= self.target
        is_over = hands_played >= self.hands if self.hands else has_reached
        return tuple(side for side in score if is_over and score[side] == max(score.values()))

    @property
    def cards_each(self) -> int:
        return 12 if self.kitty else 13

    @property
    def kitty_size(self) -> int:
        """The bidder discards as many."""
        return 4 + self.jokers if self.kitty else 0
