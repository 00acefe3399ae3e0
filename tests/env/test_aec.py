"""The PettingZoo environment, in every game at every number of players."""

import copy
import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from tests.games.every_game.hidden import another_world
from whist import PACK, IllegalPlay, InvalidDealNumber, InvalidRules, games
from whist.env import InvalidOption, Layout, env

every_table = pytest.mark.parametrize(
    ("game", "players"),
    [
        (name, players)
        for name, variant in games.GAMES.items()
        for players in variant.rules_type.choices()["players"]
    ],
)


def turns(table, chance):
    """Play a hand at random, pausing before each move and at each seat's end."""
    for seat in table.agent_iter():
        seen, reward, over, _, _ = table.last()
        yield seat, seen, reward
        table.step(None if over else chance.choice(np.flatnonzero(seen["action_mask"])))


def returns(table, chance):
    totals = dict.fromkeys(table.agents, 0.0)
    for seat, _, reward in turns(table, chance):
        totals[seat] += reward
    return totals


def after(game, players, deal, *moves):
    table = env(game, players, render_mode="ansi")
    table.reset(options={"deal": deal})
    for move in moves:
        table.step(table.layout.moves.index(move))
    return table


def parts_for(table, seat):
    return table.layout.split(table.observe(seat)["observation"])


def marked(row, names=games.PACK_WITH_JOKERS):
    return {names[place] for place in np.flatnonzero(row)}


# Its advice is for numbered agents and bare arrays, and its own card games are excused by name.
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@every_table
def test_pettingzoos_own_tests_pass(game, players):
    api_test(env(game=game, players=players), num_cycles=100)
    seed_test(lambda: env(game=game, players=players), num_cycles=100)


def test_a_seed_fixes_a_run_of_different_deals():
    def deals(seed):
        table = env()
        return [table.reset(seed=each) or table.hand.deal for each in (seed, None, None)]

    assert deals(1) == deals(1)
    assert len({*deals(1), *deals(2)}) == 6


@every_table
def test_a_whole_game_has_true_masks_and_rewards_that_add_up(game, players):
    table, chance, variant = env(game, players), random.Random(players), games.named(game)
    sheet = variant.new_game(players=players)
    while not sheet.is_over and len(sheet.sheet) < 7:
        table.reset(seed=len(sheet.sheet), options={"sheet": sheet})
        assert set(table.possible_agents) - set(table.agents) == set(sheet.out)
        totals = dict.fromkeys(table.agents, 0.0)
        for seat, seen, reward in turns(table, chance):
            totals[seat] += reward
            assert marked(seen["action_mask"], table.layout.moves) == set(table.hand.moves)
            assert table.observation_space(seat).contains(seen)
        line, sheet = table.sheet.sheet[-1], table.sheet
        points = {side: line.after[side] - line.before[side] for side in line.after}
        gains = points if variant.has_bids else line.tricks
        sides = {games.side_of(seat) for seat in totals}
        for seat, total in totals.items():
            ours = games.side_of(seat)
            assert total == pytest.approx(gains[ours] - np.mean([gains[s] for s in sides - {ours}]))


def test_a_trick_pays_both_partners_as_it_is_won():
    table = after("whist", 4, 7, "S5", "SA", "S6")
    assert set(table.rewards.values()) == {0}
    table.step(PACK.index("S3"))
    assert table.rewards == {"N": -1, "E": 1, "S": -1, "W": 1}


def test_making_a_bid_of_nothing_pays_better_than_taking_tricks():
    table, chance, found = env("contract", 7), random.Random(0), 0
    for deal in range(6):
        table.reset(options={"deal": deal})
        first = table.agent_selection
        table.step(table.layout.moves.index("bid:0"))
        totals, line = returns(table, chance), table.sheet.sheet[-1]
        missed = [seat for seat in totals if line.bids[seat] != line.tricks[seat]]
        if line.tricks[first] == 0:
            assert all(totals[first] > totals[seat] for seat in missed)
            found += any(line.tricks[seat] for seat in missed)
    assert found


@every_table
def test_an_observation_does_not_change_with_the_hidden_cards(game, players):
    table, twin, chance, changed = env(game, players), env(game, players), random.Random(1), 0
    table.reset(seed=players)
    twin.reset()
    for number, _ in enumerate(turns(table, chance)):
        if number % 9 != 1:
            continue
        seat = chance.choice(table.possible_agents)
        twin.unwrapped.hand = another_world(games.named(game), table.hand, seat, chance)
        changed += twin.hand.deal != table.hand.deal
        for name, array in table.observe(seat).items():
            assert np.array_equal(array, twin.observe(seat)[name])
    assert changed


def test_each_part_of_a_classic_observation():
    table = after("whist", 4, 7, "S5", "SA", "S6", "S3", "S2", "SK")
    seen = parts_for(table, "W")
    assert marked(seen["hand"]) == set(table.hand.held("W"))
    assert [marked(row) for row in seen["played"]] == [{"S3"}, {"S5"}, {"SA", "S2"}, {"S6", "SK"}]
    assert (marked(seen["table"]), marked(seen["winning"])) == ({"S2", "SK"}, {"SK"})
    assert seen["order"][[PACK.index(card) for card in ("S5", "SK", "HA")]].tolist() == [1, 6, 0]
    assert (marked(seen["turned"]), marked(seen["shown"])) == ({"H2"}, set())
    assert marked(parts_for(table, "N")["shown"]) == {"H2"}
    names = "trump", "led", "dealer", "turn", "tricks", "held"
    assert {name: seen[name].tolist() for name in names} == {
        "trump": [0, 1, 0, 0],
        "led": [1, 0, 0, 0],
        "dealer": [1, 0, 0, 0],
        "turn": [1, 0, 0, 0],
        "tricks": [1, 0, 1, 0],
        "held": [12, 12, 11, 11],
    }
    assert not table.observe("N")["action_mask"].any()


