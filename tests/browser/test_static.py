"""The static edition, built as a user builds it, under a sub-path of a plain host.

Starting Python costs seconds, so most tests share one tablet that has visited once and is offline.
"""

import gzip
import json
import re
import shutil
import struct

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser import static
from tests.browser.engines import firefox, webkit
from tests.browser.static import KEPT, SLOWLY, built, visiting, with_another_pack
from tests.browser.test_other_browsers import Tablet
from tests.browser.test_spoken import FAKE_VOICE, heard
from tests.support.client import eventually, ok
from tests.support.static_host import StaticHost, build_site
from whist.games import GAMES

DEAL = "20261229"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return built(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="module")
def installed(browser, site):
    with visiting(browser, site, complaints=["Executing inline script"]) as visitor:
        visitor.page.goto(visitor.url)
        expect(visitor.page.get_by_text(KEPT)).to_be_visible(**SLOWLY)
        visitor.host.up = False
        visitor.context.set_offline(True)
        visitor.page.reload()
        yield visitor


@pytest.fixture
def tablet(installed):
    installed.open("/")
    expect(installed.page.locator(".welcome")).to_be_visible()
    return installed


def links(page):
    return page.eval_on_selector_all("a[href]", "all => all.map((link) => link.href)")


def test_a_whole_game_is_played_offline_with_its_aids_results_and_pbn(tablet):
    page = tablet.page
    page.evaluate(
        "(rules) => dispatchEvent(new StorageEvent('storage', {key: 'whist.settings'},"
        " localStorage['whist.settings'] = JSON.stringify({rules})))",
        {"target": 5, "honours": True, "trump": "turned", "rubber": False},
    )
    tablet.open(f"/deal/{DEAL}")
    tablet.await_turn()
    tablet.click("Hint")
    expect(page.locator(".held.hinted")).to_be_visible(**SLOWLY)
    tablet.play_card()
    tablet.await_turn()
    tablet.click("Why?")
    expect(tablet.dialog.get_by_role("listitem").first).to_be_visible()
    tablet.click("Close")
    tablet.click("Take back")
    expect(page.locator(".held")).to_have_count(13)
    tablet.play_hand()
    while tablet.view["phase"] != "game_over":
        tablet.click("Next hand")
        expect(tablet.result).to_be_hidden()
        tablet.play_hand()

    expect(page.get_by_role("group", name="What next")).to_contain_text("Review")
    tablet.click("More")
    assert "Challenge" not in tablet.dialog.inner_text()
    tablet.click("Score sheet")
    with page.expect_download() as saved:
        tablet.click("Export PBN")
    assert saved.value.path().read_text().count("[Play ") == len(tablet.view["sheet"])
    tablet.dialog.get_by_role("button", name="Deal").first.click()
    link = tablet.dialog.get_by_label("A link to these cards")
    expect(link).to_have_value(f"{tablet.url}?/deal/{DEAL}")
    tablet.click("Close")
    tablet.click("Close")
    tablet.click("Show All Hands")
    expect(tablet.dialog).to_contain_text("North")
    tablet.click("Replay This Deal")
    expect(page.locator(".held")).to_have_count(13)

    tablet.open("/progress")
    expect(page.get_by_text(re.compile("(Won|Lost) against Normal")).first).to_be_visible()
    assert tablet.axe_violations() == []


def test_offline_a_trick_waits_and_the_play_is_spoken(tablet):
    def turn(on):
        tablet.page.evaluate(
            "(on) => dispatchEvent(new StorageEvent('storage', {key: 'whist.settings'},"
            " localStorage['whist.settings'] = JSON.stringify({spoken: on, trickWaits: on})))",
            on,
        )

    tablet.page.evaluate(f"() => {{ {FAKE_VOICE} }}")
    turn(True)
    try:
        tablet.open("/deal/1002")
        heard(tablet, "You must follow with a diamond.")
        tablet.click_card("D2")
        assert "North wins the trick" in heard(tablet, "Tap to go on.")
        assert len(tablet.cards(".played")) == 4
        tablet.click("Go on")
        heard(tablet, "Your turn.")
    finally:
        turn(False)


