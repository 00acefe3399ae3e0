"""Which cards are judged while the hand goes on."""

import asyncio
from random import Random

import pytest

from whist.service.coaching import spare_time
from whist.service.coaching.spare_time import SpareTime
from whist.service.processes.background import Background
from whist.tables.actions.opening import open_table
from whist.tables.actions.request import Caller
from whist.tables.events import apply
from whist.tables.events.cards import Moved, TakenBack
from whist.tables.events.terms import Opened
from whist.tables.stored_values import AskedDeal, Mode, Reason
from whist.tables.table import Table


class Watched:
    """Spare time with a judge that answers with the card itself."""

    def __init__(self):
        self.asked, self.added_up = [], []
        self.spare = SpareTime(Background(), self._judge, self._add_up)

    async def _add_up(self, hand_id):
        self.added_up.append((hand_id, len(self.asked)))

    async def _judge(self, hand, index):
        self.asked.append(index)
        return hand.plays[index]

    def play(self, table, cards, choice=0):
        for _ in range(cards):
            hand = table.play.hand
            reason = None if hand.turn == "S" else Reason(None, "", "")
            table = Moved(hand.moves[choice], reason).apply(table)
            self.spare.notice(table)
        return table


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(spare_time, "FIRST_PAUSE_SECONDS", 0)


async def spare_moment():
    for _ in range(3):
        await asyncio.sleep(0)


def solo(player="someone", deal=7):
    """On deal 7, South plays third."""
    opened = Opened.of(Mode.SOLO, "normal")
    events = open_table(opened, Caller(player, "", Random(1)), AskedDeal(deal, None))
    return apply(Table.unopened(player), events)


def test_a_persons_cards_are_judged_once_and_the_computers_never():
    async def scenario():
        watched = Watched()
        table = watched.play(solo(), 52)
        await spare_moment()
        watched.spare.notice(table)
        await spare_moment()
        hand = table.play.hand
        known = [watched.spare.claim(hand, index) for index in range(52)]
        assert known == [card if card in hand.rewind(0).held("S") else None for card in hand.plays]
        assert len(watched.asked) == 13

    asyncio.run(scenario())


def test_a_card_taken_back_does_not_stand_for_the_one_played_instead():
    async def scenario():
        watched = Watched()
        table = watched.play(solo(), 3)
        await spare_moment()
        first = table.play.hand.plays[2]
        hand = watched.play(TakenBack(2).apply(table), 1, choice=-1).play.hand
        assert hand.plays[2] != first and watched.spare.claim(hand, 2) is None
        await spare_moment()
        assert watched.asked == [2], "A card that a review has claimed is left to it."

    asyncio.run(scenario())


def test_a_busy_server_has_no_spare_time():
    async def scenario():
        watched = Watched()
        for player in range(3 * spare_time.MOST_PEOPLE):
            watched.play(solo(str(player)), 3)
        await spare_moment()
        assert watched.asked == []
        watched.play(solo("latecomer"), 3)
        await spare_moment()
        assert watched.asked == []

    asyncio.run(scenario())


def test_the_oldest_judgements_are_forgotten(monkeypatch):
    async def scenario():
        watched, hands = Watched(), []
        for deal in (7, 11, 15):
            hands.append(watched.play(solo(deal=deal), 3).play.hand)
            await spare_moment()
        assert [bool(watched.spare.claim(hand, 2)) for hand in hands] == [False, True, True]

    monkeypatch.setattr(spare_time, "MOST_KEPT", 2)
    asyncio.run(scenario())


@pytest.mark.parametrize("others", [0, spare_time.MOST_PEOPLE])
def test_a_hand_is_added_up_after_its_cards_are_judged_unless_the_server_is_busy(others):
    async def scenario():
        watched = Watched()
        table = watched.play(solo(), 52)
        for other in range(others):
            watched.play(solo(str(other)), 4)
        await spare_moment()
        assert watched.added_up == ([] if others else [(table.play.board.id, 13)])

    asyncio.run(scenario())
