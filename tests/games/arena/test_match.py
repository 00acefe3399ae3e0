import json
import shlex
import sys
from concurrent.futures import wait

import pytest
from typer.testing import CliRunner

from whist import WhistError
from whist.cli.app import app
from whist.cli.failure import CommandFailed
from whist.games import GAMES, Decision
from whist.games.arena import InvalidMatch, MatchResult, PlayerFailed, RandomPlayer, play_match
from whist.games.arena.runner import deal_number


class Watcher(RandomPlayer):
    def __init__(self):
        self.views = []

    def choose(self, view):
        self.views.append(view)
        return super().choose(view)

    def first_cards(self):
        """Its seat and cards in each hand, in the order played."""
        return list(dict.fromkeys((view.seat, view.timeline[0]["gains"]) for view in self.views))


class Lowest:
    def choose(self, view):
        return Decision(min(view.moves, key=str))


def whist_match(*words):
    command = ["match", *words, "--deals", "2", "--jobs", "1"]
    return CliRunner().invoke(app, command, catch_exceptions=False).stdout


def test_edge_and_standard_error():
    result = MatchResult(GAMES["contract"].rules_type(), "hand", ((9, 5), (3, 5), (12, 2)))
    assert (result.a_mean, result.b_mean, result.edge, result.deals) == (8, 4, 4, 3)
    assert result.stderr == pytest.approx(6 / 3**0.5)


@pytest.mark.parametrize("by", ["hand", "game"])
@pytest.mark.parametrize("game", GAMES)
def test_a_player_is_level_with_itself_on_every_deal(game, by):
    result = play_match(game, "random", "random", 2, by=by)
    assert (result.edge, result.stderr) == (0, 0)
    if by == "game":
        assert result.a_mean == 1 / len(result.rules.sides)


def test_a_holds_each_seats_cards_once_and_b_the_same_cards_the_other_times():
    a, b = Watcher(), Watcher()
    play_match("contract", a, b, 1, rules={"players": 3})
    assert [seat for seat, _ in a.first_cards()] == ["1", "2", "3"]
    assert sorted(b.first_cards()) == a.first_cards()
    assert len(b.views) == 2 * len(a.views)


def test_the_scores_are_those_of_the_sheet():
    game, points = GAMES["contract"].new_game(players=3), []
    for seat in game.rules.seats:
        hand = game.start_hand(game.deal(deal_number(0, 0, 0)))
        while hand.turn:
            player = Lowest() if hand.turn == seat else RandomPlayer()
            hand = hand.play(player.choose(hand.view(hand.turn)).move)
        score = game.record(hand).score
        points.append((score[seat], sum(score.values()) - score[seat]))
    ours, theirs = map(sum, zip(*points, strict=True))
    result = play_match("contract", Lowest(), "random", 1, rules={"players": 3})
    assert result.scores == ((ours / 3, theirs / 6),)
    assert result.edge != 0


def test_the_seed_fixes_the_result_for_any_number_of_jobs():
    result = play_match("contract", "easy", "random", 3, seed=3)
    assert play_match("contract", "easy", "random", 3, seed=3, jobs=2) == result
    assert play_match("contract", "easy", "random", 3, seed=4) != result


def test_an_outside_engine_plays_as_it_does_inside():
    code = "import json, sys\nfor line in sys.stdin:\n"
    code += " print(json.dumps({'move': min(json.loads(line)['moves'])}), flush=True)"
    outside = shlex.join([sys.executable, "-c", code])
    inside = play_match("contract", Lowest(), "random", 3)
    assert play_match("contract", outside, "random", 3) == inside


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ({"move": 3}, "names no move"),
        ({"move": "bid:0", "then": "SA"}, "names no move"),
        ({"move": "knock"}, "an illegal move, knock, as Player 1"),
        ({"move": "bid:7", "then": ["bid:1"]}, "bid:1, as Player 1: Its turn was over"),
    ],
)
def test_a_failing_engine_is_named_with_its_cause(reply, cause):
    engine = shlex.join([sys.executable, "-c", f"print({json.dumps(reply)!r})"])
    with pytest.raises(PlayerFailed, match=f"The engine .*{cause}.* in deal [0-9]+"):
        play_match("contract", engine, "random", 1)