def servers_hand(player, **terms):
    table = player.create(**terms)
    view = player.finish_hand(table)
    return view["timeline"], ok(player.get(f"/api/tables/{table}/why"))["reasons"]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("game", GAMES)
def test_every_level_plays_the_servers_cards_for_the_servers_reasons(game, level, tablet, player):
    played = tablet.play_by_script(game=game, level=level, deal=DEAL)
    expected = servers_hand(player, game=game, level=level, deal=DEAL)
    assert (played["view"]["timeline"], played["reasons"]) == expected


@pytest.mark.parametrize("game", ["german", "knockout"])
def test_another_game_is_played_to_its_end_and_counted(game, tablet):
    view = tablet.play_by_script(game=game, level="easy", whole_game=True)["view"]
    tablet.open(f"/table/{view['id']}")
    expect(tablet.result).to_be_visible()
    results = {each["game"]: each for each in tablet.ask("GET", "/api/me/games")["games"]}
    assert results[game]["played"] >= 1


def test_two_people_share_the_tablet_and_then_keep_score_on_it(tablet):
    page = tablet.page
    tablet.click("Share this device")
    page.get_by_label("First player").fill("Zoë")
    page.get_by_label("Second player").fill("<b>Bo</b>")
    tablet.click("Seats and rules")
    expect(page.locator(".chairs")).to_contain_text("<b>Bo</b>")
    assert not re.search("Invite|Message|Mute", page.locator("main").inner_text())
    tablet.click("Start the game")
    for _ in range(2):
        expect(page.locator(".pass-screen")).to_be_visible()
        assert tablet.cards() == []
        eventually(lambda: page.locator(".pass-screen .primary").click() or tablet.cards())
        tablet.await_turn()
        tablet.play_card()
        page.wait_for_selector(".pass-screen, .held.legal")
    view = tablet.view
    assert [len(view["hand"]), len(view["companions"][0]["hand"])] == [12, 12]

    tablet.open("/pad")
    page.get_by_role("radio", name="German").check()
    page.get_by_label("Player 1").fill("Zoë")
    page.get_by_label("Player 2").fill("<b>Bo</b>")
    for name in ("Start scoring", "Zoë", "Hearts", "0"):
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.get_by_text("<b>Bo</b> wins")).to_be_visible()
    with page.expect_download() as download:
        page.locator(".pad-ending").get_by_text("Save as a spreadsheet").click()
    assert '"Zoë"' in download.value.path().read_text(encoding="utf-8-sig")


def test_the_guided_hand_and_a_puzzle_work_offline(tablet):
    page = tablet.page
    tablet.open("/learn/first-hand")
    expect(page.locator(".held")).to_have_count(13)
    tablet.open("/learn/games/bid/first-hand")
    expect(page.locator(".held")).to_have_count(12)
    tablet.open("/learn/games/bid/strategy")
    expect(page.locator("summary").first).to_have_text("Bid what you can make")
    # The next of all may be a mistake from a hand that another test played on this tablet.
    tablet.open("/puzzles/tip/blue-peter")
    expect(page).to_have_title("Puzzle · Whist")
    tablet.click_card(tablet.cards(".held.legal")[0])
    expect(page.locator(".puzzle-words.right, .puzzle-words.wrong")).to_be_visible()
    groups = tablet.ask("GET", "/api/puzzles")["groups"]
    assert sum(group["solved"] + group["missed"] for group in groups) == 1


