import json

import pytest

from tests.bots.positions import positions
from whist import Rank
from whist.bots import TIPS, advice, player, tips_as_json


@pytest.mark.parametrize("tip", TIPS.values(), ids=TIPS)
def test_each_example_is_a_real_position_in_which_normal_plays_the_tip(tip):
    view, card = tip.example.view, tip.example.card
    assert len(view.legal_cards) > 1
    assert player("normal").choose(view).card is card
    assert (card, tip) in [(each.card, each.tip) for each in advice(view)]


def test_the_catalogue_is_plain_data():
    tips = {tip["id"]: tip for tip in json.loads(json.dumps(tips_as_json()))}
    assert list(tips) == list(TIPS)
    example = tips["over-ruff"]["example"]
    assert example["tricks"] == [{"leader": "N", "cards": ["DA", "DJ", "DT", "D4"], "winner": "N"}]
    assert example["trick"] == {"leader": "N", "cards": ["DK", "C3"]}


def cheapest_winner(view):
    return min(filter(view.trick.would_win, view.legal_cards))


def is_master(view, card):
    return not any(other.suit is card.suit and other > card for other in view.unseen)


def opened_by(view, suit):
    return next(trick.leader for trick in view.tricks if trick.suit_led is suit)


FITS = {
    "second-hand-low": lambda v, c: len(v.trick.cards) == 1 and c is min(v.legal_cards),
    "third-hand-high": lambda v, c: len(v.trick.cards) == 2 and v.trick.would_win(c),
    "win-cheaply": lambda v, c: len(v.trick.cards) == 3 and c is cheapest_winner(v),
    "cover-an-honour": lambda v, c: c > v.trick.cards[0] and v.trick.cards[0].rank >= Rank.JACK,
    "finesse": lambda v, c: is_master(v, max(v.legal_cards)) and not is_master(v, c),
    "leave-partners-winner": lambda v, c: (
        v.trick.winner is v.seat.partner and not v.trick.would_win(c)
    ),
    "ruff-low": lambda v, c: c.suit is v.trump and c is cheapest_winner(v),
    "over-ruff": lambda v, c: v.trick.winning_card.suit is v.trump and c is cheapest_winner(v),
    "discard-weakest": lambda v, c: c.suit not in (v.trump, v.trick.suit_led),
    "cash-a-winner": is_master,
    "count-the-trumps": lambda v, c: c.suit is v.trump and is_master(v, c),
    "return-partners-suit": lambda v, c: opened_by(v, c.suit) is v.seat.partner,
    "through-strength": lambda v, c: opened_by(v, c.suit) is v.seat.left,
    "give-partner-a-ruff": lambda v, c: c.suit in v.voids(v.seat.partner),
    "who-has-shown-out": lambda v, c: (
        c.suit in v.voids(v.seat.left) or all(other.suit is not c.suit for other in v.unseen)
    ),
}


def test_a_tip_is_named_only_for_a_card_that_fits_it():
    named = set()
    for _, view in positions():
        for decision in advice(view):
            if decision.tip.id in FITS:
                assert FITS[decision.tip.id](view, decision.card), (decision, view)
                named.add(decision.tip.id)
    assert named == set(FITS)
