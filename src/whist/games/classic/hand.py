"""A classic hand, with its timeline."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self, cast

import whist.rules
from whist.games import hand
from whist.games.cards import card_of
from whist.games.deal import Deal
from whist.games.errors import IllegalMove, NotInHand
from whist.games.house_rules import Rules
from whist.games.moves import Move, parse_move
from whist.games.seats import COMPASS, Seat, Side
from whist.games.timeline import Step, Told

_SEATS = dict(zip(COMPASS, whist.rules.SEATS, strict=True))
_TAKEN_UP_AFTER = 3
"""The turned card lies before the dealer until the dealer's first turn."""


def as_classic(deal: Deal) -> whist.rules.Deal:
    hands = cast(tuple[tuple[whist.rules.Card, ...], ...], deal.hands)
    turned = cast(whist.rules.Card | None, deal.turned)
    return whist.rules.Deal(hands, whist.rules.Seat(deal.dealer), deal.trump, turned)


def from_classic(deal: whist.rules.Deal) -> Deal:
    return Deal(deal.hands, deal.dealer.value, deal.trump, deal.turned)


@dataclass(frozen=True, repr=False)
class Hand(hand.Hand):
    rules: Rules
    deal: Deal
    turn: Seat | None
    history: tuple[Move, ...]
    told: tuple[Told, ...]
    tricks_won: Mapping[Side, int]
    classic: whist.rules.Hand

    @classmethod
    def dealt(cls, rules: Rules, deal: Deal) -> Self:
        classic = whist.rules.Hand.start(as_classic(deal))
        tricks = classic.tricks_won.as_dict()
        step: Step = {
            "type": "dealt",
            "turn": classic.turn,
            "seat": deal.dealer,
            "held": dict.fromkeys(COMPASS, 13),
            "tricks": tricks,
            "trump": deal.trump,
            "face_up": deal.turned,
        }
        own: dict[Seat, Step] = {
            seat: {**step, "gains": cards} for seat, cards in zip(COMPASS, deal.hands, strict=True)
        }
        return cls(rules, deal, classic.trick.turn.value, (), (Told(step, own),), tricks, classic)

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.classic.legal_cards

    def play(self, move: Move) -> Self:
        if self.turn is None:
            raise whist.rules.HandOver
        card = _card(move)
        seat = self.classic.trick.turn
        try:
            after = self.classic.play(card)
        except whist.rules.CardNotHeld:
            raise NotInHand(card) from None
        steps = _steps(seat, card, after)
        tricks = steps[-1].to_all.get("tricks", self.tricks_won)
        turn, told = after.turn and after.turn.value, self.told + steps
        return type(self)(self.rules, self.deal, turn, after.plays, told, tricks, after)

    def held(self, seat: Seat) -> tuple[whist.rules.Card, ...]:
        return self.classic.held(_SEATS[seat])

    def view(self, seat: Seat) -> whist.rules.SeatView:
        return self.classic.view(_SEATS[seat])

    @property
    def trump(self) -> whist.rules.Suit | None:
        return self.deal.trump

    @property
    def plays(self) -> tuple[whist.rules.Card, ...]:
        return self.classic.plays

    @property
    def winners(self) -> list[Seat]:
        return list(self.classic.winners)

    def places_of(self, seat: Seat) -> list[int]:
        return self.classic.places_of(_SEATS[seat])

    def sure_move(self) -> Move | None:
        return whist.rules.sure_card(self.view(self.turn)) if self.turn else None

    def follower(self) -> Seat | None:
        trick = self.classic.trick
        return trick.turn.left if self.turn and len(trick.cards) < 3 else None

    def __repr__(self) -> str:
        return repr(self.classic)


def _card(move: Move) -> whist.rules.Card:
    card = card_of(parse_move(move))
    if card is None:
        raise IllegalMove("It is time to play a card.")
    if not isinstance(card, whist.rules.Card):
        raise NotInHand(card)
    return card


def _steps(
    seat: whist.rules.Seat, card: whist.rules.Card, after: whist.rules.Hand
) -> tuple[Told, ...]:
    played: Step = {
        "type": "played",
        "turn": after.turn if after.trick.cards else None,
        "seat": seat,
        "move": card,
        "card": card,
        "held": {seat.value: len(after.held(seat))},
    }
    if len(after.plays) == _TAKEN_UP_AFTER:
        played["face_up"] = None
    if after.trick.cards:
        return (Told(played),)
    trick, winner = after.tricks[-1], after.trick.leader
    best = trick.winning_card or card
    won: Step = {
        "type": "won",
        "turn": after.turn,
        "seat": winner,
        "card": best,
        "side": winner.side,
        "by_trump": best.suit is not trick.suit_led,
        "tricks": after.tricks_won.as_dict(),
    }
    return Told(played), Told(won)
