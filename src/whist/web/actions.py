"""The body of each action, as `whist.tables.actions.dispatch` takes it."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool

from whist.tables.actions.dispatch import decide
from whist.tables.actions.request import Caller
from whist.tables.events import Event
from whist.tables.stored_values import Person
from whist.tables.table import Table
from whist.web.fields import (
    AnySeat,
    ChatText,
    Count,
    EnginesAsked,
    FullName,
    GameName,
    Level,
    Name,
    RulesAsked,
    TypedCardOrJoker,
    TypedMove,
)
from whist.web.limits import MAX_ACTION_ID


class _Action(BaseModel):
    id: str = Field(min_length=1, max_length=MAX_ACTION_ID)
    as_person: Count | None = Field(default=None, alias="as")

    def decide(self, table: Table, person: Person, caller: Caller) -> list[Event]:
        return decide(vars(self), table, person, caller)


class Play(_Action):
    type: Literal["play"]
    card: TypedCardOrJoker
    hand_number: Count | None = None
    cards_played: Count | None = None


class Move(_Action):
    type: Literal["move"]
    move: TypedMove
    hand_number: Count | None = None
    moves_made: Count | None = None


class NextHand(_Action):
    type: Literal["next_hand"]
    hand_number: Count | None = None


class Configure(_Action):
    type: Literal["configure"]
    level: Level | None = None
    engines: EnginesAsked | None = None
    rules: RulesAsked | None = None
    game: GameName | None = None
    players: Count | None = None


class Join(_Action):
    type: Literal["join"]
    name: Name | None = None


class AddCompanion(_Action):
    type: Literal["add_companion"]
    name: FullName


class Sit(_Action):
    type: Literal["sit"]
    seat: AnySeat
    wait: StrictBool = False


class StandIn(_Action):
    type: Literal["stand_in"]
    seat: AnySeat


class Remove(_Action):
    type: Literal["remove"]
    person: Count


class Chat(_Action):
    type: Literal["chat"]
    text: ChatText


class TakeBack(_Action):
    type: Literal["take_back"]
    ask: StrictBool = False


class Answer(_Action):
    type: Literal["answer"]
    agree: StrictBool
    appeal: Count | None = None


class Keep(_Action):
    type: Literal["keep"]
    name: FullName | None = None
    leisure: StrictBool | None = None


class Looked(_Action):
    type: Literal["looked"]
    hand_number: Count | None = None
    moves_made: Count | None = None
    message: Count | None = None
    news: Count | None = None
    appeal: Count | None = None


class Plain(_Action):
    """The actions that have no fields."""

    type: Literal[
        "play_out",
        "stand",
        "cut_in",
        "leave",
        "cut",
        "start",
        "new_partners",
        "take_over",
        "here",
        "let_go",
    ]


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
    | TakeBack
    | Answer
    | Keep
    | Looked
    | Plain,
    Field(discriminator="type"),
]
