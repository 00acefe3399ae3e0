"""What is chosen for a table: its mode, its kind and its rules."""

from dataclasses import dataclass
from enum import StrEnum

from whist.rules import Rules
from whist.rules.rubber import RUBBER_TARGET
from whist.tables.refusal import Invalid


class Mode(StrEnum):
    SOLO = "solo"
    FRIENDS = "friends"


class Kind(StrEnum):
    """A game is played to a target. The other kinds are a fixed list of deals."""

    GAME = "game"
    PRACTICE = "practice"
    DAILY = "daily"
    CHALLENGE = "challenge"


@dataclass(frozen=True, slots=True)
class Options:
    rules: Rules
    rubber: bool = False
    target_without_rubber: int | None = None
    """The target that a rubber has set aside."""

    @classmethod
    def default(cls, mode: Mode) -> "Options":
        return cls(Rules(target=7 if mode is Mode.SOLO else 5))


@dataclass(frozen=True, slots=True)
class OptionChanges:
    """The options that a caller named; None leaves one as it is."""

    target: int | None = None
    honours: bool | None = None
    trump_rotation: bool | None = None
    rubber: bool | None = None

    def applied_to(self, old: Options) -> Options:
        rubber = _either(self.rubber, old.rubber)
        if rubber and self.target not in (None, RUBBER_TARGET):
            raise Invalid("invalid_rules", "The games of a rubber are to 5 points.")
        usual = old.target_without_rubber or old.rules.target
        rules = Rules(
            RUBBER_TARGET if rubber else self.target or usual,
            _either(self.honours, old.rules.honours),
            _either(self.trump_rotation, old.rules.trump_rotation),
        )
        return Options(rules, rubber, usual if rubber and usual != RUBBER_TARGET else None)


def _either(new: bool | None, old: bool) -> bool:
    return old if new is None else new
