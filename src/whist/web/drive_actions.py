"""The body of each action at a drive, and the function of `whist.drives.actions` that it is."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool

from whist.drives.actions import devices, entering, organising, placing, running, scoring
from whist.drives.actions.request import Caller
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

    def decide(self, drive: Drive, caller: Caller) -> list[Event]:
        """The action's own fields are its function's arguments, by name."""
        fields = self.model_dump(exclude={"id"})
        return _FUNCTIONS[fields.pop("type")](drive, caller, **fields)


class JoinDrive(_Action):
    type: Literal["join"]
    name: Name | None = None
    entrant: Count | None = None


class BecomeSteward(_Action):
    type: Literal["become_steward"]
    key: str = Field(max_length=MAX_ACTION_ID)
    name: Name | None = None


class AddNames(_Action):
    type: Literal["add"]
    names: list[FullName] = Field(max_length=entering.MAX_PLAYING)
    pairs: list[tuple[Count, Count]] = Field([], max_length=entering.MAX_PLAYING // 2)


class Rename(_Action):
    type: Literal["rename"]
    entrant: Count
    name: FullName


class LeaveDrive(_Action):
    type: Literal["leave"]
    entrant: Count | None = None


class ChoosePartner(_Action):
    type: Literal["partner"]
    partner: Count | None
    entrant: Count | None = None


class SetSteward(_Action):
    type: Literal["steward"]
    entrant: Count
    steward: StrictBool = True


class ConfigureDrive(_Action):
    type: Literal["configure"]
    name: DriveName | None = None
    kind: DriveKind | None = None
    hands: Hands | None = None
    level: Level | None = None
    standings_held: StrictBool | None = None
    movers: Movers | None = None
    trumps: Trumps | None = None


class Score(_Action):
    type: Literal["score"]
    hand: Count
    table: Count
    north_south: Tricks
    replaces: Tricks | None = None


class Swap(_Action):
    type: Literal["swap"]
    hand: Count
    entrant: Count
    other: Count
    onward: StrictBool = False


class SetPresent(_Action):
    type: Literal["present"]
    hand: Count
    entrant: Count
    present: StrictBool = True


class DrawAgain(_Action):
    type: Literal["draw_again"]
    hand: Count


class GiveName(_Action):
    type: Literal["give_name"]
    entrant: Count
    to: Count


class AboutSomeone(_Action):
    type: Literal["admit", "hand_over", "go_on_without", "ask_for_name", "free_name"]
    entrant: Count


class AfterAHand(_Action):
    """With `hand`, one that comes late does nothing."""

    type: Literal["ready", "move_on"]
    hand: Count | None = None


class PlainAtDrive(_Action):
    """The actions that have no fields."""

    type: Literal["start", "here", "pause", "hold", "resume", "end", "show_prizes"]


_FUNCTIONS: dict[str, Callable[..., list[Event]]] = {
    "join": entering.join,
    "become_steward": entering.become_steward,
    "add": placing.add_in_pairs,
    "rename": entering.rename,
    "leave": entering.leave,
    "partner": placing.choose_partner,
    "steward": organising.set_steward,
    "configure": organising.configure,
    "score": scoring.score,
    "swap": placing.swap,
    "present": placing.set_present,
    "draw_again": placing.draw_again,
    "give_name": devices.give_name,
    "admit": entering.admit,
    "hand_over": organising.hand_over,
    "go_on_without": running.go_on_without,
    "ask_for_name": devices.ask_for_name,
    "free_name": devices.free_name,
    "ready": running.ready,
    "move_on": running.move_on,
    "start": running.start,
    "here": running.here,
    "pause": partial(running.pause, paused=True, for_tea=True),
    "hold": partial(running.pause, paused=True),
    "resume": partial(running.pause, paused=False),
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
