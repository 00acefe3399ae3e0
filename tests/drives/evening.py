"""A drive run without a server."""

from random import Random

import pytest
from pydantic import TypeAdapter

from whist.drives.actions.organising import open_drive
from whist.drives.actions.request import Caller
from whist.drives.actions.running import act, what_follows
from whist.drives.drive import Cards, Drive, Entry, Terms
from whist.drives.events import Scored, Unsealed, apply
from whist.drives.movement import DriveKind
from whist.drives.traces import entrants_who_were, forgotten, merged
from whist.drives.view import Views
from whist.tables.refusal import Refusal
from whist.web.drive_actions import AnyDriveAction

ACTION = TypeAdapter(AnyDriveAction)


class Evening:
    """The organiser's player is "chair". Player 7's is "7"."""

    def __init__(self, kind="progressive", cards="real", people=0, hands=6, seed=0, last=None):
        self.chance, self.connected, self.names = Random(seed), set(), {}
        terms = Terms("Tuesday", DriveKind(kind), Cards(cards), hands)
        self.drive, self.log = Drive("id"), []
        self.change(open_drive("id", terms, self.caller("chair"), last))
        self.arrive(range(people))

    def caller(self, player):
        return Caller(player, None, self.chance, self.connected)

    def do(self, player, type, **fields):
        action = ACTION.validate_python({"id": "1", "type": type, **fields}).decide
        self.change(act(self.drive, self.caller(player), action))
        if type == "join" and "name" in fields:
            self.names[player] = fields["name"]

    def change(self, events):
        self.log += events
        self.drive = apply(self.drive, events)
        if following := what_follows(self.drive, self.chance):
            self.change(following)

    def delete(self, player):
        earlier = entrants_who_were(player, self.log)
        self.change(forgotten(self.drive, player, self.names.get(player), earlier))

    def merge(self, old, new):
        self.change(merged(self.drive, old, new))

    def arrive(self, numbers):
        for number in numbers:
            self.do(str(number), "join", name=f"Player {number}")
            self.do("chair", "admit", entrant=self.drive.entered)

    def view(self, player="chair"):
        return Views(self.drive).view(self.drive, player)

    def score(self, table, north_south):
        hand = len(self.drive.rounds)
        if not self.drive.on_screens:
            self.do("chair", "score", hand=hand, table=table, north_south=north_south)
            return
        self.change([Scored(hand, table, Entry(north_south))])
        if self.drive.round.sealed and self.drive.round.is_scored:
            self.change([Unsealed(hand)])

    def play_hand(self):
        for table in self.drive.round.still_playing:
            self.score(table, self.chance.randrange(14))

    def move_on(self):
        if not self.drive.over:
            self.do("chair", "move_on")

    def play_all(self):
        self.do("chair", "start")
        while not self.drive.over:
            self.play_hand()
            self.move_on()
        return self.drive

    def player_at(self, table, seat):
        return self.drive.entrants[self.drive.round.tables[table - 1]["NESW".index(seat)]].player


def refused(evening, player, type, **fields):
    before = evening.drive
    with pytest.raises(Refusal) as refusal:
        evening.do(player, type, **fields)
    assert evening.drive is before
    return refusal.value.code


def started(*terms, **more):
    evening = Evening(*terms, **more)
    evening.do("chair", "start")
    return evening
