"""What a player who had sat through the earlier tricks would know."""

from collections.abc import Iterator, Sequence

from whist.rules import Card, Rank, Seat, SeatView, Suit, Trick

_FROM_WHO_OPENED = {
    "return-partners-suit",
    "stay-with-your-suit",
    "through-strength",
    "up-to-weakness",
}
"""The tips that choose a suit by who first led it."""


def known_facts(view: SeatView) -> list[str]:
    """Sentences about the hidden cards that bear on this card. Each is certain."""
    return [*_voids_said(view), *_trumps_said(view)]


def telling_tricks(view: SeatView) -> list[int]:
    """The finished tricks that bear on this card, by their places from 0."""
    telling = {at for at, trick in enumerate(view.tricks) if _promoted_a_card(view, trick)}
    for seat, suit in _voids(view):
        telling.add(next(at for at, it in enumerate(view.tricks) if _showed_out(it, seat, suit)))
    if not view.trick.cards:
        by_partner = [at for at, it in enumerate(view.tricks) if it.leader is view.seat.partner]
        telling.update(by_partner[:1])
    return sorted(telling)


def tricks_behind(view: SeatView, tip: str, answer: Card) -> list[int]:
    """The finished tricks without which an exercise in this tip could not be done."""
    if tip == "answer-the-peter":
        return _partners_call(view)
    if tip in _FROM_WHO_OPENED:
        return [at for at, it in enumerate(view.tricks) if it.suit_led is answer.suit][:1]
    return []


def _partners_call(view: SeatView) -> list[int]:
    """Partner's first two cards of any suit in which the higher came first."""
    cards = [dict(trick)[view.seat.partner] for trick in view.tricks]
    pairs = ([at for at, card in enumerate(cards) if card.suit is suit][:2] for suit in Suit)
    return [at for pair in pairs if pair and cards[pair[0]] > cards[pair[-1]] for at in pair]


def _still_to_play(view: SeatView) -> list[Seat]:
    return [view.seat.clockwise(step) for step in range(1, 4 - len(view.trick.cards))]


def _voids(view: SeatView) -> list[tuple[Seat, Suit]]:
    """Of those who are still to play, in trumps and in the suits that this trick may be of."""
    led = {view.trick.suit_led} if view.trick.cards else {card.suit for card in view.hand}
    return [
        (seat, suit)
        for seat in _still_to_play(view)
        for suit in Suit
        if suit in view.voids(seat) and (suit in led or suit is view.trump)
    ]


def _showed_out(trick: Trick, seat: Seat, suit: Suit) -> bool:
    return trick.suit_led is suit and dict(trick)[seat].suit is not suit


def _promoted_a_card(view: SeatView, trick: Trick) -> bool:
    """Whether a card fell in it that outranked one which is now the best of its suit."""
    if len(view.trick.cards) == 3:
        return False
    cards = [*view.legal_cards, *view.trick.cards]
    masters = [card for card in cards if card.rank < Rank.ACE and is_master(view, card)]
    return any(_above(master, trick.cards) for master in masters)


def is_master(view: SeatView, card: Card) -> bool:
    return not _above(card, view.unseen)


def _above(card: Card, others: Sequence[Card]) -> bool:
    return any(other.suit is card.suit and other.rank > card.rank for other in others)


def _voids_said(view: SeatView) -> Iterator[str]:
    trumps_are_out = any(card.suit is view.trump for card in view.unseen)
    voids = [
        (seat, suit) for seat, suit in _voids(view) if trumps_are_out or suit is not view.trump
    ]
    for seat in _still_to_play(view):
        if suits := [suit.label for who, suit in voids if who is seat]:
            listed = " or ".join(filter(None, [", ".join(suits[:-1]), suits[-1]]))
            yield f"{seat.label} has no {listed}."


def _trumps_said(view: SeatView) -> Iterator[str]:
    if view.trump is None:
        return
    out = [card for card in view.unseen if card.suit is view.trump]
    if not out:
        yield "Nobody else has a trump."
    elif any(card.suit is view.trump for trick in view.tricks for card in trick.cards):
        trumps = "one trump" if len(out) == 1 else f"{len(out)} trumps"
        yield f"The other three players hold {trumps} in all."
    if view.turned and view.turned in out:
        yield f"{view.dealer.label} turned up the {view.turned.label}, and still has it."
