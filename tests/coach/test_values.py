from dataclasses import replace

import pytest

from whist.coach import move_values
from whist.coach.whereabouts import likely_hand, whereabouts
from whist.games import GAMES
from whist.games.errors import NotOnTurn
from whist.games.positions.fitting import hand_of
from whist.games.positions.link import read_link


def view_at(link):
    hand = hand_of(read_link(link))
    return hand.view(hand.turn)


def late_in_a_hand(variant):
    """With a choice, and few cards left to play out."""
    game = variant.new_game()
    hand, normal = game.start_hand(game.deal(3)), variant.player("normal")
    while len(hand.held(hand.turn)) > 4 or len(hand.moves) < 3:
        decision = normal.choose(hand.view(hand.turn))
        for move in (decision.move, *decision.then):
            hand = hand.play(move)
    return hand


@pytest.mark.parametrize("variant", GAMES.values(), ids=GAMES)
def test_every_legal_move_has_a_value_from_the_view_alone(variant):
    hand = late_in_a_hand(variant)
    view = hand.view(hand.turn)
    values = move_values(view)
    assert sorted(values) == sorted(view.moves)
    ranks = [it.rank for it in values.values()]
    assert ranks[0] == 1 and ranks == sorted(ranks)
    for run in variant.evaluator().equals(view):
        assert len({values[move] for move in run}) == 1
    other = likely_hand(hand, hand.turn, seed=1)
    assert (other.holdings != hand.holdings) == (variant.name != "german")
    assert move_values(replace(other.view(hand.turn), standing=None)) == values
    with pytest.raises(NotOnTurn):
        move_values(hand.view(next(it for it in hand.rules.seats if it != hand.turn)))


def test_a_bid_that_is_sure_to_be_made_is_worth_most():
    values = move_values(view_at("game=contract&trump=S2&1=SAKQ"))
    assert next(iter(values)) == "bid:3" and values["bid:3"].rank < values["bid:2"].rank
    assert values["bid:3"].value - values["bid:2"].value == pytest.approx(10, abs=1.5)


def test_an_ending_of_german_whist_is_exact():
    values = move_values(view_at("game=german&lead=1&trump=S&tricks=5&1=SA-H2&2=SK-HA"))
    assert {move: (it.value, it.stderr, it.rank) for move, it in values.items()} == {
        "SA": (1, 0, 1),
        "H2": (1, 0, 1),
    }


def test_whereabouts_keep_to_what_has_been_seen():
    view = view_at("dealer=E&trump=H4&S=AK2.QJT.952.7643&moves=SA D3 S3 S4")
    places = whereabouts(view)
    assert places["H4"] == {"N": 0, "E": 1, "W": 0}
    assert places["SQ"]["W"] == 0 and 0.2 < places["SQ"]["N"] < 0.8
    for seat in "NEW":
        assert sum(chances[seat] for chances in places.values()) == pytest.approx(12)
