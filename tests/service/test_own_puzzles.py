"""Any move of any game comes back as a puzzle, wherever it is kept."""

import asyncio
from dataclasses import dataclass, field

import pytest

from whist.coach import Judgement, Verdict, judge_choice
from whist.coach.puzzles import Try
from whist.games import named
from whist.games.moves import in_words, kind_of
from whist.service.portable import puzzles
from whist.service.portable.puzzles import OwnVerdict
from whist.tables.records import PlayedHand
from whist.tables.refusal import Refusal


@dataclass
class InMemory:
    hands: dict = field(default_factory=dict)
    found: list = field(default_factory=list)
    tried: dict = field(default_factory=dict)

    async def tries(self):
        return [Try(puzzle, 0, correct) for puzzle, _, correct in self.tried.values()]

    async def add_try(self, id, puzzle, move, correct):
        return self.tried.setdefault(id, (puzzle, move, correct))[:2]

    async def verdicts(self):
        return self.found

    async def hand(self, hand_id):
        return self.hands[hand_id]

    async def judge(self, view, move):
        return judge_choice(view, move)

    def keep_mistake(self, game, kind, **rules):
        """The first such choice in some games by Normal, with the last move as the better."""
        hand = first_choice(named(game), kind, rules)
        wrong, *_, better = hand.moves
        known = Judgement("mistake", 2, 0.1, 64, better, reason="Why.", cost="What it cost.")
        verdict = Verdict(len(hand.history), hand.turn, wrong, None, known, "", None)
        plays, options = (*hand.history, wrong), hand.rules.stored()
        self.hands[game] = PlayedHand(hand.deal.stored(), plays, game=game, options=options)
        self.found.append(OwnVerdict(game, game, 0, verdict))
        return f"{game}-{verdict.index}", hand


def first_choice(variant, kind, rules):
    game = variant.new_game(**rules)
    for number in range(200):
        game = variant.new_game(**rules) if game.is_over else game
        hand = game.start_hand(game.deal(number))
        while hand.turn:
            kinds = {"card" if move in hand.rules.pack else kind_of(move) for move in hand.moves}
            if kind in kinds and hand.moves[0][0] + kind != hand.moves[-1][0] + "card":
                return hand
            hand = hand.play(variant.player("normal").choose(hand.view(hand.turn)).move)
        game = game.record(hand)
    raise AssertionError(f"Nobody had a choice of that kind: {kind}.")


@pytest.mark.parametrize(
    ("game", "kind", "rules"),
    [
        ("german", "card", {}),
        ("knockout", "trump", {"players": 3}),
        ("knockout", "knock", {"players": 7}),
        ("contract", "bid", {"players": 5, "scoring": "exact"}),
        ("bid", "bid", {"least_bid": 4}),
        ("bid", "discard", {"jokers": 0}),
    ],
)
def test_a_mistake_is_set_as_its_player_saw_it_and_can_be_put_right(game, kind, rules):
    keeper = InMemory()
    id, hand = keeper.keep_mistake(game, kind, **rules)
    wrong, *_, better = hand.moves
    question = asyncio.run(puzzles.next_for(keeper, None, True))
    assert (question["id"], question["game"], question["moves"]) == (id, game, [*hand.moves])
    assert question["timeline"] == hand.timeline(hand.turn)
    assert rules.items() <= question["rules"].items()

    missed = asyncio.run(puzzles.attempt(keeper, id, "1", wrong))
    assert (missed["correct"], missed["answer"], missed["reason"]) == (False, better, "Why.")
    assert missed["headline"].lower() == f"{in_words(better)} is better."
    assert missed["comparison"] == "What it cost. You chose it at the table too."
    right = asyncio.run(puzzles.attempt(keeper, id, "2", better))
    assert (right["correct"], right["unit"], right["rating"]) == (True, named(game).unit, None)
    with pytest.raises(Refusal, match="not one of the moves"):
        asyncio.run(puzzles.attempt(keeper, id, "3", "bid:99"))


def test_what_is_due_counts_every_game_unless_one_is_named():
    keeper = InMemory()
    id, hand = keeper.keep_mistake("contract", "bid", scoring="exact")
    keeper.keep_mistake("german", "card")
    due = {it: asyncio.run(puzzles.overview(keeper, it))["due"] for it in (None, "contract", "bid")}
    assert due == {None: 2, "contract": 1, "bid": 0}
    (told,) = asyncio.run(puzzles.one(keeper, id))["source"]["house_rules"]
    assert told.endswith("a miss scores nothing.")

    third = hand.moves[1]
    is_sound = judge_choice(hand.view(hand.turn), third).instead is None
    assert asyncio.run(puzzles.attempt(keeper, id, "1", third))["correct"] == is_sound
