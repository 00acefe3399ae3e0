"""The limits on callers. They lie above what a household, or a hall, behind one address does."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv6Address, IPv6Network

from whist.service.processes.shares import Busy, Share, Shares
from whist.tables.refusal import TooMany

MAX_BODY_BYTES = 16 * 1024
MAX_DRIVE_BODY_BYTES = 64 * 1024
"""It may be a list of two hundred names, in any script."""
MAX_BACKUP_BYTES = 1_000_000_000
MAX_SOCKET_MESSAGE_BYTES = 1024
MAX_DRIVE_NAME = 60
MAX_CHAT = 300
MAX_ACTION_ID = 128
MAX_SPECTATORS = 50
MAX_HANDS_EXPORTED = 100
MAX_CHALLENGE_HANDS = 30
MAX_SOCKETS_PER_ADDRESS = 1000
"""Each of a drive's two hundred has one for the drive, and one for a table."""
WRONG_TRIES_IN_A_HALL = 300
"""Two hundred people share one address, and mistype. Guessing takes millions of tries, so what
stops it is how slowly an allowance refills, and not how large it is."""

_CALLERS_TRACKED = 50_000


class SlowDown(Busy):
    def __init__(self, what: str, seconds: int) -> None:
        super().__init__("rate_limited", f"Too many {what}. Try again in {seconds} s.", seconds)


class Allowance:
    """A token bucket for each caller: `burst` at once, refilled at `per_minute`."""

    def __init__(self, what: str, burst: int, per_minute: int, enforced: bool) -> None:
        self._what = what
        self._interval = 60 / per_minute
        self._credit = (burst - 1) * self._interval
        self._enforced = enforced
        self._paid_until: dict[str, float] = {}

    def spend(self, caller: str) -> None:
        if not self._enforced:
            return
        now = time.monotonic()
        paid_until = max(now, self._paid_until.pop(caller, now))
        wait = paid_until - self._credit - now
        self._paid_until[caller] = paid_until + (0 if wait > 0 else self._interval)
        if len(self._paid_until) > _CALLERS_TRACKED:
            del self._paid_until[next(iter(self._paid_until))]
        if wait > 0:
            raise SlowDown(self._what, math.ceil(wait))

    def refund(self, caller: str) -> None:
        if caller in self._paid_until:
            self._paid_until[caller] -= self._interval


class Limits:
    def __init__(self, enforced: bool) -> None:
        self._enforced = enforced
        self._sockets: Counter[str] = Counter()
        self.requests = Allowance("requests", 2000, 12_000, enforced)
        self.own_requests = Allowance("requests", 200, 600, enforced)
        self.requests_in_reserve = Allowance("requests", 2000, 12_000, enforced)
        # By the processor's clock, so that waiting for a slow disk is held against nobody.
        self.turns = Shares(
            places=8,
            each=Share(places=1, part=1 / 5, burst=0.25 if enforced else None),
            household=Share(places=3, part=1 / 3, burst=1.0 if enforced else None),
            most_each=1000,
            meter=time.process_time,
        )
        self.new_players = Allowance("new players", 500, 60, enforced)
        self.new_tables = Allowance("new tables", 200, 60, enforced)
        self._codes = Allowance("wrong codes", WRONG_TRIES_IN_A_HALL, 6, enforced)
        self.files = Allowance("files", 30, 20, enforced)
        self.tries = Allowance("tries at puzzles", 120, 60, enforced)
        self.chat = Allowance("messages", 20, 60, enforced)
        # One address cannot use up everyone's.
        self._door = Allowance("wrong tries", WRONG_TRIES_IN_A_HALL, 1, enforced)
        self._door_overall = Allowance("wrong tries at this server", 1000, 6, enforced=True)

    @contextmanager
    def guess_at_a_code(self, address: str) -> Iterator[None]:
        """The guess is wrong if the block raises.

        A right one is paid for and refunded, so that it too is refused once guesses have run out.
        """
        household = household_of(address)
        self._codes.spend(household)
        yield
        self._codes.refund(household)

    @contextmanager
    def guess_at_the_door(self, address: str) -> Iterator[None]:
        """The same, for the passphrase, and for a code from someone who has not given it."""
        household = household_of(address)
        self._door.spend(household)
        try:
            self._door_overall.spend("")
        except SlowDown:
            self._door.refund(household)
            raise
        yield
        self._door.refund(household)
        self._door_overall.refund("")

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._enforced and self._sockets[address] >= MAX_SOCKETS_PER_ADDRESS:
            raise TooMany("too_many_sockets", "Too many tables are open from this address.")
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def household_of(address: str) -> str:
    """Under IPv6, one line has a whole network of addresses."""
    with suppress(ValueError):
        parsed = IPv6Address(address)
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address
