"""The fields that request bodies share."""

from collections import defaultdict
from collections.abc import Generator
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictBool,
    WithJsonSchema,
    create_model,
)

from whist import games
from whist.games.decision import LEVELS
from whist.games.moves import parse_move
from whist.games.seats import COMPASS, numbered
from whist.rules import Card, parse_deal_number
from whist.service.processes.engines.program import LONGEST_NAME
from whist.tables import user_text
from whist.tables.engines import Role
from whist.web.limits import MAX_CHAT, MAX_DRIVE_NAME

_LONGEST_MOVE = 40
_MOST_PLAYERS = max(max(it.rules_type.choices()["players"]) for it in games.GAMES.values())
_SEATS = (*COMPASS, *numbered(_MOST_PLAYERS))


def _level(level: str) -> str:
    if level not in LEVELS:
        raise ValueError(f"The level must be one of {', '.join(LEVELS)}.")
    return level


def _typed_card(text: object) -> object:
    return Card.parse(text) if isinstance(text, str) else text


def _typed_card_or_joker(text: object) -> object:
    return games.parse_card(text) if isinstance(text, str) else text


def _game(name: str) -> str:
    return games.named(name).name


def _seat(seat: str) -> str:
    if seat not in _SEATS:
        raise ValueError(f"{seat!r:.40} is not a seat: use N, E, S or W, or a player's number.")
    return seat


Name = Annotated[str, AfterValidator(user_text.name)]
FullName = Annotated[str, AfterValidator(user_text.full_name)]
DriveName = Annotated[
    str,
    AfterValidator(partial(user_text.plain_text, what="drive's name", most=MAX_DRIVE_NAME)),
    AfterValidator(lambda name: name or "Whist drive"),
]
ChatText = Annotated[
    str,
    AfterValidator(partial(user_text.plain_text, what="message", most=MAX_CHAT)),
    AfterValidator(user_text.not_blank),
]
Level = Annotated[str, AfterValidator(_level), WithJsonSchema({"enum": list(LEVELS)})]
TypedCard = Annotated[Card, BeforeValidator(_typed_card)]
TypedCardOrJoker = Annotated[games.AnyCard, BeforeValidator(_typed_card_or_joker)]
TypedMove = Annotated[str, Field(max_length=_LONGEST_MOVE), AfterValidator(parse_move)]
GameName = Annotated[str, AfterValidator(_game), WithJsonSchema({"enum": list(games.GAMES)})]
AnySeat = Annotated[str, AfterValidator(_seat), WithJsonSchema({"enum": list(_SEATS)})]
EnginesAsked = dict[Role, Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)] | None]
Count = Annotated[int, Field(ge=0, strict=True)]
DealNumber = Annotated[
    int,
    BeforeValidator(parse_deal_number),
    WithJsonSchema({"type": "string", "pattern": "^[0-9]{1,40}$"}),
]


def _any_games_rules() -> dict[str, Any]:
    """A field for each rule that some game has, which takes the values that some game allows."""
    allowed: dict[str, set[Any]] = defaultdict(set)
    for variant in games.GAMES.values():
        for name, choices in variant.rules_type.choices().items():
            allowed[name].update(it for it in choices if it is not None)
    one_of: Any = Literal
    return {
        name: ((StrictBool if values == {False, True} else one_of[*sorted(values)]) | None, None)
        for name, values in allowed.items()
    }


class _Rules(BaseModel):
    # A misspelt rule must not quietly start a game under the default.
    model_config = ConfigDict(extra="forbid")

    def __iter__(self) -> Generator[tuple[str, Any], None, None]:
        """Only the rules that were sent, since null is a value of some."""
        yield from self.model_dump(exclude_unset=True).items()


if TYPE_CHECKING:
    RulesAsked = _Rules
else:
    RulesAsked = create_model("RulesAsked", __base__=_Rules, **_any_games_rules())
