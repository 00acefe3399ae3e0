"""The positions of the puzzles that ship, each as four fields of text.

The table is turned so that the player sits South, or in the first seat.
"""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import astuple, dataclass, replace
from functools import cached_property

from whist.games import DEFAULT, Deal, Hand, Seat, Standing, Variant, View, named
from whist.games.registry import played_under
from whist.games.seats import COMPASS

_NO_TRUMP = "-"
_SOUTH = "S"


@dataclass(frozen=True)
class Position:
    """All that South knows, in a game where the cards tell all."""

    dealer: str
    trump: str
    """The turned card, or else the trump suit, or a dash for no trump."""
    hand: str
    plays: str

    @classmethod
    def of(cls, view: View) -> "Position":
        dealer = _turned(view.dealer, view.seat, COMPASS)
        trump = view.turned or view.trump or _NO_TRUMP
        return cls(dealer, str(trump), "".join(view.hand), "".join(view.played))

    @property
    def fields(self) -> tuple[str, ...]:
        return astuple(self)

    @property
    def id(self) -> str:
        return _id_of(self.fields)

    @cached_property
    def view(self) -> View:
        assert DEFAULT.view_from_cards
        return DEFAULT.view_from_cards(
            DEFAULT.rules_type(),
            _SOUTH,
            hand=_cards(self.hand),
            dealer=self.dealer,
            trump=None if self.trump == _NO_TRUMP else self.trump[0],
            turned=self.trump if len(self.trump) == 2 else None,
            plays=_cards(self.plays),
        )


@dataclass(frozen=True)
class Dealt:
    """Some moves into a numbered deal, as a game's first hand."""

    game: str
    dealer: str
    terms: str
    """The rules that are not the default, and any score, as in ``cards=5 score=[4,-3]``."""
    number: str
    moves: str

    @classmethod
    def of(cls, hand: Hand, number: int) -> "Dealt":
        variant, seats = played_under(hand.rules), hand.rules.seats
        assert hand.turn
        usual = variant.rules_type().as_json()
        terms = {name: it for name, it in hand.rules.as_json().items() if it != usual[name]}
        if hand.standing:
            score = [hand.standing["score"][side] for side in hand.rules.sides]
            at = (seats.index(hand.turn) - seats.index(_near(seats))) % len(score)
            terms["score"] = score[at:] + score[:at]
        written = (f"{name}={json.dumps(it, separators=(',', ':'))}" for name, it in terms.items())
        dealer = _turned(hand.deal.dealer, hand.turn, seats)
        return cls(variant.name, dealer, " ".join(written), str(number), " ".join(hand.history))

    @property
    def fields(self) -> tuple[str, ...]:
        return astuple(self)[1:]

    @property
    def id(self) -> str:
        return _id_of(astuple(self))

    @cached_property
    def view(self) -> View:
        pairs = (term.split("=") for term in self.terms.split())
        terms = {name: json.loads(value) for name, value in pairs}
        score = terms.pop("score", None)
        game = named(self.game).new_game(**terms)
        rules, deal = game.rules, _dealt_by(self.dealer, game.deal(self.number), game.rules.seats)
        standing: Standing | None = None
        if score:
            standing = {"score": dict(zip(rules.sides, score, strict=True)), "hand": 2}
        hand = game.hand_type.start(rules, deal, self.moves.split(), standing)
        return hand.view(_near(rules.seats))


AnyPosition = Position | Dealt


def position_of(hand: Hand, number: int) -> AnyPosition:
    """That of whoever is to move, in the deal of this number."""
    assert hand.turn
    if played_under(hand.rules).view_from_cards:
        return Position.of(hand.view(hand.turn))
    return Dealt.of(hand, number)


def read_position(variant: Variant, fields: Iterable[str]) -> AnyPosition:
    return Position(*fields) if variant.view_from_cards else Dealt(variant.name, *fields)


def _id_of(fields: Iterable[str]) -> str:
    """People's tries are stored under this, so it must never change."""
    return hashlib.sha256("/".join(fields).encode()).hexdigest()[:10]


def _near(seats: tuple[Seat, ...]) -> Seat:
    return _SOUTH if _SOUTH in seats else seats[0]


def _turned(seat: Seat, player: Seat, seats: tuple[Seat, ...]) -> Seat:
    """Where a seat comes to be, once the player's is the near one."""
    steps = seats.index(_near(seats)) - seats.index(player)
    return seats[(seats.index(seat) + steps) % len(seats)]


def _dealt_by(dealer: Seat, deal: Deal, seats: tuple[Seat, ...]) -> Deal:
    steps = seats.index(deal.dealer) - seats.index(dealer)
    return replace(deal, hands=deal.hands[steps:] + deal.hands[:steps], dealer=dealer)


def _cards(text: str) -> list[str]:
    return [text[at : at + 2] for at in range(0, len(text), 2)]
