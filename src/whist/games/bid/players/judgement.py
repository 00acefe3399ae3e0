"""What a sound player makes of a hand before the play: its count, and which cards to keep."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import chain

from whist.games.bid.bids import Direction
from whist.games.bid.view import View
from whist.games.cards import PACK_WITH_JOKERS, AnyCard, in_order
from whist.games.tricks import Ranking
from whist.rules import PACK, Suit

Cards = Collection[AnyCard]

_BY_KITTY = {6: (6.1, 0.5, 5.9), 5: (5.8, 0.5, 5.5), 4: (5.2, 0.6, 5.5), 0: (2.7, 0.75, 3.8)}
"""By its size: where the count starts with a trump, each trump, and where it starts with none."""
_BEST_TRUMPS = (0.7, 0.6, 0.45, 0.25, 0.2)
_BEST_BESIDE_TRUMPS = (0.3, 0.15, 0.1)
_BEST_AT_NO_TRUMP = (0.7, 0.5, 0.35, 0.15)
_HEAD_OF_SUIT = (2, 2, 1)
"""How many more small cards each of a suit's three best is worth."""


def rankings(direction: Direction | None) -> list[Ranking]:
    """What the bidder may name, after a bid in this direction or at no trump."""
    if direction is None:
        return [Ranking(None, downtown) for downtown in (False, True)]
    return [Ranking(suit, direction == "downtown") for suit in Suit]


def counted(view: View, ranking: Ranking) -> float:
    """How many books a side may expect, from its bidder's cards as dealt.

    The weights are rounded from a least-squares fit to hands played out. They allow for an average
    kitty and an average partner, so the books taken often differ from the count by one or two.
    """
    with_trump, each_trump, at_no_trump = _BY_KITTY[view.rules.kitty_size]
    books = with_trump if ranking.trump else at_no_trump
    for suit in Suit:
        held, whole = ranking.best_first(suit, view.hand), _whole(ranking, suit, view.pack)
        if suit is ranking.trump:
            books += each_trump * len(held) + _heads(held, whole, _BEST_TRUMPS)
            continue
        books += _heads(held, whole, _BEST_BESIDE_TRUMPS if ranking.trump else _BEST_AT_NO_TRUMP)
        # A suit's cards after the second count for more under its two best.
        books += max(len(held) - 2, 0) * 0.1 * (_heads(held, whole, (1, 1)) + (not ranking.trump))
    return round(books, 2)


@cache
def _whole(ranking: Ranking, suit: Suit, pack: tuple[AnyCard, ...] = PACK) -> list[AnyCard]:
    return ranking.best_first(suit, pack)


def _heads(held: Cards, whole: Sequence[AnyCard], weights: Sequence[float]) -> float:
    return sum(weight for weight, card in zip(weights, whole, strict=False) if card in held)


def with_kitty(view: View) -> tuple[AnyCard, ...]:
    """The bidder's cards before any discard."""
    return in_order((*view.hand, *view.discards))


def worth_keeping(view: View) -> set[AnyCard]:
    """The trumps, and the cards that no other hand can beat in their suit."""
    ranking, cards = view.ranking, with_kitty(view)
    kept = set(ranking.best_first(view.trump, cards) if view.trump else ())
    for suit in Suit:
        pairs = zip(ranking.best_first(suit, cards), _whole(ranking, suit), strict=False)
        kept.update(card for card, best in pairs if card is best)
    return kept


def usual_discards(view: View) -> tuple[AnyCard, ...]:
    """All of them, with any made already. Losers outside the strongest side suit go first."""
    ranking, cards, good = view.ranking, with_kitty(view), worth_keeping(view)
    side = {suit: ranking.best_first(suit, cards) for suit in Suit if suit is not view.trump}
    strongest = max(side, key=lambda suit: _strength(side[suit], _whole(ranking, suit)))
    losers = {suit: [card for card in held if card not in good] for suit, held in side.items()}
    # A suit's second-best card is guarded by one more, to give to the ace.
    guarded = [held[:2] for suit, held in losers.items() if _whole(ranking, suit)[1] in held]
    kept_longer = (good, losers[strongest], [*chain(*guarded)])

    def dearness(card: AnyCard) -> tuple[object, ...]:
        is_trump = bool(view.trump) and ranking.suit_of(card) is view.trump
        pile = next((-place for place, it in enumerate(kept_longer) if card in it), -3)
        return is_trump, pile, ranking.worth(card), PACK_WITH_JOKERS.index(card)

    return (*view.discards, *sorted(view.hand, key=dearness))[: view.rules.kitty_size]


def _strength(held: Cards, whole: Sequence[AnyCard]) -> float:
    return len(held) + _heads(held, whole, _HEAD_OF_SUIT)
