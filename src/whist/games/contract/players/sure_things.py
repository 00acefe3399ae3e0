"""What Normal, Hard and Hint never miss in Contract Whist."""

from collections.abc import Iterable

from whist.games.cards import AnyCard
from whist.games.contract.hand import bid_of
from whist.games.contract.players.reading import ContractReading
from whist.games.moves import Move
from whist.games.sure_things import certain_tricks, certain_trumps, keeping, lose_low


def sure_moves(table: ContractReading) -> list[Move]:
    if table.view.is_bidding:
        return keeping([_bid_what_can_be_made], table, table.view.moves)
    return [*sure_cards(table)]


def sure_cards(table: ContractReading) -> list[AnyCard]:
    """The cheapest first."""
    return keeping((make_sure, _keep_the_bid_alive, _duck_high, _lose_low), table, table.cards)


def certain_at_the_bid(table: ContractReading) -> int:
    """The tricks that the hand cannot help taking."""
    return certain_trumps(table.view.ranking, table.hand, table.out)


def _bid_what_can_be_made(table: ContractReading) -> list[Move]:
    leads = not table.view.bids
    most = len(table.hand) if leads or _may_win(table, table.hand) else 0
    return [bid_of(tricks) for tricks in range(certain_at_the_bid(table), most + 1)]


def make_sure(table: ContractReading) -> list[AnyCard]:
    """The cards after which the bid cannot fail."""
    return [card for card in table.cards if [*tricks_after(table, card)] == [table.need]]


def _keep_the_bid_alive(table: ContractReading) -> list[AnyCard]:
    """No card that is certain to bring too many tricks, or too few."""
    return [card for card in table.cards if table.need in tricks_after(table, card)]


def _duck_high(table: ContractReading) -> list[AnyCard]:
    """With no more wanted, a card that cannot win is the highest of its suit that cannot."""
    if table.wanted or any(tricks_after(table, card).start for card in table.losers):
        return []
    highest = {table.suit_of(card): card for card in table.losers}
    ducks = [card for card in table.losers if table.is_equal(card, highest[table.suit_of(card)])]
    return [*table.winners, *ducks]


def _lose_low(table: ContractReading) -> list[AnyCard]:
    """Where every trick is a gain, no card is a burden."""
    return lose_low(table) if table.takes_what_it_can else []


def tricks_after(table: ContractReading, card: AnyCard) -> range:
    """From the fewest to the most that can still come, this trick included."""
    fewest = certain_tricks(table, card, table.out, table.is_sure(card))
    if card in table.winners:
        return range(fewest, len(table.hand) + 1)
    kept = table.without(card)
    return range(fewest, len(kept) + 1 if _may_win(table, kept) else 1)


def _may_win(table: ContractReading, cards: Iterable[AnyCard]) -> bool:
    """Whether any of these could take a trick that somebody else leads."""
    beats = table.view.ranking.beats
    return any(beats(card, led) for card in cards for led in table.out)
