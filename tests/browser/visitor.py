"""A person at a browser."""

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.tab import BLANK
from tests.support.client import Client, eventually

SIZES = [(360, 640), (375, 553), (844, 390), (820, 1180), (1440, 900)]

# Milliseconds. By default a wait has the browser draw frames, which costs far more than looking.
OFTEN = 20

# The page's pauses, cut short. Its time-outs, which are longer than any pause, are left alone.
_QUICK_PAUSES = """
const realTimeout = window.setTimeout;
window.quickPauses = true;
window.setTimeout = (action, wait = 0) =>
  realTimeout(action, window.quickPauses && wait < 12000 ? wait / 200 : wait);
"""

# What browsers withhold over plain HTTP, and offer on loopback.
_PLAIN_HTTP = """
delete Crypto.prototype.randomUUID;
delete Crypto.prototype.subtle;
delete Navigator.prototype.clipboard;
"""

RECORD_ANNOUNCEMENTS = """
window.said = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.ariaLabel === "The play") said.push(...[...addedNodes].map((p) => p.textContent));
  }
}).observe(document, { childList: true, subtree: true });
"""

COUNT_TONES = """
window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { tones += 1; start.call(this, when); };
"""

_VIOLATIONS = """async () => {
  await Promise.allSettled(document.getAnimations().map((each) => each.finished));
  const { violations } = await axe.run({ resultTypes: ["violations"], selectors: false });
  return violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)]);
}"""


class Visitor:
    def __init__(
        self, tab, url, size=(1024, 768), quick=True, reduced_motion=None, plain_http=True
    ):
        self._tab = tab
        self.url = url
        self.page = tab.page
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.emulate_media(
            media="null",
            color_scheme="light",
            contrast="no-preference",
            forced_colors="none",
            reduced_motion=reduced_motion or ("reduce" if quick else "no-preference"),
        )
        self.run_first((_PLAIN_HTTP if plain_http else "") + (_QUICK_PAUSES if quick else ""))

    @property
    def context(self):
        return self.page.context

    def run_first(self, script):
        """In every document that is loaded from now on."""
        self._tab.run_first(script)

    def new_tab(self):
        page = self.context.new_page()
        page.set_viewport_size(self.page.viewport_size)
        page.emulate_media(reduced_motion="reduce")
        return page

    @property
    def api(self):
        """The same player, by the API, once the page has made one."""
        (cookie,) = eventually(self._tab.context.cookies)
        return Client(self.url, token=cookie["value"])

    @property
    def table(self):
        self.page.wait_for_url("**/table/*", wait_until="commit")
        return self.page.url.rsplit("/", 1)[1]

    @property
    def view(self):
        table = self.table
        return self.api.view(table)

    @property
    def status(self):
        return self.page.get_by_role("group", name="Status")

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    @property
    def result(self):
        return self.page.get_by_role("region", name="Result")

    def button(self, name):
        """The button of that name: in the dialog, if one is open."""
        within = self.page.locator("dialog, body:not(:has(dialog))")
        return within.get_by_role("button", name=name, exact=True)

    def click(self, name):
        self.button(name).click()
        if name == "Menu":
            # It is fetched on first use, and has buttons named like those behind it.
            self.dialog.wait_for()

    def open_settings(self):
        """With the folds open that hold the person's own."""
        self.page.get_by_role("button", name="Settings").last.click()
        for fold in ("Text, contrast, taps and voice", "Cloth and cards"):
            self.dialog.get_by_text(fold).click()

    def click_under_more(self, name):
        """A button or link that the home page, or a result, keeps one tap away."""
        self.click("More")
        self.dialog.locator("a, button").filter(has_text=name).click()

    def cards(self, selector=".held"):
        return self.page.eval_on_selector_all(selector, "all => all.map(e => e.dataset.card)")

    def remember(self, **settings):
        """Start with these settings, as if chosen on an earlier visit."""
        self.store("whist.settings", settings)

    def store(self, key, value):
        if not self.page.url.endswith(BLANK):
            self.page.goto(BLANK)
        self.page.evaluate("([key, it]) => localStorage[key] = JSON.stringify(it)", [key, value])

    def become(self, client):
        """Be a player that the API made."""
        context = self._tab.context
        context.request.post("/api/players", data={})
        (cookie,) = context.cookies()
        context.add_cookies([{**cookie, "value": client.token}])

    def open_as(self, client, table):
        self.become(client)
        self.page.goto(f"/table/{table}")

    def hold_up(self, pattern):
        """Holds the next such request. The function that is returned waits for its route."""
        held = []
        self.page.route(pattern, lambda route: held.append(route), times=1)
        # Playwright hears of a request only while it is being asked something.
        return lambda: eventually(lambda: self.page.wait_for_timeout(1) or held)[0]

    def change_settings(self, **change):
        self.page.evaluate(
            "change => import('/static/settings/store.js').then(s => s.changeSettings(change))",
            change,
        )

    def open_deal(self, number):
        self.page.goto(f"/deal/{number}")
        self.await_turn()

    def await_turn(self):
        """Whether a card is to be played; False once the hand's result shows."""
        found = self.page.wait_for_function(
            "() => document.querySelector('.held.legal, .result')?.className", polling=OFTEN
        )
        return "held" in found.json_value()

    def point_at(self, card):
        """The card's index, which the cards beside it leave uncovered."""
        box = self.page.locator(f".held[data-card={card}]").bounding_box()
        return box["x"] + box["width"] * 0.15, box["y"] + box["height"] * 0.25

    def click_card(self, card):
        self.page.mouse.click(*self.point_at(card))

    def tap_card(self, card):
        self.page.touchscreen.tap(*self.point_at(card))

    def play_card(self, how=None):
        card = self.cards(".held.legal")[0]
        (how or self.click_card)(card)
        self.page.wait_for_function(
            "card => !document.querySelector(`.held[data-card=${card}]`)", arg=card, polling=OFTEN
        )
        return card

    def play_hand(self, how=None):
        while self.await_turn():
            self.play_card(how)

    def look_away(self):
        """Until the next reload, the page does not race through the cards that the API plays."""
        self.page.evaluate("quickPauses = false")

    def skip_to_result(self):
        """Finish the hand by the API, and look at the result."""
        table = self.table
        self.look_away()
        view = self.api.finish_hand(table)
        self.page.reload()
        expect(self.result).to_be_visible()
        return view

    def axe_violations(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT + ";0")
        return self.page.evaluate(_VIOLATIONS)
