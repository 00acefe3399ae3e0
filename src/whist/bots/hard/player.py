"""Hard, as a `Player`."""

from dataclasses import dataclass

from whist.bots.classic import first_advice
from whist.bots.decision import Decision, check_turn
from whist.bots.hard.choice import weigh
from whist.bots.hard.reasons import explain
from whist.rules import SeatView


@dataclass(frozen=True, slots=True)
class Hard:
    with_search: bool = True
    """Without it no solver is loaded, and the card is the network's."""

    def choose(self, view: SeatView) -> Decision:
        check_turn(view)
        if len(view.hand) == 1:
            return Decision(view.hand[0], None, "The last card.", "The last card.")
        if len(view.legal_cards) == 1:
            return first_advice(view)
        return explain(weigh(view, with_search=self.with_search))
