import doctest
import io
import json
import random
import re
import shlex
import sys
from functools import cache
from pathlib import Path

import pytest

from whist import WhistError
from whist.games import GAMES
from whist.games.arena import RandomPlayer, play_match
from whist.games.engine import request_for, view_in
from whist.games.engine.protocol import serve

MANUAL = Path(__file__).parents[3] / "docs/programmers"


@cache
def hands_of(name, players=None, most=1, first=0):
    """Every position of a random game's first few hands."""
    game, found = GAMES[name].new_game(**{"players": players} if players else {}), []
    while not game.is_over and len(game.sheet) < most:
        found.append(game.start_hand(game.deal(first + len(game.sheet))))
        while seat := found[-1].turn:
            found.append(found[-1].play(RandomPlayer().choose(found[-1].view(seat)).move))
        game = game.record(found[-1])
    return found


def sent(name, view):
    return json.loads(json.dumps(request_for(GAMES[name], view)))


def request_at(name, moves_made):
    hand = hands_of(name)[moves_made]
    return sent(name, hand.view(hand.turn))


def replies(name, *requests):
    lines, output = "\n".join(map(json.dumps, requests)).encode(), io.BytesIO()
    serve(GAMES[name], GAMES[name].player("normal"), io.BytesIO(lines), output)
    return [json.loads(reply) for reply in output.getvalue().splitlines()]


def essentials(request):
    return {field: request[field] for field in ("rules", "seat", "standing", "timeline")}


@pytest.mark.parametrize("name", GAMES)
def test_the_rules_the_seat_and_the_timeline_give_back_the_view(name):
    sizes, chance = GAMES[name].rules_type.choices()["players"], random.Random(1)
    for players in {min(sizes), max(sizes)}:
        for hand in chance.sample(hands_of(name, players, most=4), 30):
            view = hand.view(chance.choice(hand.rules.seats))
            assert view_in(GAMES[name], essentials(sent(name, view))) == view


@pytest.mark.parametrize("name", GAMES)
def test_the_standing_is_the_score_before_the_hand_and_may_be_left_out(name):
    game = GAMES[name].new_game(**{"target": 21} if name == "bid" else {})
    first = game.start_hand(game.deal(0))
    assert first.standing == {"score": dict.fromkeys(game.rules.sides, 0), "hand": 1}
    game = game.record(hands_of(name)[-1])
    second = game.start_hand(game.deal(1))
    request = sent(name, second.view(second.turn))
    assert request["standing"] == {"score": game.score, "hand": 2} and any(game.score.values())
    assert view_in(GAMES[name], request).standing == request["standing"]
    assert view_in(GAMES[name], request | {"standing": None}).standing is None
    del request["standing"]
    assert view_in(GAMES[name], request).standing is None


@pytest.mark.parametrize(
    ("standing", "cause"),
    [
        (3, '{"score": {"NS": 0, "EW": 0}, "hand": 1}'),
        ({"score": {"NS": 1}, "hand": 1}, '"EW": 0'),
        ({"score": {"NS": 1, "EW": 2}}, '"hand": 1'),
        ({"score": {"NS": 1, "EW": "2"}, "hand": 1}, "a whole number"),
        ({"score": {"NS": True, "EW": 2}, "hand": 1}, "a whole number"),
        ({"score": {"NS": 10**30, "EW": 2}, "hand": 1}, "within 10,000"),
        ({"score": {"NS": 1, "EW": 2}, "hand": 0}, "from 1"),
    ],
    ids=str,
)
def test_a_malformed_standing_is_refused_by_an_engine_and_by_the_library(standing, cause):
    [reply], hand = (
        replies("bid", request_at("bid", 0) | {"standing": standing}),
        hands_of("bid")[0],
    )
    assert cause in reply["error"]
    with pytest.raises(WhistError, match=re.escape(cause)):
        GAMES["bid"].start_hand(hand.rules, hand.deal.stored(), (), standing)


def test_the_view_comes_back_with_dogs_and_a_cut():
    hands = hands_of("knockout", 7, most=7, first=20)
    for telling in ("cut", "knocked"):
        hand = next(hand for hand in hands if hand.timeline()[-1]["type"] == telling)
        view = hand.view(hand.turn)
        assert view_in(GAMES["knockout"], sent("knockout", view)) == view


@pytest.mark.parametrize("name", GAMES)
def test_the_reply_is_the_players_own_each_time(name):
    for hand in hands_of(name)[:-1:5]:
        view = hand.view(hand.turn)
        decision = GAMES[name].player("normal").choose(view)
        first, again = replies(name, sent(name, view), sent(name, view))
        assert (first["move"], *first["then"]) == (decision.move, *decision.then)
        assert (first["detail"], again) == (decision.detail, first)


