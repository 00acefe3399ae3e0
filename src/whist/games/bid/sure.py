"""Whether the seat on lead is sure of every book that is left, from what it has seen."""

from whist.games.bid.view import View
from whist.games.cards import AnyCard
from whist.rules import Suit


def sure_lead(view: View) -> AnyCard | None:
    """Trumps first, and each suit from its best: every lead draws at least one card of its suit."""
    ranking = view.ranking
    mine = sorted(view.hand, key=ranking.worth, reverse=True)
    sported = (card for card in view.kitty if card not in (*mine, *view.discards, *view.played))
    against = sorted((*view.unseen, *sported), key=ranking.worth, reverse=True)
    if ranking.suit_of(mine[-1]) is None:
        return None
    for suit in Suit:
        ours, theirs = (
            [c for c in cards if ranking.suit_of(c) is suit] for cards in (mine, against)
        )
        if any(ranking.beats(theirs[0], card) for card in ours[: len(theirs)]):
            return None
        if suit is view.trump and len(ours) < min(len(theirs), len(mine)):
            return None
    return mine[0]
