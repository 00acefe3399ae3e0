"""Nothing that a seat or a spectator is sent depends on the cards hidden from it."""

from datetime import date
from random import Random

import orjson
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from tests.support.cards import hands, reshuffled
from whist import PACK, SEATS, Seat
from whist.coach.at_table import stored
from whist.service.live_table import LiveTable
from whist.tables import view
from whist.tables.actions.request import Caller, act
from whist.tables.events import apply
from whist.tables.events.cards import Dealt, Moved
from whist.tables.events.people import Joined, Seated
from whist.tables.events.terms import GameBegun, Opened
from whist.tables.options import Mode
from whist.tables.parts import Board, Reason
from whist.tables.refusal import Refusal
from whist.tables.table import Table
from whist.tables.why import why
from whist.web.actions import AnyAction

PLAIN = (
    "next_hand take_back play_out stand leave cut start new_partners take_over here join configure"
)
BODIES = [
    *({"type": "play", "card": card.value} for card in PACK),
    *({"type": kind, "seat": seat.value} for kind in ("sit", "stand_in") for seat in SEATS),
    *({"type": kind} for kind in PLAIN.split()),
    {"type": "sit", "seat": "N", "wait": True},
    {"type": "remove", "person": 2},
    {"type": "chat", "text": "Hello"},
]
ACTIONS = TypeAdapter(list[AnyAction]).validate_python([{"id": "1", **body} for body in BODIES])


def table_with(hand, mode, number):
    """Each seat's player is named after it. Ids, numbers and details tell deals apart."""
    events = [Opened.of(mode, "normal")]
    for person, seat in enumerate(SEATS if mode is Mode.FRIENDS else [Seat.SOUTH], 1):
        events += [Joined(person, seat.value, seat.label), Seated(person, seat.value)]
    events += [GameBegun(), Dealt(Board(f"id {hand.deal}", stored(hand.deal), number), "normal")]
    events += [Moved(card, Reason(None, "public", str(hand.deal))) for card in hand.plays]
    return apply(Table.unopened("table"), events)


def sent_to(player, table):
    live, table = LiveTable("table"), table.with_next_version()
    live.advance(table)
    shown = orjson.loads(live.view_json(player))
    assert shown == orjson.loads(orjson.dumps(view.view(table, player, (), date.today())))
    return shown | {"deal_hash": None}


def answers(player, table):
    """The caller's view, and then the reply to every action and to Why?"""

    def reply(ask):
        try:
            return ask()
        except Refusal as refusal:
            return type(refusal), refusal.code, refusal.message

    caller = Caller(player, None, Random(0))
    replies = [reply(lambda a=a: sent_to(player, act(table, caller, a.decide)[0])) for a in ACTIONS]
    return sent_to(player, table), replies, reply(lambda: why(table))


# The last card opens all four hands, but by then nothing is hidden.
@given(hands(most=50), st.sampled_from([*SEATS, None]), st.randoms(use_true_random=True))
def test_with_friends(hand, seat, chance):
    player = seat.value if seat else "spectator"
    one = table_with(hand, Mode.FRIENDS, "1")
    other = table_with(reshuffled(hand, seat, chance), Mode.FRIENDS, "2")
    assert answers(player, one) == answers(player, other)


@given(hands(most=50), st.randoms(use_true_random=True))
def test_alone_where_only_the_deal_number_is_exempt(hand, chance):
    one = table_with(hand, Mode.SOLO, "1")
    other = table_with(reshuffled(hand, Seat.SOUTH, chance), Mode.SOLO, "1")
    assert answers("S", one) == answers("S", other)
