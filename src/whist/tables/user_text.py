"""What people type: names and messages. Each check raises `ValueError`, in a player's words."""

import unicodedata
from functools import lru_cache

MAX_NAME = 40
MONTH = (
    "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|nov(ember)?|dec(ember)?)"
)
"""A pattern for telling a date from a name."""
NAMES_REMEMBERED = 1024
"""A season compares the same few names week after week."""


def plain_text(text: str, what: str, most: int) -> str:
    """Any script is welcome, on one line. Nothing is escaped here: it is stored as it is."""
    text = " ".join(text.split())
    if len(text) > most:
        raise ValueError(f"A {what} can have at most {most} characters.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise ValueError(f"A {what} cannot hold control characters.")
    invisible = all(unicodedata.category(letter) in ("Cf", "Zs") for letter in text)
    return "" if invisible else text


def not_blank(text: str, refusal: str = "There is nothing to send.") -> str:
    if not text:
        raise ValueError(refusal)
    return text


def name(text: str) -> str:
    return plain_text(text, "name", MAX_NAME)


def full_name(text: str) -> str:
    return not_blank(name(text), "A name cannot be blank.")


@lru_cache(NAMES_REMEMBERED)
def name_key(name: str) -> str:
    """The same for every way of typing one name."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold().replace("’", "'")
