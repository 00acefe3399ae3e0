"""Moves held against the sure things, and the sure things against the real rules.

Nothing here shares code with the players: it reads the real hand, through each game's `Play`.
"""

import random
from itertools import count, cycle, islice

from tests.games.bid.claims.play import Play as BidPlay
from tests.games.contract.meanings import Play as ContractPlay
from tests.games.every_game.settings import every_house_rule
from tests.games.german.meanings import Play as GermanPlay
from tests.games.knockout.meanings import Play as KnockoutPlay
from tests.games.sense import bid, contract, german, knockout
from whist.games import GAMES, side_of

LISTS = {"german": german, "knockout": knockout, "contract": contract, "bid": bid}
_PLAYS = {"german": GermanPlay, "knockout": KnockoutPlay, "contract": ContractPlay}


def play_of(game, hand, decision):
    return BidPlay(hand, decision) if game == "bid" else _PLAYS[game](hand, decision.move)


def verdicts(game, play):
    """Each sure thing that rules a move out here, and whether it was kept. The earlier stands."""
    moves = set(play.hand.moves)
    for name, thing in LISTS[game].THINGS.items():
        kept = moves.intersection(thing(play)) if len(moves) > 1 else moves
        if kept and kept != moves:
            yield name, play.move in kept
            if play.move not in kept:
                return
            moves = kept


def tables(game):
    """A clean game at each number of players and under all the house rules, round and round."""
    variant = GAMES[game]
    sizes = variant.rules_type.choices()["players"]
    each = [table for players in sizes for table in every_house_rule(variant, players)]
    random.Random(game).shuffle(each)
    return cycle(each)


def self_play(game, level, hands, seed=0, stray=0.1):
    """Each position of so many hands, with a level's decision. Some moves made are random."""
    player, dice = GAMES[game].player(level), random.Random(f"{game} {seed}")

    def hands_played():
        for table in tables(game):
            for _ in count():
                hand, made = table.start_hand(table.deal(dice.getrandbits(60))), []
                odd = dice.choice([0, stray])
                while hand.turn:
                    made.append((hand, decision := player.choose(hand.view(hand.turn))))
                    is_odd = dice.random() < odd
                    hand = after(hand, dice.choice(hand.moves) if is_odd else decision)
                yield made
                table = table.record(hand)
                if table.is_over or game in ("bid", "german"):
                    break

    return (each for made in islice(hands_played(), hands) for each in made)


def after(hand, decision):
    for move in [decision] if isinstance(decision, str) else (decision.move, *decision.then):
        hand = hand.play(move)
    return hand


def every_ending(game, hand, seat):
    """Normal plays for that seat's side, and the others try every legal move."""
    if hand.is_over:
        yield hand
        return
    is_ours = side_of(hand.turn) == side_of(seat)
    normal = GAMES[game].player("normal")
    for move in [normal.choose(hand.view(hand.turn)).move] if is_ours else hand.moves:
        yield from every_ending(game, hand.play(move), seat)


def promise_kept(game, play, name, most_cards=12):
    """Whether what a sure thing is for comes true against every defence. None if too long."""
    promise, hand = LISTS[game].PROMISES.get(name), play.hand.play(play.move)
    if promise is None or sum(len(hand.held(seat)) for seat in hand.rules.seats) > most_cards:
        return None
    return all(promise(play, end) for end in every_ending(game, hand, play.seat))
