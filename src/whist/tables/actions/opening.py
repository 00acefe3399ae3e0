"""The first events of a table."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from whist.games import DEFAULT, Rules, Seat, named
from whist.rules import Suit
from whist.tables.actions.dealing import deal
from whist.tables.actions.request import Caller, newcomer
from whist.tables.engines import NO_ENGINES, EnginesAsked, OnOffer, check_engines
from whist.tables.events import Event, apply
from whist.tables.events.people import Seated
from whist.tables.events.terms import Opened
from whist.tables.refusal import Invalid, by_the_rules
from whist.tables.stored_values import AskedDeal, Mode
from whist.tables.table import Table


def opening(
    mode: Mode, game: str | None, level: str | None, changes: Mapping[str, object]
) -> Opened:
    """A new game's terms. Whatever is not asked for is as usual."""
    with by_the_rules():
        variant = named(game) if game else DEFAULT
        rules = variant.usual_rules(alone=mode is Mode.SOLO).as_asked(changes)
    return Opened.of(mode, level or "normal", variant, rules)


def with_engines(opened: Opened, asked: EnginesAsked, on_offer: OnOffer) -> Opened:
    check_engines(asked, named(opened.game), on_offer)
    return replace(opened, engines=NO_ENGINES.changed(asked))


def asked_deal(number: int | None, trump: Suit | Literal["none"] | None) -> AskedDeal | None:
    if trump and number is None:
        raise Invalid("invalid_request", "A trump can be named only together with a deal.")
    return None if number is None else AskedDeal(number, trump)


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
