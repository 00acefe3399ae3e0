"""A hand in play, with every card known."""

from collections.abc import Iterable
from dataclasses import dataclass

from whist.rules.cards import Card, Suit
from whist.rules.deal import Deal
from whist.rules.errors import CardNotHeld, HandOver, MustFollowSuit
from whist.rules.seats import Seat, Tally
from whist.rules.trick import Trick
from whist.rules.view import SeatView


@dataclass(frozen=True, slots=True, repr=False)
class Hand:
    """Thirteen tricks played from one deal. Make one with `Hand.start`."""

    deal: Deal
    plays: tuple[Card, ...]
    tricks: tuple[Trick, ...]
    """The finished tricks."""
    trick: Trick
    """The trick on the table; it has no cards between tricks."""
    tricks_won: Tally
    turn: Seat | None
    _held: tuple[tuple[Card, ...], ...]

    @classmethod
    def start(cls, deal: Deal, plays: Iterable[Card | str] = ()) -> "Hand":
        """The hand before its first lead, or after the given cards."""
        leader = deal.dealer.left
        hand = cls(deal, (), (), Trick(leader, deal.trump), Tally(), leader, deal.hands)
        for card in plays:
            hand = hand.play(card)
        return hand

    @property
    def trump(self) -> Suit | None:
        return self.deal.trump

    @property
    def is_over(self) -> bool:
        return self.turn is None

    @property
    def last_trick(self) -> Trick | None:
        return self.tricks[-1] if self.tricks else None

    @property
    def winners(self) -> tuple[Seat, ...]:
        """Who won each finished trick, which is who leads the one after."""
        return tuple([trick.leader for trick in (*self.tricks, self.trick)][1:])

    @property
    def legal_cards(self) -> tuple[Card, ...]:
        """The cards that the seat whose turn it is may play."""
        return () if self.turn is None else self.trick.legal_cards(self.held(self.turn))

    def held(self, seat: Seat) -> tuple[Card, ...]:
        """The cards that a seat has yet to play."""
        return self._held[seat.ordinal]

    def places_of(self, seat: Seat) -> list[int]:
        """Where a seat's cards come in `plays`."""
        dealt = self.deal[seat]
        return [place for place, card in enumerate(self.plays) if card in dealt]

    def play(self, card: Card | str) -> "Hand":
        """The hand after the next card. An illegal card raises a kind of `IllegalPlay`."""
        card = card if isinstance(card, Card) else Card.parse(card)
        seat = self.check(card)
        held = list(self._held)
        held[seat.ordinal] = tuple([other for other in self.held(seat) if other is not card])
        trick, tricks, won = self.trick.add(card), self.tricks, self.tricks_won
        turn = trick.turn
        if trick.is_complete:
            trick, tricks, won = Trick(turn, self.trump), (*tricks, trick), won.add(turn.side)
        plays = (*self.plays, card)
        return Hand(
            self.deal, plays, tricks, trick, won, turn if len(plays) < 52 else None, tuple(held)
        )

    def check(self, card: Card) -> Seat:
        """Raise a kind of `IllegalPlay` unless the card may be played now; return whose it is."""
        if self.turn is None:
            raise HandOver
        held, led = self.held(self.turn), self.trick.suit_led
        if card not in held:
            raise CardNotHeld(self.turn, card)
        if led and card.suit is not led and any(other.suit is led for other in held):
            raise MustFollowSuit(led)
        return self.turn

    def rewind(self, cards_played: int) -> "Hand":
        """The hand as it stood after that many cards."""
        return Hand.start(self.deal, self.plays[:cards_played])

    def view(self, seat: Seat) -> SeatView:
        """All that one seat may know."""
        deal, seat = self.deal, Seat(seat)
        return SeatView(
            seat, self.held(seat), deal.dealer, deal.trump, deal.turned, self.tricks, self.trick
        )

    def __repr__(self) -> str:
        return f"<Hand: {len(self.plays)} cards played, {self.tricks_won}>"
