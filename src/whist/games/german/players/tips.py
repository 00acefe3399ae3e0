"""German Whist's tips, and the order in which Normal tries them."""

from whist.games.german.players import end_tips as end
from whist.games.german.players import stock_tips as stock
from whist.games.german.players.reading import GermanReading
from whist.games.reasons.tips import Tip, by_id

_FOR_CARDS = (stock.win_good_cards, stock.lose_small_cards, stock.pay_no_more)
_LEADING = (
    end.take_winners.when(end.is_solid),
    end.force.when(lambda table, _: len(table.trumps) <= len(table.theirs(table.view.trump))),
    end.long_suit,
    end.drive_out,
    end.draw_trumps,
    end.force,
    end.take_winners,
)
TIPS = by_id(*_FOR_CARDS, stock.spend_least, *_LEADING, end.win_cheaply, end.throw_in)


def tips_at(table: GermanReading) -> tuple[Tip[GermanReading], ...]:
    if table.view.counting:
        return (end.win_cheaply, stock.spend_least) if table.best else _LEADING
    return (*_FOR_CARDS, stock.spend_least) if table.best else _FOR_CARDS
