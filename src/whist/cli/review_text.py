"""A review as lines for a terminal."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from whist.cli.diagram import diagram
from whist.coach import Verdict, key_moments
from whist.coach.pbn import PbnRecord
from whist.rules import SEATS, Hand, Seat, Trick

_WIDTH = 78


def review_lines(
    record: PbnRecord, chart: Sequence[int] | None, verdicts: Iterable[Verdict], why_no_chart: str
) -> Iterator[str]:
    """The deal and its play, which come at once, and then the verdicts on one seat's cards."""
    hand = record.hand
    yield from _heading(record)
    yield diagram(hand.deal)
    if chart:
        ns, ew = chart[0], 13 - chart[0]
        yield f"\nWith all cards seen and perfect play, N-S take {ns} and E-W {ew}.\n"
    else:
        yield f"\n{textwrap.fill(why_no_chart, _WIDTH, break_on_hyphens=False)}\n"
    if not hand.plays:
        yield "No card has been played.\n"
        return
    yield from _play(hand, chart or ())
    if made := list(verdicts):
        yield from _key_moments(made, Seat(made[0].seat))
        yield from _verdicts(made)


def _heading(record: PbnRecord) -> Iterator[str]:
    facts = [record.tags[tag] for tag in ("Event", "Date") if record.tags.get(tag, "").strip("?.")]
    yield _printable(", ".join([f"Record {record.number}", *facts]))
    if record.names:
        yield _printable(", ".join(f"{seat.label}: {name}" for seat, name in record.names.items()))


def _printable(text: str) -> str:
    """A file's text must not reach the terminal as a command."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _play(hand: Hand, chart: Sequence[int]) -> Iterator[str]:
    seats = "".join(f" {seat.label:9}" for seat in SEATS)
    yield f"Trick  {seats}Won by" + ("  N-S can take" if chart else "")
    for number, trick in enumerate((*hand.tricks, hand.trick), 1):
        if trick.cards:
            yield _trick(number, trick, chart[4 * number - 4 : 4 * number + 1])
    yield "\n> led." + (" (-1) cost a trick, with all cards seen." if chart else "")
    unfinished = "" if hand.is_over else " before the record stops"
    yield f"N-S took {hand.tricks_won.ns} and E-W {hand.tricks_won.ew}{unfinished}.\n"


def _trick(number: int, trick: Trick, chart: Sequence[int]) -> str:
    cells = dict.fromkeys(SEATS, "")
    for place, (seat, card) in enumerate(trick):
        cost = abs(chart[place + 1] - chart[place]) if chart else 0
        cells[seat] = (" " if place else ">") + _short(card) + (f" (-{cost})" if cost else "")
    winner = trick.winner.label if trick.is_complete else ""
    row = "".join(cell.ljust(10) for cell in cells.values())
    return f"{number:5}  {row}{winner:8}{chart[-1] if chart else ''}".rstrip()


def _key_moments(verdicts: Sequence[Verdict], seat: Seat) -> Iterator[str]:
    moments = key_moments(verdicts)
    yield f"Key moments for {seat.label}" + ("" if moments else ": none. Every card was sound.")
    for moment in moments:
        text = f"Trick {moment.trick}. {moment.sentence}"
        yield textwrap.fill(text, _WIDTH, initial_indent="- ", subsequent_indent="  ")
    yield ""


def _verdicts(verdicts: Sequence[Verdict]) -> Iterator[str]:
    yield f"Trick  Card  With all cards seen  From what {Seat(verdicts[0].seat).label} knew"
    for verdict in verdicts:
        known = verdict.from_view
        finding = verdict.grade if known.instead else str(verdict.verdict)
        seen = f"cost {verdict.tricks_lost}" if verdict.tricks_lost else "no cost"
        if verdict.all_seen is None:
            seen = "not known"
        if known.instead:
            finding += f": {_short(known.instead)} gains {known.loss:.2f} +/- {known.stderr:.2f}"
        yield f"{verdict.trick:5}  {_short(verdict.move):6}{seen:21}{finding}"
    yield ""


def _short(card: str) -> str:
    return card.replace("T", "10")
