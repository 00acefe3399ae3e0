"""Names stay right however a file was saved, and no way of saving it loses a hand."""

import random

import pytest

from tests.coach.pbn.sample import HAND, RECORD
from whist import SEATS
from whist.coach.pbn import read_pbn

LATIN = [
    *("Ann", "Zoë", "Zé", "É", "Ö", "José", "Müller", "Weiß", "Åsa", "Søren", "Ærø", "Þór"),
    *("Guðrún", "François", "Iñigo", "João", "Conceição", "Renée Noël", "Päivi Määttä", "Aïcha"),
    *("Mª Ángeles", "ÉLODIE", "Göran Åström", "Käthe & Jörg", "Çelik", "Ève", "Table ½"),
]
WINDOWS = [*LATIN, "O’Brien", "Šárka", "Žižek", "Cœur €5", "“Ace”"]
UNICODE = [
    *WINDOWS,
    *("Łukasz", "Wałęsa", "Dvořák", "Kővári", "Şükrü", "İpek", "Bērziņš", "Nguyễn", "Иван"),
    *("Νίκος", "李", "小林", "田中 太郎", "さくら", "김민수", "محمد", "דוד", "प्रिया", "Bo 🙂"),
]
OPENINGS = [
    "",
    "Our hands\n=========\n",
    "% PBN 2.1\n%Content-type: text/x-pbn; charset=UTF-8\n",
    "% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=ISO-8859-1\n",
]
UNICODE_FORMS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [("latin-1", LATIN), ("cp1252", WINDOWS), *((form, UNICODE) for form in UNICODE_FORMS)],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_names_stay_right(encoding, names):
    rng = random.Random(3)
    for table in [[name] for name in names] + [rng.sample(names, 4) for _ in range(30)]:
        sitting = dict(zip(SEATS, table, strict=False))
        tags = "".join(f'[{seat.label} "{name}"]\n' for seat, name in sitting.items())
        before = rng.choice(OPENINGS) + f"{RECORD}\n" * rng.choice([0, 0, 0, 15])
        text = (before + tags + RECORD).replace("\n", rng.choice(["\n", "\r\n"]))
        record = read_pbn(text.encode(encoding)).records[-1]
        assert (record.hand, record.names) == (HAND, sitting)


FETE = RECORD.replace("Supper", "Fête").replace("*\n", "")
UNTIDY = {
    "two files joined": FETE.encode("latin-1") + FETE.encode("utf-8-sig"),
    "UTF-16 cut short": FETE.encode("utf-16")[:-1],
    "UTF-32 without a mark": FETE.encode("utf-32-le"),
    "a mark on Latin-1": b"\xef\xbb\xbf" + FETE.encode("latin-1"),
    "padded": FETE.encode("latin-1") + bytes(300),
    "DOS": FETE.replace("ê", "ü").encode("cp437"),
    "Cyrillic": FETE.replace("Fête", "Ольга").encode("cp1251"),
    "Japanese": FETE.replace("Fête", "小林、表").encode("shift_jis"),
    "Windows's quotes": FETE.replace(' "', " “").replace('"]', "”]").encode("cp1252"),
    "suit signs": FETE.replace("HT S9", "♥10 9♠").encode("utf-16-be"),
}


@pytest.mark.parametrize("kind", UNTIDY)
def test_an_untidy_file_still_gives_its_hands(kind):
    file = read_pbn(UNTIDY[kind])
    assert ({record.hand for record in file.records}, file.problems) == ({HAND}, ())
