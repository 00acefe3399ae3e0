"""Lists of names, as people paste them."""

from random import Random

import pytest

from whist.drives.name_list import MAX_CHARACTERS, MAX_ROWS, read_names
from whist.drives.names import likenesses
from whist.tables.refusal import Refusal
from whist.tables.user_text import full_name

NAMES = ["Ann", "J. Smith", "Zoë O'Neil", "Mary-Jo", "李明", 'Bob "Bunny" Day', "Andy", "Player 2"]
WITH_NOTES = """Friday 8th January
Ann Day
Hal (paid cash)
Ed (owes £3)
Ivy - paid £3 cash
Pat (bringing cake)
Dave x2
Sue - can't make it
Apologies: Flo Hay
Total 22
"""


def read(text, listed=(), **answers):
    return read_names(text, answers, listed)


def pasted(names, chance):
    quoted = ['"{}"'.format(name.replace('"', '""')) for name in names]
    spaced = [name.replace(" ", chance.choice([" ", "\xa0", "  "])) for name in names]
    markers = ["", "{}. ", "{})", "({}) ", "{}\t", "{} ", "{} - ", "• ", "-", "\uf0b7\t"]
    marker = chance.choice(markers)
    items = [marker.format(at) + name for at, name in enumerate(spaced, 1)]
    gap = chance.choice(",;\t")
    rows = [gap.join([str(at), name, "01632 960000", ""]) for at, name in enumerate(quoted, 1)]
    heading = chance.choice(["Name", "Guest", ""])
    lines = chance.choice(
        [
            items,
            ["Names:", *items],
            ["Friday whist drive", "Name", *quoted],
            [chance.choice([", ", ";", "\t"]).join(spaced)],
            [f"{name}," for name in items],
            rows,
            [gap.join(["No.", heading, "Phone", "Paid"]), *(f"{row}yes" for row in rows), gap * 3],
        ]
    )
    end = chance.choice(["\n", "\r\n", "\r", "\n\n", " \n\xa0\n"])
    return chance.choice(["", "\ufeff", end]) + end.join(lines) + chance.choice(["", end])


def test_a_list_as_it_is_pasted_gives_the_names_of_a_clean_one():
    chance = Random(1)
    for _ in range(500):
        names = chance.sample([*NAMES, "50 Cent"], chance.randint(3, len(NAMES)))
        text = pasted(names, chance)
        assert read(text).names == names, text


def test_no_note_becomes_a_player_and_no_line_goes_unseen():
    rows = read(WITH_NOTES).rows
    assert [row.text for row in rows] == WITH_NOTES.splitlines()
    assert [(row.name, row.ticked, row.doubt) for row in rows] == [
        ("Friday 8th January", False, "not_a_name"),
        ("Ann Day", True, None),
        *((name, True, "note") for name in ("Hal", "Ed", "Ivy", "Pat", "Dave")),
        ("Sue", False, "absent"),
        ("Flo Hay", False, "absent"),
        ("Total 22", False, "not_a_name"),
    ]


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
        ("1;Ann;paid\n2;Bob;", ["Ann", "Bob"]),
        (
            "May Day\nJune\nMary 2\nJan van der Berg",
            ["May Day", "June", "Mary 2", "Jan van der Berg"],
        ),
        ('Name,Address\nAnn,"1 High Street\nLeeds"\nBob,', ["Ann", "Bob"]),
        ("Name,Phone\n**Ann**\tDay,1\nBob,2\nCy,3", ["Ann Day", "Bob", "Cy"]),
        ("Ann,Member\nBob,Guest\nCy,Member", ["Ann", "Bob", "Cy"]),
        ("Name,Member,Contact by\nAnn,Life,Phone\nBob,Annual,Email", ["Ann", "Bob"]),
        ("Pat, bringing cake\nEd: needs a lift", ["Pat", "Ed"]),
    ],
)
def test_what_stands_around_the_names_is_left_off(text, names):
    assert (read(text).names, read(text).question) == (names, None)


@pytest.mark.parametrize(
    ("text", "left_out", "doubt"),
    [
        ("St Mary's\nName\nAnn\nBob\nCy", ["St Mary's", "Name"], "not_a_name"),
        ("29th December\n1. Ann\n2. Bob\n3. Cy\nJean", ["29th December", "Jean"], "not_a_name"),
        ("Hi Di,\nAnn\nBob\nCy\nThanks\nJean", ["Hi Di,", "Thanks", "Jean"], "not_a_name"),
        ("St Mary's,\nAnn,1\nBob,2\nCy,3", ["St Mary's,"], "not_a_name"),
        ("Ann\nBob\nCy\nNot coming:\nDi\nEd", ["Not coming:", "Di", "Ed"], "absent"),
        ("Name,Coming?\nAnn,y\nBob,y\nCy,\nDi,No", ["Name,Coming?", "Di,No"], "absent"),
        ("Ann\nDi?\nBob\nEd, sorry\nCy", ["Di?", "Ed, sorry"], "absent"),
        ("Ann\nBob\nCy\nANN", ["ANN"], "repeat"),
        (f"Ann\nBob\nCy\n{'B' * 41}\nD\0i", ["B" * 41, "D\ufffdi"], "unreadable"),
    ],
)
def test_what_may_not_be_a_player_is_shown_unticked(text, left_out, doubt):
    found = read(text)
    assert (found.names, found.left_out) == (["Ann", "Bob", "Cy"], left_out)
    assert [row.doubt for row in found.rows if not row.ticked][-1] == doubt


