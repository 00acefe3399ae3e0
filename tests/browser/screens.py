"""Tours of the page. Each takes a visitor from screen to screen, and yields the name of each."""

from tests.browser.family import Friends
from tests.support.client import Client, ok
from tests.support.drives import DriveAt

NAMES = ["Margaret", "Bartholomew", "Ann-Marie", "Bo", "Josephine", "Wilfred", "Di"]


def at(visitor, address, sign="h1"):
    visitor.page.goto(address)
    visitor.page.wait_for_selector(sign)
    visitor.page.wait_for_load_state("networkidle")
    return address.split("?")[0]


def unfold(visitor):
    visitor.page.eval_on_selector_all("details", "all => all.forEach((it) => (it.open = true))")
    visitor.page.wait_for_timeout(400)


def dialogs(visitor, *names):
    """Each is opened by its button, which may be under Menu or More."""
    for name in names:
        button = visitor.page.get_by_role("button", name=name).filter(visible=True)
        for holder in ("More", "Menu"):
            if not button.count() and visitor.button(holder).count():
                visitor.button(holder).last.click()
                visitor.dialog.wait_for()
        button.last.click()
        visitor.dialog.wait_for()
        unfold(visitor)
        yield name
        visitor.click("Close")


def home(visitor):
    player = Client(visitor.url, "Margaret")
    visitor.become(player)
    yield at(visitor, "/")
    yield from dialogs(visitor, "Settings", "Play with friends", "More")
    for game in ("whist", "contract"):
        player.create(game=game, level="easy")
    at(visitor, "/")
    yield "with tables"
    for address in ("/games/contract", "/rules", "/join", "/import", "/daily", "/analysis/setup"):
        yield at(visitor, address)


def learn(visitor):
    yield at(visitor, "/learn")
    for page in ("how-to-play", "variations", "glossary", "fair", "games/bid", "games/contract"):
        yield at(visitor, f"/learn/{page}")
    at(visitor, "/learn/strategy")
    visitor.page.locator("summary").first.click()
    yield "strategy"
    yield at(visitor, "/learn/first-hand", ".held")


def solo(visitor):
    visitor.open_deal(1002)
    yield "first trick"
    visitor.play_card()
    visitor.await_turn()
    visitor.click("Hint")
    visitor.page.wait_for_selector(".hinted")
    yield "hint"
    yield from dialogs(visitor, "Menu", "Why?", "Last trick", "Deal 1 002")
    visitor.skip_to_result()
    yield "result"
    yield from dialogs(visitor, "Show All Hands", "Score sheet")


def _family(visitor, game, players, moments):
    friends = Friends(visitor.url, game, players, NAMES)
    for name, wanted in moments.items():
        while not wanted(view := (person := friends.at[friends.view["turn"]]).view(friends.table)):
            friends.move(view["moves"][min(1, len(view["moves"]) - 1)])
        visitor.open_as(person, friends.table)
        visitor.page.wait_for_selector(".status.yours")
        visitor.page.wait_for_load_state("networkidle")
        yield name
    friends.play_until()
    visitor.page.reload()
    visitor.result.wait_for()
    yield "result"
    yield from dialogs(visitor, "Score sheet")


def _full_trick(view):
    return len(view["plays"]) == 2 * len(view["seats"]) - 1


def german(visitor):
    yield from _family(visitor, "german", 2, {"trick": _full_trick})


def knockout(visitor):
    yield from _family(visitor, "knockout", 4, {"trick": _full_trick})


def contract(visitor):
    yield from _family(visitor, "contract", 7, {"bids": lambda view: True, "trick": _full_trick})


def bid(visitor):
    moments = {
        "bids": lambda view: True,
        "trumps": lambda view: view["facts"]["contract"],
        "kitty": lambda view: len(view["hand"]) == 18,
        "trick": _full_trick,
    }
    yield from _family(visitor, "bid", 4, moments)


