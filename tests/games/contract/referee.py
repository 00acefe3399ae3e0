"""Contract Whist from its written rules, on plain strings. It imports nothing of the game's.

`rules` is a dict of every rule. Seats are numbered from 0.
"""

RANKS = "23456789TJQKA"
LOWEST_IN_A_SHORT_PACK = {3: "9", 4: "7", 5: "5", 6: "3"}


def pack(rules):
    lowest = LOWEST_IN_A_SHORT_PACK[rules["players"]] if rules["short_pack"] else "2"
    return {suit + rank for suit in "SHDC" for rank in RANKS[RANKS.index(lowest) :]}


def can_be_played(rules):
    if rules["short_pack"] and rules["players"] not in LOWEST_IN_A_SHORT_PACK:
        return False
    return rules["cards"] * rules["players"] <= len(pack(rules))


def hand_sizes(rules):
    most = rules["cards"]
    size, step = (most, -1) if rules["start"] == "high" else (1, 1)
    sizes, turns = [], rules["up_again"]
    while 1 <= size <= most:
        sizes += [size] * (rules["players"] if rules["repeat_ends"] and size in (1, most) else 1)
        if turns and not 1 <= size + step <= most:
            step, turns = -step, False
        size += step
    return sizes


def trump_and_turned(rules, hands_played, undealt):
    if rules["trump"] == "turned":
        return (undealt[0][0], undealt[0]) if undealt else (None, None)
    order = ["H", "D", "C", "S", None] if rules["trump"] == "rotation" else ["H", "D", "C", "S"]
    return order[hands_played % len(order)], None


def points(rules, bid, tricks):
    if bid == tricks == 0 and rules["zero_bonus"] is not None:
        return rules["zero_bonus"]
    if bid == tricks:
        return tricks + rules["bonus"]
    if rules["scoring"] == "difference":
        return min(bid, tricks) - max(bid, tricks)
    return tricks if rules["scoring"] == "tricks" else 0


def play_hand(rules, hands, dealer, trump, choose):
    """`choose(seat, legal_moves)` gives each move. The result is the bids and tricks, by seat."""
    players, size = len(hands), len(hands[0])
    hands, bids, tricks = [set(it) for it in hands], [0] * players, [0] * players

    def round_from(first):
        return [(first + place) % players for place in range(players)]

    for seat in round_from(dealer + 1):
        allowed = range(size + 1)
        if seat == dealer and rules["hook"]:
            allowed = [bid for bid in allowed if bid + sum(bids) != size]
        bids[seat] = int(choose(seat, {f"bid:{bid}" for bid in allowed})[4:])

    leader = dealer + 1
    for _ in range(size):
        played, led = {}, None
        for seat in round_from(leader):
            follows = {card for card in hands[seat] if card[0] == led}
            trumps = {card for card in hands[seat] if card[0] == trump}
            forced = trumps if led and rules["must_trump"] else None
            card = played[seat] = choose(seat, follows or forced or set(hands[seat]))
            hands[seat].remove(card)
            led = led or card[0]
        strengths = [
            (card[0] == trump, card[0] == led, RANKS.index(card[1]), seat)
            for seat, card in played.items()
        ]
        leader = max(strengths)[-1]
        tricks[leader] += 1
    return bids, tricks
