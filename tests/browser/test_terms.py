"""The game's own words, explained where a learner meets them."""

from playwright.sync_api import expect

from tests.browser.coaching import UNHURRIED, link

_EVERY_TERM = """async () => {
  const { Glossed } = await import("/static/learn/terms.js");
  const glossary = await (await fetch("/static/learn/glossary.json")).json();
  const text = `over-ruffed, Ruffs, ruff, discarding, finesse, cash, equals, guarded, an honour,
    the master, a sequence, shown out, side suit, but not gruff or cashew`;
  const terms = Glossed({ text }).filter((part) => part.props).map((part) => part.props.term);
  return [terms.length, terms.filter((term) => !glossary.some(([name]) => name === term))];
}"""


def test_a_word_in_a_puzzle_is_explained_without_leaving_it(visit):
    visitor = visit(size=(375, 553), **UNHURRIED)
    page = visitor.page
    page.goto("/puzzles/tip/lead-a-singleton")
    word = link(visitor, "ruff")
    word.focus()
    address = page.url
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="Ruff")).to_contain_text("To play a trump when")
    assert visitor.axe_violations() == []
    page.keyboard.press("Escape")
    expect(word).to_be_focused()
    assert page.url == address
    assert page.evaluate(_EVERY_TERM) == [12, []]


def test_a_small_phone_shows_all_that_an_exercise_asks(visit):
    visitor = visit(size=(375, 553), **UNHURRIED)
    visitor.page.goto("/puzzles/tip/through-strength")
    expect(visitor.status.locator("p").last).to_be_in_viewport(ratio=1)
