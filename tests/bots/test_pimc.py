from tests.bots.positions import positions
from whist.games.arena.entrants import as_pair
from whist.games.classic import VARIANT
from whist.games.classic.players.pimc import Pimc
from whist.games.classic.players.solver import card_values
from whist.games.classic.players.worlds import deal_worlds, hand_in


def test_it_plays_the_best_card_on_average_over_twenty_worlds():
    choices = 0
    for _, view in positions()[36::52][:20] + positions()[38::52][:20]:
        solved = [card_values(hand_in(view, world)) for world in deal_worlds(view, 20)]
        totals = {card: sum(values[card] for values in solved) for card in view.legal_cards}
        assert totals[Pimc().choose(view).card] == max(totals.values())
        choices += len(set(totals.values())) > 1
    assert choices > 10


def test_it_enters_a_match():
    assert as_pair(VARIANT, "hard+pimc20") == ("hard", "pimc20")
