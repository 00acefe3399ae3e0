"""A hand of real cards, as a game asks about it: one question at a time, each answered by a tap."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TypeVar

from whist.games.errors import IllegalMove
from whist.games.seats import Seat, Side, side_of
from whist.rules import Suit

T = TypeVar("T")


class Unanswered(Exception):
    """The hand cannot be scored until the last of the scorer's `questions` is answered."""


@dataclass(frozen=True)
class PadOption:
    value: str
    label: str
    barred: bool


@dataclass(frozen=True)
class PadQuestion:
    key: str
    """Answers are stored under it, so it never changes."""
    label: str
    """What goes before its answer, as in "Ann bid 2"."""
    text: str
    note: str
    options: list[PadOption]
    answer: PadOption | None


@dataclass(frozen=True)
class PadCell:
    """What a line of the sheet says of one side."""

    figure: int | None
    notes: list[str]
    ringed: bool


@dataclass
class Scorer:
    """It has the answers so far. `Game.entered` asks it, and tells it what to write down."""

    names: Mapping[Seat, str]
    answers: Mapping[str, str]
    questions: list[PadQuestion] = field(default_factory=list)
    doubted: list[str] = field(default_factory=list)
    """The keys of answers that cannot all be right."""

    hands: int | None = None
    """How many the game has, if that is fixed."""
    cards: int = 13
    one_card: tuple[Seat, ...] = ()
    """Those who are dealt just one."""
    trump: str | None = None
    """A suit or "none", once it is known."""
    cells: dict[Side, PadCell] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)

    def name(self, *whose: Seat | Side) -> str:
        """ "Ann", or "Ann, Ben and Cy"."""
        *others, last = (it for seat, it in self.names.items() if {seat, side_of(seat)} & {*whose})
        return f"{', '.join(others)} and {last}" if others else last

    def choice(
        self, key: str, label: str, text: str, options: Mapping[T, str], note: str = ""
    ) -> T:
        offered = [PadOption(str(it), words, barred=False) for it, words in options.items()]
        answer = self._ask(key, label, text, offered, note)
        return next(it for it in options if str(it) == answer)

    def number(
        self,
        key: str,
        label: str,
        text: str,
        among: range,
        note: str = "",
        barred: int | None = None,
    ) -> int:
        return int(self._ask(key, label, text, _figures(among, barred), note))

    def _ask(self, key: str, label: str, text: str, offered: Sequence[PadOption], note: str) -> str:
        """An answer that a correction has made impossible is asked for again."""
        given = self.answers.get(key)
        answer = next((it for it in offered if it.value == given and not it.barred), None)
        if given is not None and answer is None:
            note = f"After the correction, the earlier answer no longer fits. {note}".strip()
        self.questions.append(PadQuestion(key, label, text, note, [*offered], answer))
        if answer is None:
            raise Unanswered
        return answer.value

    def seat(self, key: str, label: str, text: str, among: Iterable[Seat]) -> Seat:
        return self.choice(key, label, text, {seat: self.names[seat] for seat in among})

    def ask_trump(self, text: str = "Which suit is turned up for trumps?") -> Suit:
        suits = {suit: suit.label.capitalize() for suit in Suit}
        self.trump = self.choice("trump", "Trumps:", text, suits)
        return self.trump

    def tell_trump(self, trump: Suit | None) -> Suit | None:
        self.trump = trump or "none"
        return trump

    def tricks_of(self, side: Side, most: int, note: str = "") -> int:
        name = self.name(side)
        text = f"How many tricks did {name} take?"
        return self.number(f"tricks:{side}", f"{name} took", text, range(most + 1), note)

    def check_tricks(self, tricks: Mapping[Side, int]) -> None:
        if sum(tricks.values()) != self.cards:
            self.doubted = [f"tricks:{side}" for side in tricks]
        check_tricks(tricks, self.cards)

    def write(self, side: Side, figure: int | None, *notes: str, ringed: bool = False) -> None:
        self.cells[side] = PadCell(figure, [it for it in notes if it], ringed)


@cache
def _figures(among: range, barred: int | None) -> tuple[PadOption, ...]:
    """Every question of a pad is asked again at each tap, and most are of this kind."""
    return tuple(PadOption(str(it), str(it), it == barred) for it in among)


def check_tricks(tricks: Mapping[Side, int], cards: int) -> None:
    if (total := sum(tricks.values())) != cards:
        raise IllegalMove(f"The tricks add up to {total}, but this hand has {cards}.")
