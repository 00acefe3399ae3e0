"""How well a partner can read Hard: its manners, its conventions and its reasons.

    python benchmarks/hard_habits.py [--hands N]

Hard sits North, East and West, and Normal takes the person's seat. Only Hard's cards are counted,
and only where it had a choice. The habits are worked out here, from the cards.
"""

import argparse
from collections import Counter
from collections.abc import Iterator

from whist import Card, Deal, Hand, Rank, Seat, SeatView, Suit
from whist.bots import Decision, advice, player
from whist.games.classic.players.book.custom import usual_leads
from whist.games.classic.players.reading import ClassicReading

FIRST_DEAL = 4_000_000

Habit = tuple[str, bool]
"""A habit that a card could show, and whether it does."""


def temptations(hand: Hand, seat: Seat) -> Iterator[tuple[str, set[Card]]]:
    """Each rudeness that the position invites, with the cards that would commit it."""
    view, trick = hand.view(seat), hand.trick
    trumps = {card for card in hand.legal_cards if card.suit is hand.trump}
    strays = {card for card in hand.legal_cards if card.suit is not trick.suit_led}
    if len(trick.cards) == 3 and trick.winner is seat.partner:
        yield "Ruffs partner's won trick, as fourth hand", trumps & strays
    both_are_out = all(hand.trump in view.voids(other) for other in (seat.left, seat.right))
    partner_has_some = any(card.suit is hand.trump for card in hand.held(seat.partner))
    if not trick.cards and both_are_out and partner_has_some:
        yield "Leads a trump when only partner has any", trumps
    if trick.cards:
        yield "Discards an ace", {card for card in strays - trumps if card.rank is Rank.ACE}


def manners(hand: Hand, seat: Seat, card: Card) -> Iterator[Habit]:
    for rudeness, cards in temptations(hand, seat):
        if len(hand.tricks) < 10 and cards and cards != set(hand.legal_cards):
            yield rudeness, card in cards


def leaders_of(view: SeatView, suit: Suit | None) -> list[Seat]:
    return [trick.leader for trick in view.tricks if trick.suit_led is suit]


def conventions(view: SeatView, card: Card) -> Iterator[Habit]:
    tips = {each.tip.id for each in advice(view) if each.tip}
    held = [each for each in view.hand if each.suit is card.suit]
    is_trump, trump_leaders = card.suit is view.trump, leaders_of(view, view.trump)
    opened = next(
        (n for n, t in enumerate(view.tricks) if t.suit_led is view.trump), len(view.tricks)
    )
    when = "tricks 1 to 6" if opened < 6 else "tricks 7 on"
    if len({each.suit for each in view.hand}) > 1:
        if is_trump and not trump_leaders:
            from_length = len(held) >= 4 or "answer-the-peter" in tips
            yield f"Opens trumps from four or more, or when asked: {when}", from_length
        if "return-trumps" in tips and view.seat not in trump_leaders:
            yield f"Returns partner's trump lead: one made in {when}", is_trump
        if "answer-the-peter" in tips:
            yield "Answers partner's call", is_trump
    leaders = leaders_of(view, card.suit)
    if len(held) == 2 and leaders[:1] == [view.seat.partner] and view.seat not in leaders:
        yield "Returns the higher of two", card is held[0]
    if len(held) > 1:
        yield (
            "Leads the guide's card of its suit",
            card in usual_leads(ClassicReading(view), card.suit),
        )


def habits(hand: Hand, seat: Seat, decision: Decision) -> Iterator[Habit]:
    yield from manners(hand, seat, decision.card)
    kind = "A card not led" if hand.trick.cards else "A lead"
    yield f"{kind} has a tip", decision.tip is not None
    if not hand.trick.cards:
        yield from conventions(hand.view(seat), decision.card)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1000)
    chances: Counter[str] = Counter()
    taken: Counter[str] = Counter()
    for number in range(FIRST_DEAL, FIRST_DEAL + parser.parse_args().hands):
        hand = Hand.start(Deal.from_number(number))
        while seat := hand.turn:
            is_hard = seat is not Seat.SOUTH
            decision = player("hard" if is_hard else "normal").choose(hand.view(seat))
            if is_hard and len(hand.legal_cards) > 1:
                for habit, shown in habits(hand, seat, decision):
                    chances[habit] += 1
                    taken[habit] += shown
            hand = hand.play(decision.card)

    print("| Habit | Chances | Times | Share |\n|---|--:|--:|--:|")
    for habit, of in sorted(chances.items()):
        print(f"| {habit} | {of:,} | {taken[habit]:,} | {taken[habit] / of:.1%} |")


if __name__ == "__main__":
    main()
