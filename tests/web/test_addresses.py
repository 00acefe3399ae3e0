import ifaddr
import pytest

from whist.web.addresses import Reach


@pytest.fixture(autouse=True)
def laptop(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.5"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.parametrize(
    ("reach", "asked_at", "shared"),
    [
        (Reach("127.0.0.1", 80), "http://localhost:80", None),
        (Reach("0.0.0.0", 81), "http://127.0.0.1:81", "http://10.0.0.5:81"),
        (Reach("0.0.0.0", 81), "http://0.0.0.0:81", "http://10.0.0.5:81"),
        (Reach("0.0.0.0", 81), "http://laptop.local:81", "http://laptop.local:81"),
        (Reach("fd00::1", 81), None, "http://[fd00::1]:81"),
        (
            Reach("127.0.0.1", 80, "https://whist.example/"),
            "http://localhost",
            "https://whist.example",
        ),
    ],
)
def test_an_invitation_has_an_address_that_others_can_reach(reach, asked_at, shared):
    assert reach.shared_url(asked_at) == shared
