"""What puzzles say beyond the tips' own words, checked against layouts of the hidden cards."""

import re
from dataclasses import replace

from whist import Seat
from whist.bots import fault_of
from whist.coach.puzzles import library
from whist.coach.puzzles.reasons import flaw, merit
from whist.games.classic.players.worlds import deal_worlds, held_in

MINED = [library().puzzle(it.id) for it in library().entries.values() if it.kind == "puzzle"]


def opponents_cards(view):
    worlds = map(held_in, deal_worlds(view, 8))
    return {card for held in worlds for card in held[Seat.WEST.ordinal] + held[Seat.EAST.ordinal]}


def is_top(card, among):
    return all(other <= card for other in among if other.suit is card.suit)


def unplayed(view):
    return [*view.unseen, *view.hand, *view.trick.cards]


def test_the_merits_of_an_answer_that_no_tip_explains_are_true():
    kinds = set()
    for puzzle in MINED:
        view, card = puzzle.view, puzzle.answers[0]
        untipped = replace(puzzle, entry=replace(puzzle.entry, group="judgement"))
        tip, said = merit(untipped, card)
        kinds.add(" ".join(said.split()[:2]))
        assert tip is None
        if "o higher" in said:
            assert is_top(card, view.unseen), said
        if "opponents cannot beat" in said:
            assert not any(map(view.trick.add(card).would_win, opponents_cards(view))), said
        if found := re.match(r"It (beats|ruffs) the (\w+ of \w+)", said):
            assert view.trick.would_win(card) and found[2] == view.trick.winning_card.label
            assert (found[1] == "ruffs") == (card.suit is not view.trick.winning_card.suit)
        if said.startswith("It leaves"):
            assert not view.trick.would_win(card)
        if found := re.search(r"keeps your (\w+ of \w+)(, the best)?", said):
            (kept,) = [other for other in puzzle.losses if other.label == found[1]]
            assert not found[2] or is_top(kept, unplayed(view))
    assert kinds == {"No higher", "It may", "It beats", "It ruffs", "It leaves"}


def test_the_flaws_of_a_wrong_card_are_true_and_never_point_to_another_wrong_one():
    kinds = set()
    for puzzle in MINED[::2]:
        view = puzzle.view
        for card in puzzle.losses:
            said, fault = flaw(puzzle, card), fault_of(view, card)
            if said is None or (fault and said == fault.sentence):
                assert said is None or fault.instead in puzzle.answers
                continue
            kinds.add(said.split()[-1])
            if said.endswith("winning."):
                assert view.trick.add(card).winner.label in said and "North" not in said
            elif said.endswith("left."):
                assert is_top(card, unplayed(view)) and not view.trick.would_win(card)
            else:
                seat = Seat[said.split()[0].upper()]
                assert card.suit in view.voids(seat) and view.trump not in view.voids(seat)
    assert kinds == {"winning.", "left.", "card."}
