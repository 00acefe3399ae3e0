"""A solo hand. In deal 1002 South deals, hearts are trumps and West leads a diamond."""

from functools import reduce

import pytest
from playwright.sync_api import expect

from tests.browser.family import Friends
from tests.browser.geometry import faults_here
from tests.support.client import eventually
from whist import Card, Suit
from whist.games import GAMES
from whist.games.tricks import Ranking, Trick

# Two clicks are then a double one, however long a busy machine takes between them.
_STOP_THE_CLOCK = "() => { const now = performance.now(); performance.now = () => now; }"

_ENDLESS_PAUSES = """
const realTimeout = setTimeout;
window.setTimeout = (action, wait = 0) => realTimeout(action, wait > 200 ? 1e9 : wait);
"""

# What the table shows, each time that it changes.
_RECORD_TABLE = """
window.frames_ = [];
const cards = (selector) => [...document.querySelectorAll(selector)].map((e) => e.dataset.card);
new MutationObserver(() => frames_.push({
  trick: cards(".played"),
  wins: cards(".played.wins"),
  turned: document.querySelector(".turned")?.classList[2] ?? null,
  hand: cards(".held"),
  piles: document.querySelectorAll(".pile .card").length,
  score: [...document.querySelectorAll(".points")].map((e) => parseInt(e.textContent)),
  over: !!document.querySelector(".result"),
})).observe(document, { childList: true, subtree: true, attributeFilter: ["class"] });
"""


def test_a_hand_is_shown_card_by_card_and_gives_nothing_away_early(visitor):
    visitor.run_first(_RECORD_TABLE)
    visitor.open_deal(1002)
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text("Hearts are trumps")
    dealt = visitor.cards()
    assert " ".join(dealt) == "HK HQ H5 H3 SK S9 S8 S2 DJ DT D2 CA C9"
    visitor.play_hand()
    view, frames = visitor.view, visitor.page.evaluate("frames_")

    # The turned card: in the middle, then before the dealer until the dealer's turn.
    places = [(frame["turned"], len(frame["trick"])) for frame in frames if frame["turned"]]
    assert list(dict.fromkeys(places)) == [("middle", 0), *[("bottom", n) for n in (0, 1, 2)]]

    # All four cards of every trick rest in sight, the winner marked, before a pile grows.
    leaders = ["W", *view["winners"]]
    for number, winner in enumerate(view["winners"]):
        trick = view["plays"][number * 4 : number * 4 + 4]
        winning = trick[("NESW".index(winner) - "NESW".index(leaders[number])) % 4]
        last = [frame for frame in frames if frame["trick"] == trick][-1]
        assert (last["wins"], last["piles"]) == ([winning], number)

    for frame in frames:
        assert frame["hand"] == [card for card in dealt if card in frame["hand"]]
        assert any(frame["score"]) == frame["over"]
    for side, tricks in view["tricks"].items():
        cells = visitor.page.locator(f"[data-side={side}] td").all_inner_texts()
        assert cells[:2] == [str(tricks), str(max(0, tricks - 6))]


def test_an_illegal_card_is_dimmed_and_the_suit_is_named(visitor):
    visitor.open_deal(1002)
    assert visitor.cards(".held:not(.dimmed)") == ["DJ", "DT", "D2"]
    expect(visitor.status).to_contain_text("West led the 6 of diamonds.")
    visitor.click_card("CA")
    expect(visitor.status.locator("b")).to_have_text("You must follow with a diamond.")
    assert len(visitor.view["hand"]) == len(visitor.cards()) == 13


def test_a_card_moves_before_the_server_answers(visitor):
    visitor.open_deal(1002)
    action = visitor.hold_up("**/actions")
    visitor.click_card("D2")
    expect(visitor.page.locator(".played[data-card=D2]")).to_be_visible()
    assert "D2" in visitor.view["hand"]
    action().continue_()
    assert visitor.await_turn()


