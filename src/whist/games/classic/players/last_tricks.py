"""The last few tricks double dummy, in plain Python, so that no player needs the solver.

A holding is a mask with a bit for each card of `PACK`, so the higher card of a suit is the larger
number. The work grows about fourfold with each trick: a whole hand is for `solver`.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from whist.rules import PACK, Card, Suit, Trick

_BITS = {card: 1 << card.ordinal for card in PACK}
_SUITS = {suit: sum(_BITS[card] for card in PACK if card.suit is suit) for suit in Suit}
_SUIT_OF = {bit: _SUITS[card.suit] for card, bit in _BITS.items()}

_Held = tuple[int, ...]
"""The four holdings, clockwise from the leader's."""


def tricks_to_come(held: Sequence[Iterable[Card]], trick: Trick) -> dict[Card, int]:
    """For each legal card, the tricks that its player's side takes from this one on.

    `held` is what North, East, South and West have left, and `trick` is on the table.
    """
    holdings = [list(held[trick.leader.clockwise(place).ordinal]) for place in range(4)]
    own = tuple(holdings[len(trick.cards)])
    for cards, card in zip(holdings, trick.cards, strict=False):
        cards.append(card)
    masks = tuple(sum(_BITS[card] for card in cards) for cards in holdings)
    trumps = _SUITS[trick.trump] if trick.trump else 0
    values, for_leader = {}, 0
    for card in trick.legal_cards(own):
        played = tuple(_BITS[each] for each in (*trick.cards, card))
        # One card is mostly worth what the last was, so the count starts from there.
        while not _can_take(for_leader, masks, trumps, played):
            for_leader -= 1
        while _can_take(for_leader + 1, masks, trumps, played):
            for_leader += 1
        values[card] = len(own) - for_leader if len(trick.cards) % 2 else for_leader
    return values


def _can_take(tricks: int, held: _Held, trumps: int, played: tuple[int, ...]) -> bool:
    """Whether the leader's side can take so many. `held` still has the cards `played`."""
    place = len(played)
    if place == 4:
        winner = _winner(played, trumps)
        kept = (held[0] ^ played[0], held[1] ^ played[1], held[2] ^ played[2], held[3] ^ played[3])
        left = kept[winner:] + kept[:winner]
        if winner % 2:
            return not _can_take_on_lead(left[0].bit_count() - tricks + 1, left, trumps)
        return _can_take_on_lead(tricks - 1, left, trumps)
    legal = (played and held[place] & _SUIT_OF[played[0]]) or held[place]
    wanted = place % 2 == 0
    for card in _unequal(legal, held[0] | held[1] | held[2] | held[3]):
        if _can_take(tricks, held, trumps, (*played, card)) == wanted:
            return wanted
    return not wanted


@lru_cache(maxsize=1 << 14)
def _can_take_on_lead(tricks: int, held: _Held, trumps: int) -> bool:
    left = held[0].bit_count()
    if not 0 < tricks <= left:
        return tricks <= 0
    return _winner(held, trumps) % 2 == 0 if left == 1 else _can_take(tricks, held, trumps, ())


def _winner(played: tuple[int, ...], trumps: int) -> int:
    """The winning card's place in the trick."""
    cards = sum(played)
    rivals = cards & trumps or cards & _SUIT_OF[played[0]]
    return played.index(1 << rivals.bit_length() - 1)


def _unequal(legal: int, live: int) -> Iterator[int]:
    """From the highest down, one of each run of cards that no other live card divides."""
    equal = 0
    while legal:
        card = 1 << legal.bit_length() - 1
        legal ^= card
        if card != equal:
            yield card
        lower = live & _SUIT_OF[card] & card - 1
        equal = 1 << lower.bit_length() >> 1
