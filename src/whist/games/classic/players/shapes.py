"""The JSON of the tips, and of the tricks in their examples."""

from typing_extensions import TypedDict

from whist.games.catalogue import GuideExample
from whist.games.classic.hand import view_of
from whist.games.classic.players.tips import TIPS, Example
from whist.rules import Card, Seat, Suit, Trick


class TrickShown(TypedDict):
    leader: Seat
    cards: list[Card]


class FinishedTrick(TrickShown):
    winner: Seat


class ExampleShown(GuideExample):
    dealer: Seat
    trump: Suit
    turned: Card
    hand: list[Card]
    tricks: list[FinishedTrick]
    trick: TrickShown
    card: Card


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


def tips_as_json() -> list[TipShown]:
    """The catalogue as plain data, with each example's tricks worked out."""
    return [
        {
            "id": tip.id,
            "name": tip.name,
            "group": tip.group,
            "advice": tip.advice,
            "example": _example_as_json(tip.example),
        }
        for tip in TIPS.values()
    ]


def _example_as_json(example: Example) -> ExampleShown:
    view = example.view
    return {
        "seat": view.seat,
        "names": {},
        "moves": [example.card],
        "dealer": view.dealer,
        "trump": example.turned.suit,
        "turned": example.turned,
        "hand": list(view.hand),
        "tricks": [finished_trick(trick) for trick in view.tricks],
        "trick": trick_shown(view.trick),
        "card": example.card,
        "story": example.story,
        "timeline": list(view_of(view).timeline),
    }
