"""Naming the trump."""

from collections.abc import Iterable

from whist.games.decision import Decision
from whist.games.knockout.moves import call_of
from whist.games.knockout.players.reading import Reading
from whist.games.reasons.claims import Claim
from whist.rules import Suit

TIPS = {"name-longest": "Name your longest suit"}


def usual_suit(table: Reading) -> Suit:
    return max(Suit, key=lambda suit: _strength(table, suit))


def explain(table: Reading, suit: Suit, more: Iterable[Claim] = ()) -> Decision:
    is_usual = _strength(table, suit) == _strength(table, usual_suit(table))
    top = table.mine(suit)[-1]
    claims = [table.claim(_how_it_compares(table, suit), top), *more, *holding(table, suit)]
    return Decision.because(call_of(suit), "name-longest" if is_usual else None, claims)


def holding(table: Reading, suit: Suit) -> list[Claim]:
    return table.first_true(table.mine(suit)[-1], "held") if table.hand[1:] else []


def is_longest(table: Reading, suit: Suit) -> bool:
    return len(table.mine(suit)) == len(table.mine(usual_suit(table)))


def _strength(table: Reading, suit: Suit) -> tuple[int, int]:
    cards = table.mine(suit)
    return len(cards), sum(map(table.view.ranking.power, cards))


def _how_it_compares(table: Reading, suit: Suit) -> str:
    length, height = _strength(table, suit)
    next_length, next_height = max(_strength(table, other) for other in Suit if other is not suit)
    if not next_length:
        return "names-only-card" if length == 1 else "names-only-suit"
    if length != next_length:
        return "names-longest" if length > next_length else "names-shorter"
    if height > next_height:
        return "names-highest-single" if length == 1 else "names-stronger"
    keeps_best = table.worth(table.mine(suit)[-1]) < table.worth(table.hand[-1])
    return "names-smaller" if keeps_best else "names-one-of-longest"
