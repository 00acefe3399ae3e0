"""Choosing the next deal."""

from random import Random

from whist.rules import SEATS, Deal, Game, Seat
from whist.tables.events import Event, apply
from whist.tables.events.cards import Dealt, GameBegun
from whist.tables.events.people import Seated
from whist.tables.options import Mode
from whist.tables.parts import AskedDeal, Board, Programme
from whist.tables.table import Phase, Table

_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


def new_id(chance: Random) -> str:
    """Eighty random bits, in letters that survive being typed."""
    return "".join(_ID_LETTERS[byte % 32] for byte in chance.randbytes(16))


def deal_number(mode: Mode, dealer: Seat, chance: Random) -> int:
    """Nine digits to read out when alone; 128 secret bits where people compete."""
    solo = mode is Mode.SOLO
    drawn = chance.randrange(25_000_000, 250_000_000) if solo else chance.getrandbits(128)
    return drawn * 4 + dealer.ordinal


def deal_when_ready(table: Table, chance: Random) -> list[Event]:
    """The next deal, once everyone who is playing has asked for it."""
    if table.play is None or not table.play.hand.is_over:
        return []
    playing = [person for person in table.room.seated if not person.stand_in]
    return deal(table, chance) if playing and all(person.ready for person in playing) else []


def deal(table: Table, chance: Random, asked: AskedDeal | None = None) -> list[Event]:
    events: list[Event] = [] if table.phase is Phase.HAND_OVER else [GameBegun()]
    if table.terms.programme:
        return events + _set_deal(table, table.terms.programme, chance)
    asked = asked or AskedDeal(deal_number(table.terms.mode, _next_dealer(table, chance), chance))
    game: Game = apply(table, events).scores.game
    cards = game.start_hand(Deal.from_number(asked.number)).deal
    if asked.trump:
        cards = Deal.from_number(asked.number).with_trump(
            None if asked.trump == "none" else asked.trump
        )
    level = table.terms.next_level or table.terms.level
    dealt = Dealt(Board(new_id(chance), cards, str(asked.number)), level, asked.seen_before)
    return [*events, *seat_latecomers(table), dealt]


def seat_latecomers(table: Table) -> list[Event]:
    return [Seated(person.id, person.next_seat) for person in table.room.people if person.next_seat]


def _next_dealer(table: Table, chance: Random) -> Seat:
    if table.scores.game.next_dealer:
        return table.scores.game.next_dealer
    return table.room.cut.dealer if table.room.cut else chance.choice(SEATS)


def _set_deal(table: Table, programme: Programme, chance: Random) -> list[Event]:
    chosen = programme.deals[table.hand_number]
    board = Board(new_id(chance), chosen.deal, chosen.number)
    return [
        Seated(table.room.people[0].id, chosen.seat),
        Dealt(board, chosen.level, chosen.seen_before, chosen.plays),
    ]
