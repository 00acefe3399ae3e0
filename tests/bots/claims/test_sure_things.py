"""No player above Easy misses a sure thing. benchmarks/sure_things.py takes a larger sample."""

from functools import cache

import pytest

from tests.bots.claims.play import Play
from tests.bots.claims.sample import every_position
from tests.bots.claims.sure_things import SURE_THINGS, Audit, missed, missed_by_card
from tests.bots.claims.test_reasons import assert_none
from tests.bots.positions import south
from whist import Card, Deal, Hand
from whist.bots import fault_of, hint, player, quick_hint, tips_for


@cache
def temptations():
    """The positions in which some card would miss a sure thing, with what each card misses."""
    found = ((hand, view, missed_by_card(hand, view)) for hand, view in every_position())
    return [each for each in found if any(each[2].values())]


def named(given):
    return given.best or given.decision


@pytest.mark.parametrize(
    ("choose", "searches", "step"),
    [
        (lambda view: player("normal").choose(view).card, False, 1),
        (lambda view: player("hard").choose(view).card, True, 3),
        (lambda view: named(quick_hint(view)).card, False, 7),
        (lambda view: named(hint(view)).card, True, 61),
    ],
    ids=["normal", "hard", "quick hint", "hint"],
)
def test_no_sure_thing_is_missed(choose, searches, step):
    audit = Audit()
    for hand, view, _ in temptations()[::step]:
        audit.add(hand, view, choose, searches=searches)
    assert_none((thing, play, "") for thing, play in audit.misses)
    assert audit.chances.total() > 1500 / step


def test_the_sample_tempts_with_every_sure_thing_and_a_beginner_falls_for_several():
    met = {thing for *_, by_card in temptations() for each in by_card.values() for thing in each}
    assert met == {thing.__name__ for thing in SURE_THINGS}
    easy = player("easy")
    fell = {it for _, view, by_card in temptations() for it in by_card[easy.choose(view).card]}
    assert fell >= {"third_hand_high", "second_hand_low", "the_rest"}


def test_a_card_that_misses_a_sure_thing_has_no_tip_and_is_a_plain_error():
    assert_none(
        (things[0], Play(hand, card, view), "")
        for hand, view, by_card in temptations()
        for card, things in by_card.items()
        if things and (tips_for(view, card) or not fault_of(view, card))
        # Drawing partner's trumps is bad manners, which the coach judges by what it costs.
        if things != ["partners_trumps"]
    )


def test_no_other_card_is_a_plain_error():
    assert_none(
        (fault.sentence, Play(hand, card, view), "")
        for hand, view in every_position()[::5]
        for card in view.legal_cards
        if (fault := fault_of(view, card)) and not missed(Play(hand, card, view))
    )


def test_third_hand_plays_high_even_when_its_lowest_card_would_overtake():
    view = south("SQ S9 S2 HA H8 H6 DT D7 D3 CJ C8 C5 C4", "W", "C", "H5 H2")
    for decision in (*(player(it).choose(view) for it in ("normal", "hard")), named(hint(view))):
        assert (decision.card, decision.tip.name) == (Card.HA, "Third hand high")
    assert fault_of(view, Card.H6).instead is Card.HA


def at(number, plays):
    hand = Hand.start(Deal.from_number(number), plays.split())
    return hand.view(hand.turn)


def test_an_honour_is_not_called_the_least_to_lose():
    plays = (
        "C7 D4 CJ CQ CA C4 D7 C2 CK C6 D8 S2 D3 D5 DJ DQ DA DT H2 H3 D2 DK C8 H5 "
        "CT H7 S5 C3 C9 S4 S9 C5 S3 S6 HJ S7 S8 SJ SK"
    )
    assert "Every discard gives up a likely winner" in player("normal").choose(at(17, plays)).reason


def test_a_small_card_under_partners_honour_shows_no_weakness():
    view = at(202, "S4 SA S3 S2 CK C5 C2 CA S6 H4 S7 S5 CQ C9 C4 C7 D6 D2 DJ DA")
    assert "up-to-weakness" not in [tip.id for tip in tips_for(view, Card.CT)]


def test_with_one_suit_left_the_reason_says_which_card_and_why():
    plays = (
        "C3 C8 CQ CA C4 C5 CT CK C6 CJ C9 D3 H4 H2 H9 HQ DK D5 D2 S2 H3 HK H8 HA "
        "SK S5 S4 SA HJ S7 H5 C2 D7 ST D4 D8 SJ S6 S3 SQ S9 H6 D6 S8"
    )
    given = named(hint(at(201, plays)))
    assert given.card is Card.DT and "Leading low keeps your best diamond" in given.detail
