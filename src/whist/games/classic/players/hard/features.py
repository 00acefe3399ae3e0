"""What the network is told: for each suit, a row of yes-or-no facts that the player may know.

Seats are counted from the player: 0 is the player, 1 is on the left, 2 is partner. Cards still in
play go by their *standing*, the number of live cards above them, since a queen is as good as an
ace once the ace and king have gone. Cards already played go by rank, as signals do.
"""

from typing import Any, NamedTuple

from whist.games.classic.players.hard.positions import (
    NO_CARD,
    NO_TRUMP,
    UNPLAYED,
    Array,
    Positions,
    count_to,
    each,
    in_hand,
    pack,
    would_win,
)

FACTS = 480
IS_TRUMP, IS_LED = 0, 1


class Sight(NamedTuple):
    """The network's input, and three ways to find each card in its output."""

    facts: Array
    standing: Array
    from_bottom: Array
    """How many lower cards of the suit the player holds."""
    from_top: Array


def look(xp: Any, at: Positions) -> Sight:
    mine, live = in_hand(at), live_cards(at)
    planes = [*_suit_facts(xp, at), *_live_cards(xp, at), *_past_cards(xp, at)]
    lower = mine.cumsum(-1) - 1 * mine
    return Sight(xp.concatenate(planes, axis=-1), _above(live), lower, _above(mine))


def live_cards(at: Positions) -> Array:
    """The cards in someone's hand or on the table."""
    return at.when >= each(at.played - at.played % 4)


def seats_from_player(at: Positions) -> Array:
    return (at.holder - each(at.turn)) & 3


def pick(xp: Any, rows: Array, columns: Array) -> Array:
    """``rows[hand, suit, columns[hand, suit, n]]``."""
    hands, suits, width = rows.shape
    starts = xp.arange(hands * suits, device=rows.device).reshape(hands, suits, 1) * width
    return rows.reshape(-1)[starts + columns]


def by_standing(xp: Any, at: Positions) -> Array:
    """Each suit's ranks: the live ones from the top down, and then the dead."""
    return xp.argsort(xp.where(live_cards(at), 0, 13) - count_to(xp, 13, at.turn))


def _above(cards: Array) -> Array:
    return cards.sum(-1)[..., None] - cards.cumsum(-1)


def _live_cards(xp: Any, at: Positions) -> list[Array]:
    mine, order = in_hand(at), by_standing(xp, at)
    unseen = (at.when == UNPLAYED) & ~mine
    on_table, seat = live_cards(at) & (at.when != UNPLAYED), seats_from_player(at)
    planes = [
        mine,
        unseen,
        mine & would_win(xp, at),
        unseen & would_win(xp, at),
        unseen & (pack(xp, at) == each(at.turned)),
        *[on_table & (seat == other) for other in (1, 2, 3)],
    ]
    # Packed into one number a card, the planes are put in order in a single pass.
    packed = pick(xp, sum(plane * (1 << bit) for bit, plane in enumerate(planes)), order)
    return [mine, *[packed & (1 << bit) != 0 for bit in range(len(planes))]]


def _past_cards(xp: Any, at: Positions) -> list[Array]:
    gone, seat, place = at.when != UNPLAYED, seats_from_player(at), at.when & 3
    last_trick = gone & (at.when >= each(at.played - at.played % 4 - 4))
    planes = [at.took, last_trick, at.when < 8, at.when < 20]
    planes += [gone & (place == 1), gone & (place == 2)]
    for player in range(4):
        theirs = gone & (seat == player)
        when = xp.where(theirs, at.when, UNPLAYED)
        leads, strays = theirs & (place == 0), theirs & at.strayed
        first_of_suit = theirs & (when == xp.amin(when, -1)[..., None])
        planes += [theirs, leads, strays, first_of_suit]
        planes += [_began_with(xp, at, leads), _began_with(xp, at, strays)]
    return planes


def _began_with(xp: Any, at: Positions, cards: Array) -> Array:
    """Whether the first of these cards to be played was of each suit."""
    first = xp.amin(xp.where(cards, at.when, UNPLAYED), -1)
    return ((first == xp.amin(first, -1)[:, None]) & (first != UNPLAYED))[..., None]


def _suit_facts(xp: Any, at: Positions) -> list[Array]:
    def upto(stop: int) -> Array:
        return count_to(xp, stop, at.turn)

    suit, mine, turn = upto(4)[:, None], in_hand(at), each(at.turn)
    unplayed = at.when == UNPLAYED
    rounds = (~unplayed & (at.when & 3 == 0)).sum(-1)[..., None]
    trumps = (mine.sum(-1)[..., None] * (suit == each(at.trump))).sum(1)[..., None]
    of_the_table = [
        each(at.played % 4) == upto(4),
        each(at.played // 4) > upto(12),
        (each(at.ahead) - turn) % 4 == upto(4),
        (each(at.dealer) - turn) % 4 == upto(4),
        trumps > upto(8),
        each(at.trump == NO_TRUMP),
        each(at.turned == NO_CARD),
        each(at.best // 13 == at.trump),
    ]
    return [
        suit == each(at.trump),
        suit == each(at.led),
        suit == each(at.best // 13),
        pick(xp, at.voids, (turn + upto(4)) % 4),
        mine.sum(-1)[..., None] > upto(10),
        (unplayed & ~mine).sum(-1)[..., None] > upto(13),
        rounds > upto(4),
        xp.concatenate(of_the_table, axis=-1) & (suit >= 0),
    ]
