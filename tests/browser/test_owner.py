"""An evening at home, run from the page by whoever started Whist."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.test_friends import join
from tests.support.client import ok
from tests.support.owner import WIFI, Launched, Owner
from whist.store.backup import back_up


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
    owner.click("Shut other devices out")
    owner.click("Yes, shut them out")
    expect(gran.page.get_by_text("have been shut out").first).to_be_visible()
    owner.click("Let other devices in")
    expect(gran.page.get_by_text("have been shut out")).to_have_count(0)

    gran.api.act(gran.table, "chat", text="Said since the backup")
    said_since = gran.page.get_by_text("Said since the backup")
    expect(said_since.first).to_be_visible()
    (notes := tmp_path / "notes.txt").write_text("A shopping list\n" * 99)
    page.locator("input[type=file]").set_input_files(notes)
    expect(page.get_by_role("alert")).to_contain_text("is not a Whist backup")
    page.locator("input[type=file]").set_input_files(saving.value.path())
    expect(owner.dialog).to_contain_text("1 game")
    owner.click("Yes, restore it")
    expect(page.get_by_text("The backup has been restored")).to_be_visible()
    expect(page.get_by_text("Copies that Whist has kept")).to_be_visible()
    expect(said_since).to_have_count(0)
    expect(gran.page.locator(".chair.mine")).to_contain_text("Gran")
    expect(gran.page.get_by_text("A backup has been restored")).to_be_visible()

    owner.click("Make a link for Gran")
    new_tablet = visit(home.at(WIFI))
    new_tablet.page.goto(page.get_by_label("Private link").input_value())
    expect(new_tablet.page.get_by_text("Gran").first).to_be_visible()
    owner.click("Close")

    owner.click("Stop Whist")
    expect(owner.dialog).to_contain_text("Let them in again")
    owner.click("Yes, stop")
    expect(page.get_by_role("heading", name="Whist has stopped")).to_be_visible()
    expect(gran.page.get_by_text("Whist has been stopped").first).to_be_visible()
    assert home.process.wait(30) == 0


def test_the_owner_comes_back_from_a_crash_that_damaged_the_games(home, visit, tmp_path):
    owner, gran = visit(home.url, size=(375, 553)), visit(home.at(WIFI))
    page = owner.page
    page.goto(home.launch_address)
    owner.click("Play with friends")
    page.get_by_label("Your name").fill("Ann")
    owner.click("Make a table")
    owner.click("Let other devices in")
    expect(page.get_by_label("Or send the link")).to_be_visible()
    table = f"/table/{owner.table}"
    join(gran, home.at(WIFI) + table, "Gran")
    owner.click("Start the game")
    expect(owner.status).to_be_visible()
    back_up(home.file, saved := tmp_path / "saved.db")

    home.kill()
    expect(owner.status).to_contain_text("To start it again")
    expect(gran.status).to_contain_text("The server is away")
    for file in tmp_path.glob("whist.db-*"):
        file.unlink()
    home.file.write_bytes(saved.read_bytes()[:50_000])
    home.start()
    page.goto(home.launch_address)
    expect(page.get_by_role("heading", name="The file of your games is damaged")).to_be_visible()
    assert owner.axe_violations() == []
    page.locator("input[type=file]").set_input_files(saved)
    expect(owner.dialog).to_contain_text("It was saved on")
    owner.click("Yes, restore it")
    page.get_by_role("link", name="Your games").click()
    expect(owner.button("Let them in again")).to_be_visible()
    assert owner.axe_violations() == []
    page.goto(table)
    expect(owner.dialog).to_contain_text("Other devices cannot get in")
    owner.click("Let them in again")
    expect(owner.dialog).to_have_count(0)
    expect(gran.status).not_to_contain_text("The server is away")


def test_what_a_restore_took_away_opens_by_itself_when_that_is_undone(home, visit):
    owner = Owner(home)
    before = owner.get("/api/owner/backup").content
    drive, pad = owner.start_a_drive_and_a_pad()
    guests = {
        (f"/drive/{drive}", "Harvest Drive"): visit(home.url).page,
        (f"/pad/{pad}", "You are following"): visit(home.url).page,
    }
    for (address, words), page in guests.items():
        page.goto(address)
        expect(page.get_by_text(words).first).to_be_visible()
    replaced = Path(owner.restore(before)["replaced"])
    for page in guests.values():
        expect(page.get_by_role("alert")).to_contain_text("There is no such")
    ok(owner.post("/api/owner/restore", name=replaced.name))
    for (_, words), page in guests.items():
        expect(page.get_by_text(words).first).to_be_visible()
        expect(page.get_by_text("A backup has been restored")).to_be_visible()
