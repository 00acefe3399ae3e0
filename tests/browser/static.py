"""A person at the static edition, and scripts that reach its API from inside the page."""

import re
from contextlib import contextmanager

from tests.browser.tab import Tab
from tests.browser.visitor import OFTEN, Visitor
from tests.support.programs import needs
from tests.support.static_host import StaticHost, build_site

SLOWLY = {"timeout": 120_000}
KEPT = "Whist now works with no internet"

ASK = """async (asked) =>
  (await import(document.querySelector("script[type=module]").src)).request(...asked)"""

GO = "(to) => dispatchEvent(new PopStateEvent('popstate', history.pushState(null, '', to)))"

# With one core the coach judges nothing unasked, which spares the tests that are not about it.
CORES = (
    "Object.defineProperty(navigator, 'hardwareConcurrency', {{value: {}, configurable: true}});"
)

SHELF = """async () => {
  const done = (request) => new Promise((go) => (request.onsuccess = () => go(request.result)));
  const database = await done(indexedDB.open("whist"));
  const store = database.transaction("shelf").objectStore("shelf");
  const [keys, texts] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  database.close();
  return Object.fromEntries(keys.map((key, at) => [key, texts[at]]));
}"""

# The person always makes the first move that is allowed, as `Client.finish_hand` does. Each change
# is announced once it is stored, so the gaps between announcements are the computer's times.
PLAY = f"""async ({{ terms, wholeGame }}) => {{
  const post = (path, body) => ({ASK})(["POST", path, body]);
  let view = await post("/api/tables", {{ mode: "solo", ...terms }});
  const table = `/api/tables/${{view.id}}`;
  const act = (action) => post(`${{table}}/actions`, {{ id: String(Math.random()), ...action }});
  const [changes, times] = [new BroadcastChannel("whist.shelf"), []];
  let [last, own] = [performance.now(), 0];
  changes.onmessage = () => {{
    if (own) own -= 1;
    else times.push(performance.now() - last);
    last = performance.now();
  }};
  for (;;) {{
    view = await post(`${{table}}/turns`);
    if (!view.moves.length && (!wholeGame || view.phase === "game_over")) break;
    own += 1;
    const [move] = view.moves;
    await act(move ? {{ type: "move", move }} : {{ type: "next_hand" }});
  }}
  changes.close();
  const {{ reasons }} = await ({ASK})(["GET", `${{table}}/why`]);
  return {{ view, reasons, times }};
}}"""


class StaticVisitor(Visitor):
    def __init__(self, tab, host, **options):
        super().__init__(tab, host.url, plain_http=False, **options)
        self.host = host

    def open(self, address):
        """Without loading the document, and so Python, again."""
        self.page.evaluate(GO, self.url if address == "/" else f"?{address}")

    def ask(self, method, path, **body):
        return self.page.evaluate(ASK, [method, path, body])

    def play_by_script(self, whole_game=False, **terms):
        return self.page.evaluate(PLAY, {"terms": terms, "wholeGame": whole_game})

    @property
    def table(self):
        self.page.wait_for_function("() => location.search.includes('/table/')", polling=OFTEN)
        return self.page.url.rsplit("/", 1)[1]

    @property
    def view(self):
        return self.ask("GET", f"/api/tables/{self.table}")


def built(folder, *options):
    needs("npm", "npm")
    done = build_site(folder, *options)
    assert done.returncode == 0, done.stderr
    return folder


@contextmanager
def visiting(browser, site, script="", complaints=()):
    """`complaints` are words of errors that the browser itself is expected to log."""
    with StaticHost(site) as host:
        tab = Tab(browser, host.url, device_scale_factor=0.25)
        tab.context.set_default_timeout(120_000)
        tab.run_first(CORES.format(1) + script)
        try:
            yield StaticVisitor(tab, host)
        finally:
            tab.context.close()
        assert [it for it in tab.errors if not any(words in it for words in complaints)] == []
        assert host.strays == [], "It left its own folder."


def with_another_pack(site, name="licences"):
    """Makes a built site into a later build, in which that pack has another address."""
    (pack,) = site.glob(f"runtime/*-{name}.pack")
    another = pack.rename(pack.with_name(f"another-{name}.pack"))
    for file in (site / "index.html", site / "service-worker.js"):
        text = file.read_text(encoding="utf-8").replace(pack.name, another.name)
        file.write_text(re.sub(r'SITE={\\?"build\\?":\\?"\w', r"\g<0>later", text), "utf-8")
    return site
