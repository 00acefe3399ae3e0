"""Two-handed endings, by the rules alone."""

from functools import cache


@cache
def by_brute_force(leader, follower, trump):
    """The leader's tricks, from every card against every reply."""

    def after(led, reply):
        mine, theirs = leader - {led}, follower - {reply}
        beaten = reply.rank > led.rank if reply.suit is led.suit else reply.suit is trump
        if beaten:
            return len(mine) - by_brute_force(theirs, mine, trump)
        return 1 + by_brute_force(mine, theirs, trump)

    def replies(led):
        return [card for card in follower if card.suit is led.suit] or follower

    return max((min(after(led, reply) for reply in replies(led)) for led in leader), default=0)
