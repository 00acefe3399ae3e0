"""What only the person who started the server may do."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Header, Request
from fastapi.responses import FileResponse
from pydantic import BaseModel, Field
from starlette.requests import ClientDisconnect

from whist.service.people.moving import KEY_MINUTES, way_back_in
from whist.store import backup, directory
from whist.store.backup import Contents, KeptCopy
from whist.store.errors import CannotOpen
from whist.tables.refusal import Forbidden, Invalid, Refusal
from whist.web.addresses import Network, is_local, url_of
from whist.web.context import TheSite
from whist.web.home_network import home_networks
from whist.web.hosting import STOPPED, Hosting
from whist.web.limits import MAX_BACKUP_BYTES
from whist.web.owner_key import is_another_users
from whist.web.request_checks import UPLOAD
from whist.web.restoring import Restoring
from whist.web.routes.devices import MoveLink
from whist.web.routes.invitations import link_to, qr_of

router = APIRouter(prefix="/api/owner", tags=["owner"])

_Short = Annotated[str, Field(max_length=300)]
_SQLITE = "application/vnd.sqlite3"


async def _owners(site: TheSite, whist_owner: Annotated[str, Header()] = "") -> Hosting:
    """The key is in a header, since a cookie would go to every other port of this computer too."""
    if site.hosting is None or not site.hosting.key.is_key(whist_owner):
        raise Forbidden("not_owner", "Only whoever started Whist can do this.")
    return site.hosting


Owners = Annotated[Hosting, Depends(_owners)]


async def _backups(hosting: Owners) -> Restoring:
    if hosting.restoring is None:
        raise Refusal("not_sqlite", "These games are in PostgreSQL. Use pg_dump and pg_restore.")
    return hosting.restoring


Backups = Annotated[Restoring, Depends(_backups)]


class Ticket(BaseModel):
    ticket: _Short


class KeyGiven(BaseModel):
    key: str


class Storage(BaseModel):
    file: str
    kept: list[KeptCopy]
    most_bytes: int


class OwnServer(BaseModel):
    storage: Storage | None
    old_file: str | None
    damaged: bool


class Openness(BaseModel):
    state: Literal["closed", "open", "lost", "fixed"]
    url: str | None
    qr: str | None
    address: str | None
    old_url: str | None
    networks: list[Network]
    passphrase: bool
    shut_out: bool


class Opening(BaseModel):
    address: _Short | None = None


class BackupNamed(BaseModel):
    name: _Short


class BackupChecked(BaseModel):
    name: str
    contents: Contents


class Restored(BaseModel):
    replaced: str | None


class PlayersFound(BaseModel):
    players: list[directory.FoundPlayer]
    more: bool


class PlayerChosen(BaseModel):
    player: Annotated[str, Field(pattern=r"^\w{1,64}$")]


class Stopping(BaseModel):
    stopping: bool


@router.post("/key")
async def trade_ticket(body: Ticket, request: Request, site: TheSite) -> KeyGiven:
    """Trade the ticket that a launch gave its browser for the `Whist-Owner` header's key."""
    hosting = site.hosting
    if not (hosting and _may_be_our_browser(request) and hosting.key.spend(body.ticket)):
        raise Forbidden("not_owner", "That ticket has been used, or is too old. Start Whist again.")
    return KeyGiven(key=hosting.key.key)


def _may_be_our_browser(request: Request) -> bool:
    """This proves nothing. It only makes a ticket useless to someone who has caught sight of it."""
    (caller, from_port), (own, to_port) = request.scope["client"], request.scope["server"]
    direct = "x-forwarded-for" not in request.headers and (caller == own or is_local(caller))
    return direct and not is_another_users(from_port, to_port)


@router.get("")
async def read_own_server(hosting: Owners) -> OwnServer:
    """Where the games are, and the copies that Whist has kept beside them."""
    storage = None
    if hosting.file:
        kept = await asyncio.to_thread(backup.kept_copies, hosting.file)
        storage = Storage(file=str(hosting.file.resolve()), kept=kept, most_bytes=MAX_BACKUP_BYTES)
    old_file = str(hosting.old_file) if hosting.old_file else None
    return OwnServer(storage=storage, old_file=old_file, damaged=hosting.is_damaged)


