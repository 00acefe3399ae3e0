"""The fields that request bodies share."""

import unicodedata
from functools import partial
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictBool,
    WithJsonSchema,
)

from whist import bots
from whist.rules import Card, parse_deal_number
from whist.tables.options import OptionChanges
from whist.web.limits import MAX_CHAT, MAX_NAME


def _plain_text(text: str, what: str, most: int) -> str:
    """Any script is welcome, on one line. Nothing is escaped here: it is stored as it is."""
    text = " ".join(text.split())
    if len(text) > most:
        raise ValueError(f"A {what} can have at most {most} characters.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise ValueError(f"A {what} cannot hold control characters.")
    invisible = all(unicodedata.category(letter) in ("Cf", "Zs") for letter in text)
    return "" if invisible else text


def _not_blank(text: str) -> str:
    if not text:
        raise ValueError("There is nothing to send.")
    return text


def _level(level: str) -> str:
    if level not in bots.LEVELS:
        raise ValueError(f"The level must be one of {', '.join(bots.LEVELS)}.")
    return level


def _typed_card(text: object) -> object:
    return Card.parse(text) if isinstance(text, str) else text


Name = Annotated[str, AfterValidator(partial(_plain_text, what="name", most=MAX_NAME))]
ChatText = Annotated[
    str,
    AfterValidator(partial(_plain_text, what="message", most=MAX_CHAT)),
    AfterValidator(_not_blank),
]
Level = Annotated[str, AfterValidator(_level), WithJsonSchema({"enum": list(bots.LEVELS)})]
TypedCard = Annotated[Card, BeforeValidator(_typed_card)]
Count = Annotated[int, Field(ge=0, strict=True)]
DealNumber = Annotated[
    int,
    BeforeValidator(parse_deal_number),
    WithJsonSchema({"type": "string", "pattern": "^[0-9]{1,40}$"}),
]


class RulesAsked(BaseModel):
    # A misspelt rule must not quietly start a game under the default.
    model_config = ConfigDict(extra="forbid")

    target: Literal[5, 7, 10] | None = None
    honours: StrictBool | None = None
    trump: Literal["turned", "rotation"] | None = None
    rubber: StrictBool | None = None


def option_changes(rules: RulesAsked | None) -> OptionChanges:
    if rules is None:
        return OptionChanges()
    rotation = None if rules.trump is None else rules.trump == "rotation"
    return OptionChanges(rules.target, rules.honours, rotation, rules.rubber)
