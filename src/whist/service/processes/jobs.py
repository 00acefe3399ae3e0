"""What runs in worker processes. Arguments and results cross between processes."""

import orjson

from whist import games
from whist.coach.pbn import read_pbn
from whist.coach.pbn.deal import Choice
from whist.coach.pbn.records import NOT_PBN
from whist.drives.drive import Drive
from whist.drives.spreadsheet import results_csv
from whist.drives.view import Views
from whist.rules import Hand
from whist.service.portable.shapes import PbnFileShown, PbnRecordShown, PlayedCards


def choose(game: str, level: str, view: games.View) -> games.Decision:
    return games.named(game).player(level).choose(view)


def hint(game: str, view: games.View) -> games.Hint:
    return games.named(game).hint(view)


def prepare_to_play() -> None:
    """A first move imports NumPy and reads the weights."""
    game = games.DEFAULT.new_game()
    hand = game.start_hand(game.deal(1))
    if hand.turn:
        choose(games.DEFAULT.name, "hard", hand.view(hand.turn))


def read_file(data: bytes, trump: Choice) -> bytes:
    """As JSON, so that the server need not unpack thousands of records only to pack them again."""
    file = read_pbn(data, trump=trump)
    records: list[PbnRecordShown] = [
        {"number": record.number, "title": record.tags.get("Event"), **cards_json(record.hand)}
        for record in file.records
    ]
    contents: PbnFileShown = {
        "records": records,
        "problems": [notice.as_json() for notice in file.problems],
        "skipped": [notice.as_json() for notice in file.skipped],
        "is_pbn": NOT_PBN not in file.problems,
        "need_trump": [it.record for it in file.problems + file.skipped if it.needs_trump],
    }
    return orjson.dumps(contents)


def score_cards(drive: Drive) -> bytes:
    return orjson.dumps({"cards": Views(drive).score_cards})


def results_sheet(drive: Drive) -> bytes:
    return results_csv(Views(drive).score_cards, drive.terms.kind)


def cards_json(hand: Hand) -> PlayedCards:
    return {
        "dealer": hand.deal.dealer,
        "trump": hand.deal.trump,
        "turned": hand.deal.turned,
        "hands": hand.deal.as_dict(),
        "plays": hand.plays,
        "tricks": hand.tricks_won.as_dict(),
    }
