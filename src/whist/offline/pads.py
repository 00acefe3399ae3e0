"""Score pads on the shelf. Each version has a key of its own, which settles a race between tabs."""

import time
from dataclasses import dataclass
from random import SystemRandom

from whist.offline import codec, records
from whist.offline.request import Request
from whist.offline.shelf import Shelf
from whist.pads.pad import Pad, changed, moved_on, new_pad, no_such_pad
from whist.pads.sheet import CSV_NAME, PadListed, PadSheet, listed, sheet, sheet_csv
from whist.service.portable.family import Family, family
from whist.tables.actions.dealing import new_id


@dataclass(frozen=True)
class StoredPad:
    pad: Pad
    listed: PadListed


def key_of(pad: Pad) -> str:
    return f"pad/{pad.id}/{pad.version:08}"


async def stored(shelf: Shelf, pad_id: str) -> Pad | None:
    rows = await shelf.under(f"pad/{pad_id}/")
    return codec.decode(StoredPad, rows[-1]).pad if rows else None


async def _find(shelf: Shelf, request: Request) -> Pad:
    pad = await stored(shelf, request.id)
    if pad is None:
        raise no_such_pad()
    return pad


async def _store(shelf: Shelf, pad: Pad, *replaced: Pad) -> PadSheet:
    row = {key_of(pad): codec.encode(StoredPad(pad, listed(pad)))}
    if not await shelf.write(row, dict.fromkeys(map(key_of, replaced))):
        raise moved_on()
    return sheet(pad)


async def create(shelf: Shelf, request: Request) -> PadSheet:
    body, owned = request.body, len(await shelf.under("pad/"))
    asked = body["game"], body.get("rules", {}), body["names"]
    return await _store(shelf, new_pad(new_id(SystemRandom()), int(time.time()), *asked, owned))


async def read(shelf: Shelf, request: Request) -> PadSheet:
    return sheet(await _find(shelf, request), hand=int(request.asked("hand") or 0))


async def change(shelf: Shelf, request: Request) -> PadSheet:
    pad = await _find(shelf, request)
    return await _store(shelf, changed(pad, request.body), pad)


async def delete(shelf: Shelf, request: Request) -> dict[str, bool]:
    await shelf.write({}, {key_of(await _find(shelf, request)): None})
    return {"deleted": True}


async def export(shelf: Shelf, request: Request) -> dict[str, str]:
    return {"name": CSV_NAME, "text": sheet_csv(await read(shelf, request)).decode()}


async def of_family(shelf: Shelf, request: Request) -> Family:
    pads = [codec.decode(StoredPad, row).listed for row in await shelf.under("pad/")]
    return family(records.PLAYER, pads, await records.on_shared_device(shelf))
