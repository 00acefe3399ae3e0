"""An evening at home, run from the page by whoever started Whist."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_friends import join
from tests.support.owner import WIFI, Launched


@pytest.fixture
def home(tmp_path):
    with Launched(tmp_path) as server:
        yield server


def test_the_owner_lets_a_tablet_in_restores_a_backup_and_stops_whist(home, visit, tmp_path):
    owner, gran = visit(home.url, size=(375, 553)), visit(home.at(WIFI))
    page = owner.page
    page.goto(home.launch_address)
    expect(owner.button("Stop Whist")).to_be_visible()
    assert page.url == f"{home.url}/"

    owner.click("Play with friends")
    page.get_by_label("Your name").fill("Ann")
    owner.click("Make a table")
    owner.click("Let other devices in")
    link = page.get_by_label("Or send the link").input_value()
    assert link == f"{home.at(WIFI)}/table/{owner.table}"
    gran.page.goto("/computer")
    expect(gran.page.get_by_role("heading", name="For whoever started Whist")).to_be_visible()
    join(gran, link, "Gran")

    page.goto("/")
    page.get_by_role("link", name="Devices and backups").click()
    with page.expect_download() as saving:
        owner.click("Save a backup")
    assert owner.axe_violations() == []
    owner.click("Close to other devices")
    owner.click("Yes, close")
    expect(gran.page.get_by_text("closed to other devices").first).to_be_visible()
    owner.click("Let other devices in")
    expect(gran.page.get_by_text("closed to other devices")).to_have_count(0)

    gran.api.act(gran.table, "chat", text="Said since the backup")
    said_since = gran.page.get_by_text("Said since the backup")
    expect(said_since.first).to_be_visible()
    (notes := tmp_path / "notes.txt").write_text("A shopping list\n" * 99)
    page.locator("input[type=file]").set_input_files(notes)
    expect(page.get_by_role("alert")).to_contain_text("is not a Whist database")
    page.locator("input[type=file]").set_input_files(saving.value.path())
    expect(owner.dialog).to_contain_text("1 table")
    owner.click("Yes, restore it")
    expect(page.get_by_text("The backup has been restored")).to_be_visible()
    expect(page.get_by_text("Copies that Whist has kept")).to_be_visible()
    expect(said_since).to_have_count(0)
    expect(gran.page.locator(".chair.mine")).to_contain_text("Gran")

    owner.click("Make a link for Gran")
    new_tablet = visit(home.at(WIFI))
    new_tablet.page.goto(page.get_by_label("Private link").input_value())
    expect(new_tablet.page.get_by_text("Gran").first).to_be_visible()
    owner.click("Close")

    owner.click("Stop Whist")
    owner.click("Yes, stop")
    expect(page.get_by_role("heading", name="Whist has stopped")).to_be_visible()
    expect(gran.page.get_by_text("Whist has been stopped").first).to_be_visible()
    assert home.process.wait(30) == 0
