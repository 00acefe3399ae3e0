"""Hard's manners, and how often it follows each tip.

    python benchmarks/hard_habits.py [--hands N]

Hard sits North, East and West, and Normal takes the person's seat. Only Hard's cards are counted,
and only where it had a choice. The manners are worked out here from all four hands.
"""

import argparse
from collections import Counter
from collections.abc import Iterator

from whist import Card, Deal, Hand, Rank, Seat
from whist.bots import TIPS, advice, player

FIRST_DEAL = 4_000_000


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


def habits(hand: Hand, seat: Seat, card: Card) -> Iterator[tuple[str, bool]]:
    """Each habit that this card could show, and whether it does."""
    if len(hand.tricks) < 10:
        for rudeness, cards in temptations(hand, seat):
            if cards and cards != set(hand.legal_cards):
                yield rudeness, card in cards
    tipped = advice(hand.view(seat))
    yield "Plays a card that some tip explains", any(each.card is card for each in tipped)
    yield "Plays Normal's card", tipped[0].card is card
    for tip in {each.tip for each in tipped if each.tip}:
        yield tip.name, any(each.card is card and each.tip is tip for each in tipped)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=3000)
    chances: Counter[str] = Counter()
    taken: Counter[str] = Counter()
    for number in range(FIRST_DEAL, FIRST_DEAL + parser.parse_args().hands):
        hand = Hand.start(Deal.from_number(number))
        while seat := hand.turn:
            is_hard = seat is not Seat.SOUTH
            card = player("hard" if is_hard else "normal").choose(hand.view(seat)).card
            if is_hard and len(hand.legal_cards) > 1:
                for habit, shown in habits(hand, seat, card):
                    chances[habit] += 1
                    taken[habit] += shown
            hand = hand.play(card)

    tips = [tip.name for tip in TIPS.values() if tip.name in chances]
    print("| Habit | Chances | Times | Share |\n|---|--:|--:|--:|")
    for habit in [*sorted(chances.keys() - tips), *tips]:
        times, of = taken[habit], chances[habit]
        print(f"| {habit} | {of:,} | {times:,} | {times / of:.1%} |")


if __name__ == "__main__":
    main()
