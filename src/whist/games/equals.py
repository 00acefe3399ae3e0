"""Cards that are worth the same."""

from collections.abc import Iterable

from whist.bots.equals import runs_in_suit
from whist.games.cards import AnyCard
from whist.games.view import View
from whist.rules import Suit


def runs_of_equals(view: View, out: Iterable[AnyCard] | None = None) -> list[list[AnyCard]]:
    """The legal cards, in runs that nothing `out` or on the table comes between. Cheapest first.

    `out` is what others may yet play: the unseen cards, unless some were seen going into a hand.
    """
    ranking, legal = view.ranking, view.trick.legal_cards(view.hand)
    rivals = [*(view.unseen if out is None else out), *view.trick.cards]

    def of(suit: Suit | None, cards: Iterable[AnyCard]) -> list[AnyCard]:
        in_suit = (card for card in cards if ranking.suit_of(card) is suit)
        return sorted(in_suit, key=ranking.power, reverse=True)

    runs = [
        run[::-1]
        for suit in dict.fromkeys(map(ranking.suit_of, legal))
        for run in runs_in_suit(of(suit, legal), of(suit, rivals), ranking.power)
    ]
    return sorted(runs, key=lambda run: ranking.worth(run[0]))
