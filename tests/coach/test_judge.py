import json
import pickle

import pytest

from tests.coach.hands import deal_of, random_hand
from whist import Card, Deal, Hand, IllegalPlay, Seat
from whist.bots import runs_of_equals
from whist.coach import CardNotPlayed, Verdict, cards_of, judge_card, judge_choice
from whist.coach.classic import of_the_family, verdict_without_hindsight
from whist.coach.judge import hindsight
from whist.games.classic.players.worlds import deal_worlds, hand_in

# South deals, so is last to the first trick, and holds the ace, 10 and 2 of hearts.
DEAL = deal_of("AK7.643.8765.432 QJT.87.AKQJT.765 865.AT2.432.AKQ9 9432.KQJ95.9.JT8", "S", "S")
TO_SOUTH = Hand.start(DEAL, ["H5", "H3", "H8"])


def test_ducking_a_trick_that_the_ten_would_win_is_a_mistake():
    verdict = judge_card(TO_SOUTH.play("H2"), 3)
    known = verdict.from_view
    assert (verdict.verdict, verdict.seat, verdict.trick) == ("mistake", Seat.SOUTH, 1)
    assert (known.better, known.tip) == (Card.HT, "win-cheaply")
    assert known.loss > 3 * known.stderr > 0
    assert "The 10 of hearts was better. Fourth hand wins cheaply." in verdict.sentence
    assert Verdict.from_json(json.loads(json.dumps(verdict.as_json()))) == verdict


def test_a_card_as_good_as_hints_is_not_praised_by_a_tip_that_hints_goes_against():
    hand = Hand.start(Deal.from_number(41), ["H8", "H3", "HJ", "HK", "CK"])
    verdict = verdict_without_hindsight(hand.play("C4"), 5)
    assert (verdict.grade, verdict.from_view.tip) == ("sound", None)
    assert verdict.sentence.endswith("about as good as Hint's choice, the ace of clubs.")
    assert judge_choice(hand.view(Seat.SOUTH), Card.CA).hinted is None


def test_winning_cheaply_is_sound():
    known = judge_choice(TO_SOUTH.view(Seat.SOUTH), Card.HT)
    assert (known.verdict, known.loss, known.better) == ("sound", 0, None)
    assert known.tip == "win-cheaply"


def test_one_sound_card_is_unlucky_or_not_as_the_hidden_cards_lie():
    hand = random_hand(0, 40)  # A guess: each lead costs a trick in some layouts.
    view = hand.view(hand.turn)
    card = next(each for each in view.legal_cards if judge_choice(view, each).verdict == "sound")
    layouts = [hand_in(view, world) for world in deal_worlds(view, 40)]
    layouts.sort(key=lambda layout: hindsight(of_the_family(layout), card).cost)
    kind, cruel = (judge_card(layout.play(card), 40) for layout in (layouts[0], layouts[-1]))
    assert (kind.verdict, cruel.verdict) == ("sound", "unlucky")
    assert "sound, but unlucky" in cruel.sentence


@pytest.mark.parametrize(
    ("plays", "sentence"),
    [
        ("H5 H3 H8", "There was no real choice: your hearts were all equal."),
        ("H5 H3 H8 HT D2 D9", "It was your only diamond."),
    ],
)
def test_a_card_without_a_real_choice_is_forced(plays, sentence):
    hand = Hand.start(DEAL, plays.split())
    verdict = judge_card(hand, len(hand.plays) - 1)
    assert (verdict.verdict, verdict.sentence, verdict.all_seen.cost) == ("forced", sentence, 0)


def test_cards_are_equal_across_a_played_card_but_not_across_one_on_the_table():
    after = Hand.start(DEAL, ["HJ", "H3", "H8", "H2"])
    assert [Card.HK, Card.HQ] in runs_of_equals(after.view(Seat.WEST))
    split = Hand.start(DEAL, ["CJ", "C2", "C5", "CA", "H2", "H9", "H3", "H7", "CT", "C3", "C6"])
    assert runs_of_equals(split.view(Seat.SOUTH)) == [[Card.CK, Card.CQ], [Card.C9]]


@pytest.mark.parametrize(("number", "index"), [(1, 13), (2, 20), (3, 28), (4, 32), (5, 36)])
def test_what_the_seat_knew_is_all_that_its_verdict_depends_on(number, index):
    hand = random_hand(number, index + 1)
    view = hand.rewind(index).view(hand.rewind(index).turn)
    reshuffled = [hand_in(view, world) for world in deal_worlds(view, 2, seed=number)]
    assert all(other.deal != hand.deal for other in reshuffled)
    known = judge_card(hand, index).from_view
    assert known.verdict == "mistake" or known.reason or known.worlds > 0
    for other in reshuffled:
        assert judge_card(other.play(hand.plays[index]), index).from_view == known


def test_a_worker_gets_the_same_verdict_whatever_is_played_later():
    hand = random_hand(6)
    sent = pickle.loads(pickle.dumps(hand.rewind(33)))
    assert pickle.loads(pickle.dumps(judge_card(sent, 32))) == judge_card(hand, 32)


def test_a_seat_has_one_card_in_each_trick():
    hand = random_hand(8, trump=None)
    places = cards_of(hand, Seat.WEST)
    assert [index // 4 for index in places] == list(range(13))
    assert judge_card(hand, places[-1]).sentence == "It was your last card."


@pytest.mark.parametrize("index", [-1, 3])
def test_a_card_that_was_not_played_is_refused(index):
    with pytest.raises(CardNotPlayed, match="3 have been played"):
        judge_card(TO_SOUTH, index)


def test_an_illegal_card_is_refused():
    with pytest.raises(IllegalPlay, match="South may not play the ace of clubs"):
        judge_choice(TO_SOUTH.view(Seat.SOUTH), Card.CA)
