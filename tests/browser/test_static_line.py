"""The static edition's first visit, over a line that fails."""

import re
import shutil
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.static import CORES, KEPT, SLOWLY, built, visiting, with_another_pack
from tests.browser.visitor import OFTEN
from tests.support.client import eventually

STALLED, FAILED = "The download has stalled. Trying again", "The download failed. Trying again"
HELD_UP = "is held up, and will be tried again"
PROMISE = "Your table will open by itself"

# The page's long waits end when the test says, and it can tell how much the page has read.
IN_STEP = """
const [waits, begin, end] = [new Map(), setTimeout, clearTimeout];
window.setTimeout = (action, ms) => {
  const id = begin(ms < 12000 ? action : () => {}, ms);
  if (ms >= 12000) waits.set(id, action);
  return id;
};
window.clearTimeout = (id) => end(id, waits.delete(id));
window.losePatience = () => [...waits].forEach(([id, action]) => action(waits.delete(id)));

const { read } = ReadableStreamDefaultReader.prototype;
window.usualPut = window.Cache?.prototype.put;
window.bytesRead = 0;
ReadableStreamDefaultReader.prototype.read = async function () {
  const piece = await read.call(this);
  bytesRead += piece.value?.length ?? 0;
  return piece;
};
"""

# As over plain HTTP. Nothing is then fetched before it is needed.
NO_OFFLINE_COPY = "delete Navigator.prototype.serviceWorker"

ONLINE = "dispatchEvent(new Event('online'))"
ABOUT_THE_SERVICE_WORKER = ["fetching the script", "unsupported MIME type", "unexpected token"]

