"""The cards worth searching, in a game where a higher card is never a burden."""

from whist.games.cards import AnyCard
from whist.games.reasons.reading import Reading


def sensible_follows(table: Reading) -> list[AnyCard]:
    """The lowest loser of each suit, and no winner above one that is sure."""
    losers = [card for card in table.losers if card is table.fellows(card)[0]]
    winners = [run[0] for run in table.runs if run[0] in table.winners]
    sure = next((place for place, card in enumerate(winners) if table.is_sure(card)), len(winners))
    return [*([card for card in losers if not table.is_ruff(card)] or losers), *winners[: sure + 1]]


def beside(table: Reading, usual: str, cards: list[AnyCard]) -> list[AnyCard]:
    """One of these cards from each run of equals, but for the usual card's run."""
    runs = ([card for card in run if card in cards] for run in table.runs if usual not in run)
    return [run[-1] for run in runs if run]
