"""Spoken play, by a voice that only notes what it is given."""

import re

from playwright.sync_api import expect

from tests.browser.family import Friends, awaited
from tests.browser.geometry import faults_by_size
from tests.browser.test_one_table import take_device
from tests.browser.visitor import OFTEN
from tests.support.client import Client
from tests.support.drives import DriveAt

# While `voice.slow`, a sentence lasts until `finish()` or `giveUp()`, the page's own time-out.
FAKE_VOICE = """
window.voice = { heard: [], slow: false, most: 0, names: new Set() };
let lines = [];
window.finish = () => lines.splice(0).forEach((line) => line.onend?.());
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const named = (name, lang, localService) => ({ name, voiceURI: name, lang, localService });
const voices = [named("Far", "en-US", false), named("Amélie", "fr-FR", true)];
if (!localStorage.voiceless) voices.push(named("Near", "en-GB", true));
const quickTimeout = setTimeout;
window.setTimeout = (action, wait) => {
  if (!String(action).includes("end(true)")) return quickTimeout(action, wait);
  window.giveUp = action;
  return 0;
};
Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), {
  getVoices: () => voices,
  cancel: () => lines.splice(0).forEach((line) => line.onerror?.()),
  speak(line) {
    if (!line.text.trim()) return;
    voice.heard.push(line.text);
    voice.names.add(line.voice.name);
    voice.most = Math.max(voice.most, lines.push(line));
    if (!voice.slow) queueMicrotask(finish);
  },
}) });
"""

# All that would be said of a view from its deal on, to its owner alone and on a shared device.
_ALOUD = """async (view) => {
  const { game } = await import(`/static/games/${view.game}/table.js`);
  const { fromTheDeal, nextShowing } = await import("/static/table/live/steps.js");
  const { sceneOf } = await import("/static/table/scene.js");
  const { handAloud, linesAloud } = await import("/static/table/play/aloud.js");
  return [false, true].map((shared) => {
    const said = [];
    const seen = { ...view, companions: shared ? [{}] : [] };
    for (let now = fromTheDeal(game, seen); now; now = nextShowing(now.shown)) {
      const scene = sceneOf(now.shown);
      said.push(...Object.values(linesAloud(scene, shared)), handAloud(scene, shared));
    }
    return said.filter(Boolean).join(" ");
  });
}"""
A_CARD = re.compile(r"\w+ of (?:spades|hearts|diamonds|clubs)")


def listen(visitor, **settings):
    visitor.remember(spoken=True, **settings)
    visitor.run_first(FAKE_VOICE)


def heard(visitor, last):
    """What has been said since this was last asked, once `last` is among it."""
    was_said = "words => voice.heard.join(' ').includes(words)"
    visitor.page.wait_for_function(was_said, arg=last, polling=OFTEN)
    return " ".join(visitor.page.evaluate("voice.heard.splice(0)"))


def test_the_table_keeps_to_the_voices_pace_and_reads_the_hand_on_request(visitor):
    listen(visitor, tapTwice=True)
    visitor.open_deal(1002)
    page = visitor.page
    said = heard(visitor, "You must follow with a diamond.")
    assert (
        said.startswith("Hearts are trumps.") and "East plays the 3 of diamonds. Your turn." in said
    )
    assert faults_by_size(visitor) == {} and visitor.axe_violations() == []
    hand = "Hearts: king, queen, 5 and 3. Spades: king, 9, 8 and 2. Diamonds: jack, 10 and 2."
    for ask in (lambda: visitor.click("Say my hand"), lambda: page.keyboard.press("h")):
        ask()
        assert heard(visitor, "Your turn.").startswith(
            f"{hand} Clubs: ace and 9. Hearts are trumps."
        )

    page.evaluate("voice.slow = true")
    visitor.click_card("D2")
    assert heard(visitor, "2") == "The 2 of diamonds?"
    visitor.click_card("D2")
    assert heard(visitor, "You play") == "You play the 2 of diamonds."
    expect(page.locator(".played.wins")).to_be_visible()
    page.evaluate("finish()")
    assert heard(visitor, "wins") == "North wins the trick with the king of diamonds."
    page.wait_for_timeout(60)
    assert len(visitor.cards(".played")) == 4

    # A voice that never ends holds the table up once, and what it has missed is dropped.
    page.evaluate("giveUp()")
    assert visitor.await_turn()
    page.evaluate("voice.slow = false; finish()")
    assert len(A_CARD.findall(heard(visitor, "Your turn.").split("Your turn.")[0])) <= 2
    assert page.evaluate("[voice.most, ...voice.names]") == [1, "Near"]


def test_a_raised_bid_is_said_and_nothing_is_said_twice_running(visitor):
    friends = Friends(visitor.url, "contract", 3)
    friends.move("bid:1")
    listen(visitor, tapTwice=True)
    visitor.open_as(friends.at[friends.view["turn"]], friends.table)
    assert heard(visitor, "how many tricks you will take.").count("The bids so far") == 1
    awaited(visitor)
    visitor.click("Bid 2")
    assert heard(visitor, "sure.") == "Bid 2? Tap it again if you are sure."


