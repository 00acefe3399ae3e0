"""A drive that programs run by the public API."""

import uuid

from tests.support.client import Client, eventually, ok


class DriveAt:
    def __init__(self, url, people=0, **terms):
        self.organiser = Client(url, "Chair")
        terms = {"kind": "progressive", "hands": 2, "cards": "screen", "level": "easy", **terms}
        self.id = ok(self.organiser.post("/api/drives", **terms))["id"]
        self.path = f"/api/drives/{self.id}"
        self.people = [Client(url, f"Player {number}") for number in range(people)]
        for person in self.people:
            self.act(person, "join")

    def attempt(self, person, type, id=None, **fields):
        return person.post(f"{self.path}/actions", id=id or uuid.uuid4().hex, type=type, **fields)

    def act(self, person, type, **fields):
        return ok(self.attempt(person, type, **fields))

    def view(self, person=None):
        return ok((person or self.organiser).get(self.path))

    def play_table(self, table):
        """Each person there, with their view of the finished hand."""
        there = [person for person in self.people if self.view(person)["table"] == table]
        at = {person.view(table)["seat"]: person for person in there}

        def a_persons_turn_or_the_end():
            view = there[0].view(table)
            return view if view["turn"] in (None, *at) else None

        while turn := eventually(a_persons_turn_or_the_end)["turn"]:
            at[turn].act(table, "play", card=at[turn].view(table)["legal"][0])
        return {person: person.view(table) for person in there}

    def play_hand(self):
        tables = sorted({self.view(person)["table"] for person in self.people})
        return {person: it for table in tables for person, it in self.play_table(table).items()}
