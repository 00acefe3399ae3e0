"""Worlds fit the view, and each is as likely as any other."""

from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from tests.games.contract.sample import laid_out
from tests.games.search.positions import TABLES, played_hands
from whist.games import Ranking
from whist.games.search import Hidden, Pocket, deal_worlds
from whist.rules import Card, ImpossibleView, Suit


def opening_view():
    hand = played_hands("contract", 3)[0][0]
    return hand.view("1")


def hidden_from(view):
    if kitty := getattr(view, "kitty", ()):
        return Hidden.of(view, held_or_put_away={view.high_bid[0]: kitty})
    return Hidden.of(view)


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_worlds_fit_the_view(name, players):
    voids_met = 0
    for hand in [hand for positions in played_hands(name, players) for hand in positions[:-1:9]]:
        view = hand.view(hand.turn)
        hidden = hidden_from(view)
        worlds = deal_worlds(view, 4, hidden)
        for *hands, rest in np.vstack([worlds.hands, worlds.rest]).T:
            held = dict(zip(view.rules.seats, map(worlds.layout.cards, hands), strict=True))
            everything = [*worlds.layout.cards(rest), *(c for each in held.values() for c in each)]
            assert Counter(everything) == Counter([*view.hand, *hidden.cards])
            assert set(held[view.seat]) == set(view.hand)
            for seat, cards in held.items():
                assert len(cards) == len(hand.held(seat))
                assert not view.voids(seat) & set(map(view.ranking.suit_of, cards))
                assert set(cards) <= set(view.unseen) or seat in (view.seat, *_bidder(view))
                voids_met += len(view.voids(seat))
    assert voids_met


def _bidder(view):
    return view.high_bid[:1] if hasattr(view, "high_bid") else ()


def test_every_deal_that_fits_is_as_likely_as_another():
    view = opening_view()
    cards = view.unseen[:6]
    pockets = [Pocket("2", 2, cards[:2]), Pocket("3", 2, cards[1:4]), Pocket("3", 1)]
    worlds = deal_worlds(view, 40_000, Hidden(cards, pockets))
    mask = worlds.layout.mask
    ways = Counter(
        (mask(order[:2]), mask(order[2:5]))
        for order in permutations(cards)
        if not {*order[:2]} & {*cards[:2]} and not {*order[2:4]} & {*cards[1:4]}
    )
    found = Counter(zip(*worlds.hands[1:].tolist(), strict=True))
    assert set(found) == set(ways)
    for deal, times in found.items():
        expected = len(worlds) * ways[deal] / ways.total()
        assert abs(times - expected) < 4 * expected**0.5


def test_the_only_deal_that_fits_is_found():
    view = opening_view()
    first, second = view.unseen[:13], view.unseen[13:26]
    pockets = [Pocket("2", 13), Pocket("3", 13, barred=first)]
    worlds = deal_worlds(view, 5, Hidden([*first, *second], pockets))
    assert set(worlds.hands[1].tolist()) == {worlds.layout.mask(first)}


@pytest.mark.parametrize("pockets", [[Pocket("2", 3)], [Pocket("2", 2, [Card.SA])]])
def test_cards_that_cannot_fit_are_refused(pockets):
    with pytest.raises(ImpossibleView):
        deal_worlds(opening_view(), 5, Hidden([Card.SA, Card.SK], pockets))


def test_a_known_card_is_always_with_its_holder():
    view = opening_view()
    shown, *unseen = view.unseen
    worlds = deal_worlds(view, 20, Hidden(unseen, [Pocket("2", 6)], known={"2": [shown]}))
    assert (worlds.hands[1] & worlds.layout.bits[shown]).all()


def test_weights_draw_worlds_in_proportion():
    view = opening_view()

    def has_it(worlds):
        return worlds.hands[1] & worlds.layout.bits[view.unseen[0]] != 0

    assert has_it(deal_worlds(view, 50, weigh=has_it, tries=20)).all()
    tilted = deal_worlds(view, 2000, weigh=lambda worlds: 1 + 3 * has_it(worlds), tries=5)
    assert has_it(tilted).mean() == pytest.approx(4 * 7 / (4 * 7 + 37), abs=0.03)
    rejected = deal_worlds(view, 50, weigh=lambda worlds: np.zeros(len(worlds)), tries=2)
    assert len(set(rejected.rest.tolist())) == 50


def test_the_view_alone_fixes_the_worlds():
    hand = played_hands("contract", 3)[0][0]
    first, again, later = (
        deal_worlds(each.view("1"), 9) for each in (hand, hand, hand.play(hand.moves[0]))
    )
    assert (first.hands == again.hands).all()
    assert (first.rest != later.rest).any()


def test_another_ranking_keeps_the_cards_and_a_stock_is_the_rest_shuffled():
    worlds = deal_worlds(opening_view(), 30)
    other = worlds.under(Ranking(Suit.CLUBS, downtown=True))
    assert set(other.layout.cards(other.hands[2, 4])) == set(
        worlds.layout.cards(worlds.hands[2, 4])
    )
    stock = other.shuffled_rest()
    assert (stock.sum(axis=0) == other.rest).all()
    assert (np.bitwise_count(stock) == 1).all()
    assert len(set(stock[0].tolist())) > 10


def test_believed_worlds_fit_and_are_as_likely_as_the_product_of_their_odds():
    """One card each, of which the next seat's is believed nine times as likely to be a spade."""
    view = laid_out("H2", "H3", "H4", turned="C2").view("1")
    pockets = [
        Pocket("2", 1, barred={card for card in view.unseen if card[0] == "D"}),
        Pocket("3", 1),
    ]

    def belief(seat, cards):
        return np.log([9 if (seat, card[0]) == ("2", "S") else 1 for card in cards])

    worlds = deal_worlds(view, 4000, Hidden(view.unseen, pockets), belief=belief)
    shares = {
        suit: (worlds.hands[1] & cards != 0).mean() for suit, cards in worlds.layout.suits.items()
    }
    assert (np.bitwise_count(worlds.hands) == 1).all() and shares["D"] == 0
    assert shares["S"] == pytest.approx(9 * 13 / (9 * 13 + 24), abs=0.03)
