"""What routes need: the club, the limits, and who is calling."""

from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from whist.service.club import Club
from whist.service.people.devices import Device
from whist.service.play.live_table import LiveTable
from whist.store.players import Player
from whist.tables.refusal import Unknown
from whist.web.addresses import Reach
from whist.web.limits import Limits, SlowDown
from whist.web.request_checks import address_of
from whist.web.signed_passes import Pass, Passes

if TYPE_CHECKING:
    from whist.web.hosting import Hosting

_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow; each visit renews it.


@dataclass(frozen=True)
class Site:
    club: Club
    limits: Limits
    reach: Reach
    passes: Passes | None = None
    """None if the server has no passphrase."""
    hosting: "Hosting | None" = None

    @property
    def cookie_name(self) -> str:
        """Cookies ignore ports, so a second server on this computer must not use our name."""
        return f"whist-{self.club.id}"

    @property
    def pass_name(self) -> str:
        return f"whist-pass-{self.club.id}"

    async def pass_of(self, connection: HTTPConnection) -> Pass:
        """The device's own, and that of whoever is borrowing it."""
        if self.passes is None:
            return Pass(family=True)
        own = self.passes.read(connection.cookies.get(self.pass_name, ""))
        lent = None if own.family else connection.cookies.get(f"{self.pass_name}-lent")
        if lent and (player := await self.club.players.identify(self.token(connection))):
            return own.joined(self.passes.read(lent, f"lent by {player.id}"))
        return own

    def admit(self, request: Request, response: Response, more: Pass) -> None:
        """Add to what the caller's device has been let in to."""
        if self.passes:
            own = self.passes.read(request.cookies.get(self.pass_name, ""))
            if held := own.joined(more):
                _set_cookie(request, response, self.pass_name, self.passes.write(held))

    def lend_pass(self, request: Request, response: Response, lent: Pass, player_id: str) -> None:
        """It counts only while the device is that player, so its owner gains nothing."""
        if self.passes:
            written = self.passes.write(lent, f"lent by {player_id}")
            _set_cookie(request, response, f"{self.pass_name}-lent", written)

    def token(self, connection: HTTPConnection) -> str | None:
        bearer = _bearer(connection)
        return connection.cookies.get(self.cookie_name) if bearer is None else bearer

    async def visitor(self, connection: HTTPConnection) -> Player | None:
        """A stale cookie makes just a visitor, but a program's bad token is an error."""
        player = await self.club.players.identify(self.token(connection))
        if player is None and _bearer(connection) is not None:
            raise _unknown()
        return player

    async def player(self, connection: HTTPConnection) -> Player:
        player = await self.visitor(connection)
        if player is None:
            raise _unknown()
        return player

    def count_request(self, connection: HTTPConnection) -> None:
        """A hall shares one address, so each player in a running drive has an allowance too.

        So has any player whose neighbours have used up the address's, as far as a reserve goes.
        """
        if self.club.drives.any_running:
            player = self.club.players.remembered(self.token(connection))
            if player and self.club.drives.has_at_play(player.id):
                with suppress(SlowDown):
                    self.limits.own_requests.spend(player.id)
                    return
        address = address_of(connection.scope)
        try:
            self.limits.requests.spend(address)
        except SlowDown:
            player = self.club.players.remembered(self.token(connection))
            if player is None:
                raise
            self.limits.own_requests.spend(player.id)
            self.limits.requests_in_reserve.spend(address)

    def set_cookie(self, request: Request, response: Response, token: str) -> None:
        _set_cookie(request, response, self.cookie_name, token)


def _bearer(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _set_cookie(request: Request, response: Response, name: str, value: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=_COOKIE_SECONDS,
        httponly=True,
        samesite="lax",
        secure=request.url.scheme == "https",
    )


async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site)]


async def _visitor(connection: HTTPConnection, site: TheSite) -> Player | None:
    return await site.visitor(connection)


async def _player(connection: HTTPConnection, site: TheSite) -> Player:
    return await site.player(connection)


async def _any_device(connection: HTTPConnection, site: TheSite) -> Device | None:
    player, token = await site.visitor(connection), site.token(connection)
    by_cookie = _bearer(connection) is None
    return Device(token, player, by_cookie) if player and token else None


async def _known_device(connection: HTTPConnection, site: TheSite) -> Device:
    device = await _any_device(connection, site)
    if device is None:
        raise _unknown()
    return device


AnyDevice = Annotated[Device | None, Depends(_any_device)]
KnownDevice = Annotated[Device, Depends(_known_device)]
Visitor = Annotated[Player | None, Depends(_visitor)]
KnownPlayer = Annotated[Player, Depends(_player)]


def _unknown() -> Unknown:
    return Unknown("unknown_player", "The server does not know you: POST /api/players first.")


def download(content: bytes, name: str, media_type: str) -> Response:
    """A file to save. Its name is ours, never a user's text."""
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type=media_type)


def view_response(live: LiveTable, player: Player | None) -> Response:
    return Response(live.view_json(player.id if player else None), media_type="application/json")