@router.post("/stop")
async def stop_server(hosting: Owners) -> Stopping:
    """Stop the server. Its sockets are told so."""
    hosting.stop(STOPPED)
    return Stopping(stopping=True)


@router.get("/network")
async def read_openness(hosting: Owners, site: TheSite) -> Openness:
    """Whether other devices can get in, and the networks that this computer is on."""
    reach, chosen, old = hosting.reach, hosting.network.chosen, hosting.old_address
    networks, url = await home_networks(), reach.shared_url()
    state: Literal["closed", "open", "lost", "fixed"] = "closed" if reach.began_closed else "fixed"
    if chosen:
        state = "open" if reach.opened_at else "lost"
    return Openness(
        state=state,
        url=url,
        qr=qr_of(url) if url else None,
        address=chosen,
        old_url=url_of(old, reach.port) if old else None,
        networks=networks,
        passphrase=site.passes is not None,
        shut_out=hosting.network.shuts_out,
    )


@router.put("/network")
async def open_network(hosting: Owners, site: TheSite, body: Opening | None = None) -> Openness:
    """Let in the devices of one network, until it is closed or the server stops."""
    await hosting.network.open(body.address if body else None)
    return await read_openness(hosting, site)


@router.delete("/network")
async def close_network(hosting: Owners, site: TheSite) -> Openness:
    """Stop listening to other devices, and end their connections. Their games wait."""
    await hosting.network.close()
    return await read_openness(hosting, site)


def _fresh_backup(backups: Backups) -> Iterator[Path]:
    with backup.scratch_file() as copy:
        try:
            backup.back_up(backups.file, copy)
        except CannotOpen as error:
            raise Refusal("cannot_back_up", str(error)) from error
        yield copy


@router.get("/backup", response_class=FileResponse)
async def save_backup(copy: Annotated[Path, Depends(_fresh_backup)]) -> FileResponse:
    """A copy of the whole database, as `whist backup` makes."""
    return FileResponse(copy, filename=backup.dated_name(), media_type=_SQLITE)


@router.post(
    UPLOAD.removeprefix(router.prefix),
    openapi_extra={"requestBody": {"content": {_SQLITE: {}}, "required": True}},
)
async def upload_backup(request: Request, backups: Backups) -> BackupChecked:
    """Send a backup to be checked. Nothing changes until it is restored."""
    declared = int(request.headers.get("content-length", 0))
    try:
        name, contents = await backups.upload(request.stream(), declared)
    except ClientDisconnect:
        raise Invalid("bad_backup", "The file did not arrive whole.") from None
    return BackupChecked(name=name, contents=contents)


@router.post("/restore/preview")
async def preview_restore(body: BackupNamed, backups: Backups) -> BackupChecked:
    """Check one of the copies that Whist has kept."""
    return BackupChecked(name=body.name, contents=await backups.contents(body.name))


@router.post("/restore")
async def restore_backup(body: BackupNamed, backups: Backups) -> Restored:
    """Go back to an upload or a kept copy. The games that were there are kept as another."""
    replaced = await backups.restore(body.name)
    return Restored(replaced=str(replaced) if replaced else None)


@router.post("/afresh", dependencies=[Depends(_backups)])
async def start_afresh(hosting: Owners) -> Restored:
    """Put a damaged database aside, and begin with no games. A sound one is left alone."""
    try:
        replaced = await hosting.give_up_on_the_file()
    except CannotOpen as error:
        raise Refusal("cannot_restore", str(error)) from error
    return Restored(replaced=str(replaced) if replaced else None)


@router.get("/players")
async def find_players(hosting: Owners, name: _Short = "") -> PlayersFound:
    """By a name, or a drive's name for its organiser. The latest to be seen come first."""
    most = directory.MOST_LISTED
    found = await hosting.club.database.read(directory.search, name.strip(), most + 1)
    return PlayersFound(players=found[:most], more=len(found) > most)


@router.post("/move-link")
async def let_back_in(
    body: PlayerChosen, request: Request, hosting: Owners, site: TheSite
) -> MoveLink:
    """A private link that gives a player their games back, as `whist move-link` makes."""
    path = await way_back_in(hosting.club.database, body.player)
    return {**link_to(path, request, site), "minutes": KEY_MINUTES}