def test_the_coach_works_during_a_hand_and_its_review_is_the_servers(tablet, player):
    page, terms = tablet.page, {"game": "contract", "rules": {"cards": 3}, "deal": DEAL}
    page.evaluate(static.CORES.format(2))
    tablet.open(f"/table/{tablet.ask('POST', '/api/tables', mode='solo', **terms)['id']}")
    while (view := tablet.ask("POST", f"/api/tables/{tablet.table}/turns"))["moves"]:
        move = {"id": str(view["version"]), "type": "move", "move": view["moves"][-1]}
        tablet.ask("POST", f"/api/tables/{view['id']}/actions", **move)
    eventually(lambda: f"losses/{view['sheet'][0]['hand_id']}" in page.evaluate(static.SHELF), 120)
    page.evaluate(static.CORES.format(1))
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".moment").first).to_be_visible(**SLOWLY)
    assert not re.search("all cards seen|Share|Challenge", page.locator("main").inner_text())
    page.get_by_role("button", name="Show me").first.click()
    expect(page).to_have_url(re.compile(r"\?/review/\w+\?card="))
    expect(page.locator(".values")).to_be_visible(**SLOWLY)

    table = player.create(**terms)
    while (servers := player.await_turn(table))["moves"]:
        player.act(table, "move", move=servers["moves"][-1])
    own, address = (f"/api/hands/{it['sheet'][0]['hand_id']}/review" for it in (view, servers))
    expected = eventually(lambda: (it := ok(player.get(address)))["done"] and it)
    assert tablet.ask("GET", own) == expected
    page.get_by_role("button", name="Try again from here").first.click()
    assert tablet.view["practice"]

    tablet.open("/")
    page.get_by_role("link", name="Have another go").click()
    expect(page).to_have_title("Puzzle · Whist")


def test_no_link_leads_to_what_needs_a_server(tablet):
    page, seen, to_see = tablet.page, set(), {"/", "/daily"}
    while to_see:
        seen.add(address := to_see.pop())
        page.evaluate("document.querySelector('main').dataset.left = 'yes'")
        tablet.open(address)
        page.wait_for_selector("main.content:not([data-left])" if address != "/" else ".welcome")
        assert (page.locator("h1").inner_text() == "No such page") == (address == "/daily")
        if address == "/":
            tablet.click("More")
            tablet.dialog.wait_for()
        for link in links(page):
            assert link.startswith(tablet.url)
            to_see.add(link.removeprefix(tablet.url).partition("#")[0].removeprefix("?") or "/")
        at_a_table = re.compile("/(table|deal|review|puzzles|pad)/|/learn/.*first-hand|.*licences")
        to_see = {it for it in to_see - seen if not at_a_table.match(it)}
    assert {"/progress", "/saved", "/games/bid", "/pad", "/learn/fair", "/learn/games/bid"} <= seen


def test_the_licences_open_offline(tablet):
    with tablet.context.expect_page() as opened:
        tablet.click_under_more("Licences")
    expect(opened.value.locator("body")).to_contain_text("NumPy Developers")
    opened.value.close()
    tablet.click("Close")


def test_a_full_disk_keeps_the_card_in_hand_until_there_is_room(tablet):
    tablet.click("Play now")
    tablet.await_turn()
    card, worker = tablet.cards(".held.legal")[0], tablet.page.workers[0]
    # As a full disk does it: the whole transaction fails, after its writes have been taken.
    fill = """() => {
      self.usualPut = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function () {
        if (this.transaction.error) return;
        const error = new DOMException("", "QuotaExceededError");
        Object.defineProperty(this.transaction, "error", { value: error, configurable: true });
        queueMicrotask(() => this.transaction.abort());
      };
    }"""
    free = "() => { IDBObjectStore.prototype.put = usualPut; }"
    worker.evaluate(fill)
    tablet.click_card(card)
    expect(tablet.status).to_contain_text("no room to save your game")
    assert card in tablet.cards() and card in tablet.view["hand"]
    tablet.click_card(tablet.cards(".held.legal")[-1])
    worker.evaluate(free)
    expect(tablet.page.locator(".held")).to_have_count(12)
    assert card in tablet.view["plays"]

    # A new game is not tried again by itself, and the page does not say that it will be.
    tablet.await_turn()
    worker.evaluate(fill)
    tablet.open("/")
    tablet.click("Play now")
    expect(tablet.page.get_by_role("alert")).to_contain_text("Free some space, and then try again")
    worker.evaluate(free)
    tablet.click("Play now")
    tablet.await_turn()


