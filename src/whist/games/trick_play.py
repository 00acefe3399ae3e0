"""Trick play for any number of seats. A game overrides only the parts in which it differs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from whist.games.cards import AnyCard, card_of
from whist.games.deal import Deal
from whist.games.errors import IllegalMove, NotInHand
from whist.games.hand import Hand
from whist.games.house_rules import Rules
from whist.games.moves import Move, parse_move
from whist.games.seats import Seat, Side, clockwise_after, side_of
from whist.games.sure import sure_card
from whist.games.timeline import Step, Told
from whist.games.tricks import Ranking, Trick
from whist.games.view import View
from whist.rules import HandOver, IllegalPlay, InvalidDeal, MustFollowSuit, Suit


@dataclass(frozen=True, repr=False)
class TrickHand(Hand):
    """A subclass may add fields, with defaults. Every change is followed by `_tell`."""

    view_type: ClassVar[type[View]] = View

    rules: Rules
    deal: Deal
    turn: Seat | None
    history: tuple[Move, ...]
    told: tuple[Told, ...]
    tricks_won: Mapping[Side, int]
    holdings: Mapping[Seat, tuple[AnyCard, ...]]
    trick: Trick
    """The trick on the table; it has no cards between tricks."""
    tricks: tuple[Trick, ...]
    """The finished tricks."""

    @classmethod
    def dealt(cls, rules: Rules, deal: Deal) -> Self:
        if len(deal.hands) != rules.players or deal.dealer not in rules.seats:
            raise InvalidDeal(f"That is not a deal for the seats {', '.join(rules.seats)}.")
        holdings = dict(zip(rules.seats, deal.hands, strict=True))
        nothing = dict.fromkeys(rules.sides, 0)
        hand = cls(rules, deal, None, (), (), nothing, holdings, Trick(Ranking(deal.trump)), ())
        return hand._opened()

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.trick.legal_cards(self.holdings[self.turn]) if self.turn else ()

    def play(self, move: Move) -> Self:
        if self.turn is None:
            raise HandOver
        move = parse_move(move)
        if move not in self.moves:
            raise self._refusal(self.turn, move)
        return replace(self, history=(*self.history, move))._after(self.turn, move)

    def held(self, seat: Seat) -> tuple[AnyCard, ...]:
        return self.holdings[seat]

    @property
    def trump(self) -> Suit | None:
        return self.trick.ranking.trump

    def view(self, seat: Seat) -> View:
        return self.view_type(
            self.rules,
            seat,
            self.holdings[seat],
            self.deal.dealer,
            self.deal.turned,
            self.turn,
            self.moves if seat == self.turn else (),
            self.trick,
            self.tricks,
            self.tricks_won,
            {other: len(cards) for other, cards in self.holdings.items()},
            tuple(self.timeline(seat)),
        )

    def sure_move(self) -> Move | None:
        if self.turn is None or not self._may_play_out(self.turn):
            return None
        view, is_last = self.view(self.turn), self._next_in_trick(self.turn) is None
        return sure_card(view, self._hidden(view), is_last=is_last, any_order=self._any_order())

    def __repr__(self) -> str:
        return f"<Hand: {len(self.history)} moves made, tricks {dict(self.tricks_won)}>"

    # What a game overrides.

    def _opened(self) -> Self:
        return self._tell_deal(self._next_with_cards(self.deal.dealer))

    def _after(self, seat: Seat, move: Move) -> Self:
        """The hand after a legal move."""
        card = card_of(move)
        assert card, "A game that has other moves must make them itself."
        return self._card_played(seat, card)

    def _refusal(self, seat: Seat, move: Move) -> IllegalPlay:
        """Why a move is not among `moves`."""
        card, led = card_of(move), self.trick.suit_led
        if card and card not in self.holdings[seat]:
            return NotInHand(card)
        if card and led:
            return MustFollowSuit(led)
        return IllegalMove("It is time to play a card.")

    def _next_in_trick(self, seat: Seat) -> Seat | None:
        """Who acts after this seat; None if the trick is complete."""
        after = self._next_with_cards(seat)
        return None if any(after == player for player, _ in self.trick) else after

    def _trick_over(self) -> Self:
        winner, _ = self._best()
        return self._gathered(next_turn=winner if self.holdings[winner] else None)

    def _may_play_out(self, seat: Seat) -> bool:
        """Whether nothing but cards is left for this seat to play, to tricks that count."""
        return True

    def _hidden(self, view: Any) -> Iterable[AnyCard]:
        """The cards that the others might hold, for all that this seat knows."""
        unseen: tuple[AnyCard, ...] = view.unseen
        return unseen

    def _any_order(self) -> bool:
        """Whether the rest is played out only if it is all won in whatever order it is played."""
        return False

    # What it builds them from.

    def _next_with_cards(self, seat: Seat) -> Seat | None:
        others = clockwise_after(seat, self.rules.seats)
        return next((other for other in others if self.holdings[other] or self._in(other)), None)

    def _in(self, seat: Seat) -> bool:
        return any(seat == player for player, _ in self.trick)

    def _best(self) -> tuple[Seat, AnyCard]:
        best = self.trick.best
        assert best, "A finished trick has a card."
        return best

    def _holding(self, seat: Seat, cards: tuple[AnyCard, ...]) -> Self:
        return replace(self, holdings={**self.holdings, seat: cards})

    def _card_played(self, seat: Seat, card: AnyCard) -> Self:
        left = tuple([other for other in self.holdings[seat] if other is not card])
        trick, holdings = self.trick.add(seat, card), {**self.holdings, seat: left}
        hand = replace(self, trick=trick, holdings=holdings)
        turn = hand._next_in_trick(seat)
        hand = hand._tell("played", turn, seat=seat, move=card, card=card, held={seat: len(left)})
        return hand if turn else hand._trick_over()

    def _gathered(self, next_turn: Seat | None, counts: bool = True, **more: Any) -> Self:
        """The trick goes to its winner."""
        (winner, card), ranking = self._best(), self.trick.ranking
        side = side_of(winner)
        won = {**self.tricks_won, side: self.tricks_won[side] + counts}
        by_trump = ranking.suit_of(card) is not self.trick.suit_led
        hand = replace(
            self, trick=Trick(ranking), tricks=(*self.tricks, self.trick), tricks_won=won
        )
        return hand._tell(
            "won",
            next_turn,
            seat=winner,
            card=card,
            side=side,
            by_trump=by_trump,
            tricks=won,
            **more,
        )

    def _tell_deal(self, turn: Seat | None, **more: Any) -> Self:
        return self._tell(
            "dealt",
            turn,
            {seat: {"gains": cards} for seat, cards in self.holdings.items()},
            seat=self.deal.dealer,
            held={seat: len(cards) for seat, cards in self.holdings.items()},
            tricks=self.tricks_won,
            trump=self.trump,
            face_up=self.deal.turned,
            **more,
        )

    def _tell(
        self,
        happening: str,
        turn: Seat | None,
        secrets: Mapping[Seat, Mapping[str, Any]] | None = None,
        **fields: Any,
    ) -> Self:
        """Pass the turn, and add a step. `secrets` are the fields that only some seats get."""
        step: Step = {"type": happening, "turn": turn, **fields}  # type: ignore[typeddict-item]
        to_some: Any = secrets and {seat: {**step, **own} for seat, own in secrets.items()}
        return replace(self, turn=turn, told=(*self.told, Told(step, to_some)))
