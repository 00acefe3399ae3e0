"""The habits of the computer players. Their strength is for benchmarks and matches to measure."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from benchmarks.games.bid import KEPT, watch
from tests.games.bid.tables import after, dealt, numbered, on_lead
from whist.bots import LEVELS, NotOnTurn
from whist.games import Joker
from whist.games.bid import VARIANT, Rules
from whist.games.bid.players.evaluator import EVALUATOR, POINTS
from whist.games.bid.players.reading import holders
from whist.games.network.opinion import favourites
from whist.games.search import count

likely_worlds = EVALUATOR.likely_worlds

SOUND = ("normal", "hard")
UPTOWN = "BJ LJ SA SK SQ S9 S4 HA HK D7 D8 C8"
DOWNTOWN = "BJ LJ HA H2 H3 H4 H9 D2 D3 C7 C8 S8"
MIDDLING = "S6 S7 S8 H7 H8 H9 D7 D8 D9 C7 C8 C9"
ACES = "SA SK SQ HA HK DA DK DQ DJ CA CK C2"
RUDENESS = (
    "Cuts partner's winner",
    "Leads a trump when the opponents have shown out",
    "Throws off an ace, with another card to throw",
    "Discards a winner or a trump, with six losers in hand",
)


def choice(level, hand):
    return VARIANT.player(level).choose(hand.view(hand.turn))


@pytest.mark.parametrize(("level", "hands"), [("easy", 40), ("normal", 40), ("hard", 3)])
def test_a_partner_does_not_annoy(level, hands):
    seen = Counter(habit for number in range(hands) for habit in watch(level, number))
    assert not [habit for habit in RUDENESS if seen[habit, True]]
    assert sum(seen[habit, False] for habit in RUDENESS) > 2 * hands
    if level != "easy":
        kept = Counter(is_so for habit, is_so in seen.elements() if habit.startswith(KEPT))
        assert kept[True] >= 0.95 * kept.total() > hands
    if level == "normal":
        assert seen["Makes an unforced bid", True] >= 0.6 * hands


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("cards", "way", "trump"), [(UPTOWN, "uptown", "S"), (DOWNTOWN, "downtown", "H")]
)
def test_a_good_hand_bids_its_way_and_names_its_suit(level, cards, way, trump):
    hand = after(dealt(W=cards), "bid:3-notrump pass pass")
    assert choice(level, hand).move == f"bid:4-{way}"
    assert choice(level, hand.play(f"bid:4-{way}")).move == f"trump:{trump}"


@pytest.mark.parametrize("level", SOUND)
def test_a_hand_of_best_cards_bids_no_trump(level):
    hand = after(dealt(W=ACES), "bid:4-downtown pass pass")
    assert choice(level, hand).move == "bid:4-notrump"
    assert choice(level, hand.play("bid:4-notrump")).move == "direction:uptown"


@pytest.mark.parametrize("level", LEVELS)
def test_a_poor_hand_passes_and_when_it_must_bid_bids_the_least(level):
    assert choice(level, dealt(N=MIDDLING)).move == "pass"
    assert choice(level, after(dealt(W=MIDDLING), "pass pass pass")).move.startswith("bid:3-")


@pytest.mark.parametrize("level", LEVELS)
def test_a_dealer_who_is_stuck_bids_one_where_that_is_allowed(level):
    hand = after(dealt(W=MIDDLING, rules=Rules(least_bid=1)), "pass pass pass")
    assert choice(level, hand).move.startswith("bid:1-")


def test_a_bid_is_weighed_by_the_scoring_in_force():
    def worth(**rules):
        view = after(dealt(W=ACES, rules=Rules(**rules)), "pass pass pass").view("W")
        return EVALUATOR.worth(view, ["bid:4-notrump"], 50).parts[POINTS].mean("bid:4-notrump")

    assert worth(double_boston=True) > worth() > 1.8 * worth(double_no_trump=False) > 0
    assert worth(defenders_score=True) == pytest.approx(worth(), rel=0.1)


@pytest.mark.parametrize("level", SOUND)
def test_a_hand_that_would_outbid_an_opponent_leaves_partner_the_bid(level):
    hand = dealt(W="LJ SA SK SQ S9 S4 HA H8 D7 D8 C8 C9")
    assert choice(level, after(hand, "pass pass bid:3-uptown")).move.startswith("bid:")
    assert choice(level, after(hand, "pass bid:4-uptown pass")).move == "pass"


@pytest.mark.parametrize("level", SOUND)
def test_a_great_hand_takes_the_bid_from_partner(level):
    hand = after(dealt(W="BJ LJ SA SK SQ SJ ST S9 HA HK DA DK"), "pass bid:3-downtown pass")
    assert choice(level, hand).move.startswith("bid:")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("bid", ["4-downtown trump:D", "3-notrump direction:uptown"])
def test_each_later_discard_agrees_with_the_first(level, bid):
    hand = after(numbered(1), "bid:{} pass pass pass {}".format(*bid.split()))
    first = choice(level, hand)
    six = [first.move, *first.then]
    for made, move in enumerate(six):
        decision = choice(level, hand)
        assert [decision.move, *decision.then] == six[made:]
        hand = hand.play(move)
    assert hand.stage == "playing"


@pytest.mark.parametrize("level", LEVELS)
def test_discards_that_a_person_began_are_finished(level):
    hand = after(dealt(N=UPTOWN), "bid:4-uptown pass pass pass trump:S discard:BJ discard:HA")
    decision = choice(level, hand)
    assert after(hand, " ".join([decision.move, *decision.then])).stage == "playing"


@pytest.mark.parametrize("level", LEVELS)
def test_at_no_trump_the_jokers_are_discarded(level):
    hand = after(dealt(N=UPTOWN), "bid:4-notrump pass pass pass direction:uptown")
    decision = choice(level, hand)
    assert {f"discard:{joker}" for joker in Joker} <= {decision.move, *decision.then}


def test_a_seat_is_not_asked_out_of_turn():
    with pytest.raises(NotOnTurn, match="North's turn"):
        VARIANT.player("easy").choose(dealt().view("E"))


def test_a_sported_card_is_with_the_bidder_or_gone():
    hand = on_lead("4-uptown", "trump:S", N=UPTOWN, kitty="S2 H2 H3 D2 C2 C3").play("BJ")
    view = hand.view("E")
    assert {holders(view)[card] for card in view.kitty} == {frozenset("N")}
    worlds = likely_worlds(view, 200)
    assert not (worlds.hands[1:] & worlds.layout.mask(view.kitty)).any()
    assert (count(worlds.hands) == [[11], [12], [12], [12]]).all()
    assert (worlds.rest & worlds.layout.trumps != 0).mean() < 0.05


def test_a_bid_is_taken_to_show_the_jokers():
    def jokers_with_north(said):
        worlds = likely_worlds(after(dealt(E=MIDDLING), said).view("E"), 400)
        return count(worlds.hands[0] & worlds.layout.mask(Joker)).mean()

    assert jokers_with_north("bid:5-uptown") > 1.5 * jokers_with_north("pass")


def test_a_bidder_who_stops_pulling_is_taken_to_have_the_last_trump():
    moves = (
        "bid:3-uptown bid:4-uptown pass pass trump:S discard:DT discard:D9 discard:D5 "
        "discard:CQ discard:C7 discard:C2 LJ S2 ST BJ CA S3 C4 C5 SA S4 SJ S6 SK S8 SQ S9 DA D3 "
        "D6 D2 H2 HA H3 H5 C9 CK C3 H4 HK H6 H8 HJ "
    )
    worlds = likely_worlds(after(numbered(9), moves).view("E"), 300)
    assert (worlds.hands[3] & worlds.layout.mask(["S5"]) != 0).mean() > 0.6


@pytest.mark.parametrize("level", SOUND)
def test_the_big_joker_is_not_called_cheap(level):
    hand = on_lead("4-uptown", "trump:S", N=UPTOWN[3:], E="BJ S2").play("LJ")
    assert (choice(level, hand).move, choice(level, hand).tip) == ("BJ", "take-the-book")


@pytest.mark.parametrize("level", SOUND)
def test_a_first_discard_shows_a_suit_and_partner_leads_it(level):
    north, east = "SK SQ SJ ST S9 S8 S7 S6 C5 C4 D7 D6", "SA H7 H6 H5 C8 C7 C6 D5 D4 D3 D2 C9"
    hand = on_lead("4-uptown", "trump:S", N=north, E=east, W="HA H9 H4 DJ D9 D8 CJ CT C3 C2 DT CQ")
    hand = after(hand, "S6 SA")
    hand = hand.play(next(card for card in hand.moves if card not in Joker.__members__.values()))
    signal = choice(level, hand)
    assert (signal.move, signal.tip) == ("H4", "show-a-suit")
    lead = choice(level, hand.play("H4"))
    assert (lead.move[0], lead.tip) == ("H", "return-suit")
    assert "first discard" in lead.reason


@pytest.mark.parametrize("level", SOUND)
def test_a_bid_that_would_win_them_the_game_is_not_left_to_stand(level):
    hand = after(dealt(W="SK SJ S7 S6 S5 H9 H8 H7 D9 D8 C9 C8"), "pass pass bid:4-uptown")

    def with_score(theirs):
        return choice(level, replace(hand, standing={"score": {"NS": theirs, "EW": 0}, "hand": 3}))

    assert with_score(-6).move == "pass"
    assert with_score(4).tip == "stop-them-going-out"
    assert "If South made 4 uptown, it would win the game" in with_score(4).reason


@pytest.mark.parametrize("rules", [{}, {"jokers": 0}, {"kitty": False}], ids=str)
def test_downtown_is_played_out_with_legal_cards_with_or_without_jokers(rules):
    hand = after(numbered(1, **rules), "bid:3-downtown pass pass pass trump:S")
    at = VARIANT.simulator().seen_in(view := hand.view(hand.turn)).take(np.zeros(8, np.intp))
    evaluator = VARIANT.evaluator()
    at.lay_out(evaluator.likely_worlds(view, 8).numbered(), seed=0)
    while at.menu:
        choices = favourites(evaluator.sight(at), evaluator.weights)
        assert (at.options >> choices & 1).all()
        at.step(choices)


@pytest.mark.parametrize("rules", [{}, {"jokers": 1}, {"jokers": 0}, {"kitty": False}], ids=str)
def test_hard_bids_within_reason_whatever_the_pack(rules):
    variant, numbers = VARIANT, []
    game, evaluator = variant.new_game(**rules), variant.evaluator()
    for deal in range(20):
        hand = game.start_hand(game.deal(deal))
        while hand.stage == "bidding":
            hand = hand.play(
                evaluator.ranked(evaluator.opinion(hand.view(hand.turn)), hand.moves)[0]
            )
        numbers.append(hand.high_bid[1].number)
    assert sum(numbers) / len(numbers) < (5.6 if game.rules.kitty else 4.4)
