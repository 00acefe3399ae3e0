"""A hand of any game as plain text, for whoever watches a program play."""

from collections.abc import Iterable

from whist.games import AnyCard, Hand, Move, Seat, Variant
from whist.games.cards import card_of, in_order


def as_text(variant: Variant, hand: Hand) -> str:
    turn = f"to move: {hand.turn}" if hand.turn else "the hand is over"
    lines = [f"{variant.title}. Dealer: {hand.deal.dealer}, trump: {hand.trump or 'none'}, {turn}"]
    lines += [f"{seat}: {' '.join(in_order(hand.held(seat))) or '-'}" for seat in hand.rules.seats]
    view = hand.view(hand.deal.dealer)
    movers = (step["seat"] for step in hand.timeline() if "move" in step)
    rows: dict[str, Iterable[tuple[Seat, Move | AnyCard | int]]] = {
        "Said": [said for said in zip(movers, hand.history, strict=True) if not card_of(said[1])],
        "Last trick": view.tricks[-1] if view.tricks else (),
        "Table": view.trick,
        "Tricks": hand.tricks_won.items(),
    }
    if face_up := _face_up(hand):
        lines.append(f"Face up: {face_up}")
    for name, pairs in rows.items():
        if row := ", ".join(f"{who} {what}" for who, what in pairs):
            lines.append(f"{name}: {row}")
    return "\n".join(lines)


def _face_up(hand: Hand) -> AnyCard | None:
    return next((step["face_up"] for step in hand.timeline()[::-1] if "face_up" in step), None)
