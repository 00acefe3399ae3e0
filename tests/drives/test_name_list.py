"""Lists of names, as people paste them."""

from random import Random

import pytest

from whist.drives.name_list import MAX_CHARACTERS, read_names
from whist.tables.refusal import Refusal

NAMES = ["Ann", "J. Smith", "Zoë O'Neil", "Mary-Jo", "李明", 'Bob "Bunny" Day', "Andy", "Player 2"]


def read(text, listed=(), **answers):
    return read_names(text, answers, listed, longest=40)


def pasted(names, chance):
    quoted = ['"{}"'.format(name.replace('"', '""')) for name in names]
    spaced = [name.replace(" ", chance.choice([" ", "\xa0", "  "])) for name in names]
    marker = chance.choice(["", "{}. ", "{})", "({}) ", "{}\t", "{} - ", "• ", "-", "\uf0b7\t"])
    items = [marker.format(at) + name for at, name in enumerate(spaced, 1)]
    gap = chance.choice(",;\t")
    rows = [gap.join([str(at), name, "01632 960000", ""]) for at, name in enumerate(quoted, 1)]
    lines = chance.choice(
        [
            items,
            ["Names:", *items],
            ["Friday whist drive", "Name", *quoted],
            [chance.choice([", ", ";", "\t"]).join(spaced)],
            [f"{name}," for name in items],
            rows,
            [gap.join(["No.", "Name", "Phone", "Paid"]), *(f"{row}yes" for row in rows), gap * 3],
        ]
    )
    end = chance.choice(["\n", "\r\n", "\r", "\n\n", " \n\xa0\n"])
    return chance.choice(["", "\ufeff", end]) + end.join(lines) + chance.choice(["", end])


def test_a_list_as_it_is_pasted_gives_the_names_of_a_clean_one():
    chance = Random(1)
    for _ in range(500):
        names = chance.sample(NAMES, chance.randint(3, len(NAMES)))
        text = pasted(names, chance)
        assert read(text).names == names, text


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Surname,First name,Paid\nSmith,John,yes\nDay,Di,", ["John Smith", "Di Day"]),
        ("1. Ann 2. Bob 3. Cy\n4.", ["Ann", "Bob", "Cy"]),
        ("Players: Ann, Bob Day, Jr., and Cy", ["Ann", "Bob Day Jr.", "Cy"]),
        ("Ann <ann@example.org>; Bob <bob@example.org>", ["Ann", "Bob"]),
        ("Table 1\nAnn\n-----\nTable 2\nBob", ["Ann", "Bob"]),
        ("Name;Paid\n*Ann*;3\nBob;2\nTotal;5", ["Ann", "Bob"]),
        (" \n", []),
        ("Ann - 01632 960123\nBob (+44 1632 960124)\nCy tel: (01632) 960125", ["Ann", "Bob", "Cy"]),
        (
            "Ann (paid)\nBob ✔\nCy £2.50\nDi di@example.org\n01632 960123",
            ["Ann", "Bob", "Cy", "Di"],
        ),
        ("Ann (2)\nBob (Senior)\nCy Paidley", ["Ann (2)", "Bob (Senior)", "Cy Paidley"]),
        ("Ann,1 March 2024\nBob,20-Nov-23", ["Ann", "Bob"]),
    ],
)
def test_what_leaves_no_doubt_is_not_asked(text, names):
    assert (read(text).names, read(text).question) == (names, None)


@pytest.mark.parametrize(
    ("text", "about", "answer", "names"),
    [
        ("Ann, Bob", "commas", "each", ["Ann", "Bob"]),
        ("Smith, John\nDay, Di", "commas", "turned", ["John Smith", "Di Day"]),
        ("Smith, John; Day, Di", "commas", "joined", ["Smith John", "Day Di"]),
        ('"Smith, John"\n"Day, Di"', "quoted_commas", "turned", ["John Smith", "Di Day"]),
        ("John\tSmith\nDi\tDay", "tabs", "joined", ["John Smith", "Di Day"]),
        ("Name\tPartner\nAnn\tBob\nCy\tDi", "tabs", "each", ["Ann", "Bob", "Cy", "Di"]),
        ("1;Ann;paid\n2;Bob;", "semicolons", "column_2", ["Ann", "Bob"]),
        ("Ann & Bob Day\nCy and Di", "couples", "surname", ["Ann Day", "Bob Day", "Cy", "Di"]),
        ("Ann & Bob", "couples", "one", ["Ann & Bob"]),
        ("St Mary's\nName\nAnn", "title", "title", ["Ann"]),
        ("29th December\n1. Ann\n2. Bob\n3. Cy\nJean", "asides", "asides", ["Ann", "Bob", "Cy"]),
        ("- Ann\n- Bob\n- Cy\nDi", "asides", "names", ["Ann", "Bob", "Cy", "Di"]),
        ("Hi Di,\nAnn\nBob\nThanks, Jean\nSent from my iPad", "asides", "asides", ["Ann", "Bob"]),
        ("Members 2024,\nAnn,1\nBob,2\nCy,3", "asides", "asides", ["Ann", "Bob", "Cy"]),
        ("Margaret\nAnn\nMARGARET", "repeats", "once", ["Margaret", "Ann"]),
        ("Margaret\nMargaret", "repeats", "each", ["Margaret", "Margaret"]),
    ],
)
def test_what_could_be_meant_in_two_ways_is_asked(text, about, answer, names):
    assert (read(text).names, read(text).question.about) == ([], about)
    assert read(text, **{about: answer}).names == names


def test_lines_unlike_the_rest_are_shown_before_and_after_they_are_left_out():
    text, asides = "Tuesday Whist\nAnn\nBob\nRegards\nJean", ["Tuesday Whist", "Regards", "Jean"]
    assert read(text).question.asides == read(text, asides="asides").left_out == asides


def test_a_name_that_is_on_the_list_already_is_asked_about():
    assert read("Ann\nBob", listed=["bob"]).question.repeated == ["Bob"]
    once = read("Name\n1\nAnn\nBob", listed=["bob"], repeats="once")
    assert (once.names, once.left_out) == (["Ann"], ["Name", "1", "Bob"])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Ann\n\n" + "B" * 41, "Line 3 is too long"),
        ("Ann\r\nB\0b", "Line 2 holds a character"),
        ('"Ann\nSmith"', "Line 1 has a quotation mark"),
        ("\n".join(f"Ann {at}" for at in range(201)), "201 names"),
        ("A" * (MAX_CHARACTERS + 1), "at most 20,000 characters"),
    ],
    ids=range(5),
)
def test_a_refusal_names_its_cause(text, said):
    with pytest.raises(Refusal, match=said):
        read(text)


def test_any_text_ends_in_fit_names_or_a_refusal_whatever_is_answered():
    chance = Random(2)
    parts = ["Ann", "Bob", "Name", " and ", "\u200d", "12", "Thanks", "paid", *' ,;\t\n"&.-:/']
    for _ in range(1500):
        text, answers = "".join(chance.choices(parts, k=chance.randrange(14))), {}
        try:
            while question := (found := read(text, **answers)).question:
                assert question.about not in answers
                answers[question.about] = chance.choice(question.answers).answer
        except Refusal:
            continue
        for name in found.names:
            assert name == " ".join(name.split()) and any(map(str.isalnum, name)), text
