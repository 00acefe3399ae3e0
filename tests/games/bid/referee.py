"""Bid Whist as the manual tells it, in plain strings. It imports nothing of the game."""

SEATS = "NESW"
JOKERS = ["BJ", "LJ"]
USUAL = {
    "least_bid": 3,
    "downtown_beats_uptown": False,
    "sport_kitty": True,
    "jokers": 2,
    "kitty": True,
    "target": 7,
    "hands": None,
    "double_no_trump": True,
    "double_boston": False,
    "defenders_score": False,
    "throw_jokers": False,
}
BEST_FIRST = {"uptown": "AKQJT98765432", "downtown": "A23456789TJQK"}


def side(seat):
    return "NS" if seat in "NS" else "EW"


def round_from(seat):
    return (SEATS * 2)[SEATS.index(seat) :][:4]


class Referee:
    """`hand` yields each turn as the seat and its legal moves, and is sent the move made."""

    def __init__(self, **rules):
        self.rules = USUAL | rules
        self.score, self.dealers = {"NS": 0, "EW": 0}, []

    def winners(self):
        best, worst = max(self.score.values()), min(self.score.values())
        if self.rules["hands"]:
            over = len(self.dealers) == self.rules["hands"]
        else:
            over = best >= self.rules["target"] or worst <= -self.rules["target"]
        return {name for name in self.score if over and self.score[name] == best}

    def hand(self, dealer, hands, kitty):
        self.check_deal(dealer, hands, kitty)
        self.held = {seat: set(cards) for seat, cards in zip(SEATS, hands, strict=True)}
        self.books, self.shown = {"NS": 0, "EW": 0}, set()
        bidder, number, kind = yield from self.auction(dealer)
        if kind == "notrump":
            named = yield bidder, {"direction:uptown", "direction:downtown"}
            self.trump, self.way = None, named.split(":")[1]
        else:
            named = yield bidder, {f"trump:{suit}" for suit in "SHDC"}
            self.trump, self.way = named[-1], kind
        if kitty:
            yield from self.exchange(bidder, kitty)
        leader = bidder
        while self.held[leader]:
            leader = yield from self.book(leader)
        self.settle(bidder, number)

    def check_deal(self, dealer, hands, kitty):
        jokers = JOKERS[: self.rules["jokers"]] if self.rules["kitty"] else []
        pack = [suit + rank for suit in "SHDC" for rank in BEST_FIRST["uptown"]] + jokers
        assert sorted(str(card) for cards in (*hands, kitty) for card in cards) == sorted(pack)
        assert {len(cards) for cards in hands} == {12 if self.rules["kitty"] else 13}
        assert not self.dealers or dealer == round_from(self.dealers[-1])[1]
        self.dealers.append(dealer)

    def auction(self, dealer):
        steps = {"uptown": 0, "downtown": int(self.rules["downtown_beats_uptown"]), "notrump": 2}
        numbers = range(self.rules["least_bid"], 8)
        worth = {f"bid:{n}-{kind}": 10 * n + step for n in numbers for kind, step in steps.items()}
        bidder, to_beat = None, 0
        for seat in round_from(dealer)[1:] + dealer:
            bids = {bid for bid in worth if worth[bid] > to_beat}
            said = yield seat, bids if seat == dealer and not bidder else bids | {"pass"}
            if said != "pass":
                bidder, to_beat, bid = seat, worth[said], said
        return bidder, int(bid[4]), bid[6:]

    def must_go(self, seat):
        is_due = self.rules["throw_jokers"] and not self.trump
        return self.held[seat] & set(JOKERS) if is_due else set()

    def exchange(self, bidder, kitty):
        self.held[bidder] |= set(kitty)
        if self.trump and self.rules["sport_kitty"]:
            self.shown = set(kitty)
        for left_after in reversed(range(len(kitty))):
            jokers = self.must_go(bidder)
            free = [card for card in self.held[bidder] if len(jokers - {card}) <= left_after]
            move = yield bidder, {f"discard:{card}" for card in free}
            self.held[bidder].remove(move[-2:])
        self.books[side(bidder)] += 1

    def suit(self, card):
        return self.trump if card in JOKERS else card[0]

    def book(self, leader):
        played, led = {}, None
        for seat in round_from(leader):
            cards = self.held[seat]
            if led:
                cards = {it for it in cards if self.suit(it) == led} or self.must_go(seat) or cards
            card = yield seat, set(cards)
            self.held[seat].remove(card)
            played[card], led = seat, led or self.suit(card)
        trumps = JOKERS + [self.trump + it for it in BEST_FIRST[self.way]] if self.trump else []
        order = trumps + [led + rank for rank in BEST_FIRST[self.way]]
        winner = next(played[card] for card in order if card in played)
        self.books[side(winner)] += 1
        return winner

    def settle(self, bidder, number):
        bidders, defenders = side(bidder), side(round_from(bidder)[1])
        over_six = self.books[bidders] - 6
        times = 2 if not self.trump and self.rules["double_no_trump"] else 1
        if over_six == 7 and self.rules["double_boston"]:
            times *= 2
        if over_six >= number:
            self.score[bidders] += times * over_six
        elif self.rules["defenders_score"]:
            self.score[defenders] += times * number
        else:
            self.score[bidders] -= times * number
