"""Naming the trump."""

from collections.abc import Iterable

from whist.games.decision import Decision
from whist.games.knockout.hand import TRUMP_CALLS, call_of
from whist.games.knockout.players.reading import KnockoutReading
from whist.games.moves import Move
from whist.games.reasons.claims import Claim
from whist.games.reasons.tips import Reason, first_fit, tip
from whist.rules import Suit


def usual_suit(table: KnockoutReading) -> Suit:
    return max(Suit, key=lambda suit: _strength(table, suit))


@tip("name-longest", "Name your longest suit")
def name_longest(table: KnockoutReading, call: Move) -> list[Claim]:
    suit = TRUMP_CALLS[call]
    is_usual = _strength(table, suit) == _strength(table, usual_suit(table))
    return _compared(table, suit) if is_usual else []


def explain(table: KnockoutReading, suit: Suit, more: Iterable[Claim] = ()) -> Decision:
    call = call_of(suit)
    reason = first_fit(table, [name_longest], call) or Reason(call, None, _compared(table, suit))
    return reason.decision(*more, *holding(table, suit))


def _compared(table: KnockoutReading, suit: Suit) -> list[Claim]:
    return [table.claim(_how_it_compares(table, suit), table.mine(suit)[-1])]


def holding(table: KnockoutReading, suit: Suit) -> list[Claim]:
    return table.first_true(table.mine(suit)[-1], "held") if table.hand[1:] else []


def is_longest(table: KnockoutReading, suit: Suit) -> bool:
    return len(table.mine(suit)) == len(table.mine(usual_suit(table)))


def _strength(table: KnockoutReading, suit: Suit) -> tuple[int, int]:
    cards = table.mine(suit)
    return len(cards), sum(map(table.view.ranking.power, cards))


def _how_it_compares(table: KnockoutReading, suit: Suit) -> str:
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
