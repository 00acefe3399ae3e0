"""Exercises for the tips that have few puzzles: positions in which a tip asks for one card."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping

from whist import Card, Deal, Hand, SeatView
from whist.bots import TIPS, Tip, advice, tips_for
from whist.coach.puzzles.library import shipped_exercises
from whist.coach.puzzles.position import Position, write_cards
from whist.coach.puzzles.puzzle import Entry
from whist.games.classic.players.hard.impression import impression_of

ENOUGH = 5
"""Puzzles and exercises together, for one tip."""
_FEWEST_CARDS = 6


def exercises(puzzles: Mapping[str, int], first_deal: int, hands: int) -> Iterator[tuple[str, ...]]:
    """A row for each: its id, tip, position and the cards that fit. `puzzles` is by tip."""
    wanted = Counter({tip: ENOUGH - puzzles.get(tip, 0) for tip in TIPS})
    kept = {row[0]: row for row in _kept()}
    wanted.subtract(tip for _, tip, *_ in kept.values())
    yield from kept.values()
    for number in range(first_deal, first_deal + hands):
        seen = set()
        for view, card, tip in _tipped_cards(Deal.from_number(number), +wanted):
            position = Position.of(view)
            new_id = Entry.of_exercise(position, tip.id).id
            is_wanted = wanted[tip.id] > 0 and tip.id not in seen and new_id not in kept
            if is_wanted and (fits := _fitting(view, card, tip)):
                wanted[tip.id] -= 1
                seen.add(tip.id)
                yield new_id, tip.id, *position.fields, write_cards(fits)
        if not +wanted:
            return


def _kept() -> Iterator[tuple[str, ...]]:
    """People have links to these. One that its tip has ceased to fit goes under Normal's tip."""
    for entry, position, answers in shipped_exercises():
        offered = advice(position.view)
        tips = [each.tip.id for each in offered if each.tip]
        tip = entry.group if entry.group in tips else tips[0]
        cards = [each.card for each in offered if each.tip is TIPS[tip]]
        cards.sort(key=lambda card: card != answers[:2])
        yield entry.id, tip, *position.fields, write_cards(cards)


def _tipped_cards(deal: Deal, wanted: Container[str]) -> Iterator[tuple[SeatView, Card, Tip]]:
    """Normal plays all four seats, since it keeps to the tips and gives the signals.

    A card counts if Normal plays it or the network would, so that no exercise asks for a poor one.
    """
    hand = Hand.start(deal)
    while hand.turn and len(hand.held(hand.turn)) >= _FEWEST_CARDS:
        view = hand.view(hand.turn)
        normals, *others = advice(view)
        if normals.tip:
            yield view, normals.card, normals.tip
        for each in others:
            if (
                each.tip
                and each.tip.id in wanted
                and each.card is impression_of(view).candidates[0]
            ):
                yield view, each.card, each.tip
        hand = hand.play(normals.card)


def _fitting(view: SeatView, card: Card, tip: Tip) -> list[Card]:
    """The card and the others that fit the tip; none, if a guess would be too good."""
    others = [it for it in view.legal_cards if it is not card and tip in tips_for(view, it)]
    return [card, *others] if 2 * (1 + len(others)) <= len(view.legal_cards) else []
