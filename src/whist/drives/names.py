"""People's names at a drive. No two are alike, since score cards and seasons go by them."""

import unicodedata
from collections.abc import Iterable
from itertools import count


def name_key(name: str) -> str:
    """The same for every way of typing one name."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold().replace("’", "'")


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def unlike_the_others(name: str, others: Iterable[str]) -> str:
    """A second Margaret is "Margaret (2)"."""
    taken = set(map(name_key, others))
    numbered = (f"{name} ({number})" if number > 1 else name for number in count(1))
    return next(it for it in numbered if name_key(it) not in taken)
