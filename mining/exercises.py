"""Exercises for the tips that have few puzzles: positions in which a tip asks for one card."""

from collections import Counter
from collections.abc import Iterator, Mapping

from whist import Card, Deal, Hand, SeatView
from whist.bots import TIPS, Tip, advice, player
from whist.coach.puzzles.position import Position, write_cards

ENOUGH = 5
"""Puzzles and exercises together, for one tip."""
_FEWEST_CARDS = 6


def tips_for(view, card):
    return [each.tip for each in advice(view) if each.card is card]


def exercises(puzzles: Mapping[str, int], first_deal: int, hands: int) -> Iterator[tuple[str, ...]]:
    """A row for each: its tip, its position and the cards that fit. `puzzles` is by tip."""
    wanted = Counter({tip: ENOUGH - puzzles.get(tip, 0) for tip in TIPS})
    for number in range(first_deal, first_deal + hands):
        seen = set()
        for view, card, tip in _tipped_cards(Deal.from_number(number)):
            if wanted[tip.id] > 0 and tip.id not in seen and (fits := _fitting(view, card, tip)):
                wanted[tip.id] -= 1
                seen.add(tip.id)
                yield tip.id, *Position.of(view).fields, write_cards(fits)
        if not +wanted:
            return


def _tipped_cards(deal: Deal) -> Iterator[tuple[SeatView, Card, Tip]]:
    """Normal plays all four seats, since it keeps to the tips and gives the signals."""
    hand = Hand.start(deal)
    while hand.turn and len(hand.held(hand.turn)) >= _FEWEST_CARDS:
        view = hand.view(hand.turn)
        decision = player("normal").choose(view)
        if decision.tip:
            yield view, decision.card, decision.tip
        hand = hand.play(decision.card)


def _fitting(view: SeatView, card: Card, tip: Tip) -> list[Card]:
    """Normal's card and the others that fit the tip; none, if a guess would be too good."""
    others = [it for it in view.legal_cards if it is not card and tip in tips_for(view, it)]
    return [card, *others] if 2 * (1 + len(others)) <= len(view.legal_cards) else []
