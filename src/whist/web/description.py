"""What the OpenAPI says of each game: its rules, its line of the score sheet and its facts.

The room passes these on unread, so its own types cannot name them. The registry does.
"""

import json
from typing import Any, get_args, get_type_hints

from pydantic import TypeAdapter

from whist.games import GAMES, Variant
from whist.games.house_rules import in_order

_WITH_RULES = ("HandShown", "BoardShown", "PuzzleShown")

Schema = dict[str, Any]

_SCHEMAS = "#/components/schemas/"


def describe_games(schemas: dict[str, Schema]) -> None:
    """Add `GermanRules`, `GermanLine`, `GermanFacts` and the like, and use them in a view."""
    if "AnyRules" in schemas:
        return
    for variant in GAMES.values():
        _describe(variant, schemas)
    for part in ("Rules", "Line", "Facts"):
        schemas[f"Any{part}"] = {"anyOf": [_ref(_name(it, part)) for it in GAMES.values()]}
    view = schemas["View"]["properties"]
    for shown in (view, *(schemas[it]["properties"] for it in _WITH_RULES)):
        shown["rules"] = _ref("AnyRules")
    view["next_rules"] = {"anyOf": [_ref("AnyRules"), {"type": "null"}]}
    view["sheet"]["items"] = {"allOf": [_ref("LineShown"), _ref("AnyLine")]}
    view["facts"] = schemas["Step"]["properties"]["facts"] = _ref("AnyFacts")


def _describe(variant: Variant, schemas: dict[str, Schema]) -> None:
    choices = variant.rules_type.choices()
    rules = {name: {"enum": in_order(choices[name])} for name in variant.rules_type().as_json()}
    schemas[_name(variant, "Rules")] = {"type": "object", "properties": rules, "required": [*rules]}
    line = get_args(get_type_hints(variant.game_type)["sheet"])[0]
    _add(variant, "Line", line, schemas)
    if variant.facts_type:
        _add(variant, "Facts", variant.facts_type, schemas)
    else:
        schemas[_name(variant, "Facts")] = {"type": "object", "additionalProperties": False}


def _add(variant: Variant, part: str, kind: type, schemas: dict[str, Schema]) -> None:
    """A type that the API has already, such as `Suit`, is shared. Others get the game's name."""
    whole = TypeAdapter(kind).json_schema(mode="serialization")
    inner = whole.pop("$defs", {})
    names = {
        name: name if schemas.get(name) == inner[name] else _name(variant, name) for name in inner
    }
    text = json.dumps({_name(variant, part): whole} | {names[it]: inner[it] for it in inner})
    for old, new in names.items():
        text = text.replace(f'"#/$defs/{old}"', f'"{_SCHEMAS}{new}"')
    schemas.update(json.loads(text))


def _name(variant: Variant, part: str) -> str:
    return variant.name.capitalize() + part


def _ref(name: str) -> Schema:
    return {"$ref": _SCHEMAS + name}
