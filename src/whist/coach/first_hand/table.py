"""The lesson's hand as a table's view, so that the page draws it like any other."""

from datetime import date

from whist.coach.classic import stored
from whist.coach.first_hand.deal import LEARNER
from whist.rules import Hand
from whist.tables.events import apply
from whist.tables.events.cards import Dealt, Moved
from whist.tables.events.people import Joined, Seated
from whist.tables.events.terms import GameBegun, Opened
from whist.tables.shapes import View
from whist.tables.stored_values import Board, Mode
from whist.tables.table import Table
from whist.tables.view import view

_ID = "first-hand"
_PLAYER = "learner"


def learners_view(hand: Hand) -> View:
    events = [
        Opened.of(Mode.SOLO, "easy"),
        Joined(1, _PLAYER, "You"),
        Seated(1, LEARNER.value),
        GameBegun(),
        Dealt(Board(_ID, stored(hand.deal), number=None), "easy"),
        *map(Moved, hand.plays),
    ]
    # The day matters only to a deal that is kept secret.
    seen = view(apply(Table.unopened(_ID), events), _PLAYER, [_PLAYER], today=date.min)
    return {**seen, "can": []}
