"""Keeps strangers off a server that has a passphrase. Any other server runs without it."""

import re
from urllib.parse import quote, urlencode

from starlette.requests import HTTPConnection, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from whist.service.club import Club
from whist.store.errors import Unavailable
from whist.tables.refusal import Forbidden, Refusal
from whist.tables.stored_values import Mode
from whist.web.context import Site
from whist.web.errors import error_response
from whist.web.live import accepted
from whist.web.request_checks import changing_headers
from whist.web.signed_passes import Pass, Passes

# Their own data, the lessons, hands, whose ids they learn only by being there, and seasons,
# which ask for a key of their own.
_FOR_ANY_GUEST = re.compile(
    r"POST /api/(players|practice|rules|drives/names)"
    r"|GET /api/(games|engines|tips|first-hand|address|pbn|hands/.+)"
    r"|\w+ /api/(me|puzzles|analysis|seasons)(/.*)?"
)
_PLACE = re.compile(r"\w+ /api/(tables|drives|challenges|pads)/([^/]+)(/.*)?")


async def guest_may(request: str, held: Pass, club: Club) -> bool:
    """`request` is a method and a path."""
    if _FOR_ANY_GUEST.fullmatch(request):
        return True
    place = _PLACE.fullmatch(request)
    if place is None:
        return False
    if held.covers(place[2]):
        return True
    return place[1] == "tables" and await _comes_with_invitation(place[2], held, club)


async def _comes_with_invitation(table_id: str, held: Pass, club: Club) -> bool:
    """A drive's tables do. So does a challenge's or a replay's, which only its owner can open."""
    live = club.ledger.held.get(table_id) or await club.ledger.get(table_id)
    terms = live.table.terms
    return held.covers(terms.drive.id) if terms.drive else terms.mode is Mode.SOLO


# The page's files hold no secret. The rest are the ways in, which check what they are given.
_OPEN = re.compile(
    r"/healthz|/static/.*|/passphrase|/join(/[^/]*)?|/move"
    r"|/api/(passphrase|codes/.*|move|move/preview|owner/key)"
)
_INVITED_PAGE = re.compile(r"/(?:table|drive|season|challenge|pad)/(\w+)")


class PassphraseCheck:
    def __init__(self, app: ASGIApp, site: Site, passes: Passes) -> None:
        self._app = app
        self._site = site
        self._passes = passes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if _OPEN.fullmatch(scope["path"]):
            await self._app(scope, receive, send)
            return
        for_page = scope["type"] == "http" and not scope["path"].startswith("/api/")
        try:
            held = await self._site.pass_of(HTTPConnection(scope))
            if not for_page:
                await self._check(held, f"{scope.get('method', 'GET')} {scope['path']}")
        except (Refusal, Unavailable) as error:
            await self._refuse(error, scope, receive, send)
            return
        if for_page:
            await self._serve_page(Request(scope), held, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _check(self, held: Pass, request: str) -> None:
        if not (held.family or (held and await guest_may(request, held, self._site.club))):
            raise _needs_passphrase(held)

    async def _refuse(self, error: Exception, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await error_response(error)(scope, receive, send)
            return
        socket = WebSocket(scope, receive, send)
        async with accepted(socket):
            self._site.count_request(socket)
            raise error

    async def _serve_page(self, request: Request, held: Pass, receive: Receive, send: Send) -> None:
        """Each visit renews the pass, and adds to it any invitation in the address."""
        invitation = self._invitation_in(request)
        if not (held or invitation):
            await _turn_away(request)(request.scope, receive, send)
            return
        carrier = Response()
        self._site.admit(request, carrier, invitation)
        cookies = [(b"set-cookie", it.encode()) for it in carrier.headers.getlist("set-cookie")]
        send_with_pass = changing_headers(send, lambda headers: [*headers, *cookies])
        await self._app(request.scope, receive, send_with_pass)

    def _invitation_in(self, request: Request) -> Pass:
        page = _INVITED_PAGE.fullmatch(request.scope["path"])
        if page and self._passes.invites(request.query_params.get("invitation", ""), page[1]):
            return Pass(invited_to=(page[1],))
        return Pass()


def _turn_away(request: Request) -> Response:
    if "text/html" not in request.headers.get("accept", ""):
        return error_response(_needs_passphrase(Pass()))
    path, query = quote(request.scope["path"]), request.scope["query_string"].decode("latin-1")
    # A browser keeps the address's fragment across a redirect.
    wanted = urlencode({"next": f"{path}?{query}" if query else path})
    return RedirectResponse(f"/passphrase?{wanted}", 303)


def _needs_passphrase(held: Pass) -> Refusal:
    why = "Your invitation does not cover this" if held else "This server is private"
    return Forbidden("passphrase_needed", f"{why}. Give the passphrase at /passphrase.")
