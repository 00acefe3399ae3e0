"""The score sheet of Knock-out Whist: who is in, who is a dog, and who is out."""

from dataclasses import dataclass
from typing import ClassVar

from whist.games import game
from whist.games.deal import deal_out
from whist.games.knockout.deal import FIRST_HAND, Deal, cut_among, highest
from whist.games.knockout.hand import Hand
from whist.games.knockout.house_rules import Rules
from whist.games.seats import Seat, Side
from whist.rules import PACK


@dataclass(frozen=True)
class Line(game.Line):
    """`before` and `after` are the tricks taken in the whole game, which decide nothing."""

    cards: int
    chooser: Seat | None
    """Who named the trump; nobody, if it was turned."""
    dogs: tuple[Seat, ...]
    """Those who played this hand with one card."""
    most_tricks: tuple[Seat, ...]
    """Whoever names the next trump, or those who cut for it."""
    new_dogs: tuple[Seat, ...]
    """Those who took no trick, and get the dog's life."""
    knocked_out: tuple[Seat, ...]
    """Those who took no trick, and go out."""
    still_in: tuple[Seat, ...]
    """Everyone who is left, the new dogs too. If that is one player, it is the winner."""
    back_in: tuple[Seat, ...]
    """The dogs who took a trick, and so are dealt a whole hand again."""


@dataclass(frozen=True)
class Game(game.Game):
    hand_type: ClassVar[type[Hand]] = Hand

    rules: Rules
    sheet: tuple[Line, ...] = ()

    @property
    def still_in(self) -> tuple[Seat, ...]:
        return self.sheet[-1].still_in if self.sheet else self.rules.seats

    @property
    def out(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.rules.seats if seat not in self.still_in)

    @property
    def winners(self) -> tuple[Side, ...]:
        return self.still_in if len(self.still_in) == 1 else ()

    def _deal(self, number: int, dealer: Seat) -> Deal:
        if not self.sheet:
            hands, rest = deal_out(PACK, number, dict.fromkeys(self.rules.seats, FIRST_HAND))
            return Deal(hands, dealer, turned=rest[0], rest=rest)
        last = self.sheet[-1]
        sizes = (
            dict.fromkeys(self.rules.seats, 0)
            | dict.fromkeys(last.still_in, last.cards - 1)
            | dict.fromkeys(last.new_dogs, 1)
        )
        hands, rest = deal_out(PACK, number, sizes)
        cut = cut_among(last.most_tricks, number)
        (chooser,) = highest(cut[-1]) if cut else last.most_tricks
        spent = any(line.new_dogs for line in self.sheet)
        return Deal(
            hands, dealer, rest=rest, dogs=last.new_dogs, chooser=chooser, cut=cut, life_spent=spent
        )

    def _line(self, hand: Hand) -> Line:
        deal, tricks, before = hand.deal, dict(hand.tricks_won), dict(self.score)
        playing = [seat for seat in self.rules.seats if seat not in deal.out]
        trickless = tuple(seat for seat in playing if not tricks[seat])
        knocked_out = () if hand.life_left else trickless
        return Line(
            dealer=deal.dealer,
            trump=hand.trump,
            tricks=tricks,
            before=before,
            after={seat: before[seat] + tricks[seat] for seat in before},
            cards=deal.cards,
            chooser=deal.chooser,
            dogs=deal.dogs,
            most_tricks=tuple(seat for seat in playing if tricks[seat] == max(tricks.values())),
            new_dogs=trickless if hand.life_left else (),
            knocked_out=knocked_out,
            still_in=tuple(seat for seat in playing if seat not in knocked_out),
            back_in=hand.back_in,
        )
