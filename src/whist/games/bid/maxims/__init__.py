"""The maxims of card play. Each says which card it asks for, with claims found true of the view."""

from collections.abc import Iterator

from whist.games.bid.maxims.follows import follows
from whist.games.bid.maxims.leads import leads
from whist.games.bid.maxims.reading import Advice, Reading, claim

__all__ = ["Advice", "Reading", "advice", "claim"]


def advice(table: Reading) -> Iterator[Advice]:
    """All that the maxims have to offer, Normal's choice first. Never empty."""
    if forced := table.no_choice(table.cards[0]):
        return iter([Advice(table.cards[0], None, forced)])
    return follows(table) if table.led else leads(table)
