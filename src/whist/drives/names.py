"""People's names at a drive. No two are the same, since score cards go by them."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, islice

from whist.tables.user_text import NAMES_REMEMBERED, name_key

_NUMBER = re.compile(r" \(\d+\)$")
_FEWEST_LETTERS_TO_MISSPELL = 4
_MOST_LIKENESSES = 4
_TITLES = ("mr", "mrs", "ms")


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def unlike_the_others(name: str, others: Iterable[str]) -> str:
    """A second Margaret is "Margaret (2)"."""
    taken = set(map(name_key, others))
    numbered = (f"{name} ({number})" if number > 1 else name for number in count(1))
    return next(it for it in numbered if name_key(it) not in taken)


def unnumbered(name: str) -> str:
    return _NUMBER.sub("", name)


@lru_cache(NAMES_REMEMBERED)
def namesake_key(name: str) -> str:
    """The same for "Margaret" and "Margaret (2)"."""
    return unnumbered(name_key(name))


class LikeNames:
    """Finds the names that may be one person's: Ann Day, Anne Day, A. Day, Day Ann and Ann.

    They are looked up by their spellings, so the cost is linear in the number of names.
    """

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._spelt: dict[str, list[str]] = defaultdict(list)
        self._whole: dict[str, list[str]] = defaultdict(list)
        self._shortened: dict[str, list[str]] = defaultdict(list)
        for name in names:
            self.add(name)

    def add(self, name: str) -> None:
        words = _words(name)
        self._whole[" ".join(words)].append(name)
        for spelling in _spellings(words):
            self._spelt[spelling].append(name)
        for short in _short_forms(words):
            self._shortened[short].append(name)

    def like(self, name: str) -> list[str]:
        shorter = (self._whole.get(short, ()) for short in _short_forms(_words(name)))
        return _a_few(self.spelt_like(name), *shorter, self.fuller_than(name))

    def spelt_like(self, name: str) -> list[str]:
        return _a_few(*(self._spelt.get(spelling, ()) for spelling in _spellings(_words(name))))

    def fuller_than(self, name: str) -> list[str]:
        return _a_few(self._shortened.get(" ".join(_words(name)), ()))


def _a_few(*found: Iterable[str]) -> list[str]:
    few = dict.fromkeys(it for names in found for it in islice(names, _MOST_LIKENESSES))
    return list(few)[:_MOST_LIKENESSES]


@dataclass(frozen=True, slots=True)
class Likeness:
    same: bool
    """Someone who is playing, or earlier in the list, has this very name."""
    like: list[str]
    """Those whose names are like it."""
    regulars: list[str]
    """Those of earlier weeks whom it may mean. Empty if it plainly means one."""


def likenesses(
    names: Sequence[str], playing: Sequence[str], regulars: Sequence[str]
) -> list[Likeness]:
    """Of two in the list, only one is questioned: the shorter name, or else the later."""
    here, listed, earlier, before = map(LikeNames, (playing, names, (), regulars))
    taken, to_come, known = (set(map(name_key, it)) for it in (playing, names, regulars))
    namesakes, found = Counter(map(namesake_key, regulars)), []
    for name in names:
        key = name_key(name)
        is_known = key in known and key not in taken
        is_plain = is_known and (namesakes[key] == 1 or name != unnumbered(name))
        spoken_for = taken if is_known else to_come
        may_mean = [it for it in before.like(name) if name_key(it) not in spoken_for]
        like = _a_few(here.like(name), earlier.spelt_like(name), listed.fuller_than(name))
        same = bool(name) and key in taken
        found.append(
            Likeness(same, like if name and not is_known else [], [] if is_plain else may_mean)
        )
        earlier.add(name)
        taken.add(key)
    return found


def _words(name: str) -> list[str]:
    """Without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", namesake_key(name)).replace("'", "")
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(r"\w+", bare) or [bare]


def _spellings(words: list[str]) -> list[str]:
    """Two names that are a slip of the pen apart have one of these in common."""
    if len(words) > 1 and words[0] in _TITLES:  # Mrs Day is no slip for Mr Day.
        return [f"{words[0]}.{it}" for it in _spellings(words[1:])]
    letters = "".join(words)
    initials = any(len(word) == 1 for word in words)  # Ann B and Ann C are told apart on purpose.
    may_slip = len(letters) >= _FEWEST_LETTERS_TO_MISSPELL and letters.isalpha() and not initials
    slips = (letters[:at] + letters[at + 1 :] for at in range(1, len(letters)) if may_slip)
    return [letters, " ".join(sorted(words)), *slips]


def _short_forms(words: list[str]) -> list[str]:
    first, last = words[0], words[-1]
    if len(words) == 1 or last.isdigit():
        return []
    forms = [first, f"{first[0]} {last}", f"{first} {last[0]}", f"{first} {last}"]
    return [it for it in forms if it != " ".join(words)]
