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


GUID = "{4D36E972-E325-11CE-BFC1-08002BE10318}"


@pytest.mark.parametrize(
    ("name", "description", "address"),
    [
        (GUID, "VirtualBox Host-Only Ethernet Adapter", "192.168.56.2"),
        (GUID, "Hyper-V Virtual Ethernet Adapter", "192.168.176.2"),
        (GUID, "TAP-Windows Adapter V9", "192.168.255.6"),
        ("bridge100", "bridge100", "192.168.64.2"),
        ("unheard-of", "unheard-of", "192.168.99.1"),
    ],
)
def test_wifi_beats_a_virtual_network(monkeypatch, name, description, address):
    adapters = [
        ifaddr.Adapter(name, description, [ifaddr.IP(address, 24, "Ethernet 2")]),
        ifaddr.Adapter(GUID, "Intel(R) Wi-Fi 6 AX201 160MHz", [ifaddr.IP("10.0.0.5", 24, "Wi-Fi")]),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert Reach("0.0.0.0", 81).shared_url() == "http://10.0.0.5:81"
