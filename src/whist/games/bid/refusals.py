"""Why a move is refused, in the words of the table."""

from whist.games.bid.bids import BIDS, PASS, Bid
from whist.games.bid.view import View
from whist.games.cards import Joker, card_of
from whist.games.errors import IllegalMove, NotInHand
from whist.games.moves import Move, choice_of, kind_of
from whist.games.seats import seat_label


def refusal(view: View, move: Move) -> IllegalMove | None:
    """For a move that is not legal. None leaves it to the words that every game has."""
    match view.stage:
        case "bidding":
            return IllegalMove(_of_bid(view, move))
        case "naming":
            return IllegalMove(_of_naming(view))
        case "discarding":
            return _of_discard(view, move)
    return _of_card(view, move)


def _of_bid(view: View, move: Move) -> str:
    least = view.rules.least_bid
    if move == PASS:
        return "The other three have passed, so the dealer must bid."
    if kind_of(move) != "bid":
        return "It is time to bid or pass." if PASS in view.moves else "It is time to bid."
    if move not in BIDS or not view.high_bid or BIDS[move].number < least:
        return f"A bid is from {least} to 7 books over six: uptown, downtown or no trump."
    seat, high = view.high_bid
    return f"{seat_label(seat)} has bid {high.label}. {_what_beats(view, high)}"


def _what_beats(view: View, high: Bid) -> str:
    over = [BIDS[move] for move in view.moves if move in BIDS]
    ways = [bid.label for bid in over if bid.number == high.number]
    if over and over[-1].number > high.number:
        ways.append("a higher number")
    return f"To beat it, bid {' or '.join(ways)}." if ways else "Nothing beats it: you must pass."


def _of_naming(view: View) -> str:
    then = "take the kitty" if view.rules.kitty else "lead"
    if view.facts["contract"]["no_trump"]:
        return f"You bid no trump: name uptown or downtown before you {then}."
    return f"Name the trump suit before you {then}."


def _of_discard(view: View, move: Move) -> IllegalMove:
    if kind_of(move) == "discard" and (card := card_of(choice_of(move))):
        if card in view.hand:
            return IllegalMove("At no trump a joker must go at the first chance: discard it.")
        return NotInHand(card)
    left = view.facts["to_discard"]
    cards = "one more card" if left == 1 else f"{left}{' more' * bool(view.discards)} cards"
    return IllegalMove(f"Discard {cards} before you lead: the discards are a book for your side.")


def _of_card(view: View, move: Move) -> IllegalMove | None:
    card, led = card_of(move), view.trick.suit_led
    if card not in view.hand or led is None:
        return None
    if isinstance(card, Joker):
        joker = "A joker is a trump." if view.trump else "At no trump a joker has no suit."
        return IllegalMove(f"You must follow with a {led.singular}. {joker}")
    if not any(isinstance(other, Joker) for other in view.moves):
        return None
    if view.trump:
        return IllegalMove("Trumps were led, and you must follow. A joker is a trump.")
    return IllegalMove("At no trump a joker must go at the first chance: throw it off.")
