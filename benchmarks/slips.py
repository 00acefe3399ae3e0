"""How the coach grades a beginner's errors: python benchmarks/slips.py [COUNT] [--show]

COUNT errors of each kind are planted in hands played by Normal, one of a kind to a hand. They are
picked here from the cards alone, with no help from the coach's own tests of them.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count, islice

from judge import share

from whist import Card, Deal, Hand, Rank, SeatView
from whist.bots import player, runs_of_equals
from whist.coach import judge_choice

FIRST_DEAL = 7_200_000_000
Planter = Callable[[SeatView], Card | None]


def follows(view: SeatView) -> bool:
    return view.legal_cards[0].suit is view.trick.suit_led


def is_master(view: SeatView, card: Card) -> bool:
    return not any(other.suit is card.suit and other > card for other in view.unseen)


def wasted_honour(view: SeatView) -> Card | None:
    """A king or queen under a higher card, with a small one in hand."""
    if not follows(view) or view.legal_cards[-1].rank >= Rank.TEN:
        return None
    honours = [card for card in view.legal_cards if card.rank in (Rank.KING, Rank.QUEEN)]
    for card in honours:
        is_worth_more = any(view.legal_cards[-1] < other < card for other in view.unseen)
        if is_worth_more and not view.trick.would_win(card):
            return card
    return None


def second_hand_high(view: SeatView) -> Card | None:
    """A king or queen that may be beaten, and has no equal, on a small card."""
    if len(view.trick.cards) != 1 or not follows(view) or view.trick.cards[0].rank >= Rank.TEN:
        return None
    top = runs_of_equals(view)[0]
    is_bare = len(top) == 1 and top[0].rank in (Rank.KING, Rank.QUEEN)
    return top[0] if is_bare and not is_master(view, top[0]) else None


def trumping_partner(view: SeatView) -> Card | None:
    """A ruff of a trick that partner has won, or leads to with the best card of the suit."""
    trick, best = view.trick, view.trick.winning_card
    if not best or trick.winner is not view.seat.partner or follows(view):
        return None
    is_safe = is_master(view, best) and best.suit not in view.voids(view.seat.left)
    ruffs = [card for card in view.hand if trick.would_win(card)]
    has_a_discard = any(card.suit is not view.trump for card in view.hand)
    return ruffs[-1] if ruffs and has_a_discard and (is_safe or len(trick.cards) == 3) else None


def not_winning_last(view: SeatView) -> Card | None:
    trick = view.trick
    losers = [card for card in view.legal_cards if not trick.would_win(card)]
    if len(trick.cards) < 3 or trick.winner is view.seat.partner:
        return None
    could_win = 0 < len(losers) < len(view.legal_cards)
    return min(losers, key=lambda card: card.rank) if could_win else None


def planted(plant: Planter) -> Iterator[tuple[SeatView, Card]]:
    """Every fifth hand has no trump. The trick from which to look moves on from hand to hand."""
    for number in count(FIRST_DEAL):
        deal = Deal.from_number(number)
        hand = Hand.start(deal.with_trump(None) if number % 5 == 4 else deal)
        while hand.turn:
            view = hand.view(hand.turn)
            is_due = len(view.tricks) >= number % 8 and len(runs_of_equals(view)) > 1
            if is_due and view.trick.cards and (card := plant(view)):
                yield view, card
                break
            hand = hand.play(player("normal").choose(view).card)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=100)
    parser.add_argument("--show", action="store_true", help="print what the coach says of each")
    arguments = parser.parse_args()
    for plant in (wasted_honour, second_hand_high, trumping_partner, not_winning_last):
        judged = []
        for view, card in islice(planted(plant), arguments.count):
            judged.append(known := judge_choice(view, card))
            if arguments.show:
                print(*view.trick.cards, "|", *view.hand, "|", card, known)
        found = share([known.instead is not None for known in judged])
        print(f"{plant.__name__}: slip or worse, {found}", dict(Counter(k.grade for k in judged)))


if __name__ == "__main__":
    main()
