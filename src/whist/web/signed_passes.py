"""The family's passphrase, and the passes and invitations that are signed with it.

None of them is stored. So every server with the same database and passphrase honours the same
ones, and a new passphrase ends them all.
"""

import hashlib
import hmac
import unicodedata
from dataclasses import dataclass

from whist.store import codes

MIN_PASSPHRASE = 8
MAX_PASSPHRASE = 200
MAX_INVITATIONS = 20
"""How many a guest's pass holds. It must fit in a cookie, and in a private link's QR code."""

_FAMILY, _GUEST = "family", "guest"
_CHECK_LETTERS = 4


@dataclass(frozen=True, slots=True)
class Pass:
    """What a device has been let in to."""

    family: bool = False
    invited_to: tuple[str, ...] = ()
    """A guest's tables, drives and challenges, the latest last."""

    def __bool__(self) -> bool:
        return self.family or bool(self.invited_to)

    def covers(self, place: str) -> bool:
        return self.family or place in self.invited_to

    def joined(self, other: "Pass") -> "Pass":
        if self.family or other.family:
            return Pass(family=True)
        earlier = [place for place in self.invited_to if place not in other.invited_to]
        return Pass(invited_to=(*earlier, *other.invited_to)[-MAX_INVITATIONS:])


def essence(phrase: str) -> str:
    """Its letters and digits. Phones add capitals, spaces, full stops and curly apostrophes."""
    letters = unicodedata.normalize("NFKD", phrase).casefold()
    return "".join(letter for letter in letters if letter.isalnum())


class Passes:
    def __init__(self, passphrase: str, secret: str) -> None:
        self._essence = essence(passphrase).encode()
        # Slow, so that even a pass together with a copy of the database makes guessing dear.
        self._key = hashlib.scrypt(self._essence, salt=secret.encode(), n=2**14, r=8, p=1)

    def is_passphrase(self, typed: str) -> bool:
        return hmac.compare_digest(essence(typed).encode(), self._essence)

    def write(self, held: Pass, purpose: str = "device") -> str:
        """In letters, digits and hyphens."""
        text = "-".join([_FAMILY] if held.family else [_GUEST, *held.invited_to])
        return f"{text}-{self._sign(purpose, text)}"

    def read(self, written: str, purpose: str = "device") -> Pass:
        """What is forged, or is from another passphrase, lets nobody in to anything."""
        text, _, signature = written.rpartition("-")
        if not _same(signature, self._sign(purpose, text)):
            return Pass()
        kind, *places = text.split("-")
        return Pass(kind == _FAMILY, tuple(places))

    def invitation(self, place: str) -> str:
        """What a link carries. An id alone will not do: whoever has been shut out knows some."""
        return self._sign("invitation", place)[:20]

    def invites(self, invitation: str, place: str) -> bool:
        return _same(invitation, self.invitation(place))

    def long_code(self, code: str) -> str:
        """A short code, made too long to guess and tied to the passphrase."""
        return f"{code} {codes.spelled(int(self._sign('code', code), 16), _CHECK_LETTERS)}"

    def read_code(self, typed: str) -> tuple[str, bool]:
        """The short code in what was typed, and whether the rest makes it an invitation."""
        letters = codes.as_read(typed)
        if len(letters) <= codes.LENGTH:
            return letters, False
        code = letters[:-_CHECK_LETTERS]
        return code, _same(letters, codes.as_read(self.long_code(code)))

    def move_key(self, key: str, held: Pass) -> str:
        """A private link takes its maker's pass along, and no better one."""
        return f"{self.write(held, f'move {key}')}_{key}"

    def read_move_key(self, carried: str) -> tuple[str, Pass]:
        written, _, key = carried.partition("_")
        return key, self.read(written, f"move {key}")

    def _sign(self, purpose: str, text: str) -> str:
        return hmac.digest(self._key, ascii((purpose, text)).encode(), "sha256")[:16].hex()


def _same(given: str, right: str) -> bool:
    return given.isascii() and hmac.compare_digest(given, right)
