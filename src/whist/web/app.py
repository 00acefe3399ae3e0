"""The web application, put together."""

from importlib.metadata import version
from typing import Any

import orjson
from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message

from whist.store.players import installation_value
from whist.web import errors
from whist.web.context import Site, TheSite
from whist.web.description import describe_games
from whist.web.hanging_up import HangingUp
from whist.web.page import add_page, page_response
from whist.web.passphrase_check import PassphraseCheck
from whist.web.request_checks import RequestChecks
from whist.web.routes import (
    advice,
    board,
    devices,
    drive_papers,
    drives,
    duplicate,
    first_hand,
    games,
    hands,
    invitations,
    owner,
    pads,
    passphrase,
    players,
    puzzles,
    record,
    seasons,
    tables,
)
from whist.web.shortcuts import Shortcuts
from whist.web.turnstile import Turnstile


class _Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        described = super().openapi()
        describe_games(described["components"]["schemas"])
        return described


def create_app(site: Site) -> ASGIApp:
    app = api()
    app.state.site = site
    add_page(app)
    site.club.background.start(_build_routes(app))
    inner: ASGIApp = HangingUp(Shortcuts(Turnstile(app, site), site), site)
    if site.passes:
        inner = PassphraseCheck(inner, site, site.passes)
    return RequestChecks(inner, site.count_request, site.reach.public_url)


def api() -> FastAPI:
    """The routes. They can be described without a site."""
    app = _Api(
        title="Whist",
        version=version("whist-table"),
        description="Send the token from `POST /api/players` as `Authorization: Bearer TOKEN`.",
        # The stock documentation pages load their scripts from another host.
        openapi_url=None,
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": errors.Error}, 503: {"model": errors.Error}},
        exception_handlers=dict.fromkeys(errors.EXPECTED, _refuse),
        generate_unique_id_function=lambda route: route.name,
    )
    for module in (
        tables,
        players,
        games,
        advice,
        devices,
        invitations,
        passphrase,
        owner,
        drives,
        drive_papers,
        seasons,
        pads,
        hands,
        board,
        record,
        duplicate,
        puzzles,
        first_hand,
    ):
        app.include_router(module.router)
    app.get("/healthz")(health)
    app.get("/openapi.json", include_in_schema=False)(describe)
    return app


async def health(site: TheSite) -> dict[str, str]:
    """200 when the server can reach its database."""
    await site.club.database.read(installation_value, "id")
    return {"status": "ok"}


async def describe(request: Request, site: TheSite) -> Response:
    """Working the description out takes a fifth of a second, so a worker does it, and only once."""
    state = request.app.state
    if not hasattr(state, "description"):
        state.description = await site.club.budget.answer(_description)
    return Response(state.description, media_type="application/json")


def _description() -> bytes:
    return orjson.dumps(api().openapi())


async def _build_routes(app: ASGIApp) -> None:
    """FastAPI would build each router at the first request to get so far, and keep all waiting."""

    async def receive() -> Message:
        return {"type": "http.request"}

    async def send(message: Message) -> None:
        pass

    nothing = {"method": "GET", "path": "/nothing", "query_string": b"", "headers": []}
    await app({"type": "http", **nothing}, receive, send)


async def _refuse(request: Request, error: Exception) -> Response:
    lost = isinstance(error, HTTPException) and error.status_code == 404
    if lost and "text/html" in request.headers.get("accept", ""):
        return page_response(404)
    return errors.error_response(error)
