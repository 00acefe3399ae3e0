"""Playing the games other than classic Whist, by the page's own controls and by the API."""

from playwright.sync_api import expect

from tests.browser.visitor import OFTEN, RECORD_ANNOUNCEMENTS
from tests.support.client import Client

LONG_NAMES = ["Maximiliana Featherstone", "Bo", "Wolfgang Amadeus W", "Cy", "Ann-Marie", "Di", "Ed"]


_ENDING = """async ([view, row, wonBy]) => {
  const { game } = await import(`/static/games/${view.game}/table.js`);
  const { headline, remark, triumph } = game.ending({ view, wonBy }, row);
  return { headline, remark, triumph };
}"""


def sit_down(visitor, client, table):
    visitor.run_first(RECORD_ANNOUNCEMENTS)
    visitor.open_as(client, table)


def open_solo(visitor, game, **terms):
    client = Client(visitor.url)
    sit_down(visitor, client, client.create(game=game, level="normal", **terms))


def announced(visitor):
    """Everything that a screen reader has been told."""
    return visitor.page.evaluate("said")


def hears(visitor, words):
    """Waits for them to be announced. In the status box, news of absent friends may come first."""
    was_said = "words => said.some((line) => line.includes(words))"
    visitor.page.wait_for_function(was_said, arg=words, polling=OFTEN)


def awaited(visitor):
    """What the page next asks for: "choices", "confirm" or a card that is "held"; or None."""
    found = visitor.page.wait_for_function(
        """() => {
          const asking = document.querySelector(
            ".choices:not(.arriving), .confirm, .held.legal, .result");
          const kinds = ["choices", "confirm", "held", "result"];
          return kinds.find((kind) => asking?.classList.contains(kind));
        }""",
        polling=OFTEN,
    ).json_value()
    return None if found == "result" else found


def throw_card(visitor, how=None):
    """Plays the last legal card, which is the poorest: a game that is lost is soon over."""
    card = visitor.cards(".held.legal")[-1]
    (how or visitor.click_card)(card)
    visitor.page.wait_for_selector(f".held[data-card={card}]", state="detached")


def play_game(visitor, move, go_on):
    """Has `move` answer whatever is asked, until the game is over. Gives the last view."""
    while True:
        while asked := awaited(visitor):
            move(asked)
        view = visitor.view
        if view["phase"] == "game_over":
            return view
        go_on("Next hand")
        expect(visitor.result).to_be_hidden()


def headline(visitor):
    return visitor.result.get_by_role("heading")


def ending_of(visitor, view, won_by, **line):
    """The words for a hand that is too rare to wait for: the view's last, with some changes."""
    return visitor.page.evaluate(_ENDING, [view, {**view["sheet"][-1], **line}, won_by])


def sheet_lines(visitor):
    """The score sheet's figures, a list for each hand. The dialog stays open."""
    visitor.click_under_more("Score sheet")
    rows = visitor.dialog.locator(".score-sheet tbody tr")
    expect(rows.first).to_be_visible()
    return rows.evaluate_all(
        "rows => rows.map((row) => [...row.querySelectorAll('b')].map((b) => b.textContent))"
    )


class Friends:
    """A started table with a person in every seat, so that a test makes every move."""

    def __init__(self, url, game, players, names=LONG_NAMES, **terms):
        people = [Client(url, name) for name in names[:players]]
        self.host = people[0]
        self.table = self.host.create("friends", game=game, players=players, **terms)
        self.at = dict(zip(self.view["seats"], people, strict=True))
        for seat, person in self.at.items():
            person.act(self.table, "sit", seat=seat)
        self.host.act(self.table, "start")

    @property
    def view(self):
        return self.host.view(self.table)

    def move(self, move=None):
        """Whoever is on turn makes that move, or else the first that they may."""
        person = self.at[self.view["turn"]]
        return person.act(self.table, "move", move=move or person.view(self.table)["moves"][0])

    def play_until(self, seat=None):
        """Until it is that seat's turn, or the hand is over."""
        view = self.view
        while view["turn"] not in (seat, None):
            view = self.move()
        return view

    def next_hand(self):
        number = self.view["hand_number"]
        for person in self.at.values():
            view = person.act(self.table, "next_hand", hand_number=number)
        return view