def test_a_hand_outlasts_a_second_tab_an_update_and_reopening(tablet, tmp_path):
    first, host = tablet.page, tablet.host
    tablet.click("Play now")
    tablet.await_turn()
    tablet.play_card()
    tablet.await_turn()
    table, held = first.url, tablet.cards()

    # A second tab shows the hand before its Python has started, and each follows the other.
    tablet.page = second = tablet.new_tab()
    second.goto(table)
    tablet.await_turn()
    assert tablet.cards() == held
    tablet.play_card()
    expect(first.locator(".held")).to_have_count(11)

    old = first.evaluate("SITE.packs.licences.path")
    host.folder = with_another_pack(built(tmp_path / "newer", "--server", "https://whist.example"))
    host.up, host.sent = True, []
    tablet.context.set_offline(False)
    tablet.open("/")
    expect(tablet.button("Update")).to_be_visible(**SLOWLY)
    fetched = [name for name, _ in host.sent if name.endswith(".pack")]
    assert fetched == ["runtime/another-licences.pack"], "The others had not changed."
    host.up = False
    first.evaluate("window.unbroken = true")
    tablet.click("Update")
    to_the_server = second.get_by_role("link", name="Play with friends")
    expect(to_the_server).to_have_attribute("href", "https://whist.example", **SLOWLY)

    # The old tab plays on, and can still have every pack of its own version.
    tablet.page = first
    tablet.await_turn()
    tablet.play_card()
    tablet.await_turn()
    held = tablet.cards()
    assert first.evaluate("BOOT.downloader.open('licences').then((it) => unbroken && it.size)")
    assert tablet.button("Update").count() == 0
    first.close()

    tablet.page = second
    second.goto(table)
    tablet.await_turn()
    assert tablet.cards() == held and len(held) == 10
    tablet.play_card()
    eventually(lambda: not second.evaluate("(url) => caches.match(url).then(Boolean)", old))


def restore(tablet, file):
    with tablet.page.expect_file_chooser() as chooser:
        tablet.click("Choose a saved file")
    chooser.value.set_files(file)


def choose_settings(tablet, *choices):
    tablet.open("/")
    tablet.page.get_by_role("button", name="Settings").click()
    for role, name in choices:
        tablet.dialog.get_by_role(role, name=name).click()
    tablet.click("Close")


def lasting(page):
    caches = ("view/", "snapshot/", "action/")
    return {
        key: it for key, it in page.evaluate(static.SHELF).items() if not key.startswith(caches)
    }


