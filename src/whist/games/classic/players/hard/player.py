"""Hard, as a `Player`."""

from dataclasses import dataclass

from whist.games.classic.players.decision import Decision
from whist.games.classic.players.explaining import no_choice, read
from whist.games.classic.players.hard.choice import Choice
from whist.games.classic.players.hard.reasons import reason_for
from whist.rules import SeatView


@dataclass(frozen=True, slots=True)
class Hard:
    with_search: bool = True
    """Without it no ending is solved."""
    with_reasons: bool = True
    """Without them it plays the same cards, and says nothing."""

    def choose(self, view: SeatView) -> Decision:
        table = read(view)
        if forced := no_choice(table):
            return forced.told(table)
        choice = Choice.of(table, with_search=self.with_search)
        if not self.with_reasons:
            return Decision(choice.card())
        # Playing two cards out to compare them takes thirty times as long as choosing one.
        return reason_for(choice, choice.card(), plays_out=False).told(table)