def test_of_failures_that_come_together_the_first_deals_is_told(monkeypatch):
    def all_at_once(begun, return_when):
        return sorted(wait(begun).done, key=lambda it: -it.result().index), set()

    monkeypatch.setattr("whist.games.arena.runner.wait", all_at_once)
    engine = shlex.join([sys.executable, "-c", "raise SystemExit('tired')"])
    with pytest.raises(PlayerFailed, match=f"tired.* in deal {deal_number(0, 0, 0)}"):
        play_match("contract", engine, "random", 6, jobs=2)


def test_the_standing_is_told_only_in_a_match_for_the_game():
    by_hand, by_game = Watcher(), Watcher()
    play_match("contract", by_hand, "random", 1)
    play_match("contract", by_game, "random", 1, by="game")
    assert {view.standing for view in by_hand.views} == {None}
    assert {view.standing["hand"] for view in by_game.views} == {*range(1, 8)}


def test_a_match_is_by_hand_or_by_game():
    with pytest.raises(InvalidMatch, match="by hand or by game"):
        play_match("contract", "easy", "easy", 1, by="rubber")


def test_the_command_reports_the_match_and_its_terms():
    terms = ["--game", "contract", "--players", "5", "--rule", "up_again=true"]
    report = json.loads(whist_match("easy", "random", *terms, "--json"))
    result = play_match("contract", "easy", "random", 2, rules={"players": 5, "up_again": True})
    assert (report["edge"], report["stderr"], report["deals"]) == (result.edge, result.stderr, 2)
    assert report["rules"] == result.rules.as_json() and report["rules"]["up_again"]
    assert f"edge {result.edge:+.3f} points a hand" in whist_match("easy", "random", *terms)


def test_a_ready_made_set_suits_the_players_and_gives_way_to_a_rule():
    terms = "--game contract --ready-made oh-hell --players 6 --rule zero_bonus=5 --json"
    rules = json.loads(whist_match("easy", "random", *terms.split()))["rules"]
    assert (rules["cards"], rules["scoring"], rules["zero_bonus"]) == (8, "exact", 5)


def test_naming_classic_whist_changes_nothing():
    named = whist_match("easy", "maxims", "--game", "whist", "--players", "4", "--json")
    assert named == whist_match("easy", "maxims", "--json")
    assert list(json.loads(named)) == ["edge", "stderr", "deals", "a", "b", "seed", "trump"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("easy --ready-made oh-hell", "Name a game that has some"),
        ("easy --game contract --players 7 --ready-made romanian-whist", "Choose from Contract"),
        ("easy --game snap", "'snap' is not a game"),
        ("easy --game contract --players 2", '"players" must be 3, 4'),
        ("easy --game contract --rule up_again", "NAME=VALUE"),
        ("easy --game contract --rule up_agin=true", 'no rule "up_agin"'),
        ("easy --game contract --rule up_again=yes", "must be false or true"),
        ("easy --game contract --trump none", "only for a classic match"),
        ("maxims --game contract", r"a baseline \(random\)"),
        ("easy --rule target=5", "add --by"),
    ],
)
def test_a_bad_command_gets_its_cause(words, cause):
    with pytest.raises((WhistError, CommandFailed), match=cause):
        whist_match("easy", *words.split())


def test_partners_may_differ_only_in_a_game_of_partnerships():
    first, second = Watcher(), Watcher()
    play_match("bid", (first, second), "random", 1)
    assert [{view.seat for view in it.views} for it in (first, second)] == [{*"NE"}, {*"SW"}]
    with pytest.raises(WhistError, match="has no partners"):
        play_match("contract", "easy+normal", "random", 1)
