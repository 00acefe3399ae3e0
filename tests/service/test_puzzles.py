"""A person's own mistakes as puzzles, with hands and verdicts put straight into the store."""

import asyncio
from datetime import timedelta

import pytest

from whist import Hand, Seat
from whist.bots.worlds import deal_worlds, hand_in
from whist.coach import judge_card
from whist.coach.at_table import stored
from whist.coach.puzzles import library
from whist.service import clock
from whist.service.club import open_club
from whist.store import analyses, hands
from whist.tables.options import Kind, Mode
from whist.tables.parts import Mark
from whist.tables.records import FinishedHand, PlayedHand, Sitting
from whist.tables.refusal import Refusal

# A short ending with two cards that lose a lot, so that the coach is quick and sure.
PUZZLE = next(
    puzzle
    for puzzle in map(library().puzzle, library().entries)
    if len(puzzle.view.hand) == 3
    and len(set(puzzle.losses.values())) == 2
    and min(puzzle.losses.values()) > 0.8
)
PLAYED, UNWEIGHED = PUZZLE.losses
INDEX = len(PUZZLE.view.plays)


async def new_player(club):
    return await club.players.identify(await club.players.create(None))


async def keep_blunder(club, player, letter, marks=(), seat=Seat.SOUTH, secret_on=None):
    """Stores a hand in which South went wrong, and returns the id of that card as a puzzle."""
    hand: Hand = hand_in(PUZZLE.view, deal_worlds(PUZZLE.view, 1)[0]).play(PLAYED)
    while hand.turn:
        hand = hand.play(hand.legal_cards[0])
    record = PlayedHand(
        stored(hand.deal), hand.plays, mode=Mode.SOLO, kind=Kind.GAME, secret_on=secret_on
    )
    finished = FinishedHand(
        letter * 16, record, hand.deal.trump, (Sitting(player.id, "", seat, 6, marks),)
    )
    await club.database.write(hands.keep, finished)
    verdict = judge_card(hand, INDEX).as_json()
    await club.database.write(analyses.keep, finished.id, analyses.card_part(INDEX), verdict)
    return f"{finished.id}-{INDEX}"


async def is_hidden(club, puzzle_id, player):
    with pytest.raises(Refusal) as caught:
        await club.puzzles.one(puzzle_id, player)
    return caught.value.code == "no_such_puzzle"


async def own_mistakes(database, monkeypatch):
    today = clock.today()
    async with open_club(database) as club:
        player, stranger = await new_player(club), await new_player(club)
        own = await keep_blunder(club, player, "a")
        secret = await keep_blunder(club, player, "b", secret_on=today)
        replayed = await keep_blunder(club, player, "c", marks=(Mark.REPLAY,))
        partners = await keep_blunder(club, player, "d", seat=Seat.NORTH)

        listed = await club.puzzles.overview(player)
        assert [each["id"] for each in listed["coming_back"]] == [own]
        for puzzle_id, who in (
            (secret, player),
            (replayed, player),
            (partners, player),
            (own, stranger),
        ):
            assert await is_hidden(club, puzzle_id, who)
        question = await club.puzzles.next(player, None, False)
        assert (question["id"], question["hand"]) == (own, list(PUZZLE.view.hand))

        right = await club.puzzles.attempt(own, player, "1", PUZZLE.answers[0])
        assert (right["correct"], right["state"], right["due"]) == (True, "solved", 0)
        assert f"Your card at the table, the {PLAYED.label}," in right["comparison"]
        for card in PLAYED, UNWEIGHED:
            wrong = await club.puzzles.attempt(own, player, card, card)
            assert (wrong["correct"], wrong["answer"]) == (False, PUZZLE.answers[0])
            assert wrong["margin"] == pytest.approx(PUZZLE.losses[card], abs=0.4)

        monkeypatch.setattr(clock, "today", lambda: today + timedelta(1))
        assert (await club.puzzles.next(player, None, True))["id"] == secret


@pytest.mark.usefixtures("today")
def test_ones_own_mistakes_come_back_but_no_secret_and_nobody_elses(database, monkeypatch):
    asyncio.run(own_mistakes(database, monkeypatch))
