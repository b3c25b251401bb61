import ifaddr
import pytest
from django.core.management import CommandError

from accounts import addresses
from config.management.commands import serve


@pytest.fixture
def interfaces(monkeypatch):
    def have(**by_name):
        adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in by_name.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    return have


def test_the_wifi_goes_before_virtual_networks(interfaces):
    interfaces(lo="127.0.0.1", docker0="172.17.0.1", en5="169.254.3.3", wlan0="192.168.1.20", tun0="10.8.0.2")
    assert addresses.on_the_network() == ["192.168.1.20", "172.17.0.1", "10.8.0.2"]


def test_the_lobby_has_the_lan_address_and_says_when_the_laptop_has_moved(quiz, settings, interfaces):
    settings.LAN_URL = "http://192.168.1.20:8000"
    interfaces(wlan0="192.168.1.20")
    assert f'data-link="http://192.168.1.20:8000/rooms/{quiz.room.key}/"' in quiz.projector.html
    assert "cannot reach" not in quiz.projector.html
    interfaces(wlan0="10.0.0.5")
    assert "changed network" in quiz.projector.html


@pytest.mark.parametrize("url", ["http://localhost:8000", "http://127.0.0.1:8000", "http://[::1]"])
def test_phones_cannot_reach_loopback(url):
    assert "--lan" in addresses.why_unreachable(url)


@pytest.mark.parametrize(
    "vpn", ["WireGuard Tunnel", "Cisco AnyConnect Virtual Miniport Adapter", "OpenVPN Data Channel Offload"]
)
def test_on_windows_the_wifi_goes_before_a_vpn(interfaces, vpn):
    interfaces(**{vpn: "10.8.0.2", "Intel(R) Wi-Fi 6 AX201 160MHz": "192.168.1.20"})
    assert addresses.on_the_network() == ["192.168.1.20", "10.8.0.2"]


@pytest.fixture
def serve_with(interfaces, settings):
    """Gives what `ontdek serve` says about phones, on a laptop with two networks."""
    interfaces(eth0="10.0.0.5", wlan0="192.168.1.20")
    settings.ALLOWED_HOSTS, settings.LAN_URL = [], ""
    command = serve.Command()
    parser = command.create_parser("ontdek", "serve")
    return lambda *flags: command.open_to_phones(parser.parse_args(flags).lan, 8000)


def test_serve_names_the_other_addresses_and_takes_one(serve_with, settings):
    assert serve_with("--lan", "--demo").splitlines() == [
        "Phones join at http://10.0.0.5:8000/",
        "If they cannot reach it, start again with --lan 192.168.1.20",
    ]
    assert serve_with("--lan", "192.168.1.20").startswith("Phones join at http://192.168.1.20:8000/")
    assert settings.LAN_URL == "http://192.168.1.20:8000"


def test_serve_refuses_an_address_that_the_computer_does_not_have(serve_with):
    with pytest.raises(CommandError, match=r"It has: 10\.0\.0\.5, 192\.168\.1\.20"):
        serve_with("--lan", "192.168.1.99")
