"""The cards worth searching."""

from collections.abc import Collection

from whist.games.cards import AnyCard
from whist.games.moves import Move
from whist.games.reasons.reading import Reading


def beside(table: Reading, usual: Move, cards: Collection[Move]) -> list[AnyCard]:
    """One of these cards from each run of equals, but for the usual card's run.

    It is the one that a player would pick: the highest for a lead, and otherwise the lowest.
    """
    runs = ([card for card in run if card in cards] for run in table.runs if usual not in run)
    return [run[0 if table.best else -1] for run in runs if run]
