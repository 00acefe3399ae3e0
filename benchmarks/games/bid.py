"""Bid Whist: how each level bids and discards, and its manners as a partner.

    python benchmarks/games/bid.py [--hands N] [--first DEAL] [--rule NAME=VALUE ...] [LEVEL ...]

One level takes all four seats, at a game's start or, every other hand, in its middle.
The habits are worked out here, from the cards.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from math import sqrt
from random import Random

from whist.bots import LEVELS
from whist.cli.match import rules_asked
from whist.games import AnyCard, Decision, Joker, Player, Ranking, Standing, parse_card, side_of
from whist.games.bid import VARIANT, Game, Hand, Line, Rules
from whist.games.bid.bids import PASS
from whist.rules import Suit

FIRST_DEAL = 7_000_000
USUAL = Rules()
KEPT = "Convention: "
BARE = {
    *("leads", "highest-lead", "lowest-lead", "beats", "ruffs", "holds-back", "could-ruff"),
    *("discards", "cannot-beat", "sets-suit", "usual-card", "close-pass", "best-chance-is"),
}

Habit = tuple[str, bool]
"""Something that could have happened, and whether it did."""


def is_partner(hand: Hand, seat: str | None) -> bool:
    return seat not in (None, hand.turn) and side_of(seat) == side_of(hand.turn)


def better_cards(ranking: Ranking, card: AnyCard, others: list[AnyCard]) -> list[AnyCard]:
    suit = ranking.suit_of(card)
    return [each for each in others if ranking.suit_of(each) is suit and ranking.beats(each, card)]


def other_hands(hand: Hand) -> list[AnyCard]:
    return [card for seat in hand.rules.seats if seat != hand.turn for card in hand.held(seat)]


def bidding_habits(hand: Hand, decision: Decision, player: Player) -> Iterator[Habit]:
    """A bid over partner is tested by playing the same deal again with a pass."""
    if hand.high_bid and is_partner(hand, hand.high_bid[0]) and len(hand.moves) > 1:
        yield "Bids over partner", decision.move != PASS
        if decision.move != PASS:
            bid, passed = (margin(hand, move, player) for move in (decision.move, PASS))
            yield "Bids over partner, and scores more than by passing", bid > passed
            yield "Bids over partner, and scores less than by passing", bid < passed


def margin(hand: Hand, move: str, player: Player) -> int:
    """What the side whose turn it is gains on the other, if it makes this move."""
    side, hand = side_of(hand.turn), hand.play(move)
    while hand.turn:
        hand = after(hand, player.choose(hand.view(hand.turn)))
    score = Game(hand.rules).record(hand).score
    return 2 * score[side] - sum(score.values())


def after(hand: Hand, decision: Decision) -> Hand:
    return reduce(Hand.play, (decision.move, *decision.then), hand)


def discarding_habits(hand: Hand, decision: Decision) -> Iterator[Habit]:
    ranking, held, others = hand.trick.ranking, hand.held(hand.turn), other_hands(hand)
    suited = [card for card in held if ranking.suit_of(card)]
    good = {
        card
        for card in suited
        if ranking.suit_of(card) is hand.trump or not better_cards(ranking, card, others)
    }
    six = {parse_card(move.partition(":")[2]) for move in (decision.move, *decision.then)}
    if len(good) <= 12:
        yield "Discards a winner or a trump, with six losers in hand", bool(six & good)


def temptations(hand: Hand) -> Iterator[tuple[str, set[AnyCard]]]:
    """Each rudeness that the position invites, with the cards that would commit it."""
    view, trick, ranking = hand.view(hand.turn), hand.trick, hand.trick.ranking
    legal, led = set(trick.legal_cards(view.hand)), trick.suit_led
    trumps = {card for card in legal if hand.trump and ranking.suit_of(card) is hand.trump}
    opponents = [seat for seat in hand.rules.seats if side_of(seat) != side_of(hand.turn)]
    if trick.best and is_partner(hand, trick.best[0]) and led is not hand.trump:
        is_best = not better_cards(ranking, trick.best[1], [*view.unseen, *view.kitty])
        if len(trick.plays) == 3 or (is_best and led not in view.voids(view.left)):
            yield "Cuts partner's winner", trumps
    if not trick.plays and all(hand.trump in view.voids(seat) for seat in opponents):
        yield "Leads a trump when the opponents have shown out", trumps
    strays = {card for card in legal - trumps if led and ranking.suit_of(card) is not led}
    aces = {card for card in strays if not isinstance(card, Joker) and card[1] == "A"}
    if aces != strays:
        yield "Throws off an ace, with another card to throw", aces


def playing_habits(hand: Hand, decision: Decision) -> Iterator[Habit]:
    for rudeness, cards in temptations(hand):
        if cards and len(cards) < len(hand.moves):
            yield rudeness, decision.move in cards


def meanings(hand: Hand, move: str) -> Iterator[Habit]:
    """Whether a bid or a naming is what a person would take it for."""
    held, choice = hand.held(hand.turn), move.partition(":")[2]
    lengths = {suit: sum(card[0] in (suit, "B", "L") for card in held) for suit in "SHDC"}
    if move.startswith("trump:"):
        yield KEPT + "names a suit of three or more", lengths[choice] >= 3
    elif choice.endswith("town") and hand.stage == "bidding":
        suit = max(lengths, key=lengths.get)
        # A card is worth more the nearer it is to the end, and double in the long suit.
        high, low = (
            sum((end.find(it[1]) + 1) * (1 + (it[0] == suit)) for it in held if it[0] in "SHDC")
            for end in ("JQK", "432")
        )
        is_meant = high >= low if choice.endswith("uptown") else low >= high
        yield KEPT + "bids uptown on high cards, and downtown on low", is_meant


def thrown_off(hand: Hand, seat: str) -> list[tuple[int, AnyCard]]:
    """The side cards that a seat has played to books of another suit, and in which books."""
    suit_of = hand.trick.ranking.suit_of
    plays = ((n, it, dict(it.plays)[seat]) for n, it in enumerate(hand.tricks))
    return [(n, c) for n, it, c in plays if suit_of(c) not in (None, hand.trump, it.suit_led)]


def signals_given(hand: Hand, card: AnyCard) -> Iterator[Habit]:
    ranking, led, view = hand.trick.ranking, hand.trick.suit_led, hand.view(hand.turn)
    suit = ranking.suit_of(card)
    if not led or suit is led or (suit and suit is hand.trump):
        return
    if not hand.trump and any(isinstance(it, Joker) for it in view.hand):
        yield KEPT + "throws a joker first at no trump", suit is None
    elif hand.turn != hand.high_bid[0] and len(view.hand) > 3 and not thrown_off(hand, hand.turn):
        suits = (ranking.best_first(it, view.hand) for it in Suit if it is not hand.trump)
        out = list(view.outstanding)
        shows = {
            cards[-1]
            for cards in filter(None, suits)
            if not better_cards(ranking, cards[0], out) and better_cards(ranking, cards[-1], out)
        }
        if shows:
            yield KEPT + "shows a suit with its first discard", card in shows


def asked_for(hand: Hand) -> tuple[str, Suit] | None:
    """The suit that partner has shown or opened, if it has not come back yet."""
    partner, bidder, suit_of = (
        hand.view(hand.turn).partner,
        hand.high_bid[0],
        hand.trick.ranking.suit_of,
    )
    leads = [(trick.plays[0][0], suit_of(trick.plays[0][1])) for trick in hand.tricks]
    for book, card in thrown_off(hand, partner)[:1] if partner != bidder else ():
        others = {*hand.rules.seats} - {hand.turn, partner, bidder}
        is_theirs = any(
            it.suit is card.suit for seat in others for _, it in thrown_off(hand, seat)[:1]
        )
        if (
            hand.rules.cards_each - book > 3
            and not is_theirs
            and all(it != card.suit for _, it in leads[book:])
        ):
            return "leads the suit of partner's first discard", card.suit
    openers = {suit: seat for seat, suit in reversed(leads) if suit and suit is not hand.trump}
    for _, suit in leads if hand.turn != bidder else ():
        if openers.get(suit) == partner:
            return None if (hand.turn, suit) in leads else ("returns partner's suit", suit)
    return None


def signals_read(hand: Hand, card: AnyCard) -> Iterator[Habit]:
    """Counted where it leads a side card that is no winner, and nobody is known to lack a suit."""
    ranking, view, asked = hand.trick.ranking, hand.view(hand.turn), asked_for(hand)
    if hand.trick.plays or not asked or not ranking.best_first(asked[1], view.hand):
        return
    suit, out = ranking.suit_of(card), list(view.outstanding)
    is_lacked = any(asked[1] in view.voids(seat) for seat in hand.rules.seats)
    is_open = not is_lacked and ranking.best_first(asked[1], view.unseen)
    is_free = suit is not hand.trump and suit not in view.voids(view.partner)
    if is_open and is_free and better_cards(ranking, card, out):
        yield KEPT + asked[0], suit is asked[1]


def the_score(hand: Hand, move: str) -> Iterator[Habit]:
    seat, bid = hand.high_bid or (None, None)
    if hand.standing and seat and not is_partner(hand, seat) and len(hand.moves) > 1:
        goes_out = (
            hand.standing["score"][side_of(seat)] + bid.points(bid.books) >= hand.rules.target
        )
        if goes_out and hand.view(hand.turn).partner in hand.bids:
            yield "Has the last word, and lets a bid stand that would win the game", move == PASS


def is_bare(decision: Decision) -> bool:
    """No tip fits, and nothing is said but what anyone can see and that the book differs."""
    return not decision.tip and all(claim.id in BARE for claim in decision.claims)


def habits_in(hand: Hand, decision: Decision, player: Player) -> Iterator[Habit]:
    if len(hand.moves) > 1 and "no-difference" not in [claim.id for claim in decision.claims]:
        yield "Its reason is bare judgement", is_bare(decision)
    yield from meanings(hand, decision.move)
    match hand.stage:
        case "bidding":
            yield from the_score(hand, decision.move)
            yield from bidding_habits(hand, decision, player)
        case "discarding":
            yield from discarding_habits(hand, decision)
        case "playing":
            yield from playing_habits(hand, decision)
            if len(hand.moves) > 1:
                yield from signals_given(hand, parse_card(decision.move))
                yield from signals_read(hand, parse_card(decision.move))


def results(hand: Hand, line: Line) -> Iterator[Habit]:
    calls = list(hand.bids.values())
    place = list(hand.bids).index(line.bidder)
    is_forced = calls[:3] == [PASS] * 3
    yield "Makes a forced bid" if is_forced else "Makes an unforced bid", line.made
    if place >= 2 and calls[place - 2] != PASS and calls[place - 1] == PASS:
        yield "Makes a bid over partner", line.made
    if line.trump is None:
        yield "Makes a no trump", line.made
    yield "The hand is a Boston", line.boston


def watch(level: str, number: int, rules: Rules = USUAL) -> Iterator[Habit]:
    game = Game(rules)
    score = {side: Random(f"{number}{side}").randint(-3, 5) for side in rules.sides}
    standing = Standing(score=score, hand=2) if number % 2 and not rules.hands else game.standing
    hand, player = Hand.start(rules, game.deal(number), standing=standing), VARIANT.player(level)
    while hand.turn:
        decision = player.choose(hand.view(hand.turn))
        yield from habits_in(hand, decision, player)
        hand = after(hand, decision)
    yield from results(hand, game.record(hand).sheet[0])


def report(level: str, numbers: range, rules: Rules) -> None:
    seen = Counter(habit for number in numbers for habit in watch(level, number, rules))
    print(f"{level}, {len(numbers)} hands")
    for habit in sorted({name for name, _ in seen}):
        did, could = seen[habit, True], seen[habit, True] + seen[habit, False]
        share = did / could
        error = sqrt(share * (1 - share) / could)
        print(f"  {habit}: {did} of {could}, {100 * share:.1f}% ± {100 * error:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("levels", nargs="*", default=LEVELS)
    parser.add_argument("--hands", type=int, default=500)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--rule", action="append")
    options = parser.parse_args()
    rules = USUAL.changed(rules_asked(None, options.rule))
    for level in options.levels:
        report(level, range(options.first, options.first + options.hands), rules)


if __name__ == "__main__":
    main()
