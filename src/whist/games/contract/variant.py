"""Contract Whist's entry in the registry."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from whist.games.contract.game import Game
from whist.games.contract.hand import bid_of
from whist.games.contract.house_rules import MOST_CARDS, Rules
from whist.games.contract.view import Facts, View
from whist.games.decision import Player
from whist.games.variant import Variant
from whist.rules import PACK

if TYPE_CHECKING:
    from whist.games.search import Evaluator


class Contract(Variant):
    name = "contract"
    title = "Contract Whist"
    rules_type = Rules
    game_type = Game
    facts_type = Facts
    moves = (*PACK, *map(bid_of, range(MOST_CARDS + 1)))
    has_bids = True
    tips: ClassVar[Mapping[str, str]] = {
        "count-your-tricks": "Count your tricks",
        "heed-the-bids": "Listen to the bids",
        "cash-early": "Take side-suit winners early",
        "make-a-void": "Make a void to ruff",
        "win-cheaply": "Win cheaply when you need more",
        "win-high": "Win with the card that you fear",
        "count-sure-tricks": "Allow for your sure tricks",
        "lead-low": "Lead low to lose",
        "lose-a-trump": "Lose a small trump early",
        "duck-high": "Lose with your highest card",
        "shed-danger": "Throw away a dangerous card",
    }

    def _player(self, level: str) -> Player[View]:
        # The players need NumPy, which is too slow to load for someone who wants only the rules.
        from whist.games.contract.players import Easy, Hard, Normal

        players: dict[str, Player[View]] = {"easy": Easy(), "normal": Normal(), "hard": Hard()}
        return players[level]

    def evaluator(self) -> "Evaluator[View]":
        from whist.games.contract.players.evaluator import EVALUATOR

        return EVALUATOR


VARIANT = Contract()
