"""When to lead a trump. No rule here does so once the opponents have none."""

from collections.abc import Iterator

from whist.bots.classic.peter import has_called
from whist.bots.classic.reading import Reading
from whist.bots.classic.side_leads import opening_card, returning_card
from whist.bots.classic.suggestion import Suggestion


def _can_draw(table: Reading) -> bool:
    return bool(table.trumps) and table.opponents_may_have_trumps


def answer_the_peter(table: Reading) -> Iterator[Suggestion]:
    if _can_draw(table) and has_called(table, table.partner):
        reason = "Partner played high and then low, which calls for a trump lead."
        yield Suggestion(returning_card(table, table.trumps), "answer-the-peter", reason)


def return_trumps(table: Reading) -> Iterator[Suggestion]:
    asked = table.trump in table.suits_opened(table.partner)
    if _can_draw(table) and asked and table.may_have_trumps(table.partner):
        reason = "Partner led trumps, so they go straight back."
        yield Suggestion(returning_card(table, table.trumps), "return-trumps", reason)


def from_five(table: Reading) -> Iterator[Suggestion]:
    if not _can_draw(table):
        return
    # Trumps spent on ruffs do not count: only those in hand, and those that drew a round.
    length = len(table.trumps) + table.rounds(table.trump)
    if length >= 5 and all(map(table.may_have_trumps, table.opponents)):
        reason = "Leading trumps, to draw the opponents'."
        secret = f"A suit of {length} trumps should outlast theirs."
        yield Suggestion(opening_card(table, table.trumps), "trumps-from-five", reason, secret)


def draw_the_last(table: Reading) -> Iterator[Suggestion]:
    out = len(table.trumps_out)
    if _can_draw(table) and out <= sum(map(table.is_master, table.trumps)):
        reason = "Leading trumps, to draw the opponents'."
        secret = f"Only {out} {'is' if out == 1 else 'are'} still out, and none can beat this."
        yield Suggestion(table.trumps[0], "count-the-trumps", reason, secret)
