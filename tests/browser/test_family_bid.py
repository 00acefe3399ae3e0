"""Bid Whist at the table."""

from playwright.sync_api import expect

from tests.browser.family import (
    Friends,
    announced,
    awaited,
    ending_of,
    headline,
    hears,
    sheet_lines,
    sit_down,
)
from tests.support.client import Client, eventually
from whist.games.cards import parse_card

_SORT = """([cards, ...how]) =>
  import("/static/cards/order.js").then(({ sortHand }) => sortHand(cards.split(" "), ...how))"""

# Holds back the moment at which newly shown buttons begin to answer.
_HOLD_ARRIVAL = """() => {
  const usual = setTimeout;
  window.setTimeout = (action, wait) =>
    wait === 450 ? Object.assign(window, { arrive: action }) && 0 : usual(action, wait);
}"""


def dealer_after_three_passes(visitor, **rules):
    friends = Friends(visitor.url, "bid", 4, rules=rules)
    for _ in range(3):
        dealer = friends.move("pass")["dealer"]
    sit_down(visitor, friends.at[dealer], friends.table)
    assert awaited(visitor) == "choices"
    return friends, dealer


def test_a_game_in_one_hand_from_a_forced_bid_of_seven(visit):
    visitor = visit(size=(375, 553))
    page = visitor.page
    friends, dealer = dealer_after_three_passes(visitor)
    hears(visitor, "as dealer you must bid")
    expect(visitor.button("Pass")).to_be_hidden()
    assert visitor.axe_violations() == []
    visitor.click("7")
    visitor.click("Bid 7 downtown")
    visitor.click("Spades")

    assert awaited(visitor) == "confirm"
    expect(page.locator("h1")).to_have_text("Spades 7 downtown")
    expect(page.locator(".score-bar td:nth-of-type(2)")).to_have_text(["13", "1"])
    expect(page.locator(".kitty .card[role=img]")).to_have_count(6)
    held = visitor.cards()
    for card in (*held[:6], held[0], held[6]):
        visitor.click_card(card)
    assert visitor.axe_violations() == []
    page.locator(".confirm").click()
    eventually(lambda: friends.view["moves_made"] == 11)
    assert set(visitor.view["hand"]) == {held[0], *held[7:]}

    while friends.play_until(dealer)["turn"]:
        awaited(visitor)
        card = visitor.play_card()
        eventually(lambda card=card: card not in visitor.view["hand"])
    view = visitor.view
    (row,) = view["sheet"]
    assert view["phase"] == "game_over"
    expect(headline(visitor)).to_contain_text("win the game")
    hears(visitor, "You bid 7 downtown, and your side took")
    settling = [line.split(". ")[-1] for line in announced(visitor) if "s the bid." in line]
    assert settling == [f"That {'makes' if row['made'] else 'sets'} the bid."]
    assert visitor.axe_violations() == []
    assert sheet_lines(visitor) == [["7" if row["made"] else "−7", "0"]]

    boston = ending_of(visitor, view, [], boston=True, made=True, tricks={"NS": 13, "EW": 13})
    assert boston["triumph"] and boston["headline"].endswith("run a Boston!")


def test_no_trump_names_a_direction_and_its_kitty_stays_private(visitor, visit):
    friends, _ = dealer_after_three_passes(visitor, least_bid=4)
    watcher = visit()
    spectator = Client(visitor.url, "Watcher")
    spectator.act(friends.table, "join", name="Watcher")
    sit_down(watcher, spectator, friends.table)
    expect(watcher.page.locator(".kitty .back")).to_have_count(6)
    expect(visitor.page.locator(".bid-numbers button")).to_have_text(list("4567"))

    # The direction's buttons come where the bid's were, so a late second tap must do nothing.
    visitor.page.evaluate(_HOLD_ARRIVAL)
    visitor.click("Bid 4 no trump")
    visitor.button("Uptown: high cards win").dispatch_event("click")
    visitor.page.wait_for_function("() => window.arrive && !arrive()")
    visitor.click("Downtown: low cards win")

    expect(watcher.page.locator("h1")).to_have_text("No trump 4 downtown")
    expect(visitor.page.locator(".kitty .card[role=img]")).to_have_count(6)
    hears(watcher, "takes the kitty. Nobody else sees it.")
    expect(watcher.page.locator(".kitty")).to_have_count(0)


def test_jokers_head_the_trumps_and_downtown_turns_the_order(visitor):
    def in_order(cards, *how):
        return " ".join(visitor.page.evaluate(_SORT, [cards, *how]))

    visitor.page.goto("/static/icon.svg")
    assert in_order("HK LJ S2 H2 HA BJ SK", "H", True) == "BJ LJ HA H2 HK S2 SK"
    assert in_order("C3 HA LJ S2", "H") == "S2 LJ HA C3"
    assert in_order("S2 SK LJ BJ", None) == "BJ LJ SK S2"


def looked_up(visitor, button):
    """The headings of a dialog's list, each with the names of its cards."""
    visitor.click(button)
    visitor.dialog.locator(".reasons").last.wait_for()
    found = visitor.dialog.locator(".reasons li").evaluate_all(
        """all => all.map((li) => [
          li.querySelector("b").innerText.replace(/[\\u2068\\u2069]/g, ""),
          [...li.querySelectorAll(".card")].map((card) => card.ariaLabel),
        ])"""
    )
    visitor.click("Close")
    return {head: set(cards) for head, cards in found}


def test_the_bids_the_kitty_and_the_discards_can_be_looked_up_by_those_who_may_know(visit):
    bidder, other = visit(size=(375, 553)), visit()
    friends = Friends(bidder.url, "bid", 4, ["Al"] * 4)
    seat = friends.move("bid:4-uptown")["turn"]
    sit_down(bidder, friends.at[seat], friends.table)
    expect(bidder.button("Bid 4 no trump")).to_be_enabled()
    for move in ("bid:5-uptown", "pass", "pass", "trump:H"):
        view = friends.move(move)
    kitty = {parse_card(card).label for card in view["timeline"][-1]["cards"]}
    discards = {parse_card(card).label for card in bidder.view["hand"][:6]}
    for _ in range(11):
        view = friends.move()
    bidder.page.reload()
    sit_down(other, friends.at[next(it for it in "NESW" if it != seat)], friends.table)

    own, theirs = looked_up(bidder, "Look back"), looked_up(other, "Look back")
    assert [head.split(" ", 1)[1] for head in own] == [
        *("bids 4 uptown", "bid 5 uptown", "passes"),
        *("name hearts, uptown", "sport the kitty", "discard six cards"),
    ]
    assert (own["You sport the kitty"], own["You discard six cards"]) == (kitty, discards)
    assert (theirs["Al sports the kitty"], theirs["Al discards six cards"]) == (kitty, set())

    friends.play_until()
    other.page.reload()
    assert looked_up(other, "Look back")["Al discards six cards"] == discards
    other.click("Show All Hands")
    shown = other.dialog.locator("section", has_text="The discards").last.locator(".card")
    assert set(shown.evaluate_all("all => all.map((card) => card.ariaLabel)")) == discards
    assert other.axe_violations() == []
