"""Where `tappo web` listens. It is all read from this machine: nothing is sent to find out."""

import errno
import re
import socket
from collections.abc import Iterable, Sequence
from ipaddress import ip_address, ip_network

import ifaddr

from bot.errors import UserError

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8080, 8100)

# What each system calls a real adapter: wlan0, eth0 and enp3s0 on Linux, en0 on macOS, and its
# maker's description on Windows, where one that is only a program says so.
_WIRELESS = re.compile(r"^wl|\b(wi-?fi|wireless|wlan|802\.11)", re.IGNORECASE)
_WIRED = re.compile(r"^(eth\d|en(\d|[opsx][\da-f]))|\b(ethernet|gbe|gigabit)\b", re.IGNORECASE)
_SIMULATED = re.compile(r"virtual|host-only", re.IGNORECASE)
_HOMES = ip_network("192.168.0.0/16")


def lan_addresses() -> list[str]:
    """This machine's local addresses. First is the one that a phone is likeliest to reach."""
    found = [
        (
            _rank(adapter.nice_name),
            own.network_prefix == 32,
            ip_address(own.ip) not in _HOMES,
            own.ip,
        )
        for adapter in ifaddr.get_adapters()
        for own in adapter.ips
        if isinstance(own.ip, str) and _is_local(own.ip)  # IPv6 comes as a tuple
    ]
    if not found:
        raise UserError("local-no-network")
    return [address for *_, address in sorted(found)]


def local_name() -> str:
    """What phones on the same network call this machine, if it answers to Bonjour (mDNS)."""
    name = socket.gethostname().partition(".")[0].lower()
    return f"{name}.local" if re.fullmatch(r"[a-z\d-]+", name) and name != "localhost" else ""


def _is_local(own: str) -> bool:
    address = ip_address(own)
    return not (address.is_global or address.is_loopback or address.is_link_local)


def _rank(adapter: str) -> int:
    if _SIMULATED.search(adapter):
        return 3
    return 0 if _WIRELESS.search(adapter) else 1 if _WIRED.search(adapter) else 2


def free_port(hosts: Sequence[str], ports: Iterable[int]) -> int:
    """The first of `ports` that can be listened on at each of `hosts`."""
    for port in ports:
        if all(_is_free(host, port) for host in hosts):
            return port
    raise UserError("local-port-taken", port=str(port))


def _is_free(host: str, port: int) -> bool:
    try:
        address = ip_address(host)
        family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except (ValueError, OSError) as error:
        if getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
            return False
        raise UserError("local-not-ours", host=host) from None
    return True
