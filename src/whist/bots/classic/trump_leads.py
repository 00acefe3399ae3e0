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
    # Trumps spent on ruffs do not count: only those in hand, and those that followed a lead.
    length = len(table.trumps) + table.rounds(table.trump)
    if length >= 5 and all(map(table.may_have_trumps, table.opponents)):
        reason = "Leading trumps, to draw the opponents'."
        secret = "Five or more should outlast theirs."
        # Nobody can ruff a trump, so there is no hurry to make the high ones.
        is_solid = len(table.equals(table.trumps[0])) >= 3
        top = is_solid or table.rounds(table.trump)
        card = opening_card(table, table.trumps) if top else table.trumps[3]
        yield Suggestion(card, "trumps-from-five", reason, secret)


def draw_the_last(table: Reading) -> Iterator[Suggestion]:
    out, masters = len(table.trumps_out), sum(map(table.is_master, table.trumps))
    if _can_draw(table) and masters and out <= masters + 1:
        reason = "Leading trumps, to draw the opponents'."
        secret = f"This is the best trump, and the other hands have only {out} between them."
        yield Suggestion(table.trumps[0], "count-the-trumps", reason, secret)