def test_all_that_is_stored_can_be_saved_deleted_and_restored_but_not_another_sites(
    tablet, tmp_path
):
    page = tablet.page
    table = tablet.play_by_script(level="easy", rules={"target": 10})["view"]
    page.evaluate("localStorage['whist.name'] = localStorage['recipes'] = '\"Zoë\"'")
    choose_settings(tablet, ("radio", "Hard"), ("radio", "Fast"))
    tablet.click_under_more("Save or restore")
    with page.expect_download() as download:
        tablet.click("Save my games")
    file, before = download.value.path(), lasting(page)
    assert b"recipes" not in gzip.decompress(file.read_bytes())

    tablet.open("/progress")
    tablet.click("Delete my data")
    tablet.click("Keep my data")
    assert page.evaluate(static.SHELF)
    tablet.click("Delete my data")
    tablet.click("Delete everything")
    expect(page.get_by_role("heading", name="Your data is deleted")).to_be_visible()
    assert page.evaluate(static.SHELF) == {}
    assert set(page.evaluate("Object.keys(localStorage)")) == {
        *("recipes", "whist.settings", "whist.person")
    }

    # An installed app that is empty offers the way back.
    page.evaluate(
        "() => { const usual = matchMedia;"
        " matchMedia = (it) => it.includes('standalone') ? { matches: true } : usual(it); }"
    )
    choose_settings(tablet, ("radio", "Slow"))
    page.get_by_role("link", name="Restore them").click()
    with (tmp_path / "film").open("wb") as film:
        film.truncate(200_000_001)
    (tmp_path / "half").write_bytes(file.read_bytes()[:1000])
    for bad, cause in (("film", "over 200 MB"), ("half", "cut off")):
        restore(tablet, tmp_path / bad)
        expect(page.get_by_role("alert")).to_contain_text(cause, **SLOWLY)
    page.get_by_role("button", name="Choose a saved file").evaluate(
        "(it) => new MutationObserver(() => window.wasBarred ||= it.ariaDisabled === 'true')"
        ".observe(it, { attributes: true })"
    )
    page.evaluate("wasBarred = false")
    restore(tablet, file)
    expect(page.get_by_text(re.compile("Restored: .* and your settings"))).to_be_visible(**SLOWLY)
    assert page.evaluate("wasBarred"), "A second file, chosen meanwhile, would be passed over."
    assert tablet.axe_violations() == []
    page.wait_for_timeout(500)  # Any sooner, it would be taken for half of a double click.
    restore(tablet, file)
    expect(page.get_by_text("nothing to add")).to_be_visible()

    assert lasting(page) == before
    settings = page.evaluate("JSON.parse(localStorage['whist.settings'])")
    assert (settings["level"], settings["speed"]) == ("hard", "slow"), "A choice made here stays."
    assert page.evaluate("localStorage['whist.name']") == '"Zoë"'
    page.get_by_role("link", name="Go to my games").click()
    expect(page.locator(".welcome")).to_contain_text("Hard")
    page.locator(f"a[href$='{table['id']}']").last.click()
    expect(tablet.result).to_be_visible()


def test_the_page_runs_no_script_that_is_put_into_it(tablet):
    put = """() => new Promise((resolve) => {
      addEventListener("securitypolicyviolation", () => resolve(!window.ran), { once: true });
      document.body.appendChild(document.createElement("script")).text = "window.ran = true";
    })"""
    assert tablet.page.evaluate(put)


def test_refused_storage_is_explained_and_learn_still_opens(browser, site):
    refuse = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }"
    with visiting(browser, site, refuse) as visitor:
        visitor.host.lacking = "loader.pack"
        visitor.page.goto(visitor.url)
        expect(visitor.page.locator(".edition-news")).to_contain_text("does not let Whist save")
        visitor.page.get_by_role("link", name="Learn", exact=True).click()
        expect(visitor.page.get_by_role("heading", name="Learn Whist")).to_be_visible()


def test_a_browser_that_is_too_old_is_told_so(browser, site):
    with visiting(browser, site, "delete window.DecompressionStream") as visitor:
        visitor.page.goto(visitor.url)
        expect(visitor.page.get_by_role("alert")).to_contain_text("too old")
        assert not any(path.endswith(".pack") for path, _ in visitor.host.sent)


def spying(site, folder, first_in_the_worker=""):
    """A copy whose page gathers, in `exported`, the names of the small modules that Python runs."""
    in_the_worker = """
      const tell = (module) => new BroadcastChannel("spy").postMessage(
        WebAssembly.Module.exports(module).map(({ name }) => name));
      const { Instance, instantiate } = WebAssembly;
      WebAssembly.Instance = new Proxy(Instance, {
        construct: (_, [module, imports]) => (tell(module), new Instance(module, imports)) });
      WebAssembly.instantiate = (module, imports) => (
        module instanceof WebAssembly.Module && tell(module), instantiate(module, imports));"""
    script = f"""<script>
      window.exported = [];
      (window.spy = new BroadcastChannel("spy")).onmessage = ({{ data }}) => exported.push(...data);
      const urlOf = (text) => URL.createObjectURL(new Blob([text], {{ type: "text/javascript" }}));
      const first = urlOf({json.dumps(first_in_the_worker + in_the_worker)});
      window.Worker = new Proxy(Worker, {{ construct: (Usual, [url, options]) =>
        new Usual(urlOf(`import "${{first}}"; import "${{url}}";`), options) }});
    </script>"""
    index = shutil.copytree(site, folder) / "index.html"
    index.write_text(index.read_text("utf-8").replace("</head>", f"{script}</head>"), "utf-8")
    return folder


