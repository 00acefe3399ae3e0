"""Sure things: what a good player never misses, whatever a maxim or a search may prefer.

Each game lists its own in a `sure_things.py`. They look at the view alone and search no worlds, so
any player can ask for the sure moves first, and then choose among them in its own way.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TypeVar

from whist.games.cards import AnyCard
from whist.games.moves import Move
from whist.games.reasons import Reading
from whist.games.tricks import Ranking
from whist.games.view import View
from whist.rules import Suit

Position = TypeVar("Position")
Choice = TypeVar("Choice", bound=Move)

SureThing = Callable[[Position], Collection[Move]]
"""The moves that keep it; or none, in a position of which it says nothing."""


def keeping(
    things: Iterable[SureThing[Position]], position: Position, moves: Sequence[Choice]
) -> list[Choice]:
    """The moves that keep every sure thing. Where two cannot both be kept, the earlier stands."""
    left = list(moves)
    for thing in things:
        if len(left) > 1:
            kept = thing(position)
            left = [move for move in left if move in kept] or left
    return left


# For a game in which a higher card is never a burden.


def lose_low(table: Reading) -> list[AnyCard]:
    """A card that cannot win is the lowest of its suit, and a trump only if nothing else loses."""
    lowest = [card for card in table.losers if table.is_equal(card, table.fellows(card)[0])]
    return [*table.winners, *([card for card in lowest if not table.is_ruff(card)] or lowest)]


def win_cheaply(table: Reading) -> list[AnyCard]:
    """No card is spent on a trick that a lower one is sure to win."""
    sure = next(filter(table.is_sure, table.winners), None) if table.led else None
    if sure is None:
        return []
    dearer = table.winners[table.winners.index(sure) :]
    return [card for card in table.cards if card not in dearer or table.is_equal(card, sure)]


# Counting what cannot be lost.


def certain_trumps(ranking: Ranking, mine: Iterable[AnyCard], against: Iterable[AnyCard]) -> int:
    """The tricks that my trumps take however they are played: a higher one captures only one."""
    if ranking.trump is None:
        return 0
    ours, theirs = (
        ranking.best_first(ranking.trump, mine),
        ranking.best_first(ranking.trump, against),
    )
    captured = 0
    for card in ours:
        captured += captured < len(theirs) and ranking.beats(theirs[captured], card)
    return len(ours) - captured


def certain_tricks(
    table: Reading, card: AnyCard, against: Collection[AnyCard], is_won: bool
) -> int:
    """The fewest that a card and the trumps kept can bring. `is_won` is said of this trick."""
    ranking, kept = table.view.ranking, table.without(card)
    is_live = card in table.winners
    return max(
        is_won + certain_trumps(ranking, kept, against),
        certain_trumps(ranking, table.hand if is_live else kept, against),
    )


def top_tricks(
    ranking: Ranking,
    mine: Collection[AnyCard],
    out: Collection[AnyCard],
    against: Collection[AnyCard],
    drawn: Suit | None = None,
) -> int:
    """What the hand on lead can take from the top, once it has drawn the trumps against it.

    Each round of a suit draws at least one card of it, and a round of `drawn` has just been led.
    """
    total = 0
    for suit in Suit:
        ours, others = ranking.best_first(suit, mine), ranking.best_first(suit, out)
        masters = sum(not others or ranking.beats(card, others[0]) for card in ours)
        rounds = len(ranking.best_first(suit, against) if suit is ranking.trump else others)
        is_cleared = masters >= rounds - (suit is drawn)
        if suit is ranking.trump and not is_cleared:
            return masters
        total += len(ours) if is_cleared else masters
    return total


# Taking all the rest.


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
    if any_order and any(ranking.beats(other, card) for card in mine for other in against):
        return False
    return top_tricks(ranking, mine, against, against) == len(mine)
