"""What to play to a book that someone else has led."""

from collections.abc import Iterator

from whist.games.bid.players.reading import Advice, Reading
from whist.games.cards import AnyCard, Joker
from whist.games.reasons.claims import Claim
from whist.rules import Rank


def follows(table: Reading) -> Iterator[Advice]:
    if table.ahead == table.partner:
        return _with_partner_ahead(table)
    if not table.winners:
        return _beaten(table)
    return _cut(table) if table.is_ruff(table.winners[0]) else _try_for_it(table)


def _with_partner_ahead(table: Reading) -> Iterator[Advice]:
    assert table.best
    if table.is_partners_book:
        may_be_cut = _over_cuts(table, table.best)
        yield from _leave_it(table, "partner-is-best" if may_be_cut else "partner-has-won")
    elif not table.winners or not _is_safer(table, _safest(table)):
        yield from _leave_it(table, "cannot-help")
    elif not table.is_ruff(table.winners[0]):
        yield from _try_for_it(table, table.claim("partner-in-danger", table.best))
    elif table.dangers(_safest(table)):
        yield from _leave_it(table, "cannot-make-sure")
    else:
        yield from _cut(table, table.claim("partner-in-danger", table.best))


def _over_cuts(table: Reading, card: AnyCard) -> list[AnyCard]:
    """The trumps that the next opponent may hold, and that would beat a card."""
    trumps = table.may_hold(table.left, table.view.trump) if table.to_come else []
    return [trump for trump in trumps if table.view.ranking.beats(trump, card)]


def _safest(table: Reading) -> AnyCard:
    """The cheapest of the winners that the next opponent is least likely to beat."""
    return min(table.winners, key=lambda card: len(table.dangers(card)))


def _is_safer(table: Reading, card: AnyCard) -> bool:
    assert table.best
    return len(table.dangers(card)) < len(table.dangers(table.best))


def _leave_it(table: Reading, why: str) -> Iterator[Advice]:
    if not table.losers:
        yield must_overtake(table)
        return
    for card, what in _spare_cards(table):
        yield table.advise(card, "leave-partners-book", why, *what)


def must_overtake(table: Reading) -> Advice:
    """Every legal card beats partner's."""
    weakest = table.cards[0]
    if table.follows(weakest):
        return table.advise(weakest, None, "weakest-overtakes")
    return table.advise(weakest, None, "only-trumps", table.claim("gives-weakest", weakest))


def must_under_cut(table: Reading) -> Advice:
    """Every card is a trump, and none beats the cut."""
    weakest = table.cards[0]
    claims = [table.claim(id, weakest) for id in ("only-trumps", "cannot-beat", "gives-weakest")]
    return Advice(weakest, "give-up-weakest", claims)


def _beaten(table: Reading) -> Iterator[Advice]:
    for card, what in _spare_cards(table):
        if table.follows(card):
            yield table.advise(card, "give-up-weakest", "cannot-win")
        elif table.is_trump(card):
            yield must_under_cut(table)
        else:
            why = table.first_true(card, "cannot-ruff", "cannot-over-ruff")
            tip = None if table.is_master(card) else "keep-winners"
            yield Advice(card, tip, [*(why or [table.claim("cannot-follow", card)]), *what])


def _try_for_it(table: Reading, *why: Claim) -> Iterator[Advice]:
    assert table.best
    cheapest, safest, is_second = table.winners[0], _safest(table), len(table.to_come) == 2
    if not table.to_come:
        yield table.advise(
            cheapest,
            tip_for_winning(table, cheapest),
            "wins-cheaply" if table.winners[1:] else "wins-last",
        )
    elif not table.dangers(safest):
        holds = table.first_true(safest, "sure-win", "master") or [table.claim("enough", safest)]
        yield Advice(safest, tip_for_winning(table, safest), [*why, *holds])
    if is_second and table.cards[0] is not safest and table.beaters(table.partner, table.best):
        yield table.advise(table.cards[0], "second-seat", "second-seat")
    if not table.dangers(safest):
        return
    if table.is_side_led and table.may_cut(table.left, table.led):
        yield table.advise(cheapest, tip_for_winning(table, cheapest), "left-may-cut")
    elif not is_second:
        yield Advice(safest, "third-seat", [*why, table.claim("make-pay", safest)])
    else:
        yield table.advise(cheapest, None, "cheapest-winner")


def tip_for_winning(table: Reading, card: AnyCard) -> str:
    """Nothing is saved by a card that is as good as any held."""
    if not table.is_equal(card, table.winners[-1]):
        return "win-cheaply"
    return "third-seat" if len(table.to_come) == 1 else "take-the-book"


def _cut(table: Reading, *why: Claim) -> Iterator[Advice]:
    cheapest, safest = table.winners[0], _safest(table)
    if safest is not cheapest and not table.dangers(safest):
        yield Advice(safest, "cut", [*why, table.claim("cut-safely", safest)])
    cuts = table.first_true(cheapest, "over-ruff", "ruff-only", "ruff-lowest")
    yield Advice(cheapest, "cut", [*why, *cuts])
    for card in table.winners[1:] if table.may_be_out(table.left, table.led) else ():
        if len(_over_cuts(table, card)) < len(_over_cuts(table, cheapest)):
            yield table.advise(card, "cut", "cut-well")


def _spare_cards(table: Reading) -> Iterator[tuple[AnyCard, list[Claim]]]:
    """The cards that give up least, the least first, each with what it does."""
    weakest = table.cards[0]
    if not table.is_discard(weakest):
        yield weakest, [table.claim("gives-weakest", weakest)]
    elif isinstance(weakest, Joker):
        yield weakest, [table.claim("throws-joker", weakest)]
    else:
        for card, *_ in sorted(table.side_suits, key=lambda cards: _loss(table, cards)):
            yield card, list(_thrown_off(table, card))


def _thrown_off(table: Reading, card: AnyCard) -> Iterator[Claim]:
    is_loser = not table.is_master(card)
    has_winners = any(table.is_master(cards[-1]) for cards in table.side_suits)
    yield table.claim("throws-loser" if is_loser and has_winners else "throws-weakest", card)
    if is_loser and len(table.hand) > 3:
        yield from table.first_true(card, "makes-void")
    guarded = [
        cards[-1]
        for cards in table.side_suits
        if card not in cards and _are_all_needed(table, cards)
    ]
    if guarded and not _are_all_needed(table, table.fellows(card)):
        yield table.claim("guards", card, other=table.suit_of(guarded[0]), guarded=guarded[0])


def _are_all_needed(table: Reading, cards: list[AnyCard]) -> bool:
    """Whether a suit is just long enough for its best card to outlast the one or two above it."""
    better = len(table.better_out(cards[-1]))
    return 0 < better <= 2 and len(cards) == better + 1


def _loss(table: Reading, cards: list[AnyCard]) -> tuple[int, ...]:
    """What it costs to throw off the weakest of a suit."""
    weakest, power = cards[0], table.view.ranking.power(cards[0])
    shortens_good_suit = table.is_master(cards[-1]) and len(cards) > 2
    length = len(cards) if table.trumps else 0
    dear = power == Rank.ACE, table.is_master(weakest), _are_all_needed(table, cards)
    return *dear, shortens_good_suit, length, power
