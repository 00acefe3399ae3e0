"""Easy: a beginner, who looks only at the trick on the table and remembers nothing."""

from whist.games.classic.players.decision import Decision
from whist.games.classic.players.explaining import faulted, no_choice, plain, read, told
from whist.games.classic.players.reading import ClassicReading, claim
from whist.games.classic.players.tips import fits
from whist.games.reasons.claims import Claim
from whist.games.reasons.tips import Reason
from whist.rules import Card, Rank, SeatView

_TIPS_KNOWN = (
    "leave-partners-winner",
    "follow-suit",
    "win-cheaply",
    "ruff-low",
    "over-ruff",
    "waste-no-trump",
)
"""Where its card fits any other tip, that is luck and not its reason."""


class Easy:
    """Grabs every trick that it can, as soon as it can, and has no plan for the rest."""

    def choose(self, view: SeatView) -> Decision:
        table = read(view)
        cards = sorted(view.legal_cards, key=lambda card: (card.suit is view.trump, card.rank))
        card = _follow(view, cards) if view.trick.cards else _lead(view, cards)
        return told(table, no_choice(table) or _reason(table, card))


def _lead(view: SeatView, cards: list[Card]) -> Card:
    side = [card for card in cards if card.suit is not view.trump] or cards
    return side[-1] if side[-1].rank >= Rank.QUEEN else side[0]


def _follow(view: SeatView, cards: list[Card]) -> Card:
    trick = view.trick
    winners = [card for card in cards if trick.would_win(card)]
    if not winners or (trick.winner is view.seat.partner and _looks_safe(view)):
        return cards[0]
    is_second = len(trick.cards) == 1 and winners[0].suit is trick.suit_led
    return winners[-1] if is_second else winners[0]


def _looks_safe(view: SeatView) -> bool:
    best = view.trick.winning_card
    return len(view.trick.cards) == 3 or (best is not None and best.rank >= Rank.QUEEN)


def _reason(table: ClassicReading, card: Card) -> Reason[Card]:
    if not table.place:
        return Reason(card, None, _why_lead(table, card))
    if card.suit not in (table.trump, table.trick.suit_led):
        return Reason(card, None, _why_discard(table))
    for reason in fits(table, card):
        if reason.tip in _TIPS_KNOWN:
            return reason
    if error := faulted(table, card):
        return Reason(card, None, [*error.claims, claim("beginners-mistake")])
    if card in table.winners and card.suit is table.trick.suit_led:
        return Reason(card, None, _why_beat(table, card))
    return plain(table, card)


def _why_lead(table: ClassicReading, card: Card) -> list[Claim]:
    suit = card.suit
    if card.rank < Rank.QUEEN:
        habit = claim("small-lead", suit=suit)
    else:
        habit = claim("big-lead" if table.trumps and suit is not table.trump else "big-lead-of-all")
    for seat in table.opponents:
        if suit in table.view.voids(seat) and table.can_ruff(seat, suit):
            has_another = any(not table.opponents_can_ruff(each) for each in table.side_suits)
            return [habit, claim("into-a-ruff", seat=seat, suit=suit)] if has_another else [habit]
    is_alone = len(table.equals(card)) == 1 and len(table.mine[suit]) > 2
    is_exposed = card.rank >= Rank.QUEEN and table.may_lose(card)
    return [habit, claim("unsupported", suit=suit)] if is_alone and is_exposed else [habit]


def _why_discard(table: ClassicReading) -> list[Claim]:
    how = "smallest-discard" if table.trumps else "smallest-discard-of-all"
    discard = claim(how, suit=table.trick.suit_led)
    if not table.winners:
        return [discard]
    return [
        claim("no-need-to-ruff" if table.place == 3 else "trust-partner", best=table.best),
        discard,
    ]


def _why_beat(table: ClassicReading, card: Card) -> list[Claim]:
    if table.place == 1:
        return [claim("grab", suit=card.suit)]
    enough = claim("just-enough", best=table.best)
    fits_a_tip = any(fits(table, card))
    lets_in = len(table.threats(table.left, card)) > len(
        table.threats(table.left, table.winners[0])
    )
    if table.place == 2 and lets_in and not fits_a_tip:
        return [enough, claim("should-play-high", seat=table.left)]
    return [enough]
