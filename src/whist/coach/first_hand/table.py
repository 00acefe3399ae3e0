"""The lesson's hand as a table's view, so that the page draws it like any other."""

from datetime import date

from whist.coach.first_hand.script import Script
from whist.games import Hand
from whist.tables.events import Event, apply
from whist.tables.events.cards import Dealt, Moved
from whist.tables.events.people import Joined, Seated
from whist.tables.events.terms import GameBegun, Opened
from whist.tables.shapes import View
from whist.tables.stored_values import Board, Mode
from whist.tables.table import Table
from whist.tables.view import view

_ID = "first-hand"


def learners_view(script: Script, hand: Hand) -> View:
    """The learner's seat serves as their id."""
    seat = script.learner
    events: list[Event] = [Opened.of(Mode.SOLO, "easy", script.variant)]
    events += [Joined(1, seat, "You"), Seated(1, seat)]
    events += [GameBegun(), Dealt(Board(_ID, hand.deal.stored(), number=None), "easy")]
    table = apply(Table.unopened(_ID), [*events, *map(Moved, hand.history)])
    # The day matters only to a deal that is kept secret.
    return {**view(table, seat, {seat}, today=date.min), "can": []}
