"""Whether a seat is sure of every trick that is left, from what it has seen."""

from collections.abc import Sequence

from whist.games.cards import AnyCard
from whist.games.tricks import Ranking
from whist.games.view import View
from whist.rules import Suit


def sure_card(view: View, *, is_last: bool, any_order: bool) -> AnyCard | None:
    """The card that starts to win all the rest, wherever the others' cards lie.

    With `any_order` it is given only if all the rest are won whichever cards are chosen.
    """
    ranking, against = view.ranking, _may_be_held(view)
    mine = sorted(view.hand, key=ranking.worth, reverse=True)
    if not view.trick.plays:
        return mine[0] if _all_win_when_led(ranking, mine, against, any_order) else None

    def is_sure(card: AnyCard) -> bool:
        trick, rest = view.trick.add(view.seat, card), [it for it in mine if it is not card]
        holds = view.trick.would_win(card) and (is_last or not any(map(trick.would_win, against)))
        return holds and _all_win_when_led(ranking, rest, against, any_order)

    legal = [card for card in reversed(mine) if card in view.moves]
    if any_order and not all(map(is_sure, legal)):
        return None
    return next(filter(is_sure, legal), None)


def _may_be_held(view: View) -> list[AnyCard]:
    """A suit in which all the others have shown out can only be in the rest."""
    ranking = view.ranking
    others = [seat for seat, left in view.cards_left.items() if left and seat != view.seat]
    gone = frozenset(Suit).intersection(*map(view.voids, others))
    return [card for card in view.outstanding if ranking.suit_of(card) not in gone]


def _all_win_when_led(
    ranking: Ranking, mine: Sequence[AnyCard], against: Sequence[AnyCard], any_order: bool
) -> bool:
    """Trumps first, and each suit from its best: every lead draws at least one card of its suit."""
    if any(ranking.suit_of(card) is None for card in mine):
        return False
    for suit in Suit:
        ours, theirs = ranking.best_first(suit, mine), ranking.best_first(suit, against)
        if not theirs:
            continue
        drawing = ours if any_order else ours[: len(theirs)]
        if any(ranking.beats(theirs[0], card) for card in drawing):
            return False
        can_be_ruffed = suit is ranking.trump and len(ours) < len(mine)
        if can_be_ruffed and (any_order or len(ours) < len(theirs)):
            return False
    return True