def test_the_bid_the_reasons_and_the_score_are_said_and_leaving_ends_the_talk(visitor):
    player, page = Client(visitor.url), visitor.page
    table = player.create(game="contract", level="easy", deal="12", rules={"players": 3})
    player.act(table, "move", move=player.await_turn(table)["moves"][0])
    listen(visitor)
    visitor.open_as(player, table)
    visitor.await_turn()
    visitor.click("Say my hand")
    heard(visitor, "You bid 0, and have won none.")
    visitor.click("Why?")
    reason = page.locator(".reasons p").filter(has=page.locator("br")).first.inner_text()
    heard(visitor, reason.split("\n")[-1])

    score = player.finish_hand(table)["score"]
    page.reload()
    first, second, third = sorted(score.values(), reverse=True)
    totals = rf"The score: \w+ {first}, \w+ {second}, \w+ {third}\.$"
    assert re.search(totals, said := heard(visitor, "The score:"))
    page.keyboard.press("h")
    assert heard(visitor, "The score:") == said
    page.evaluate("voice.slow = true")
    visitor.click("Say the result")
    heard(visitor, "You bid")
    visitor.click("Menu")
    page.get_by_role("link", name="Home").click()
    visitor.button("Play now").wait_for()
    assert page.evaluate("finish(), voice.heard") == []


def test_the_number_chosen_for_a_bid_of_bid_whist_is_said(visitor):
    friends = Friends(visitor.url, "bid", 4)
    listen(visitor)
    visitor.open_as(friends.at[friends.view["turn"]], friends.table)
    awaited(visitor)
    visitor.click("6")
    heard(visitor, "6. Now choose uptown, downtown or no trump.")


def test_a_device_with_no_voice_of_its_own_says_so_and_plays_on(visitor):
    listen(visitor)
    visitor.store("voiceless", True)
    visitor.open_deal(1002)
    visitor.click("Say my hand")
    expect(visitor.status).to_contain_text("no English voice of its own")
    visitor.click("Settings")
    expect(visitor.dialog).to_contain_text("no English voice of its own")
    assert visitor.page.evaluate("voice.heard") == []


def test_a_shared_device_says_of_any_game_only_what_a_spectator_would_hear(visitor):
    visitor.page.goto("/")
    spectator = Client(visitor.url, "Watcher")
    games = {"whist": 4, "german": 2, "knockout": 3, "contract": 3, "bid": 4}
    for game, players in games.items():
        friends = Friends(visitor.url, game, players)
        spectator.act(friends.table, "join")
        if game == "bid":
            # At no trump the kitty is not shown.
            friends.move("bid:7-notrump")
        while len(friends.move()["winners"]) < 2:
            pass
        _, public = visitor.page.evaluate(_ALOUD, spectator.view(friends.table))
        assert "wins the" in public and not re.search(r"\bYour?\b|undefined", public)
        secrets = set()
        for person in friends.at.values():
            alone, shared = visitor.page.evaluate(_ALOUD, person.view(friends.table))
            assert shared == public
            secrets |= set(A_CARD.findall(alone)) - set(A_CARD.findall(public))
        assert bool(secrets) == (game in ("german", "bid"))


def test_a_shared_device_keeps_quiet_about_a_raised_or_refused_card(visitor):
    ann = Client(visitor.url, "Ann")
    table = ann.create("friends", game="german")
    ann.act(table, "sit", seat="1")
    ann.act(table, "add_companion", name="Margaret")
    ann.act(table, "start")
    listen(visitor, tapTwice=True, trickWaits=True)
    visitor.open_as(ann, table)
    for turn in range(2):
        assert (" plays the " in heard(visitor, "Pass to")) == bool(turn)
        name = take_device(visitor)
        visitor.await_turn()
        # The room has heard the lead, which the second player is now shown.
        assert " plays the " not in heard(visitor, f"{name} to ")
        card = visitor.cards(".legal")[0]
        for each in [*visitor.cards(".dimmed")[:1], card]:
            visitor.click_card(each)
        expect(visitor.status).to_contain_text("Tap it again")
        visitor.page.keyboard.press("h")
        assert heard(visitor, f"{name} to ").startswith("Your cards are not read aloud")
        visitor.click_card(card)
    visitor.click("Go on")
    assert "draws the unseen card." in heard(visitor, "is turned up.")


def test_a_hall_hears_no_hand_and_of_a_duplicate_deal_no_card(visitor):
    listen(visitor, tapTwice=True)
    for kind in ("progressive", "duplicate"):
        drive = DriveAt(visitor.url, people=1, kind=kind)
        drive.act(drive.organiser, "start")
        visitor.become(drive.people[0])
        visitor.page.goto(f"/drive/{drive.id}")
        visitor.await_turn()
        heard(visitor, "Your ")
        card = visitor.cards(".legal")[0]
        visitor.click_card(card)
        visitor.click("Say trumps")
        said = heard(visitor, "Your ")
        assert len(A_CARD.findall(said)) == len(visitor.cards(".played")) * (kind != "duplicate")
        assert ":" not in said.replace("In this trick:", "") and "You " not in said
        visitor.click_card(card)
        assert bool(A_CARD.search(heard(visitor, "the trick"))) == (kind != "duplicate")
