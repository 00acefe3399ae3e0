"""What Hard says of its play-outs, tried again on the real rules and in worlds of our own.

    python -m tests.games.sense.play_outs [GAME ...] [--hands N] [--worlds N] [--seed S] [--show]

Hard plays one side against Normal. Each time it says that a move gains something over the usual
one, both are played out by Normal in the true deal, and in others that the mover could not tell
from it. Each time it gives the odds of a bid, the bid is played out. No search is run for either.
"""

import argparse
import random
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from statistics import fmean, stdev

from tests.games.contract import referee
from tests.games.contract.sample import dealt_under
from tests.games.every_game.hidden import hidden_cards
from tests.games.german.meanings import leaders_tricks
from tests.games.sense.judge import LISTS, after, tables
from whist import IllegalPlay
from whist.games import GAMES, side_of
from whist.games.cards import card_of


def normal(game, hand):
    return GAMES[game].player("normal").choose(hand.view(hand.turn))


def played_out(game, hand):
    """In German Whist, only until the stock is gone."""
    while hand.turn and (game != "german" or hand.stock):
        hand = after(hand, normal(game, hand))
    return hand


# Worlds.


def fresh_worlds(game, hand, dice):
    """A walk from the true deal, by swapping hidden cards. It goes on for ever.

    A swap stands if the moves made stay legal, and Normal would still bid and name as was done.
    """
    hidden = [card for card in hidden_cards(GAMES[game], hand, hand.turn) if is_free(hand, card)]
    calls = [at for at in calls_in(hand) if is_normals(game, hand, at)]
    while True:
        yield hand
        for _ in range(4 if len(hidden) > 1 else 0):
            with suppress(IllegalPlay):
                other = swapped(hand, swaps(hand, hidden, dice))
                hand = other if all(is_normals(game, other, at) for at in calls) else hand


def is_free(hand, card):
    return card not in getattr(hand, "discards", ())


def calls_in(hand):
    """Where the others bid, or named a trump."""
    mine = hand.places_of(hand.turn)
    is_call = re.compile("bid|pass|trump|direction").match
    return [at for at, move in enumerate(hand.history) if is_call(move) and at not in mine]


def is_normals(game, hand, at):
    return normal(game, hand.rewind(at)).move == hand.history[at]


def swaps(hand, hidden, dice):
    """A few, none of which gives a player a suit that they have shown out of."""
    view, becomes = hand.view(hand.turn), {}
    voids = {card: view.voids(seat) for seat in hand.rules.seats for card in hand.held(seat)}
    for _ in range(dice.randint(1, 8)):
        pair = one, other = dice.sample(hidden, 2)
        fits = (view.ranking.suit_of(a) not in voids.get(b, ()) for a, b in (pair, pair[::-1]))
        if one not in becomes and other not in becomes and all(fits):
            becomes |= {one: other, other: one}
    return becomes


def swapped(hand, becomes):
    def changed(cards):
        return [becomes.get(card, card) for card in cards]

    deal = replace(hand.deal, hands=[*map(changed, hand.deal.hands)], rest=changed(hand.deal.rest))
    return hand.start(hand.rules, deal, hand.history, hand.standing)


# What is said to be gained. Each measure takes the hand played out, and the mover's seat.


def others(end, seat):
    return [each for each in end.rules.seats if each != seat]


def makes_bid(end, seat):
    return end.tricks_won[seat] == end.bids[seat]


def tricks(end, seat):
    return end.tricks_won[side_of(seat)]


def contract_points(end, seat):
    return referee.points(end.rules.as_json(), end.bids[seat], tricks(end, seat))


def contract_edge(end, seat):
    return contract_points(end, seat) - fmean(contract_points(end, s) for s in others(end, seat))


def bid_edge(end, seat):
    score = GAMES["bid"].new_game().record(end).score
    return 2 * score[side_of(seat)] - sum(score.values())


def names_next(end, seat):
    most = [each for each, won in end.tricks_won.items() if won == max(end.tricks_won.values())]
    return (seat in most) / len(most)


def last_thirteen(end, seat):
    taken = leaders_tricks(end.held(end.turn), end.held(end.follower()), end.trump)
    return taken if end.turn == seat else 13 - taken


def lead_in(worth):
    """How far the mover's hand is ahead of the other, when the stock is gone."""
    return lambda end, seat: sum(
        worth(card, card.suit is end.trump) * (1 if each == seat else -1)
        for each in end.rules.seats
        for card in end.held(each)
    )


