"""Deal numbers. What a number deals is fixed for good: see docs/programmers/deals.md."""

import hashlib
import re
from collections.abc import Iterable
from typing import TypeVar

from whist.rules.errors import InvalidDealNumber

MAX_DIGITS = 40

T = TypeVar("T")


def parse_deal_number(number: int | str) -> int:
    """Check a deal number. People group digits when they copy one, so spaces are ignored."""
    if isinstance(number, str):
        digits = "".join(number.split())
        if re.fullmatch(f"[0-9]{{1,{MAX_DIGITS}}}", digits):
            return int(digits)
    elif type(number) is int and 0 <= number < 10**MAX_DIGITS:
        return number
    shown = f"{number!r:.50}" if isinstance(number, str) else "That"
    raise InvalidDealNumber(
        f"{shown} is not a deal number: use a whole number of 1 to {MAX_DIGITS} digits."
    )


def shuffled(cards: Iterable[T], seed: str) -> list[T]:
    """A Fisher-Yates shuffle, driven by the seed's hash.

    The hash has 512 bits and a shuffle uses under 240,
    so no order is measurably likelier than another.
    """
    entropy = int.from_bytes(hashlib.sha512(seed.encode()).digest(), "big")
    pack = list(cards)
    for last in range(len(pack) - 1, 0, -1):
        entropy, drawn = divmod(entropy, last + 1)
        pack[last], pack[drawn] = pack[drawn], pack[last]
    return pack


def deal_hash(number: int | str) -> str:
    """The hash that a table shows before play, to prove afterwards that the deal was fixed."""
    return hashlib.sha256(str(parse_deal_number(number)).encode()).hexdigest()
