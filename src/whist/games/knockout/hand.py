"""One hand of Knock-out Whist: naming the trump, and tricks in which a dog may knock."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self, cast

from whist.games.errors import IllegalMove
from whist.games.knockout.deal import Deal
from whist.games.knockout.house_rules import Rules
from whist.games.knockout.moves import KNOCK, TRUMP_CALLS
from whist.games.knockout.view import CutCard, Facts, View
from whist.games.moves import Move, kind_of
from whist.games.seats import Seat, clockwise_after
from whist.games.trick_play import TrickHand
from whist.games.tricks import Ranking, Trick
from whist.rules import IllegalPlay


@dataclass(frozen=True, repr=False)
class Hand(TrickHand):
    view_type: ClassVar[type[View]] = View

    rules: Rules
    deal: Deal
    knocked: tuple[Seat, ...] = ()
    """The dogs who have knocked in the trick on the table."""

    @property
    def life_left(self) -> bool:
        """Whether those who take no trick get the dog's life. No hand follows the seventh."""
        return self.rules.dogs_life and not self.deal.life_spent and self.deal.cards > 1

    @property
    def moves(self) -> tuple[Move, ...]:
        if self.trump is None:
            return tuple(TRUMP_CALLS)
        may_knock = self.turn in self.deal.dogs and len(self.tricks) < self.deal.cards - 1
        return (*super().moves, KNOCK) if may_knock else super().moves

    def view(self, seat: Seat) -> View:
        return cast(View, super().view(seat))

    def follower(self) -> Seat | None:
        return self._next_in_trick(self.turn) if self.turn and self.trump else None

    def _may_play_out(self, seat: Seat) -> bool:
        return self.trump is not None and seat not in self.deal.dogs

    def _any_order(self) -> bool:
        """A dog can knock while the top cards are led, so its card cannot be drawn."""
        return any(self.holdings[dog] for dog in self.deal.dogs)

    def _opened(self) -> Self:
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
        hand = self._tell_deal(turn, facts=facts)
        if not deal.cut:
            return hand
        cut = [[CutCard(seat=seat, card=card) for seat, card in cards] for cards in deal.cut]
        facts = Facts(chooser=deal.chooser, cut=cut)
        return hand._tell("cut", deal.chooser, seat=deal.chooser, facts=facts)

    def _after(self, seat: Seat, move: Move) -> Self:
        if move in TRUMP_CALLS:
            trump, leader = TRUMP_CALLS[move], self._next_with_cards(self.deal.dealer)
            hand = replace(self, trick=Trick(Ranking(trump)))
            return hand._tell("named", leader, seat=seat, move=move, trump=trump)
        if move == KNOCK:
            hand = replace(self, knocked=(*self.knocked, seat))
            turn, facts = hand._next_in_trick(seat), Facts(knocked=list(hand.knocked))
            hand = hand._tell("knocked", turn, seat=seat, move=move, facts=facts)
            return hand if turn else hand._trick_over()
        return super()._after(seat, move)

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
        acted = {*self.knocked, *(player for player, _ in self.trick)}
        others = clockwise_after(seat, self.rules.seats)[:-1]
        return next((each for each in others if self.holdings[each] and each not in acted), None)

    def _trick_over(self) -> Self:
        """A dog who wins has no card to lead, and the lead passes to the left."""
        winner, _ = self._best()
        onward = (winner, *clockwise_after(winner, self.rules.seats))
        leader = next((seat for seat in onward if self.holdings[seat]), None)
        if not self.knocked:
            return self._gathered(leader)
        return replace(self, knocked=())._gathered(leader, facts=Facts(knocked=[]))
