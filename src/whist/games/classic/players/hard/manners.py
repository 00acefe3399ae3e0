"""The cards that Hard will consider. It is trained under the same limits that it plays under."""

from typing import Any

from whist.games.classic.players.hard.features import Sight, live_cards
from whist.games.classic.players.hard.positions import (
    NOT_LED,
    UNPLAYED,
    Array,
    Positions,
    count_to,
    each,
    in_hand,
    legal_cards,
    pack,
)
from whist.games.equals import after_an_equal

POLITE_TRICKS = 10
"""In the last three tricks, a card that looks rude is often the only way to another trick."""


def candidates(xp: Any, at: Positions, sight: Sight) -> Array:
    """The legal cards, less the rude ones and those that an equal card stands for. Never none."""
    cards = legal_cards(xp, at) & _right_one_of_equals(xp, at, sight)
    polite = cards & ~rude_cards(xp, at)
    return polite | (cards & ~each(polite.any(-1).any(-1)))


def rude_cards(xp: Any, at: Positions) -> Array:
    """Ruffing partner's won trick, drawing trumps that only partner has, discarding an ace."""
    cards, leading = pack(xp, at), each(at.led == NOT_LED)
    trump = cards // 13 == each(at.trump)
    strays = ~leading & (cards // 13 != each(at.led))
    partner_has_won = each((at.played % 4 == 3) & (at.ahead == (at.turn + 2) % 4))

    opponents = count_to(xp, 4, at.turn) % 2 != each(at.turn % 2)
    both_are_out = (at.voids & opponents).sum(-1)[..., None] == 2
    partner_has_some = ((at.when == UNPLAYED) & ~in_hand(at)).any(-1)[..., None]

    rude = (
        (trump & strays & partner_has_won)
        | (trump & leading & both_are_out & partner_has_some)
        | (~trump & strays & (cards % 13 == 12))
    )
    return rude & each(at.played < 4 * POLITE_TRICKS)


def _right_one_of_equals(xp: Any, at: Positions, sight: Sight) -> Array:
    """The lowest of equal cards; but on lead the top of a sequence, or else fourth best."""
    rank = xp.arange(13, device=at.turn.device)
    lowest, highest = _ends_of_runs(at, 2**rank), _ends_of_runs(at, 2 ** (12 - rank))
    standing, from_top = sight.standing, sight.from_top
    better_out = standing - from_top
    small_lead = lowest | (from_top == 3) | ((from_top == 0) & (better_out == 3))
    lead = xp.where(better_out <= 2, highest, small_lead)
    return xp.where(each(at.led == NOT_LED), lead, lowest)


def _ends_of_runs(at: Positions, bit_of_rank: Array) -> Array:
    """Of each run of equals in hand, the card that has the lowest bit."""
    mine, live = ((cards * bit_of_rank).sum(-1) for cards in (in_hand(at), live_cards(at)))
    return after_an_equal(mine, live & ~mine)[..., None] & bit_of_rank == 0
