"""What a guest may ask of a server that has a passphrase. Whatever is not listed is refused."""

import re

from whist.service.club import Club
from whist.tables.options import Mode
from whist.web.passes import Pass

# Their own data, the lessons, hands, whose ids they learn only by being there, and seasons,
# which ask for a key of their own.
_FOR_ANY_GUEST = re.compile(
    r"POST /api/(players|practice|drives/names)"
    r"|GET /api/(games|engines|tips|first-hand|address|pbn|hands/.+)"
    r"|\w+ /api/(me|puzzles|seasons)(/.*)?"
)
_PLACE = re.compile(r"\w+ /api/(tables|drives|challenges)/([^/]+)(/.*)?")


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
    live = club.ledger.tables.get(table_id) or await club.ledger.get(table_id)
    terms = live.table.terms
    return held.covers(terms.drive.id) if terms.drive else terms.mode is Mode.SOLO
