"""A pad as it is shown, listed and saved. docs/programmers/pad-api.md explains each field."""

from dataclasses import dataclass

from whist.games import Game, named, side_of
from whist.games.choosing import title_of
from whist.games.scorer import PadCell, PadQuestion, Scorer
from whist.pads.pad import Folded, Pad, Reckoned, fold
from whist.tables.csv_file import Cell, csv_file

CSV_NAME = "whist-score-pad.csv"


@dataclass(frozen=True)
class PadListed:
    id: str
    created: int
    game: str
    title: str
    rules: dict[str, int | str | bool | None]
    names: list[str]
    hands: int
    winners: list[str]


@dataclass(frozen=True)
class PadSide:
    name: str
    total: int | None
    out: bool
    won: bool


@dataclass(frozen=True)
class PadLine:
    number: int
    dealer: str
    cards: int
    trump: str | None
    cells: list[PadCell]
    remark: str


@dataclass(frozen=True)
class PadHand:
    number: int
    of: int | None
    dealer: str | None
    cards: int | None
    one_card: list[str]
    trump: str | None
    questions: list[PadQuestion]
    problem: str
    doubted: list[str]


@dataclass(frozen=True)
class PadSheet(PadListed):
    version: int
    mine: bool
    rules_line: str
    total_label: str
    sides: list[PadSide]
    lines: list[PadLine]
    hand: PadHand | None
    set_aside: int
    last_entry: str | None


def listed(pad: Pad) -> PadListed:
    return _listed(pad, fold(pad))


def sheet(pad: Pad, mine: bool = True, hand: int | None = None) -> PadSheet:
    """With the questions of the hand that is open, or of an earlier `hand` to correct."""
    folded = fold(pad)
    game, shown = folded.game, folded.hand(hand or 0) or folded.open
    names = Scorer(dict(zip(game.rules.seats, pad.names, strict=True)), {})
    total_label, totals = game.totals
    return PadSheet(
        **vars(_listed(pad, folded)),
        version=pad.version,
        mine=mine,
        rules_line=" ".join(named(pad.game).summary(game.rules).sentences),
        total_label=total_label,
        sides=[
            PadSide(names.name(side), totals.get(side), side in game.out, side in game.winners)
            for side in game.rules.sides
        ],
        lines=[_line(it, game) for it in folded.scored],
        hand=_hand(shown) if shown else None,
        set_aside=folded.set_aside,
        last_entry=_last_entry(pad, folded),
    )


def _listed(pad: Pad, folded: Folded) -> PadListed:
    variant, game = named(pad.game), folded.game
    seated = zip(game.rules.seats, pad.names, strict=True)
    return PadListed(
        id=pad.id,
        created=pad.created,
        game=pad.game,
        title=title_of(variant, game.rules) or variant.title,
        rules=pad.rules,
        names=[*pad.names],
        hands=len(folded.scored),
        winners=[name for seat, name in seated if side_of(seat) in game.winners],
    )


def _line(hand: Reckoned, game: Game) -> PadLine:
    assert hand.dealer, "A hand that was scored was dealt."
    scorer = hand.scorer
    cells = [scorer.cells[side] for side in game.rules.sides]
    dealer, remark = scorer.name(hand.dealer), " ".join(scorer.remarks)
    return PadLine(hand.number, dealer, scorer.cards, scorer.trump, cells, remark)


def _hand(hand: Reckoned) -> PadHand:
    scorer = hand.scorer
    return PadHand(
        number=hand.number,
        of=scorer.hands,
        dealer=hand.dealer and scorer.name(hand.dealer),
        cards=scorer.cards if hand.dealer else None,
        one_card=[*map(scorer.name, scorer.one_card)],
        trump=scorer.trump,
        questions=scorer.questions,
        problem=hand.problem,
        doubted=scorer.doubted,
    )


def _last_entry(pad: Pad, folded: Folded) -> str | None:
    if not pad.entries:
        return None
    hand, key, _ = pad.entries[-1]
    question = folded.question(hand, key)
    assert question and question.answer, "An entry changes nothing that is asked before it."
    is_correction = any(earlier > hand for earlier, _, _ in pad.entries)
    return f"{question.label} {question.answer.label}" + f" in hand {hand}" * is_correction


def sheet_csv(shown: PadSheet) -> bytes:
    """A row for each hand. Each side has a column for its figure, and one for its notes."""
    names = (it for side in shown.sides for it in (side.name, f"{side.name}: notes"))
    rows: list[list[Cell]] = [["Hand", "Dealer", "Cards", "Trumps", *names, "Remarks"]]
    for line in shown.lines:
        cells = (it for cell in line.cells for it in (cell.figure, ", ".join(cell.notes) or None))
        rows.append([line.number, line.dealer, line.cards, line.trump, *cells, line.remark or None])
    results = (it for side in shown.sides for it in (side.total, "winner" if side.won else None))
    return csv_file([*rows, ["Result", None, None, None, *results, None]])
