"""Following suit."""

from collections.abc import Iterator

from whist.bots.classic.peter import call_for_trumps
from whist.bots.classic.reading import Reading
from whist.bots.classic.suggestion import Suggestion
from whist.rules import Card, Rank


def following(table: Reading) -> Iterator[Suggestion]:
    cards, trick = table.view.legal_cards, table.trick
    winners = [card for card in cards if trick.would_win(card)]
    if len(cards) == 1:
        yield Suggestion(cards[0], "follow-suit", "Following suit.", "No other card is allowed.")
    elif trick.winner is table.partner and (len(trick.cards) == 3 or not winners):
        yield from _leave_it_to_partner(table)
    elif not winners:
        secret = "Nothing in the suit can win this trick."
        yield from _low(table, "follow-suit", "Following suit.", secret)
    elif len(trick.cards) == 1:
        yield from _second_hand(table, winners)
    elif len(trick.cards) == 2:
        yield from _third_hand(table, winners)
    else:
        yield Suggestion(winners[-1], "win-cheaply", "Last to play, so just enough to win.")


def _low(table: Reading, tip: str, reason: str, secret: str = "") -> Iterator[Suggestion]:
    yield from call_for_trumps(table)
    yield Suggestion(table.view.legal_cards[-1], tip, reason, secret)


def _leave_it_to_partner(table: Reading) -> Iterator[Suggestion]:
    if table.trick.would_win(table.view.legal_cards[-1]):
        return _low(table, "follow-suit", "Following suit.", "Even the lowest overtakes partner.")
    return _low(table, "leave-partners-winner", "Partner's card is winning, so a low one will do.")


def _second_hand(table: Reading, winners: list[Card]) -> Iterator[Suggestion]:
    led, best = table.trick.cards[0], table.equals(winners[0])[-1]
    yield from _sure_of_next_player(table, winners)
    if (
        table.is_master(best)
        and table.may_be_ruffed(led.suit)
        and not table.can_ruff(table.left, led.suit)
    ):
        yield _take_with_master(best)
    if led.rank >= Rank.JACK and not table.can_ruff(table.left, led.suit):
        cover = best if table.is_master(best) else winners[-1]
        reason = f"Covering the {led.rank.label}, so that it cannot win cheaply."
        yield Suggestion(cover, "cover-an-honour", reason)
    strong_pair = best is not winners[0] and best is not table.view.legal_cards[-1]
    if strong_pair and table.higher_out(best) <= 1:
        yield _lowest_of_equals(best)
    yield from _low(table, "second-hand-low", "Second hand plays low: partner is still to come.")
    if table.is_master(best):
        yield _take_with_master(best)


def _third_hand(table: Reading, winners: list[Card]) -> Iterator[Suggestion]:
    led, best = table.trick.cards[0], table.equals(winners[0])[-1]
    if table.trick.winner is table.partner:
        shut_out = len(table.threats(table.left, led)) - len(table.threats(table.left, best))
        if shut_out == 0 or (led.rank >= Rank.QUEEN and shut_out == 1):
            yield from _leave_it_to_partner(table)
            if shut_out == 0:
                return
    yield from _sure_of_next_player(table, winners)
    if table.can_ruff(table.left, led.suit):
        reason = f"{table.left.label} may ruff, so no high card is risked."
        yield Suggestion(winners[-1], "who-has-shown-out", reason)
    if not table.rounds(led.suit) or not table.may_be_ruffed(led.suit):
        yield from _finesse(table, winners)
    reason = "Third hand plays high, to win the trick or force out a high card."
    secret = "" if best is winners[0] else "Of equal cards, the lowest goes first."
    yield Suggestion(best, "third-hand-high", reason, secret)
    if best is not winners[0]:
        yield _lowest_of_equals(best)
    yield from _finesse(table, winners)


def _finesse(table: Reading, winners: list[Card]) -> Iterator[Suggestion]:
    if len(winners) < 2 or not table.is_master(winners[0]) or table.higher_out(winners[1]) != 1:
        return
    missing = table.unseen[winners[0].suit][0]
    if missing in table.may_hold(table.right, missing.suit):
        reason = f"A finesse, in the hope that {table.left.label} cannot beat it."
        secret = f"It wins unless {table.left.label} has the {missing.rank.label} or ruffs."
        yield Suggestion(table.equals(winners[1])[-1], "finesse", reason, secret)


def _sure_of_next_player(table: Reading, winners: list[Card]) -> Iterator[Suggestion]:
    """Win with less than a master, when the last opponent is known to have nothing better."""
    suit, left, turned = winners[0].suit, table.left, table.view.turned
    enough = [card for card in winners if not table.threats(left, card)]
    if not enough or table.can_ruff(left, suit) or table.is_master(enough[-1]):
        return
    if suit in table.view.voids(left):
        reason = f"{left.label} has shown out of {suit.label}, so this is high enough."
        yield Suggestion(enough[-1], "who-has-shown-out", reason)
    elif turned:
        reason = f"High enough, since the turned card is with {table.view.dealer.label}."
        secret = f"That is the {turned.rank.label}, the only higher trump still out."
        yield Suggestion(enough[-1], "turned-card", reason, secret)


def _take_with_master(card: Card) -> Suggestion:
    reason = "Going up at once, while the trick is there to be taken."
    return Suggestion(card, "know-the-masters", reason, f"No higher {card.suit.singular} is out.")


def _lowest_of_equals(card: Card) -> Suggestion:
    reason = "High enough to win the trick or force out a high card."
    return Suggestion(card, "lowest-of-equals", reason, "Of equal cards, the lowest goes first.")