def test_a_double_click_acts_once(visitor):
    visitor.page.goto("/")
    visitor.button("Play now").dblclick()
    visitor.await_turn()
    assert len(visitor.api.get("/api/me").json()["tables"]) == 1

    visitor.play_card()
    visitor.await_turn()
    visitor.page.evaluate(_STOP_THE_CLOCK)
    visitor.page.evaluate("quickPauses = false")
    visitor.page.mouse.dblclick(*visitor.point_at(visitor.cards(".legal")[0]))
    visitor.page.evaluate("quickPauses = true")
    visitor.await_turn()
    assert len(visitor.view["hand"]) == 11

    visitor.button("Take back").dblclick()
    expect(visitor.page.locator(".held")).to_have_count(12)
    visitor.page.wait_for_function("key => !localStorage[key]", arg=f"whist.outbox.{visitor.table}")
    assert len(visitor.view["hand"]) == 12


def test_a_tap_hurries_the_pause(visit):
    visitor = visit(quick=False)
    visitor.run_first(_ENDLESS_PAUSES)
    visitor.page.goto("/deal/1002")
    expect(visitor.page.locator(".turned")).to_be_visible()
    assert visitor.cards(".played") == []
    cloth = visitor.page.locator(".cloth")
    eventually(lambda: cloth.dispatch_event("click") or visitor.cards(".held.legal"))
    expect(visitor.page.locator(".held.legal")).to_have_count(3)


def test_hint_marks_a_card_and_links_its_tip(visitor):
    visitor.open_deal(77)
    visitor.click("Hint")
    hint = visitor.api.post(f"/api/tables/{visitor.table}/hint").json()
    expect(visitor.page.locator(".hinted")).to_have_attribute("data-card", hint["card"])
    visitor.status.get_by_role("link", name=hint["tip_name"]).click()
    expect(visitor.page.locator(f"#{hint['tip']}")).to_be_in_viewport()
    visitor.page.go_back()
    assert visitor.await_turn()


def test_a_slow_hint_says_so_and_a_forced_card_gets_no_tip(visitor):
    visitor.open_deal(77)
    visitor.look_away()
    while len((view := visitor.api.await_turn(visitor.table))["hand"]) > 1:
        visitor.api.act(visitor.table, "play", card=view["legal"][0])
    visitor.page.reload()
    visitor.await_turn()
    asked = visitor.hold_up("**/hint")
    visitor.click("Hint")
    expect(visitor.status).to_contain_text("Looking for a hint")
    hint = {"card": view["hand"][0], "tip": "a-tip", "tip_name": "A tip", "reason": "No choice."}
    asked().fulfill(json=hint)
    expect(visitor.status).to_contain_text("No choice.")
    expect(visitor.status.get_by_role("link")).to_have_count(0)


def test_why_and_the_last_trick(visitor):
    visitor.open_deal(1002)
    visitor.play_card()
    visitor.await_turn()
    reasons = visitor.api.get(f"/api/tables/{visitor.table}/why").json()["reasons"]
    visitor.click("Why?")
    assert len(reasons) >= 3
    for reason in reasons:
        expect(visitor.dialog).to_contain_text(reason["reason"])
    visitor.page.keyboard.press("Escape")

    visitor.click("Last trick")
    expect(visitor.dialog).to_contain_text("West led. North won the trick.")
    cards = visitor.dialog.get_by_role("img").all()
    ranks = [card.get_attribute("aria-label").split()[0] for card in cards]
    assert ranks == ["6", "king", "3", "jack"]


def test_take_back_returns_to_the_same_position(visitor):
    visitor.open_deal(1002)
    before = visitor.cards(".played, .held")
    visitor.play_card()
    visitor.await_turn()
    visitor.click("Take back")
    expect(visitor.page.locator(".held")).to_have_count(13)
    assert visitor.cards(".played, .held") == before
    assert visitor.page.locator(".pile .card").count() == 0


