"""Why a puzzle's answer is good, and what is wrong with another card.

`bots.explain` is not enough here. It gives any tip that a card fits, where a puzzle needs the one
that sets the answer apart, and it calls a card an error even in the rare place where it is right.
"""

from whist.coach.puzzles.knowledge import is_master
from whist.coach.puzzles.puzzle import Puzzle, equals_of
from whist.games.classic.players.explaining import advice, fault_of
from whist.games.classic.players.tips import Tip
from whist.rules import Card, Seat, SeatView, Suit

_RUFFS = {
    "more-ruffs": "The difference shows most in your side's ruffs.",
    "fewer-ruffs": "The difference shows most in the opponents' ruffs.",
}


def merit(puzzle: Puzzle, answer: Card) -> tuple[Tip | None, str]:
    """In the words of the puzzle's tip, or else from the cards alone."""
    view = puzzle.view
    for each in advice(view, to_holder=True):
        if each.card is answer and each.tip and each.tip.id == puzzle.entry.group:
            return each.tip, each.detail
    rival = puzzle.next_best
    plain = (
        _merit_of_follow(view, answer, rival) if view.trick.cards else _merit_of_lead(view, answer)
    )
    return None, plain


def flaw(puzzle: Puzzle, card: Card) -> str | None:
    view, fault = puzzle.view, fault_of(puzzle.view, card)
    # An error's words point to its remedy, which would mislead if that is not the answer.
    if fault and (puzzle.entry.kind == "mistake" or fault.instead in puzzle.answers):
        return fault.sentence
    if not view.trick.cards:
        return None if card.suit is puzzle.answers[0].suit else _flaw_of_lead(view, card)
    best, winner = view.trick.winning_card, view.trick.winner
    lets_it_go = view.trick.would_win(puzzle.answers[0]) and not view.trick.would_win(card)
    if best and lets_it_go and winner is not view.seat.partner:
        return f"Your card leaves {winner.label}'s {best.label} winning."
    if _is_best_left(view, card) and not view.trick.would_win(card):
        return f"You gave up the best {card.suit.singular} left."
    return None


def source_of_gain(puzzle: Puzzle, over: Card) -> str | None:
    """Where the answer's extra tricks come from. It was measured against the next best alone."""
    where, _, suit = puzzle.gain.partition(":")
    if not where or puzzle.next_best not in equals_of(puzzle.view, over):
        return None
    if not suit:
        return _RUFFS[where]
    is_obvious = suit == puzzle.answers[0].suit and is_master(puzzle.view, puzzle.answers[0])
    return None if is_obvious else f"The difference shows most in {Suit(suit).label}."


def _merit_of_lead(view: SeatView, card: Card) -> str:
    if is_master(view, card):
        may_be_ruffed = any(_may_trump(view, seat, card) for seat in _opponents(view))
        beaten = "only a trump can beat it" if may_be_ruffed else "the opponents cannot beat it"
        return f"No higher {card.suit.singular} is out, so {beaten}."
    if any(other.suit is not card.suit for other in view.hand):
        return "It may lose the trick, but it spares you from leading another suit now."
    return f"It may lose the trick, but keeps your other {card.suit.label} for later."


def _merit_of_follow(view: SeatView, card: Card, rival: Card | None) -> str:
    best = view.trick.winning_card
    if best and view.trick.would_win(card):
        beats = f"It {'beats' if card.suit is best.suit else 'ruffs'} the {best.label}"
        if rival and view.trick.would_win(rival):
            return f"{beats}, and keeps your {rival.label} for later."
        is_high = is_master(view, card)
        return f"{beats}, and no higher {card.suit.singular} is out." if is_high else f"{beats}."
    if rival is None:
        return "It leaves this trick to the others."
    rank = f", the best {rival.suit.singular} left," if _is_best_left(view, rival) else ""
    return f"It leaves this trick to the others, and keeps your {rival.label}{rank} for later."


def _flaw_of_lead(view: SeatView, card: Card) -> str | None:
    for seat in _opponents(view):
        if card.suit in view.voids(seat) and _may_trump(view, seat, card):
            return f"{seat.label} has no {card.suit.label}, and may ruff your card."
    return None


def _opponents(view: SeatView) -> tuple[Seat, Seat]:
    return view.seat.left, view.seat.right


def _may_trump(view: SeatView, seat: Seat, card: Card) -> bool:
    """Whether a seat may hold a trump with which to ruff this card."""
    out = [other for other in view.unseen if other.suit is view.trump]
    possible = [other for other in out if other is not view.turned or seat is view.dealer]
    return bool(possible) and card.suit is not view.trump and view.trump not in view.voids(seat)


def _is_best_left(view: SeatView, card: Card) -> bool:
    seen = (*view.hand, *view.trick.cards)
    return is_master(view, card) and not any(it.suit is card.suit and it > card for it in seen)
