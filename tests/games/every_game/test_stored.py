"""A game at a real table, in a real database."""

import asyncio
from datetime import date
from random import Random

import orjson
import pytest
from pydantic import TypeAdapter

from tests.games.every_game.settings import TABLES
from whist.games import GAMES, side_of
from whist.service.club import open_club
from whist.store import hands, history, snapshots
from whist.tables.events.terms import Opened
from whist.tables.stored_values import Mode
from whist.tables.table import Phase, Table
from whist.tables.view import view
from whist.web.actions import AnyAction

ACTION = TypeAdapter(AnyAction)


async def play_a_game(club, variant, rules):
    """One person plays at random against Easy."""
    chance = Random(1)
    player = await club.players.identify(await club.players.create("Ann"))
    live = await club.tables.create(player, Opened.of(Mode.SOLO, "easy", variant, rules))
    while live.table.phase is not Phase.GAME_OVER or (live.computer and not live.computer.done()):
        if live.computer and not live.computer.done():
            await live.computer
            continue
        table = live.table
        # What is sent is pieced together from parts that were written earlier.
        whole = view(table, player.id, (), date.today())
        assert orjson.loads(live.view_json(player.id)) == orjson.loads(orjson.dumps(whole))
        body = {"type": "next_hand"}
        if "take_back" in whole["can"] and chance.random() < 0.05:
            body = {"type": "take_back"}
        elif whole["moves"]:
            body = {"type": "move", "move": str(chance.choice(whole["moves"]))}
        action = ACTION.validate_python({"id": "1", **body}).decide
        await club.tables.act(table.id, player, str(table.version), action)
    return live.table, player


RULES = {
    name: (variant, variant.rules_type(players)) for name, (variant, players) in TABLES.items()
}
RULES["romanian"] = GAMES["contract"], GAMES["contract"].ready_made(3)["Romanian Whist"]
RULES["bid-no-kitty"] = GAMES["bid"], GAMES["bid"].rules_type(kitty=False, hands=4, least_bid=1)


@pytest.mark.parametrize(("variant", "rules"), RULES.values(), ids=RULES)
def test_a_stored_game_replays_to_the_live_score(variant, rules, tmp_path):
    async def play():
        async with open_club(f"sqlite:///{tmp_path / 'whist.db'}") as club:
            table, player = await play_a_game(club, variant, rules)
            assert await club.ledger.replayer.read_on(Table.unopened(table.id)) == table
            assert snapshots.decode(table.id, table.version, snapshots.encode(table)) == table

            game = variant.game_type(rules)
            for note in table.scores.notes:
                game = game.record((await club.database.read(hands.find, note.hand_id)).record.hand)
            assert game == table.scores.game and game.winners == table.won_by

            results = await club.database.read(history.of_player, player.id)
            side = side_of(results[0].seat)
            assert sum(it.tricks for it in results) == sum(it.tricks[side] for it in game.sheet)

    asyncio.run(play())
