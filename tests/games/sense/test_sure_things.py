"""Normal, Hard and Hint miss no sure thing. `survey.py` runs the same check on many more hands."""

from functools import cache

import pytest

from tests.games.bid.tables import after, dealt, on_lead
from tests.games.contract.sample import laid_out
from tests.games.knockout.positions import position
from tests.games.sense.judge import LISTS, play_of, self_play, verdicts
from tests.games.sense.survey import survey
from whist.games import GAMES, Decision
from whist.games.bid.players import sure_things as bid
from whist.games.contract.players import sure_things as contract
from whist.games.german.players import sure_things as german
from whist.games.knockout.players import sure_things as knockout

HANDS = {
    ("german", "normal"): 20,
    ("german", "hard"): 2,
    ("knockout", "normal"): 120,
    ("knockout", "hard"): 16,
    ("contract", "normal"): 56,
    ("contract", "hard"): 7,
    ("bid", "normal"): 16,
    ("bid", "hard"): 2,
}
SOLID = "SA SK SQ SJ ST S9 S8 S7 S6 H2 D2 C2"

# Those that a small sample may not meet, each with a move that misses it.
CORNERS = [
    (
        "contract",
        laid_out("H9 H8", "D9 D8", "H2 D2", "C9 C8", moves="bid:0 bid:0"),
        "bid:1",
        "Bid none on cards that cannot win",
    ),
    (
        "contract",
        laid_out("HQ D2 D3", "H3 C2 C3", "SA HK H4", moves="bid:2 bid:2 bid:1 HQ H3"),
        "HK",
        "Play no card that is certain to break the bid",
    ),
    ("knockout", position("H9 D2 / HT", "H9", dogs=["2"]), "knock", "As a dog, take a sure trick"),
    ("bid", dealt(N=SOLID), "pass", "Never pass with a sure bid"),
    (
        "bid",
        after(dealt(N="BJ HA"), "bid:3-notrump pass pass pass direction:uptown"),
        "discard:HA",
        "At no trump, discard the jokers",
    ),
    ("bid", on_lead("3-notrump", "direction:uptown", N="BJ"), "BJ", "Lead no joker at no trump"),
    (
        "bid",
        after(on_lead("3-uptown", "trump:S", N="H5", E="H2", S="HA H8 H6", W="HK"), "H5 H2"),
        "H6",
        "Third seat high",
    ),
]


@cache
def sample(game, level):
    return [*self_play(game, level, HANDS[game, level])]


@cache
def surveyed(game, level):
    return survey(game, sample(game, level))


@pytest.mark.parametrize(("game", "level"), HANDS)
def test_no_sure_thing_is_missed_and_each_promise_holds_against_every_defence(game, level):
    _, _, faults = surveyed(game, level)
    assert not faults


@pytest.mark.parametrize("game", LISTS)
def test_every_sure_thing_is_met_and_every_kind_of_promise_is_proved(game):
    met, proved, _ = surveyed(game, "normal")
    corners = {name for each, _, _, name in CORNERS if each == game}
    assert set(LISTS[game].THINGS) <= {*met, *corners}
    assert all(proved[name] for name in set(LISTS[game].PROMISES) - corners)


@pytest.mark.parametrize(("game", "hand", "miss", "name"), CORNERS, ids=[c[-1] for c in CORNERS])
def test_the_corners(game, hand, miss, name):
    assert (name, False) in verdicts(game, play_of(game, hand, Decision(miss)))
    for level in ("normal", "hard"):
        decision = GAMES[game].player(level).choose(hand.view(hand.turn))
        assert (name, True) in verdicts(game, play_of(game, hand, decision))


SURE_MOVES = {
    "german": lambda view: german.sure_moves(german.GermanReading(view)),
    "knockout": lambda view: knockout.sure_moves(knockout.KnockoutReading(view)),
    "contract": lambda view: contract.sure_moves(contract.ContractReading(view)),
    "bid": bid.sure_moves,
}


@pytest.mark.parametrize("game", LISTS)
def test_any_of_the_sure_moves_may_be_chosen(game):
    """So a player that chooses among them in a way of its own misses nothing either."""
    for hand, _ in sample(game, "normal")[::7]:
        for move in SURE_MOVES[game](hand.view(hand.turn)):
            play = play_of(game, hand, Decision(move))
            assert all(is_kept for _, is_kept in verdicts(game, play)), str(play)


@pytest.mark.parametrize("game", LISTS)
def test_hint_and_why_agree(game):
    """Hint gives the move that Hard would make, in the words that Why? would give for it.

    Where Normal makes the same move, it names the same tip.
    """
    variant = GAMES[game]
    for hand, why in sample(game, "hard")[::4]:
        view = hand.view(hand.turn)
        hint, normal = variant.hint(view).decision, variant.player("normal").choose(view)
        assert (hint.move, hint.then, hint.tip) == (why.move, why.then, why.tip)
        assert in_the_first_person(hint.advice) == why.detail.lower()
        assert why.detail.startswith(why.reason)
        if normal.move == hint.move and hint.move in view.hand:
            assert normal.tip == hint.tip


def in_the_first_person(advice):
    return advice.lower().replace("your ", "my ").replace("you ", "i ")
