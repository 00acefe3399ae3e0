"""What puzzles say beyond the tips' own words, checked against the cards."""

from whist import Seat
from whist.bots import fault_of
from whist.coach.puzzles import library

MINED = [library().puzzle(it.id) for it in library().entries.values() if it.kind == "puzzle"]


def is_top(card, among):
    return all(other <= card for other in among if other.suit is card.suit)


def unplayed(view):
    return [*view.unseen, *view.hand, *view.trick.cards]


def test_the_flaws_of_a_wrong_card_are_true_and_never_point_to_another_wrong_one():
    kinds = set()
    for puzzle in MINED[::2]:
        view = puzzle.view
        for card in puzzle.losses:
            said, fault = puzzle.words.get(card), fault_of(view, card)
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