def with_step(request, index, **changes):
    timeline = [*request["timeline"]]
    timeline[index] = timeline[index] | changes
    return request | {"timeline": timeline}


def own_card_played_by_another(request):
    card = request["hand"][0]
    return with_step(request, 5, move=card, card=card)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda it: it | {"game": "bid"}, "plays Contract Whist"),
        (lambda it: it | {"rules": []}, '"rules" must be an object'),
        (lambda it: it | {"rules": {"players": 9}}, '"players" must be'),
        (lambda it: it | {"seat": "N"}, '"seat" must be one of 1, 2, 3, 4'),
        (lambda it: {"seat": "1"}, 'no "timeline"'),
        (lambda it: it | {"timeline": []}, 'begins with a "dealt" step'),
        (lambda it: it | {"timeline": [7]}, "Step 0 of the timeline is not right"),
        (lambda it: it | {"hand": it["hand"][1:]}, '"hand" should be'),
        (lambda it: essentials(it) | {"timeline": it["timeline"][:-1]}, "Player 2's turn"),
        (lambda it: with_step(it, 5, card="S1"), 'in "card". That is not a card'),
        (lambda it: with_step(it, 5, card="BJ"), "without the big joker"),
        (lambda it: with_step(it, 0, held={"1": 10**9}), "than the pack has"),
        (lambda it: with_step(it, 1, move="bid:8"), "Step 1 of the timeline is illegal"),
        (lambda it: with_step(it, 1, seat="4"), '"seat" should be "2"'),
        (lambda it: with_step(it, 0, trump=None), "is not a trump"),
        (lambda it: with_step(it, 5, side="2"), 'should have no "side"'),
        (own_card_played_by_another, "Player 2 cannot have held"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_gets_its_cause_and_the_engine_reads_on(spoil, cause):
    request = request_at("contract", 5)
    refusal, reply = replies("contract", spoil(request), request)
    assert cause in refusal["error"]
    assert reply["move"] in request["moves"]


def test_a_suit_once_renounced_cannot_be_played():
    for hand in hands_of("contract"):
        step, view = hand.timeline()[-1], hand.view(hand.turn or "1")
        voids = view.voids(step["seat"]) - {view.trick.suit_led}
        if step["type"] == "played" and voids:
            break
    card = next(card for card in view.unseen if card.suit in voids)
    [reply] = replies("contract", with_step(sent("contract", view), -1, move=card, card=card))
    assert "cannot have held" in reply["error"]


def places_in(value):
    for key in range(len(value)) if isinstance(value, list) else value:
        yield value, key
        if isinstance(value[key], list | dict):
            yield from places_in(value[key])


@pytest.mark.parametrize("name", GAMES)
def test_any_value_anywhere_gets_an_error_or_a_legal_move(name):
    chance, hands = random.Random(2), [it for it in hands_of(name, most=3) if it.turn]
    values = [None, -1, 0, 3, 1.5, True, "", "2", "W", "S", "HA", "LJ", "pass", [], [[]], {}]
    for _ in range(100):
        hand = chance.choice(hands)
        request = essentials(sent(name, hand.view(hand.turn)))
        holder, key = chance.choice([*places_in(request)])
        if chance.random() < 0.2:
            del holder[key]
        else:
            holder[key] = chance.choice(values)
        [reply] = replies(name, request)
        assert list(reply) == ["error"] or reply["move"] in view_in(GAMES[name], request).moves


def test_the_command_plays_as_the_level_does_inside():
    command = shlex.join([sys.executable, "-m", "whist", "engine", "--game", "bid"])
    assert play_match("bid", command, "easy", 1) == play_match("bid", "normal", "easy", 1)


def test_the_manuals_exchange_is_true():
    page = (MANUAL / "engines.md").read_text(encoding="utf-8")
    request, reply = re.search(r'> (\{"game".*)\n *< (.*)', page).groups()
    [real] = replies("contract", json.loads(request))
    assert (real["move"], list(real)) == (json.loads(reply)["move"], list(json.loads(reply)))


@pytest.mark.parametrize("name", GAMES)
def test_the_manuals_five_lines_play_every_game_inside_and_out(name):
    page = (MANUAL / "first-bot.md").read_text(encoding="utf-8")
    inside, _, outside = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    exec(doctest.script_from_examples(inside), names := {})
    engine = shlex.join([sys.executable, "-IS", "-c", outside])
    assert play_match(name, engine, "random", 3) == play_match(name, names["First"](), "random", 3)


def test_a_classic_request_whose_timeline_and_cards_disagree_is_refused():
    request = request_at("whist", 6)
    [refusal] = replies("whist", request | {"timeline": request["timeline"][:-1]})
    assert "does not agree" in refusal["error"]