GAINS = {
    "german": {
        "better trumps": lead_in(lambda card, is_trump: is_trump * card.rank),
        "better side suits": lead_in(lambda card, is_trump: (not is_trump) * max(card.rank - 9, 0)),
        "ends with better": last_thirteen,
    },
    "knockout": {
        "takes a trick more often": lambda end, seat: tricks(end, seat) > 0,
        "right to name the next trump": names_next,
        "without a trick": lambda end, seat: sum(not tricks(end, s) for s in others(end, seat)),
    },
    "contract": {
        "makes my bid more often": makes_bid,
        "brings more tricks": tricks,
        "spoils more": lambda end, seat: sum(not makes_bid(end, s) for s in others(end, seat)),
        "fewer points for a miss": lambda end, seat: min(0, contract_points(end, seat)),
        "costs the others": lambda end, seat: (
            -sum(contract_points(end, s) for s in others(end, seat))
        ),
        "scores better": contract_edge,
        "scores best": contract_edge,
    },
    "bid": {
        "makes the bid more often": lambda end, seat: bid_edge(end, seat) > 0,
        "sets the bid more often": lambda end, seat: bid_edge(end, seat) > 0,
        "more books than": tricks,
        "scores better than": bid_edge,
        "do better than the textbook discards": bid_edge,
        "should score clearly more": bid_edge,
    },
}


def gains(game, hand, decision, worlds, dice):
    """For each gain that is claimed: what the move really gains, world by world."""
    claimed = {words: each for words, each in GAINS[game].items() if words in decision.detail}
    if not claimed:
        return {}
    usual = "pass" if "bid from partner" in decision.detail else normal(game, hand)
    ends = [
        [played_out(game, after(world, move)) for move in (decision, usual)]
        for world in islice(fresh_worlds(game, hand, dice), worlds)
    ]
    return {
        words: [measure(ours, hand.turn) - measure(theirs, hand.turn) for ours, theirs in ends]
        for words, measure in claimed.items()
    }


def odds(game, hand, decision):
    """The chance that is given for a bid, and whether it is made in the true deal; or None."""
    if said := re.search(r"about (\d) times in 10|nearly every time|(seldom)", decision.detail):
        chance = 0.1 if said[2] else int(said[1] or 10) / 10
        return chance, makes_bid(played_out(game, after(hand, decision)), hand.turn)
    if said := re.search(r"(?:likeliest, (\d) (.+), )?is made about (\d+)%", decision.detail):
        bid = f"bid:{said[1]}-{said[2].replace(' ', '')}" if said[1] else decision.move
        stands = after(hand, bid)
        while stands.stage == "bidding":
            stands = stands.play("pass")
        return int(said[3]) / 100, bid_edge(played_out(game, stands), hand.turn) > 0
    return None


def hards_moves(game, hands, seed):
    dice, hard = random.Random(f"{game} {seed}"), GAMES[game].player("hard")
    sheets = tables(game)
    sheet = next(sheets)
    for _ in range(hands):
        hand = sheet.start_hand(sheet.deal(dice.getrandbits(60)))
        if game == "contract":
            hand = dealt_under(sheet.rules, dice)
        side = side_of(dice.choice([seat for seat in hand.rules.seats if hand.held(seat)]))
        while hand.turn and (game != "german" or hand.stock):
            if side_of(hand.turn) == side:
                yield hand, hard.choose(hand.view(hand.turn))
            hand = after(hand, normal(game, hand))
        sheet = sheet.record(hand) if game == "knockout" else next(sheets)
        sheet = next(sheets) if sheet.is_over else sheet


def error(values):
    return stdev(values) / len(values) ** 0.5 if len(values) > 1 else float("inf")


def report(game, options):
    found, bids, dice = defaultdict(list), defaultdict(list), random.Random(options.seed)
    for hand, decision in hards_moves(game, options.hands, options.seed):
        for words, each in gains(game, hand, decision, options.worlds, dice).items():
            found[words].append(each)
            if options.show and fmean(each) < -2 * error(each):
                print(f"  {fmean(each):+.2f}: {hand.held(hand.turn)} {hand.history} {decision}")
        if not card_of(decision.move) and (chance := odds(game, hand, decision)):
            bids[min(int(chance[0] * 4), 3)].append(chance)
    print(f"{game}, {options.hands} hands, {options.worlds} worlds a claim")
    for words, claims in found.items():
        means, false = [*map(fmean, claims)], sum(fmean(c) < -2 * error(c) for c in claims)
        gain = f"gains {fmean(means):+.3f} ± {error(means):.3f}"
        print(f'  "{words}": said {len(claims)} times, {gain}; {false} clearly lose')
    for _, each in sorted(bids.items()):
        said, made = zip(*each, strict=True)
        print(
            f"  {len(said)} bids said to be made {fmean(said):.0%} of the time:"
            f" {fmean(made):.0%} ± {100 * error([*map(float, made)]):.0f}"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=LISTS)
    parser.add_argument("--hands", type=int, default=100)
    parser.add_argument("--worlds", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="Print each claim that loses.")
    options = parser.parse_args()
    for game in options.games:
        report(game, options)


if __name__ == "__main__":
    main()
