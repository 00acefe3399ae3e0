"""`whist review`: the coach's opinion of the hands in a PBN file."""

import io
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from whist.cli.failure import CommandFailed
from whist.rules import Hand, Seat

if TYPE_CHECKING:
    from whist.coach.pbn import PbnRecord

_MOST_NOTICES_IN_A_LINE = 3


def review(
    file: Annotated[str, typer.Argument(help="A PBN file, or - for standard input.")],
    seat: Annotated[str, typer.Option(help="Whose cards to judge: N, E, S or W.")] = "S",
    record: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Review only the file's Nth record.")
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the hands and double-dummy values as JSON.")
    ] = False,
) -> None:
    """Review the hands in a PBN file."""
    from whist.cli.review_text import review_lines

    judged, records = Seat(seat.upper()), _read(file, record)
    if as_json:
        print(json.dumps([_as_json(each.hand) for each in records]))
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A player's name may not fit the terminal's encoding, and verdicts come one by one.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    for each in records:
        for line in review_lines(each, judged):
            print(line)


def _read(file: str, wanted: int | None) -> "list[PbnRecord]":
    """The records to review. Those that give no hand are reported on stderr."""
    from whist.coach.pbn import MAX_BYTES, read_pbn

    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
            read = read_pbn(source.read(MAX_BYTES + 1))
    except OSError as error:
        raise CommandFailed(f"Cannot read {file}: {error.strerror}.") from None
    records = [each for each in read.records if wanted in (None, each.number)]
    unread = sorted((*read.problems, *read.skipped), key=lambda notice: notice.record)
    notices = [str(notice) for notice in unread if wanted in (None, notice.record)]
    if not records and not notices:
        count = len(read.records) + len(unread)
        raise CommandFailed(f"There is no record {wanted}: the file has {count}.")
    if not records:
        more = len(notices) - _MOST_NOTICES_IN_A_LINE
        rest = [f"{more} more cannot be played either."] if more > 0 else []
        raise CommandFailed(" ".join(notices[:_MOST_NOTICES_IN_A_LINE] + rest))
    for notice in notices:
        print(f"whist: Skipped. {notice}", file=sys.stderr)
    return records


def _as_json(hand: Hand) -> dict[str, Any]:
    from whist.coach import double_dummy

    return {
        "dealer": hand.deal.dealer,
        "trump": hand.trump,
        "hands": hand.deal.as_dict(),
        "plays": hand.plays,
        "tricks": hand.tricks_won.as_dict(),
        "double_dummy": double_dummy(hand),
    }
