from playwright.sync_api import expect

from tests.browser.geometry import faults_by_size
from tests.browser.visitor import OFTEN
from tests.support.client import ok

PATH = "/learn/first-hand"
CARDS = ["SA", "S3", "CK", "C4", "H2", "S5", "D3", "DK", "S7", "D6", "HA", "HK", "S8"]


def resume(visitor, cards, step):
    visitor.store("whist.firstHand", {"cards": cards, "step": step})
    visitor.page.goto(PATH)


def await_step(visitor):
    """Wait until the guide speaks, and return its words."""
    return visitor.page.locator(".status.yours").inner_text()


def go_on(visitor, act):
    """Do something, wait until the lesson has moved on, and return what it had said."""
    before = await_step(visitor)
    place = "() => Object.entries(localStorage).filter(([key]) => /firstHand/.test(key)).join()"
    kept = visitor.page.evaluate(place)
    act()
    visitor.page.wait_for_function(f"kept => ({place})() != kept", arg=kept, polling=OFTEN)
    return before


def in_no_hurry(visit, **options):
    """A visitor whose taps all seem to come well apart, so that none is taken for a double."""
    visitor = visit(**options)
    visitor.run_first("let now = 0; performance.now = () => (now += 1000);")
    return visitor


def test_a_newcomer_plays_the_lesson_by_touch_and_goes_on_to_a_game(visit):
    visitor = in_no_hurry(visit, size=(375, 553), has_touch=True)
    page, cards, heard = visitor.page, iter(CARDS), []
    page.goto("/learn")
    page.get_by_role("link", name="Your first hand").tap()
    while "Well played" not in await_step(visitor):
        assert visitor.status.evaluate("box => box.scrollHeight <= box.clientHeight")
        if page.locator("[data-shows=partner], [data-shows=trump], [data-shows=pile]").count():
            ringed = "all => all.filter(each => getComputedStyle(each).outlineStyle == 'solid')"
            assert page.eval_on_selector_all("main :not(button, .card)", f"{ringed}.length") == 1
        if visitor.cards(".held.legal"):
            heard.append(go_on(visitor, lambda: visitor.tap_card(next(cards))))
        else:
            heard.append(go_on(visitor, visitor.button("Next").tap))
    assert next(cards, None) is None
    assert "Your side took 8 tricks. Six are the book, so you score 2 points." in heard[-1]
    expect(visitor.result).to_contain_text("You and North win the hand")
    assert visitor.axe_violations() == []

    page.get_by_role("link", name="Try the puzzles").tap()
    expect(page.locator("h1")).to_have_text("Puzzles")
    page.go_back()
    visitor.button("Play a real game").tap()
    table = visitor.table
    assert [each["id"] for each in ok(visitor.api.get("/api/me"))["tables"]] == [table]
    page.goto(PATH)
    expect(visitor.status).to_contain_text("Whist is two against two.")


def test_wrong_taps_are_answered_and_play_nothing(visit):
    visitor = in_no_hurry(visit)
    resume(visitor, CARDS[:2], 5)
    expect(visitor.status).to_contain_text("West wins this one")
    visitor.click_card("CK")
    expect(visitor.page.get_by_role("status")).to_have_text("Tap Next first")
    visitor.click("Next")
    expect(visitor.status).to_contain_text("That is called following suit.")
    for card, answer in (("H2", "the 2 of hearts has to wait"), ("C4", "but cannot win")):
        visitor.click_card(card)
        expect(visitor.status).to_contain_text(answer)
        expect(visitor.page.get_by_role("log")).to_contain_text(answer)
    assert visitor.cards(".held.hinted") == ["CK"]
    assert len(visitor.cards()) == 11
    assert visitor.axe_violations() == []


def test_the_lesson_by_keyboard_and_screen_reader(visit):
    visitor = in_no_hurry(visit)
    page = visitor.page
    page.goto(PATH)
    for words in ("two against two", "turned up a heart", "tap your ace of spades", "You win the"):
        expect(page.locator(".status.yours")).to_contain_text(words)
        expect(page.get_by_role("log")).to_contain_text(words)
        page.keyboard.press("Enter")
    expect(visitor.status).to_contain_text("tap any spade")
    expect(page.get_by_role("log")).to_contain_text("West plays the 4 of spades.")
    expect(page.get_by_role("log")).not_to_contain_text("Play any card")

    resume(visitor, CARDS[:8], 16)
    expect(visitor.status).to_contain_text("called the book")
    page.keyboard.press("Enter")
    expect(page.locator(".held.legal:focus")).to_be_visible()


def test_a_double_tap_on_next_skips_nothing(visitor):
    visitor.page.goto(PATH)
    visitor.button("Next").evaluate("button => { button.click(); button.click(); }")
    expect(visitor.status).to_contain_text("turned up a heart")


