"""The body of each action, and the function of `whist.tables.actions` that it stands for."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool

from whist import games
from whist.tables.actions import choosing, hosting, playing, seating
from whist.tables.actions.request import Action, Caller
from whist.tables.events import Event
from whist.tables.parts import Person
from whist.tables.table import Table
from whist.web.fields import (
    AnySeat,
    ChatText,
    Count,
    FullName,
    GameName,
    Level,
    Name,
    RulesAsked,
    TypedCardOrJoker,
    TypedMove,
    rule_changes,
)
from whist.web.limits import MAX_ACTION_ID


class _Action(BaseModel):
    id: str = Field(min_length=1, max_length=MAX_ACTION_ID)
    as_person: Count | None = Field(default=None, alias="as")


class Play(_Action):
    type: Literal["play"]
    card: TypedCardOrJoker
    hand_number: Count | None = None
    cards_played: Count | None = None

    def decide(self, table: Table, person: Person, caller: Caller) -> list[Event]:
        return playing.make_move(
            table, person, caller, self.card, self.hand_number, cards_played=self.cards_played
        )


class Move(_Action):
    type: Literal["move"]
    move: TypedMove
    hand_number: Count | None = None
    moves_made: Count | None = None

    def decide(self, table: Table, person: Person, caller: Caller) -> list[Event]:
        return playing.make_move(
            table, person, caller, self.move, self.hand_number, moves_made=self.moves_made
        )


class NextHand(_Action):
    type: Literal["next_hand"]
    hand_number: Count | None = None

    def decide(self, table: Table, person: Person, caller: Caller) -> list[Event]:
        return playing.next_hand(table, person, self.hand_number, caller.attendance.present)


class Configure(_Action):
    type: Literal["configure"]
    level: Level | None = None
    rules: RulesAsked | None = None
    game: GameName | None = None
    players: Count | None = None

    def decide(self, table: Table, person: Person, caller: Caller) -> list[Event]:
        changes = rule_changes(self.rules, self.players)
        variant = games.named(self.game) if self.game else None
        return choosing.configure(table, person, changes, self.level, variant)


class Join(_Action):
    type: Literal["join"]
    name: Name | None = None

    def decide(self, table: Table, person: Person, caller: Caller) -> list[Event]:
        return seating.join(person, self.name)


class AddCompanion(_Action):
    type: Literal["add_companion"]
    name: FullName

    def decide(self, table: Table, person: Person, caller: Caller) -> list[Event]:
        return seating.add_companion(table, person, self.name)


class Sit(_Action):
    type: Literal["sit"]
    seat: AnySeat
    wait: StrictBool = False

    def decide(self, table: Table, person: Person, caller: Caller) -> list[Event]:
        return seating.sit(table, person, self.seat, self.wait)


class StandIn(_Action):
    type: Literal["stand_in"]
    seat: AnySeat

    def decide(self, table: Table, person: Person, caller: Caller) -> list[Event]:
        return seating.stand_in(table, person, caller.attendance, self.seat)


class Remove(_Action):
    type: Literal["remove"]
    person: Count

    def decide(self, table: Table, person: Person, caller: Caller) -> list[Event]:
        return hosting.remove(table, person, self.person)


class Chat(_Action):
    type: Literal["chat"]
    text: ChatText

    def decide(self, table: Table, person: Person, caller: Caller) -> list[Event]:
        return seating.chat(table, person, self.text)


class Plain(_Action):
    """The actions that have no fields."""

    type: Literal[
        "take_back",
        "play_out",
        "stand",
        "cut_in",
        "leave",
        "cut",
        "start",
        "new_partners",
        "take_over",
        "here",
    ]

    def decide(self, table: Table, person: Person, caller: Caller) -> list[Event]:
        return _PLAIN[self.type](table, person, caller)


_PLAIN: dict[str, Action] = {
    "take_back": lambda table, person, _: playing.take_back(table, person),
    "play_out": lambda table, person, _: playing.play_out(table, person),
    "stand": lambda table, person, _: seating.stand(table, person),
    "cut_in": lambda table, person, _: seating.wait_for_a_turn(table, person),
    "leave": seating.leave,
    "cut": hosting.cut,
    "start": hosting.start,
    "new_partners": hosting.new_partners,
    "take_over": lambda table, person, caller: hosting.take_over(table, person, caller.attendance),
    # Any action takes a seat back and shows that its caller is not idle, so nothing is left to do.
    "here": lambda table, person, _: [],
}

AnyAction = Annotated[
    Play
    | Move
    | NextHand
    | Configure
    | Join
    | AddCompanion
    | Sit
    | StandIn
    | Remove
    | Chat
    | Plain,
    Field(discriminator="type"),
]