def room(visitor):
    people = [Client(visitor.url, name) for name in NAMES[:4]]
    host, table = people[0], people[0].create("friends")
    for seat, person in zip("NES", people, strict=False):
        person.act(table, "sit", seat=seat)
        person.act(table, "chat", text="Good evening, everyone. Shall we begin?")
    visitor.become(host)
    at(visitor, f"/table/{table}", ".chair")
    unfold(visitor)
    yield "lobby"
    people[3].act(table, "sit", seat="W")
    host.act(table, "start")
    visitor.open_as(people["NESW".index(host.view(table)["turn"])], table)
    visitor.await_turn()
    yield "table"
    visitor.page.locator(".chat-toggle").dispatch_event("click")
    yield "chat"
    visitor.page.locator(".chat-toggle").dispatch_event("click")
    yield from dialogs(visitor, "People")
    shared = host.create("friends", game="german")
    host.act(shared, "sit", seat="1")
    host.act(shared, "add_companion", name="Bartholomew")
    host.act(shared, "start")
    visitor.become(host)
    at(visitor, f"/table/{shared}", ".pass-screen")
    yield "passing the device"


def coach(visitor):
    player = Client(visitor.url, "Margaret")
    visitor.become(player)
    for game in ("whist", "contract"):
        at(visitor, f"/review/{player.play_a_hand(game=game, deal='7')}?card=6", ".verdict")
        yield f"review of {game}"
    at(visitor, "/progress")
    unfold(visitor)
    yield "/progress"
    yield at(visitor, "/analysis", ".values")


def puzzles(visitor):
    yield at(visitor, "/puzzles")
    at(visitor, "/puzzles/next", ".held.legal")
    yield "asked"
    visitor.page.locator(".held.legal").first.dispatch_event("click")
    visitor.page.wait_for_selector(".puzzle-words:is(.right, .wrong)")
    yield "answered"


def pad(visitor):
    keeper = Client(visitor.url)
    visitor.become(keeper)
    yield at(visitor, "/pad")
    sheet = ok(keeper.post("/api/pads", game="contract", names=NAMES[:5]))
    while (hand := sheet["hand"])["number"] < 3:
        question = hand["questions"][-1]
        value = next(it["value"] for it in question["options"] if not it["barred"])
        entry = {"hand": hand["number"], "key": question["key"], "value": value}
        path = f"/api/pads/{sheet['id']}/changes"
        sheet = ok(keeper.post(path, type="enter", version=sheet["version"], **entry))
    at(visitor, f"/pad/{sheet['id']}", "tfoot")
    yield "sheet"


def drives(visitor):
    yield at(visitor, "/drives")
    drive = DriveAt(visitor.url, people=1, cards="real")
    chair, address = drive.organiser, f"/drive/{drive.id}"

    def as_each(stage):
        for who, person in (("desk", chair), ("player", drive.people[0])):
            visitor.become(person)
            at(visitor, address)
            yield f"{who}, {stage}"

    drive.act(chair, "add", names=NAMES)
    yield from as_each("before")
    drive.act(chair, "start")
    drive.act(chair, "score", hand=1, table=2, north_south=8)
    yield from as_each("playing")
    at(visitor, f"{address}/hall", ".hall")
    yield "hall"
    drive.act(chair, "hold")
    drive.act(chair, "score", hand=1, table=1, north_south=5)
    drive.act(chair, "end")
    drive.act(chair, "show_prizes")
    yield from as_each("over")
    visitor.become(chair)
    at(visitor, f"/season/{drive.id}")
    yield "season"

    drive = DriveAt(visitor.url, people=1)
    drive.act(drive.organiser, "start")
    visitor.open_as(drive.people[0], drive.view(drive.people[0])["table"])
    visitor.await_turn()
    yield "table"


def static_edition(visitor):
    """For a `StaticVisitor`. Its other screens are the served page's."""
    for address, sign in (("/", "h1"), ("/deal/1002", ".held.legal"), ("/progress", ".panel")):
        at(visitor, f"{visitor.url}?{address}", sign)
        yield address
    at(visitor, f"{visitor.url}?/saved")
    yield "/saved"


TOURS = (home, learn, solo, german, knockout, contract, bid, room, coach, puzzles, pad, drives)
