"""Finds the address that other people's devices use to reach this site."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _

VIRTUAL = ("br-", "bridge", "docker", "lxc", "tailscale", "tap", "tun", "utun", "vbox", "veth", "virbr",
           "vmnet", "vmware", "wg", "zt", "hyper-v", "ipsec", "ppp")  # fmt: skip
# Windows gives the driver's description, such as "WireGuard Tunnel".
VIRTUAL_ANYWHERE = ("virtual", "vpn", "tunnel", "wintun", "wireguard", "zerotier")


def on_the_network() -> list[str]:
    """Returns this computer's IPv4 addresses, read from its interfaces, the likeliest for phones first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(VIRTUAL) or any(word in name for word in VIRTUAL_ANYWHERE)
        for address in (ip_address(own.ip) for own in adapter.ips if isinstance(own.ip, str)):
            if not address.is_loopback and not address.is_link_local:
                ranked.append(((virtual, not address.is_private), str(address)))
    return [address for _rank, address in sorted(ranked, key=lambda item: item[0])]


def for_phones(request: HttpRequest) -> str:
    return settings.SITE_URL or settings.LAN_URL or f"{request.scheme}://{request.get_host()}"


def short(url: str) -> str:
    """Returns the address as people type it."""
    return url.removeprefix("http://").removeprefix("https://")


def why_unreachable(url: str) -> str:
    """Returns a sentence for the teacher, or nothing when we know of no obstacle."""
    host = urlsplit(url).hostname or ""
    if host in ("localhost", "::1") or host.startswith("127."):
        return _("Phones cannot reach this address. Stop Ontdek and start it again with --lan.")
    if url == settings.LAN_URL and host not in on_the_network():
        return _("Phones cannot reach this address: this computer changed network. Start Ontdek again.")
    return ""
