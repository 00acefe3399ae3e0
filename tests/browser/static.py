"""A person at the static edition, and scripts that reach its API from inside the page."""

from tests.browser.visitor import OFTEN, Visitor

_MODULE = """(name) => import(
  document.querySelector("script[type=module]").src.replace("main.js", name))"""

ASK = f"async (asked) => (await ({_MODULE})('request.js')).request(...asked)"

SHELF = f"async () => (await ({_MODULE})('shelf.js')).under('')"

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
        go = f"async (to) => (await ({_MODULE})('../shell/navigation.js')).navigate(to)"
        self.page.evaluate(go, address)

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
