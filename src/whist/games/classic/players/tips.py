"""The classic tips: one catalogue for Normal, Hint, Why? and the strategy guide.

Each has one test, in `book/`. Where several fit, the first listed here tells most about the card.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

from whist.games.catalogue import read_catalogue
from whist.games.classic.players.book import following, leading, peter, void
from whist.games.classic.players.book.custom import usual_leads
from whist.games.classic.players.reading import ClassicReading
from whist.games.classic.players.sure_things import error_in, take_the_rest
from whist.games.reasons import tips
from whist.games.reasons.claims import Claim
from whist.games.reasons.tips import Reason, by_id, fitting
from whist.rules import Card, Seat, SeatView

Test = Callable[[ClassicReading, Card], list[Claim]]

LAST_RESORT = "lead-what-is-left"

_LEADING: Mapping[str, Test] = {
    "take-the-rest": take_the_rest,
    "answer-the-peter": leading.answer_the_peter,
    "return-trumps": leading.return_trumps,
    "count-the-trumps": leading.count_the_trumps,
    "trumps-from-five": leading.trumps_from_five,
    "trumps-from-four": leading.trumps_from_four,
    "two-for-one": leading.two_for_one,
    "cash-a-winner": leading.cash_a_winner,
    "give-partner-a-ruff": leading.give_partner_a_ruff,
    "return-partners-suit": leading.return_partners_suit,
    "force-the-strong-hand": leading.force_the_strong_hand,
    "top-of-sequence": leading.top_of_sequence,
    "drive-out-the-master": leading.drive_out_the_master,
    "lead-a-singleton": leading.lead_a_singleton,
    "longest-suit": leading.longest_suit,
    "stay-with-your-suit": leading.stay_with_your_suit,
    "lead-a-doubleton": leading.lead_a_doubleton,
    "up-to-weakness": leading.up_to_weakness,
    "through-strength": leading.through_strength,
    "no-ruff-and-discard": leading.no_ruff_and_discard,
    "wait-with-a-tenace": leading.wait_with_a_tenace,
    "stop-drawing-trumps": leading.stop_drawing_trumps,
    LAST_RESORT: leading.lead_what_is_left,
}

_FOLLOWING: Mapping[str, Test] = {
    "blue-peter": peter.blue_peter,
    "leave-partners-winner": following.leave_partners_winner,
    "follow-suit": following.follow_suit,
    "win-cheaply": following.win_cheaply,
    "who-has-shown-out": following.who_has_shown_out,
    "turned-card": following.turned_card,
    "cover-an-honour": following.cover_an_honour,
    "know-the-masters": following.know_the_masters,
    "split-equals": following.split_equals,
    "second-hand-low": following.second_hand_low,
    "finesse": following.finesse,
    "third-hand-high": following.third_hand_high,
    "lowest-of-equals": following.lowest_of_equals,
    "take-the-rest": take_the_rest,
}

_VOID: Mapping[str, Test] = {
    "ruff-low": void.ruff_low,
    "over-ruff": void.over_ruff,
    "ruff-high": void.ruff_high,
    "leave-partners-winner": void.leave_partners_winner,
    "keep-strong-trumps": void.keep_strong_trumps,
    "waste-no-trump": void.waste_no_trump,
    "discard-weakest": void.discard_weakest,
    "keep-guards": void.keep_guards,
    "take-the-rest": take_the_rest,
}


@dataclass(frozen=True, slots=True)
class Example:
    """A position with South to play, and the card that the tip gives."""

    dealer: Seat
    turned: Card
    hand: tuple[Card, ...]
    plays: tuple[Card, ...]
    card: Card
    story: str

    @property
    def view(self) -> SeatView:
        trump = self.turned.suit
        return SeatView.from_plays("S", self.hand, self.dealer, trump, self.turned, self.plays)


@dataclass(frozen=True)
class Tip(tips.Tip[ClassicReading, Card]):
    """With its page of the strategy guide."""

    group: str
    advice: str = field(repr=False)
    example: Example = field(repr=False)


def fits(table: ClassicReading, card: Card) -> Iterator[Reason[Card]]:
    """Every tip that a legal card fits, with why."""
    return fitting(table, (TIPS[id] for id in _tests(table, card)), [card])


def _fit(id: str, table: ClassicReading, card: Card) -> list[Claim]:
    test = _tests(table, card).get(id)
    return test(table, card) if test else []


def _tests(table: ClassicReading, card: Card) -> Mapping[str, Test]:
    if error_in(table, card):
        return {}
    if table.place:
        return _FOLLOWING if card.suit is table.trick.suit_led else _VOID
    # The tips choose a suit. No tip stands behind any but the usual card of it.
    if card not in usual_leads(table, card.suit):
        return {}
    has_no_choice = len(table.view.hand) == len(table.equals(card))
    return {LAST_RESORT: _LEADING[LAST_RESORT]} if has_no_choice else _LEADING


def _catalogued() -> Iterator[Tip]:
    for id, entry in read_catalogue("whist.games.classic.players").items():
        assert entry.name and entry.example, "Every classic tip has both."
        example = _read_example(entry.example)
        yield Tip(id, entry.name, partial(_fit, id), entry.group, entry.advice, example)


def _read_example(entry: Mapping[str, str]) -> Example:
    hand, plays = (tuple(map(Card, entry[key].split())) for key in ("hand", "plays"))
    dealer, turned, card = Seat(entry["dealer"]), Card(entry["turned"]), Card(entry["card"])
    return Example(dealer, turned, hand, plays, card, entry["story"])


TIPS: Mapping[str, Tip] = by_id(*_catalogued())
"""Every tip by its id, in the order of the strategy guide."""
