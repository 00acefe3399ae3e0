"""From a position to a hand that fits it, or to the reason that none does."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice

from whist.games.cards import AnyCard, card_of, in_order
from whist.games.deal import Deal
from whist.games.engine.replay import ImpossibleTimeline, hand_after
from whist.games.hand import Hand
from whist.games.moves import Move, kind_of
from whist.games.positions.notation import take_move
from whist.games.positions.position import Cards, ImpossiblePosition, Position
from whist.games.registry import played_under
from whist.games.seats import Seat, seat_label
from whist.games.values import made
from whist.rules import IllegalPlay, InvalidDeal
from whist.rules.numbers import shuffled

_UNSEEN_MOVE = "discard"


class CardsWanted(ImpossiblePosition):
    """The known seat has by now seen cards of the kitty or the stock that the position lacks."""

    def __init__(
        self, message: str, places: list[int], made: tuple[Move, ...], to_come: tuple[str, ...]
    ) -> None:
        super().__init__(message, places, made, to_come)
        self.places, self.made, self.to_come = places, made, to_come

    def __str__(self) -> str:
        return str(self.args[0])


def position_of(hand: Hand) -> Position:
    setup, deal = played_under(hand.rules).setup(), hand.deal
    return Position(
        hand.rules,
        deal.dealer,
        dict(zip(hand.rules.seats, deal.hands, strict=True)),
        deal.trump,
        deal.turned,
        deal.rest if setup.rest_name else (),
        hand.history,
        standing=hand.standing,
        terms=setup.terms_of(deal),
    )


def hand_of(position: Position) -> Hand:
    """Where only one seat's cards are known, the rest lie in some way that fits all it has seen.

    The moves may be words as people type them.
    """
    variant, seat = played_under(position.rules), position.only_seat
    try:
        deal = _deal_of(position)
        hand = variant.game_type.hand_type.start(position.rules, deal, (), position.standing)
    except InvalidDeal as error:
        raise ImpossiblePosition(str(error)) from None
    words = deque(it for it in position.moves if not seat or it.lower() != _UNSEEN_MOVE)
    _check_all_is_told(hand, position, ())
    while words:
        to_come = tuple(words)
        hand = _after(hand, words, seat)
        _check_all_is_told(hand, position, to_come)
        while seat and hand.turn not in (None, seat) and kind_of(hand.moves[0]) == _UNSEEN_MOVE:
            hand = hand.play(hand.moves[0])
    if seat is None:
        return hand
    try:
        fitted = hand_after(variant, position.rules, seat, hand.timeline(seat))
    except ImpossibleTimeline as error:
        raise ImpossiblePosition(str(error)) from None
    return replace(fitted, standing=hand.standing)


def moves_open(hand: Hand, knower: Seat | None) -> tuple[Move, ...]:
    """What the seat on turn might do, for all that is known. With no `knower`, all is."""
    if hand.turn is None or knower in (None, hand.turn):
        return hand.moves
    calls = [move for move in hand.moves if not card_of(move)]
    if len(calls) == len(hand.moves):
        return hand.moves
    view = hand.view(knower)
    voids, suit_of = view.voids(hand.turn), view.ranking.suit_of
    return (*(card for card in in_order(view.outstanding) if suit_of(card) not in voids), *calls)


def _deal_of(position: Position) -> Deal:
    """The places that are not known are filled with any of the cards that are left."""
    variant, rules = played_under(position.rules), position.rules
    setup, hands, rest = variant.setup(), dict(position.hands), list(position.rest)
    sizes = setup.sizes(position)
    _check_sizes(hands, sizes)
    undealt = len(rules.pack) - sum(sizes.values())
    if undealt < 0:
        raise ImpossiblePosition("The pack has too few cards for so many each.")
    if position.turned and undealt:
        rest[:1] = [rest[0] if rest and rest[0] else position.turned]
    elif position.turned and position.dealer not in hands:
        hands[position.dealer] = (position.turned,)
    if len(rest) > undealt:
        name = setup.rest_name or "rest of the pack"
        raise ImpossiblePosition(f"The {name} has {undealt} cards, not {len(rest)}.")
    spare = _spare_cards(position, hands, rest)
    filled = [
        (*(held := hands.get(it, ())), *islice(spare, n - len(held))) for it, n in sizes.items()
    ]
    rest = [*(card or next(spare) for card in rest), *spare]
    more = setup.more_of_deal(position)
    return variant.deal_type(
        tuple(filled),
        position.dealer,
        position.trump,
        position.turned,
        tuple(filter(None, rest)),
        **more,
    )


def _check_sizes(hands: Mapping[Seat, Cards], sizes: Mapping[Seat, int]) -> None:
    for seat, cards in hands.items():
        if len(cards) != sizes[seat]:
            count = f"{len(cards)} card{'s' * (len(cards) != 1)}"
            raise ImpossiblePosition(f"{seat_label(seat)} has {count}, not {sizes[seat]}.")


def check_each_card_once(
    position: Position, places: Mapping[str, Sequence[AnyCard | None]]
) -> None:
    """`places` are by what to call them."""
    for card, times in Counter(filter(None, chain(*places.values()))).items():
        if card not in position.rules.pack:
            raise ImpossiblePosition(f"Under these rules there is no {card.label}.")
        if times > 1:
            where = " and ".join(name for name, cards in places.items() if card in cards)
            raise ImpossiblePosition(f"The {card.label} is given more than once, to {where}.")


def _spare_cards(
    position: Position, hands: Mapping[Seat, Cards], rest: Sequence[AnyCard | None]
) -> Iterator[AnyCard]:
    name = played_under(position.rules).setup().rest_name
    places = {seat_label(seat): cards for seat, cards in hands.items()}
    check_each_card_once(position, {**places, f"the {name}" if name else "the turned card": rest})
    placed = {*chain(rest, *hands.values())}
    return iter(shuffled([card for card in position.rules.pack if card not in placed], "position"))


def _after(hand: Hand, words: deque[str], knower: Seat | None) -> Hand:
    """The next move's words are taken away."""
    word = words[0]
    if hand.turn is None:
        raise ImpossiblePosition(f"The hand is over before {word[:20]!r}.")
    kind = next((kind_of(move) for move in hand.moves if ":" in move), "")
    move, mover = take_move(words, kind, "".join(hand.history[-1:])), hand.turn
    card = card_of(move)
    if card and knower not in (None, mover) and not kind:
        _check_may_hold(hand, knower, mover, card)
        # Until the hand is fitted, only the number of a hidden seat's cards matters.
        holdings = {**hand.holdings, mover: (card, *hand.holdings[mover][1:])}
        hand = made(type(hand), {**vars(hand), "holdings": holdings, "moves": (card,)})
    if card and card not in hand.held(mover) and not kind:
        raise _at(hand, f"{seat_label(mover)} is to play, and does not hold the {card.label}.")
    if not card and not kind and move not in hand.moves and word.lower() != "knock":
        raise _at(hand, f"{word[:20]!r} is not a card. Write one like 10H, HT or ♥10.")
    try:
        return hand.play(move)
    except IllegalPlay as error:
        did = f"play the {card.label}" if card else f"say {word[:20]!r}"
        raise _at(hand, f"{seat_label(mover)} cannot {did}. {error}") from None


