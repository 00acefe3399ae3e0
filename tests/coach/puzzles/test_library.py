"""The puzzles that ship for classic Whist."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from whist import Card, Deal, Hand, MustFollowSuit, Rank, Seat
from whist.bots import TIPS, player, tips_for
from whist.coach.classic import seen
from whist.coach.puzzles import Record, Try, library, outcome_of
from whist.coach.puzzles.position import Position
from whist.games import NotInHand

PUZZLES = [library().puzzle(puzzle_id) for puzzle_id in library().entries]
MINED = [puzzle for puzzle in PUZZLES if puzzle.entry.kind == "puzzle"]
EXERCISES = [puzzle for puzzle in PUZZLES if puzzle.entry.kind == "exercise"]
REGROUP = "The tips have changed: run python -m mining tips"


def test_five_hundred_are_set_and_no_five_tips_hold_a_third_of_them():
    groups = Counter(puzzle.entry.group for puzzle in MINED if puzzle.entry.is_set)
    assert groups.total() >= 500
    assert sum(count for _, count in groups.most_common(5)) < groups.total() / 3


def test_a_puzzles_tip_fits_its_answer_and_no_wrong_card():
    for puzzle in MINED:
        if tip := TIPS.get(puzzle.entry.group):
            fitting = {it for it in puzzle.view.legal_cards if tip in tips_for(puzzle.view, it)}
            assert puzzle.answers[0] in fitting <= set(puzzle.answers), REGROUP
    for puzzle in EXERCISES:
        tip, view = TIPS[puzzle.entry.group], puzzle.view
        fitting = {card for card in view.legal_cards if tip in tips_for(view, card)}
        assert fitting == set(puzzle.answers), REGROUP


def test_an_illegal_card_is_no_answer():
    puzzle = next(it for it in MINED if len(it.view.legal_cards) < len(it.view.hand))
    with pytest.raises(MustFollowSuit):
        outcome_of(puzzle, next(it for it in puzzle.view.hand if it not in puzzle.view.legal_cards))
    with pytest.raises(NotInHand):
        outcome_of(puzzle, puzzle.view.unseen[0])


@pytest.mark.parametrize("trump", ["turned", "H", None])
def test_a_position_is_the_same_from_any_seat(trump):
    deal = Deal.from_number(7)
    hand = Hand.start(deal if trump == "turned" else deal.with_trump(trump and Card.H2.suit))
    for _ in range(20):
        view = hand.view(hand.turn)
        turned = Position.of(seen(view)).view.seat_view
        assert (turned.turn, turned.legal_cards) == (Seat.SOUTH, view.legal_cards)
        assert (turned.trump, turned.turned, turned.plays) == (view.trump, view.turned, view.plays)
        hand = hand.play(hand.legal_cards[0])


def test_an_id_never_changes_since_tries_are_stored_under_it():
    assert Position("W", "S2", "SASK", "D2").id == "1a337299c7"


def test_a_puzzle_is_answered_without_numpy():
    script = (
        "import sys; sys.modules['numpy'] = sys.modules['sqlalchemy'] = None\n"
        "from whist.coach.puzzles import Record, library, outcome_of\n"
        "puzzle = library().puzzle(Record(library().entries.values(), [], 0).next_of_all().id)\n"
        "assert puzzle.as_json() and outcome_of(puzzle, puzzle.answers[0]).correct"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_every_puzzle_that_has_been_released_still_opens():
    released = (Path(__file__).parent / "released_ids.txt").read_text(encoding="ascii").split()
    assert len(released) > 700 and set(released) <= set(library().entries)


@pytest.mark.parametrize("is_right", [True, False])
def test_a_new_players_first_eight_are_plain_and_have_trumps(is_right):
    tries, met = [], {}
    while len(met) < 8:
        entry = Record(library().entries.values(), tries, 0).next_of_all()
        tries.append(Try(entry.id, 0, is_right))
        met[entry.id] = library().puzzle(entry.id)
    for puzzle in met.values():
        view, usual = puzzle.view, player("normal").choose(puzzle.view)
        assert view.trump and len(view.hand) >= 6 and not puzzle.as_json()["telling_tricks"]
        assert (usual.card, usual.tip.id) == (puzzle.answers[0], puzzle.entry.group)
    assert len({puzzle.entry.group for puzzle in met.values()}) >= 8


def test_a_discard_from_the_weakest_suit_is_from_a_weak_one():
    discards = [it.answers[0] for it in MINED if it.entry.group == "discard-weakest"]
    assert all(card.rank < Rank.JACK for card in discards)
