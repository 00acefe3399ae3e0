"""What a player who had sat through the earlier tricks would know."""

from collections.abc import Iterator, Sequence

from whist.games import Seat, View, side_of
from whist.games.cards import AnyCard
from whist.games.reasons.reading import Reading, holding_in_words
from whist.games.seats import seat_label
from whist.games.tricks import Trick
from whist.rules import Suit


def known_facts(view: View) -> list[str]:
    """Sentences about the score and the hidden cards that bear on this move. Each is certain."""
    table = Reading(view)
    if not _is_a_card_due(view):
        return _score_said(view)
    if holder := _only_holder(view):
        return [*_score_said(view), f"{seat_label(holder)} must hold {_by_suit(table)}."]
    return [*_score_said(view), *_voids_said(table), *_trumps_said(table), *_cards_placed(view)]


def telling_tricks(view: View) -> list[int]:
    """The finished tricks that bear on this card, by their places from 0."""
    table, tricks = Reading(view), list(enumerate(view.tricks))
    if not _is_a_card_due(view) or len(view.rules.seats) == 2:
        return []  # With a stock, what a trick showed may since have been undone.
    telling = {at for at, trick in tricks if _promoted_a_card(table, trick)}
    for void in _voids(table):
        telling.update([at for at, trick in tricks if void in trick.renounced][:1])
    if not view.trick.plays:
        telling.update([at for at, it in tricks if _is_partner(view, it.plays[0][0])][:1])
    return sorted(telling)


def _is_a_card_due(view: View) -> bool:
    return any(card in view.moves for card in view.hand)


def _is_partner(view: View, seat: Seat) -> bool:
    return seat != view.seat and side_of(seat) == side_of(view.seat)


def _voids(table: Reading) -> list[tuple[Seat, Suit]]:
    """Of those who are still to play, in trumps and in the suits that this trick may be of."""
    led = {table.led} if table.led else {*map(table.suit_of, table.hand)}
    return [
        (seat, suit)
        for seat in table.to_come
        for suit in Suit
        if suit in table.voids[seat] and (suit in led or suit is table.view.trump)
    ]


def _promoted_a_card(table: Reading, trick: Trick) -> bool:
    """Whether a card fell in it that outranked one which is now the best of its suit."""
    cards = [*table.cards, *table.view.trick.cards] if table.to_come else []
    return any(
        table.suit_of(fallen) is table.suit_of(card) and trick.ranking.beats(fallen, card)
        for card in filter(table.is_master, cards)
        for fallen in trick.cards
    )


def _score_said(view: View) -> list[str]:
    score = dict(view.standing["score"]) if view.standing else {}
    if not any(score.values()):
        return []
    own, best = score.pop(side_of(view.seat)), max(score.values())
    whose = "Your side has" if view.rules.partnership else "You have"
    others = "the others have" if view.rules.partnership else "the best of the rest has"
    return [f"{whose} a score of {own}, and {others} {best}.".replace("-", "\N{MINUS SIGN}")]


def _voids_said(table: Reading) -> Iterator[str]:
    voids = [(seat, suit) for seat, suit in _voids(table) if _is_news(table, suit)]
    for seat in table.to_come:
        if suits := [suit.label for who, suit in voids if who == seat]:
            yield f"{seat_label(seat)} has no {_listed(suits, 'or')}."


def _is_news(table: Reading, suit: Suit) -> bool:
    """That nobody has a trump is said once, of everyone."""
    return suit is not table.view.trump or bool(table.out_by_suit[suit])


def _trumps_said(table: Reading) -> Iterator[str]:
    view = table.view
    if view.trump is None:
        return
    out = len(table.out_by_suit[view.trump])
    trumps = "one trump" if out == 1 else f"{out} trumps"
    if not out:
        yield "Nobody else has a trump."
    elif not any(table.is_trump(card) for trick in view.tricks for card in trick.cards):
        return
    elif _is_all_held(view):
        yield f"The other players hold {trumps} in all."
    elif 2 * _cards_held(view) > len(table.out):
        yield f"The other players hold {trumps} at most."


def _cards_placed(view: View) -> Iterator[str]:
    """Those that were seen going into another hand."""
    if view.turned in view.outstanding and _is_all_held(view) and view.turned:
        yield f"{seat_label(view.dealer)} turned up the {view.turned.label}, and still has it."
    drawn = [
        it for it in view.timeline if it["type"] == "drew" and it.get("card") in view.outstanding
    ]
    for seat in view.rules.seats:
        if cards := [f"the {it['card'].label}" for it in drawn if it["seat"] == seat]:
            yield f"{seat_label(seat)} holds {_listed(cards, 'and')}."


def _cards_held(view: View) -> int:
    return sum(count for seat, count in view.cards_left.items() if seat != view.seat)


def _is_all_held(view: View) -> bool:
    """Whether no card that is out lies in a stock, a kitty or the undealt pack."""
    return _cards_held(view) == len(view.outstanding)


def _only_holder(view: View) -> Seat | None:
    """Whoever must have every card that is out."""
    holders = [seat for seat, count in view.cards_left.items() if count and seat != view.seat]
    return holders[0] if len(holders) == 1 and _is_all_held(view) else None


def _by_suit(table: Reading) -> str:
    def holding(suit: Suit, cards: Sequence[AnyCard]) -> str:
        many = f"{holding_in_words(cards[::-1])} of {suit.label}"
        return many if cards[1:] else f"the {cards[0].label}"

    return _listed([holding(it, cards) for it in Suit if (cards := table.out_by_suit[it])], "and")


def _listed(words: Sequence[str], last: str) -> str:
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