def _check_may_hold(hand: Hand, knower: Seat | None, mover: Seat, card: AnyCard) -> None:
    view, who = hand.view(knower or mover), seat_label(mover)
    if card in view.played:
        raise _at(hand, f"The {card.label} has been played already.")
    if card in view.hand:
        raise _at(hand, f"{who} is to play, but the {card.label} is {seat_label(view.seat)}'s.")
    if (suit := view.ranking.suit_of(card)) and suit in view.voids(mover):
        raise _at(hand, f"{who} has shown out of {suit.label}, and cannot play the {card.label}.")


def _at(hand: Hand, fault: str) -> ImpossiblePosition:
    is_play = any(map(card_of, hand.moves))
    return ImpossiblePosition(f"Trick {len(hand.tricks) + 1}: {fault}" if is_play else fault)


def _check_all_is_told(hand: Hand, position: Position, to_come: tuple[str, ...]) -> None:
    """`to_come` are the words from those of the last move on."""
    seat = position.only_seat
    if seat is None:
        return
    known = [*position.rest, *[None] * len(hand.deal.rest)]
    shown = {
        card
        for step in hand.timeline(seat)
        if "move" not in step and step["type"] != "won"
        for card in (*step.get("gains", ()), *step.get("cards", ()), step.get("face_up"))
    }
    unknown = enumerate(hand.deal.rest)
    if places := [
        at for at, it in unknown if it in shown and not known[at] and it != position.turned
    ]:
        name = played_under(hand.rules).setup().rest_name
        message = f"By now {seat_label(seat)} has seen more of the {name} than is given."
        raise CardsWanted(message, places, hand.history[:-1], to_come)
