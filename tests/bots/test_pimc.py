import pytest

from tests.bots.positions import positions
from whist.bots.arena.entrants import as_pair
from whist.bots.pimc import Pimc
from whist.bots.solver import card_values
from whist.bots.worlds import deal_worlds, hand_in


def test_it_plays_the_best_card_on_average_over_twenty_worlds():
    choices = 0
    for _, view in positions()[36::52][:20] + positions()[38::52][:20]:
        solved = [card_values(hand_in(view, world)) for world in deal_worlds(view, 20)]
        totals = {card: sum(values[card] for values in solved) for card in view.legal_cards}
        assert totals[Pimc().choose(view).card] == max(totals.values())
        choices += len(set(totals.values())) > 1
    assert choices > 10


@pytest.mark.parametrize("name", ["pimc20", "PIMC-20"])
def test_it_enters_a_match_under_either_name(name):
    assert as_pair(f"hard+{name}") == ("hard", name)
