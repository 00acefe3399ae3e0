"""The sure things of Knock-out Whist. Each gives the moves that keep it. `p` is a `Play`."""

from tests.games.sense.counting import lose_low, trump_tricks, win_cheaply, without
from whist.rules import Suit


def is_sure(p, card):
    return card in p.winners and not p.threats(card)


def stay_in(p):
    if p.names or not p.is_first_trick or "knock" in p.hand.moves:
        return []
    return [
        card
        for card in p.legal
        if is_sure(p, card) or trump_tricks(p, without(p.held, card if card in p.losers else None))
    ]


def no_dog(thing):
    return lambda p: [] if p.names or "knock" in p.hand.moves else thing(p)


THINGS = {
    "Name a suit that you hold": lambda p: [f"trump:{suit}" for suit in Suit if p.mine(suit)],
    "As a dog, take a sure trick": lambda p: [c for c in p.legal if p.is_dog and is_sure(p, c)],
    "As a dog, play no card that cannot win": lambda p: ["knock", *p.winners] if p.is_dog else [],
    "With no trick yet, make sure of one": stay_in,
    "Last to play, win with a side card": no_dog(
        lambda p: [card for card in p.winners if card in p.sides and p.best and not p.to_come]
    ),
    "Win cheaply": no_dog(win_cheaply),
    "Lose low": no_dog(lose_low),
}

PROMISES = dict.fromkeys(
    ("As a dog, take a sure trick", "With no trick yet, make sure of one"),
    lambda p, end: end.tricks_won[p.seat] > 0,
)