def test_everyone_sees_the_bids_and_the_kitty_and_only_the_bidder_its_discard():
    table = after("bid", 4, 3, "bid:4-downtown", "pass", "pass", "pass", "trump:S")
    discard, others = table.hand.moves[0], table.layout.moves[54:]
    table.step(table.layout.moves.index(discard))
    bidder, partner = parts_for(table, "N"), parts_for(table, "S")
    assert marked(bidder["said"][0], others) == {"bid:4-downtown", "trump:S", discard}
    assert marked(partner["said"][2], others) == {"bid:4-downtown", "trump:S"}
    assert marked(partner["said"][0], others) == {"pass"}
    assert marked(partner["shown"]) == set(table.hand.deal.rest)


def test_a_card_won_face_up_is_remembered():
    table = after("german", 2, 0)
    prize, _, then = table.hand.deal.rest[:3]
    for _ in range(2):
        table.step(PACK.index(table.hand.moves[0]))
    loser = parts_for(table, "1" if table.hand.turn == "2" else "2")
    assert (marked(loser["turned"]), marked(loser["shown"])) == ({then}, {prize, then})


@pytest.mark.parametrize("action", [-1, -52, 52, 1.0, None, "SA", [3], PACK.index("HJ"), 0])
def test_an_illegal_action_changes_nothing(action):
    table = after("whist", 4, 7, "S5", "SA", "S6", "S3", "S2")
    before = table.hand, table.agent_selection, table.last(observe=False)
    with pytest.raises(IllegalPlay):
        table.step(action)
    assert (table.hand, table.agent_selection, table.last(observe=False)) == before


def test_a_bad_set_up_is_refused_with_its_cause():
    with pytest.raises(games.UnknownGame, match="bridge"):
        env("bridge")
    with pytest.raises(InvalidRules, match='"players" must be 2'):
        env("german", 3)
    with pytest.raises(InvalidRules, match="jokers"):
        env(jokers=True)
    with pytest.raises(InvalidOption, match="rgb_array"):
        env(render_mode="rgb_array")
    table = after("whist", 4, 7, "S5")
    with pytest.raises(InvalidOption, match="sheet"):
        table.reset(options={"sheet": games.named("bid").new_game()})
    with pytest.raises(InvalidDealNumber):
        table.reset(options={"deal": -1})
    assert table.hand.plays == ("S5",)
    with pytest.raises(InvalidOption, match="not a view of Bid Whist"):
        Layout("bid").observe(table.hand.view("N"))
    with pytest.raises(InvalidOption, match="not a view of Contract Whist for 4"):
        Layout("contract").observe(after("contract", 3, 0).hand.view("1"))
    with pytest.raises(InvalidOption, match="entries"):
        Layout().split(np.zeros(52))


@pytest.mark.parametrize("game", games.GAMES)
def test_the_text_shows_every_hand_and_move(game, capsys):
    table = env(game, render_mode="human")
    table.reset(seed=0)
    dealt = capsys.readouterr().out
    assert all(card in dealt for cards in table.hand.deal.hands for card in cards)
    returns(table, random.Random(0))
    text = capsys.readouterr().out
    assert text.count("Dealer") == len(table.hand.history)
    assert all(f" {move}" in text for move in table.hand.history)
    assert "the hand is over" in text


def test_numpys_integers_serve_as_pythons_do():
    assert after("contract", np.int64(3), np.int64(8)).render() == after("contract", 3, 8).render()
    assert Layout("contract", np.int64(3)).size == Layout("contract", 3).size


def test_a_beginners_mistakes_are_named():
    table = after("contract", 3, 8)
    with pytest.raises(InvalidOption, match='1 is no agent: use "1", "2", "3"'):
        table.observe(1)
    with pytest.raises(InvalidOption, match="0 is no move"):
        table.layout.mask([0])
    with pytest.raises(IllegalPlay, match="True is no action"):
        table.step(True)
    with pytest.raises(IllegalPlay, match=r"1 took action 0, S2; its action_mask allows \[52, "):
        table.step(0)


@pytest.mark.parametrize("game", games.GAMES)
@pytest.mark.parametrize("copied", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_plays_on_by_itself_as_the_original_would(game, copied):
    table = copied(env(game))
    table.reset(seed=1)
    table.step(table.last()[0]["action_mask"].argmax())
    twin = copied(table)
    assert returns(twin, random.Random(1)) == returns(table, random.Random(1))
    assert twin.sheet == table.sheet


def test_a_misspelt_option_is_refused():
    with pytest.raises(InvalidOption, match="'deel' is no option"):
        env().reset(options={"deel": 8})


def test_only_hands_of_over_seven_cards_make_contract_whists_environment_larger():
    usual, short, long = (
        env("contract", **rules) for rules in ({}, {"short_pack": True}, {"cards": 13})
    )
    sizes = [(len(it.layout.moves), it.layout.size) for it in (usual, short, long)]
    assert sizes == [(60, 592), (60, 592), (66, 616)]
    api_test(long, num_cycles=60)
    with pytest.raises(InvalidOption, match="give them to Layout"):
        usual.layout.observe(long.hand.view("1"))


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
def test_only_bids_below_three_make_bid_whists_environment_larger():
    usual, bare, low = (env("bid", **rules) for rules in ({}, {"kitty": False}, {"least_bid": 1}))
    sizes = [(len(it.layout.moves), it.layout.size) for it in (usual, bare, low)]
    assert sizes == [(130, 884), (130, 884), (136, 908)]
    assert low.layout.moves[:130] == usual.layout.moves
    for table in (bare, low):
        api_test(table, num_cycles=60)