CRASH_AN_IPAD = {"trampoline_call", "JsvError_Check"}


def test_hard_plays_without_the_modules_that_crash_an_ipad_and_the_hand_is_then_kept(
    browser, site, player, tmp_path
):
    as_webkit = spying(site, tmp_path / "site", "Error.prototype.line = 1;")
    count = "window.asked = 0; StorageManager.prototype.persist = async () => void (asked += 1)"
    with visiting(browser, as_webkit, count) as visitor:
        visitor.page.goto(f"{visitor.url}?/deal/{DEAL}")
        visitor.await_turn()
        visitor.play_card()
        assert visitor.page.evaluate("asked") == 0
        visitor.open("/")
        played = visitor.play_by_script(level="hard", deal=DEAL)
        expected = servers_hand(player, level="hard", deal=DEAL)
        assert (played["view"]["timeline"], played["reasons"]) == expected
        exported = set(visitor.page.evaluate("exported"))
        assert exported and not exported & CRASH_AN_IPAD
        visitor.page.wait_for_function("() => asked === 1")


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_other_browsers_play_offline_and_play_the_servers_cards(engine, site, player, tmp_path):
    with StaticHost(spying(site, tmp_path / "site")) as host, engine(tmp_path) as browser:
        tablet = Tablet(browser, host.url)
        tablet.open("")
        eventually(lambda: tablet.shows("[role=status]", KEPT), 180)
        # Firefox shows that these are still the names in the pinned Pyodide.
        used = CRASH_AN_IPAD & set(browser.evaluate("() => exported"))
        assert used == (CRASH_AN_IPAD if engine is firefox else set())
        host.up = False
        tablet.open(f"?/deal/{DEAL}")
        eventually(lambda: tablet.shows(".held.legal"), 180)
        tablet.click_until([".held.legal"], [".actions [aria-disabled=false]", "Take back"])
        assert browser.evaluate("() => failures") == []

        # A driver's own limit on a script is shorter than a slow machine may need.
        start = f"(asked) => void ({static.PLAY})(asked).then((it) => window.played = it)"
        browser.evaluate(start, {"terms": {"level": "hard", "deal": DEAL}})
        played = eventually(lambda: browser.evaluate("() => window.played"), 180)
        expected = servers_hand(player, level="hard", deal=DEAL)
        assert (played["view"]["timeline"], played["reasons"]) == expected


def test_both_editions_can_be_installed(site, shared_server):
    with StaticHost(site) as host, httpx.Client(trust_env=False) as http:
        for home in map(httpx.URL, (host.url, f"{shared_server.url}/")):
            html = http.get(home).text
            named = dict(re.findall(r'rel="(manifest|apple-touch-icon)" href="([^"]+)"', html))
            address = home.join(named["manifest"])
            manifest = http.get(address).json()
            assert address.join(manifest["start_url"]) == address.join(manifest["scope"]) == home
            icons = {address.join(icon["src"]): icon["sizes"] for icon in manifest["icons"]}
            for icon, size in {**icons, home.join(named["apple-touch-icon"]): "180x180"}.items():
                assert "{}x{}".format(*struct.unpack(">II", http.get(icon).content[16:24])) == size


def test_the_licences_go_with_the_site(site):
    text = (site / "licences.txt").read_text(encoding="utf-8-sig")
    for words in ("Mozilla Public", "PYTHON SOFTWARE", "NumPy Developers", "cattrs", "Open Font"):
        assert words in text


def test_the_build_will_not_empty_a_folder_of_other_files(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    done = build_site(tmp_path)
    assert done.returncode and "holds other files" in done.stderr
    assert (tmp_path / "index.html").read_text() == "mine"
