"""Your turn, on the home page, in the title, on the badge and as a notification."""

from playwright.sync_api import expect

from tests.support.client import Client, eventually

# A headless browser shows no notification, hides no tab and installs nothing, so these stand in.
# Any tab looks again when it hears that the line is back.
DEVICE = """
Object.defineProperty(Notification, "permission", { get: () => localStorage.allowed ?? "default" });
Notification.requestPermission = async () => (localStorage.allowed = "granted");
const registrations = window.ServiceWorkerRegistration?.prototype ?? {};
registrations.showNotification = async (title, { body }) => {
  localStorage.shown = `${localStorage.shown ?? ""}${title}: ${body}.`;
};
navigator.setAppBadge = async (count) => { window.badge = count; };
Object.defineProperty(document, "hidden", { get: () => Boolean(window.outOfSight) });
window.hide = () => { window.outOfSight = true; dispatchEvent(new Event("visibilitychange")); };
window.lookAgain = () => dispatchEvent(new Event("online"));
"""


def german_couple(url):
    """Ann is never on turn to begin with."""
    ann, bob = Client(url, "Ann"), Client(url, "<b>Bob")
    table = ann.create("friends", game="german")
    ann.act(table, "sit", seat="1")
    bob.act(table, "sit", seat="2")
    ann.act(table, "start")
    pass_the_turn(ann, table)
    return table, ann, bob


def pass_the_turn(person, table):
    while moves := person.view(table)["moves"]:
        person.act(table, "move", move=moves[0])


def test_a_turn_shows_first_in_the_list_and_is_told_once_in_the_background(visit):
    visitor = visit(new=True)
    table, ann, bob = german_couple(visitor.url)
    ann.await_turn(ann.create(level="easy"))
    visitor.context.add_init_script(DEVICE)
    visitor.become(ann)
    home = visitor.page
    home.goto("/")
    visitor.click("Notifications")
    home.get_by_role("switch", name="Notify me of my turn").click()
    expect(home.get_by_role("switch", name="Notify me")).to_be_checked()
    assert visitor.axe_violations() == []
    visitor.click("Close")
    expect(home).to_have_title("Whist")
    expect(home.locator(".unfinished")).to_contain_text("Waiting for <b>Bob")

    lesson = visitor.new_tab()
    with lesson.expect_response("**/api/me/tables"):
        lesson.goto("/learn/glossary")
    for tab in (home, lesson):
        tab.evaluate("hide()")
    pass_the_turn(bob, table)
    for tab in (home, lesson):
        tab.evaluate("lookAgain()")
    expect(home).to_have_title("(1) Your turn · Whist")
    expect(lesson).to_have_title("(1) Your turn elsewhere · Glossary · Whist")
    expect(home.locator(".unfinished li").first).to_contain_text("Your turn")
    # On a phone the list is out of sight.
    expect(home.get_by_role("link", name="Your turn with <b>Bob")).to_have_attribute(
        "href", f"/table/{table}"
    )
    assert home.evaluate("badge") == 1
    eventually(lambda: home.evaluate("localStorage.shown"))

    pass_the_turn(ann, table)
    home.evaluate("lookAgain()")
    expect(home).to_have_title("Whist")
    expect(home.get_by_role("link", name="Back to your game")).to_be_visible()
    assert home.evaluate("badge") == 0
    assert home.evaluate("localStorage.shown") == "Your turn: Whist with Ann, <b>Bob."


def test_over_plain_http_it_says_why_there_are_no_notifications(visitor):
    _, ann, _ = german_couple(visitor.url)
    visitor.run_first("Object.defineProperty(window, 'isSecureContext', { value: false })")
    visitor.become(ann)
    visitor.page.goto("/")
    visitor.click("Notifications")
    expect(visitor.dialog).to_contain_text("only to an address that begins with https")
    expect(visitor.page.get_by_role("switch", name="Notify me")).to_be_disabled()
