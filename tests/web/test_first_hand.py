import httpx
import pytest


def lesson(server, *cards):
    return httpx.get(f"{server.url}/api/first-hand", params={"card": cards})


def test_the_lesson_needs_no_player_and_makes_none(shared_server):
    reply = lesson(shared_server, "SA", "3s")
    assert "set-cookie" not in reply.headers
    asked = reply.json()["steps"][-1]
    assert asked["moment"] == {"stage": "playing", "told": 14, "played": 11, "gathered": 2}
    assert asked["choice"]["right"] == ["CK"]
    assert sorted(reply.json()["view"]["legal"]) == ["C4", "CK"]


def test_the_last_view_has_the_whole_line_of_the_sheet(shared_server):
    cards = []
    while choice := (reply := lesson(shared_server, *cards).json())["steps"][-1]["choice"]:
        cards.append(choice["right"][0])
    [line] = reply["view"]["sheet"]
    assert line["odd_tricks"] == line["tricks"][line["winner"]] - 6
    assert line["honours"]["outcome"] == "off"


@pytest.mark.parametrize(("card", "cause"), [("ZZ", "is not a card"), ("HA", "ace of spades")])
def test_a_wrong_card_is_refused_with_its_cause(shared_server, card, cause):
    reply = lesson(shared_server, card)
    assert reply.status_code == 422
    assert cause in reply.json()["error"]["message"]


def test_another_games_lesson_takes_moves(shared_server):
    def read(game, *moves):
        return httpx.get(
            f"{shared_server.url}/api/first-hand", params={"game": game, "move": moves}
        )

    choice = read("bid", "bid:4-downtown", "trump:S").json()["steps"][-1]["choice"]
    assert choice["count"] == len(choice["right"]) == 6
    assert "it is a trump" in choice["wrong"]["discard:BJ"]["head"]
    assert [read(game).status_code for game in ("german", "snap")] == [404, 422]
