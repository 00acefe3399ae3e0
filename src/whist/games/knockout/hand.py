"""One hand of Knock-out Whist: naming the trump, and tricks in which a dog may knock."""

from dataclasses import dataclass
from typing import ClassVar, cast

from whist.games.errors import IllegalMove
from whist.games.hand import Hand as AnyHand
from whist.games.knockout.deal import Deal
from whist.games.knockout.house_rules import Rules
from whist.games.knockout.view import CutCard, Facts, View
from whist.games.moves import Move, kind_of
from whist.games.seats import Seat, clockwise_after
from whist.games.tricks import Ranking, Trick
from whist.rules import IllegalPlay, Suit

KNOCK: Move = "knock"
TRUMP_CALLS: dict[Move, Suit] = {f"trump:{suit}": suit for suit in Suit}


def call_of(suit: Suit) -> Move:
    return f"trump:{suit}"


@dataclass(frozen=True, repr=False)
class Hand(AnyHand):
    view_type: ClassVar[type[View]] = View

    rules: Rules
    deal: Deal
    knocked: tuple[Seat, ...] = ()
    """The dogs who have knocked in the trick on the table."""
    back_in: tuple[Seat, ...] = ()
    """The dogs who have taken a trick. No hand follows the seventh, to be back in for."""

    @property
    def life_left(self) -> bool:
        return self.rules.gives_life(self.deal.cards, self.deal.life_spent)

    def _moves_of(self, seat: Seat) -> tuple[Move, ...]:
        if self.trick.ranking.trump is None:
            return tuple(TRUMP_CALLS)
        cards = self.trick.legal_cards(self.holdings[seat])
        may_knock = seat in self.deal.dogs and len(self.tricks) < self.deal.cards - 1
        return (*cards, KNOCK) if may_knock else cards

    def view(self, seat: Seat) -> View:
        return cast(View, super().view(seat))

    def follower(self) -> Seat | None:
        return super().follower() if self.trump else None

    def _may_play_out(self, seat: Seat) -> bool:
        return self.trump is not None and seat not in self.deal.dogs

    def _any_order(self) -> bool:
        """A dog can knock while the top cards are led, so its card cannot be drawn."""
        return any(self.holdings[dog] for dog in self.deal.dogs)

    def _open(self) -> None:
        deal = self.deal
        chooser = None if deal.cut else deal.chooser
        facts = Facts(
            cards=deal.cards,
            dogs=list(deal.dogs),
            out=list(deal.out),
            life_left=self.life_left,
            chooser=chooser,
            cut=[],
            knocked=[],
        )
        turn = self._next_with_cards(deal.dealer) if deal.trump else chooser
        self._tell_deal(turn, facts=facts)
        if deal.cut:
            cut = [[CutCard(seat=seat, card=card) for seat, card in cards] for cards in deal.cut]
            facts = Facts(chooser=deal.chooser, cut=cut)
            self._tell("cut", deal.chooser, seat=deal.chooser, facts=facts)

    def _make(self, seat: Seat, move: Move) -> None:
        if move in TRUMP_CALLS:
            trump, leader = TRUMP_CALLS[move], self._next_with_cards(self.deal.dealer)
            self._set(trick=Trick(Ranking(trump)))
            self._tell("named", leader, seat=seat, move=move, trump=trump)
            return
        self._set(knocked=(*self.knocked, seat))
        turn, facts = self._next_in_trick(seat), Facts(knocked=list(self.knocked))
        self._tell("knocked", turn, seat=seat, move=move, facts=facts)
        if turn is None:
            self._end_trick()

    def _refusal(self, seat: Seat, move: Move) -> IllegalPlay:
        if self.trump is None:
            return IllegalMove("First name the trump: spades, hearts, diamonds or clubs.")
        if kind_of(move) == "trump":
            return IllegalMove(f"The trump is settled for this hand: it is {self.trump.label}.")
        if move == KNOCK and seat in self.deal.dogs:
            return IllegalMove("This is the last trick, so you must play your card.")
        if move == KNOCK:
            return IllegalMove("Only a player on the dog's life may knock. You must play a card.")
        return super()._refusal(seat, move)

    def _next_in_trick(self, seat: Seat) -> Seat | None:
        """Those who have no card are passed over. A dog who knocks has had a turn."""
        plays = self.trick.plays
        for other in clockwise_after(seat, self.rules.seats)[:-1]:
            if other in self.knocked or (plays and plays[0][0] == other):
                return None
            if self.holdings[other]:
                return other
        return None

    def _end_trick(self) -> None:
        """A dog who wins has no card to lead, and the lead passes to the left."""
        winner, _ = self._best()
        leader = winner if self.holdings[winner] else self._next_with_cards(winner)
        facts = Facts(knocked=[]) if self.knocked else Facts()
        if winner in self.deal.dogs and self.deal.cards > 1:
            self._set(back_in=(*self.back_in, winner))
            facts["back_in"] = list(self.back_in)
        if facts:
            self._set(knocked=())
            self._gather(leader, facts=facts)
        else:
            self._gather(leader)
