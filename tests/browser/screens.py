"""Tours of the page. Each takes a visitor from screen to screen, and yields the name of each."""

from tempfile import TemporaryDirectory

from tests.browser.family import Friends
from tests.support.client import Client, ok
from tests.support.device import private_server
from tests.support.drives import DriveAt
from tests.support.owner import Launched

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
    for name in ("Your devices", "Move to another device"):
        visitor.click_under_more(name)
        visitor.page.wait_for_load_state("networkidle")
        yield name
        visitor.click("Close")
    at(visitor, f"/move#{Client(visitor.url, 'Bartholomew').private_key()}")
    yield "/move"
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
    visitor.change_settings(tapTwice=True)
    visitor.click_card("D2")
    yield "card raised"
    visitor.change_settings(tapTwice=False, trickWaits=True)
    visitor.play_card()
    visitor.button("Go on").wait_for()
    yield "trick waiting"
    visitor.change_settings(trickWaits=False)
    visitor.page.reload()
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
    for players in (2, 4, 6):
        for screen in _family(visitor, "knockout", players, {"trick": _full_trick}):
            yield f"for {players}, {screen}"


def contract(visitor):
    moments = {"bids": lambda view: True, "trick": _full_trick}
    for players in (3, 5, 6, 7):
        for screen in _family(visitor, "contract", players, moments):
            yield f"for {players}, {screen}"
    player = Client(visitor.url)
    visitor.open_as(player, player.create(game="contract", players=7, level="easy"))
    visitor.page.wait_for_selector(".choices:not(.arriving)")
    visitor.click("Hint")
    visitor.page.wait_for_selector(".status.advises")
    yield "against the computer, hint"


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
    visitor.change_settings(tapTwice=True)
    visitor.click_card(visitor.cards()[1])
    yield "card raised"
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


def kept(visitor):
    friends = Friends(visitor.url, "german", 2, NAMES)
    table, leader = friends.table, friends.at[friends.view["turn"]]
    (follower,) = (it for it in friends.at.values() if it is not leader)
    host = friends.at["1"]
    visitor.open_as(host, table)
    visitor.status.wait_for()
    yield from dialogs(visitor, "Keep this table")
    friends.move()
    visitor.open_as(follower, table)
    leader.act(table, "take_back", ask=True)
    visitor.button("Allow").wait_for()
    yield "asked to take back"
    visitor.page.goto("/learn")
    host.act(table, "keep", name="Sunday evenings", leisure=True)
    friends.move()
    follower.act(table, "chat", text="Good night, and thank you!")
    visitor.open_as(leader, table)
    visitor.button("To the table").wait_for()
    yield "since you last looked"
    yield at(visitor, "/")


def passphrase(visitor):
    with TemporaryDirectory() as folder, private_server(f"sqlite:///{folder}/whist.db") as server:
        at(visitor, f"{server.url}/deal/7", "input")
        yield "asked"


def owner(visitor):
    with TemporaryDirectory() as folder, Launched(folder) as server:
        Client(server.url, "Bartholomew").create()
        # The owner's pages keep asking about the network, so quick pauses never leave it idle.
        visitor.run_first("window.quickPauses = false;")
        at(visitor, server.launch_address, ".owners-footer")
        yield "/"
        visitor.page.get_by_role("link", name="Devices and backups").click()
        visitor.page.wait_for_selector(".owners-list")
        yield "/computer"
        visitor.click("Let other devices in")
        visitor.page.wait_for_selector(".own-address")
        unfold(visitor)
        yield "open to other devices"
        yield from dialogs(visitor, "Make a link for Bartholomew", "Stop Whist")


def coach(visitor):
    player = Client(visitor.url, "Margaret")
    visitor.become(player)
    for game in ("whist", "contract"):
        at(visitor, f"/review/{player.play_a_hand(game=game, deal='7')}?card=6", ".verdict")
        yield f"review of {game}"
    at(visitor, "/progress")
    unfold(visitor)
    yield "/progress"
    yield at(visitor, "/analysis?dealer=E&trump=H4&S=AK2.QJT.952.7643", ".values")
    challenge = ok(player.post("/api/challenges", hands=[player.play_a_hand()]))["id"]
    at(visitor, f"/challenge/{challenge}")
    yield "challenge"


def puzzles(visitor):
    yield at(visitor, "/puzzles")
    at(visitor, "/puzzles/next", ".held.legal")
    yield "asked"
    visitor.page.locator(".held.legal").first.dispatch_event("click")
    visitor.page.wait_for_selector(".puzzle-words:is(.right, .wrong)")
    yield "answered"
    # A short answer hides the button.
    visitor.page.locator(".puzzle-words .more").dispatch_event("click")
    yield "the whole answer"


def pad(visitor):
    keeper = Client(visitor.url)
    visitor.become(keeper)
    yield at(visitor, "/pad")
    sheet = ok(keeper.post("/api/pads", game="contract", names=NAMES))
    for _ in range(31):
        hand = sheet["hand"]
        question = hand["questions"][-1]
        allowed = [it["value"] for it in question["options"] if not it["barred"]]
        # The first player to be asked took every trick.
        is_first = sum(it["key"].startswith("tricks") for it in hand["questions"]) == 1
        entry = {"hand": hand["number"], "key": question["key"], "value": allowed[-is_first]}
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
    for name, page in (("a hand's results", "hand/1"), ("papers", "print")):
        at(visitor, f"{address}/{page}")
        yield name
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


TABLES = (solo, german, knockout, contract, bid, room, kept)
TOURS = (home, learn, *TABLES, coach, puzzles, pad, drives, passphrase, owner)
