"""Nothing that a seat or a spectator is sent depends on the cards hidden from it."""

from datetime import date
from random import Random

import orjson
from pydantic import TypeAdapter

from tests.games.every_game.hidden import another_world
from tests.games.every_game.settings import every_house_rule, every_table, random_game
from whist.games import PACK_WITH_JOKERS
from whist.service.play.live_table import LiveTable
from whist.tables import view
from whist.tables.actions.request import Caller, act
from whist.tables.advice import why
from whist.tables.events import apply
from whist.tables.events.cards import Dealt, Moved
from whist.tables.events.people import Joined, Seated
from whist.tables.events.terms import GameBegun, Opened
from whist.tables.refusal import Refusal
from whist.tables.stored_values import Board, Mode, Reason
from whist.tables.table import Table
from whist.web.actions import AnyAction

PLAIN = (
    "next_hand take_back play_out stand leave cut start new_partners take_over here join configure"
)
MOVES = ["pass", "knock", "bid:1", "bid:5-uptown", *(f"discard:{it}" for it in PACK_WITH_JOKERS)]
BODIES = [
    *({"type": "play", "card": card.value} for card in PACK_WITH_JOKERS),
    *({"type": "move", "move": move} for move in MOVES),
    *({"type": kind, "seat": seat} for kind in ("sit", "stand_in") for seat in "NESW123"),
    *({"type": kind} for kind in PLAIN.split()),
    {"type": "sit", "seat": "N", "wait": True},
    {"type": "take_back", "ask": True},
    {"type": "remove", "person": 2},
    {"type": "chat", "text": "Hello"},
]
ACTIONS = TypeAdapter(list[AnyAction]).validate_python([{"id": "1", **body} for body in BODIES])


def table_with(variant, hand, mode, seats, name):
    """Each seat's player is named after it. Ids, numbers and details tell the worlds apart."""
    events = [Opened.of(mode, "normal", variant, hand.rules)]
    for person, seat in enumerate(seats, 1):
        events += [Joined(person, seat, seat), Seated(person, seat)]
    # Alone, a number may be shown if it stands only for the hands as dealt.
    number = "0" if mode is Mode.SOLO and not hand.deal.rest else name
    events += [GameBegun(), Dealt(Board(name, hand.deal.stored(), number), "normal")]
    events += [Moved(move, Reason(None, "public", name)) for move in hand.history]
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

    def after(action):
        """A move may rightly uncover cards, so only that it was taken is compared."""
        moved, _ = act(table, Caller(player, None, Random(0)), action.decide)
        uncovers = len(moved.play.hand.history) > len(table.play.hand.history)
        return "taken" if uncovers else sent_to(player, moved)

    replies = [reply(lambda action=action: after(action)) for action in ACTIONS]
    return sent_to(player, table), replies, reply(lambda: why(table))


def positions(variant, players, chance):
    """One after each kind of step under each house rule, and a few more."""
    for game in list(every_house_rule(variant, players))[-4:]:
        states = [it for *_, hands in random_game(game, chance) for it in hands if it.turn]
        chance.shuffle(states)
        yield from {hand.steps[-1]["type"]: hand for hand in states}.values()
        yield from states[:2]


@every_table
def test_no_reply_changes_when_the_hidden_cards_do(variant, players):
    chance, changed = Random(1), 0
    for at, hand in enumerate(positions(variant, players, chance)):
        seats = hand.rules.seats
        seat = chance.choice([*seats, hand.turn, None])
        mode, seated = (Mode.SOLO, [seat]) if seat and at % 2 else (Mode.FRIENDS, seats)
        other = another_world(variant, hand, seat, chance)
        changed += other != hand
        here = table_with(variant, hand, mode, seated, "1")
        there = table_with(variant, other, mode, seated, "2")
        assert answers(seat or "spectator", here) == answers(seat or "spectator", there)
        assert seat is None or hand.view(seat) == other.view(seat)
    assert changed >= 5
