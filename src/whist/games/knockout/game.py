"""The score sheet of Knock-out Whist: who is in, who is a dog, and who is out."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from whist.games import game
from whist.games.deal import deal_out
from whist.games.knockout.deal import FIRST_HAND, Deal, cut_among, highest
from whist.games.knockout.hand import Hand
from whist.games.knockout.house_rules import Rules
from whist.games.scorer import Scorer
from whist.games.seats import Seat, Side, clockwise_after
from whist.rules import PACK, Suit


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

    @property
    def _life_spent(self) -> bool:
        return any(line.new_dogs for line in self.sheet)

    @property
    def totals(self) -> tuple[str, Mapping[Side, int]]:
        return "", {}

    def entered(self, dealer: Seat, scorer: Scorer) -> Self:
        cards = scorer.cards = FIRST_HAND - len(self.sheet)
        dogs = scorer.one_card = self.sheet[-1].new_dogs if self.sheet else ()
        chooser, trump = self._ask_trump(scorer)
        tricks = {
            seat: scorer.tricks_of(seat, 1, "On the dog's life, with one card.")
            if seat in dogs
            else scorer.tricks_of(seat, cards)
            for seat in clockwise_after(dealer, self.rules.seats)
            if seat in self.still_in
        }
        scorer.check_tricks(tricks)
        life_left = self.rules.gives_life(cards, self._life_spent)
        back_in = tuple(seat for seat in dogs if tricks[seat] and cards > 1)
        line = self._line_of(dealer, trump, tricks, chooser, dogs, back_in, life_left)
        _write(line, scorer)
        return replace(self, sheet=(*self.sheet, line))

    def _ask_trump(self, scorer: Scorer) -> tuple[Seat | None, Suit]:
        """With whoever named it."""
        if not self.sheet:
            return None, scorer.ask_trump()
        chooser, *level = most = self.sheet[-1].most_tricks
        if level:
            chooser = scorer.seat("cut", "Cut won by", "Who wins the cut to name trumps?", most)
        return chooser, scorer.ask_trump(f"Which suit does {scorer.name(chooser)} name as trumps?")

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
        spent = self._life_spent
        return Deal(
            hands, dealer, rest=rest, dogs=last.new_dogs, chooser=chooser, cut=cut, life_spent=spent
        )

    def _line(self, hand: Hand) -> Line:
        deal = hand.deal
        tricks = {seat: took for seat, took in hand.tricks_won.items() if seat not in deal.out}
        return self._line_of(
            deal.dealer, hand.trump, tricks, deal.chooser, deal.dogs, hand.back_in, hand.life_left
        )

    def _line_of(
        self,
        dealer: Seat,
        trump: Suit | None,
        taken: Mapping[Seat, int],
        chooser: Seat | None,
        dogs: tuple[Seat, ...],
        back_in: tuple[Seat, ...],
        life_left: bool,
    ) -> Line:
        """`taken` has only those who were dealt in."""
        tricks, before = {seat: taken.get(seat, 0) for seat in self.rules.seats}, dict(self.score)
        playing = [seat for seat in self.rules.seats if seat in taken]
        trickless = tuple(seat for seat in playing if not tricks[seat])
        knocked_out = () if life_left else trickless
        return Line(
            dealer=dealer,
            trump=trump,
            tricks=tricks,
            before=before,
            after={seat: before[seat] + tricks[seat] for seat in before},
            cards=sum(tricks.values()),
            chooser=chooser,
            dogs=dogs,
            most_tricks=tuple(seat for seat in playing if tricks[seat] == max(tricks.values())),
            new_dogs=trickless if life_left else (),
            knocked_out=knocked_out,
            still_in=tuple(seat for seat in playing if seat not in knocked_out),
            back_in=back_in,
        )


def _write(line: Line, scorer: Scorer) -> None:
    fates = (
        (line.new_dogs, "dog", "The dog's life, with one card, for {}."),
        (line.back_in, "back in", "Back in: {}."),
        (line.knocked_out, "out", "Knocked out: {}."),
    )
    for seat, tricks in line.tricks.items():
        played = seat in (*line.still_in, *line.knocked_out)
        notes = (note for seats, note, _ in fates if seat in seats)
        scorer.write(seat, tricks if played else None, *notes, ringed=seat in line.most_tricks)
    scorer.remarks += [remark.format(scorer.name(*seats)) for seats, _, remark in fates if seats]
