"""A table of friends, without a server."""

from datetime import date
from random import Random

import pytest
from pydantic import TypeAdapter

from whist.games import named
from whist.tables.actions.opening import open_table
from whist.tables.actions.request import Caller, act
from whist.tables.attention import Attendance
from whist.tables.events import apply
from whist.tables.events.cards import Moved
from whist.tables.events.terms import Opened
from whist.tables.refusal import Refusal
from whist.tables.stored_values import Mode
from whist.tables.table import Phase, Table
from whist.tables.view import view
from whist.web.actions import AnyAction

ACTION = TypeAdapter(AnyAction)


class Evening:
    """A friends' table, which Ann has opened. Everyone has the page open."""

    def __init__(self, game="whist", **seats):
        self.chance, self.idle, self.away = Random(1), set(), set()
        opened = Opened.of(Mode.FRIENDS, "easy", named(game))
        events = open_table(opened, Caller("Ann", "Ann", self.chance))
        self.table = apply(Table.unopened("table"), events)
        for name, seat in seats.items():
            self.do(name, "sit", seat=seat)

    @property
    def present(self):
        return {person.player for person in self.table.room.people} - self.away

    def do(self, who, kind, **fields):
        action = ACTION.validate_python({"id": "1", "type": kind, **fields})
        caller = Caller(
            who, who, self.chance, Attendance(self.present, self.idle), as_person=action.as_person
        )
        table, events = act(self.table, caller, action.decide)
        self.table = table.with_next_version()
        return events

    def refusal(self, who, kind, **fields):
        with pytest.raises(Refusal) as caught:
            self.do(who, kind, **fields)
        return caught.value.code

    def seen_by(self, name):
        return view(self.table, name, self.present, date.today(), self.idle)

    def play_until(self, turn=None):
        while self.table.play.hand.turn != turn:
            self.table = Moved(self.table.play.hand.moves[0]).apply(self.table)

    def finish_game(self):
        self.play_until()
        while self.table.phase is not Phase.GAME_OVER:
            for person in self.table.room.seated:
                self.do(person.name, "next_hand")
            self.play_until()

    @property
    def news(self):
        return [(item.kind, item.name, item.seat) for item in self.table.room.news]

    @property
    def on_turn(self):
        return [self.table.room.person(it).name for it in self.seen_by(None)["waiting_for"]]
