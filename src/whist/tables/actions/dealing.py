"""Choosing the next deal."""

from collections.abc import Collection
from random import Random

from whist.games import Deal, Game, Seat
from whist.tables.attention import unready
from whist.tables.cutting_in import CutIn, changes_due
from whist.tables.events import Event, apply
from whist.tables.events.cards import Dealt
from whist.tables.events.people import Seated
from whist.tables.events.terms import GameBegun
from whist.tables.refusal import by_the_rules
from whist.tables.stored_values import AskedDeal, Board, Mode, Programme
from whist.tables.table import Phase, Table

_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


def new_id(chance: Random) -> str:
    """Eighty random bits, in letters that survive being typed."""
    return "".join(_ID_LETTERS[byte % 32] for byte in chance.randbytes(16))


def deal_when_ready(table: Table, chance: Random, present: Collection[str]) -> list[Event]:
    """The next deal, once everyone who is to play in it from a seat has asked for it.

    When only the computer is left in the game, anyone who is out may ask.
    """
    if table.play is None or not table.play.hand.is_over:
        return []
    changes = changes_due(table, present)
    coming = [change.person for change in changes]
    concerned = (it for it in table.room.people if it.seat or it.id in coming)
    asked = any(person.ready and not person.stand_in for person in concerned)
    if not asked or unready(table, changes):
        return []
    return [*change_places(changes), *deal(table, chance)]


def change_places(changes: list[CutIn]) -> list[Event]:
    return [
        *(Seated(change.replaces, None, crowded_out=True) for change in changes),
        *(Seated(change.person, change.seat) for change in changes),
    ]


def deal(table: Table, chance: Random, asked: AskedDeal | None = None) -> list[Event]:
    events: list[Event] = [] if table.phase is Phase.HAND_OVER else [GameBegun()]
    if table.terms.programme:
        return events + _set_deal(table, table.terms.programme, chance)
    asked = asked or AskedDeal(_deal_number(table, _next_dealer(table, chance), chance))
    cards = cards_of(asked, apply(table, events).scores.game).stored()
    level = table.terms.next_level or table.terms.level
    dealt = Dealt(Board(new_id(chance), cards, str(asked.number)), level, asked.seen_before)
    return [*events, *seat_latecomers(table), dealt]


def cards_of(asked: AskedDeal, game: Game) -> Deal:
    if asked.trump is None:
        return game.deal(asked.number)
    with by_the_rules():
        return game.deal_with_trump(asked.number, None if asked.trump == "none" else asked.trump)


def seat_latecomers(table: Table) -> list[Event]:
    return [Seated(person.id, person.next_seat) for person in table.room.people if person.next_seat]


def secret_number(seats: int, dealers_place: int, chance: Random) -> int:
    return chance.getrandbits(128) * seats + dealers_place


def _deal_number(table: Table, dealer: Seat, chance: Random) -> int:
    """Nine digits to read out when alone; 128 secret bits where people compete."""
    seats, place = len(table.seats), table.seats.index(dealer)
    if table.terms.mode is Mode.FRIENDS:
        return secret_number(seats, place, chance)
    return chance.randrange(10**8 // seats + 1, 10**9 // seats) * seats + place


def _next_dealer(table: Table, chance: Random) -> Seat:
    if table.scores.game.next_dealer:
        return table.scores.game.next_dealer
    return table.room.cut.dealer if table.room.cut else chance.choice(table.seats)


def _set_deal(table: Table, programme: Programme, chance: Random) -> list[Event]:
    chosen = programme.deals[table.hand_number]
    board = Board(new_id(chance), chosen.deal, chosen.number)
    return [
        Seated(table.room.people[0].id, chosen.seat),
        Dealt(board, chosen.level, chosen.seen_before, chosen.plays),
    ]
