"""The OpenAPI is whole, so that types made from it leave nothing to guess."""

import re

import pytest

from whist.games import GAMES
from whist.games.arena import RandomPlayer
from whist.web.app import api

FILES = {
    "export_pbn",
    "export_data",
    "export_results",
    "export_season",
    "export_pad",
    "save_backup",
}


@pytest.fixture(scope="module")
def described():
    return api().openapi()


def untyped_in(schema, schemas, place):
    """The places in a schema where anything at all would do."""
    if schema in ({}, True) or set(schema) == {"title"}:
        yield place
    elif "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        yield from untyped_in(schemas[name], schemas, name)
    else:
        parts = [*schema.get("anyOf", ()), *schema.get("allOf", ())]
        parts += [schema[key] for key in ("items", "additionalProperties") if key in schema]
        for name, part in [*schema.get("properties", {}).items(), *((None, it) for it in parts)]:
            if part is not False:
                yield from untyped_in(part, schemas, f"{place}.{name}" if name else place)


def test_every_reply_has_a_type_all_the_way_down(described):
    untyped = set()
    for path in described["paths"].values():
        for route in path.values():
            if (name := route["operationId"]) not in FILES:
                reply = route["responses"]["200"]["content"]["application/json"]["schema"]
                untyped.update(untyped_in(reply, described["components"]["schemas"], name))
    assert not untyped


def test_no_two_types_have_had_to_share_a_name(described):
    names = described["components"]["schemas"]
    assert [name for name in names if not re.fullmatch("[A-Za-z]+", name)] == []


@pytest.mark.parametrize("name", GAMES)
def test_a_games_rules_line_and_facts_are_described_as_they_are_sent(described, name):
    def fields(part):
        return set(
            described["components"]["schemas"][name.capitalize() + part].get("properties", ())
        )

    with_a_fact_of_its_own = {"throw_jokers": True} if name == "bid" else {}
    game, facts = GAMES[name].new_game(**with_a_fact_of_its_own), set()
    # Some facts are rare, such as a dog's getting back in.
    for number in range(40):
        game = game.next_game(game.rules) if game.is_over else game
        hand = game.start_hand(game.deal(number))
        while hand.turn:
            hand = hand.play(RandomPlayer().choose(hand.view(hand.turn)).move)
        game = game.record(hand)
        facts |= {fact for step in hand.timeline() for fact in step.get("facts", ())}
    assert set(game.rules.as_json()) == fields("Rules")
    assert set(game.sheet[0].as_json()) == fields("Line")
    assert facts == fields("Facts")
