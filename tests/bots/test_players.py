import random
import re
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.bots.positions import positions
from whist import SEATS, Deal, Hand, Rank, Seat, WhistError
from whist.bots import NotOnTurn, UnknownLevel, advice, player, runs_of_equals
from whist.bots.arena import play_match

LEVELS = ("easy", "normal")


def reshuffled(hand, rng):
    """The same play from another deal, in which two other seats have exchanged hidden cards."""
    hands = {seat: list(hand.deal[seat]) for seat in SEATS}
    one, two = rng.sample([seat for seat in SEATS if seat is not hand.turn], 2)
    for mine, theirs in zip(hand.held(one)[:3], reversed(hand.held(two)), strict=False):
        hands[one][hands[one].index(mine)] = theirs
        hands[two][hands[two].index(theirs)] = mine
    deal = hand.deal
    with suppress(WhistError):
        return Hand.start(Deal.from_hands(hands, deal.dealer, deal.trump, deal.turned), hand.plays)
    return None


@pytest.mark.parametrize("level", LEVELS)
def test_hidden_cards_change_neither_card_nor_reason(level):
    rng, compared = random.Random(1), 0
    for hand, view in positions()[::5]:
        other = reshuffled(hand, rng)
        if other and other.deal != hand.deal:
            assert player(level).choose(other.view(view.seat)) == player(level).choose(view)
            compared += 1
    assert compared > 200


def test_every_card_is_legal_and_its_reason_names_no_hidden_card():
    for _, view in positions():
        for decision in (player("easy").choose(view), *advice(view)):
            assert decision.card in view.legal_cards
            assert decision.reason.endswith(".")
            assert decision.detail.startswith(decision.reason)
            words = set(re.findall(r"\w+", decision.reason.lower()))
            seen = (*view.trick.cards, decision.card, view.turned or decision.card)
            assert words & {rank.label for rank in Rank} <= {card.rank.label for card in seen}


def test_normal_takes_the_first_advice():
    for _, view in positions():
        listed = advice(view)
        own = player("normal").choose(view)
        assert (own.card, own.detail) == (listed[0].card, listed[0].detail)
        assert own.tip is listed[0].tip or len(runs_of_equals(view)) == 1
        assert len({(each.card, each.tip.id) for each in listed}) == len(listed)


def test_advice_can_speak_to_the_holder():
    view = Hand.start(Deal.from_number(1)).view(Seat.SOUTH)
    assert "I held" in advice(view)[0].detail
    said = advice(view, to_holder=True)[0].detail
    assert re.search(r"\b[Yy]our?\b", said) and not re.search(r"\b(I|[Mm]y)\b", said)


@pytest.mark.parametrize("level", LEVELS)
def test_a_card_asked_for_out_of_turn_is_refused(level):
    with pytest.raises(NotOnTurn, match="South's turn, not North's"):
        player(level).choose(Hand.start(Deal.from_number(1)).view(Seat.NORTH))


def test_an_unknown_level_is_refused():
    with pytest.raises(UnknownLevel, match="easy, normal"):
        player("expert")


@pytest.mark.parametrize(
    ("a", "b", "trump", "at_least"),
    [
        ("normal", "maxims", "turned", 0.0),
        ("normal", "maxims", "none", 0.0),
        ("normal", "easy", "turned", 0.3),
        ("easy", "random", "turned", 0.8),
    ],
)
def test_the_levels_keep_their_order(a, b, trump, at_least):
    assert play_match(a, b, 120, trump=trump).edge > at_least


def test_importing_the_players_leaves_numpy_alone():
    check = "import sys, whist.bots, whist.bots.arena; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "False\n"
