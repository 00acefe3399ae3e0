"""The analysis board's routes. There is no solver here, so nothing is told with all cards seen."""

from urllib.parse import urlencode

from whist.offline.request import Request
from whist.offline.shelf import Shelf
from whist.service.portable import board
from whist.tables.refusal import NotFound

_QUESTIONS = {
    "": board.board,
    "values": board.values,
    "verdict": board.verdict,
    "unseen": board.unseen,
}


async def answer(shelf: Shelf, request: Request) -> object:
    if request.id == "cards":
        return board.cards(request.asked("text") or "", request.asked("whose") or "")
    if request.id not in _QUESTIONS:
        raise NotFound("not_found", "There is nothing at this address.")
    return _QUESTIONS[request.id](urlencode(request.query, doseq=True, safe=":,"))
