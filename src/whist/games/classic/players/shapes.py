"""The JSON of the tips, and of the tricks in their examples."""

from typing_extensions import TypedDict

from whist.games.timeline import Step
from whist.rules import Card, Seat, Suit, Trick


class TrickShown(TypedDict):
    leader: Seat
    cards: list[Card]


class FinishedTrick(TrickShown):
    winner: Seat


class ExampleShown(TypedDict):
    dealer: Seat
    trump: Suit
    turned: Card
    hand: list[Card]
    tricks: list[FinishedTrick]
    trick: TrickShown
    card: Card
    story: str
    timeline: list[Step]


class TipShown(TypedDict):
    id: str
    name: str
    group: str
    advice: str
    example: ExampleShown


def trick_shown(trick: Trick) -> TrickShown:
    return {"leader": trick.leader, "cards": list(trick.cards)}


def finished_trick(trick: Trick) -> FinishedTrick:
    return {**trick_shown(trick), "winner": trick.winner}
