"""What is settled before a game: how many play, and its house rules."""

import json
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any, ClassVar, NamedTuple, Self

from whist.games.cards import AnyCard
from whist.games.seats import COMPASS, Seat, Side, numbered, side_of
from whist.games.tricks import Ranking, Trick
from whist.rules import PACK, InvalidRules, Suit


def house_rule(*choices: Any) -> Any:
    """A field of `Rules` that takes one of these values. The first is the default."""
    return field(default=choices[0], metadata={"choices": choices})


class Summary(NamedTuple):
    """A set of house rules in plain words, and roughly how long a game by them lasts."""

    sentences: list[str]
    minutes: float | None = None
    """Only where the choice of rules makes much difference to it."""


@dataclass(frozen=True)
class Rules:
    """A game's subclass lists its choices of `players`, and adds its own house rules."""

    partnership: ClassVar[bool] = False
    players: int = house_rule(4)

    def __post_init__(self) -> None:
        for name, choices in self.choices().items():
            value = getattr(self, name)
            # By type too, since True equals 1, and so does 1.0.
            if not any(type(value) is type(it) and value == it for it in choices):
                raise InvalidRules(f'In this game, "{name}" must be {_either(choices)}.')

    @classmethod
    def choices(cls) -> dict[str, tuple[Any, ...]]:
        """Each rule's possible values, the default first."""
        return {rule.name: rule.metadata["choices"] for rule in fields(cls) if rule.metadata}

    @property
    def seats(self) -> tuple[Seat, ...]:
        return COMPASS if self.partnership else numbered(self.players)

    @property
    def sides(self) -> tuple[Side, ...]:
        return tuple(dict.fromkeys(map(side_of, self.seats)))

    @property
    def pack(self) -> tuple[AnyCard, ...]:
        """The cards that are shuffled."""
        return PACK

    @property
    def idle(self) -> list[str]:
        """The rules that there is no point in choosing, the others being as they are."""
        return []

    def first_trick(self, trump: Suit | None) -> Trick:
        """With no cards yet. It knows what may be played to it."""
        return Trick(Ranking(trump))

    def changed(self, asked: Mapping[str, object]) -> Self:
        """A misspelt rule is refused, so that it cannot quietly leave the default in force."""
        known = self.choices()
        for name in asked:
            if name not in known:
                raise InvalidRules(f'This game has no rule "{name:.40}". It has {_all(known)}.')
        return replace(self, **asked)  # type: ignore[arg-type]

    def as_asked(self, asked: Mapping[str, object]) -> Self:
        """Changed by a request, in which null leaves a rule alone unless it is a value of it."""
        choices = self.choices()
        return self.changed(
            {k: v for k, v in asked.items() if v is not None or None in choices.get(k, ())}
        )

    def for_one_hand(self) -> Self:
        """The rules under which one of this game's deals is played again."""
        return self

    def as_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.choices()}

    def stored(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        return cls(**stored)


def in_order(choices: Collection[Any]) -> list[Any]:
    """A rule's values, sorted, with None last."""
    return sorted(it for it in choices if it is not None) + [None] * (None in choices)


def _either(choices: tuple[Any, ...]) -> str:
    """As they are written in JSON."""
    return _listed([json.dumps(it) for it in in_order(choices)], "or")


def _all(names: Mapping[str, object]) -> str:
    return _listed([f'"{name}"' for name in names], "and")


def _listed(words: list[str], last: str) -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if words[1:] else words[0]