@pytest.mark.parametrize(
    ("text", "about", "answer", "names"),
    [
        ("Ann, Bob", "commas", "each", ["Ann", "Bob"]),
        ("Smith, John\nDay, Di", "commas", "turned", ["John Smith", "Di Day"]),
        ("Smith, John; Day, Di", "commas", "joined", ["Smith John", "Day Di"]),
        ('"Smith, John"\n"Day, Di"', "commas", "turned", ["John Smith", "Di Day"]),
        ("John\tSmith\nDi\tDay", "tabs", "joined", ["John Smith", "Di Day"]),
        ("Ann;Leeds\nBob;York", "semicolons", "column_1", ["Ann", "Bob"]),
    ],
)
def test_columns_that_could_be_meant_in_two_ways_are_asked_about(text, about, answer, names):
    assert (read(text).names, read(text).question.about) == ([], about)
    assert read(text, **{about: answer}).names == names


@pytest.mark.parametrize(
    "text",
    [
        "Ann & Bob Day\nEd\nCy / Di",
        "Name\tPartner\nAnn Day\tBob Day\nEd\t\nCy\tDi",
        "Player 1,Player 2\nAnn Day,Bob Day\nEd,\nCy,Di",
    ],
)
def test_two_on_a_line_are_a_pair(text):
    assert [(row.name, row.paired) for row in read(text).rows if row.ticked] == [
        ("Ann Day", True),
        ("Bob Day", False),
        ("Ed", False),
        ("Cy", True),
        ("Di", False),
    ]


def test_a_name_that_is_on_the_list_already_is_left_out():
    found = read("Name\nAnn\nBob", listed=["bob"])
    assert (found.names, found.left_out) == (["Ann"], ["Name", "Bob"])


def test_like_names_are_pointed_out_and_others_are_not():
    like = ["Anne Day", "A. Day", "Day Ann", "Ann", "Ann D", "Ann Mary Day", "Ánn Day"]
    unlike = ["Bob Day", "Ann Hill", "Ann B", "Dan", "Player 2", ""]
    for name in like + unlike:
        [found] = likenesses([name], ["Ann Day", "Player 1"], [])
        assert (found.same, found.like) == (False, ["Ann Day"] if name in like else []), name
    ivies = likenesses(["Ivy", "Ivy Ng", "Ivy Day"], [], [])
    assert [it.like for it in ivies] == [["Ivy Ng", "Ivy Day"], [], []]
    assert [it.same for it in likenesses(["Cy", "", "", "cy"], [], [])] == [False] * 3 + [True]


def test_a_name_that_may_mean_either_of_two_regulars_offers_both():
    regulars = ["Margaret", "Margaret (2)", "Ann Day", "Bob"]
    found = likenesses(["Margaret", "Anne Day", "Bob", "Cy"], [], regulars)
    assert [it.regulars for it in found] == [regulars[:2], ["Ann Day"], [], []]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("\n".join(f"Ann {at}" for at in range(MAX_ROWS + 9)), "at most 500 names"),
        ("A" * (MAX_CHARACTERS + 1), "at most 20,000 characters"),
    ],
    ids=range(2),
)
def test_a_refusal_names_its_cause(text, said):
    with pytest.raises(Refusal, match=said):
        read(text)


def test_any_text_ends_in_fit_names_whatever_is_answered():
    chance = Random(2)
    parts = ["Ann", "Bob", "Name", " and ", "\u200d", "12", "Thanks", "paid", "\ud800", "\0"]
    for _ in range(1500):
        text = "".join(chance.choices([*parts, *' ,;\t\n"&.-:/('], k=chance.randrange(14)))
        if question := (found := read(text)).question:
            found = read(text, **{question.about: chance.choice(question.answers).answer})
        assert found.question is None
        assert not any("\ud800" in row.text + row.name for row in found.rows)
        assert all(name == full_name(name) for name in found.names), text


@pytest.mark.parametrize("other", ["wife", "her sister"])
def test_a_companion_with_no_name_is_asked_about_and_lends_no_surname(other):
    rows = read(f"Ann + {other}\nBob").rows
    assert [(it.name, it.doubt) for it in rows] == [("Ann", None), (other, "odd"), ("Bob", None)]


def test_a_wife_is_not_taken_for_her_husband_misspelt():
    found = likenesses(["Mr Smith", "Mrs Smith", "Ms Smith", "Mrs Smyth"], [], [])
    assert [it.like for it in found] == [[], [], [], ["Mrs Smith"]]
