"""A person's own mistakes as puzzles, with hands and verdicts put straight into the store."""

import asyncio
from datetime import timedelta

import pytest

from tests.coach.test_agreement import DEAL_13
from tests.coach.verdicts import verdict
from whist import Card, Deal, Hand, Seat
from whist.coach import judge_card
from whist.coach.classic import stored
from whist.coach.puzzles import library
from whist.games.classic.players.worlds import deal_worlds, hand_in
from whist.service.club import open_club
from whist.service.coaching import progress
from whist.service.coaching.puzzles import InTheClub
from whist.service.portable import clock, puzzles
from whist.store import analyses, hands
from whist.tables.records import FinishedHand, PlayedHand, Sitting
from whist.tables.refusal import Refusal
from whist.tables.stored_values import Kind, Mark, Mode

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
    judged = judge_card(hand, INDEX).as_json()
    await club.database.write(analyses.keep, finished.id, analyses.card_part(INDEX), judged)
    return f"{finished.id}-{INDEX}"


async def is_hidden(club, puzzle_id, player):
    with pytest.raises(Refusal) as caught:
        await puzzles.one(InTheClub(club, player), puzzle_id)
    return caught.value.code == "no_such_puzzle"


async def own_mistakes(database, monkeypatch):
    today = clock.today()
    async with open_club(database) as club:
        player, stranger = await new_player(club), await new_player(club)
        own = await keep_blunder(club, player, "a")
        secret = await keep_blunder(club, player, "b", secret_on=today)
        replayed = await keep_blunder(club, player, "c", marks=(Mark.REPLAY,))
        partners = await keep_blunder(club, player, "d", seat=Seat.NORTH)

        listed = await puzzles.overview(InTheClub(club, player))
        assert [each["id"] for each in listed["coming_back"]] == [own]
        for puzzle_id, who in (
            (secret, player),
            (replayed, player),
            (partners, player),
            (own, stranger),
        ):
            assert await is_hidden(club, puzzle_id, who)
        question = await puzzles.next_for(InTheClub(club, player), None, False)
        assert (question["id"], question["hand"]) == (own, list(PUZZLE.view.hand))

        right = await puzzles.attempt(InTheClub(club, player), own, "1", PUZZLE.answers[0])
        assert (right["correct"], right["state"], right["due"]) == (True, "solved", 0)
        assert f"Your choice at the table was the {PLAYED.label}." in right["comparison"]
        for card in PLAYED, UNWEIGHED:
            wrong = await puzzles.attempt(InTheClub(club, player), own, card, card)
            assert (wrong["correct"], wrong["answer"]) == (False, PUZZLE.answers[0])
            assert wrong["margin"] == pytest.approx(PUZZLE.losses[card], abs=0.4)

        monkeypatch.setattr(clock, "today", lambda: today + timedelta(1))
        assert (await puzzles.next_for(InTheClub(club, player), None, True))["id"] == secret


@pytest.mark.usefixtures("today")
def test_ones_own_mistakes_come_back_but_no_secret_and_nobody_elses(database, monkeypatch):
    asyncio.run(own_mistakes(database, monkeypatch))


async def an_outdated_slip(database):
    hand = Hand.start(Deal.from_number(13), [*DEAL_13.split(), "H4"])
    index, part = 27, analyses.card_part(27)
    earlier = judge_card(hand, index).as_json()
    del earlier["from_view"]["plain_error"]
    earlier["from_view"] |= {
        "tip": None,
        "instead": "CT",
        "cost": "The 4 of hearts seems to give up about 0.2 of a trick on average. "
        "That card spends a trump on a trick that partner has already won.",
    }
    while hand.turn:
        hand = hand.play(hand.legal_cards[0])
    async with open_club(database) as club:
        player = await new_player(club)
        record = PlayedHand(stored(hand.deal), hand.plays, mode=Mode.SOLO, kind=Kind.GAME)
        sitting = Sitting(player.id, "", Seat.SOUTH, 6, ())
        await club.database.write(hands.keep, FinishedHand("a" * 16, record, "H", (sitting,)))
        for other in hand.places_of(Seat.SOUTH):
            kept = earlier if other == index else verdict(other).as_json()
            await club.database.write(analyses.keep, "a" * 16, analyses.card_part(other), kept)
        assert not (await puzzles.overview(InTheClub(club, player)))["coming_back"]

        async with asyncio.timeout(200):
            while (shown := await progress.statistics(club, player))["pending"]:
                await asyncio.sleep(0.1)
        assert [tip["tip"] for tip in shown["missed_tips"]] == ["leave-partners-winner"]
        made = await club.database.read(analyses.of_hands, ["a" * 16])
        assert made["a" * 16][part]["grade"] == "slip"
        question = await puzzles.next_for(InTheClub(club, player), None, True)
        assert question["group"]["id"] == "leave-partners-winner"
        assert (await puzzles.attempt(InTheClub(club, player), question["id"], "1", Card.C9))[
            "correct"
        ]


def test_an_outdated_verdict_is_made_again_and_a_plain_slip_comes_back(database):
    asyncio.run(an_outdated_slip(database))
