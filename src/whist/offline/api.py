"""The routes. Their one caller is the page, so only what a person types or links to is checked."""

import re
from collections.abc import Awaitable, Callable
from functools import cached_property, partial
from importlib import import_module
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qs

from whist.games import named
from whist.offline import codec, records
from whist.offline.ledger import view_of
from whist.offline.records import PLAYER
from whist.offline.request import Request
from whist.offline.shelf import Shelf, Stuck, Supplier, with_its_parts
from whist.offline.tables import Tables
from whist.rules import Suit, parse_deal_number
from whist.service.portable.listings import rules_settled
from whist.service.portable.practice import practice_table
from whist.service.portable.results import by_game
from whist.tables import user_text
from whist.tables.actions.dispatch import rule_changes
from whist.tables.actions.opening import asked_deal, opening
from whist.tables.refusal import Invalid, NotFound, Refusal, by_the_rules
from whist.tables.stored_values import Mode
from whist.tables.table import Table

if TYPE_CHECKING:
    from whist.offline.coach import Coach

Route = Callable[[Request], Awaitable[object]]


class Api:
    def __init__(
        self, shelf: Shelf, supplier: Supplier, build: str, chance: Random | None = None
    ) -> None:
        self._shelf = shelf
        self._supplier = supplier
        self._chance = chance or SystemRandom()
        self._tables = Tables(shelf, supplier, build, self._chance)
        self._routes: dict[str, Route] = {
            "POST /api/tables": self._create_table,
            "GET /api/tables/{id}": lambda it: self._tables.look(it.id),
            "POST /api/tables/{id}/actions": lambda it: self._tables.act(it.id, _checked(it.body)),
            "POST /api/tables/{id}/turns": lambda it: self._tables.play_turns(it.id),
            "POST /api/tables/{id}/hint": lambda it: self._tables.hint(it.id),
            "GET /api/tables/{id}/why": self._why,
            "POST /api/tables/{id}/verdicts": self._judge_ahead,
            "GET /api/hands/{id}": self._later("reviews", "read_hand"),
            "GET /api/hands/{id}/review": self._later("reviews", "read_review"),
            "POST /api/hands/{id}/verdicts": self._judge,
            "GET /api/analysis": self._later("analysis", "answer"),
            "GET /api/analysis/{id}": self._later("analysis", "answer"),
            "POST /api/analysis/table": self._play_out,
            "POST /api/practice": self._create_practice,
            "POST /api/rules": self._settle_rules,
            "GET /api/me/games": self._results,
            "POST /api/me/restore": self._later("restoring", "restore"),
            "GET /api/me/history": self._later("progress", "read_history"),
            "GET /api/me/progress": self._later("progress", "read_statistics"),
            "GET /api/me/improvement": self._later("progress", "read_improvement"),
            "GET /api/me/suggestion": self._later("progress", "read_suggestion"),
            "GET /api/me/pads": self._later("pads", "of_family"),
            "POST /api/pads": self._later("pads", "create"),
            "GET /api/pads/{id}": self._later("pads", "read"),
            "POST /api/pads/{id}/changes": self._later("pads", "change"),
            "DELETE /api/pads/{id}": self._later("pads", "delete"),
            "GET /api/pads/{id}/sheet.csv": self._later("pads", "export"),
            "GET /api/pbn": self._later("learning", "export_pbn"),
            "GET /api/first-hand": self._later("learning", "guided_hand"),
            "GET /api/puzzles": self._later("puzzles", "list_puzzles"),
            "GET /api/puzzles/next": self._later("puzzles", "next_puzzle"),
            "GET /api/puzzles/{id}": self._later("puzzles", "read_puzzle"),
            "POST /api/puzzles/{id}/tries": self._later("puzzles", "try_puzzle"),
        }

    async def answer(self, method: str, address: str, body: dict[str, Any]) -> str:
        """JSON: `{"reply"}`, or `{"error": {"code", "message", "passing"}}`."""
        try:
            with by_the_rules():
                return codec.encode({"reply": await self._route(method, address, body)})
        except Refusal as it:
            error = {"code": it.code, "message": it.message, "passing": isinstance(it, Stuck)}
            return codec.encode({"error": error})

    async def _route(self, method: str, address: str, body: dict[str, Any]) -> object:
        path, _, query = address.partition("?")
        for pattern, route in self._routes.items():
            if found := re.fullmatch(pattern.replace("{id}", "([^/]+)"), f"{method} {path}"):
                reply = await route(Request("".join(found.groups()), parse_qs(query), body))
                return view_of(reply) if isinstance(reply, Table) else reply
        raise NotFound("not_found", "There is nothing at this address.")

    def _later(self, module: str, name: str) -> Route:
        """A game starts sooner if these modules, and the coach, wait until they are asked for.

        One that turns out to need NumPy is begun again, so it must write nothing before that.
        """

        def run(request: Request) -> Any:
            return getattr(import_module(f"whist.offline.{module}"), name)(self._shelf, request)

        return lambda it: with_its_parts(self._supplier, partial(run, it))

    @cached_property
    def _coach(self) -> "Coach":
        from whist.offline.coach import Coach

        return Coach(self._shelf, self._supplier)

    async def _judge(self, request: Request) -> object:
        hand = await records.find_hand(self._shelf, request.id)
        return {"more": await self._coach.judge(hand, request.asked("seat"))}

    async def _judge_ahead(self, request: Request) -> object:
        return {"more": await self._coach.judge_ahead(await self._tables.look(request.id))}

    async def _create_table(self, request: Request) -> Table:
        asked = request.body.get
        changes = rule_changes(asked("rules"), asked("players"))
        opened = opening(Mode(request.body["mode"]), asked("game"), asked("level"), changes)
        number = None if asked("deal") is None else parse_deal_number(request.body["deal"])
        trump: Any = asked("trump")
        deal = asked_deal(number, trump if trump in (None, "none") else Suit(trump))
        return await self._tables.create(opened, deal)

    async def _create_practice(self, request: Request) -> Table:
        asked = request.body.get
        original = await records.find_hand(self._shelf, request.body["hand"])
        moves_made = asked("cards_played", 0)
        opened = practice_table(original, PLAYER, moves_made, asked("seat"), None, {}, seen=True)
        return await self._tables.create(opened)

    async def _play_out(self, request: Request) -> Table:
        from whist.service.portable import board

        position, level = request.body["position"], request.body["level"]
        opening = partial(board.table, position, level, self._chance.getrandbits(32))
        return await self._tables.create(await with_its_parts(self._supplier, opening))

    async def _settle_rules(self, request: Request) -> object:
        asked = request.body
        return rules_settled(named(asked["game"]), asked["rules"], asked.get("change", {}))

    async def _why(self, request: Request) -> object:
        shown = request.asked("shown")
        return await self._tables.why(request.id, int(shown) if shown else None)

    async def _results(self, request: Request) -> object:
        return {"games": by_game(await records.latest(self._shelf))}


def _checked(action: dict[str, Any]) -> dict[str, Any]:
    if action.get("name") is None:
        return action
    check = user_text.name if action["type"] == "join" else user_text.full_name
    try:
        return {**action, "name": check(action["name"])}
    except ValueError as error:
        raise Invalid("invalid_request", str(error)) from None
