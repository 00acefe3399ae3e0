"""The body of each action at a drive, and the function of `whist.drives.actions` that it is."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool

from whist.drives.actions import devices, entering, organising, placing, running, scoring
from whist.drives.actions.request import Action, Caller
from whist.drives.drive import TRICKS, Drive
from whist.drives.events import Event
from whist.drives.movement import DriveKind, Movers
from whist.rules import Suit
from whist.web.fields import Count, DriveName, FullName, Level, Name
from whist.web.limits import MAX_ACTION_ID

Hands = Annotated[int, Field(ge=1, le=organising.MAX_HANDS, strict=True)]
Trumps = Annotated[tuple[Suit | None, ...], Field(min_length=1, max_length=organising.MAX_HANDS)]
Tricks = Annotated[int, Field(ge=0, le=TRICKS, strict=True)]


class _Action(BaseModel):
    id: str = Field(min_length=1, max_length=MAX_ACTION_ID)


class JoinDrive(_Action):
    type: Literal["join"]
    name: Name | None = None
    entrant: Count | None = None

    def decide(self, drive: Drive, caller: Caller) -> list[Event]:
        return entering.join(drive, caller, self.name, self.entrant)


class BecomeSteward(_Action):
    type: Literal["become_steward"]
    key: str = Field(max_length=MAX_ACTION_ID)
    name: Name | None = None

    def decide(self, drive: Drive, caller: Caller) -> list[Event]:
        return entering.become_steward(drive, caller, self.key, self.name)


class AddNames(_Action):
    type: Literal["add"]
    names: list[FullName] = Field(max_length=entering.MAX_PLAYING)
    pairs: list[tuple[Count, Count]] = Field([], max_length=entering.MAX_PLAYING // 2)

    def decide(self, drive: Drive, caller: Caller) -> list[Event]:
        return placing.add_in_pairs(drive, caller, self.names, self.pairs)


class Rename(_Action):
    type: Literal["rename"]
    entrant: Count
    name: FullName

    def decide(self, drive: Drive, caller: Caller) -> list[Event]:
        return entering.rename(drive, caller, self.entrant, self.name)


class LeaveDrive(_Action):
    type: Literal["leave"]
    entrant: Count | None = None

    def decide(self, drive: Drive, caller: Caller) -> list[Event]:
        return entering.leave(drive, caller, self.entrant)


class ChoosePartner(_Action):
    type: Literal["partner"]
    partner: Count | None
    entrant: Count | None = None

    def decide(self, drive: Drive, caller: Caller) -> list[Event]:
        return placing.choose_partner(drive, caller, self.partner, self.entrant)


class SetSteward(_Action):
    type: Literal["steward"]
    entrant: Count
    steward: StrictBool = True

    def decide(self, drive: Drive, caller: Caller) -> list[Event]:
        return organising.set_steward(drive, caller, self.entrant, self.steward)


class ConfigureDrive(_Action):
    type: Literal["configure"]
    name: DriveName | None = None
    kind: DriveKind | None = None
    hands: Hands | None = None
    level: Level | None = None
    standings_held: StrictBool | None = None
    movers: Movers | None = None
    trumps: Trumps | None = None

    def decide(self, drive: Drive, caller: Caller) -> list[Event]:
        changes = self.model_dump(exclude={"id", "type"}, exclude_none=True)
        return organising.configure(drive, caller, changes)


class Score(_Action):
    type: Literal["score"]
    hand: Count
    table: Count
    north_south: Tricks
    replaces: Tricks | None = None

    def decide(self, drive: Drive, caller: Caller) -> list[Event]:
        return scoring.score(drive, caller, self.hand, self.table, self.north_south, self.replaces)


class Swap(_Action):
    type: Literal["swap"]
    hand: Count
    entrant: Count
    other: Count
    onward: StrictBool = False

    def decide(self, drive: Drive, caller: Caller) -> list[Event]:
        return placing.swap(drive, caller, self.hand, self.entrant, self.other, self.onward)


class SetPresent(_Action):
    type: Literal["present"]
    hand: Count
    entrant: Count
    present: StrictBool = True

    def decide(self, drive: Drive, caller: Caller) -> list[Event]:
        return placing.set_present(drive, caller, self.hand, self.entrant, self.present)


class DrawAgain(_Action):
    type: Literal["draw_again"]
    hand: Count

    def decide(self, drive: Drive, caller: Caller) -> list[Event]:
        return placing.draw_again(drive, caller, self.hand)


class GiveName(_Action):
    type: Literal["give_name"]
    entrant: Count
    to: Count

    def decide(self, drive: Drive, caller: Caller) -> list[Event]:
        return devices.give_name(drive, caller, self.entrant, self.to)


class AboutSomeone(_Action):
    type: Literal["admit", "hand_over", "go_on_without", "ask_for_name", "free_name"]
    entrant: Count

    def decide(self, drive: Drive, caller: Caller) -> list[Event]:
        action = {
            "admit": entering.admit,
            "hand_over": organising.hand_over,
            "go_on_without": running.go_on_without,
            "ask_for_name": devices.ask_for_name,
            "free_name": devices.free_name,
        }[self.type]
        return action(drive, caller, self.entrant)


class AfterAHand(_Action):
    """With `hand`, one that comes late does nothing."""

    type: Literal["ready", "move_on"]
    hand: Count | None = None

    def decide(self, drive: Drive, caller: Caller) -> list[Event]:
        action = running.ready if self.type == "ready" else running.move_on
        return action(drive, caller, self.hand)


class PlainAtDrive(_Action):
    """The actions that have no fields."""

    type: Literal["start", "here", "pause", "hold", "resume", "end", "show_prizes"]

    def decide(self, drive: Drive, caller: Caller) -> list[Event]:
        return _PLAIN[self.type](drive, caller)


_PLAIN: dict[str, Action] = {
    "start": running.start,
    "here": running.here,
    "pause": lambda drive, caller: running.pause(drive, caller, True, for_tea=True),
    "hold": lambda drive, caller: running.pause(drive, caller, True),
    "resume": lambda drive, caller: running.pause(drive, caller, False),
    "end": running.end,
    "show_prizes": running.show_prizes,
}

AnyDriveAction = Annotated[
    JoinDrive
    | BecomeSteward
    | AddNames
    | Rename
    | LeaveDrive
    | ChoosePartner
    | SetSteward
    | ConfigureDrive
    | Score
    | Swap
    | SetPresent
    | DrawAgain
    | GiveName
    | AboutSomeone
    | AfterAHand
    | PlainAtDrive,
    Field(discriminator="type"),
]
