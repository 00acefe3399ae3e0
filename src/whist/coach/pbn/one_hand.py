"""A record that knows too few hands to be a deal, as a position for the analysis board."""

from collections.abc import Iterator
from dataclasses import replace

from whist.coach.pbn.deal import given
from whist.coach.pbn.play import Entry
from whist.coach.pbn.records import BadRecord, FewHands
from whist.coach.pbn.split import Tags
from whist.games import DEFAULT
from whist.games.positions.fitting import hand_of
from whist.games.positions.link import write_link
from whist.games.positions.position import Position
from whist.rules import SEATS, Card, Seat, Suit, Trick, WhistError

_RULES = DEFAULT.rules_type()


def link_to(
    few: FewHands, tags: Tags, terms: tuple[Suit | None, Seat], tricks: list[list[Entry]]
) -> str:
    """For the first hand that is known. `terms` are the trump and the dealer.

    With no deal to say who played what, the columns are seats if that fits, or else turns.
    """
    (seat, cards), (trump, dealer) = next(iter(few.held.items())), terms
    by_seat = tuple(_by_columns(tricks, dealer.left, trump))
    in_turn = tuple(it.card for row in tricks for it in row if it.card)
    faults = []
    for moves in (by_seat, in_turn):
        try:
            turned = Card.parse(tag.value) if (tag := given(tags, "TurnedCard")) else None
            position = Position(
                _RULES, dealer.value, {seat.value: cards}, trump, turned, moves=moves
            )
            hand_of(position)
        except WhistError as error:
            faults.append(str(error))
        else:
            return _link(position)
    raise BadRecord(few.line, faults[0])


def _link(position: Position) -> str:
    moves = ",".join(position.moves)
    return write_link(position) + (moves and f"&moves={moves}")


def _by_columns(
    tricks: list[list[Entry]], first_leader: Seat, trump: Suit | None
) -> Iterator[Card]:
    """The first column is the first leader's, in every row."""
    seats, trick = (
        [first_leader.clockwise(at) for at in range(len(SEATS))],
        Trick(first_leader, trump),
    )
    for row in tricks:
        cards = {seat: entry.card for seat, entry in zip(seats, row, strict=False)}
        while len(trick.cards) < len(SEATS):
            if not (card := cards.get(trick.turn)):
                return
            trick = replace(trick, cards=(*trick.cards, card))
            yield card
        assert trick.winner
        trick = Trick(trick.winner, trump)
