"""`whist review`: the coach's opinion of the hands in a PBN file."""

import io
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from whist.cli.failure import CommandFailed
from whist.rules import Seat

if TYPE_CHECKING:
    from whist.cli.reviewer import Reviewer
    from whist.coach.pbn import PbnRecord

_MOST_NOTICES_IN_A_LINE = 3
_CHOOSE_TRUMP = "Choose a trump with --trump S, H, D, C or none."


def review(
    file: Annotated[str, typer.Argument(help="A PBN file, or - for standard input.")],
    seat: Annotated[str, typer.Option(help="Whose cards to judge: N, E, S or W.")] = "S",
    record: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Review only the file's Nth record.")
    ] = None,
    trump: Annotated[
        str | None,
        typer.Option(metavar="S|H|D|C|none", help="The trump for records that name none."),
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the hands and double-dummy values as JSON.")
    ] = False,
) -> None:
    """Review the hands in a PBN file."""
    from whist.cli.reviewer import reviewer

    judged, records = Seat(seat.upper()), _read(file, record, trump)
    with reviewer() as coach:
        if as_json:
            print(json.dumps([_as_json(each, coach) for each in records]))
            if coach.no_solver:
                print(f"whist: double_dummy is null. {coach.no_solver}", file=sys.stderr)
        else:
            _print_reviews(records, judged, coach)


def _print_reviews(records: "list[PbnRecord]", seat: Seat, coach: "Reviewer") -> None:
    from whist.cli.review_text import review_lines

    if isinstance(sys.stdout, io.TextIOWrapper):
        # A player's name may not fit the terminal's encoding, and verdicts come one by one.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    for each in records:
        chart = coach.chart(each.hand)
        verdicts = coach.verdicts(each.hand, seat, solvable=chart is not None)
        for line in review_lines(each, chart, verdicts, coach.why_no_chart):
            print(line)


def _read(file: str, wanted: int | None, trump: str | None) -> "list[PbnRecord]":
    """The records to review. Those that give no hand are reported on stderr."""
    from whist.coach.pbn import MAX_BYTES, read_pbn
    from whist.coach.pbn.deal import parse_choice

    chosen = parse_choice(trump)
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
            read = read_pbn(source.read(MAX_BYTES + 1), trump=chosen)
    except OSError as error:
        raise CommandFailed(f"Cannot read {file}: {error.strerror}.") from None
    records = [each for each in read.records if wanted in (None, each.number)]
    unread = sorted((*read.problems, *read.skipped), key=lambda notice: notice.record)
    notices = [notice for notice in unread if wanted in (None, notice.record)]
    advice = [_CHOOSE_TRUMP] if any(notice.needs_trump for notice in notices) else []
    if not records and not notices:
        count = len(read.records) + len(unread)
        raise CommandFailed(f"There is no record {wanted}: the file has {count}.")
    if not records:
        more = len(notices) - _MOST_NOTICES_IN_A_LINE
        rest = [f"{more} more cannot be played either."] if more > 0 else []
        raise CommandFailed(
            " ".join([*map(str, notices[:_MOST_NOTICES_IN_A_LINE]), *rest, *advice])
        )
    for line in [f"Skipped. {notice}" for notice in notices] + advice:
        print(f"whist: {line}", file=sys.stderr)
    return records


def _as_json(record: "PbnRecord", coach: "Reviewer") -> dict[str, Any]:
    hand, chart = record.hand, coach.chart(record.hand)
    if chart is None and not coach.no_solver:
        print(f"whist: Record {record.number}: {coach.why_no_chart}", file=sys.stderr)
    return {
        "dealer": hand.deal.dealer,
        "trump": hand.trump,
        "hands": hand.deal.as_dict(),
        "plays": hand.plays,
        "tricks": hand.tricks_won.as_dict(),
        "double_dummy": chart,
    }