FAULTS = ["refused", "silent", "missing", "garbled", "a web page", "dropped"]
FAULTS += ["stalled", "cut, from the start", "stalled", "cut"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return built(tmp_path_factory.mktemp("site"))


def send_part(page, request, start):
    """Returns where it stopped, once the page has that much."""
    page.evaluate("bytesRead = 0")
    sent = request.send(request.file.read_bytes(), start, share=0.5)
    # The browser reads these for itself.
    if request.name != "service-worker.js":
        page.wait_for_function("(sent) => bytesRead === sent", arg=sent, polling=OFTEN)
    return start + sent


def spoil(page, request, fault):
    """Returns how much of the file the page should then have."""
    has = request.start
    if fault in ("refused", "missing"):
        request.begin(503 if fault == "refused" else 404, 0)
    elif fault == "a web page":
        request.begin(200, 9, "text/html")
        request.wfile.write(b"<p>Log in")
    elif fault == "garbled":
        content = request.file.read_bytes()
        middle = len(content) // 2
        request.send(content[:middle] + b"\n)(\n" + content[middle + 4 :])
    elif fault not in ("silent", "dropped"):
        has = send_part(page, request, 0 if "from the start" in fault else has)
    if fault in ("silent", "stalled"):
        page.evaluate("losePatience()")
    else:
        request.hang_up()
    return has


class Line:
    def __init__(self, visitor):
        self.page, self._held = visitor.page, visitor.host.held
        self._faults_for_the_index = cycle(FAULTS)

    def next(self):
        """The page looks at index.html only after a fault, for a newer build. That fails too."""
        while (request := self._held.get(timeout=120)).name == "index.html":
            spoil(self.page, request, next(self._faults_for_the_index))
            request.hang_up()
        return request

    def says(self, words):
        said = self.page.locator("[role=alert], [role=status]").filter(has_text=words)
        expect(said.first).to_be_visible()

    def hurry(self):
        """Until the page makes its next request."""
        eventually(lambda: self.page.evaluate(ONLINE) and not self._held.empty())

    def spoil_the_document(self, url):
        """With none of it, there is no page to say anything: the browser shows its own."""
        self.page.evaluate("(url) => void setTimeout(() => location.assign(url))", url)
        for fault in ("stalled", "cut"):
            request = self.next()
            request.send(request.file.read_bytes(), share=0.5)
            if fault == "cut":
                request.hang_up()
            self.page.wait_for_function(
                "() => window.IS_ABLE && !window.old && (window.old = true)", polling=OFTEN
            )
            expect(self.page.get_by_text("Opening Whist…")).to_be_visible()
            # A browser sends a dropped request again by itself if the connection had been idle.
            self.page.evaluate("losePatience()")
            self.says(STALLED)
            spoil(self.page, self.next(), "refused")
            self.page.evaluate("losePatience()")
            self.next().answer()
        self.next().answer()

    def spoil_a_pack(self, request):
        name = request.name
        for fault in FAULTS:
            has = spoil(self.page, request, fault)
            # The next try is under way, with nothing come yet.
            earlier, request = request, self.next()
            earlier.hang_up()
            assert (request.name, request.start) == (name, has), fault
            self.says(STALLED if fault in ("silent", "stalled") else FAILED)
        request.answer()

    def spoil_the_service_worker(self, request):
        """No page can break off a stall of this one: it is tried again when its line drops."""
        for fault in FAULTS:
            spoil(self.page, request, fault)
            self.says(HELD_UP)
            request.hang_up()
            eventually(lambda: self.page.evaluate("losePatience()") or not self._held.empty())
            request = self.next()
            assert request.name == "service-worker.js"
        request.answer()


def test_every_request_of_a_first_visit_fails_in_every_way_and_the_page_recovers(browser, site):
    """The requests are whichever the visit makes. Each is spoilt on its first ten tries."""
    with visiting(browser, site, IN_STEP, ABOUT_THE_SERVICE_WORKER) as visitor:
        page, spoilt = visitor.page, []
        visitor.host.hold_every_request()
        line = Line(visitor)
        line.spoil_the_document(visitor.url)
        while (request := line.next()).name != "service-worker.js":
            spoilt.append(request.name)
            if "loader" in request.name:
                visitor.click("Play now")
                expect(page.get_by_text(PROMISE)).to_be_visible()
            if "numpy" in request.name:
                visitor.await_turn()
                table = visitor.table
                visitor.open("/")
            if has_no_room := "weights" in request.name:
                page.evaluate("() => { Cache.prototype.put = () => Promise.reject(new Error()); }")
            line.spoil_a_pack(request)
            if has_no_room:
                line.says("no room to keep Whist")
                page.evaluate("() => { Cache.prototype.put = usualPut; }")
                line.hurry()
        line.spoil_the_service_worker(request)
        line.says(KEPT)

        # Nothing was left out, nothing was asked for again once it had come, and all of it works.
        assert sorted(spoilt) == sorted(f"runtime/{it.name}" for it in site.glob("runtime/*"))
        visitor.open(f"/table/{table}")
        visitor.await_turn()
        visitor.click("Hint")
        expect(page.locator(".held.hinted")).to_be_visible(**SLOWLY)
        assert visitor.host.held.empty()


def test_a_first_visit_shows_learn_at_once_and_needs_under_8_mb_for_cards(browser, site):
    with visiting(browser, site, CORES.format(2) + NO_OFFLINE_COPY) as visitor:
        page, host, asked = visitor.page, visitor.host, []
        visitor.context.on("request", lambda request: asked.append(request.url))
        host.lacking = "wasm.pack"
        page.goto(f"{visitor.url}?/learn/strategy&added=by-a-messenger")
        expect(page.locator(".lesson-end")).to_be_visible()
        visitor.context.set_offline(True)
        expect(page.get_by_role("alert")).to_contain_text("has yet to be downloaded")
        visitor.context.set_offline(False)
        page.get_by_role("link", name="Play", exact=True).click()

        # Play outlasts a dropped line, but not going to another page, nor closing its dialog.
        promise = page.get_by_text(PROMISE)
        visitor.click("Play now")
        expect(promise).to_be_visible()
        visitor.open("/learn/fair")
        expect(page.locator(".what-it-proves")).to_be_visible()
        assert "server" not in page.locator("main").inner_text()
        expect(promise).to_be_hidden()
        visitor.open("/")
        visitor.click("Share this device")
        page.get_by_label("First player").fill("Zoë")
        page.get_by_label("Second player").fill("Bo")
        visitor.click("Start the game")
        expect(visitor.dialog).to_contain_text(PROMISE)
        visitor.click("Close")
        expect(promise).to_be_hidden()
        visitor.click("Play now")
        expect(promise).to_be_visible()

        host.lacking = None
        expect(page.get_by_role("progressbar")).to_be_attached()
        visitor.await_turn()
        assert [it["id"] for it in visitor.ask("GET", "/api/me")["tables"]] == [visitor.table]
        visitor.play_hand()
        assert 6_000_000 < sum(size for _, size in host.sent) < 8_000_000
        assert [url for url in asked if not url.removeprefix("blob:").startswith(host.origin)] == []

        # Hint and Hard say what they wait for, and need not be asked again.
        host.lacking = "numpy"
        visitor.click("Next hand")
        visitor.await_turn()
        visitor.click("Hint")
        expect(visitor.status).to_contain_text(f"Downloading the computer players… {FAILED}")
        visitor.play_card()
        visitor.await_turn()
        expect(visitor.status).to_contain_text(re.compile("Your (turn|lead)"))

        host.hold_every_request()
        host.lacking = None
        hard = visitor.ask("POST", "/api/tables", mode="solo", level="hard", deal="2")
        assert not hard["moves"]
        visitor.open(f"/table/{hard['id']}")
        request = host.held.get(timeout=120)
        sent = request.send(request.file.read_bytes(), share=0.5)
        waiting = "Downloading the computer players… Play will then go on."
        expect(visitor.status).to_contain_text(waiting)
        host.held = None
        request.wfile.write(request.file.read_bytes()[sent:])
        visitor.await_turn()
        visitor.open("/")
        expect(page.get_by_text("needs the internet to open")).to_be_visible()


def test_a_build_that_is_uploaded_during_a_first_visit_is_reloaded_into(browser, site, tmp_path):
    later = shutil.copytree(site, tmp_path / "later")
    with visiting(browser, later, complaints=ABOUT_THE_SERVICE_WORKER) as visitor:
        page, host = visitor.page, visitor.host

        def upload(name, then_lacking):
            """The pack that the page is failing to get goes, as a host's old files do."""
            build = page.evaluate("SITE.build")
            with_another_pack(later, name)
            host.lacking = then_lacking
            return lambda: page.wait_for_function(
                "(old) => window.SITE && SITE.build !== old", arg=build, polling=OFTEN
            )

        # Before the page has come; before Python has; and before the offline copy has.
        host.lacking = "page.pack"
        page.goto(visitor.url)
        expect(page.get_by_role("alert")).to_contain_text(FAILED)
        upload("page", then_lacking="whist.pack")()

        visitor.click("Play now")
        expect(page.get_by_role("alert")).to_contain_text(FAILED)
        upload("whist", then_lacking="weights.pack")()
        visitor.await_turn()

        reloaded = upload("weights", then_lacking="service-worker")
        page.wait_for_function("() => BOOT.downloader.isOutdated", polling=OFTEN)
        visitor.play_card()
        visitor.open("/")
        reloaded()

        # Last, with every pack here: the copy that is then kept is of the later build.
        expect(page.get_by_text(HELD_UP)).to_be_visible(**SLOWLY)
        reloaded = upload("licences", then_lacking=None)
        page.evaluate(ONLINE)
        reloaded()
        expect(page.get_by_text(KEPT)).to_be_visible(**SLOWLY)
        assert len(visitor.ask("GET", "/api/me")["tables"]) == 1
        packs = [name for name, _ in host.sent if name.endswith(".pack")]
        assert len(packs) == len(set(packs)) == len(list(later.glob("runtime/*"))) + 1