def test_the_place_survives_a_reload_a_lost_connection_and_leaving(visit):
    visitor = in_no_hurry(visit, new=True)
    page = visitor.page
    resume(visitor, CARDS[:4], 9)
    expect(visitor.status).to_contain_text("Tap your lowest heart.")
    visitor.context.set_offline(True)
    visitor.click_card("H2")
    expect(visitor.status).to_contain_text("cannot be reached")
    visitor.context.set_offline(False)
    visitor.click_card("H2")
    expect(visitor.status).to_contain_text("Your 2 beats the ace!")
    page.reload()
    expect(visitor.status).to_contain_text("Your 2 beats the ace!")
    assert visitor.cards(".laid") == ["CA", "C7", "C8", "H2"]

    visitor.click("Back")
    expect(page.locator(".held[data-card=H2]")).to_be_visible()
    visitor.click("Leave")
    visitor.dialog.get_by_role("link", name="Home").click()
    expect(visitor.button("Play now")).to_be_visible()
    page.go_back()
    expect(visitor.status).to_contain_text("Tap your lowest heart.")
    visitor.click("Leave")
    visitor.click("Start again")
    expect(visitor.status).to_contain_text("Whist is two against two.")
    assert len(visitor.cards()) == 13


def test_a_place_that_the_lesson_lacks_starts_it_again(visitor):
    for cards, step in ((["HA"], 3), (["SA"], 99), (7, 0)):
        resume(visitor, cards, step)
        expect(visitor.status).to_contain_text("Whist is two against two.")


def test_the_words_fit_every_window_and_cover_no_card(visitor):
    for played, step, large in ((0, 2, False), (4, 9, True), (13, 25, False)):
        visitor.remember(largeCards=large)
        resume(visitor, CARDS[:played], step)
        assert "two against two" not in await_step(visitor)
        assert faults_by_size(visitor) == {}, step


def choose(visitor, move):
    visitor.page.locator(f".choices:not(.arriving) [data-move='{move}']").click()


def read_on(visitor):
    """Press Next until the guide asks for a move, or has no more to say."""
    while await_step(visitor) and visitor.button("Next").count():
        assert visitor.status.evaluate("box => box.scrollHeight <= box.clientHeight")
        go_on(visitor, visitor.button("Next").click)


def test_bid_whists_lesson_corrects_a_bid_a_trump_and_a_discard(visit):
    visitor = in_no_hurry(visit, size=(375, 553))
    page = visitor.page
    page.goto("/learn/games/bid")
    page.get_by_role("link", name="Play a hand with a guide").click()
    read_on(visitor)
    visitor.click_card("HA")
    expect(visitor.status).to_contain_text("No card is played yet.")
    for wrong, answer, right in (
        ("pass", "East would name the trump", "bid:4-downtown"),
        ("trump:H", "You hold only 3 hearts.", "trump:S"),
    ):
        choose(visitor, wrong)
        expect(visitor.status).to_contain_text(answer)
        expect(page.locator(".choice.hinted")).to_have_attribute("data-move", right)
        choose(visitor, right)

    expect(visitor.status).to_contain_text("Now discard six cards.")
    assert faults_by_size(visitor) == {}
    for card in ("HK", "ST"):
        page.locator(f".held[data-card={card}]").press("Enter")
    expect(visitor.status).to_contain_text("Keep the 10 of spades: it is a trump.")
    page.locator(".confirm").dispatch_event("click")
    expect(visitor.status).to_contain_text("First choose 5 more cards")
    visitor.click("Hint")
    page.locator(".confirm.primary").click()
    expect(visitor.status).to_contain_text("Your discards count as your side's first book.")
    expect(page.locator(".kitty")).to_have_count(0)
    page.reload()
    visitor.click("Back")
    expect(page.locator(".held")).to_have_count(18)
    page.goto(PATH)
    expect(visitor.status).to_contain_text("Together you try to win more tricks")


def test_contract_whists_lesson_is_played_through_and_leads_to_its_game(visit):
    visitor = in_no_hurry(visit, size=(375, 553))
    visitor.page.goto("/learn/games/contract/first-hand")
    read_on(visitor)
    assert visitor.axe_violations() == []
    go_on(visitor, lambda: choose(visitor, "bid:2"))
    for card in ("SA", "HA", "S4", "DJ", "CQ", "C2", "D3"):
        read_on(visitor)
        go_on(visitor, lambda card=card: visitor.click_card(card))
    read_on(visitor)
    expect(visitor.result).to_contain_text("You bid 2 and made it")
    visitor.click("Play a real game")
    assert visitor.view["game"] == "contract"

    for game in ("german", "snap"):
        visitor.page.goto(f"/learn/games/{game}/first-hand")
        expect(visitor.page.locator("h1")).to_have_text("No such guide")
