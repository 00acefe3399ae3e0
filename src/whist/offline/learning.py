"""The routes that need the coach's package, which is imported only when one of them is asked."""

from whist.coach.first_hand import FirstHand, first_hand
from whist.games import DEFAULT, named
from whist.offline import records
from whist.offline.request import Request
from whist.offline.shelf import Shelf
from whist.service.portable.exporting import pbn_name, pbn_of


async def guided_hand(shelf: Shelf, request: Request) -> FirstHand:
    return first_hand(request.query.get("move", []), named(request.asked("game") or DEFAULT.name))


async def export_pbn(shelf: Shelf, request: Request) -> dict[str, str]:
    """The file's name and text, for the page to save."""
    ids = (request.asked("hands") or "").split(",")
    hands = [await records.find_hand(shelf, hand_id) for hand_id in ids]
    return {"name": pbn_name(ids[0]), "text": pbn_of(hands)}
