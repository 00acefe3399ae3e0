"""Writes down what this release stores: `python -m tests.store.old_databases.record`.

Some people use every part of a server. Its database is dumped, with what it told each of them.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support.client import Client, eventually, ok, play_cards, seat_four
from tests.support.drives import DriveAt
from tests.support.engines import engine_flags
from tests.support.server import Server
from whist.games import GAMES


class Visit:
    def __init__(self, url):
        self.url = url
        self.asked = {}
        self.zoe, self.bo = Client(url, "Zoë"), Client(url, "Bo")

    def note(self, person, *paths):
        self.asked.setdefault(person.token, []).extend(paths)

    def note_table(self, person, table):
        self.note(person, f"/api/tables/{table}")
        if (view := person.view(table))["game"] == "whist":
            hands = [line["hand_id"] for line in view["sheet"] if line["hand_id"]]
            self.note(person, *(f"/api/hands/{hand}" for hand in hands))

    def play_alone(self):
        zoe = self.zoe
        for game in GAMES:
            table = zoe.create(game=game, level="normal")
            first = zoe.await_turn(table)["moves"][0]
            ok(zoe.post(f"/api/tables/{table}/hint"))
            zoe.act(table, "move", move=first)
            zoe.await_turn(table)
            zoe.act(table, "take_back")
            zoe.finish_hand(table)
            zoe.act(table, "configure", level="hard")
            zoe.act(table, "next_hand")
            zoe.await_turn(table)
            self.note_table(zoe, table)
            self.note(zoe, f"/api/tables/{table}/why")

    def play_out(self):
        while True:
            table = self.bo.create(level="easy")
            while (view := self.bo.await_turn(table))["legal"] and "play_out" not in view["can"]:
                self.bo.act(table, "play", card=view["legal"][-1])
            if view["legal"]:
                self.bo.act(table, "play_out")
                eventually(lambda table=table: self.bo.view(table)["sheet"])
                return self.note_table(self.bo, table)

    def play_with_an_engine(self):
        table = self.bo.create(level="easy", rules={"target": 10})
        self.bo.act(table, "configure", engines={"partner": "illegal"})
        self.bo.finish_hand(table)
        self.bo.act(table, "next_hand")
        self.bo.finish_hand(table)
        self.note_table(self.bo, table)

    def be_coached(self):
        zoe, bo = self.zoe, self.bo
        hand = zoe.play_a_hand(deal="23")
        self.practised = hand
        eventually(lambda: ok(zoe.get(f"/api/hands/{hand}/review"))["done"], 200)
        practice = ok(zoe.post("/api/practice", hand=hand, cards_played=8))["id"]
        zoe.await_turn(practice)
        self.note_table(zoe, practice)
        [record] = ok(
            zoe.request("POST", "/api/pbn", content=zoe.get(f"/api/pbn?hands={hand}").content)
        )["records"]
        ok(zoe.post("/api/hands", **record))
        challenge = ok(zoe.post("/api/challenges", hands=[hand]))["id"]
        bo.finish_hand(bo.take_up(challenge))
        self.note(bo, "/api/me/challenges")
        daily = ok(zoe.post("/api/daily"))
        zoe.finish_hand(daily["id"])
        self.day = daily["series"]["id"]
        self.note_table(zoe, daily["id"])
        puzzle = ok(zoe.get("/api/puzzles/next"))
        ok(zoe.post(f"/api/puzzles/{puzzle['id']}/tries", id="1", card=puzzle["legal"][0]))
        self.note(zoe, "/api/me/imported", f"/api/puzzles/{puzzle['id']}")

    def play_with_friends(self):
        table, people = seat_four(self.url)
        north, east, south, west = people.values()
        north.act(table, "chat", text="<b>Good luck</b> ♠")
        east.act(table, "join", name="Éamon")
        while play_cards(table, people)["phase"] != "game_over":
            for person in people.values():
                person.act(table, "next_hand")
        north.act(table, "new_partners")
        north.act(table, "cut")
        north.act(table, "start")
        with south.present(table):
            south.act(table, "stand_in", seat=west.view(table)["seat"])
        north.act(table, "leave")
        self.bo.act(table, "sit", seat=self.bo.view(table)["open_seats"][0], wait=True)
        west.delete()
        east.follow_link_of(self.bo)
        self.note_table(south, table)
        self.note(south, f"/api/codes/{ok(south.get(f'/api/tables/{table}/invitation'))['code']}")

    def share_a_tablet(self):
        table = self.zoe.create("friends", level="easy")
        self.zoe.act(table, "configure", game="contract", players=3, rules={"up_again": True})
        self.zoe.act(table, "sit", seat="1")
        self.zoe.act(table, "add_companion", name="Gran")
        self.zoe.act(table, "start")
        eventually(lambda: self.zoe.view(table)["turn"] in ("1", "2"))
        self.note_table(self.zoe, table)

    def lend_a_tablet(self):
        lender = Client(self.url, "Lender")
        lender.play_a_hand()
        self.note(lender.follow_link_of(self.zoe, merge=False), "/api/me/settings")
        settings = {"player": {"bid-least_bid": 4}, "device": {"sound": False}}
        ok(self.zoe.request("PATCH", "/api/me/settings", json=settings))
        self.zoe.private_key()
        self.note(self.zoe, "/api/me/settings")

    def note_drive(self, drive, hands):
        papers = ["", "/cards", *(f"/hands/{hand + 1}" for hand in range(hands))]
        self.note(drive.organiser, *(drive.path + paper for paper in papers))

    def hold_a_duplicate_drive(self):
        drive = DriveAt(self.url, 5, kind="duplicate", hands=3)
        chair, (one, other, *_, slow) = drive.organiser, drive.people
        drive.act(one, "partner", partner=drive.view(other)["me"]["id"])
        drive.act(chair, "start")
        played = drive.play_hand()
        eventually(lambda: not one.view(played[one]["id"])["drive"]["sealed"])
        drive.act(one, "ready")
        drive.act(chair, "move_on")
        drive.act(chair, "go_on_without", entrant=drive.view(slow)["me"]["id"])
        drive.act(slow, "here")
        drive.act(chair, "hold")
        self.note_drive(drive, 1)
        self.note(one, drive.path)
        self.note_table(one, played[one]["id"])

    def hold_a_season_with_real_cards(self):
        drive = DriveAt(self.url, 2, cards="real", name="Village Hall")
        chair, (steward, leaver) = drive.organiser, drive.people
        names = ["Ann Day", "Ann Day", "Hal", "Ed", "Ivy", "Pat", "=Dave", "Nobody"]
        drive.act(chair, "add", names=names)
        ids = {it["name"]: it["id"] for it in drive.view()["hall"]["people"]}
        drive.act(chair, "leave", entrant=ids["Nobody"])
        drive.act(chair, "rename", entrant=ids["Ed"], name="Edna")
        drive.act(chair, "configure", hands=3)
        drive.act(chair, "steward", entrant=ids["Player 0"])
        phone = Client(self.url)
        drive.act(phone, "join", entrant=ids["Hal"])
        drive.act(phone, "join", entrant=ids["Ivy"])
        drive.act(chair, "start")
        for hand in (1, 2, 3):
            drive.act(chair, "score", hand=hand, table=1, north_south=8)
            drive.act(steward, "score", hand=hand, table=1, north_south=9)
            drive.act(chair, "score", hand=hand, table=1, north_south=9, replaces=8)
            drive.act(chair, "score", hand=hand, table=2, north_south=hand + 3)
            drive.act(chair, "move_on")
            if hand == 1:
                leaver.delete()
                phone.follow_link_of(Client(self.url, "Ivy"))
        self.note_drive(drive, 3)

        terms = {"kind": "partner", "hands": 4, "cards": "real", "follows": drive.id}
        drive.id = ok(chair.post("/api/drives", **terms))["id"]
        drive.path = f"/api/drives/{drive.id}"
        drive.act(chair, "add", names=["Ann Day", "Hal", "Edna", "Pat", "Kit"])
        drive.act(chair, "start")
        for table in drive.view()["still_playing"]:
            drive.act(chair, "score", hand=1, table=table, north_south=10)
        drive.act(chair, "end")
        self.note_drive(drive, 1)
        self.note(chair, f"/api/seasons/{drive.view()['season']}")

    def told(self):
        for person in (self.zoe, self.bo):
            self.note(person, "/api/me/games", "/api/me/history")
        replies = {
            token: {path: ok(Client(self.url, token=token).get(path)) for path in paths}
            for token, paths in self.asked.items()
        }
        return {
            "token": self.zoe.token,
            "day": self.day,
            "practised": self.practised,
            "review": ok(self.zoe.get(f"/api/hands/{self.practised}/review")),
            "replies": replies,
        }


def save(name, text):
    Path(__file__).with_name(name).write_text(text + "\n", encoding="utf-8")


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "whist.db"
        with Server(f"sqlite:///{path}", *engine_flags("illegal")) as server:
            visit = Visit(server.url)
            visit.play_alone()
            visit.play_out()
            visit.play_with_an_engine()
            visit.be_coached()
            visit.play_with_friends()
            visit.share_a_tablet()
            visit.lend_a_tablet()
            visit.hold_a_duplicate_drive()
            visit.hold_a_season_with_real_cards()
            told = visit.told()
        with closing(sqlite3.connect(path)) as database:
            [version] = database.execute("SELECT * FROM alembic_version").fetchone()
            save(f"v{version}.sql", "\n".join(database.iterdump()))
            save(f"v{version}.json", json.dumps(told))


if __name__ == "__main__":
    main()
