"""Setting up a position of German Whist. An ending is of the tricks that count."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from random import Random
from typing import Any

from whist.games.cards import AnyCard
from whist.games.german.deal import CARDS_EACH, Deal
from whist.games.german.hand import Hand
from whist.games.house_rules import Rules
from whist.games.positions import endings, setup
from whist.games.positions.position import ImpossiblePosition, Position
from whist.games.seats import LEFT_OF, Seat
from whist.games.tricks import Ranking
from whist.rules import IllegalPlay, Suit

_TRIES = 200
_OTHER = LEFT_OF[2]


class Setup(setup.Setup):
    rest_name, longest_ending = "stock", CARDS_EACH

    def cards_each(self, position: Position) -> int:
        return CARDS_EACH

    def rules_for(self, position: Position) -> Rules:
        if position.trump is None:
            raise ImpossiblePosition("German Whist always has a trump.")
        return position.rules

    def more_of_deal(self, position: Position) -> dict[str, Any]:
        if position.turned is None:
            raise ImpossiblePosition("Give the card that was turned up, and not only its suit.")
        return {}

    def lead_up_to(self, ending: Position, leader: Seat, rng: Random) -> Hand:
        """The play for the stock is made up at random, until the rules accept it."""
        ranking = Ranking(ending.trump)
        winners = endings.tricks_taken(ending, CARDS_EACH - len(ending.hands[leader]), leader)
        for _ in range(_TRIES):
            counting, spent = endings.earlier_tricks(ending, leader, ranking, winners, rng)
            first = _for_the_stock(spent, counting[0][0][0] if counting else leader, ranking, rng)
            tricks = [*first, *counting]
            with suppress(IllegalPlay):
                deal = _deal(ending, tricks, ranking)
                hand = Hand.start(ending.rules, deal, endings.cards_of(tricks))
                if hand.trump is ending.trump and hand.turn == leader:
                    return hand
        raise ImpossiblePosition("No play for the stock leads to this ending.")


def _for_the_stock(
    cards: Sequence[AnyCard], last_winner: Seat, ranking: Ranking, rng: Random
) -> list[endings.Played]:
    """Pairs of a suit, after any cards that have no fellow."""
    suits = [[card for card in cards if card[0] == suit] for suit in rng.sample([*Suit], len(Suit))]
    odd = [suit.pop() for suit in suits if len(suit) % 2]
    in_turn, leader = [*odd, *chain(*suits)], rng.choice("12")
    tricks: list[endings.Played] = []
    for led, reply in zip(in_turn[::2], in_turn[1::2], strict=True):
        is_last = len(tricks) == CARDS_EACH - 1
        if is_last and ranking.beats(reply, led) == (leader == last_winner):
            led, reply = reply, led
        tricks.append([(leader, led), (_OTHER[leader], reply)])
        leader = _OTHER[leader] if ranking.beats(reply, led) else leader
    return tricks


def _deal(ending: Position, tricks: Sequence[endings.Played], ranking: Ranking) -> Deal:
    """Each seat gets its cards in the order of need, but none of a suit before it shows out."""
    coming = {}
    for seat, cards in zip("12", endings.as_dealt(ending, tricks), strict=True):
        lacked = [led[0] for (_, led), (by, it) in tricks[:2] if by == seat and it[0] != led[0]]
        early = [card for card in cards if card[0] not in lacked or card in cards[:2]]
        early = early[: CARDS_EACH + 1]
        coming[seat] = [*early, *(card for card in cards if card not in early)]
    winners = [trick[0][0] for trick in tricks[1 : CARDS_EACH + 1]]
    last = tricks[CARDS_EACH - 1]
    winners[CARDS_EACH - 1 :] = [last[ranking.beats(last[1][1], last[0][1])][0]]
    _draw_a_trump_first(coming[winners[0]], ranking)
    stock = [
        coming[seat][CARDS_EACH + trick]
        for trick, winner in enumerate(winners)
        for seat in (winner, _OTHER[winner])
    ]
    hands = tuple(tuple(cards[:CARDS_EACH]) for cards in coming.values())
    return Deal(hands, dealer=tricks[0][1][0], rest=tuple(stock))


def _draw_a_trump_first(coming: list[AnyCard], ranking: Ranking) -> None:
    """The first card of the stock sets the trump."""
    trumps = [card for card in coming[1:] if ranking.suit_of(card) is ranking.trump]
    if trumps:
        coming.remove(trumps[0])
        coming.insert(CARDS_EACH, trumps[0])
