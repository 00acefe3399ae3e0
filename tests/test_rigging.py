"""The tests' own servers deal by the test's name."""

from tests.support.client import Client


def first_hands(url):
    player = Client(url)
    return [player.view(player.create())["deal_number"] for _ in range(3)]


def test_rigged_servers_deal_alike_whatever_they_dealt_before(shared_server, server):
    rigged = first_hands(shared_server.url)
    assert first_hands(server.url) == rigged and len(set(rigged)) == 3
