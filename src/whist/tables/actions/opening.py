"""The first events of a table."""

from whist.games import Rules, Seat
from whist.tables.actions.dealing import deal
from whist.tables.actions.request import Caller, newcomer
from whist.tables.events import Event, apply
from whist.tables.events.people import Seated
from whist.tables.events.terms import Opened
from whist.tables.options import Mode
from whist.tables.parts import AskedDeal
from whist.tables.refusal import Invalid
from whist.tables.table import Table


def open_table(opened: Opened, caller: Caller, asked: AskedDeal | None = None) -> list[Event]:
    """A solo table starts at once, with its creator seated. Friends gather in the lobby."""
    table = Table.unopened("")
    host, joined = newcomer(table, caller)
    events = [opened, *joined]
    if opened.mode is Mode.FRIENDS:
        if asked:
            raise Invalid("deal_not_allowed", "With friends, nobody may choose the deal.")
        return events
    events.append(Seated(host.id, home_seat(opened.terms.rules)))
    return events + deal(apply(table, events), caller.chance, asked)


def home_seat(rules: Rules) -> Seat:
    """Where someone who plays against the computer sits."""
    return "S" if rules.partnership else rules.seats[0]