def way_to_sure_tricks(game, players):
    """A deal, and the person's moves in it against Easy, after which two tricks are sure."""
    variant = GAMES[game]
    sheet, easy = variant.new_game(players=players), variant.player("easy")
    seat = "S" if "S" in sheet.rules.seats else "1"
    for deal in range(2000):
        hand, own = sheet.start_hand(sheet.deal(deal)), []
        while hand.turn and len(hand.held(seat)) > 1:
            if hand.turn != seat:
                decision = easy.choose(hand.view(hand.turn))
                hand = reduce(type(hand).play, (decision.move, *decision.then), hand)
            elif hand.sure_move() and len(hand.plays) % players == 0:
                return str(deal), own
            else:
                own.append(hand.moves[-1 if hand.moves[0] in hand.held(seat) else 0])
                hand = hand.play(own[-1])
    raise AssertionError("Play out is never offered.")


@pytest.mark.parametrize(
    ("game", "players"), [("whist", 4), ("german", 2), ("knockout", 2), ("contract", 3), ("bid", 4)]
)
def test_play_out_takes_the_sure_tricks(visitor, player, game, players):
    deal, moves = way_to_sure_tricks(game, players)
    table = player.create(game=game, players=players, level="easy", deal=deal)
    for move in moves:
        player.await_turn(table)
        player.act(table, "move", move=move)
    before = player.await_turn(table)
    visitor.open_as(player, table)
    expect(visitor.status).to_contain_text("left is yours. Play out will take them.")
    assert faults_here(visitor) == []
    visitor.click("Play out")
    expect(visitor.result).to_be_visible()
    expect(visitor.button("Play out")).to_be_hidden()
    assert visitor.view["winners"] == before["winners"] + [before["seat"]] * len(before["hand"])


@pytest.mark.parametrize("tap_twice", [False, True])
def test_a_lead_may_be_tapped_while_the_trick_rests_but_not_by_a_double_tap(visit, tap_twice):
    visitor = visit(quick=False, reduced_motion="reduce")
    page, friends = visitor.page, Friends(visitor.url, "whist", 4)
    for _ in range(7):
        view = friends.move()
    last = friends.at[view["turn"]].view(friends.table)["legal"][0]
    trick = Trick(Ranking(view["trump"] and Suit(view["trump"])))
    for step in [*view["timeline"][-3:], {"seat": view["turn"], "card": last}]:
        trick = trick.add(step["seat"], Card(step["card"]))
    visitor.remember(tapTwice=tap_twice)
    visitor.run_first(_ENDLESS_PAUSES + "window.now = 0; performance.now = () => now;")
    visitor.open_as(friends.at[trick.best[0]], friends.table)
    expect(page.locator(".played")).to_have_count(3)
    friends.move(last)
    expect(page.locator(".played.wins")).to_be_visible()

    early, lead = visitor.cards()[:2]
    page.evaluate("now += 300")
    visitor.click_card(early)
    expect(page.locator(".held.raised")).to_have_count(0)
    page.evaluate("now += 600")
    for _ in range(1 + tap_twice):
        expect(page.locator(".played")).to_have_count(4)
        visitor.click_card(lead)
    assert eventually(lambda: friends.view["plays"][8:]) == [lead]


def test_a_deal_number_typed_or_linked_gives_the_same_deal(visitor):
    visitor.open_deal(123456789)
    linked = visitor.cards(".laid, .held")
    visitor.click("Deal 123 456 789")
    expect(visitor.page.get_by_label("A link to these cards")).to_have_value(
        f"{visitor.url}/deal/123456789"
    )
    visitor.page.goto("/")
    visitor.click_under_more("Play a deal")
    visitor.page.get_by_label("Deal number").fill("123 456 789")
    visitor.click("Play it")
    visitor.await_turn()
    assert visitor.cards(".laid, .held") == linked


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("/deal/twelve", "not a deal number"),
        ("/table/nowhere", "no such table"),
        ("/join/AAAAAA", "code"),
        ("/nowhere", "nothing at this address"),
    ],
)
def test_a_bad_address_is_explained(visitor, path, message):
    visitor.page.goto(path)
    expect(visitor.page.get_by_role("alert")).to_contain_text(message, ignore_case=True)
